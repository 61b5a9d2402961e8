name: checkout stand-in
description: What actions/checkout leaves behind when it fetches all history and keeps no credentials.
inputs:
  ref:
    description: The commit to check out.
  fetch-depth:
    description: Must be 0.
    default: "1"
  persist-credentials:
    description: No credential is ever kept.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        CHECKOUT_REF: ${{ inputs.ref || github.sha }}
        CHECKOUT_DEPTH: ${{ inputs.fetch-depth }}
      run: |
        if [ "$CHECKOUT_DEPTH" != 0 ]; then
          echo "::error::The checkout stand-in models only fetch-depth: 0."
          exit 1
        fi
        git clone --quiet --no-local --no-checkout --template= "$REHEARSAL_ORIGIN" .
        git fetch --quiet origin "$CHECKOUT_REF"
        git checkout --quiet --detach FETCH_HEAD
        git branch --quiet -D main
        git remote set-head origin --delete
        git remote set-url origin "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
