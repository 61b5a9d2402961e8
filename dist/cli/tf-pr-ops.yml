name: tf-pr-ops commands

on:
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      command:
        description: What to run
        type: choice
        options: [plan, apply, unlock]
        default: plan
      pr_number:
        description: The pull request. A plan without one covers the whole branch
        type: string
      units:
        description: Labels or globs, separated by spaces. Empty means all
        type: string

permissions: {}

jobs:
  ops:
    uses: OWNER/tf-pr-ops/.github/workflows/ops.yml@REF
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
