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
