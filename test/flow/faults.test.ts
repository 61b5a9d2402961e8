import { describe, expect, test } from "vitest";
import { comments, edit, green, red, story, unit } from "./support/story.ts";

const spinners = (seen) => seen.checks.filter(({ conclusion }) => conclusion === null);

describe("GitHub's faults are survived with no duplicate", () => {
  test.each([
    ["a 502", { kind: "status", status: 502 }],
    ["a 403 with retry-after", { kind: "rate-limit", status: 403, retryAfter: 3 }],
    ["a 429 with retry-after", { kind: "rate-limit", status: 429, retryAfter: 3 }],
    ["a write that is taken and never answered", { kind: "drop" }],
  ])("%s on every kind of request", async (_name, effect) => {
    const repo = await story(unit("a"), { applied: false, tool: false });
    const operations = [
      "issues/create-comment",
      "checks/create",
      "checks/update",
      "checks/list-for-ref",
      "pulls/get",
      "graphql/query",
    ];
    for (const on of operations) repo.github.inject({ on, effect });
    const seen = await repo.open({ pr: 1, write: edit("a", "v2") });
    expect(repo.runner.failedJobs).toEqual([]);
    expect([comments(seen).length, seen.checks.length, spinners(seen)]).toEqual([1, 3, []]);
    expect(seen.gates[1]).toEqual(red("1 unit with unapplied changes: comment /apply"));
  });

  test("a plan whose report could not be posted is not a reviewed plan", async () => {
    const repo = await story(unit("a"), { applied: false, tool: false });
    repo.github.inject({ on: "issues/create-comment", times: 4, effect: { kind: "status", status: 500 } });
    expect((await repo.openApproved(edit("a", "v2"))).gates[1]).toEqual(red("Plan failed for 1 unit"));
    await repo.say("/apply");
    expect(repo.live("a")).toBeUndefined();
  });
});

describe("a run that is cut short leaves no spinner and no green gate, and /plan then /apply recovers", () => {
  const lose = (name) => (repo) => {
    repo.runner.before.verdict = () => repo.runner.artifacts.delete(name);
  };
  test.each([
    ["cancelled in the queue", (repo) => Object.assign(repo.runner.before, { queue: () => "cancel" })],
    ["with its apply job killed", (repo) => Object.assign(repo.runner.before, { apply: () => "cancel" })],
    ["with its last job killed", (repo) => Object.assign(repo.runner.before, { verdict: () => "cancel" })],
    ["with its result lost", lose("results-0.json")],
    ["with its manifest lost", lose("manifest.json")],
    [
      "interrupted as the apply job starts",
      (repo) => Object.assign(repo.runner.before, { apply: () => repo.runner.cancellation.abort() }),
    ],
  ])("%s", async (name, arrange) => {
    // Only an interrupt could reach the tool.
    const repo = await story(unit("a"), { applied: false, tool: name.startsWith("interrupted") });
    await repo.openApproved(edit("a", "v2"));
    arrange(repo);
    const seen = await repo.say("/apply");
    expect([seen.gates[1].conclusion, spinners(seen)]).toEqual(["failure", []]);
    await repo.say("/plan");
    expect([(await repo.say("/apply")).gates[1], repo.live("a")]).toEqual([green("1 unit applied"), "v2"]);
  });
});

test("a run that was overtaken in the queue ends with a verdict from the newest facts", async () => {
  const repo = await story(unit("a"), { applied: false, tool: false });
  await repo.openApproved(edit("a", "v2"));
  repo.runner.before.queue = () => repo.say("/unlock");
  const seen = await repo.say("/apply");
  expect([repo.live("a"), seen.gates[1].conclusion, spinners(seen)]).toEqual([undefined, "failure", []]);
});

test("a late run for an earlier base does not overwrite the verdict for the present one", async () => {
  const repo = await story(unit("a"), { applied: false, tool: false });
  await repo.open({ pr: 1, write: edit("a", "v2") });
  repo.activity.open({ pr: 2, base: "change-1", write: { "README.md": "words" } });
  repo.runner.before.queue = () => repo.play(() => repo.activity.changeBase(1, "main"));
  const seen = await repo.play(() => repo.activity.changeBase(1, "change-2"));
  expect([seen.gates[1], spinners(seen)]).toEqual([red("1 unit with unapplied changes: comment /apply"), []]);
});
