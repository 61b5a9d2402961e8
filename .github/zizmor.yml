rules:
  secrets-outside-env:
    # The prepare and abandon jobs run no pull request code and sign in to no cloud, so they bind no environment.
    # The secrets that they read are the repository's, passed on by the caller.
    ignore: [plan.yml, ops.yml, drift.yml]
