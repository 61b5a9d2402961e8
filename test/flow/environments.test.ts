import { expect, test } from "vitest";
import { comments, edit, green, lastCheck, lastComment, red, story, unit } from "./support/story.ts";

const map = (...entries) => `environments:\n${entries.map((entry) => `  - ${entry}\n`).join("")}`;
const env = (name, rest = "") => `{ name: ${name}, units: "live/${name}*"${rest} }`;
const PROMOTION = map(env("dev"), env("prod", ", after: dev, runner: locked-down"));
const edits = (value, ...names) => Object.assign({}, ...names.map((name) => edit(name, value)));
const units = (...names) => Object.assign({}, ...names.map((name) => unit(name)));
const applyJobs = (world) => world.runner.started.filter((job) => job.startsWith("apply"));

/** Fails its apply while the file `broken` is there. */
const FRAGILE = `resource "terraform_data" "fragile" {
  provisioner "local-exec" { command = "test ! -e $STATE_DIR/broken" }
}`;

test("a failure in dev stops prod, and -e promotes one environment at a time", async () => {
  const world = await story({ ...units("dev", "prod"), "projects.yml": PROMOTION }, { withAzure: false });
  await world.openApproved({ ...edit("dev", "v2", FRAGILE), ...edit("prod", "v2") });

  const early = await world.say("/apply -e prod --force");
  expect(lastComment(early, "`live/prod`")).toContain("`/apply -e dev` first");
  expect(lastComment(await world.say("/apply -e prd"))).toContain("Did you mean `prod`?");

  await world.shell('touch "$STATE_DIR/broken"');
  const failed = await world.say("/apply");
  expect(applyJobs(world)).toEqual(["apply-1 dev-apply", "apply-2 prod-apply locked-down"]);
  expect(lastCheck(failed, "live/prod").title).toBe("Skipped: live/dev was not applied");
  expect([failed.gates[1], world.live("prod")]).toEqual([red("Apply failed for 1 unit"), "v1"]);
  const rows = [...(await world.ledgerRows()).values()];
  expect(rows.filter(({ apply, running }) => apply ?? running).map(({ label }) => label)).toEqual(["live/dev"]);

  await world.shell('rm "$STATE_DIR/broken"');
  const dev = await world.say("/apply -e dev");
  expect([dev.gates[1], world.live("prod")]).toEqual([red("1 unit with unapplied changes: comment /apply"), "v1"]);

  // The job was bound before the map changed, so it must not go on.
  const { repository } = world.github.records;
  const write = { "projects.yml": PROMOTION.replace("locked-down", "other") };
  world.runner.before["apply-1"] = () =>
    repository.setRef("refs/heads/main", repository.commit(repository.tip("main"), { write }, "Change the runner"));
  expect((await world.say("/apply")).gates[1]).toEqual(red("Apply blocked: the environments changed while it waited"));
  const prod = await world.say("/apply");
  expect(applyJobs(world)).toEqual(["apply-1 prod-apply other"]);
  expect([prod.gates[1], world.live("prod")]).toEqual([green("2 units applied"), "v2"]);
});

test("jobs side by side lose no pin, and a later wave reads their outputs before any check holds a record", async () => {
  const projects = `plan: { max_jobs: 1 }\n${map(env("eu"), env("us"))}`;
  const world = await story({ ...units("eu", "us"), ...unit("dns", { uses: "eu" }), "projects.yml": projects });
  await world.open({
    pr: 1,
    write: { ...edits("v2", "us"), ...edit("eu", "v1", 'output "more" { value = 1 }'), ...edit("dns", "v2") },
  });
  expect(world.runner.started.filter((job) => job.startsWith("plan"))).toEqual([
    "plan plan",
    "plan eu-plan",
    "plan us-plan",
  ]);
  await world.approve(1);

  world.runner.before.verdict = async () => {
    const pins = comments(await world.observe(), "pinned to this pull request");
    expect(pins.map(({ body }) => /`live\/(\w+)`/.exec(body)[1]).sort()).toEqual(["dns", "eu", "us"]);
  };
  const applied = await world.say("/apply");
  expect(applyJobs(world)).toEqual(["apply-1 eu-apply", "apply-1 us-apply", "apply-2 apply"]);
  expect([applied.gates[1], world.live("dns")]).toEqual([green("3 units applied"), "v2v1"]);
  expect(comments(applied, "pinned to this pull request").map(({ body }) => /\d+ units?/.exec(body)[0])).toEqual([
    "3 units",
  ]);
});

test("a unit keeps its environment on another base, in a drift run and when it is destroyed", async () => {
  const world = await story({ ...units("prod"), "projects.yml": PROMOTION }, { withAzure: false });
  const plans = () => world.runner.started.filter((job) => job.startsWith("plan"));
  await world.drift();
  expect(plans()).toEqual(["plan prod-plan locked-down"]);

  const sameState = `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATE_DIR")}/prod/terraform.tfstate" }
}`;
  const moved = await world.open({
    pr: 1,
    delete: ["live/prod"],
    write: { ...edit("dev", "v2"), "live/dev/terragrunt.hcl": sameState },
  });
  expect([moved.gates[1], plans()]).toEqual([
    red("Configuration error: live/dev would take live/prod out of the environment prod"),
    [],
  ]);

  await world.push({
    pr: 1,
    delete: ["live/dev"],
    write: { "projects.yml": map('{ name: mine, units: "**", plan: prod-apply }') },
  });
  await world.open({ pr: 2, base: "change-1", write: unit("dev") });
  expect(plans()).toEqual(["plan dev-plan"]);

  await world.say("/destroy -p live/prod");
  expect(plans()).toEqual(["plan prod-plan locked-down"]);
  await world.approve(1);
  await world.say("/apply");
  expect([applyJobs(world), world.live("prod")]).toEqual([["apply-1 prod-apply locked-down"], undefined]);
});
