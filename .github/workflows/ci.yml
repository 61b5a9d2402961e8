name: ci

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@8e8c483db84b4bee98b60c0593521ed34d9990e8 # v6.0.1
        with:
          # The upgrade test runs the engine of an earlier commit.
          fetch-depth: 0
          persist-credentials: false
      - name: Allow the tests a loopback-only network namespace
        run: sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run
