import { expect, test } from "vitest";
import { createModuleInspector } from "../../src/terraform/module.ts";
import { flagsForApplying, flagsForPlanning } from "../../src/terraform/split-apply.ts";
import { variableFilesForApply, variableFlagsFor } from "../../src/terraform/variable-flags.ts";

const words = (text) => text.split(" ").filter(Boolean);

test.each([
  ["-var a=1", "", "-var a=1", ""],
  [
    "-var=role=reader -lock=false",
    "-var=role=writer -auto-approve",
    "-var=role=reader -lock=false -var=role=writer",
    "-auto-approve",
  ],
  ["-var-file b -var-file=a", "-var-file=a --var-file=b", "-var-file=a -var-file=b", ""],
  ["", "-target a.b -parallelism 2 -backup=- tfplan", "-target a.b -parallelism 2", "-parallelism 2 -backup=-"],
])("with %j for plan and %j for apply", (ofPlan, ofApply, planning, applying) => {
  expect(flagsForPlanning(words(ofPlan), words(ofApply))).toEqual(words(planning));
  expect(flagsForApplying(words(ofApply))).toEqual(words(applying));
});

const KEY = 'terraform {\n encryption {\n key_provider "pbkdf2" "k" { passphrase = var.p }\n}\n}';
const JSON_KEY = JSON.stringify({
  terraform: { encryption: { key_provider: { pbkdf2: { k: { passphrase: "${var.p}" } } } } },
});
const EPHEMERAL = 'variable "t" { ephemeral = true }';

test.each([
  ["tofu 1.11.5", "", {}, "apply"],
  ["tofu 1.12.0-rc1", KEY, {}, "init show apply output state workspace"],
  ["tofu 1.9.1", KEY, {}, "init show output state workspace"],
  ["tofu 1.9.1", JSON_KEY, {}, "init show output state workspace"],
  ["tofu 1.9.1", 'provider "aws" { for_each = var.regions }', {}, "init show output state workspace"],
  ["tofu 1.9.1", "", { TF_ENCRYPTION: "passphrase = var.p" }, "init show output state workspace"],
  ["tofu 1.7.3", KEY, {}, ""],
  ["terraform 1.15.5", "", {}, ""],
  ["terraform 1.15.5", 'module "m" { source = var.from }', {}, "init show state"],
  ["terraform 1.10.0", EPHEMERAL, {}, "apply"],
  ["terraform 1.9.8", "not understood {", {}, ""],
])("%s with %j and %j passes the plan's variables on to: %s", (tool, code, env, expected) => {
  const [name, version] = words(tool);
  const module = createModuleInspector(() => [[code.startsWith("{") ? "a.tf.json" : "a.tf", code]])("/");
  const given = (command) =>
    variableFlagsFor(command, { binary: { name, version }, module, env }, words("-var a=1 -out p -var-file=b")).flat();
  const commands = words("init show apply output state workspace").filter((command) => given(command).length > 0);
  expect(commands).toEqual(words(expected));
  for (const command of commands) expect(given(command)).toEqual(words("-var a=1 -var-file=b"));
});

test("OpenTofu before 1.11 gets the variables of an encrypted plan as files", () => {
  const module = createModuleInspector(() => [["a.tf", `${KEY}\nvariable "l" { type = list(number) }`]])("/");
  const args = words("-var-file a.json -var=p=a=${b} -var l=[1] -var-file=b");
  const files = (version) =>
    variableFilesForApply({ binary: { name: "tofu", version }, module, env: {} }, args, (path) => `text of ${path}`);
  expect(files("1.9.1")).toEqual([
    ["0000.auto.tfvars.json", "text of a.json"],
    ["0001.auto.tfvars", 'p = "a=$${b}"\n'],
    ["0002.auto.tfvars", "l = [1]\n"],
    ["0003.auto.tfvars", "text of b"],
  ]);
  expect(files("1.11.0")).toEqual([]);
});
