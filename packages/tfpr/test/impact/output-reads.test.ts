import { expect, test } from "vitest";
import { backend, dependency, Estate, readsState, remoteState, resource } from "./estate.ts";

const UP = dependency("../net");
const inputs = (value) => `inputs = { a = ${value} }\n`;
const STATE = "data.terraform_remote_state.up.outputs";

test("discovery names the outputs that a unit reads only when it can be sure", async () => {
  const terragrunt = {
    named: UP + inputs('[dependency.up.outputs.id, try(dependency.up.outputs["zone"].name, "")]'),
    included: 'include { path = "../shared.hcl" }\n',
    whole: UP + inputs("[dependency.up.outputs.id, keys(dependency.up.outputs)]"),
    computed: UP + inputs('dependency.up.outputs[lower("ID")]'),
    elsewhere: UP + inputs('[dependency.up.outputs.id, read_terragrunt_config("../shared.hcl").inputs]'),
    ordered: 'dependencies { paths = ["../net"] }\n',
  };
  const plain = { reader: `${STATE}.id`, "whole-reader": STATE };
  const estate = new Estate({
    "shared.hcl": dependency("${get_repo_root()}/net") + inputs("dependency.up.outputs.zone"),
    "net/terragrunt.hcl": remoteState("net"),
    "net/main.tf": 'output "id" { value = 1 }\n',
    ...Object.fromEntries([
      ...Object.entries(terragrunt).flatMap(([name, text]) => [
        [`${name}/terragrunt.hcl`, text],
        [`${name}/main.tf`, resource("")],
      ]),
      ...Object.entries(plain).map(([name, value]) => [
        `${name}/main.tf`,
        backend(name) + readsState("net") + resource(`input = ${value}`),
      ]),
    ]),
  });
  const { units, problems, states } = await estate.impactOf({ "net/zone.tf": 'output "zone" { value = 1 }\n' });
  expect(problems).toEqual([]);
  expect(
    Object.fromEntries(units.map(({ unit, outputsRead }) => [unit.label, outputsRead?.[states.net]])),
  ).toStrictEqual({
    net: undefined,
    named: ["id", "zone"],
    included: ["zone"],
    whole: undefined,
    computed: undefined,
    elsewhere: undefined,
    ordered: undefined,
    reader: ["id"],
    "whole-reader": undefined,
  });
  expect(units.find(({ unit }) => unit.label === "reader").stateSources).toEqual([
    { label: "net", outputs: ["id", "zone"], added: ["zone"] },
  ]);
});

test("a dependency block in a file that is only read orders, unless that makes a cycle, and keeps its unit needed", async () => {
  const reading = (file) => `locals { shared = read_terragrunt_config("../${file}.hcl") }\n`;
  const units = {
    net: reading("shared"),
    app: reading("shared") + inputs("local.shared.dependency.up.outputs.id"),
    left: reading("both"),
    right: reading("both"),
  };
  const files = {
    "shared.hcl": dependency("${get_repo_root()}/net"),
    "both.hcl": ["left", "right"]
      .map((name) => `dependency "${name}" { config_path = "\${get_repo_root()}/${name}" }\n`)
      .join(""),
    ...Object.fromEntries(
      Object.entries(units).flatMap(([name, text]) => [
        [`${name}/terragrunt.hcl`, remoteState(name) + text],
        [`${name}/main.tf`, resource("")],
      ]),
    ),
  };
  const edited = await new Estate(files).impactOf({ "net/more.tf": "", "left/more.tf": "" });
  expect(edited.problems).toEqual([]);
  expect(Object.fromEntries(edited.units.map(({ unit, after, plansOn }) => [unit.label, [after, plansOn]]))).toEqual({
    net: [[], undefined],
    app: [["net"], ["net"]],
    left: [[], undefined],
    right: [[], undefined],
  });
  const gone = await new Estate(files).impactOf({ "net/terragrunt.hcl": null, "net/main.tf": null });
  expect([gone.removed[0].neededBy, gone.problems.map(({ summary }) => summary)]).toEqual([
    ["app"],
    ["app depends on net, which is not a unit"],
  ]);
});
