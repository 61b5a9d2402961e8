# Serves comment commands and manual dispatches.
name: tf-pr-ops ops

on:
  workflow_call:
    inputs:
      opentofu_version:
        description: The OpenTofu version. It overrides the repository's pin.
        type: string
        default: ""
      terraform_version:
        description: The Terraform version. It overrides the repository's pin.
        type: string
        default: ""
      terragrunt_version:
        description: The Terragrunt version. It overrides the repository's pin.
        type: string
        default: ""
      plan_deployments:
        description: With false, only the apply job makes a deployment. The others still bind their environment.
        type: boolean
        default: true
    secrets:
      TFPR_ENV:
        description: KEY=value lines for the units' environment.
        required: false
      TFPR_DIGEST_KEY:
        description: Lets the reviewed-plan guard compare sensitive values.
        required: false
      TFPR_CHECKS_APP_PRIVATE_KEY:
        description: The private key of the App that owns the checks.
        required: false

# A job without `permissions` inherits the caller's. Those write the git ledger where the caller grants `contents: write`,
# and run none of the repository's code. Asking for it here would keep a caller that does not grant it from starting.
#
# "Save the variables" runs no shell: `cp` copies its text to the file that the engine reads. As an input, the variables
# would be one environment string, which holds half of what GitHub lets a repository have.
jobs:
  prepare:
    # A coarse filter, so that ordinary comments start no job. The gate action does the parsing.
    if: >-
      github.event_name == 'workflow_dispatch' || (
        github.event.action == 'created' && github.event.issue.pull_request &&
        github.event.comment.user.type != 'Bot' &&
        (startsWith(github.event.comment.body, '/') || startsWith(github.event.comment.body, 'atlantis ') ||
          (startsWith(github.event.comment.body, ' ') && !startsWith(github.event.comment.body, '    ')) ||
          startsWith(toJSON(github.event.comment.body), '"\n') ||
          startsWith(toJSON(github.event.comment.body), '"\r')) &&
        (contains(github.event.comment.body, '/plan') || contains(github.event.comment.body, '/apply') ||
          contains(github.event.comment.body, '/destroy') || contains(github.event.comment.body, '/unlock') ||
          contains(github.event.comment.body, '/replace') ||
          contains(github.event.comment.body, '/move') || contains(github.event.comment.body, '/abandon') ||
          contains(github.event.comment.body, '/import') || contains(github.event.comment.body, 'atlantis ') ||
          contains(github.event.comment.body, '/revert') || contains(github.event.comment.body, '/force-unlock') ||
          contains(github.event.comment.body, '/help')))
    runs-on: ${{ vars.RUNNER_LABEL || 'ubuntu-latest' }}
    timeout-minutes: 20
    outputs:
      request: ${{ steps.gate.outputs.request }}
      command: ${{ steps.gate.outputs.command }}
      pr: ${{ steps.gate.outputs.pr }}
      head: ${{ steps.gate.outputs.head }}
      mode: ${{ steps.discover.outputs.mode }}
      matrix: ${{ steps.discover.outputs.matrix }}
      waves: ${{ steps.discover.outputs.waves }}
      manifest-digest: ${{ steps.discover.outputs.manifest-digest }}
      claim: ${{ steps.discover.outputs.claim }}
    steps:
      - name: Save the variables
        working-directory: ${{ runner.temp }}
        shell: cp {0} tfpr-variables.json
        run: ${{ toJSON(vars) }} # zizmor: ignore[template-injection]
      - id: gate
        uses: $/actions/gate
        with:
          app-key: ${{ secrets.TFPR_CHECKS_APP_PRIVATE_KEY }}
      - if: steps.gate.outputs.head != ''
        uses: actions/checkout@8e8c483db84b4bee98b60c0593521ed34d9990e8 # v6.0.1
        with:
          ref: ${{ steps.gate.outputs.head }}
          persist-credentials: false
      - id: discover
        if: steps.gate.outputs.head != ''
        uses: $/actions/discover
        with:
          request: ${{ steps.gate.outputs.request }}
          env: ${{ secrets.TFPR_ENV }}
          app-key: ${{ secrets.TFPR_CHECKS_APP_PRIVATE_KEY }}

  run:
    needs: prepare
    if: needs.prepare.outputs.mode != ''
    concurrency:
      group: tfpr-pr-${{ needs.prepare.outputs.pr || format('none-{0}', github.run_id) }}
      queue: max
    uses: $/.github/workflows/run.yml
    with:
      mode: ${{ needs.prepare.outputs.mode }}
      request: ${{ needs.prepare.outputs.request }}
      head: ${{ needs.prepare.outputs.head }}
      matrix: ${{ needs.prepare.outputs.matrix }}
      waves: ${{ needs.prepare.outputs.waves }}
      manifest_digest: ${{ needs.prepare.outputs.manifest-digest }}
      claim: ${{ needs.prepare.outputs.claim }}
      opentofu_version: ${{ inputs.opentofu_version }}
      terraform_version: ${{ inputs.terraform_version }}
      terragrunt_version: ${{ inputs.terragrunt_version }}
      plan_deployments: ${{ inputs.plan_deployments }}
    secrets:
      TFPR_ENV: ${{ secrets.TFPR_ENV }}
      TFPR_DIGEST_KEY: ${{ secrets.TFPR_DIGEST_KEY }}
      TFPR_CHECKS_APP_PRIVATE_KEY: ${{ secrets.TFPR_CHECKS_APP_PRIVATE_KEY }}

  unlock:
    needs: prepare
    if: needs.prepare.outputs.command == 'unlock'
    runs-on: ${{ vars.RUNNER_LABEL || 'ubuntu-latest' }}
    timeout-minutes: 20
    environment:
      name: ${{ vars.TFPR_PLAN_ENVIRONMENT || 'plan' }}
      deployment: ${{ inputs.plan_deployments }}
    concurrency:
      group: tfpr-pr-${{ needs.prepare.outputs.pr }}
      queue: max
    steps:
      - name: Save the variables
        working-directory: ${{ runner.temp }}
        shell: cp {0} tfpr-variables.json
        run: ${{ toJSON(vars) }} # zizmor: ignore[template-injection]
      - uses: $/actions/unlock
        with:
          request: ${{ needs.prepare.outputs.request }}
          app-key: ${{ secrets.TFPR_CHECKS_APP_PRIVATE_KEY }}

  # Closes a run that was cancelled in the queue, or whose own last job did not finish.
  abandon:
    needs: [prepare, run]
    if: >-
      always() && needs.prepare.result != 'skipped' && needs.prepare.outputs.head != '' &&
      (needs.prepare.result != 'success' ||
        (needs.run.result != 'skipped' && needs.run.result != 'success' && needs.run.outputs.verdict != 'success'))
    runs-on: ${{ vars.RUNNER_LABEL || 'ubuntu-latest' }}
    timeout-minutes: 10
    permissions:
      checks: write
      statuses: write
    steps:
      - name: Save the variables
        working-directory: ${{ runner.temp }}
        shell: cp {0} tfpr-variables.json
        run: ${{ toJSON(vars) }} # zizmor: ignore[template-injection]
      - uses: $/actions/engine
        with:
          step: abandon
          request: ${{ needs.prepare.outputs.request }}
          app-key: ${{ secrets.TFPR_CHECKS_APP_PRIVATE_KEY }}
