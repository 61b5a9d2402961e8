# The apply jobs of a run with environments. Called by run.yml only.
name: tf-pr-ops waves

on:
  workflow_call:
    inputs:
      head:
        description: The pinned commit.
        type: string
        required: true
      waves:
        description: The matrix of each wave.
        type: string
        required: true
      manifest_digest:
        description: What the manifest must match.
        type: string
        required: true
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

# A wave starts however the one before it ended: each job checks the records of what its own units wait for, so a
# failure stops only those. GitHub rejects an empty matrix even on a job that it skips, hence the first wave's as a default.
jobs:
  apply-1:
    if: (!cancelled() || vars.TFPR_APPLY_IGNORES_CANCEL == 'true') && fromJSON(inputs.waves)[0]
    runs-on: ${{ matrix.runner || vars.RUNNER_LABEL || 'ubuntu-latest' }}
    timeout-minutes: ${{ fromJSON(vars.TFPR_APPLY_TIMEOUT_MINUTES || '180') }}
    environment:
      name: ${{ matrix.environment || vars.TFPR_APPLY_ENVIRONMENT || 'apply' }}
    cache-mode: read
    permissions: &permissions
      actions: read
      checks: write
      contents: read
      id-token: write
      pull-requests: write
      statuses: write
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(inputs.waves)[0] }}
    steps: &steps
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
          shard: ${{ matrix.shard }}
          environment: ${{ matrix.environment }}
          manifest-digest: ${{ inputs.manifest_digest }}
          versions: ${{ toJSON(inputs) }}
          env: ${{ secrets.TFPR_ENV }}
          app-key: ${{ secrets.TFPR_CHECKS_APP_PRIVATE_KEY }}
          digest-key: ${{ secrets.TFPR_DIGEST_KEY }}

  apply-2:
    needs: apply-1
    if: (!cancelled() || vars.TFPR_APPLY_IGNORES_CANCEL == 'true') && fromJSON(inputs.waves)[1]
    runs-on: ${{ matrix.runner || vars.RUNNER_LABEL || 'ubuntu-latest' }}
    timeout-minutes: ${{ fromJSON(vars.TFPR_APPLY_TIMEOUT_MINUTES || '180') }}
    environment:
      name: ${{ matrix.environment || vars.TFPR_APPLY_ENVIRONMENT || 'apply' }}
    cache-mode: read
    permissions: *permissions
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(inputs.waves)[1] || fromJSON(inputs.waves)[0] }}
    steps: *steps

  apply-3:
    needs: apply-2
    if: (!cancelled() || vars.TFPR_APPLY_IGNORES_CANCEL == 'true') && fromJSON(inputs.waves)[2]
    runs-on: ${{ matrix.runner || vars.RUNNER_LABEL || 'ubuntu-latest' }}
    timeout-minutes: ${{ fromJSON(vars.TFPR_APPLY_TIMEOUT_MINUTES || '180') }}
    environment:
      name: ${{ matrix.environment || vars.TFPR_APPLY_ENVIRONMENT || 'apply' }}
    cache-mode: read
    permissions: *permissions
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(inputs.waves)[2] || fromJSON(inputs.waves)[0] }}
    steps: *steps

  apply-4:
    needs: apply-3
    if: (!cancelled() || vars.TFPR_APPLY_IGNORES_CANCEL == 'true') && fromJSON(inputs.waves)[3]
    runs-on: ${{ matrix.runner || vars.RUNNER_LABEL || 'ubuntu-latest' }}
    timeout-minutes: ${{ fromJSON(vars.TFPR_APPLY_TIMEOUT_MINUTES || '180') }}
    environment:
      name: ${{ matrix.environment || vars.TFPR_APPLY_ENVIRONMENT || 'apply' }}
    cache-mode: read
    permissions: *permissions
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(inputs.waves)[3] || fromJSON(inputs.waves)[0] }}
    steps: *steps
