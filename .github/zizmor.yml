rules:
  secrets-outside-env:
    # The prepare, claim and abandon jobs run no pull request code and sign in to no cloud, so they bind no environment.
    # The secrets that they read are the repository's, passed on by the caller.
    ignore: [plan.yml, ops.yml, drift.yml]
  excessive-permissions:
    # These are only ever called, so a job without `permissions` gets its caller's. test/workflows holds which jobs may.
    ignore: [plan.yml, ops.yml, drift.yml, run.yml, unlock.yml]
