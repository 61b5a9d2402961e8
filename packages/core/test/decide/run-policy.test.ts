import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { expect, test } from "vitest";

test.each([
  ["plan", "push", 1, [], { mode: "plan", locks: "take", writesMergeGate: true, runsGates: true }],
  ["plan", "comment", 1, ["a"], { locks: "take", writesMergeGate: false }],
  ["plan", "dispatch", undefined, [], { locks: "ignore", writesMergeGate: false, savesProviderCache: false }],
  ["apply", "dispatch", 1, [], { mode: "apply", locks: "respect", writesMergeGate: true, tolerates: "nothing" }],
  ["destroy", "comment", 1, ["a"], { mode: "plan", writesMergeGate: true }],
  ["drift", "schedule", undefined, [], { locks: "ignore", runsGates: false, locksState: false }],
])("%s from a %s on #%s with %j", (command, kind, pr, patterns, policy) => {
  expect(policyFor({ command, trigger: { kind }, pr, patterns })).toMatchObject(policy);
});
