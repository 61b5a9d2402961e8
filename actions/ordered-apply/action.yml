name: tf-pr-ops ordered-apply
description: Applies the reviewed plans in dependency order.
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
    default: "0"
  environment:
    description: The environment of the job's matrix entry, if it has one.
  manifest-digest:
    description: The discover action's output of that name.
runs:
  using: composite
  steps:
    # The results of the earlier waves. Where one is missing, the engine holds back what waits for its units.
    - if: inputs.manifest-digest != ''
      uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
      continue-on-error: true
      with:
        pattern: tfpr-results-*
        merge-multiple: true
        path: ${{ runner.temp }}/tfpr
    - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
      with:
        name: tfpr-manifest
        path: ${{ runner.temp }}/tfpr
    - uses: $/actions/engine
      with:
        step: apply
        token: ${{ inputs.token }}
        variables: ${{ inputs.variables }}
        env: ${{ inputs.env }}
        app-key: ${{ inputs.app-key }}
        digest-key: ${{ inputs.digest-key }}
        versions: ${{ inputs.versions }}
        shard: ${{ inputs.shard }}
        environment: ${{ inputs.environment }}
        manifest-digest: ${{ inputs.manifest-digest }}
    # A cancel kills the step above within ten seconds. The apply outlives it, and this step may wait for five minutes.
    - if: cancelled()
      uses: $/actions/engine
      with:
        step: await-apply
    - if: always()
      uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
      with:
        name: tfpr-results-${{ inputs.shard }}
        path: ${{ runner.temp }}/tfpr/results-${{ inputs.shard }}.json
        overwrite: true
        retention-days: 7
