import { expect, test, vi } from "vitest";
import { CommandReader } from "../../src/terraform/scripts/commands.ts";
import { createDiscoverer } from "../../src/terragrunt/discover/discover.ts";
import { treeOf } from "../hcl/harness.ts";
import { estate, verdicts } from "./proving.ts";

const REPO = "${get_repo_root()}";
const STAGE = '${get_env("STAGE", "dev")}';
const FILES = {
  "README.md": "",
  "top.yaml": "",
  "other/prod.yaml": "",
  "other/main.tf": "",
  "cfg/notes.txt": "",
  "cfg/dev.yaml": "next: a.json",
  "cfg/prod.yaml": "next: b.json",
  "cfg/dev.hcl": "",
  "cfg/prod.hcl": `inputs = { b = file("${REPO}/vars/b.json") }`,
  "vars/a.json": "{}",
  "vars/b.json": "{}",
  "scripts/make.sh":
    '#!/bin/sh\n# Not top.yaml.\ncd "$ROOT/$UNIT"\ncat "$(dirname "$0")/val.json" "$ROOT/vars/a.json" "$ROOT/$X/main.tf"\n',
  "scripts/val.json": "{}",
  "scripts/unused.json": "{}",
};

/** An edit of any one of `paths` plans the unit, and one of all other files does not even select it. */
function expectPlannedBy(parts: Parameters<typeof estate>[0], paths: string[]) {
  const files = estate({ ...parts, files: FILES });
  const verdict = (paths: string[]) =>
    verdicts(files, Object.fromEntries(paths.map((path) => [path, `${FILES[path]}\nlocals {}\n`])))["live/app"];
  for (const path of paths) expect(verdict([path]), path).toContain(path);
  expect(verdict(Object.keys(FILES).filter((path) => !paths.includes(path)))).toBeUndefined();
}

const input = (value: string, module = "") => ({ app: `inputs = { a = ${value} }`, module });
const hook = (...words: string[]) => ({
  terraform: `before_hook "h" {\n commands = ["plan"]\n execute = [${words.map((word) => `"${word}"`)}]\n}`,
});
const args = (setting: string) => ({ terraform: `extra_arguments "v" {\n commands = ["plan"]\n ${setting}\n}` });
const OPENS_INPUT = "locals { x = file(var.a) }";
const STAGES = "cfg/dev.yaml cfg/prod.yaml";
const VARS = "vars/a.json vars/b.json";
const SCRIPT = "vars/a.json scripts/make.sh scripts/val.json";

test.each([
  [input(`file("${REPO}/cfg/${STAGE}.yaml")`), STAGES],
  [input(`file("${REPO}/${STAGE}.yaml")`), "top.yaml"],
  [input(`file(format("%s/cfg/%s.yaml", get_repo_root(), lower(try(get_env("STAGE"), "dev"))))`), STAGES],
  [input(`file(join("/", [get_repo_root(), "cfg", "${STAGE}.yaml"]))`), STAGES],
  [input(`file(join("/", [dependency.net.outputs.x ? "../../vars/a.json" : "${REPO}/vars/b.json"]))`), VARS],
  [input(`file(get_env("FILE", "${REPO}/cfg/dev.yaml"))`), STAGES],
  [input(`file({ dev = "${REPO}/vars/a.json", prod = "${REPO}/vars/b.json" }["${STAGE}"])`), VARS],
  [input(`read_terragrunt_config("${REPO}/cfg/${STAGE}.hcl").inputs`), "cfg/dev.hcl cfg/prod.hcl vars/b.json"],
  [input(`"${REPO}/cfg/${STAGE}.yaml"`, OPENS_INPUT), STAGES],
  [input(`[get_env("A", "x"), file("\${get_env("HOME", "/home/me")}/.ssh/key"), file(get_env("KEY", "key"))]`), ""],
  [{ app: `feature "s" { default = "dev" }\ninputs = { a = file("${REPO}/cfg/\${feature.s.value}.yaml") }` }, STAGES],
  [
    input(`[for f in fileset("${REPO}/${STAGE}", "prod.y*") : file("${REPO}/${STAGE}/\${f}")]`),
    "other/prod.yaml cfg/prod.yaml",
  ],
  [input(`[get_env("A", "x"), fileset("${REPO}/vars", "*")]`), ""],
  [args(`optional_var_files = ["${REPO}/cfg/${STAGE}.yaml"]`), STAGES],
  [args(`arguments = ["-var-file", "${REPO}/cfg/${STAGE}.yaml"]`), STAGES],
  [args(`env_vars = { TF_CLI_ARGS_plan = "-var-file=${REPO}/cfg/${STAGE}.yaml" }`), STAGES],
  [hook("cp", `${REPO}/cfg/${STAGE}.yaml`, "."), STAGES],
  [hook("bash", "-c", `cat ${REPO}/vars/*.json > h.auto.tfvars.json`), VARS],
  [hook("bash", "-c", "cat ../../vars/{a,b}.json ../../cfg/[dp]*.yaml"), `${STAGES} ${VARS}`],
  [hook("bash", "-c", `ls ${REPO}/* ${REPO}/**/*.tf`), ""],
  [hook(`${REPO}/scripts/make.sh`), SCRIPT],
  [input(`run_cmd("${REPO}/scripts/make.sh")`), SCRIPT],
  [{ module: 'data "external" "e" { program = ["sh", "${path.module}/../../scripts/make.sh"] }' }, SCRIPT],
  [input(`run_cmd("aws", "--blob", "fileb://${REPO}/vars/a.json", "--json=file://../../vars/b.json")`), VARS],
  [input(`run_cmd("az", "--body", "@${REPO}/vars/a.json")`), "vars/a.json"],
  [hook("sh", "-c", "curl -d@../../vars/a.json -F f=@../../vars/b.json"), VARS],
  [input(`"file://${REPO}/vars/a.json"`), "vars/a.json"],
  [{ module: 'resource "x_y" "z" { url = "file://../../vars/a.json" }' }, "vars/a.json"],
  [input(`[dependency.net.outputs.x, mark_as_read("${REPO}/vars/a.json")][0]`, OPENS_INPUT), "vars/a.json"],
])("%j is planned by: %s", (parts, expected) => {
  expectPlannedBy(parts, expected.split(" ").filter(Boolean));
});

test("a variable that is set may have another value too, and its file may come or go", () => {
  const files = estate({ ...input(`file("${REPO}/cfg/\${get_env("STAGE")}.yaml")`), files: FILES });
  for (const edit of [{ "cfg/prod.yaml": "" }, { "cfg/prod.yaml": null }, { "cfg/test.yaml": "" }])
    expect(verdicts(files, edit, { STAGE: "dev" })["live/app"]).toContain("changed files");
});

test("a variable may pick another include, or another module", () => {
  const files = {
    ...FILES,
    "u/terragrunt.hcl": `include { path = "../cfg/${STAGE}.hcl" }\nterraform { source = "../modules/${STAGE}" }`,
    "modules/dev/main.tf": "",
    "modules/prod/main.tf": 'module "m" { source = "../../other" }',
  };
  const selects = (path: string) => "u" in verdicts(files, { [path]: "" });
  expect(["cfg/prod.hcl", "vars/b.json", "modules/prod/main.tf", "other/main.tf"].filter(selects)).toHaveLength(4);
  expect(["vars/a.json", "cfg/prod.yaml"].filter(selects)).toEqual([]);
});

const OPENS = (stage: string) => `file("${REPO}/cfg/\${${stage}}.yaml")`;
const TAKES_STAGE = `locals { stage = "${STAGE}" }`;
const INCLUDE = 'include "root" {\n path = "../root.hcl"\n expose = true\n}';

test.each([
  ["locals that come later", "", `locals {\n a = ${OPENS("local.b")}\n b = local.c\n c = "${STAGE}"\n}`],
  ["all locals", "", `${TAKES_STAGE}\ninputs = { a = ${OPENS('local[lower("STAGE")]')} }`],
  ["an arm not taken", "", `${TAKES_STAGE}\ninputs = { a = local.stage == "dev" ? "" : ${OPENS('"prod"')} }`],
  ["an exposed local", TAKES_STAGE, `${INCLUDE}\ninputs = { a = ${OPENS("include.root.locals.stage")} }`],
  ["exposed inputs", `inputs = { s = "${STAGE}" }`, `${INCLUDE}\nlocals { a = ${OPENS("include.root.inputs.s")} }`],
  ["an included file's own use", `${TAKES_STAGE}\ninputs = { a = ${OPENS("local.stage")} }`, INCLUDE],
  [
    "a file that is both included and read",
    TAKES_STAGE,
    `include { path = "../root.hcl" }\nlocals { a = ${OPENS('read_terragrunt_config("../root.hcl").locals.stage')} }`,
  ],
  ["a template", STAGE, `locals { t = templatefile("../root.hcl", {}) }\ninputs = { a = ${OPENS("local.t")} }`],
  [
    "a local in a var file's path",
    "",
    `${TAKES_STAGE}\nterraform {\n${args('optional_var_files = ["../cfg/${local.stage}.yaml"]').terraform}\n}`,
  ],
])("a variable picks a file by way of %s", (_, root, unit) => {
  const files = { ...FILES, "root.hcl": root, "u/terragrunt.hcl": unit, "u/main.tf": "" };
  expect(Object.keys(verdicts(files, { "cfg/prod.yaml": "" }))).toEqual(["u"]);
  expect(verdicts(files, { "vars/a.json": "" })).toEqual({});
});

const A_PATH = '"../../vars/a.json"';
const holds = (path: string, more = "") => `resource "terraform_data" "p" {\n ${more}\n input = ${path}\n}\n`;
const opens = (path: string) => `output "o" { value = file(${path}) }\n`;
const calls = (name: string, path: string) => `module "${name}" {\n source = "../../lib"\n path = ${path}\n}\n`;

test.each([
  ["a resource", holds(A_PATH) + opens("terraform_data.p.output"), "", "vars/a.json"],
  [
    "for_each",
    `${holds("each.value", `for_each = { x = ${A_PATH} }`)}locals { a = [for p in terraform_data.p : file(p.input)] }`,
    "",
    "vars/a.json",
  ],
  ["a resource that names its folder", holds('"../../vars"') + opens('"${terraform_data.p.input}/a.json"'), "", VARS],
  [
    "two blocks",
    `data "x_y" "z" { in = ${A_PATH} }\n${holds("data.x_y.z.out")}${opens("terraform_data.p.input")}`,
    "",
    "vars/a.json",
  ],
  ["an output", calls("m", '""') + opens("module.m.p"), `output "p" { value = ${A_PATH} }`, "vars/a.json"],
  ["an argument", holds(A_PATH) + calls("m", "terraform_data.p.output"), opens("var.path"), "vars/a.json"],
  [
    "a module that is called twice",
    calls("m", A_PATH) + calls("n", '"../../vars/b.json"'),
    holds("var.path") + opens("terraform_data.p.input"),
    VARS,
  ],
  ["a block that nothing asks", holds(A_PATH) + opens("x_y.z.path"), "", ""],
  ["a block, where every path is known", `${holds(A_PATH)}locals { a = [path.module, terraform_data.p.id] }`, "", ""],
])("a path comes to a module's file() by way of %s", (_, module, lib, expected) => {
  const files = estate({ module, files: { ...FILES, "lib/main.tf": `variable "path" {}\n${lib}` } });
  const plans = (path: string) => verdicts(files, { [path]: "1" })["live/app"]?.includes(path);
  expect(["vars/a.json", "vars/b.json", "top.yaml"].filter(plans).join(" ")).toBe(expected);
});

const unitBlock = (name: string, rest = "", source = "catalog/u") =>
  `unit "${name}" {\n source = "${REPO}/${source}"\n path = "${name}"\n ${rest}\n}\n`;
const stackBlock = (rest: string) => `stack "s" {\n source = "${REPO}/catalog/s"\n path = "s"\n ${rest}\n}\n`;
const gives = (value: string) => `values = { v = ${value} }`;
const STAGED = `"${REPO}/cfg/${STAGE}.yaml"`;

function stacked({ stack = "", template = "values.v", nested = "", module = "" }) {
  return {
    ...FILES,
    "live/terragrunt.stack.hcl": stack + unitBlock("fixed", gives('"dev"'), "catalog/fixed"),
    "catalog/s/terragrunt.stack.hcl": nested,
    "catalog/u/terragrunt.hcl": `inputs = { a = ${template} }`,
    "catalog/u/main.tf": `variable "a" {}\n${module}`,
    "catalog/fixed/terragrunt.hcl": `inputs = { a = ${OPENS("values.v")} }`,
    "catalog/fixed/main.tf": 'variable "a" {}',
  };
}

/** The last names of the units that are planned, which must be all that are selected. */
function planned(...args: Parameters<typeof verdicts>) {
  const found = verdicts(...args);
  expect(Object.values(found)).not.toContain("same");
  return Object.keys(found).map((label) => label.split("/").at(-1));
}

test.each([
  ["a local", { stack: `locals { c = yamldecode(file(${STAGED})) }\n${unitBlock("a", gives("local.c.next"))}` }],
  ["its values", { stack: unitBlock("a", gives(`file(${STAGED})`)) }],
  ["a name for the template", { stack: unitBlock("a", gives(`"${STAGE}"`)), template: OPENS('try(values.v, "dev")') }],
  ["a path for the template", { stack: unitBlock("a", gives(STAGED)), template: 'try(file(values.v), "")' }],
  ["a path for the module", { stack: unitBlock("a", gives(STAGED)), module: OPENS_INPUT }],
  ["an autoinclude", { stack: unitBlock("a", `autoinclude {\n inputs = { a = file(${STAGED}) }\n}`), template: "1" }],
  [
    "a path in an autoinclude",
    { stack: unitBlock("a", `autoinclude {\n inputs = { a = ${STAGED} }\n}`), template: "1", module: OPENS_INPUT },
  ],
  ["the stack above", { stack: stackBlock(gives(`file(${STAGED})`)), nested: unitBlock("a", gives("values.v")) }],
  ["a nested stack", { stack: stackBlock(gives(STAGED)), nested: unitBlock("a", gives("file(values.v)")) }],
  [
    "a nested stack's template",
    { stack: stackBlock(gives(STAGED)), nested: unitBlock("a", "values = values"), template: "file(values.v)" },
  ],
  [
    "an injected block",
    { stack: stackBlock(`autoinclude {\n${unitBlock("a", gives(STAGED))}}`), template: "file(values.v)" },
  ],
])("a stack's variable picks a file by way of %s", (_, parts) => {
  const files = stacked(parts);
  for (const env of [{}, { STAGE: "dev" }])
    expect(planned(files, { "cfg/prod.yaml": "next: c.json" }, env)).toEqual(["a"]);
  expect(planned(files, { "vars/a.json": "", "cfg/notes.txt": "x" })).toEqual([]);
});

test("a stack's variable picks a configuration, and what that reads", () => {
  const config = `try(read_terragrunt_config("${REPO}/cfg/${STAGE}.hcl").inputs, {})`;
  const files = stacked({ stack: unitBlock("a", gives(config)) });
  for (const path of ["cfg/prod.hcl", "vars/b.json"]) expect(planned(files, { [path]: "" })).toEqual(["a"]);
  expect(planned(files, { "vars/a.json": "" })).toEqual([]);
});

test("a stack's variable picks another template, or another included file", () => {
  const others = { "catalog/dev/terragrunt.hcl": "", "catalog/prod/terragrunt.hcl": "" };
  const sourced = { ...stacked({ stack: unitBlock("a", "", `catalog/${STAGE}`) }), ...others };
  const listed = { ...sourced, "projects.yml": "terragrunt: { exclude: [catalog] }" };
  expect(planned(listed, { "catalog/prod/terragrunt.hcl": "inputs = {}" })).toEqual(["a"]);
  const picked = `locals { m = { dev = "dev", prod = "prod" } }\n${unitBlock("a", "", `catalog/\${local.m["${STAGE}"]}`)}`;
  const repointed = { "live/terragrunt.stack.hcl": ['prod = "prod"', 'prod = "u"'] } as const;
  expect(planned({ ...listed, ...stacked({ stack: picked }) }, repointed)).toEqual(["a"]);
  const including = stacked({ stack: `include "i" { path = "../cfg/${STAGE}.hcl" }\n` });
  expect(planned(including, { "cfg/prod.hcl": "" })).toEqual(["fixed"]);
});

test("a variable that is set here may pick another key or arm in a stack", () => {
  const edit = { "live/terragrunt.stack.hcl": ["big = 2", "big = 3"] } as const;
  const arms = `locals { big = 2 }\n${unitBlock("a", gives('get_env("STAGE") == "prod" ? local.big : 1'))}`;
  expect(planned(stacked({ stack: arms }), edit, { STAGE: "dev" })).toEqual(["a"]);
  const keys = unitBlock("a", gives(`yamldecode(file("${REPO}/top.yaml"))[get_env("STAGE")]`));
  const files = { ...stacked({ stack: keys }), "top.yaml": "dev: 1\nprod: 2" };
  expect(planned(files, { "top.yaml": ["2", "3"] }, { STAGE: "dev" })).toEqual(["a"]);
});

test("a variable that only names the state costs no second evaluation", () => {
  const files = {
    "/repo/root.hcl": `${TAKES_STAGE}\nremote_state {\n backend = "local"\n config = { path = "/\${local.stage}" }\n}`,
    "/repo/u/terragrunt.hcl": 'include { path = "../root.hcl" }\ninputs = { a = file("a.txt") }',
    "/repo/u/a.txt": "",
  };
  const tree = treeOf(files);
  const read = vi.spyOn(tree, "read");
  const unit = createDiscoverer(tree, {}, new CommandReader(tree)).discover("/repo/u/terragrunt.hcl");
  expect(unit.otherModules).toEqual([]);
  expect(read.mock.calls.flat().sort()).toEqual(Object.keys(files).sort());
});

test("a listing keeps to the files that Terragrunt would read here", () => {
  const files = { ...FILES, "u/terragrunt.hcl": input(`file("${REPO}/cfg/${STAGE}.yaml")`).app };
  const tree = treeOf(Object.fromEntries(Object.entries(files).map(([path, text]) => [`/repo/${path}`, text])));
  const { reads } = createDiscoverer(tree).discover("/repo/u/terragrunt.hcl");
  expect([...reads.files].sort()).toEqual(["/repo/cfg/dev.yaml", "/repo/u/terragrunt.hcl"]);
});

test.each([
  ["", "*.yaml text eol=crlf", true],
  ["*.yaml eol=crlf", "", true],
  ["", "/data/** ident\r\n", true],
  ["", '"data/all.yaml" filter=crypt', true],
  ["", "[attr]wide working-tree-encoding=UTF-16\nall.* wide", true],
  ["* eol=crlf", "* eol=crlf\n*.yaml binary", true],
  ["", "* text=auto eol=lf\n*.yaml diff=yaml linguist-generated", false],
  ["", "*.bat eol=crlf\n/all.yaml ident\ndata/ ident\n# * ident", false],
  ["", "*.yaml eol=crlf\ndata/*.yaml !eol", false],
])(".gitattributes going from %j to %j plans the reader of a YAML file: %s", (before, after, isPlanned) => {
  const files = estate({ ...input(`file("${REPO}/data/all.yaml")`), files: { ".gitattributes": before } });
  const expected = isPlanned ? { "live/app": "changed files: data/all.yaml" } : {};
  expect(verdicts(files, { ".gitattributes": after })).toEqual(expected);
});
