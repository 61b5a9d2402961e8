import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { matchCaller } from "../../src/act/caller.ts";
import { RunLog } from "../../src/act/log.ts";
import { ENGINE_ROOT, stageYaml } from "../../src/act/staging.ts";

test("staging rewrites four things and leaves every other line as it is", () => {
  const shipped = ["plan", "run"].map((name) =>
    readFileSync(join(ENGINE_ROOT, `.github/workflows/${name}.yml`), "utf8"),
  );
  const before = shipped.join("").split("\n");
  const after = stageYaml(shipped.join("")).split("\n");
  const changedKeys = before
    .filter((line, index) => line !== after[index])
    .map((line) => /[\w-]+:( \$\/)?/.exec(line)[0]);
  expect(new Set(changedKeys)).toEqual(new Set(["uses: $/", "queue:", "cache-mode:", "deployment:"]));
});

const caller = `on:
  pull_request: { types: [opened] }
  workflow_dispatch: { inputs: { command: { options: [plan, apply], default: plan }, pr_number: {} } }
jobs:
  call: { permissions: { checks: write } }`;
const matched = (name, payload, fromFork = false) => matchCaller("caller.yml", caller, { name, payload, fromFork });

test("a caller runs for its own events only, with its own permissions, which a fork's run can only read with", () => {
  expect(matched("pull_request", { action: "opened" }).permissions).toEqual({ checks: "write" });
  expect(matched("pull_request", { action: "opened" }, true).permissions).toEqual({ checks: "read" });
  expect(matched("pull_request", { action: "closed" })).toBeUndefined();
  expect(matched("schedule", {})).toBeUndefined();
});

test("a dispatch gets its defaults, and is refused inputs that the caller does not offer", () => {
  const dispatch = (inputs) => matched("workflow_dispatch", { inputs }).payload.inputs;
  expect(dispatch({ pr_number: "1" })).toEqual({ command: "plan", pr_number: "1" });
  expect(() => dispatch({ pr: "1" })).toThrow("caller.yml has no input pr. It takes command, pr_number.");
  expect(() => dispatch({ command: "destroy" })).toThrow("command must be one of plan, apply.");
});

test("the log holds what each job printed, masked, without act's own chatter", () => {
  const log = new RunLog();
  const summary = { job: "a", msg: "  ⚙  Summary - ***", command: "summary", content: "secret" };
  const entries = [
    { job: "a", msg: "⭐ Run Set up job" },
    { job: "b ", msg: "⭐ Run Set up job" },
    { job: "a", msg: "first\n", raw_output: true },
    { job: "b", msg: "  ❗  ::error::***\n", command: "error", arg: "secret" },
    { job: "a", msg: "  ⚙  ::set-output:: pr=1", command: "set-output" },
    summary,
    summary,
  ];
  for (const entry of entries) log.add(JSON.stringify({ level: "info", ...entry }));
  expect(log.result()).toEqual({ jobs: 2, log: "==> a\nfirst\nSummary - ***\n==> b\n::error::***\n" });
});
