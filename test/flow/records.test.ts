import { journalMarker } from "@tf-pr-ops/core/stored/journal";
import { memoryExecutor, memoryPlan } from "@tf-pr-ops/rehearsal/memory/executor";
import { describe, expect, test } from "vitest";
import { comments, edit, green, lastComment, red, story, unit } from "./support/story.ts";

const DROPPED = red("1 unit applied by this PR but no longer in it");
const UNJUDGED = red("The run could not be judged");
const noLocks = (files, options) => story(files, { variables: { TFPR_DISABLE_LOCKS: "true" }, ...options });
const botComment = (repo, marker) =>
  repo.github.records.comments.findLast(({ body }) => body.includes(`tfpr:${marker}:`));

describe("a request to destroy", () => {
  test("outlives broken pushes and force-pushes, and lands only under a later approval", async () => {
    const repo = await noLocks({ ...unit("db"), ...unit("dns") });
    await repo.openApproved({}, 1, { delete: ["live/db"] });
    await repo.say("/destroy -p live/db");
    await repo.push({ pr: 1, write: { "live/dns/terragrunt.hcl": "inputs = {\n" } });
    const pushed = await repo.forcePush({ pr: 1, delete: ["live/db"] });
    expect(pushed.gates[1]).toEqual(red("1 unit with unapplied changes: comment /apply"));
    const early = await repo.say("/apply --force");
    expect([early.gates[1], repo.live("db")]).toEqual([
      red("Apply blocked: the approval is older than the request to destroy"),
      "v1",
    ]);

    await repo.approve(1);
    const { id, body } = botComment(repo, "request");
    await repo.play(() => repo.activity.editComment(id, `Edited.\n\n${body}`));
    expect((await repo.say("/apply")).gates[1].conclusion).toBe("failure");
    await repo.approve(1);
    expect([(await repo.say("/apply")).gates[1], repo.live("db")]).toEqual([green("1 unit destroyed"), undefined]);
  });
});

describe("a unit that was applied and then dropped", () => {
  test("is excused only by an /unlock at the commit that lacks it, and never by an edited comment", async () => {
    const repo = await noLocks({}, { applied: false, tool: false });
    await repo.openApproved(unit("new"));
    await repo.say("/apply");
    await repo.say("/unlock -p live/new");
    await repo.say("/plan");
    expect((await repo.push({ pr: 1, write: { "README.md": "x" }, delete: ["live/new"] })).gates[1]).toEqual(DROPPED);

    const { id, body } = botComment(repo, "applied");
    repo.activity.editComment(id, body.replace('"at":', '"released":true,"at":'));
    expect((await repo.say("/plan")).gates[1]).toEqual(DROPPED);
    await repo.say("/unlock -p live/new");
    expect((await repo.say("/plan")).gates[1]).toEqual(green("No Terraform changes"));
    expect((await repo.push({ pr: 1, write: { "README.md": "y" } })).gates[1]).toEqual(green("No Terraform changes"));
  });

  test("is remembered by the ledger when its comment is deleted", async () => {
    const repo = await story({}, { applied: false, tool: false, withAzure: false });
    await repo.openApproved(unit("new"));
    await repo.say("/apply");
    const { comments: all } = repo.github.records;
    all.splice(all.indexOf(botComment(repo, "applied")), 1);
    expect((await repo.push({ pr: 1, write: { "README.md": "x" }, delete: ["live/new"] })).gates[1]).toEqual(DROPPED);
  });
});

test("a record that cannot be read stops the run and turns the gate red, with the way out", async () => {
  const repo = await noLocks(unit("a"), { applied: false, tool: false });
  await repo.openApproved(edit("a", "v2"));
  await repo.say("/apply");
  const { id, body } = botComment(repo, "applied");
  for (const [changed, advice] of [
    [body.replace("applied:v4", "applied:v9"), "newer release"],
    [body.replace('"units"', '"unit"'), "Restore the comment"],
    [`${body}\nA remark.`, "Restore the comment"],
  ]) {
    repo.activity.editComment(id, changed);
    const seen = await repo.say("/plan");
    expect([seen.gates[1], lastComment(seen)]).toEqual([UNJUDGED, expect.stringContaining(advice)]);
  }
  repo.activity.editComment(id, body);

  const check = repo.github.records.checks.find(({ summary }) => summary.includes("tfpr:journal"));
  check.summary = check.summary.replace('"records"', '"record"');
  expect(lastComment(await repo.say("/apply"))).toContain("Push a new commit");
  expect((await repo.push({ pr: 1, write: { "README.md": "x" } })).gates[1]).toEqual(green("No changes in 1 unit"));
});

test("/apply does not follow a branch that is reset to an earlier commit after it was typed", async () => {
  const repo = await noLocks(unit("a"), { applied: false, tool: false });
  await repo.openApproved(edit("a", "first"));
  const { head: sha } = repo.github.records.pull(1);
  await repo.push({ pr: 1, write: edit("a", "second") });
  repo.runner.before.prepare = () => {
    repo.github.skipAnHour();
    repo.activity.reset({ pr: 1, sha });
  };
  expect(lastComment(await repo.say("/apply"))).toContain("has moved to a new commit");
  expect(repo.live("a")).toBeUndefined();
});

test("an apply stops at the first unit that GitHub will not record, and /apply goes on from there", async () => {
  const repo = await noLocks({}, { applied: false, tool: false });
  await repo.openApproved({ ...unit("a"), ...unit("b"), ...unit("c") });
  const on = ({ operation, body }) => operation === "checks/update" && body.output.summary.includes('"kind":"applied"');
  repo.github.inject({ on, times: 6, effect: { kind: "rate-limit", status: 403, retryAfter: 1 } });
  const stopped = await repo.say("/apply");
  expect([["a", "b", "c"].map(repo.live), stopped.gates[1].conclusion]).toEqual([
    ["v1", undefined, undefined],
    "failure",
  ]);
  expect(comments(stopped, "did not take the result of `live/a`")).toHaveLength(2);
  expect([(await repo.say("/apply")).gates[1].conclusion, ["a", "b", "c"].map(repo.live)]).toEqual([
    "success",
    ["v1", "v1", "v1"],
  ]);
});

test("an apply too large to list that fails part-way is finished by /apply", async () => {
  const repo = await noLocks({}, { applied: false });
  // The tool takes minutes to write the state of so many resources.
  let left = Array.from({ length: 5_000 }, (_, index) => index);
  const plan = async () => {
    const changes = left.map((index) => ({
      address: `terraform_data.many[${index}]`,
      mode: "managed",
      change: { actions: ["create"], before: null, after: { input: index }, after_unknown: {} },
    }));
    const apply = async () => {
      left = left.slice(3_000);
      return { exitCode: left.length > 0 ? 1 : 0, output: "" };
    };
    return {
      ...memoryPlan({ key: "a" }, apply),
      jsonPath: JSON.stringify({ format_version: "1.2", resource_changes: changes }),
    };
  };
  repo.runner.ports = { openExecutor: async () => memoryExecutor({ plan }) };
  const planned = await repo.openApproved(unit("a"));
  const [record] = planned.checks.flatMap(({ summary }) => journalMarker.find(summary)?.records ?? []);
  expect([record.size, record.changes]).toEqual([5_000, undefined]);
  expect((await repo.say("/apply")).gates[1]).toEqual(red("Apply failed for 1 unit"));
  left.push(7_000);
  expect((await repo.say("/apply")).gates[1]).toEqual(red("Apply blocked: the plan changed since review"));
  left.pop();
  expect([(await repo.say("/apply")).gates[1], left]).toEqual([green("1 unit applied"), []]);
});

test("a replace that fails part-way is finished by /apply", async () => {
  const main = (version) => ({
    "live/a/main.tf": `resource "terraform_data" "x" {
  triggers_replace = "${version}"
  input            = "same"
  provisioner "local-exec" { command = "test ! -f $STATE_DIR/broken" }
}
`,
  });
  const repo = await noLocks({ ...unit("a"), ...main(1) });
  await repo.openApproved(main(2));
  await repo.shell('touch "$STATE_DIR/broken"');
  expect((await repo.say("/apply")).gates[1]).toEqual(red("Apply failed for 1 unit"));
  await repo.shell('rm "$STATE_DIR/broken"');
  expect((await repo.say("/apply")).gates[1]).toEqual(green("1 unit applied"));
});
