import { describe, expect, test } from "vitest";
import { createDiscoverer } from "../../src/terragrunt/discover/discover.ts";
import { entriesOf } from "../../src/terragrunt/eval/section.ts";
import { APP, dependency, discover, INCLUDE, repository, short } from "./harness.ts";

const terraform = (body) => `terraform {\n${body}\n}\n`;
const extra = (body) => terraform(`extra_arguments "x" {\n commands = ["plan"]\n ${body}\n}`);
const hook = (execute) => terraform(`before_hook "x" {\n commands = ["plan"]\n execute = ${execute}\n}`);
const pathOf = (expression) => `dependency "x" {\n config_path = ${expression}\n}\n`;
const messages = ({ errors }) => errors.map((error) => error.render("/repo/live").split("\n")[0]);

describe("reads", () => {
  const files = {
    "a.txt": "{}",
    "b.txt": "{}",
    "run.sh": "",
    "a.tfvars": "x = 1",
    "a.hcl": 'locals { x = file("b.txt") }',
  };

  test.each([
    ["a file in the inputs", 'inputs = { a = file("../a.txt") }', ["a.txt"]],
    [
      "a template in a generate block",
      'generate "g" {\n path = "g"\n if_exists = "skip"\n contents = templatefile("../a.txt", {})\n}',
      ["a.txt"],
    ],
    ["what a read configuration reads", 'inputs = read_terragrunt_config("../a.hcl").locals', ["a.hcl", "b.txt"]],
    ["a var file that is read", 'inputs = jsondecode(read_tfvars_file("../a.tfvars"))', ["a.tfvars"]],
    ["a file of secrets", 'inputs = yamldecode(sops_decrypt_file("../a.txt"))', ["a.txt"]],
    ["a marked file", 'locals { a = mark_as_read("../any") }', ["any"]],
    [
      "required and optional var files",
      extra('required_var_files = ["../a.tfvars"]\n optional_var_files = ["../no.tfvars"]'),
      ["a.tfvars", "no.tfvars"],
    ],
    [
      "var files among the arguments",
      extra('arguments = ["-var-file=../a.tfvars", "-var-file", "../b.txt"]'),
      ["a.tfvars", "b.txt"],
    ],
    [
      "a backend's settings file",
      extra('arguments = ["-backend-config=../a.txt", "-backend-config=key=b"]'),
      ["a.txt"],
    ],
    [
      "a var file in TF_CLI_ARGS",
      extra('env_vars = { TF_CLI_ARGS_plan = "-lock=false -var-file=../a.tfvars" }'),
      ["a.tfvars"],
    ],
    ["a hook's script", hook('["${get_repo_root()}/live/run.sh", "plan"]'), ["run.sh"]],
    ["files in a hook's shell line", hook('["sh", "-c", "../run.sh --in=../a.txt | tee out"]'), ["a.txt", "run.sh"]],
    ["run_cmd's script", 'locals { a = run_cmd("--terragrunt-quiet", "sh", "../run.sh", get_env("X")) }', ["run.sh"]],
    [
      "both arms of an unknown condition",
      'locals { a = file(run_cmd("x") == "" ? "../a.txt" : "../b.txt") }',
      ["a.txt", "b.txt"],
    ],
    [
      "both arms of a condition on a default",
      'locals { a = file(get_env("X", "") == "" ? "../a.txt" : "../b.txt") }',
      ["a.txt", "b.txt"],
    ],
    [
      "both arms of a condition on a local that already holds a default",
      'locals {\n x = get_env("X", "")\n a = file(local.x == "" ? "../a.txt" : "../b.txt")\n}',
      ["a.txt", "b.txt"],
    ],
    [
      "what another command would read",
      'locals { a = file(get_terraform_command() == "apply" ? "../a.txt" : "../b.txt") }',
      ["a.txt", "b.txt"],
    ],
    [
      "a file beside one that is missing",
      'inputs = { a = file("../no.txt"), b = file("../b.txt") }',
      ["b.txt", "no.txt"],
    ],
    [
      "a file beside a default that fails",
      'inputs = { a = jsondecode(get_env("X", "")), b = file("../b.txt") }',
      ["b.txt"],
    ],
    ["nothing for a path that is all one variable", 'locals { a = file(get_env("KEY_FILE")) }', []],
  ])("hold %s", (_, config, expected) => {
    const unit = discover(config, files);
    expect(messages(unit)).toEqual([]);
    expect(short(unit.reads.files).filter((path) => path !== "app/terragrunt.hcl")).toEqual(expected);
    expect(short(unit.reads.folders)).toEqual([]);
  });

  test.each([
    ['locals { a = file("../data/${get_env("X")}.txt") }'],
    ['locals { a = read_terragrunt_config("../data/${run_cmd("x")}.hcl") }'],
    [extra('optional_var_files = ["../data/${get_env("X")}.tfvars"]')],
    [extra('arguments = ["-var-file=../data/${get_env("X")}.tfvars"]')],
    [hook('["../data/${get_env("X")}.sh"]')],
    [hook('["cp", "-r", "../data", get_repo_root()]')],
    [terraform('source = "../data/${get_env("X")}"')],
  ])("hold the known folder of %s", (config) => {
    expect(short(discover(config, { "data/a.txt": "" }).reads.folders)).toEqual(["data"]);
  });

  test("hold each place where a closer parent file would be found", () => {
    const { reads } = discover('locals { a = find_in_parent_folders("top.hcl") }', { "../top.hcl": "" });
    expect([...reads.probes]).toEqual([
      "/repo/live/app/terragrunt.autoinclude.hcl",
      "/repo/live/top.hcl",
      "/repo/top.hcl",
    ]);
  });

  test("of a shared file count for every unit, while its value may differ between them", () => {
    const config =
      'inputs = read_terragrunt_config("../a.hcl").locals\nlocals { b = read_terragrunt_config("../b.hcl") }';
    const shared = {
      "a.hcl": "locals { unit = basename(get_original_terragrunt_dir()) }",
      "b.hcl": 'locals { x = file("b.txt") }',
    };
    const discoverer = createDiscoverer(repository(config, { ...files, ...shared, "db/terragrunt.hcl": config }));
    for (const name of ["app", "db"]) {
      const path = `/repo/live/${name}/terragrunt.hcl`;
      expect(short(discoverer.discover(path).reads.files)).toContain("b.txt");
      expect(entriesOf(discoverer.open(path).merged.value("inputs")).get("unit")).toBe(name);
    }
  });

  test("hold every local module that the source may be", () => {
    const unit = discover(terraform('source = get_env("LOCAL", "") == "" ? "git::https://example.com/m" : "../..//m"'));
    expect(unit.source.kind).toBe("remote");
    expect(unit.possibleModules).toEqual(["/repo/m"]);
  });
});

describe("edges", () => {
  test.each([
    ["blocks and paths", `${dependency("db")}dependencies { paths = ["../net/", "../db"] }`, ["db", "net"]],
    ["a path to a configuration file", pathOf('"../db/terragrunt.hcl"'), ["db"]],
    ["a search of the parents", pathOf('find_in_parent_folders("db")'), ["db"]],
    ["a variable's default", pathOf('"../${get_env("X", "db")}"'), ["db"]],
    ["a default given by try", pathOf('try(get_env("X"), values.x, file("no"), "../db")'), ["db"]],
    ["git's own answer for the root", pathOf('"${run_cmd("git", "rev-parse", "--show-toplevel")}/live/db"'), ["db"]],
    ["a disabled block with no path", pathOf("null\nenabled = false"), []],
    ["a disabled block", dependency("db", "enabled = false") + dependency("net"), ["net"]],
    [
      "locals that need secrets, commands and ignored files",
      `${pathOf("local.path")}locals {
        path    = "../db"
        secret  = yamldecode(sops_decrypt_file(find_in_parent_folders("secrets.yaml"))).token
        account = get_aws_account_id()
        private = read_terragrunt_config("../private.hcl").locals.name
        key     = file("~/.ssh/key")
        zone    = { a = 1 }[get_env("ZONE", "")]
      }`,
      ["db"],
    ],
  ])("come from %s", (_, config, expected) => {
    const unit = discover(config);
    expect(messages(unit)).toEqual([]);
    expect(short(unit.dependencies)).toEqual(expected);
  });

  test.each([
    [
      pathOf('"../${get_env("X")}"'),
      [],
      "2:16: Cannot tell which unit this depends on, because that depends on the unset variable X",
    ],
    [pathOf('run_cmd("x") == "" ? "../db" : "../b"'), ["b", "db"], "2:16: Cannot tell which unit this depends on"],
    [dependency("db", 'enabled = get_env("X") == ""'), ["db"], "3:12: Cannot tell whether this dependency is enabled"],
    ['dependencies { paths = ["../db", run_cmd("x")] }\n', ["db"], "1:24: Cannot tell which unit"],
    ['include { path = get_env("X") }\n', [], "1:18: Cannot tell which file is included"],
    [pathOf('{ a = "../db" }[get_env("X", "")]'), [], "2:16: "],
    [pathOf('""'), [], "2:16: config_path is empty"],
    [`${dependency("db")}locals {\n a = = 1\n}\ninputs = local.a\n`, ["db"], "6:6: Expected a value"],
    [`${dependency("db")}inputs = { a = local.typo }\n`, ["db"], '5:16: local has no "typo"'],
    ['inputs = { a = get_env("X", ""), b = local.typo }\n', [], '1:38: local has no "typo"'],
    ['dependancy "db" {}\n', [], '1:1: Unexpected block "dependancy"'],
  ])("beside a fault are still found: %s", (config, edges, message) => {
    const unit = discover(config + dependency("net"));
    expect(messages(unit)).toEqual([expect.stringContaining(`app/terragrunt.hcl:${message}`)]);
    expect(short(unit.dependencies)).toEqual([...edges, "net"]);
  });

  test("do not come from a file that is only read, though its outputs matter", () => {
    const unit = discover('locals { a = read_terragrunt_config("../shared/a.hcl") }', {
      "shared/a.hcl": dependency("db"),
    });
    expect([unit.dependencies, short(unit.indirectDependencies)]).toEqual([[], ["db"]]);
  });
});

describe("a unit's state", () => {
  const remote = (backend, config) => `remote_state {\n backend = "${backend}"\n config = ${config}\n}\n`;
  const generate = (code) =>
    `generate "b" {\n path = "b.tf"\n if_exists = "skip"\n contents = <<EOF\n${code}\nEOF\n}\n`;

  test.each([
    [remote("s3", '{ key = "${path_relative_to_include()}/s", region = run_cmd("x") }'), "app/s"],
    [remote("s3", '{ key = "${run_cmd("x")}/s" }'), "${unknown.value}/s"],
    [`${remote("s3", '{ key = "${local.top}/s" }')}locals { top = "\${get_env("DIR")}/a" }`, "${unset.DIR}/a/s"],
  ])("has a key that is told from %s", (root, key) => {
    expect(discover(INCLUDE, { "root.hcl": root }).stateSettings.remoteState.config.get("key")).toBe(key);
  });

  test("is not needed to see the known parts of generated code", () => {
    const { generated } = discover(
      generate('${run_cmd("x")}\nmodule "m" {\n source = "../m"\n port = ${run_cmd("x")}\n}'),
    );
    expect(generated).toEqual([
      { path: "b.tf", contents: '\nmodule "m" {\n source = "../m"\n port = unknown.value\n}\n', keepsExisting: true },
    ]);
  });
});

test("a unit in JSON is discovered with a bare or a labelled include", () => {
  for (const include of [{ path: "../root.hcl" }, { root: { path: "../root.hcl" } }]) {
    const config = JSON.stringify({
      include,
      dependency: { net: { config_path: "../${local.name}" } },
      locals: { name: "net" },
    });
    const tree = repository("", { "app/terragrunt.hcl.json": config, "root.hcl": dependency("db") });
    const unit = createDiscoverer(tree).discover(`${APP}.json`);
    expect([messages(unit), short(unit.dependencies)]).toEqual([[], ["db", "net"]]);
  }
});

test("units of the same text each have their own edges, and faults that name their own file", () => {
  const config = `${pathOf('"../${basename(get_terragrunt_dir())}-base"')}inputs = local.typo\nengine { source = "x" }`;
  const discoverer = createDiscoverer(
    repository(config, { "db/terragrunt.hcl": config, "net/terragrunt.hcl": config }),
  );
  // The third is the first to get another's parse.
  for (const name of ["app", "db", "net"]) {
    const file = `/repo/live/${name}/terragrunt.hcl`;
    const unit = discoverer.discover(file);
    expect(short(unit.dependencies)).toEqual([`${name}-base`]);
    expect(messages(unit)).toEqual([`${name}/terragrunt.hcl:4:10: local has no "typo"`]);
    expect(unit.fallbackReasons).toEqual([{ feature: "the engine block", file, line: 5 }]);
  }
});

test("files that read each other many times over are evaluated once each, also when they depend on the unit", () => {
  const twice = (at) =>
    `locals { n = read_terragrunt_config("${at + 1}.hcl").locals.n + read_terragrunt_config("${at + 1}.hcl").locals.n }`;
  const files = Object.fromEntries(Array.from({ length: 40 }, (_, at) => [`${at}.hcl`, twice(at)]));
  const tree = repository('inputs = read_terragrunt_config("../0.hcl").locals', {
    ...files,
    "40.hcl": 'locals { n = length(basename(abspath("."))) }',
  });
  expect(entriesOf(createDiscoverer(tree).open(APP).merged.value("inputs")).get("n")).toBe("app".length * 2 ** 40);
});

test("an edge is known when an unknown beside it cannot change it", () => {
  const unit = discover(pathOf('try(read_terragrunt_config("../a.hcl").locals, {}).up'), {
    "a.hcl": 'locals {\n account = get_aws_account_id()\n up = "../db"\n}',
  });
  expect(messages(unit)).toEqual([]);
  expect(short(unit.dependencies)).toEqual(["db"]);
});

test("the only file that fits a partly known name does not decide an include", () => {
  const unit = discover('include {\n path = find_in_parent_folders("${get_env("STAGE")}.hcl")\n}', { "dev.hcl": "" });
  expect(messages(unit)).toEqual([expect.stringMatching(/which file is included.*STAGE/)]);
});
