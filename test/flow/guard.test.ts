import { describe, expect, test } from "vitest";
import { comments, edit, green, lastCheck, lastComment, red, story, unit } from "./support/story.ts";

const CHANGED = red("Apply blocked: the plan changed since review");
const fromFile = {
  "live/a/main.tf":
    'variable "dir" {}\nresource "terraform_data" "this" { input = trimspace(file("${var.dir}/cidr")) }\n',
  "live/a/terragrunt.hcl": `${unit("a")["live/a/terragrunt.hcl"]}inputs = { dir = get_env("STATE_DIR") }\n`,
};

describe("the reviewed-plan guard", () => {
  test("refuses other values under the same action, and --force says what it overrode", async () => {
    const repo = await story(unit("a"));
    await repo.shell('echo 10.1.0.0/16 > "$STATE_DIR/cidr"');
    await repo.openApproved(fromFile);
    await repo.shell('echo 0.0.0.0/0 > "$STATE_DIR/cidr"');
    const refused = await repo.say("/apply");
    expect([repo.live("a"), refused.gates[1]]).toEqual(["v1", CHANGED]);
    expect(lastCheck(refused, "apply (live/a)")).toMatchObject(red("Plan changed since review"));
    expect(lastComment(refused, "Apply blocked")).toContain(
      "other values than were reviewed:\n\n- update `terraform_data.this`",
    );

    const forced = await repo.say("/apply --force");
    expect([repo.live("a"), forced.gates[1].conclusion]).toEqual(["0.0.0.0/0", "success"]);
    expect(lastComment(forced, "Apply succeeded")).toMatch(/`--force`, which overrode[\s\S]*terraform_data\.this/);
    expect(comments(forced, "Apply blocked")[0].minimized).toBe(true);
    expect(
      forced.checks.filter(({ conclusion, name }) => conclusion === "failure" && name.includes("apply (")),
    ).toEqual([]);
  });

  test("compares only actions under guard: actions", async () => {
    const repo = await story({ ...unit("a"), "projects.yml": "apply: { guard: actions }\n" });
    await repo.shell('echo reviewed > "$STATE_DIR/cidr"');
    await repo.openApproved(fromFile);
    await repo.shell('echo other > "$STATE_DIR/cidr"');
    await repo.say("/apply");
    expect(repo.live("a")).toBe("other");
  });

  test("refuses a commit that has no plan, whatever the comments claim", async () => {
    const repo = await story(unit("a"), { applied: false });
    const opened = await repo.openApproved(edit("a", "v2"));
    repo.activity.push({ pr: 1, write: { "README.md": "words" } });
    const [report] = repo.github.records.comments;
    repo.activity.editComment(report.id, `${lastCheck(opened, "plan (").summary}\n${report.body}`);
    const seen = await repo.say("/apply");
    expect([repo.live("a"), seen.gates[1]]).toEqual([undefined, CHANGED]);
    expect(lastComment(seen)).toContain("There is no plan report");
  });

  test.each([
    ["before the run pins the commit", "prepare"],
    ["while the run waits", "apply"],
  ])("refuses even --force after a push %s", async (_name, job) => {
    const repo = await story(unit("a"), { applied: false });
    await repo.openApproved(edit("a", "v2"));
    repo.runner.before[job] = () => {
      repo.github.skipAnHour();
      repo.activity.push({ pr: 1, write: edit("a", "unseen") });
    };
    const seen = await repo.say("/apply --force");
    expect(repo.live("a")).toBeUndefined();
    expect(lastComment(seen)).toContain("has moved to a new commit");
  });
});

describe("a branch behind its base", () => {
  test("cannot undo merged work, even with --force, until it is updated", async () => {
    const repo = await story({ ...unit("a"), ...unit("b") }, { applied: false });
    await repo.openApproved({ "live/a/subnet.tf": 'resource "terraform_data" "subnet" {}\n' });
    await repo.openApproved(edit("a", "v2"), 2);
    await repo.openApproved(edit("b", "v2"), 3);
    await repo.say("/apply");
    await repo.merge(1);

    const behind = red("Apply blocked: branch is behind its base");
    const planned = await repo.say("/plan", 2);
    expect(planned.gates[2]).toEqual(behind);
    expect(lastComment(planned, "Plan succeeded").split("\n")[3]).toMatch(/behind its base.*live\/a\/subnet\.tf/);
    expect((await repo.say("/apply --force", 2)).gates[2]).toEqual(behind);
    expect([repo.live("a"), repo.state("a").resources.length]).toEqual(["v1", 2]);

    expect((await repo.say("/apply", 3)).gates[3]).toEqual(green("1 unit applied"));
    await repo.update(2);
    await repo.say("/apply", 2);
    expect([repo.live("a"), repo.state("a").resources.length]).toEqual(["v2", 2]);
  });

  test("is noticed when the base moves while the apply waits", async () => {
    const repo = await story(unit("a"), { applied: false });
    await repo.openApproved(edit("a", "v2"));
    repo.runner.before.apply = () => {
      repo.activity.open({ pr: 2, write: { "live/a/more.tf": "# merged meanwhile\n" } });
      repo.activity.merge(2);
    };
    const seen = await repo.say("/apply");
    expect([repo.live("a"), seen.gates[1]]).toEqual([undefined, red("Apply blocked: branch is behind its base")]);
  });

  test("leaves the merge queue unless the queued units' inputs are those that were applied", async () => {
    const repo = await story(unit("a"), { applied: false });
    const queued = async () => (await repo.mergeGroup(1)).checks.at(-1);
    await repo.openApproved(edit("a", "v2"));
    expect(await queued()).toMatchObject(red("The pull request's own gate is not green"));
    await repo.say("/apply");
    repo.activity.open({ pr: 2, write: { "README.md": "words" } });
    repo.activity.merge(2);
    expect(await queued()).toMatchObject(green("1 unit queued as applied"));
    repo.activity.open({ pr: 3, write: { "live/a/more.tf": "# merged meanwhile\n" } });
    repo.activity.merge(3);
    expect(await queued()).toMatchObject(red("1 unit in the queue would differ from what was applied"));
  });
});
