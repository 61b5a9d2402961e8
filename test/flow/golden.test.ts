import { expect, test } from "vitest";
import { edit, golden, lastCheck, lastComment, module, story, unit } from "./support/story.ts";

const BEFORE = `resource "terraform_data" "updated" { input = "old" }
resource "terraform_data" "replaced" { triggers_replace = 1 }
resource "terraform_data" "deleted" {}
resource "terraform_data" "forgotten" {}
resource "terraform_data" "old_name" {}
`;
const AFTER = `resource "terraform_data" "updated" { input = "new" }
resource "terraform_data" "replaced" { triggers_replace = 2 }
resource "terraform_data" "created" {}
resource "terraform_data" "new_name" {}
resource "terraform_data" "imported" {}
moved {
  from = terraform_data.old_name
  to   = terraform_data.new_name
}
import {
  to = terraform_data.imported
  id = "existing"
}
removed {
  from = terraform_data.forgotten
  lifecycle { destroy = false }
}
output "added" { value = "yes" }
`;

const shown = ({ name, conclusion, title, summary }) => `${name}\n${conclusion}: ${title}\n\n${summary}`;

test.each(["tofu", "terraform"])("every kind of change reads as it should with %s", async (tool) => {
  const repo = await story({ ...unit("a"), "live/a/main.tf": BEFORE }, { variables: { TG_TF_PATH: tool } });
  const planned = await repo.openApproved({ "live/a/main.tf": AFTER });
  await golden(`${tool}/plan`, lastComment(planned, "Plan succeeded"));
  await golden(`${tool}/plan-check`, shown(lastCheck(planned, "plan (")));

  const applied = await repo.say("/apply");
  // Resources are applied side by side, so their lines come in any order.
  const sorted = (body) =>
    body.replace(/(^terraform_data.*\n)+/gm, (lines) => `${lines.trim().split("\n").sort().join("\n")}\n`);
  await golden(`${tool}/apply`, sorted(lastComment(applied, "Apply succeeded")));
  await golden(`${tool}/apply-check`, shown(lastCheck(applied, "apply (")));

  await golden(
    `${tool}/plan-failed`,
    lastComment(await repo.push({ pr: 1, write: { "live/a/bad.tf": "locals { x = var.missing }\n" } })),
  );
});

test("an output-only plan and a move-only plan each hold the gate until they are applied", async () => {
  const repo = await story({ ...unit("a"), ...unit("b"), "live/b/main.tf": 'resource "terraform_data" "x" {}\n' });
  const moved = 'resource "terraform_data" "y" {}\nmoved {\n  from = terraform_data.x\n  to = terraform_data.y\n}\n';
  const planned = await repo.openApproved({
    ...edit("a", "v1", 'output "more" { value = 1 }'),
    "live/b/main.tf": moved,
  });
  expect(planned.gates[1].title).toBe("2 units with unapplied changes: comment /apply");
  expect(lastCheck(planned, "(live/a)").title).toBe("Plan: 0 to add, 0 to change, 0 to destroy, 1 output to change");
  expect(lastCheck(planned, "(live/b)").title).toBe("Plan: 0 to add, 0 to change, 0 to destroy, 1 to move");
  await repo.say("/apply");
  expect([repo.state("a").outputs.more.value, repo.state("b").resources[0].name]).toEqual([1, "y"]);
});

test("refusals, notices and issues read as they should", async () => {
  const repo = await story({ ...unit("a"), ...unit("b"), ...unit("c", { uses: "a" }), ...unit("d") });
  const computed = module("v2").replace('value = "v2" }', "value = terraform_data.this.output }");
  const opened = await repo.open({
    pr: 1,
    write: { "live/a/main.tf": computed, ...edit("d", "v2") },
    delete: ["live/b"],
  });
  await golden("removed", lastComment(opened, "1 unit removed"));
  await golden("provisional", lastComment(opened, "Plan succeeded: `live/c`"));
  await golden("gate-check", shown(lastCheck(opened, "merge-gate")));
  await golden("approval-check", shown(lastCheck(opened, "approval")));
  await golden("unapproved", lastComment(await repo.say("/apply")));
  await golden("refused", lastComment(await repo.say("/plan", 1, "outsider")));
  await golden("help", lastComment(await repo.say("/help")));
  await golden("locked", lastComment(await repo.open({ pr: 2, write: edit("c", "v3") })));
  await golden("destroy", lastComment(await repo.say("/destroy -p live/b"), "Plan succeeded: `live/b`"));
  await repo.approve(1);
  await repo.tamper("d", "v1", "v9");
  const applied = await repo.say("/apply");
  await golden("plan-changed", lastComment(applied, "Apply blocked: `live/d`"));
  await golden("skipped", lastComment(applied, "Destroy skipped"));
  await golden("applied-list", lastComment(applied, "pinned"));
  await golden("unlocked", lastComment(await repo.say("/unlock")));
  await golden("closed", lastComment(await repo.close(1)));
  await golden("drift-issue", (await repo.drift()).issues[0].body);
  await golden("drift-summary", repo.runner.summaries[0]);
});

test("a summary is one comment a run, which leads with failures and deletes", async () => {
  const names = ["a", "b", "c", "d", "e", "f"];
  const repo = await story({
    ...Object.assign({}, ...names.map((name) => unit(name))),
    "projects.yml": "plan: { max_jobs: 2 }\nreport: { style: summary }\n",
  });
  const write = {
    ...edit("a", "v2"),
    ...edit("b", "v2"),
    ...edit("c", "v1", "# remark"),
    ...edit("d", "v1", "# remark"),
    "live/e/main.tf": "\n",
  };
  const failing = await repo.openApproved({ ...write, "live/f/bad.tf": "locals { x = var.missing }\n" });
  expect([failing.comments.length, failing.checks.length]).toEqual([1, 4]);
  await golden("group-plan", lastComment(failing));
  await golden("group-check", shown(lastCheck(failing, "plan (")).replace(/<!-- tfpr:journal.*\n/, ""));

  const fixed = await repo.push({ pr: 1, delete: ["live/f/bad.tf"] });
  expect([fixed.jobs, fixed.comments[0].minimized]).toEqual([4, true]);
  const applied = await repo.say("/apply");
  await golden("group-apply", lastComment(applied, "Apply succeeded"));
  expect([repo.live("a"), repo.live("b"), repo.live("e"), applied.gates[1].conclusion]).toEqual([
    "v2",
    "v2",
    undefined,
    "success",
  ]);
});
