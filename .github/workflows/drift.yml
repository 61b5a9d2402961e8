# Plans every unit of the default branch. It has its own plan jobs, since they need no right to write.
name: tf-pr-ops drift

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

# A job without `permissions` inherits the caller's. Those write the git ledger where the caller grants `contents: write`,
# and run none of the repository's code. Asking for it here would keep a caller that does not grant it from starting.
#
# "Save the variables" runs no shell: `cp` copies its text to the file that the engine reads. As an input, the variables
# would be one environment string, which holds half of what GitHub lets a repository have.
jobs:
  prepare:
    runs-on: ${{ vars.RUNNER_LABEL || 'ubuntu-latest' }}
    timeout-minutes: 20
    permissions:
      contents: read
    outputs:
      head: ${{ steps.gate.outputs.head }}
      mode: ${{ steps.discover.outputs.mode }}
      matrix: ${{ steps.discover.outputs.matrix }}
      manifest-digest: ${{ steps.discover.outputs.manifest-digest }}
    steps:
      - name: Save the variables
        working-directory: ${{ runner.temp }}
        shell: cp {0} tfpr-variables.json
        run: ${{ toJSON(vars) }} # zizmor: ignore[template-injection]
      - id: gate
        uses: $/actions/gate
        with:
          command: drift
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

  plan:
    needs: prepare
    if: needs.prepare.outputs.mode == 'plan'
    runs-on: ${{ matrix.runner || vars.RUNNER_LABEL || 'ubuntu-latest' }}
    timeout-minutes: ${{ fromJSON(vars.TFPR_PLAN_TIMEOUT_MINUTES || '120') }}
    environment:
      name: ${{ matrix.environment || vars.TFPR_PLAN_ENVIRONMENT || 'plan' }}
      deployment: ${{ inputs.plan_deployments }}
    permissions:
      contents: read
      id-token: write
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.prepare.outputs.matrix || '[{"shard":0}]') }}
    steps:
      - name: Save the variables
        working-directory: ${{ runner.temp }}
        shell: cp {0} tfpr-variables.json
        run: ${{ toJSON(vars) }} # zizmor: ignore[template-injection]
      - uses: actions/checkout@8e8c483db84b4bee98b60c0593521ed34d9990e8 # v6.0.1
        with:
          ref: ${{ needs.prepare.outputs.head }}
          persist-credentials: false
      - uses: $/actions/plan-matrix
        with:
          shard: ${{ matrix.shard }}
          environment: ${{ matrix.environment }}
          manifest-digest: ${{ needs.prepare.outputs.manifest-digest }}
          versions: ${{ toJSON(inputs) }}
          env: ${{ secrets.TFPR_ENV }}

  report:
    needs: [prepare, plan]
    if: always() && needs.prepare.outputs.mode != ''
    runs-on: ${{ vars.RUNNER_LABEL || 'ubuntu-latest' }}
    timeout-minutes: 60
    environment:
      name: ${{ vars.TFPR_PLAN_ENVIRONMENT || 'plan' }}
      deployment: ${{ inputs.plan_deployments }}
    concurrency:
      group: tfpr-drift
      queue: max
    steps:
      - name: Save the variables
        working-directory: ${{ runner.temp }}
        shell: cp {0} tfpr-variables.json
        run: ${{ toJSON(vars) }} # zizmor: ignore[template-injection]
      - uses: $/actions/drift
