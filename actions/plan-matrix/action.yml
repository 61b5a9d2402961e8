name: tf-pr-ops plan-matrix
description: Locks, plans and reports one job's share of the units.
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
  digest-key:
    description: The secret TFPR_DIGEST_KEY.
  versions:
    description: Tool versions from the workflow's inputs, as JSON.
  shard:
    description: Which of the manifest's jobs this is.
  environment:
    description: The environment of the job's matrix entry, if it has one.
  manifest-digest:
    description: The discover action's output of that name.
runs:
  using: composite
  steps:
    - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
      with:
        name: tfpr-manifest
        path: ${{ runner.temp }}/tfpr
    - uses: $/actions/engine
      with:
        step: plan
        token: ${{ inputs.token }}
        variables: ${{ inputs.variables }}
        env: ${{ inputs.env }}
        app-key: ${{ inputs.app-key }}
        digest-key: ${{ inputs.digest-key }}
        versions: ${{ inputs.versions }}
        shard: ${{ inputs.shard }}
        environment: ${{ inputs.environment }}
        manifest-digest: ${{ inputs.manifest-digest }}
    - if: always()
      uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
      with:
        name: tfpr-results-${{ inputs.shard }}
        path: ${{ runner.temp }}/tfpr/results-${{ inputs.shard }}.json
        overwrite: true
        retention-days: 7
