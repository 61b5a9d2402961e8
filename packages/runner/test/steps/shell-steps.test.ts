import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { gatesUsed } from "../../src/steps/run-steps.ts";
import { gate, repository, script, shell, verdicts } from "./repository.ts";

test("a step runs in the unit's directory, is told about the run, and inherits nothing else", async () => {
  const { top, run } = repository();
  vi.stubEnv("INPUT_TOKEN", "canary");
  const [result] = await run([shell("pwd; env")], { env: { GIVEN: "yes" } });
  vi.unstubAllEnvs();
  expect(result).toMatchObject({ stage: "post_plan", status: "clean", blocks: false });
  expect(result.output).not.toContain("canary");
  expect(result.output.replaceAll(top, "").split("\n")).toEqual(
    expect.arrayContaining([
      "/head/live/a",
      "GIVEN=yes",
      "TFPR_STAGE=post_plan",
      "TFPR_LABEL=live/a",
      "TFPR_DIR=/head/live/a",
      "TFPR_ROOT=/head",
      "TFPR_BASE_DIR=/base",
      "TFPR_ENGINE_DIR=/engine",
      "TFPR_PLANJSON=/plan.json",
      "TFPR_PLAN_JSON=/plan.json",
    ]),
  );
});

test("both streams are kept in order, and the first failing line or pipe ends the step", async () => {
  const [result] = await repository().run([shell("echo one\necho two >&2\necho three\n(exit 3) | cat\necho four")]);
  expect(result).toMatchObject({
    status: "failed",
    blocks: true,
    headline: "failed with exit code 3",
    output: "one\ntwo\nthree",
  });
});

test("a blocking failure ends the stage, but every step after the plan runs", async () => {
  const { run } = repository();
  const steps = [shell("false", { advisory: true }), shell("no-such-program"), shell("true")];
  const all = [
    "step failed: failed with exit code 1",
    "step error BLOCKS: could not run (exit code 127)",
    "step clean: passed",
  ];
  expect(verdicts(await run(steps))).toEqual(all);
  expect(verdicts(await run(steps, { stage: "pre_plan" }))).toEqual(all.slice(0, 2));
  expect(verdicts(await run(steps, { stage: "apply" }))).toEqual(all.slice(0, 2));
});

async function expectStopped(heartbeat) {
  await sleep(300);
  const beats = readFileSync(heartbeat, "utf8");
  await sleep(500);
  expect(readFileSync(heartbeat, "utf8")).toBe(beats);
}
const HEARTBEAT = 'for i in $(seq 600); do echo >> "$HOME/heartbeat"; sleep 0.1; done';

test("a timeout ends all that the step started, and is an error even if the step then exits with 0", async () => {
  const { top, run } = repository({ heartbeat: "" });
  const results = await run([shell(`trap 'exit 0' TERM; (${HEARTBEAT}) & wait`, { timeoutSeconds: 1 })]);
  expect(verdicts(results)).toEqual(["step error BLOCKS: timed out after 1 second"]);
  await expectStopped(join(top, "heartbeat"));
});

test("a gate's timeout is an error", async () => {
  const { run } = repository({ "bin/checkov": `#!/bin/sh\n${HEARTBEAT}` });
  expect(verdicts(await run([gate("checkov", { timeoutSeconds: 1 })]))).toEqual([
    "checkov error BLOCKS: timed out after 1 second",
  ]);
});

test("a cancelled run stops the tool behind a gate's script, and starts no further step", async () => {
  const { top, run } = repository({ "bin/checkov": `#!/bin/sh\n${HEARTBEAT}` });
  const cancel = new AbortController();
  const running = run([shell(script("checkov")), shell("touch $HOME/later")], { signal: cancel.signal });
  await vi.waitUntil(() => existsSync(join(top, "heartbeat")), 120_000);
  cancel.abort();
  expect((await running).map(({ status, blocks }) => [status, blocks])).toEqual([
    ["error", true],
    ["error", true],
  ]);
  await expectStopped(join(top, "heartbeat"));
  expect(existsSync(join(top, "later"))).toBe(false);
});

test("without the base branch's files, a step is an error", async () => {
  const baseRoot = () => Promise.reject(new Error("No such commit."));
  expect(await repository().run([gate("conftest")], { baseRoot })).toMatchObject([
    { gate: "conftest", status: "error", blocks: true, output: "No such commit." },
  ]);
});

test("the tools needed are those of the built-in gates and of the scripts that are called", () => {
  expect(gatesUsed([shell("echo checkov")])).toEqual([]);
  expect(gatesUsed([gate("infracost"), shell(`true && ${script("conftest")}`), gate("conftest")])).toEqual([
    "conftest",
    "infracost",
  ]);
});
