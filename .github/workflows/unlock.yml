# Releases the locks of a pull request that has closed.
name: tf-pr-ops unlock

on:
  workflow_call:
    secrets:
      TFPR_CHECKS_APP_PRIVATE_KEY:
        description: The private key of the App that owns the checks.
        required: false

# A job without `permissions` inherits the caller's. Those write the git ledger where the caller grants `contents: write`,
# and run none of the repository's code. Asking for it here would keep a caller that does not grant it from starting.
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
    steps:
      - uses: $/actions/unlock
        with:
          variables: ${{ toJSON(vars) }}
          app-key: ${{ secrets.TFPR_CHECKS_APP_PRIVATE_KEY }}
