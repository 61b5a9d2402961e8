# Releases the locks of a pull request that has closed.
name: tf-pr-ops unlock

on:
  workflow_call:
    secrets:
      TFPR_CHECKS_APP_PRIVATE_KEY:
        description: The private key of the App that owns the checks.
        required: false

permissions: {}

jobs:
  unlock:
    # A fork's pull request never holds a lock, and its run cannot sign in.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ${{ vars.RUNNER_LABEL || 'ubuntu-latest' }}
    timeout-minutes: 20
    environment: ${{ vars.TFPR_PLAN_ENVIRONMENT || 'plan' }}
    concurrency:
      group: tfpr-pr-${{ github.event.pull_request.number }}
      queue: max
    permissions:
      checks: write
      id-token: write
      pull-requests: write
      statuses: write
    steps:
      - uses: $/actions/unlock
        with:
          variables: ${{ toJSON(vars) }}
          app-key: ${{ secrets.TFPR_CHECKS_APP_PRIVATE_KEY }}
