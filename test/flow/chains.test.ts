import { describe, expect, test } from "vitest";
import { comments, edit, golden, green, lastComment, module, red, story, unit } from "./support/story.ts";

/** The output of `live/vpc` is known only after its apply. */
const computed = (value) => ({
  "live/vpc/main.tf": module(value).replace(`value = "${value}" }`, "value = terraform_data.this.output }"),
});
const CHAIN = { ...unit("vpc"), ...computed("v1"), ...unit("app", { uses: "vpc" }) };

describe("an ordered apply", () => {
  test.each([
    ["tofu", "auto", "Invalid count argument"],
    ["terraform", "terragrunt", "handed to Terragrunt"],
  ])("with %s and engine %s gives a new dependent the real output, never its mock", async (tool, engine, why) => {
    const projects = `engine: ${engine}\nsteps: { post_plan: ['echo "$TFPR_LABEL" >> "$STATE_DIR/gated"'] }\n`;
    const repo = await story({ "projects.yml": projects }, { applied: false, variables: { TG_TF_PATH: tool } });
    const counted = 'resource "terraform_data" "counted" { count = var.upstream == "" ? 0 : 1 }\n';
    const opened = await repo.openApproved({ ...CHAIN, ...edit("app", "v1", counted) });
    expect(lastComment(opened, "Plan succeeded: `live/app`")).toMatch(
      new RegExp(
        `provisional.*mock outputs of \`live/vpc\`.*${why}.*second look[^]*- \`terraform_data.this\`: \`input\``,
      ),
    );
    expect(lastComment(opened, "Plan succeeded: `live/vpc`")).not.toContain("provisional");

    const refused = await repo.say("/apply -p live/app");
    expect(lastComment(refused, "live/app")).toContain("an upstream unit is not applied yet");
    expect(repo.state("app")).toBeUndefined();

    await repo.shell('rm "$STATE_DIR/gated"');
    const applied = await repo.say("/apply");
    expect([repo.live("app"), applied.gates[1]]).toEqual(["v1v1", green("2 units applied")]);
    expect(lastComment(applied, "Apply succeeded: `live/app`")).toContain(
      "it still matches, and its `post_plan` steps ran again",
    );
    expect(lastComment(applied, "Apply succeeded: `live/vpc`")).toContain("Plan-stage gates not re-run");
    expect((await repo.shell('cat "$STATE_DIR/gated"')).log).toBe("live/app\n");
  });

  test("skips and reports the dependents of a failure, and a second /apply finishes the job", async () => {
    const flaky = `resource "terraform_data" "late" {
  input = "late"
  lifecycle {
    precondition {
      condition     = terraform_data.this.id != "" ? fileexists("\${var.dir}/ready") : false
      error_message = "Not ready."
    }
  }
}
variable "dir" {}
`;
    const repo = await story({ "projects.yml": "apply: { parallelism: 2 }\n" }, { applied: false });
    const vpc = unit("vpc", { extra: flaky, config: 'inputs = { dir = get_env("STATE_DIR") }\n' });
    await repo.openApproved({ ...CHAIN, ...vpc, ...unit("dns") });
    const failed = await repo.say("/apply");
    expect([repo.live("dns"), repo.live("app"), failed.gates[1]]).toEqual([
      "v1",
      undefined,
      red("Apply failed for 1 unit"),
    ]);
    await golden("apply-failed", lastComment(failed, "Apply failed: `live/vpc`"));
    expect(lastComment(failed, "Apply skipped: `live/app`")).toContain("It waits for `live/vpc`");

    await repo.shell('touch "$STATE_DIR/ready"');
    const second = await repo.say("/apply");
    expect([repo.live("app"), second.gates[1]]).toEqual(["v1v1", green("3 units applied")]);
    expect(comments(second, "Apply succeeded: `live/dns`")).toHaveLength(1);
  });
});

describe("a removed unit", () => {
  test("is reported and not blocked, then destroyed under review, dependents first", async () => {
    const repo = await story({ ...CHAIN, ...unit("dns") });
    const opened = await repo.openApproved({}, 1, { delete: ["live/vpc", "live/app"] });
    expect([opened.gates[1], opened.locks]).toEqual([
      green("2 units removed; destroy by hand, see the PR comment"),
      {},
    ]);
    expect(lastComment(opened, "2 units removed")).toMatch(/`\/destroy -p live\/app`[\s\S]*terragrunt plan -destroy/);
    expect(lastComment(await repo.say("/destroy -p live/dns"))).toContain("still in the pull request");
    expect(lastComment(await repo.say("/destroy -p live/app", 1, "reader"))).toContain("needs write permission");

    const rest = lastComment(await repo.say("/destroy -p live/vpc"), "1 unit removed");
    expect([rest.includes("live/app"), rest.includes("live/vpc")]).toEqual([true, false]);
    expect(lastComment(await repo.say("/apply"))).toContain("a removed unit that is still live depends on it");
    await repo.say("/destroy -p live/*");
    const asked = await repo.push({ pr: 1, write: { "README.md": "words" } });
    expect([asked.gates[1].conclusion, asked.locks, repo.live("vpc")]).toEqual([
      "failure",
      { "live/app": 1, "live/vpc": 1 },
      "v1",
    ]);
    expect(lastComment(asked, "`live/vpc`", "Plan succeeded")).toContain("**Deletes 1 resource:**");
    expect(comments(asked, "units removed")).toHaveLength(1);
    expect(comments(asked, "Plan succeeded").filter(({ minimized }) => !minimized)).toHaveLength(2);

    await repo.approve(1);
    const applied = await repo.say("/apply");
    expect(comments(applied, "Destroy succeeded").map(({ body }) => /`live\/(\w+)`/.exec(body)[1])).toEqual([
      "app",
      "vpc",
    ]);
    expect([repo.state("app").resources, repo.state("vpc").resources, repo.live("dns")]).toEqual([[], [], "v1"]);
    expect([applied.gates[1], (await repo.say("/plan")).gates[1]]).toEqual([
      green("2 units destroyed"),
      green("2 units destroyed"),
    ]);
    expect((await repo.push({ pr: 1, write: { "README.md": "more" } })).gates[1]).toEqual(green("2 units destroyed"));
  });

  test("is not destroyed once /unlock has withdrawn the request, or when it sets prevent_destroy", async () => {
    const repo = await story({ ...unit("a"), ...unit("b", { config: "prevent_destroy = true\n" }) });
    await repo.openApproved({}, 1, { delete: ["live/a", "live/b"] });
    expect(lastComment(await repo.say("/destroy -p live/b"))).toContain("prevent_destroy");
    await repo.say("/destroy -p live/a");
    await repo.say("/unlock");
    await repo.say("/apply --force");
    const seen = await repo.say("/plan");
    expect([repo.live("a"), seen.locks, seen.gates[1].conclusion]).toEqual(["v1", {}, "success"]);
  });

  test("that looks like a rename gets a warning about its state", async () => {
    const repo = await story(unit("a"), { applied: false });
    const seen = await repo.open({ pr: 1, write: unit("b"), delete: ["live/a"] });
    expect(lastComment(seen, "removed")).toMatch(/`live\/a` looks like a rename to `live\/b`[\s\S]*\/move -p live\/a/);
  });
});

test("a second /apply creates anew the resource that the first left tainted", async () => {
  const flaky =
    'resource "terraform_data" "server" {\n  provisioner "local-exec" { command = "test -f $STATE_DIR/ready" }\n}\n';
  const repo = await story(unit("a"), { applied: false });
  await repo.openApproved(edit("a", "v2", flaky));
  expect((await repo.say("/apply")).gates[1]).toEqual(red("Apply failed for 1 unit"));
  await repo.shell('touch "$STATE_DIR/ready"');
  const second = await repo.say("/apply");
  expect(second.gates[1]).toEqual(green("1 unit applied"));
  expect(lastComment(second, "Apply succeeded")).toContain("what was left of the plan");
});

test("a gate that refuses a provisional unit's real values stands against --force", async () => {
  const step = '! grep -q v1v1 "$TFPR_PLANJSON"';
  const repo = await story({ "projects.yml": `steps: { post_plan: ['${step}'] }\n` }, { applied: false });
  await repo.openApproved(CHAIN);
  await repo.say("/apply");
  const forced = await repo.say("/apply --force");
  expect([repo.live("vpc"), repo.live("app")]).toEqual(["v1", undefined]);
  expect(forced.gates[1]).toEqual(red("Apply blocked: its plan failed a blocking step"));
});

test("a plain root that reads a state which does not exist yet is deferred", async () => {
  const projects = "projects:\n  - dir: net\n  - { dir: dns, depends_on: [net] }\n";
  const dns = 'data "terraform_remote_state" "net" {\n  backend = "local"\n  config = { path = "no.tfstate" }\n}\n';
  const repo = await story({}, { applied: false });
  const seen = await repo.open({
    pr: 1,
    write: { "projects.yml": projects, "net/main.tf": 'output "x" { value = 1 }\n', "dns/main.tf": dns },
  });
  expect(lastComment(seen, "Plan deferred: `dns`")).toContain("outputs of `net`");
});
