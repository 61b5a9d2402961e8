name: tf-pr-ops merge-gate
description: Publishes the merge gate from a run's results, releases spare locks, and marks earlier reports as outdated.
inputs:
  token:
    description: The job's GitHub token.
    default: ${{ github.token }}
  variables:
    description: The repository's variables, as JSON. Without it, they are read from tfpr-variables.json in runner.temp.
  env:
    description: The secret TFPR_ENV.
  app-key:
    description: The checks App's private key.
  request:
    description: The request that the gate action admitted.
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
        step: merge-gate
        token: ${{ inputs.token }}
        variables: ${{ inputs.variables }}
        env: ${{ inputs.env }}
        app-key: ${{ inputs.app-key }}
        request: ${{ inputs.request }}
