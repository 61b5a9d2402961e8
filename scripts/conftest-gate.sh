#!/usr/bin/env bash
# Runs the conftest gate on the plan of the step that calls it. See docs/gates.md.
exec "${TFPR_NODE:-node}" "${BASH_SOURCE[0]%conftest-gate.sh}../dist/cli/index.js" gate conftest "$@"
