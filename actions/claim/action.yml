name: tf-pr-ops claim
description: Writes an apply's locks to the git ledger before it starts. Runs none of the repository's code.
inputs:
  token:
    description: The job's GitHub token.
    default: ${{ github.token }}
  variables:
    description: The repository's variables, as JSON. Without it, they are read from tfpr-variables.json in runner.temp.
  app-key:
    description: The checks App's private key.
runs:
  using: composite
  steps:
    - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
      with:
        name: tfpr-manifest
        path: ${{ runner.temp }}/tfpr
    - uses: $/actions/engine
      with:
        step: claim
        token: ${{ inputs.token }}
        variables: ${{ inputs.variables }}
        app-key: ${{ inputs.app-key }}
