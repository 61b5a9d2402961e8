name: checkout stand-in
description: Fetches one commit as actions/checkout does, from a server that needs sign-in. The flow tests run its script too.
inputs:
  ref:
    description: The id of the commit to check out.
  fetch-depth:
    description: How many commits to fetch. With 0, every branch and tag with all its history.
    default: "1"
  filter:
    description: What a partial clone leaves out.
  persist-credentials:
    description: Whether the token stays in the repository's configuration.
    default: "true"
  token:
    description: The job's token.
    default: ${{ github.token }}
runs:
  using: composite
  steps:
    - shell: bash
      env:
        CHECKOUT_REF: ${{ inputs.ref || github.sha }}
        CHECKOUT_DEPTH: ${{ inputs.fetch-depth }}
        CHECKOUT_FILTER: ${{ inputs.filter }}
        CHECKOUT_PERSIST: ${{ inputs.persist-credentials }}
        CHECKOUT_TOKEN: ${{ inputs.token }}
      run: |
        export GIT_TERMINAL_PROMPT=0 GIT_LFS_SKIP_SMUDGE=1
        key="http.$GITHUB_SERVER_URL/.extraheader"
        header="AUTHORIZATION: basic $(printf 'x-access-token:%s' "$CHECKOUT_TOKEN" | base64 | tr -d '\n')"
        signed() { git -c "$key=$header" -c maintenance.auto=false "$@"; }
        fetch() { signed fetch --quiet --no-tags ${CHECKOUT_FILTER:+"--filter=$CHECKOUT_FILTER"} "$@"; }
        git init --quiet --template=
        git remote add origin "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        if [ "$CHECKOUT_DEPTH" = 0 ]; then
          fetch origin '+refs/heads/*:refs/remotes/origin/*' '+refs/tags/*:refs/tags/*' "$CHECKOUT_REF"
        else
          fetch --depth="$CHECKOUT_DEPTH" origin "$CHECKOUT_REF"
        fi
        signed checkout --quiet --force --detach "$CHECKOUT_REF"
        if [ "$CHECKOUT_PERSIST" = true ]; then git config "$key" "$header"; fi
