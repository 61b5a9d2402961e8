#!/usr/bin/env bash
# Runs the checkov gate on the plan of the step that calls it. See docs/gates.md.
exec "${TFPR_NODE:-node}" "${BASH_SOURCE[0]%checkov-gate.sh}../dist/cli/index.js" gate checkov "$@"
