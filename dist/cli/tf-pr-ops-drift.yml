name: tf-pr-ops drift

on:
  schedule:
    - cron: "23 3 * * *"
  workflow_dispatch:

permissions: {}

jobs:
  drift:
    uses: OWNER/tf-pr-ops/.github/workflows/drift.yml@REF
    with:
      plan_deployments: false
    permissions:
      actions: read
      contents: write
      id-token: write
      issues: write
      pull-requests: write
    secrets:
      TFPR_ENV: ${{ secrets.TFPR_ENV }}
