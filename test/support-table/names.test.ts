import { existsSync } from "node:fs";
import { TERRAFORM_FUNCTIONS } from "@tf-pr-ops/core/hcl/functions/library";
import { FUNCTIONS } from "@tf-pr-ops/core/terragrunt/eval/functions/table";
import { FILE } from "@tf-pr-ops/core/terragrunt/parse/schema";
import { STACK } from "@tf-pr-ops/core/terragrunt/parse/stack-schema";
import { namesOf, rowsOf } from "@tf-pr-ops/core/terragrunt/support/names";
import { expect, test } from "vitest";
import { estate } from "../execution/estate.ts";

const having = (kind, ...supports) =>
  rowsOf(kind)
    .flatMap(({ names, support }) => (supports.includes(support) ? names : []))
    .sort();

/** As the table names them: down to what a top-level block holds. */
function pathsIn({ attributes, blocks }) {
  const inside = ([type, block]) => {
    const names = Object.keys({ ...block.attributes, ...block.blocks });
    return names.length === 0 ? [type] : names.map((name) => `${type}.${name}`);
  };
  return [...Object.keys(attributes), ...Object.entries(blocks).flatMap(inside)].sort();
}

test("the blocks and attributes that the table accepts are those of the two schemas", () => {
  const handedOver = having("setting", "handed-over");
  const native = pathsIn(FILE).filter((path) => !handedOver.includes(path.split(".")[0]));
  expect(having("setting", "works", "harmless")).toEqual(native);
  expect(having("stack-setting", "works", "harmless")).toEqual(pathsIn(STACK));
});

test("the functions that the table says work are the evaluator's", () => {
  const own = (name) => !TERRAFORM_FUNCTIONS.has(name);
  expect(having("function", "works").filter(own)).toEqual([...FUNCTIONS.keys()].filter(own).sort());
});

const HANDED_OVER = {
  "dependency.expansion": 'dependency "a" {\n config_path = "../other"\n expansion { count = 1 }\n}',
  engine: 'engine { source = "x" }',
  "generate.mutable": 'generate "a" {\n path = "a.tf"\n if_exists = "skip"\n contents = ""\n mutable = true\n}',
  "terraform.version": 'terraform { version = "~> 1" }',
  deep_merge: "inputs = deep_merge({}, {})",
};

test.each([...having("setting", "handed-over"), ...having("function", "handed-over")])(
  "%s is handed over by name",
  async (name) => {
    const repo = estate({ "app/terragrunt.hcl": HANDED_OVER[name], "other/terragrunt.hcl": "" });
    const { stderr } = await repo.tfpr("app", "plan --engine native");
    expect(stderr).toMatch(
      new RegExp(`needs Terragrunt, because app/terragrunt.hcl:\\d uses .*${name.split(".").at(-1)}`),
    );
  },
);

test.each(having("stack-setting", "refused"))("%s is refused by name in a stack", async (path) => {
  const [type, name] = path.split(".");
  const line = name === "expansion" ? "expansion { count = 1 }" : `${name} = false`;
  const repo = estate({ "terragrunt.stack.hcl": `${type} "a" {\n source = "./a"\n path = "a"\n ${line}\n}` });
  const { code, stderr } = await repo.tfpr(".", "stack generate");
  expect([code, stderr]).toEqual([1, expect.stringMatching(`cannot use the \\w+ "${name}"`)]);
});

test("each special file is read or written, or makes no difference, as the table says", async () => {
  const template = {
    "terragrunt.hcl": "inputs = { a = values.a, b = null }",
    "terragrunt.values.hcl": 'a = "from values"',
    "terragrunt.autoinclude.hcl": 'inputs = { c = "from autoinclude" }',
    ".terraform.lock.hcl": "# locked",
    "main.tf": 'variable "a" {}\nvariable "b" {}\nvariable "c" {}\n',
    ...Object.fromEntries(having("file", "harmless").map((name) => [name, "broken {"])),
  };
  const unitBlock = (name) => `unit "${name}" {\n source = "../../catalog"\n path = "${name}"\n}\n`;
  const ignoring = 'errors {\n ignore "a" {\n ignorable_errors = [".*"]\n signals = { a = 1 }\n }\n}';
  const files = {
    ...Object.fromEntries(Object.entries(template).map(([name, text]) => [`live/app/${name}`, text])),
    "live/json/terragrunt.hcl.json": "{}",
    "live/filtered/terragrunt.hcl": ignoring,
    "live/filtered/main.tf": "",
    "live/excluded/terragrunt.hcl": "",
    "live/.terragrunt-filters": "!filtered",
    "live/.terragrunt-excludes": "excluded",
    "live/stack/terragrunt.stack.hcl": unitBlock("first"),
    "live/stack/terragrunt.autoinclude.stack.hcl": unitBlock("second"),
    "catalog/terragrunt.hcl": "",
    "catalog/main.tf": "",
  };
  const repo = estate(files);
  await repo.tfpr("live", "stack generate");
  const { stdout } = await repo.tfpr("live", "find");
  expect(stdout.trim().split("\n")).toEqual([
    "app",
    "json",
    "stack",
    "stack/.terragrunt-stack/first",
    "stack/.terragrunt-stack/second",
  ]);

  repo.on("plan", "cat .terraform.lock.hcl .terragrunt-null-vars.auto.tfvars.json || exit 1");
  expect((await repo.tfpr("live/app", "plan --inputs-debug")).stdout).toMatch(/# locked[\s\S]*"b": ?null/);
  expect(repo.calls().at(-1).env).toMatchObject({ TF_VAR_a: "from values", TF_VAR_c: "from autoinclude" });
  await repo.tfpr("live/app", "render --json --write");
  await repo.tfpr("live/filtered", "plan");
  const written = [
    "app/.terragrunt-cache",
    "app/terragrunt-debug.tfvars.json",
    "app/terragrunt.rendered.json",
    "filtered/error-signals.json",
    "stack/.terragrunt-stack",
  ];
  expect(written.filter((path) => !existsSync(repo.path(`live/${path}`)))).toEqual([]);

  const tried = [...Object.keys(files), ...written, ".terragrunt-null-vars.auto.tfvars.json"].map((path) =>
    path.split("/").at(-1),
  );
  expect(namesOf("file").filter((name) => !tried.includes(name))).toEqual([]);
});
