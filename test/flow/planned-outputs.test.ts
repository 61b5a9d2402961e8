import { expect, test } from "vitest";
import { edit, green, lastComment, red, story, unit } from "./support/story.ts";

/** A unit that is replaced when its upstream's output changes, and hands on what `output` makes of it. */
const link = (name, uses, extra = "", output = `"\${var.upstream}/${name}"`) => ({
  ...unit(name, { uses, mock: false }),
  [`live/${name}/main.tf`]: `variable "upstream" {}
resource "terraform_data" "this" {
  input            = var.upstream
  triggers_replace = var.upstream
}
output "value" { value = ${output} }
${extra}`,
});
const idOf = (repo, name) => repo.state(name).resources.find((each) => each.name === "this").instances[0].attributes.id;

test.each(["tofu", "terraform"])(
  "with %s, a new chain and then a replace two layers down each take one approval and one /apply",
  async (tool) => {
    const repo = await story({}, { applied: false, withAzure: false, variables: { TG_TF_PATH: tool } });
    // `net` reads a name that the plan of `group` knows, and `vm` an id that the plan of `net` does not.
    const net = link("net", "group", "", "terraform_data.this.id");
    const opened = await repo.openApproved({ ...unit("group"), ...net, ...link("vm", "net") });
    expect(lastComment(opened, "Plan succeeded: `live/vm`")).toMatch(/input += \(known after apply\)/);
    expect([(await repo.say("/apply")).gates[1], repo.live("vm")]).toEqual([
      green("3 units applied"),
      idOf(repo, "net"),
    ]);

    const before = idOf(repo, "vm");
    const pushed = await repo.push({ pr: 1, write: edit("group", "v2") });
    expect(lastComment(pushed, "Plan succeeded: `live/net`")).toMatch(/"v1" -> "v2"[\s\S]*\*\*replace\*\*/);
    const report = lastComment(pushed, "Plan succeeded: `live/vm`");
    expect(report).toMatch(/\*\*replace\*\*[\s\S]*wait for `live\/net`[\s\S]*`input`, `triggers_replace`/);
    expect(report).not.toContain("provisional");
    const applied = await repo.say("/apply");
    expect([applied.gates[1], repo.live("vm")]).toEqual([green("3 units applied"), idOf(repo, "net")]);
    expect(idOf(repo, "vm")).not.toBe(before);
    expect(lastComment(applied, "Apply succeeded: `live/net`")).toContain("matches the one reviewed");
    expect(lastComment(applied, "Apply succeeded: `live/vm`")).toContain("With those filled in it still matches");
  },
);

test("a replace that the real value does not need is dropped, or becomes the update that it held", async () => {
  const net = (tag) => ({
    "live/net/main.tf": `resource "terraform_data" "this" { input = { name = "same", tag = "${tag}" } }
output "value" { value = terraform_data.this.output.name }\n`,
  });
  const app = (size) =>
    link(
      "app",
      "net",
      `resource "terraform_data" "sized" {\n  input = ${size}\n  triggers_replace = var.upstream\n}\n`,
    );
  const repo = await story({ ...unit("net"), ...net("a"), ...app(1) }, { withAzure: false });
  const ids = () => repo.state("app").resources.map(({ instances }) => instances[0].attributes.id);
  const before = ids();
  const opened = await repo.openApproved({ ...net("b"), ...app(2) });
  expect(lastComment(opened, "Plan succeeded: `live/app`")).toContain("**Replaces 2 resources:**");
  const applied = await repo.say("/apply");
  expect([applied.gates[1], ids()]).toEqual([green("2 units applied"), before]);
  expect(lastComment(applied, "Apply succeeded: `live/app`")).toContain("0 added, 1 changed, 0 destroyed");
});

test("an output that the unit does not read excuses none of its values", async () => {
  const rule = (tag) =>
    `resource "terraform_data" "rule" { input = ["${tag}", file("\${var.dir}/cidr")] }\nvariable "dir" {}\n`;
  const repo = await story(unit("net"), { withAzure: false });
  Object.assign(repo.surroundings.variables, { TF_VAR_DIR: repo.surroundings.stateDir });
  await repo.shell('printf 10.0.0.0/8 > "$STATE_DIR/cidr"');
  const unread = 'resource "terraform_data" "new" {}\noutput "unread" { value = terraform_data.new.id }\n';
  await repo.openApproved({ ...edit("net", "v1", unread), ...link("app", "net", rule("t")) });
  await repo.shell('printf 0.0.0.0/0 > "$STATE_DIR/cidr"');
  const { gates } = await repo.say("/apply");
  expect([gates[1], repo.state("app")]).toEqual([red("Apply blocked: the plan changed since review"), undefined]);
});

test("a planned secret is hidden, old and new, also where it is handed on unmarked, and the plans still match", async () => {
  const secret = (backwards) => ({
    "live/db/main.tf": `output "value" {\n  value = strrev("${backwards}")\n  sensitive = true\n}\n`,
  });
  const repo = await story(
    { ...unit("db"), ...secret("dlo-terces"), ...link("app", "db"), ...unit("web", { uses: "app" }) },
    { withAzure: false },
  );
  const opened = await repo.openApproved(secret("wen-terces"));
  const applied = await repo.say("/apply");
  expect([applied.gates[1], repo.live("web")]).toEqual([green("3 units applied"), "v1secret-new/app"]);
  await repo.merge(1);
  const alone = await repo.open({ pr: 2, write: edit("web", "v2") });
  expect(lastComment(alone, "Plan succeeded: `live/web`")).toContain("v2***/app");
  expect(JSON.stringify([opened, applied, alone])).not.toMatch(/secret-(old|new)/);
});

test("a mock does not hide that an output will be gone, or null", async () => {
  const merged = 'mock_outputs_merge_strategy_with_state = "shallow"\n  mock_outputs = {';
  const app = unit("app", { uses: "net" });
  app["live/app/terragrunt.hcl"] = app["live/app/terragrunt.hcl"].replace("mock_outputs = {", merged);
  const repo = await story({ ...unit("net"), ...app }, { withAzure: false });
  const net = (name, value) => ({ "live/net/main.tf": `output "${name}" { value = ${value} }\n` });
  const renamed = await repo.open({ pr: 1, write: net("values", 1) });
  expect(lastComment(renamed, "Plan failed: `live/app`")).toMatch(
    /will have no output "value"[\s\S]*Did you mean "values"/,
  );
  const emptied = await repo.push({ pr: 1, write: net("value", null) });
  expect(lastComment(emptied, "Plan failed: `live/app`")).toContain("Its value will be null");
});
