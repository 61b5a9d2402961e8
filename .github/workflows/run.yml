# The part of a run that holds the pull request's concurrency group. Called by plan.yml and ops.yml only.
name: tf-pr-ops run

on:
  workflow_call:
    inputs:
      mode:
        description: plan, apply, or verdict when there is no unit to run.
        type: string
        required: true
      request:
        description: The admitted request.
        type: string
        required: true
      head:
        description: The pinned commit.
        type: string
        required: true
      matrix:
        description: The plan matrix.
        type: string
        required: true
      waves:
        description: The matrix of each wave, for an apply with environments.
        type: string
        default: ""
      manifest_digest:
        description: What the manifest must match, in a run with environments.
        type: string
        default: ""
      claim:
        description: true when an apply must first be written to the git ledger.
        type: string
        default: "false"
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
    outputs:
      verdict:
        description: success once the last job has closed the run.
        value: ${{ jobs.verdict.outputs.outcome }}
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
# A checkout is one commit. The engine fetches any other that it needs, so a job that runs no unit's code needs none.
#
# "Save the variables" runs no shell: `cp` copies its text to the file that the engine reads. As an input, the variables
# would be one environment string, which holds half of what GitHub lets a repository have.
jobs:
  plan:
    if: inputs.mode == 'plan'
    runs-on: ${{ matrix.runner || vars.RUNNER_LABEL || 'ubuntu-latest' }}
    timeout-minutes: ${{ fromJSON(vars.TFPR_PLAN_TIMEOUT_MINUTES || '120') }}
    environment:
      name: ${{ matrix.environment || vars.TFPR_PLAN_ENVIRONMENT || 'plan' }}
      deployment: ${{ inputs.plan_deployments }}
    # The pull request's code must not write to the default branch's cache.
    cache-mode: read
    permissions:
      actions: read
      checks: write
      contents: read
      id-token: write
      pull-requests: write
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(inputs.matrix) }}
    steps:
      - name: Save the variables
        working-directory: ${{ runner.temp }}
        shell: cp {0} tfpr-variables.json
        run: ${{ toJSON(vars) }} # zizmor: ignore[template-injection]
      - uses: actions/checkout@8e8c483db84b4bee98b60c0593521ed34d9990e8 # v6.0.1
        with:
          ref: ${{ inputs.head }}
          persist-credentials: false
      - uses: $/actions/plan-matrix
        with:
          shard: ${{ matrix.shard }}
          environment: ${{ matrix.environment }}
          manifest-digest: ${{ inputs.manifest_digest }}
          versions: ${{ toJSON(inputs) }}
          env: ${{ secrets.TFPR_ENV }}
          app-key: ${{ secrets.TFPR_CHECKS_APP_PRIVATE_KEY }}
          digest-key: ${{ secrets.TFPR_DIGEST_KEY }}

  claim:
    if: inputs.claim == 'true'
    runs-on: ${{ vars.RUNNER_LABEL || 'ubuntu-latest' }}
    timeout-minutes: 20
    steps:
      - name: Save the variables
        working-directory: ${{ runner.temp }}
        shell: cp {0} tfpr-variables.json
        run: ${{ toJSON(vars) }} # zizmor: ignore[template-injection]
      - uses: $/actions/claim
        with:
          app-key: ${{ secrets.TFPR_CHECKS_APP_PRIVATE_KEY }} # zizmor: ignore[secrets-outside-env]

  apply:
    needs: claim
    # A cancel does not reach a job whose condition still holds.
    if: >-
      (!cancelled() || vars.TFPR_APPLY_IGNORES_CANCEL == 'true') &&
      inputs.mode == 'apply' && inputs.waves == '' && (needs.claim.result == 'success' || needs.claim.result == 'skipped')
    runs-on: ${{ vars.RUNNER_LABEL || 'ubuntu-latest' }}
    timeout-minutes: ${{ fromJSON(vars.TFPR_APPLY_TIMEOUT_MINUTES || '180') }}
    environment:
      name: ${{ vars.TFPR_APPLY_ENVIRONMENT || 'apply' }}
    cache-mode: read
    permissions:
      actions: read
      checks: write
      contents: read
      id-token: write
      pull-requests: write
      statuses: write
    steps:
      - name: Save the variables
        working-directory: ${{ runner.temp }}
        shell: cp {0} tfpr-variables.json
        run: ${{ toJSON(vars) }} # zizmor: ignore[template-injection]
      - uses: actions/checkout@8e8c483db84b4bee98b60c0593521ed34d9990e8 # v6.0.1
        with:
          ref: ${{ inputs.head }}
          persist-credentials: false
      - uses: $/actions/ordered-apply
        with:
          versions: ${{ toJSON(inputs) }}
          env: ${{ secrets.TFPR_ENV }}
          app-key: ${{ secrets.TFPR_CHECKS_APP_PRIVATE_KEY }}
          digest-key: ${{ secrets.TFPR_DIGEST_KEY }}

  # In place of the job above, when a unit is in an environment.
  waves:
    needs: claim
    if: >-
      (!cancelled() || vars.TFPR_APPLY_IGNORES_CANCEL == 'true') &&
      inputs.waves != '' && (needs.claim.result == 'success' || needs.claim.result == 'skipped')
    uses: $/.github/workflows/waves.yml
    with:
      head: ${{ inputs.head }}
      waves: ${{ inputs.waves }}
      manifest_digest: ${{ inputs.manifest_digest }}
      opentofu_version: ${{ inputs.opentofu_version }}
      terraform_version: ${{ inputs.terraform_version }}
      terragrunt_version: ${{ inputs.terragrunt_version }}
    secrets:
      TFPR_ENV: ${{ secrets.TFPR_ENV }}
      TFPR_DIGEST_KEY: ${{ secrets.TFPR_DIGEST_KEY }}
      TFPR_CHECKS_APP_PRIVATE_KEY: ${{ secrets.TFPR_CHECKS_APP_PRIVATE_KEY }}

  # No job may share the gate's name, or a skipped job would satisfy the required check.
  verdict:
    needs: [plan, claim, apply, waves]
    if: always()
    runs-on: ${{ vars.RUNNER_LABEL || 'ubuntu-latest' }}
    timeout-minutes: 60
    environment:
      name: ${{ vars.TFPR_PLAN_ENVIRONMENT || 'plan' }}
      deployment: ${{ inputs.plan_deployments }}
    outputs:
      outcome: ${{ steps.verdict.outcome }}
    steps:
      - name: Save the variables
        if: always()
        working-directory: ${{ runner.temp }}
        shell: cp {0} tfpr-variables.json
        run: ${{ toJSON(vars) }} # zizmor: ignore[template-injection]
      - id: verdict
        if: always()
        uses: $/actions/merge-gate
        with:
          request: ${{ inputs.request }}
          env: ${{ secrets.TFPR_ENV }}
          app-key: ${{ secrets.TFPR_CHECKS_APP_PRIVATE_KEY }}
