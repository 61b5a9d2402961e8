import { eventOf } from "@tf-pr-ops/tfpr/adapters/github/event";
import { describe, expect, test } from "vitest";
import { comments, edit, green, lastCheck, lastComment, red, story, unit } from "./support/story.ts";

const UNAPPLIED = red("1 unit with unapplied changes: comment /apply");

test.each([
  ["a person's new comment on a pull request", "comment", {}],
  ["an edit", "other", { action: "edited" }],
  ["a comment on a plain issue", "other", { issue: { number: 1 } }],
  ["a bot's comment", "other", { user: { login: "helper[bot]", type: "Bot" } }],
])("%s is an event of the kind %s", (_name, kind, { user = { login: "writer", type: "User" }, ...rest }) => {
  const payload = {
    action: "created",
    repository: { id: 1, node_id: "R_1", default_branch: "main" },
    issue: { number: 1, pull_request: {} },
    comment: { id: 2, body: "/apply", created_at: "2026-01-01T00:00:00Z", author_association: "OWNER", user },
    ...rest,
  };
  const context = { name: "issue_comment", actor: user.login, sha: "abc", ref: "refs/heads/main", drift: false };
  expect(eventOf(payload, context).kind).toBe(kind);
});

test("a plan comment runs from its headline to its validation checks, and its check holds no value", async () => {
  const steps = "steps: { pre_plan: ['echo before'], post_plan: ['echo after'] }\n";
  const repo = await story({ ...unit("a"), "projects.yml": steps }, { applied: false });
  const seen = await repo.open({ pr: 1, write: edit("a", "a-plain-value") });
  expect(lastComment(seen)).toMatch(
    /^### ✅ Plan succeeded.*Pre-plan checks.*Plan output.*a-plain-value.*\| Action \|.*<details open><summary>Instructions.*`\/unlock`.*<details><summary>✅ Validation checks/s,
  );
  const { summary } = lastCheck(seen, "plan (live/a)");
  expect(summary).toMatch(/^(<!-- tfpr:.* -->\n){2}\nTriggered by a push from `writer`.*\/job\/\d+\)/);
  expect(summary).not.toContain("a-plain-value");
  expect(seen.log).toMatch(/::group::\S+ plan live\/a\n.*a-plain-value/s);
});

test("reopening a pull request plans it and locks its units again", async () => {
  const repo = await story(unit("a"), { applied: false });
  await repo.open({ pr: 1, write: edit("a", "v2") });
  expect((await repo.close(1)).locks).toEqual({});
  const seen = await repo.reopen(1);
  expect([seen.gates[1], seen.locks, comments(seen, "Plan succeeded").length]).toEqual([UNAPPLIED, { "live/a": 1 }, 2]);
});

test("a failed apply's red row and report do not outlive its successful retry", async () => {
  const steps = "steps: { apply: ['test -f \"$STATE_DIR/ready\"'] }\n";
  const repo = await story({ ...unit("a"), "projects.yml": steps }, { applied: false });
  await repo.openApproved(edit("a", "v2"));
  await repo.say("/apply");
  await repo.shell('touch "$STATE_DIR/ready"');
  const seen = await repo.say("/apply");
  expect(seen.checks.filter(({ name }) => name.includes("apply (live/a)"))).toMatchObject([
    { conclusion: "neutral", title: "Outdated: superseded by #2" },
    { conclusion: "success", summary: expect.stringContaining("Triggered by the comment `/apply` from `writer`") },
  ]);
  const minimized = (headline) => comments(seen, headline)[0].minimized;
  expect(["Plan succeeded", "Apply failed", "Apply succeeded"].map(minimized)).toEqual([false, true, false]);
});

test("an import-only plan is a change, and /apply lands it", async () => {
  const repo = await story({}, { applied: false });
  const source = 'resource "terraform_data" "x" {}\nimport {\n  to = terraform_data.x\n  id = "existing"\n}\n';
  const opened = await repo.openApproved({ ...unit("a"), "live/a/main.tf": source });
  expect([opened.gates[1], lastCheck(opened, "plan (").title]).toEqual([
    UNAPPLIED,
    "Plan: 1 to import, 0 to add, 0 to change, 0 to destroy",
  ]);
  const applied = await repo.say("/apply");
  expect(lastCheck(applied, "apply (").title).toBe("Resources: 1 imported, 0 added, 0 changed, 0 destroyed");
  expect(repo.state("a").resources[0].instances[0].attributes.id).toBe("existing");
});

test("--force plans a unit whose reviewed plan was empty, where /apply skips it", async () => {
  const repo = await story(unit("a"));
  await repo.openApproved(edit("a", "v1", "# a remark"));
  await repo.tamper("a", "v1", "by-hand");
  await repo.say("/apply");
  expect(repo.live("a")).toBe("by-hand");
  const forced = await repo.say("/apply --force");
  expect(repo.live("a")).toBe("v1");
  expect(lastComment(forced, "Apply succeeded")).toContain("Planned, but never reviewed");
});

test("an emptied unit is destroyed under review, and its directory goes in the next pull request", async () => {
  const repo = await story(unit("a"));
  expect((await repo.openApproved({ "live/a/main.tf": "\n" })).gates[1]).toEqual(UNAPPLIED);
  await repo.say("/apply");
  expect(repo.state("a").resources).toEqual([]);
  await repo.merge(1);
  const seen = await repo.open({ pr: 2, delete: ["live/a"] });
  expect(seen.gates[2]).toEqual(green("1 unit removed; destroy by hand, see the PR comment"));
});

describe("projects.yml", () => {
  test("that excludes a unit reads as its removal", async () => {
    const repo = await story(unit("a"), { applied: false });
    const seen = await repo.open({ pr: 1, write: { "projects.yml": "terragrunt: { exclude: [live/a] }\n" } });
    expect(seen.gates[1]).toEqual(green("1 unit removed; destroy by hand, see the PR comment"));
    expect(lastComment(seen, "1 unit removed")).toContain("`live/a`");
  });

  test("accounts for a Terraform path under gate_ignore, which blocks the gate until then", async () => {
    const repo = await story(unit("a"), { applied: false });
    const blocked = await repo.open({ pr: 1, write: { ".tflint.hcl": "config {}\n" } });
    expect(blocked.gates[1]).toEqual(red("1 Terraform path(s) changed outside the planned units: .tflint.hcl"));
    const ignored = await repo.push({ pr: 1, write: { "projects.yml": "gate_ignore: [.tflint.hcl]\n" } });
    expect(ignored.gates[1]).toEqual(green("No Terraform changes"));
  });
});
