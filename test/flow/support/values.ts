import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { memoryPlan } from "@tf-pr-ops/rehearsal/memory/executor";
import { expect, onTestFinished } from "vitest";
import { tofu } from "../../../dev/setup/pins.mjs";
import { module, ROOT_HCL, unit } from "./units.ts";

// Starting the tool is half of what a story costs, and what it does with a bare `unit()` is known. values.test.ts holds
// both shortcuts to the real tool.

/** The value and the upstream of a unit that is just as `unit()` writes it, but for a remark. */
function bareUnit(name, read) {
  const [config, code] = ["terragrunt.hcl", "main.tf"].map((file) => read(`live/${name}/${file}`) ?? "");
  const value = /^output "value" \{ value = "([\w-]+)" \}$/m.exec(code)?.[1];
  const uses = /config_path = "\.\.\/([\w-]+)"/.exec(config)?.[1];
  const isBare =
    read("live/root.hcl") === ROOT_HCL &&
    code.replace(/^#.*$/m, "") === module(value) &&
    [true, false].some((mock) => config === unit(name, { uses, mock })[`live/${name}/terragrunt.hcl`]);
  return isBare ? { name, value, uses } : undefined;
}

const stateFile = (stateDir, name) => join(stateDir, name, "terraform.tfstate");
const readText = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);
const readState = (file) => JSON.parse(readText(file) ?? "{}");

function writeState(file, input, output) {
  const { serial = 0, lineage = randomUUID(), resources } = readState(file);
  const text = (value) => ({ value, type: "string" });
  const id = resources?.[0]?.instances[0].attributes.id ?? randomUUID();
  const attributes = { id, input: text(input), output: text(input), triggers_replace: null };
  const resource = {
    mode: "managed",
    type: "terraform_data",
    name: "this",
    provider: 'provider["terraform.io/builtin/terraform"]',
    instances: [{ schema_version: 0, attributes, sensitive_attributes: [] }],
  };
  const state = {
    version: 4,
    terraform_version: tofu.version,
    serial: serial + 1,
    lineage,
    outputs: { value: text(output) },
    resources: [resource],
    check_results: null,
  };
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(state)}\n`);
}

/** Writes the states that applying `files` would leave. Gives false, and writes none, unless all are of bare units. */
export function writeStates(files, stateDir) {
  const read = (path) => ({ "live/root.hcl": ROOT_HCL, ...files })[path];
  const units = Object.keys(files)
    .filter((path) => path !== "projects.yml" || /^projects:/m.test(files[path]))
    .map((path) => bareUnit(/^live\/([\w-]+)\/(terragrunt\.hcl|main\.tf)$/.exec(path)?.[1], read));
  const byName = new Map(units.map((each) => [each?.name, each]));
  if (units.some((each) => !each || (each.uses && !byName.has(each.uses)))) return false;
  for (const { name, value, uses } of byName.values())
    writeState(stateFile(stateDir, name), value + (byName.get(uses)?.value ?? ""), value);
  return true;
}

/** Plans and applies bare units that read no other. Any other unit fails the test, and a destroy goes to the tool. */
export function plansOfValues(stateDir) {
  const needTool = [];
  onTestFinished(() => expect(needTool, "These units need the tool: drop `tool: false`").toEqual([]));
  const plan = async (workspace, executor, request) => {
    if (request.operation.kind !== "update") return executor.plan(request);
    const name = basename(request.unit.dir);
    const bare = bareUnit(name, (path) => readText(join(workspace, path)));
    if (!bare || bare.uses) {
      needTool.push(request.unit.label);
      return executor.plan(request);
    }
    const file = stateFile(stateDir, name);
    const before = readState(file).resources?.[0]?.instances[0].attributes.input.value;
    return memoryPlan({ key: `local ${file}`, before, after: bare.value }, async () => {
      writeState(file, bare.value, bare.value);
      return { exitCode: 0, output: "" };
    });
  };
  return (workspace, executor) => ({
    plan: (request) => plan(workspace, executor, request),
    readJson: async (saved) => (saved.jsonPath.startsWith("{") ? saved.jsonPath : executor.readJson(saved)),
  });
}
