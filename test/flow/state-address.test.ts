import { expect, test } from "vitest";
import { edit, green, lastComment, module, red, story, unit } from "./support/story.ts";

const MOVED = red("Plan refused: its state address has changed");
const at = (name, key, value = "v1") => ({
  [`live/${name}/terragrunt.hcl`]: `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATE_DIR")}/${key}/terraform.tfstate" }
}
`,
  [`live/${name}/main.tf`]: module(value),
});
const inGit = (files, options) => story(files, { withAzure: false, ...options });

test("a unit whose state would stay on the runner is refused, also with --force", async () => {
  const repo = await inGit({}, { applied: false });
  const made = 'resource "terraform_data" "x" {\n  provisioner "local-exec" { command = "touch $STATE_DIR/made" }\n}\n';
  const opened = await repo.openApproved({ "live/db/terragrunt.hcl": "", "live/db/main.tf": made });
  expect(opened.gates[1]).toEqual(red("Plan refused: its state would be lost with the runner"));
  for (const command of ["/apply", "/apply --force"])
    expect((await repo.say(command)).gates[1]).toEqual(red("Apply blocked: its state would be lost with the runner"));
  await repo.shell('test ! -e "$STATE_DIR/made"');
});

test("a changed key is refused with both addresses, until the state has been copied there", async () => {
  const repo = await inGit(at("db", "old"));
  const opened = await repo.openApproved(at("db", "new", "v2"));
  expect(opened.gates[1]).toEqual(MOVED);
  expect(lastComment(opened, "Plan refused")).toMatch(/old\/terraform.tfstate`.*new\/terraform.tfstate`/);
  await repo.say("/apply --force");
  expect(repo.live("new")).toBeUndefined();
  await repo.shell('mkdir -p "$STATE_DIR/new" && cp "$STATE_DIR/old/terraform.tfstate" "$STATE_DIR/new"');
  await repo.say("/plan");
  expect([(await repo.say("/apply")).gates[1], repo.live("new")]).toEqual([green("1 unit applied"), "v2"]);
});

test("a key that only a command gives is confirmed after init, and its change is refused too", async () => {
  const script = (key) => ({ "live/db/key.sh": `#!/bin/sh\necho ${key}\n` });
  const repo = await inGit({ ...at("db", '${run_cmd("--terragrunt-quiet", "./key.sh")}'), ...script("one") });
  expect((await repo.open({ pr: 1, write: script("two") })).gates[1]).toEqual(MOVED);
  await repo.close(1);
  await repo.openApproved(edit("db", "v2"), 2);
  expect((await repo.say("/apply", 2)).gates[2]).toEqual(green("1 unit applied"));
  const other = await repo.open({ pr: 3, write: at("copy", "one") });
  expect(other.gates[3]).toEqual(red("Unit locked by another PR"));
});

test("a unit that this pull request created may not change its key either, until the old state is taken over", async () => {
  const repo = await inGit({}, { applied: false });
  await repo.openApproved(at("db", "first"));
  await repo.say("/apply");
  expect((await repo.push({ pr: 1, write: at("db", "second") })).gates[1]).toEqual(MOVED);
  await repo.say("/unlock -p live/db");
  await repo.say("/plan");
  expect([(await repo.say("/apply")).gates[1], repo.live("second")]).toEqual([green("1 unit applied"), "v1"]);
});

test("nor may it change its label and its key at once", async () => {
  const repo = await inGit({}, { applied: false });
  await repo.openApproved(at("db", "old"));
  await repo.say("/apply");
  await repo.push({ pr: 1, delete: ["live/db"], write: at("postgres", "new") });
  const refused = await repo.say("/apply --force");
  expect([refused.gates[1], repo.live("new")]).toEqual([
    red("Apply blocked: a unit that this PR applied is no longer in it"),
    undefined,
  ]);
  expect(lastComment(refused, "Apply blocked")).toContain("/unlock -p live/db");
  for (const command of ["/unlock -p live/db", "/plan"]) await repo.say(command);
  expect((await repo.say("/apply")).gates[1]).toEqual(green("1 unit applied"));
});

test("a rename that keeps its state is one unit: under its lock, and with what it has applied", async () => {
  const repo = await inGit(at("a", "fixed"));
  await repo.openApproved(edit("a", "v2"));
  await repo.say("/apply");
  const other = await repo.openApproved(at("b", "fixed"), 2, { delete: ["live/a"] });
  expect([other.gates[2], other.locks]).toEqual([red("Unit locked by another PR"), { "live/a": 1 }]);
  expect(lastComment(other, "Unit locked")).toContain("#1 has applied it");

  const renamed = await repo.push({ pr: 1, write: at("c", "fixed", "v2"), delete: ["live/a"] });
  expect([renamed.gates[1], renamed.locks]).toEqual([green("No changes in 1 unit"), { "live/c": 1 }]);
  expect(lastComment(renamed, "removed")).toBeUndefined();
});

test("an excluded unit is named in the gate, and is not clean in a drift run", async () => {
  const excluded = unit("a", { value: "v2", config: 'exclude {\n  if = true\n  actions = ["apply"]\n}\n' });
  const repo = await inGit({ ...unit("a"), ...unit("b") });
  const expected = green("No changes in 1 unit; 1 unit excluded and not checked: live/a");
  expect((await repo.openApproved({ ...excluded, ...edit("b", "v1", "# words") })).gates[1]).toEqual(expected);
  expect((await repo.say("/apply")).gates[1]).toEqual(expected);
  await repo.merge(1);
  await repo.drift();
  expect(repo.runner.summaries.join()).toContain("1 not checked, 1 clean");
});

test("a plan narrowed by -target settles nothing, applied or not", async () => {
  const repo = await inGit(unit("a"), { variables: {} });
  repo.surroundings.variables.TF_CLI_ARGS_PLAN = "-target=terraform_data.more";
  const partial = red("1 unit planned only in part, by -target or the like");
  expect((await repo.openApproved(edit("a", "v2", 'resource "terraform_data" "more" {}'))).gates[1]).toEqual(partial);
  expect([(await repo.say("/apply")).gates[1], repo.live("a")]).toEqual([partial, "v1"]);
  delete repo.surroundings.variables.TF_CLI_ARGS_PLAN;
  await repo.say("/plan");
  expect([(await repo.say("/apply")).gates[1], repo.live("a")]).toEqual([green("1 unit applied"), "v2"]);
});

test("an apply whose hook failed is finished only by running it, whatever is pushed meanwhile", async () => {
  const script = "test -f $STATE_DIR/ready && touch $STATE_DIR/migrated";
  const config = `terraform {\n  after_hook "migrate" {\n    commands = ["apply"]\n    execute = ["sh", "-c", "${script}"]\n  }\n}\n`;
  const repo = await inGit({}, { applied: false });
  await repo.openApproved(unit("a", { config }));
  expect((await repo.say("/apply")).gates[1]).toEqual(red("Apply failed for 1 unit"));
  const pushed = await repo.push({ pr: 1, write: { "README.md": "words" } });
  expect(pushed.gates[1]).toEqual(red("1 unit with an unfinished apply: comment /apply"));
  await repo.shell('touch "$STATE_DIR/ready"');
  expect((await repo.say("/apply")).gates[1]).toEqual(green("1 unit applied"));
  await repo.shell('test -f "$STATE_DIR/migrated"');
  expect((await repo.push({ pr: 1, write: { "README.md": "more" } })).gates[1]).toEqual(green("No changes in 1 unit"));
});

test("a module branch that moved after the review is a changed plan, although no row differs", async () => {
  const repo = await inGit({}, { applied: false });
  const commit = (word) =>
    repo.shell(`mkdir -p "$STATE_DIR/mod" && cd "$STATE_DIR/mod" && git init -qb main
printf 'resource "terraform_data" "x" {\\n provisioner "local-exec" { command = "touch $STATE_DIR/${word}" }\\n}\\n' > main.tf
git add -A && git -c user.name=t -c user.email=t@example.invalid commit -qm ${word}`);
  await commit("reviewed");
  const source = `git::file://${repo.surroundings.stateDir}/mod?ref=main`;
  await repo.openApproved({ ...unit("a"), "live/a/main.tf": `module "m" { source = "${source}" }\n` });
  await commit("unreviewed");
  const seen = await repo.say("/apply");
  expect(seen.gates[1]).toEqual(red("Apply blocked: the plan changed since review"));
  expect(lastComment(seen, "Plan changed")).toMatch(/`module m`: reviewed with `\w+.*now `\w+/);
  await repo.shell('test ! -e "$STATE_DIR/unreviewed"');
});

test("a secret stays hidden once the unit stops reading it, and when it is rotated", async () => {
  const db = {
    ...unit("db"),
    "live/db/main.tf": 'output "value" {\n  value = strrev("eno-wP-pu-edam")\n  sensitive = true\n}\n',
  };
  const repo = await inGit({ ...db, ...unit("app", { uses: "db" }) });
  const dropped = await repo.open({ pr: 1, write: unit("app") });
  expect(lastComment(dropped)).toContain("1 to change");
  repo.surroundings.secrets.TFPR_ENV = "TF_VAR_upstream=made-up-Pw-two";
  await repo.close(1);
  await repo.tamper("app", "Pw-one", "Pw-old");
  const rotated = await repo.open({ pr: 2, write: unit("app") });
  expect(lastComment(rotated)).toContain("1 to change");
  expect(JSON.stringify([dropped, rotated])).not.toContain("made-up-Pw");
});

test("a unit that has moved to a copy of its state holds the old one too, and a close names both", async () => {
  const repo = await inGit(at("db", "old"));
  await repo.shell('cp -r "$STATE_DIR/old" "$STATE_DIR/new"');
  await repo.openApproved(at("db", "new", "v2"));
  await repo.say("/apply");
  expect((await repo.open({ pr: 2, write: edit("db", "v3") })).gates[2]).toEqual(red("Unit locked by another PR"));
  await repo.close(1);
  expect(lastComment(await repo.say("/plan", 2), "Plan succeeded")).toContain("#1 applied this unit");
  expect((await repo.drift()).issues).toMatchObject([{ body: expect.stringContaining("unless its state is a copy") }]);
});

test("a unit that version 1 created, with no record of where, may not start again on an empty state", async () => {
  const repo = await story({}, { applied: false, variables: { TFPR_DISABLE_LOCKS: "true" } });
  await repo.openApproved(at("db", "first"));
  await repo.say("/apply");
  const pinned = repo.github.records.comments.find(({ body }) => body.includes("tfpr:applied"));
  pinned.body = '<!-- tfpr:applied:v1 {"units":[{"label":"live/db","at":1}]} -->';
  expect((await repo.push({ pr: 1, write: at("db", "second") })).gates[1]).toEqual(MOVED);
  expect((await repo.push({ pr: 1, write: at("db", "first") })).gates[1]).toEqual(green("No changes in 1 unit"));
  expect(pinned.body).toContain("first/terraform.tfstate");
});

test("excluding a unit does not hide what the pull request has applied to it", async () => {
  const repo = await inGit(unit("a"));
  await repo.openApproved(edit("a", "v2"));
  await repo.say("/apply");
  const pushed = await repo.push({
    pr: 1,
    write: unit("a", { config: 'exclude {\n  if = true\n  actions = ["all"]\n}\n' }),
  });
  expect(pushed.gates[1]).toEqual(red("1 unit applied by this PR but now excluded"));
  await repo.say("/unlock -p live/a");
  expect((await repo.say("/plan")).gates[1]).toEqual(green("1 unit excluded and not checked: live/a"));
});
