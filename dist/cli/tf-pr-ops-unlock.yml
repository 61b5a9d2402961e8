name: tf-pr-ops unlock

on:
  pull_request:
    types: [closed]

permissions: {}

jobs:
  unlock:
    uses: OWNER/tf-pr-ops/.github/workflows/unlock.yml@REF
    with:
      plan_deployments: false
    permissions:
      checks: write
      contents: write
      id-token: write
      pull-requests: write
      statuses: write
    secrets:
      TFPR_CHECKS_APP_PRIVATE_KEY: ${{ secrets.TFPR_CHECKS_APP_PRIVATE_KEY }}
