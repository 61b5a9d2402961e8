import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { comments, green, lastCheck, lastComment, red, story } from "./support/story.ts";

const ROOT = `locals { sizes = yamldecode(file("\${get_parent_terragrunt_dir()}/sizes.yaml")) }
remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATE_DIR")}/\${path_relative_to_include()}/terraform.tfstate" }
}
inputs = { size = local.sizes[path_relative_to_include()] }
`;

/** Its resource and its output `value` hold its size, and then the output `reads` of `net`. `name` never changes. */
function sized(name, { reads, config = "" } = {}) {
  const dependency = `dependency "net" { config_path = "../net" }\ninputs = { upstream = dependency.net.outputs.${reads} }\n`;
  return {
    [`live/${name}/terragrunt.hcl`]: `include "root" { path = find_in_parent_folders("root.hcl") }\n${reads ? dependency : ""}${config}`,
    [`live/${name}/main.tf`]: `variable "size" {}
variable "upstream" { default = "" }
resource "terraform_data" "this" { input = "\${var.size}\${var.upstream}" }
output "value" { value = "\${var.size}\${var.upstream}" }
output "name" { value = "fixed" }
`,
  };
}

/** Blank lines keep git from taking edits of two keys for a conflict. */
const sizes = (changed) => ({
  "live/sizes.yaml": Object.entries({ net: "n1", app: "a1", dns: "d1", ...changed })
    .map(([name, size]) => `${name}: ${size}\n\n\n`)
    .join(""),
});
const COMMENT = { "live/root.hcl": `# Shared by every unit.\n${ROOT}` };
const CHAIN = { ...sized("net"), ...sized("app", { reads: "value" }), ...sized("dns", { reads: "name" }) };
const scoped = (files, options) =>
  story({ "projects.yml": "plan: { scope: changed }\n", "live/root.hcl": ROOT, ...sizes(), ...files }, options);
const unapplied = (units, leftOut) => red(`${units} with unapplied changes: comment /apply; ${leftOut} left out`);

test("with no ledger, a reader stays needed after its upstream is applied, and a push that undoes it is applied", async () => {
  const repo = await scoped(CHAIN, { withAzure: false, variables: { TFPR_DISABLE_LOCKS: "true" } });
  const opened = await repo.open({ pr: 1, write: sizes({ net: "n2" }) });
  expect([opened.gates[1], opened.jobs]).toEqual([unapplied("2 units", "1 unit"), 3]);
  expect([comments(opened, "live/dns"), opened.checks.filter(({ name }) => name.includes("dns"))]).toEqual([[], []]);
  expect(lastComment(opened, "Plan succeeded: `live/app`")).toMatch(/a1n2.*waits for `live\/net`/s);
  await repo.approve(1);
  expect(lastComment(await repo.say("/apply -p live/dns"), "Nothing to apply")).toContain("leaves out");
  await repo.say("/apply -p live/net");

  // The upstream's plan is empty now, and the reader has never run.
  expect((await repo.push({ pr: 1, write: COMMENT })).gates[1]).toEqual(unapplied("1 unit", "1 unit"));
  await repo.say("/apply");
  expect(repo.live("app")).toBe("a1n2");

  expect((await repo.push({ pr: 1, write: sizes() })).gates[1]).toEqual(unapplied("2 units", "1 unit"));
  expect((await repo.say("/apply")).gates[1]).toEqual(green("2 units applied; 1 unit left out"));
  expect(["net", "app", "dns"].map(repo.live)).toEqual(["n1", "a1n1", "d1fixed"]);
});

test("two pull requests that edit one file apply side by side, and a merge leaves each green one behind", async () => {
  const repo = await scoped({ ...sized("net"), ...sized("dns") }, { withAzure: false });
  await repo.openApproved(sizes({ net: "n2" }), 1);
  await repo.openApproved(sizes({ dns: "d2" }), 2);
  const worded = await repo.open({ pr: 3, write: COMMENT });
  expect([worded.gates[3], worded.jobs, worded.locks]).toEqual([
    green("No Terraform changes; 2 units left out"),
    2,
    { "live/net": 1, "live/dns": 2 },
  ]);
  await repo.say("/apply", 1);
  const applied = green("1 unit applied; 1 unit left out");
  expect((await repo.say("/apply", 2)).gates).toMatchObject({ 1: applied, 2: applied });

  const { gates, checks } = await repo.merge(1);
  expect([gates[2].title, gates[3].title]).toEqual(Array(2).fill("Merge blocked: branch is behind its base"));
  const told = checks.findLast(({ pr, name }) => pr === 2 && name.includes("merge-gate")).summary;
  expect([told.match(/live\/\w+|\/apply/g), told]).toEqual([
    ["live/dns"],
    expect.stringContaining("Update the branch"),
  ]);
  expect((await repo.update(2)).gates[2]).toEqual(green("No changes in 1 unit; 1 unit left out"));
  expect([(await repo.merge(2)).locks, repo.live("net"), repo.live("dns")]).toEqual([{}, "n2", "d2"]);
});

test("a dependency in a file that is read chains, and a red merge from behind marks the units that it left out", async () => {
  const config = `locals { shared = read_terragrunt_config("../shared.hcl") }
inputs = { upstream = local.shared.dependency.net.outputs.value }\n`;
  const shared = { "live/shared.hcl": 'dependency "net" { config_path = "${get_repo_root()}/live/net" }\n' };
  const repo = await scoped(
    { ...shared, ...sized("net"), ...sized("app", { config }), ...sized("dns") },
    { withAzure: false },
  );
  const opened = await repo.openApproved({ ...sizes({ net: "n2" }), ...COMMENT });
  expect(lastComment(opened, "Plan succeeded: `live/net`")).toContain("Reason: changed inputs: size.");
  const reader = lastComment(opened, "Plan succeeded: `live/app`");
  expect(reader).toMatch(/a1n2.*Reason: changed outputs of `live\/net`: value\./s);
  expect(reader).not.toContain("provisional");
  await repo.open({ pr: 2, write: sizes({ dns: "d2" }) });
  expect((await repo.say("/apply")).gates[1]).toEqual(green("2 units applied; 1 unit left out"));
  expect(repo.live("app")).toBe("a1n2");

  await repo.merge(1);
  const merged = lastComment(await repo.merge(2), "Merged while");
  expect(merged.match(/^- .*/gm)).toEqual(["- `live/app`", "- `live/dns`", "- `live/net`"]);
});

test("with the Azure table, what a closed pull request left is planned with its readers, until that is merged", async () => {
  const repo = await scoped(CHAIN);
  await repo.openApproved(sizes({ net: "n2" }));
  await repo.say("/apply");
  await repo.close(1);

  const undoing = await repo.open({ pr: 2, write: COMMENT });
  expect([undoing.gates[2], undoing.locks]).toEqual([unapplied("2 units", "1 unit"), { "live/app": 2, "live/net": 2 }]);
  expect(lastComment(undoing, "Plan succeeded: `live/net`")).toContain("#1 applied it, and that is not merged");
  await repo.approve(2);
  await repo.say("/apply", 2);
  await repo.merge(2);
  expect(["net", "app"].map(repo.live)).toEqual(["n1", "a1n1"]);

  const later = await repo.open({ pr: 3, write: { "live/root.hcl": ROOT } });
  expect([later.gates[3], later.locks]).toEqual([green("No Terraform changes; 3 units left out"), {}]);
  await repo.tamper("dns", "d1", "by-hand");
  expect(lastComment(await repo.say("/plan -p live/dns", 3), "Plan succeeded: `live/dns`")).toContain("by-hand");
});

test("drift in an upstream brings in the remote-state readers of that output, in a summary, and a queue takes the rest", async () => {
  const stateDir = mkdtempSync(join(tmpdir(), "tfpr-states-"));
  onTestFinished(() => rmSync(stateDir, { recursive: true }));
  const reader = (name, output) => ({
    ...sized(name, { config: 'dependencies { paths = ["../net"] }' }),
    [`live/${name}/main.tf`]: `data "terraform_remote_state" "net" {
  backend = "local"
  config  = { path = "${stateDir}/net/terraform.tfstate" }
}
resource "terraform_data" "this" { input = data.terraform_remote_state.net.outputs.${output} }
`,
  });
  const settings = { "projects.yml": "plan: { scope: changed }\nreport: { style: summary }\n" };
  const files = { ...settings, ...sized("net"), ...reader("app", "value"), ...reader("dns", "name") };
  const repo = await scoped(files, { withAzure: false, stateDir });
  await repo.openApproved(COMMENT);
  expect(lastCheck(await repo.mergeGroup(1), "merge-gate")).toMatchObject(
    green("No Terraform changes; 3 units with the same configuration"),
  );

  await repo.tamper("net", "fixed", "by-hand");
  const added = await repo.say("/plan --add live/net");
  expect([added.gates[1], Object.keys(added.locks)]).toEqual([
    unapplied("2 units", "1 unit"),
    ["live/dns", "live/net"],
  ]);
  expect(lastComment(added, "Plan succeeded: 2 units")).toContain("1 other impacted unit is left out");
});

test("an output that an apply changes beyond its plan brings in its readers", async () => {
  const config = `terraform {
  after_hook "rename" {
    commands = ["apply"]
    execute  = ["sh", "-c", "if grep -q n2 $STATE_DIR/net/terraform.tfstate; then sed -i s/fixed/other/ $STATE_DIR/net/terraform.tfstate; fi"]
  }
}`;
  const repo = await scoped({ ...sized("net", { config }), ...sized("dns", { reads: "name" }) }, { withAzure: false });
  await repo.openApproved(sizes({ net: "n2" }));
  expect((await repo.say("/apply")).gates[1]).toEqual(red("1 unit without a current plan: comment /plan"));
});
