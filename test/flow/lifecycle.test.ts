import { describe, expect, test } from "vitest";
import { comments, edit, green, lastCheck, lastComment, reactions, red, story, unit } from "./support/story.ts";

const TWO = { ...unit("a"), ...unit("b") };

describe("a pull request", () => {
  test("is planned, blocked until approved, applied, and frees its locks when merged", async () => {
    const repo = await story(TWO);
    const opened = await repo.open({ pr: 1, write: edit("a", "v2") });
    expect(opened.gates[1]).toEqual(red("1 unit with unapplied changes: comment /apply"));
    expect(opened.locks).toEqual({ "live/a": 1 });
    expect(opened.jobs).toBe(3);
    expect(lastCheck(opened, "plan (")).toMatchObject({
      name: "tf-pr-ops / plan (live/a) #1",
      conclusion: "success",
      title: "Plan: 0 to add, 1 to change, 0 to destroy",
    });
    expect(lastCheck(opened, "tf-pr-ops / approval").conclusion).toBe("neutral");

    const early = await repo.say("/apply");
    expect(lastComment(early)).toContain("Apply blocked: the pull request is not approved yet");
    expect([early.jobs, reactions(early), repo.live("a")]).toEqual([1, ["confused"], "v1"]);

    expect(lastCheck(await repo.approve(1), "tf-pr-ops / approval").conclusion).toBe("success");
    const applied = await repo.say("/apply");
    expect([reactions(applied), repo.live("a"), repo.live("b")]).toEqual([["eyes"], "v2", "v1"]);
    expect(applied.gates[1]).toEqual(green("1 unit applied"));
    expect(lastCheck(applied, "apply (live/a)").title).toBe("Resources: 0 added, 1 changed, 0 destroyed");
    expect(comments(applied, "Plan succeeded")[0].minimized).toBe(false);
    expect(applied.log).toMatch(/::group::apply live\/a\n[\s\S]*Apply complete![\s\S]*::endgroup::/);

    expect((await repo.merge(1)).locks).toEqual({});
  });

  test("with no Terraform change is green, and one that is all no-ops too", async () => {
    const repo = await story(TWO);
    const docs = await repo.open({ pr: 1, write: { "README.md": "words" } });
    expect([docs.gates[1], docs.comments, docs.jobs]).toEqual([green("No Terraform changes"), [], 2]);

    const noop = await repo.push({ pr: 1, write: edit("a", "v1", "# a remark") });
    expect(noop.gates[1]).toEqual(green("No changes in 1 unit"));
    expect(lastComment(noop)).not.toContain("/apply");

    await repo.approve(1);
    const applied = await repo.say("/apply");
    expect(lastCheck(applied, "apply (live/a)")).toMatchObject(green("No changes; apply skipped"));
    expect(comments(applied)).toHaveLength(2);
    expect(lastComment(applied)).toMatch(/Nothing to apply.*no changes: `live\/a`/s);
    expect(applied.log).not.toContain("::group::");

    const forced = await repo.say("/apply --force");
    expect(lastCheck(forced, "apply (live/a)")).toMatchObject(green("Resources: 0 added, 0 changed, 0 destroyed"));
    expect(comments(forced).map(({ body }) => /(Plan|Apply) succeeded/.exec(body)?.[1])).toEqual([
      "Plan",
      undefined,
      "Apply",
    ]);
  });

  test("keeps its earlier reports and checks as outdated history", async () => {
    const repo = await story(TWO);
    await repo.open({ pr: 1, write: { ...edit("a", "v2"), ...edit("b", "v2") } });
    const seen = await repo.say("/plan -p live/a");
    const [first, second] = comments(seen, "Plan succeeded: `live/a`");
    expect([first.minimized, second.minimized, comments(seen, "live/b")[0].minimized]).toEqual([true, false, false]);
    const replacement = repo.github.records.comments.at(-1).id;
    expect(first.body).toMatch(new RegExp(`\\*\\*Outdated\\.\\*\\*.*issuecomment-${replacement}\\)`));

    const [old, fresh] = seen.checks.filter(({ name }) => name.includes("plan (live/a)"));
    expect(old).toMatchObject({ conclusion: "neutral", title: "Outdated: superseded by #1" });
    expect(old.summary).toContain("| update | `terraform_data.this` |");
    expect([fresh.conclusion, lastCheck(seen, "plan (live/b)").conclusion]).toEqual(["success", "success"]);
  });

  test("leaves earlier reports alone when TFPR_MINIMIZE_OUTDATED is false", async () => {
    const repo = await story(unit("a"), {
      applied: false,
      variables: { TFPR_MINIMIZE_OUTDATED: "false" },
      tool: false,
    });
    await repo.open({ pr: 1, write: edit("a", "v2") });
    const reports = comments(await repo.say("/plan"));
    expect(reports.map(({ minimized, body }) => minimized || body.includes("Outdated"))).toEqual([false, false]);
  });

  test("pushed during an apply shows its plan as waiting for that apply", async () => {
    const repo = await story(unit("a"), { applied: false, tool: false });
    await repo.openApproved(edit("a", "v2"));
    const { records } = repo.github;
    const applying = records.pull(1).head;
    let waiting: unknown;
    repo.runner.before.apply = async () => {
      const runId = Math.max(...records.runs.keys());
      records.concurrencyGroups.set("tfpr-pr-1", [{ runId, runName: "ops", status: "in_progress" }]);
      repo.runner.before.queue = async () => {
        waiting = lastCheck(await repo.observe(), "plan (live/a)");
      };
      await repo.push({ pr: 1, write: edit("a", "v3") });
    };
    await repo.say("/apply");
    expect(waiting).toMatchObject({ conclusion: null, title: `Waiting for apply #1 on ${applying.slice(0, 7)}` });
    expect(waiting.summary).toMatch(/\[the apply job\]\(.*\/actions\/runs\/\d+/);
    const started = repo.github.requests.filter(({ operation }) => operation === "checks/update");
    expect(started.some(({ body }) => body.output.title === "In progress" && body.details_url.includes("/job/"))).toBe(
      true,
    );
  });

  test("is never judged by a filtered run, and a later /apply finishes the job", async () => {
    const repo = await story(TWO, { tool: false });
    const opened = await repo.openApproved({ ...edit("a", "v2"), ...edit("b", "v2") });
    const partly = await repo.say("/apply -p live/a");
    expect([repo.live("a"), repo.live("b"), partly.gates]).toEqual(["v2", "v1", opened.gates]);

    const done = await repo.say("/apply");
    expect([repo.live("b"), done.gates[1]]).toEqual(["v2", green("2 units applied")]);
    expect(lastCheck(done, "apply (live/a)").title).toBe("Already applied");
    expect(comments(done, "Apply succeeded").map(({ minimized }) => minimized)).toEqual([false, false]);

    await repo.tamper("a", "v2", "v9");
    expect((await repo.say("/plan -p live/*")).gates[1]).toEqual(green("2 units applied"));
  });

  test("does not apply a change that a later push withdrew", async () => {
    const repo = await story(TWO, { tool: false });
    await repo.openApproved({ ...edit("a", "v2"), ...edit("b", "v2") });
    const pushed = await repo.push({ pr: 1, write: edit("b", "v1") });
    expect(pushed.locks).toEqual({ "live/a": 1 });
    expect(comments(pushed, "live/b").map(({ minimized }) => minimized)).toEqual([true]);
    await repo.say("/apply");
    expect([repo.live("a"), repo.live("b")]).toEqual(["v2", "v1"]);
  });

  test("stays red, even once applied, while a Terraform path belongs to no unit", async () => {
    const repo = await story(TWO, { tool: false });
    await repo.openApproved({ ...edit("a", "v2"), "shared/unused.tf": "# nobody reads this" });
    const seen = await repo.say("/apply");
    expect(repo.live("a")).toBe("v2");
    expect(seen.gates[1]).toEqual(red("1 Terraform path(s) changed outside the planned units: shared/unused.tf"));
    expect(seen.log).toContain("\n  shared/unused.tf");
  });

  test("gets its gate as a commit status, and no such check, under TFPR_GATE_AS_STATUS", async () => {
    const repo = await story(unit("a"), { applied: false, variables: { TFPR_GATE_AS_STATUS: "true" }, tool: false });
    expect((await repo.openApproved(edit("a", "v2"))).gates[1].conclusion).toBe("failure");
    const seen = await repo.say("/apply");
    expect([seen.gates[1], lastCheck(seen, "merge-gate")]).toEqual([green("1 unit applied"), undefined]);
    expect(repo.github.records.statuses.map(({ state }) => state)).toEqual([
      "pending",
      "failure",
      "pending",
      "success",
    ]);
  });

  test("of plain roots is planned and applied with no Terragrunt file in sight", async () => {
    const root = (value) =>
      `terraform {\n  backend "local" {}\n}\nresource "terraform_data" "x" { input = "${value}" }\n`;
    const repo = await story({ "dns/main.tf": root("v1") }, { applied: false });
    repo.surroundings.variables.TF_CLI_ARGS_INIT = `-backend-config=path=${repo.surroundings.stateDir}/dns.tfstate`;
    await repo.openApproved({ "dns/main.tf": root("v2") });
    const seen = await repo.say("/apply");
    expect([lastCheck(seen, "apply (dns)").title, seen.gates[1].conclusion]).toEqual([
      "Resources: 1 added, 0 changed, 0 destroyed",
      "success",
    ]);
  });
});

describe("bad input turns the gate red, with its place and no stack trace", () => {
  test.each([
    ["a syntax error", { "live/a/terragrunt.hcl": "inputs = {\n  x = \n" }, /live\/a\/terragrunt\.hcl:\d+:\d+/],
    ["a cycle", { ...unit("a", { uses: "b" }), ...unit("b", { uses: "a" }) }, /live\/a.*live\/b.*live\/a/],
    ["a missing dependency", unit("a", { uses: "nowhere" }), /live\/a\/terragrunt\.hcl:\d+[\s\S]*nowhere/],
    ["an unknown key in projects.yml", { "projects.yml": "engin: native\n" }, /projects\.yml:1[\s\S]*engine/],
    ["an invalid module", { "live/a/main.tf": 'output "x" { value = var.missing }\n' }, /main\.tf line 1/],
  ])("%s", async (_name, write, place) => {
    const repo = await story(TWO, { applied: false });
    const seen = await repo.open({ pr: 1, write });
    expect(seen.gates[1].conclusion).toBe("failure");
    expect(lastComment(seen, "Plan failed")).toMatch(place);
    expect(seen.log + lastComment(seen)).not.toMatch(/\n\s+at .*:\d+:\d+/);
    expect(repo.runner.failedJobs).toHaveLength(1);
  });

  test("a syntax error in one module, which leaves the other unit its plan", async () => {
    const repo = await story(TWO, { applied: false });
    const seen = await repo.open({ pr: 1, write: { ...edit("a", "v2"), "live/b/main.tf": "resource {{\n" } });
    expect(["live/a", "live/b", "merge-gate"].map((name) => lastCheck(seen, name).conclusion)).toEqual([
      "success",
      "failure",
      "failure",
    ]);
    expect(comments(seen, "Plan failed", "live/b/main.tf:1:")).toHaveLength(1);
  });

  test("a missing tool", async () => {
    const repo = await story(TWO, { applied: false, variables: { TG_TF_PATH: "no-such-tofu" } });
    const seen = await repo.open({ pr: 1, write: edit("a", "v2") });
    expect(seen.gates[1]).toEqual(red("Plan failed for 1 unit"));
    expect(lastComment(seen, "Plan failed")).toContain("no-such-tofu");
  });

  test("a switch that is neither true nor false", async () => {
    const repo = await story(TWO, { applied: false, variables: { TFPR_DISABLE_LOCKS: "ture" } });
    const seen = await repo.open({ pr: 1, write: edit("a", "v2") });
    expect([seen.gates, repo.runner.failedJobs]).toEqual([{}, ["prepare"]]);
    expect(seen.log).toContain('TFPR_DISABLE_LOCKS is "ture". Set it to true or false.');
  });
});
