name: tf-pr-ops gate
description: Decides whether an event may start a run, and pins its commit. Runs before any checkout.
inputs:
  token:
    description: The job's GitHub token.
    default: ${{ github.token }}
  command:
    description: Set to drift for a drift run. Otherwise the event decides.
  variables:
    description: The repository's variables, as JSON. Without it, they are read from tfpr-variables.json in runner.temp.
  app-key:
    description: The checks App's private key.
outputs:
  request:
    description: The admitted request, as JSON. Empty when nothing more is to run.
    value: ${{ steps.engine.outputs.request }}
  command:
    description: The admitted command.
    value: ${{ steps.engine.outputs.command }}
  pr:
    description: The pull request's number.
    value: ${{ steps.engine.outputs.pr }}
  head:
    description: The pinned commit. Empty when no checkout is needed.
    value: ${{ steps.engine.outputs.head }}
runs:
  using: composite
  steps:
    - id: engine
      uses: $/actions/engine
      with:
        step: gate
        command: ${{ inputs.command }}
        token: ${{ inputs.token }}
        variables: ${{ inputs.variables }}
        app-key: ${{ inputs.app-key }}
