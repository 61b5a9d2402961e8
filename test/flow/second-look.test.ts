import { expect, test } from "vitest";
import { comments, golden, green, lastCheck, lastComment, module, red, story, unit } from "./support/story.ts";

/** Its output is known only after its apply. */
const vpc = (value) => ({
  ...unit("vpc"),
  "live/vpc/main.tf": module(value).replace(`value = "${value}" }`, "value = terraform_data.this.output }"),
});
/** No plan can be made of it while its upstream's output is unknown. */
const app = (keys = "[var.upstream]") => ({
  ...unit("app", { uses: "vpc", mock: false }),
  "live/app/main.tf": `variable "upstream" {}
resource "terraform_data" "each" { for_each = toset(${keys}) }
output "value" { value = one([for key, _ in terraform_data.each : "app-\${key}"]) }
`,
});
const web = unit("web", { uses: "app", mock: false });
const toReview = (units) => red(`${units} with a new plan to review: comment /apply`);
const start = (files, options) => story(files, { applied: false, withAzure: false, ...options });

test("an apply posts the gated plans of a deferred unit and of what follows it, and the next lands them", async () => {
  const step = 'echo "$TFPR_LABEL" >> "$STATE_DIR/gated"';
  const repo = await start({ "projects.yml": `apply: { fresh_approval: true }\nsteps: { post_plan: ['${step}'] }\n` });
  const opened = await repo.openApproved({ ...vpc("v1"), ...app(), ...web });
  expect([lastCheck(opened, "plan (live/app)").conclusion, repo.runner.failedJobs]).toEqual(["neutral", []]);
  await golden("deferred", lastComment(opened, "Plan deferred: `live/app`"));

  await repo.shell('rm "$STATE_DIR/gated"');
  const first = await repo.say("/apply");
  expect([first.gates[1], repo.runner.failedJobs, repo.state("app")]).toEqual([toReview("2 units"), [], undefined]);
  expect((await repo.shell('cat "$STATE_DIR/gated"')).log).toBe("live/app\nlive/web\n");
  expect(lastCheck(first, "apply (live/app)").conclusion).toBe("neutral");
  await golden("second-look", lastComment(first, "Plan succeeded: `live/app`"));
  expect(lastComment(first, "Plan succeeded: `live/web`")).toContain('"v1app-v1"');
  expect(comments(first, "Plan deferred").map(({ minimized }) => minimized)).toEqual([true, true]);

  expect((await repo.say("/apply")).gates[1]).toEqual(red("Apply blocked: the approval is older than the plan"));
  await repo.approve(1);
  const second = await repo.say("/apply");
  expect([second.gates[1], repo.live("web")]).toEqual([green("3 units applied"), "v1app-v1"]);
  expect(comments(second, "A second look").map(({ minimized }) => minimized)).toEqual([false, false]);
});

test("a plan on outputs that then changed gets a second look, in the report that the units share", async () => {
  const repo = await start({ "projects.yml": "plan: { max_jobs: 1 }\n", ...vpc("v1"), ...app() }, { applied: true });
  await repo.openApproved(vpc("v2"));
  const first = await repo.say("/apply");
  expect([first.gates[1], lastCheck(first, "apply (2 units)").conclusion]).toEqual([toReview("1 unit"), "neutral"]);
  expect([comments(first, "Apply waiting: 1 of 2 units").length, comments(first, "failed")]).toEqual([1, []]);
  expect(lastComment(first, "A second look")).toContain('terraform_data.each["v2"]');

  const second = await repo.say("/apply");
  expect([second.gates[1], repo.state("app").outputs.value.value]).toEqual([green("2 units applied"), "app-v2"]);
  expect(comments(second, "A second look")[0].minimized).toBe(false);
});

test("a deferred unit whose real plan is empty is settled, and lets its dependents go on", async () => {
  const repo = await start({});
  const after = unit("dns", { config: 'dependencies { paths = ["../app"] }\n' });
  await repo.openApproved({ ...vpc("v1"), ...app('var.upstream == "v1" ? [] : [var.upstream]'), ...after });
  expect((await repo.say("/apply")).gates[1]).toEqual(green("2 units applied, 1 with no changes"));
});

test("/apply -p of the upstream posts the plan, and one that breaks down is made by the next /apply", async () => {
  const step = 'test "$TFPR_LABEL" != live/app || ! test -f "$STATE_DIR/closed"';
  const hook = `terraform {
  before_hook "network" {
    commands = ["plan"]
    execute  = ["sh", "-c", "! test -f $STATE_DIR/down"]
  }
}\n`;
  const repo = await start({ "projects.yml": `steps: { post_plan: ['${step}'] }\n` });
  await repo.openApproved({
    ...vpc("v1"),
    ...app(),
    "live/app/terragrunt.hcl": app()["live/app/terragrunt.hcl"] + hook,
  });
  await repo.shell('touch "$STATE_DIR/down"');
  const first = await repo.say("/apply -p live/vpc");
  expect(lastComment(first, "Plan failed: `live/app`")).toContain("push or comment `/apply`");
  expect([repo.live("vpc"), comments(first, "Apply failed")]).toEqual(["v1", []]);

  await repo.shell('mv "$STATE_DIR/down" "$STATE_DIR/closed"');
  expect((await repo.say("/apply")).gates[1]).toEqual(red("Plan failed for 1 unit"));
  const forced = await repo.say("/apply --force");
  expect([forced.gates[1], repo.state("app")]).toEqual([
    red("Apply blocked: its plan failed a blocking step"),
    undefined,
  ]);
});

test("a deferred unit is not planned behind an upstream that failed", async () => {
  const failing = 'resource "terraform_data" "no" {\n  provisioner "local-exec" { command = "false" }\n}\n';
  const repo = await start({});
  await repo.openApproved({ ...vpc("v1"), "live/vpc/no.tf": failing, ...app() });
  const seen = await repo.say("/apply");
  expect([seen.gates[1], lastCheck(seen, "apply (live/app)").title]).toEqual([
    red("Apply failed for 1 unit"),
    "Skipped: live/vpc was not applied",
  ]);
});

test("another environment's unit waits for a second look, and has not failed", async () => {
  const environments =
    "environments:\n  - { name: dev, units: [live/vpc, live/app] }\n  - { name: prod, units: [live/dns], after: [dev] }\n";
  const repo = await start({ "projects.yml": environments });
  await repo.openApproved({ ...vpc("v1"), ...app(), ...unit("dns") });
  const first = await repo.say("/apply");
  expect([first.gates[1], repo.runner.failedJobs, repo.state("dns")]).toEqual([toReview("1 unit"), [], undefined]);
  expect(lastComment(first, "Apply deferred: `live/dns`")).toContain("It waits for `live/app`");
  expect((await repo.say("/apply")).gates[1]).toEqual(green("3 units applied"));
});
