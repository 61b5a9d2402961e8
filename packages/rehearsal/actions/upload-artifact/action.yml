name: upload-artifact stand-in
description: Copies one file or folder into the run's artifacts.
inputs:
  name:
    description: The artifact's name.
    default: artifact
  path:
    description: One file or folder.
    required: true
  overwrite:
    description: Whether an artifact of this name may exist already.
    default: "false"
  retention-days:
    description: Artifacts last as long as the run.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        ARTIFACT_NAME: ${{ inputs.name }}
        ARTIFACT_PATH: ${{ inputs.path }}
        ARTIFACT_OVERWRITE: ${{ inputs.overwrite }}
      run: |
        target="$REHEARSAL_ARTIFACTS/$ARTIFACT_NAME"
        if [ ! -e "$ARTIFACT_PATH" ]; then
          echo "::warning::No files were found with the provided path: $ARTIFACT_PATH."
          exit 0
        fi
        if [ -e "$target" ] && [ "$ARTIFACT_OVERWRITE" != true ]; then
          echo "::error::An artifact named $ARTIFACT_NAME already exists on the workflow run."
          exit 1
        fi
        if [ -d "$ARTIFACT_PATH" ]; then ARTIFACT_PATH="$ARTIFACT_PATH/."; fi
        rm -rf "$target"
        mkdir -p "$target"
        cp -R "$ARTIFACT_PATH" "$target"
