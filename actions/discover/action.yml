name: tf-pr-ops discover
description: Finds the units that a run covers and announces them. Runs none of the repository's code.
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
outputs:
  mode:
    description: What runs next (plan, apply or verdict). Empty when nothing does.
    value: ${{ steps.engine.outputs.mode }}
  shards:
    description: The plan matrix, as a JSON list of indexes.
    value: ${{ steps.engine.outputs.shards }}
  matrix:
    description: The plan matrix, as a JSON list of entries for include. Each has a shard, and may have an environment and a runner.
    value: ${{ steps.engine.outputs.matrix }}
  waves:
    description: Such a list for each wave of an apply. Empty when no unit is in an environment.
    value: ${{ steps.engine.outputs.waves }}
  manifest-digest:
    description: What the plan and apply jobs hold the manifest to. Empty when no unit is in an environment.
    value: ${{ steps.engine.outputs.manifest-digest }}
  claim:
    description: true when the claim action must run before the apply.
    value: ${{ steps.engine.outputs.claim }}
runs:
  using: composite
  steps:
    - id: engine
      uses: $/actions/engine
      with:
        step: discover
        token: ${{ inputs.token }}
        variables: ${{ inputs.variables }}
        env: ${{ inputs.env }}
        app-key: ${{ inputs.app-key }}
        request: ${{ inputs.request }}
    - if: steps.engine.outputs.mode != ''
      uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
      with:
        name: tfpr-manifest
        path: ${{ runner.temp }}/tfpr/manifest.json
        overwrite: true
        retention-days: 7
