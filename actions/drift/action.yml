name: tf-pr-ops drift
description: Keeps the drift issues in step with a drift run's results, and sweeps stale locks.
inputs:
  token:
    description: The job's GitHub token.
    default: ${{ github.token }}
  variables:
    description: The repository's variables, as JSON. Without it, they are read from tfpr-variables.json in runner.temp.
runs:
  using: composite
  steps:
    # The engine treats a missing artifact as a failure, and must still run to say so.
    - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
      continue-on-error: true
      with:
        pattern: tfpr-*
        merge-multiple: true
        path: ${{ runner.temp }}/tfpr
    - uses: $/actions/engine
      with:
        step: drift
        token: ${{ inputs.token }}
        variables: ${{ inputs.variables }}
