name: download-artifact stand-in
description: Copies artifacts of this run into a folder.
inputs:
  name:
    description: One artifact, which must exist.
  pattern:
    description: A glob of names, which may match nothing.
    default: "*"
  merge-multiple:
    description: Whether the matches share one folder.
    default: "false"
  path:
    description: Where the files go.
    default: .
runs:
  using: composite
  steps:
    - shell: bash
      env:
        ARTIFACT_NAME: ${{ inputs.name }}
        ARTIFACT_PATTERN: ${{ inputs.pattern }}
        ARTIFACT_MERGE: ${{ inputs.merge-multiple }}
        ARTIFACT_PATH: ${{ inputs.path }}
      run: |
        if [ -n "$ARTIFACT_NAME" ] && [ ! -d "$REHEARSAL_ARTIFACTS/$ARTIFACT_NAME" ]; then
          echo "::error::Artifact not found for name: $ARTIFACT_NAME"
          exit 1
        fi
        shopt -s nullglob
        for artifact in "$REHEARSAL_ARTIFACTS"/${ARTIFACT_NAME:-$ARTIFACT_PATTERN}; do
          target="$ARTIFACT_PATH"
          if [ -z "$ARTIFACT_NAME" ] && [ "$ARTIFACT_MERGE" != true ]; then target="$target/${artifact##*/}"; fi
          mkdir -p "$target"
          cp -R "$artifact/." "$target"
        done
