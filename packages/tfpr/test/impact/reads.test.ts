import { describe, expect, test } from "vitest";
import { backend, call, Estate, type Files, resource, source } from "./estate.ts";

interface Read {
  /** The estate, in which `live/app` reads `path` and `live/other` does not. */
  files: Files;
  path: string;
  content?: string;
  /** A path close by that nothing reads. */
  unread?: string;
}

const HCL = "locals {\n  a = 1\n}\n";
const config = (text: string) => ({ "live/app/terragrunt.hcl": text });
const input = (expression: string) => config(`inputs = {\n  a = ${expression}\n}\n`);
const local = (expression: string) => config(`locals {\n  a = ${expression}\n}\n`);
const module = (text: string, more = "") => ({
  ...config(source("../..//modules/app") + more),
  "modules/app/main.tf": text,
});
const shared = (files: Files, name = "a.json") => ({ files, path: `shared/${name}`, unread: "shared/unread.json" });
const extraArguments = (body: string) =>
  config(`terraform {\n  extra_arguments "x" {\n    commands = ["plan"]\n    ${body}\n  }\n}\n`);
const SHARED = "${path.module}/../../shared";
const FROM_ROOT = "${get_repo_root()}/shared";

const SECRETS = 'yamldecode(sops_decrypt_file("secrets.yml"))';
const READS_PATH = `variable "path" { default = "../../shared/unread.json" }\n${resource("input = file(var.path)")}`;
const GENERATED_NAME = config(
  'generate "v" {\n  path = "a.auto.tfvars"\n  if_exists = "skip"\n  contents = "name = \\"a\\""\n}\n',
);

const overridden = (setting: string, more: Files = {}) =>
  shared({
    "live/app/main.tf": `variable "name" { default = "unread" }\n${resource(`input = file("${SHARED}/\${var.name}.json")`)}`,
    ...extraArguments(setting),
    ...more,
  });

const FILE_FUNCTIONS = ["file", "filebase64", "filemd5", "filesha1", "filesha256", "filesha512", "filebase64sha256"];

const READS: Record<string, Read> = {
  ...Object.fromEntries(FILE_FUNCTIONS.map((name) => [`${name}()`, shared(input(`${name}("../../shared/a.json")`))])),
  "a local that nothing uses": shared(local('jsondecode(file("../../shared/a.json"))')),
  "templatefile()": shared(input('templatefile("../../shared/a.json", {})')),
  "templatefile() with an unknown variable": shared(input('templatefile("../../shared/a.json", { a = run_cmd("x") })')),
  "a file that a template reads": shared({
    ...input('templatefile("t.tpl", { dir = get_repo_root() })'),
    "live/app/t.tpl": '${file("${dir}/shared/a.json")}',
  }),
  "read_terragrunt_config() in inputs": {
    ...shared(input('read_terragrunt_config("../../shared/a.hcl", {})'), "a.hcl"),
    content: HCL,
  },
  "read_tfvars_file()": {
    ...shared(input('read_tfvars_file("../../shared/a.tfvars")'), "a.tfvars"),
    content: "a = 1\n",
  },
  "mark_as_read()": shared(local(`mark_as_read("${FROM_ROOT}/a.json")`)),
  "sops_decrypt_file()": shared(local('sops_decrypt_file("../../shared/a.json")')),
  "a generate block": shared(
    config('generate "g" {\n  path = "g.txt"\n  if_exists = "skip"\n  contents = file("../../shared/a.json")\n}\n'),
  ),
  "a partly known name in a folder above": shared(
    local('file(find_in_parent_folders("./shared/${get_env("STAGE")}.yml"))'),
    "prod.yml",
  ),
  "a known name in an unknown folder above": shared(local('file(find_in_parent_folders("${get_env("DIR")}/a.json"))')),
  "an input that is merged with secrets": shared(
    module(READS_PATH, `inputs = merge({ path = "${FROM_ROOT}/a.json" }, ${SECRETS})`),
  ),
  "an input beside included secrets": shared({
    ...module(READS_PATH, `include {\n  path = "../root.hcl"\n}\ninputs = { path = "${FROM_ROOT}/a.json" }`),
    "live/root.hcl": `inputs = ${SECRETS}`,
  }),
  "a variable's default, where secrets may override it": shared(
    module(READS_PATH.replace("unread.json", "a.json"), `inputs = ${SECRETS}`),
  ),
  "a path for a remote module, merged with secrets": shared(
    config(`${source("tfr:///a/b/c")}inputs = merge(${SECRETS}, { path = "${FROM_ROOT}/a.json" })`),
  ),
  "a variable that a generated file sets": overridden("", GENERATED_NAME),
  "a path into which an unknown is put": {
    files: local('file(replace("../../shared/STAGE.json", "STAGE", get_env("STAGE")))'),
    path: "shared/a.json",
    unread: "beside/a.json",
  },
  "a glob": {
    files: input(`[for name in fileset("${FROM_ROOT}", "*.yml") : file("${FROM_ROOT}/\${name}")]`),
    path: "shared/a.yml",
    unread: "shared/deeper/a.yml",
  },
  "a required var file": shared(extraArguments(`required_var_files = ["${FROM_ROOT}/a.tfvars.json"]`), "a.tfvars.json"),
  "an optional var file": shared(
    extraArguments(`optional_var_files = ["${FROM_ROOT}/a.tfvars.json"]`),
    "a.tfvars.json",
  ),
  "a -var-file argument": shared(
    extraArguments(`arguments = ["-var-file=${FROM_ROOT}/a.tfvars.json"]`),
    "a.tfvars.json",
  ),
  "a hook's script": shared(
    config(
      `terraform {\n  before_hook "h" {\n    commands = ["plan"]\n    execute = ["sh", "${FROM_ROOT}/a.sh"]\n  }\n}\n`,
    ),
    "a.sh",
  ),
  "the untaken arm of an unknown condition": shared(
    input('run_cmd("x") == "y" ? file("../../shared/b.json") : file("../../shared/a.json")'),
  ),
  "the other arm of a condition on a default of get_env()": shared(
    input('file(get_env("UNSET", "b") == "b" ? "../../shared/b.json" : "../../shared/a.json")'),
  ),
  "the known folder of a partly known path": {
    files: input('file("../../shared/${get_env("UNSET")}.json")'),
    path: "shared/deeper/a.json",
    unread: "elsewhere/a.json",
  },
  "the target of a symlink that is read": shared({
    ...input('file("../../links/a.json")'),
    "links/a.json": { link: "../shared/a.json" },
  }),
  "the target of a symlink in the unit's directory": shared({
    ...config(""),
    "live/app/a.json": { link: "../../shared/a.json" },
  }),
  "a file below a symlinked directory in the unit's": {
    files: { ...config(""), "live/app/data": { link: "../../shared" } },
    path: "shared/deeper/a.json",
    unread: "elsewhere/a.json",
  },
  "a folder given to a remote module": {
    files: config(
      `${source("tfr:///acme/lambda/aws?version=1.0.0")}inputs = {\n  src = "${FROM_ROOT}"\n  repo = get_repo_root()\n}\n`,
    ),
    path: "shared/deeper/main.py",
    unread: "elsewhere/main.py",
  },

  "the local source": {
    files: module(""),
    path: "modules/app/more.tf",
    content: HCL,
    unread: "modules/sibling/main.tf",
  },
  "a script below the local source": {
    files: module(""),
    path: "modules/app/bin/a.sh",
    unread: "modules/app/README.md",
  },
  "the source's lock file": {
    files: module(""),
    path: "modules/app/.terraform.lock.hcl",
    content: "#\n",
    unread: "modules/app/.gitignore",
  },
  "a nested module": {
    files: { ...module(call("./inner")), "modules/app/example/main.tf": "" },
    path: "modules/app/inner/main.tf",
    content: HCL,
    unread: "modules/app/example/more.tf",
  },
  "a module three calls away, through .tofu and JSON files": {
    files: {
      ...module(call("../b")),
      "modules/b/main.tofu": call("../c"),
      "modules/c/main.tf.json": '{"module": {"d": {"source": "../d"}}}',
    },
    path: "modules/d/main.tofu.json",
    content: "{}",
    unread: "modules/e/main.tf",
  },
  "a module with no instance": {
    files: module(call("../b", "for_each = {}")),
    path: "modules/b/main.tf",
    content: HCL,
  },
  "a module whose source is built from a local": {
    files: module(`locals {\n  up = ".."\n}\n${call("${local.up}/b")}`),
    path: "modules/b/main.tf",
    content: HCL,
  },
  "a module behind a symlink": {
    files: { ...module(call("../link")), "modules/link": { link: "../vendor/b" }, "vendor/b/main.tf": call("../c") },
    path: "vendor/c/main.tf",
    content: HCL,
    unread: "vendor/d/main.tf",
  },
  "a symlinked file of a module": {
    files: { ...module(""), "modules/app/common.tf": { link: "../../shared/common.tf" } },
    path: "shared/common.tf",
    content: HCL,
    unread: "shared/unread.tf",
  },
  "a module that the unit's own files call": {
    files: { ...config(""), "live/app/main.tf": call("../../modules/b") },
    path: "modules/b/main.tf",
    content: HCL,
  },
  "a module that a file laid over the source calls": {
    files: { ...module(""), "live/app/extra.tf": call("../b") },
    path: "modules/b/main.tf",
    content: HCL,
  },
  "a module that a generated file calls": {
    files: module(
      "",
      `generate "g" {\n  path = "g.tf"\n  if_exists = "skip"\n  contents = <<EOF\n${call("../b")}EOF\n}\n`,
    ),
    path: "modules/b/main.tf",
    content: HCL,
  },
  "a module that a generated file calls with an unknown argument": {
    files: module(
      "",
      `generate "g" {\n  path = "g.tf"\n  if_exists = "skip"\n  contents = <<EOF\n${call("../b", 'id = "${run_cmd("x")}"')}EOF\n}\n`,
    ),
    path: "modules/b/main.tf",
    content: HCL,
  },
  "either source of an unknown condition": {
    files: config('terraform {\n  source = run_cmd("x") == "y" ? "../../modules/a" : "../../modules/b"\n}\n'),
    path: "modules/b/main.tf",
    content: HCL,
    unread: "modules/c/main.tf",
  },

  "what any module calls in the known folder of a partly known source": {
    files: { ...config(source('../../modules/${run_cmd("x")}')), "modules/a/main.tf": call("../../lib/b") },
    path: "lib/b/main.tf",
    content: HCL,
    unread: "lib/c/main.tf",
  },

  "a module's data file": shared(module(resource(`input = file("${SHARED}/a.json")`))),
  "a module's Markdown that it reads": {
    files: module(resource('input = file("${path.module}/a.md")')),
    path: "modules/app/a.md",
  },
  "a data file from path.root, in a called module": shared({
    ...module(call("../deep/b")),
    "modules/deep/b/main.tf": resource('input = file("${path.root}/../../shared/a.json")'),
  }),
  "a data file from path.cwd and path.module together": shared(
    module(resource('input = file("${path.cwd}/${path.module}/../../shared/a.json")')),
  ),
  "a data file named by -var": overridden('arguments = ["-var", "name=a"]'),
  "a data file named by env_vars": overridden('env_vars = { TF_VAR_name = "a" }'),
  "Markdown in a folder that a provider packs": {
    files: { ...module('data "archive_file" "a" {\n  source_dir = "src"\n}\n'), "modules/app/src/main.py": "" },
    path: "modules/app/src/README.md",
  },
  "a data file by a relative path": shared(module(resource('input = file("../../shared/a.json")'))),
  "a data file in JSON syntax": shared({
    ...module(""),
    "modules/app/a.tf.json": JSON.stringify({ locals: { a: `\${file("${SHARED}/a.json")}` } }),
  }),
  "a data file named through locals": shared(
    module(
      `locals {\n  dir = "${SHARED}"\n  name = "\${local.dir}/a.json"\n}\n${resource("input = file(local.name)")}`,
    ),
  ),
  "a data file named by an input": shared(
    module(
      `variable "name" {}\n${resource(`input = file("${SHARED}/\${var.name}.json")`)}`,
      'inputs = { name = "a" }\n',
    ),
  ),
  "a data file named by a variable's default": shared(
    module(`variable "name" {\n  default = "a"\n}\n${resource(`input = file("${SHARED}/\${var.name}.json")`)}`),
  ),
  "a data file named by a var file, which beats the input": shared({
    ...module(resource(`input = file("${SHARED}/\${var.name}.json")`), 'inputs = { name = "unread" }\n'),
    "live/app/a.auto.tfvars": 'name = "a"\n',
  }),
  "a data file named by a caller, for each instance": shared({
    ...module(call("../b", `for_each = toset(["a", "b"])\n  at = "${SHARED}/\${each.key}.json"`)),
    "modules/b/main.tf": resource("input = file(var.at)"),
  }),
  "a data file in a dynamic block": shared(
    module(
      resource(
        `dynamic "rule" {\n for_each = ["a"]\n content {\n body = file("${SHARED}/\${rule.value}.json")\n }\n }`,
      ),
    ),
  ),
  "a template with values of other resources, in a loop": shared(
    module(resource(`input = [for name in ["a"] : templatefile("${SHARED}/\${name}.json", { id = aws_vpc.main.id })]`)),
  ),
  "a data file beside a provider's function": shared(
    module(resource(`input = provider::acme::decode(file("${SHARED}/a.json"))`)),
  ),
  "a module's glob": {
    files: module(resource(`for_each = fileset("${SHARED}", "**/*.yml")\n  input = file("${SHARED}/\${each.value}")`)),
    path: "shared/deeper/a.yml",
    unread: "shared/a.json",
  },
  "a module's partly known path": {
    files: module(resource(`input = [for name in data.acme.all.names : file("${SHARED}/\${name}.json")]`)),
    path: "shared/a.json",
    unread: "elsewhere/a.json",
  },
  "a folder that a provider packs": {
    files: module(`data "archive_file" "a" {\n  source_dir = "${SHARED}"\n}\n`),
    path: "shared/deeper/main.py",
    unread: "elsewhere/main.py",
  },
  "a folder that an input names for a provider": {
    files: module('data "archive_file" "a" {\n  source_dir = var.src\n}\n', `inputs = { src = "${FROM_ROOT}" }\n`),
    path: "shared/main.py",
    unread: "elsewhere/main.py",
  },
  "a chart by a relative path": {
    files: module('resource "helm_release" "a" {\n  chart = "../../charts/a"\n}\n'),
    path: "charts/a/values.yaml",
    unread: "charts/b/values.yaml",
  },
  "a provisioner's script": shared(
    module(
      resource(
        `provisioner "local-exec" {\n command = "ID=\${self.id} sh ${SHARED}/a.sh --now"\n working_dir = "\${path.module}/../.."\n }`,
      ),
    ),
    "a.sh",
  ),

  "a plain root's module": {
    files: { "live/app/main.tf": backend("app") + call("../../modules/b") },
    path: "modules/b/main.tf",
    content: HCL,
  },
  "a plain root's var file": shared(
    {
      "projects.yml": "projects:\n  - { dir: live/app, var_files: [../../shared/a.tfvars.json] }\n",
      "live/app/main.tf": "",
    },
    "a.tfvars.json",
  ),
  "a plain root's file for its workspace": shared({
    "projects.yml": "projects:\n  - { dir: live/app, workspace: a }\n",
    "live/app/main.tf": resource('input = file("../../shared/${terraform.workspace}.json")'),
  }),
};

describe("a unit is selected, alone, when this is added, edited or deleted:", () => {
  test.each(Object.entries(READS))("%s", async (_name, { files, path, content = "{}\n", unread }) => {
    const estate = new Estate({ ...files, "live/other/terragrunt.hcl": "" });
    expect(await estate.selectedBy({ [path]: content }), "added").toEqual(["live/app"]);
    estate.moveMain({ [path]: content });
    expect(await estate.selectedBy({ [path]: `${content}\n` }), "edited").toEqual(["live/app"]);
    expect(await estate.selectedBy({ [path]: null }), "deleted").toEqual(["live/app"]);
    if (unread) expect(await estate.selectedBy({ [unread]: "" }), "unread").toEqual([]);
  });
});

describe("paths that were looked for", () => {
  const INCLUDE = 'include "region" {\n  path = find_in_parent_folders("region.hcl")\n}\n';
  const regions = { "region.hcl": HCL, "eu/app/terragrunt.hcl": INCLUDE, "us/app/terragrunt.hcl": INCLUDE };

  test("an include counts for the units that find it, and a closer one when it comes or goes", async () => {
    const estate = new Estate(regions);
    expect(await estate.selectedBy({ "region.hcl": "" })).toEqual(["eu/app", "us/app"]);
    expect(await estate.selectedBy({ "eu/region.hcl": HCL })).toEqual(["eu/app"]);
    estate.moveMain({ "eu/region.hcl": HCL });
    expect(await estate.selectedBy({ "region.hcl": "" })).toEqual(["us/app"]);
    expect(await estate.selectedBy({ "eu/region.hcl": null })).toEqual(["eu/app"]);
  });

  test.each([
    ["fileexists()", 'fileexists("../../shared/a.yml")'],
    ["the names of a glob", 'fileset("../../shared", "*.yml")'],
  ])("%s counts when a file comes or goes, and not when it is edited", async (_name, expression) => {
    const estate = new Estate(input(expression));
    expect(await estate.selectedBy({ "shared/a.yml": "1" })).toEqual(["live/app"]);
    estate.moveMain({ "shared/a.yml": "1" });
    expect(await estate.selectedBy({ "shared/a.yml": "2", "shared/b.txt": "" })).toEqual([]);
    expect(await estate.selectedBy({ "shared/a.yml": null })).toEqual(["live/app"]);
  });
});

test("repointing a symlink selects its readers, and editing its former target no longer does", async () => {
  const estate = new Estate({ ...input('file("../../now/a")'), now: { link: "v1" }, "v1/a": "", "v2/a": "" });
  expect(await estate.selectedBy({ now: { link: "v2" } })).toEqual(["live/app"]);
  estate.moveMain({ now: { link: "v2" } });
  expect(await estate.selectedBy({ "v1/a": "edited" })).toEqual([]);
});

test("units that share a module each read only the data file that their input names", async () => {
  const unit = (name: string) => `${source("../../modules/app")}inputs = { name = "${name}" }\n`;
  const estate = new Estate({
    "live/a/terragrunt.hcl": unit("a"),
    "live/b/terragrunt.hcl": unit("b"),
    "modules/app/main.tf": resource(`input = file("${SHARED}/\${var.name}.json")`),
  });
  expect(await estate.selectedBy({ "shared/b.json": "" })).toEqual(["live/b"]);
});

test("modules and locals that go round in a circle are followed once", async () => {
  const estate = new Estate({
    ...module(`${call("../b")}locals {\n  a = file(local.b)\n  b = local.a\n}\n`),
    "modules/b/main.tf": call("../app") + call("./self"),
    "modules/b/self": { link: "." },
    "modules/b/loop": { link: "loop" },
  });
  expect(await estate.selectedBy({ "modules/b/more.tf": "" })).toEqual(["live/app"]);
});

test("a module that is reached by a billion ways is read once", async () => {
  const twice = (next: number) => `module "a" { source = "../m${next}" }\nmodule "b" { source = "../m${next}" }\n`;
  const ladder = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`m${n}/main.tf`, twice(n + 1)]));
  const estate = new Estate({ ...config(source("../../m0")), ...ladder });
  expect(await estate.selectedBy({ "m30/main.tf": "" })).toEqual(["live/app"]);
});

test("a submodule's pointer stands for the files below it", async () => {
  const estate = new Estate({
    ...config(source("../../vendor/modules//app")),
    "live/data/terragrunt.hcl": 'inputs = { a = file("../../vendor/modules/a.json") }',
    "live/other/terragrunt.hcl": "",
  });
  const point = (digit: string) => {
    estate.git("update-index", "--add", "--cacheinfo", `160000,${digit.repeat(40)},vendor/modules`);
    estate.git("commit", "--quiet", "--message=Point");
  };
  point("1");
  estate.git("checkout", "--quiet", "-b", "pr");
  point("2");
  const { units, problems } = await estate.assess();
  expect(units.map(({ reasons }) => reasons)).toEqual([["vendor/modules → live/app"], ["vendor/modules → live/data"]]);
  expect(problems).toEqual([]);
});
