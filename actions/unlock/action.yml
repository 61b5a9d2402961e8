name: tf-pr-ops unlock
description: Releases a pull request's locks. With no request, it serves the pull request that just closed.
inputs:
  token:
    description: The job's GitHub token.
    default: ${{ github.token }}
  variables:
    description: The repository's variables, as JSON. Without it, they are read from tfpr-variables.json in runner.temp.
  app-key:
    description: The checks App's private key.
  request:
    description: The request that the gate action admitted.
runs:
  using: composite
  steps:
    - uses: $/actions/engine
      with:
        step: unlock
        token: ${{ inputs.token }}
        variables: ${{ inputs.variables }}
        app-key: ${{ inputs.app-key }}
        request: ${{ inputs.request }}
