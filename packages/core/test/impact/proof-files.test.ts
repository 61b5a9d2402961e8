import { describe, expect, test } from "vitest";
import { sameCode } from "../../src/impact/proof/same-code.ts";
import { DATA, estate, MODULE_COMMENT, OTHER_KEY, ROOT_COMMENT, verdicts } from "./proving.ts";

const APP = "live/app/terragrunt.hcl";
const OWN_COMMENT = { [APP]: ["terraform {", "# Why.\nterraform {"] };
const REPO = "${get_repo_root()}";

test.each([
  ["a = 1\n", "# one\n\n  a   =   1 // two\n/* three */\n", true],
  ["a = 1\nb = 2\n", "\uFEFFa = 1\r\nb = 2", true],
  ['a = "x # one"\n', 'a = "x # two"\n', false],
  ['a = "x  y"\n', 'a = "x y"\n', false],
  ["a = <<E\n# one\nE\n", "a = <<E\n# two\nE\n", false],
  ["a = <<E\nx\nE\n", "a = <<E\r\nx\r\nE\r\n", false],
  ["a = <<E\nx\nE\n", "a = <<E\n  x\nE\n", false],
  ["a = <<E\nx\nE\n", "a = <<E\nx\n\nE\n", false],
  ['a = "$${ x /* one */ }"\n', 'a = "$${ x /* two */ }"\n', false],
  ["a = b - c\n", "a = b-c\n", false],
  ["a = 1\nb = 2\n", "a = 1\n# b = 2\n", false],
  ["a = 1\n", "a = 1 /* never closed\n", false],
  ['a = "${var.v}"\n', "a = var.v\n", true],
  ["variable v { default = 1 }\n", 'variable "v" {\n  default = 1\n}\n', true],
  ["a = [1, { b = 2, c = 3 }]\n", "a = [\n  1,\n  {\n    b = 2\n    c = 3\n  },\n]\n", true],
  ["depends_on = [a.b, c.d]\n", "depends_on = [\n  a.b, # one\n  c.d,\n]\n", true],
  ["depends_on = [a.b]\n", 'depends_on = ["${a.b}"]\n', false],
  ['a = { "${k}" = 1 }\n', "a = { k = 1 }\n", false],
  ["a = (1 + 2) * 3\n", "a = 1 + 2 * 3\n", false],
  ["a = 1\n", 'a = "1"\n', false],
  ["a = 9007199254740992\n", "a = 9007199254740993\n", false],
  ["a = f(b...)\n", "a = f(b)\n", false],
  ["", undefined, false],
])("%j and %j are the same code: %s", (a, b, expected) => {
  expect(sameCode(a, b && Buffer.from(b))).toBe(expected);
});

/** Which of four edits leave a unit out: a comment in the root, its own file and its module, and another's key. */
function harmless({ inputs = "", ...parts }: Parameters<typeof estate>[0] & { inputs?: string }) {
  const files = estate({ ...parts, app: `${parts.app ?? ""}\ninputs = { a = ${DATA}.app, ${inputs} }` });
  const edits = { root: ROOT_COMMENT, own: OWN_COMMENT, module: MODULE_COMMENT, key: OTHER_KEY };
  return Object.keys(edits)
    .filter((name) => verdicts(files, edits[name])["live/app"] === "same")
    .join(" ");
}

const ALL = "root own module key";
const resource = (body: string) => `resource "some_thing" "this" {\n  ${body}\n}`;

test.each([
  ["", ALL],
  ['locals { x = file("${path.module}/other.txt") }', ALL],
  ['variable "c" { description = "See all.yaml and main.tf" }', ALL],
  ['module "far" { source = "example/far/aws" }', ALL],
  ['locals { x = filemd5("${path.module}/main.tf") }', "root own key"],
  ['locals { x = file("terragrunt.hcl") }', "root module key"],
  ['locals { x = [for f in fileset(path.module, "*.tf") : filemd5(f)] }', "root own key"],
  ['locals { x = [for f in fileset(path.module, "**") : filemd5(f)] }', "root key"],
  ['locals { x = yamldecode(file("${path.module}/../../data/all.yaml")) }', "root own module"],
  ['locals { x = file("${path.module}/../../data/${var.b}.yaml") }', "root own module"],
  ['locals { x = file("${path.module}/files/${var.b}.yaml") }', ALL],
  ["locals { x = file(some_thing.other.path) }", "root"],
  [resource("source_dir = path.module"), "root"],
  [resource("path = path.module"), "root key"],
  [resource('directory = "."'), "root key"],
  [resource('values = { from = "../../data/all.yaml" }'), "root own module"],
  [resource('provisioner "local-exec" { command = "deploy" }'), ALL],
  [resource('provisioner "local-exec" { command = "sh ${path.module}/deploy.sh" }'), "root own module"],
  ['data "external" "e" { program = ["make"] }', "root"],
])("with %j in its module, a unit is left out for: %s", (module, expected) => {
  expect(harmless({ module, files: { "modules/app/deploy.sh": "cat ../../data/all.yaml" } })).toBe(expected);
});

test.each([
  [`b = "${REPO}/data/all.yaml"`, "root own module"],
  [`b = { dir = "${REPO}/data" }`, "root own module"],
  [`b = "${REPO}/data/\${get_env("NAME", "dev")}.yaml"`, "root own module"],
  [`b = jsonencode([dependency.net.outputs.x, "${REPO}/data/all.yaml"])`, "root own module"],
  [`undeclared = "${REPO}/data/all.yaml"`, ALL],
  ["b = get_repo_root()", "root"],
  ["b = get_terragrunt_dir()", "root key"],
  [`b = filemd5("${REPO}/modules/app/main.tf")`, "root own key"],
  [`b = file("${REPO}/data/\${get_env("NAME", "all")}.yaml")`, "root own module"],
  [`b = file("${REPO}/\${get_env("NAME", "all")}.json")`, ALL],
  ['b = file(get_env("KEY_FILE"))', "root"],
  [`undeclared = mark_as_read("${REPO}/data/all.yaml")`, "root own module"],
  [`undeclared = mark_glob_as_read("${REPO}/data/*.yaml")`, "root own module"],
  [`undeclared = mark_as_read("${REPO}/live/root.hcl")`, "own module key"],
  [`b = sops_decrypt_file("${REPO}/data/all.yaml")`, "root own module"],
  ['b = run_cmd("--terragrunt-quiet", "aws", "sts", "get-caller-identity")', "root"],
])("with the input %s, a unit is left out for: %s", (inputs, expected) => {
  expect(harmless({ inputs })).toBe(expected);
});

const SCRIPTS = {
  "scripts/log.sh": '#!/bin/sh\n# Says nothing of root.hcl.\nset -eu\necho "ran" >> "$LOG"\n',
  "scripts/any.sh": '#!/bin/sh\ncat "$DIR/$STAGE".*ml\n',
  "scripts/outer.sh": '#!/bin/sh\n. "$(dirname "$0")/inner.sh"\n',
  "scripts/inner.sh": "grep bucket ../root.hcl regions.txt\n",
  "scripts/regions.txt": "north",
};
const hook = (execute: string, type = "before_hook", command = "plan") =>
  `${type} "h" {\n commands = ["${command}"]\n execute = ${execute}\n}`;

test.each([
  [hook('["echo", "hello"]'), ALL],
  [hook('["sh", "-c", "mkdir -p out && echo ${get_env("A", "")} > out/a"]'), ALL],
  [hook(`["${REPO}/scripts/log.sh"]`), ALL],
  [hook('["tofu", "fmt", "-check"]'), "root key"],
  [hook('["sh", "-c", "echo $(cat x)"]'), "root"],
  [hook('["sh", "-c", "if true; then cat x; fi"]'), "root"],
  [hook(`["bash", "${REPO}/scripts/any.sh"]`), "root"],
  [hook(`["${REPO}/scripts/outer.sh"]`), ""],
  [hook('["sh", "-c", "git rev-parse HEAD > version"]'), ""],
  [hook('[get_env("PROGRAM", "true")]'), "root"],
  [hook('["make"]', "after_hook", "init"), "root"],
  [hook('["make"]', "after_hook", "apply"), ALL],
  [hook(`["notify", "${REPO}/data/all.yaml"]`, "after_hook", "apply"), "root own module"],
  [
    `extra_arguments "v" {\n commands = ["plan"]\n optional_var_files = ["${REPO}/live/\${get_env("S", "dev")}.tfvars"]\n}`,
    ALL,
  ],
])("with %j, a unit is left out for: %s", (terraform, expected) => {
  expect(harmless({ terraform, files: SCRIPTS })).toBe(expected);
});

test("a script that may read anything makes data count wherever it changes, but not another unit's code", () => {
  const verdict = (execute: string, path: string) =>
    verdicts(estate({ terraform: hook(execute) }), { ...ROOT_COMMENT, [path]: "" })["live/app"];
  expect(verdict('["make"]', "tools/Makefile")).toContain('the before_hook "h" may read tools/Makefile');
  expect([verdict('["make"]', "live/net/more.tf"), verdict('["true"]', "tools/Makefile")]).toEqual(["same", "same"]);
});

test("a script counts, and so does a file that it names", () => {
  const files = estate({ terraform: hook(`["${REPO}/scripts/outer.sh"]`, "after_hook"), files: SCRIPTS });
  for (const path of ["scripts/outer.sh", "scripts/inner.sh", "scripts/regions.txt"]) {
    const edit = { [path]: `${SCRIPTS[path]}\n` };
    expect(verdicts(files, edit)["live/app"]).toBe(`changed hooks and scripts: ${path}`);
  }
});

test.each([
  ["post_plan: [conftest, ./notify.sh]", ALL],
  ["pre_plan: [echo hello]", ALL],
  ["pre_plan: [echo $STAGE > stage.txt]", "root own module"],
  ["pre_plan: [tflint]", "root key"],
  ["pre_plan: [make variables]", "root"],
  ["apply: ['yq . $TFPR_ROOT/data/all.yaml']", "root own module"],
])("with the steps %s, a unit is left out for: %s", (steps, expected) => {
  expect(harmless({ files: { "projects.yml": `steps: { ${steps} }` } })).toBe(expected);
});

test("after a step that may write files, a configuration must say the same, and not only come out so here", () => {
  const app = 'inputs = { a = fileexists("made.txt") ? "one" : "" }';
  const verdict = (files) => verdicts(estate({ root: app, files }), { "live/root.hcl": ["one", "two"] })["live/app"];
  expect(verdict({})).toBe("same");
  expect(verdict({ "projects.yml": "steps: { pre_plan: [make] }" })).toContain(
    'the step "make" may change what comes of live/root.hcl',
  );
});

describe("a Terragrunt unit's files", () => {
  const files = estate({
    terraform: `include_in_copy = [".env"]
  extra_arguments "v" {\n commands = ["plan"]\n required_var_files = ["${REPO}/data/common.tfvars"]\n}`,
    app: `inputs = { a = jsondecode(read_tfvars_file("${REPO}/data/common.tfvars")).unused }`,
    module: 'module "inner" { source = "../inner" }',
    files: { "modules/inner/main.tf": "locals { a = 1 }\n", "data/common.tfvars": "b = 1\nunused = 1\n" },
  });
  files[APP] = files[APP].replace('"root.hcl")', '"root.hcl")\n  merge_strategy = "deep"');

  test.each([
    ["live/app/README.md", "Hello", "same"],
    ["modules/inner/main.tf", "# Why.\nlocals { a = 1 }\n", "same"],
    ["data/common.tfvars", "b = 1 # Why.\nunused = 1\n", "same"],
    ["data/common.tfvars", "b = 2\nunused = 1\n", "changed var files"],
    ["modules/inner/main.tf", "locals { a = 2 }\n", "changed module files"],
    ["modules/inner/main.tf", "locals {\n", "not shown to be the same"],
    ["modules/app/main.tofu", "", "changed module files"],
    ["live/app/main.tf", "", "changed module files"],
    ["live/app/.terraform.lock.hcl", "", "changed module files"],
    ["live/app/x.auto.tfvars", "b = 2", "changed var files"],
    ["live/app/maybe-for-a-job.tfvars", "b = 2", "changed var files"],
    ["modules/app/files/init.sh", "", "changed files"],
    ["modules/app/.env", "A=1", "changed files"],
    ["live/app/terragrunt.autoinclude.hcl", "inputs = { a = 2 }", "changed inputs"],
    [".opentofu-version", "1.9.0", "changed tool"],
    ["projects.yml", "steps: { post_plan: [checkov] }", "changed steps and gates"],
    ["projects.yml", "environments: [{ name: prod, units: [live/app] }]", "changed environment"],
    ["projects.yml", "engine: terragrunt", "not shown to be the same"],
    ["projects.yml", "gate_ignore: [docs]", "same"],
  ])("%s as %j gives: %s", (path, text, expected) => {
    expect(verdicts(files, { ...ROOT_COMMENT, [path]: text })["live/app"].split(":")[0]).toBe(expected);
  });
});

test("a gate's rules count where there are steps", () => {
  const edit = { ...ROOT_COMMENT, "policy/tags.rego": "package main" };
  const files = estate({ files: { "projects.yml": "steps: { post_plan: [conftest] }" } });
  expect(verdicts(files, edit)["live/app"]).toBe("changed steps and gates: policy/tags.rego");
  expect(verdicts(estate({}), edit)["live/app"]).toBe("same");
});

test("a generated file's comment counts where the module may read it", () => {
  const root = 'generate "g" {\n path = "g.tf"\n if_exists = "overwrite"\n contents = "# one"\n}\n';
  const verdict = (module: string) =>
    verdicts(estate({ root, module }), { "live/root.hcl": ["one", "two"] })["live/app"];
  expect(verdict("")).toBe("same");
  expect(verdict('locals { x = [for f in fileset(path.module, "*.tf") : filemd5(f)] }')).toContain("generated files");
});

test("a file that is not fetched from LFS is not taken for its contents", () => {
  const pointer = (digit: string) =>
    `version https://git-lfs.github.com/spec/v1\noid sha256:${digit.repeat(64)}\nsize 9\n`;
  const files = estate({ app: `inputs = { a = try(${DATA}.app, 0) }`, files: { "data/all.yaml": pointer("1") } });
  expect(verdicts(files, { "data/all.yaml": pointer("2") })["live/app"]).toBe("changed files: data/all.yaml");
});

describe("plain roots", () => {
  const backend = (key: string) => `terraform {\n  backend "s3" {\n    bucket = "b"\n    key = "${key}"\n  }\n}\n`;
  const files = {
    "projects.yml": `projects:
  - { dir: net, workspaces: [dev, prod], var_files: ["{workspace}.tfvars"], watch: [../docs/net.md] }
  - { dir: app, env: { TF_VAR_size: small }, depends_on: ["net:dev"] }\n`,
    "net/main.tf": `# Code.\n${backend("net")}`,
    "net/dev.tfvars": "a = 1\n",
    "net/prod.tfvars": "a = 1\n",
    "app/main.tf": backend("app"),
    "docs/net.md": "",
  };
  const COMMENT = { "net/main.tf": ["Code", "The code"] };

  test("a comment leaves all out, and one workspace's variables leave out the others", () => {
    expect(verdicts(files, COMMENT)).toEqual({ "net:dev": "same", "net:prod": "same", app: "same" });
    expect(verdicts(files, { ...COMMENT, "net/prod.tfvars": "a = 2\n" })).toEqual({
      "net:dev": "same",
      "net:prod": "changed var files: net/prod.tfvars",
      app: "same",
    });
  });

  test("what a project watches counts, and so does its entry", () => {
    expect(verdicts(files, { "docs/net.md": "New" })["net:dev"]).toBe("changed files: docs/net.md");
    expect(verdicts(files, { "projects.yml": ["small", "large"] })).toEqual({ app: "changed entry: projects.yml" });
  });

  test("a file that TF_CLI_ARGS names counts", () => {
    const env = { TF_CLI_ARGS_plan: "-var-file=../shared.json" };
    expect(verdicts(files, { "shared.json": "{}" }, env).app).toBe("changed files: shared.json");
  });

  test("a unit whose upstream takes up another state is not the same", () => {
    expect(verdicts(files, { "net/main.tf": ['"net"', '"other"'] }).app).toBe(
      "changed dependencies: the states that it reads",
    );
  });

  test("a reader of a state that only a plan names is planned along with any other unit", () => {
    const reader =
      'data "terraform_remote_state" "s" {\n backend = "s3"\n config = { bucket = "b", key = data.x.y.key }\n}\n';
    const withReader = { ...files, "app/main.tf": backend("app") + reader };
    expect(verdicts(withReader, COMMENT).app).toBe("same");
    expect(verdicts(withReader, { ...COMMENT, "net/prod.tfvars": "" }).app).toContain("terraform_remote_state");
  });

  test("a new unit and a renamed one are planned", () => {
    const found = verdicts(
      { "a/main.tf": backend("a") },
      { "a/main.tf": null, "b/main.tf": backend("a"), "c/main.tf": backend("c") },
    );
    expect(found).toEqual({
      b: "not shown to be the same: it is renamed from a",
      c: "not shown to be the same: it is new",
    });
  });
});
