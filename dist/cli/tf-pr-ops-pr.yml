name: tf-pr-ops plan

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  pull_request_review:
    types: [submitted, dismissed]
  merge_group:

permissions: {}

jobs:
  plan:
    uses: OWNER/tf-pr-ops/.github/workflows/plan.yml@REF
    with:
      plan_deployments: false
    permissions:
      actions: read
      checks: write
      contents: write
      id-token: write
      pull-requests: write
      statuses: write
    secrets:
      TFPR_ENV: ${{ secrets.TFPR_ENV }}
      TFPR_DIGEST_KEY: ${{ secrets.TFPR_DIGEST_KEY }}
      TFPR_CHECKS_APP_PRIVATE_KEY: ${{ secrets.TFPR_CHECKS_APP_PRIVATE_KEY }}
