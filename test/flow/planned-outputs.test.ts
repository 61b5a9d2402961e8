import { expect, test } from "vitest";
import { edit, green, lastComment, red, story, unit } from "./support/story.ts";

/** A unit that is replaced when its upstream's output changes, and hands it on. */
const link = (name, uses, extra = "") => ({
  ...unit(name, { uses, mock: false }),
  [`live/${name}/main.tf`]: `variable "upstream" {}
resource "terraform_data" "this" {
  input            = var.upstream
  triggers_replace = var.upstream
}
output "value" { value = "\${var.upstream}/${name}" }
${extra}`,
});

test.each(["tofu", "terraform"])(
  "with %s, a new chain and then a replace two layers down each take one /apply",
  async (tool) => {
    const repo = await story({}, { applied: false, withAzure: false, variables: { TG_TF_PATH: tool } });
    await repo.openApproved({ ...unit("group"), ...link("net", "group"), ...link("vm", "net") });
    expect([(await repo.say("/apply")).gates[1], repo.live("vm")]).toEqual([green("3 units applied"), "v1/net"]);

    const report = lastComment(await repo.push({ pr: 1, write: edit("group", "v2") }), "Plan succeeded: `live/vm`");
    expect(report).toMatch(/"v1\/net" -> "v2\/net"[\s\S]*\*\*replace\*\*/);
    expect(report).not.toContain("provisional");
    const applied = await repo.say("/apply");
    expect([applied.gates[1], repo.live("vm")]).toEqual([green("3 units applied"), "v2/net"]);
    expect(lastComment(applied, "Apply succeeded: `live/vm`")).toContain("matches the one reviewed");
  },
);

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

test("a planned secret is hidden, old and new, and its reader's plan still matches", async () => {
  const secret = (backwards) => ({
    "live/db/main.tf": `output "value" {\n  value = strrev("${backwards}")\n  sensitive = true\n}\n`,
  });
  const repo = await story(
    { ...unit("db"), ...secret("dlo-terces"), ...unit("app", { uses: "db" }) },
    { withAzure: false },
  );
  const opened = await repo.openApproved(secret("wen-terces"));
  const applied = await repo.say("/apply");
  expect([applied.gates[1], repo.live("app")]).toEqual([green("2 units applied"), "v1secret-new"]);
  expect(JSON.stringify([opened, applied])).not.toMatch(/secret-(old|new)/);
});
