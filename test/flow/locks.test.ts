import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { comments, edit, green, lastCheck, lastComment, reactions, red, story, unit } from "./support/story.ts";

const TWO = { ...unit("a"), ...unit("b") };
const BOTH = { ...edit("a", "v2"), ...edit("b", "v2") };
const fresh = (options = {}) => story(TWO, { applied: false, tool: false, ...options });

describe("a unit's lock", () => {
  test("keeps a second pull request from planning or forcing it, until the first closes", async () => {
    const repo = await fresh();
    await repo.open({ pr: 1, write: edit("a", "v2") });
    const second = await repo.openApproved(edit("a", "v3"), 2);
    expect(second.gates[2]).toEqual(red("Unit locked by another PR"));
    expect(lastComment(second, "Unit locked by another PR")).toContain("#1 holds the lock");
    expect(lastCheck(second, "plan (live/a)").conclusion).toBe("failure");
    expect((await repo.say("/unlock", 2)).gates[2]).toEqual(red("Unit locked by another PR"));
    await repo.say("/apply --force", 2);
    expect(repo.live("a")).toBeUndefined();

    expect((await repo.close(1)).locks).toEqual({});
    expect((await repo.say("/plan", 2)).locks).toEqual({ "live/a": 2 });
  });

  test("is released by /unlock, which withdraws the plan until the next one", async () => {
    const repo = await fresh();
    await repo.openApproved(BOTH);
    const typo = await repo.say("/unlock -p live/c");
    expect([reactions(typo), Object.keys(typo.locks).length]).toEqual([["confused"], 2]);
    expect((await repo.say("/unlock -p live/a")).locks).toEqual({ "live/b": 1 });

    const unlocked = await repo.say("/unlock");
    expect([unlocked.locks, unlocked.gates[1]]).toEqual([{}, red("1 unit unlocked: comment /plan")]);
    expect(lastComment(unlocked)).toContain("1 lock released");
    const refused = await repo.say("/apply");
    expect([repo.live("a"), refused.gates[1].conclusion]).toEqual([undefined, "failure"]);
    expect([refused.locks, lastComment(refused)]).toEqual([{}, expect.stringContaining("was withdrawn")]);

    await repo.say("/plan");
    expect((await repo.say("/apply")).gates[1]).toEqual(green("2 units applied"));
    const afterApply = await repo.say("/unlock");
    expect(afterApply.gates[1].conclusion).toBe("failure");
    expect(lastComment(afterApply)).toMatch(/may not be what `main` says[\s\S]*live\/a[\s\S]*live\/b/);
  });

  test("whose release was missed is reclaimed by a plan, a dispatch or the drift run", async () => {
    const repo = await story(
      { ...TWO, ...unit("c"), "projects.yml": "drift: { enabled: false }\n" },
      { applied: false, tool: false },
    );
    await repo.open({ pr: 1, write: BOTH });
    await repo.open({ pr: 2, write: edit("c", "v2") });
    repo.activity.close(1);
    repo.activity.close(2);

    const groups = repo.github.records.concurrencyGroups;
    groups.set("tfpr-pr-1", [{ runId: 7, runName: "a running apply", status: "in_progress" }]);
    expect((await repo.open({ pr: 3, write: edit("a", "v3") })).locks["live/a"]).toBe(1);
    groups.clear();
    expect((await repo.say("/plan", 3)).locks).toEqual({ "live/a": 3, "live/c": 2 });
    expect((await repo.dispatch({ command: "unlock", pr_number: 2 })).locks).toEqual({ "live/a": 3 });
    expect((await repo.open({ pr: 4, write: edit("b", "v4") })).locks).toEqual({ "live/a": 3, "live/b": 4 });
    repo.activity.close(4);
    expect((await repo.drift()).locks).toEqual({ "live/a": 3 });
  });

  test("is not taken by a plan whose pull request closed while it was queued", async () => {
    const repo = await fresh();
    repo.runner.before.queue = () => repo.activity.close(1);
    const seen = await repo.open({ pr: 1, write: BOTH });
    expect([seen.locks, seen.comments, seen.gates[1].conclusion]).toEqual([{}, [], "failure"]);
  });

  test("that cannot be reached fails the run, and plans nothing", async () => {
    const repo = await fresh({ variables: { TFPR_LOCK_TABLE: "nosuchtable" } });
    const error = await repo.open({ pr: 1, write: edit("a", "v2") }).catch((thrown) => thrown);
    expect(error.statusCode).toBe(404);
    const { checks, comments: posted } = repo.github.records;
    expect(posted[0].body).toMatch(/Plan failed[\s\S]*The lock store \(table nosuchtable .*\) cannot be reached/);
    expect(checks.map(({ conclusion }) => conclusion)).toEqual(["failure", "failure", "neutral"]);
    expect(repo.runner.failedJobs).toEqual(["plan", "verdict"]);
  });

  test("is off with TFPR_DISABLE_LOCKS, and each report says so", async () => {
    const repo = await fresh({ variables: { TFPR_DISABLE_LOCKS: "true" } });
    const seen = await repo.open({ pr: 1, write: edit("a", "v2") });
    expect([seen.locks, repo.runner.signIns]).toEqual([{}, []]);
    expect(lastComment(seen, "Plan succeeded")).toContain("Locks are off: `TFPR_DISABLE_LOCKS` is set");
  });

  test("stored by the first release is still honoured", async () => {
    const repo = await fresh();
    repo.activity.open({ pr: 7, write: edit("a", "v2") });
    const row = JSON.parse(
      readFileSync(new URL("../../packages/core/test/stored/samples/lock-row.v1.json", import.meta.url), "utf8"),
    );
    await repo.lockTable.createEntity({ ...row, partitionKey: String(repo.github.records.id) });
    expect(lastComment(await repo.open({ pr: 1, write: edit("a", "v3") }))).toContain("#7 holds the lock");
  });
});

describe("an applied unit", () => {
  test("stays locked through a re-plan, and planned when a force-push drops its change", async () => {
    const repo = await story(TWO, { tool: false });
    await repo.openApproved(edit("a", "v2"));
    await repo.say("/apply");
    const readme = await repo.push({ pr: 1, write: { "README.md": "words" } });
    expect([readme.locks, readme.gates[1].conclusion]).toEqual([{ "live/a": 1 }, "success"]);

    const dropped = await repo.forcePush({ pr: 1, write: { "README.md": "only words" } });
    expect([dropped.locks, dropped.gates[1]]).toEqual([
      { "live/a": 1 },
      red("1 unit with unapplied changes: comment /apply"),
    ]);
    expect(lastComment(dropped, "Plan succeeded")).toContain("applied by this pull request");
    expect(lastComment(await repo.close(1))).toMatch(/Closed with applied changes[\s\S]*live\/a/);
  });

  test("is remembered with locks off", async () => {
    const repo = await fresh({ variables: { TFPR_DISABLE_LOCKS: "true" } });
    await repo.openApproved(edit("a", "v2"));
    await repo.say("/apply");
    await repo.forcePush({ pr: 1, write: { "README.md": "words" } });
    expect([(await repo.say("/apply")).gates[1], repo.live("a")]).toEqual([green("1 unit applied"), "v1"]);
  });

  test("is remembered by its lock row when someone wipes the comment", async () => {
    const repo = await fresh();
    await repo.openApproved(edit("a", "v2"));
    await repo.say("/apply");
    repo.activity.editComment(
      repo.github.records.comments.find(({ body }) => body.includes("tfpr:applied")).id,
      "gone",
    );
    const dropped = await repo.forcePush({ pr: 1, write: { "README.md": "words" } });
    expect(dropped.gates[1]).toEqual(red("1 applied unit left out of this run: comment /plan"));
    expect(comments(await repo.say("/plan"), "applied by this pull request")).toHaveLength(1);
  });

  test("that the pull request added and then dropped holds the gate until it is unlocked by name", async () => {
    const repo = await fresh();
    await repo.openApproved(unit("c"));
    await repo.say("/apply");
    const dropped = await repo.forcePush({ pr: 1, write: { "README.md": "words" } });
    expect(dropped.gates[1]).toEqual(red("1 unit applied by this PR but no longer in it"));
    await repo.say("/unlock -p live/c");
    expect((await repo.say("/plan")).gates[1]).toEqual(green("No Terraform changes"));
  });
});
