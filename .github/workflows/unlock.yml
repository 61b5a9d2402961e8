# Releases the locks of a pull request that has closed.
name: tf-pr-ops unlock

on:
  workflow_call:
    inputs:
      plan_deployments:
        description: With false, only the apply job makes a deployment. The others still bind their environment.
        type: boolean
        default: true
    secrets:
      TFPR_CHECKS_APP_PRIVATE_KEY:
        description: The private key of the App that owns the checks.
        required: false

# A job without `permissions` inherits the caller's. Those write the git ledger where the caller grants `contents: write`,
# and run none of the repository's code. Asking for it here would keep a caller that does not grant it from starting.
#
# "Save the variables" runs no shell: `cp` copies its text to the file that the engine reads. As an input, the variables
# would be one environment string, which holds half of what GitHub lets a repository have.
jobs:
  unlock:
    # A fork's pull request never holds a lock, and its run cannot sign in.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ${{ vars.RUNNER_LABEL || 'ubuntu-latest' }}
    timeout-minutes: 20
    environment:
      name: ${{ vars.TFPR_PLAN_ENVIRONMENT || 'plan' }}
      deployment: ${{ inputs.plan_deployments }}
    concurrency:
      group: tfpr-pr-${{ github.event.pull_request.number }}
      queue: max
    steps:
      - name: Save the variables
        working-directory: ${{ runner.temp }}
        shell: cp {0} tfpr-variables.json
        run: ${{ toJSON(vars) }} # zizmor: ignore[template-injection]
      - uses: $/actions/unlock
        with:
          app-key: ${{ secrets.TFPR_CHECKS_APP_PRIVATE_KEY }}
