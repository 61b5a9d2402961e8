import { existsSync, readdirSync, readFileSync, renameSync, statSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { estate, INCLUDE, ROOT } from "../execution/estate.ts";

const STACK = "live/terragrunt.stack.hcl";
const DOT = "live/.terragrunt-stack";
const unit = (name, more = "", source = "../catalog/app") =>
  `unit "${name}" {\n  source = "${source}"\n  path = "${name}"\n  ${more}\n}\n`;
const TEMPLATE = {
  "catalog/app/terragrunt.hcl": 'inputs = { size = try(values.size, "none") }\n',
  "catalog/app/main.tf": 'variable "size" {}\n',
};
const planned = (repo) =>
  repo
    .calls()
    .filter(({ args }) => args.startsWith("plan"))
    .map(({ cwd, env }) => `${relative(repo.root, cwd).replace(/\/\.terragrunt-cache.*/, "")}=${env.TF_VAR_size}`)
    .sort();

test("run --all generates first, and plans no stale value, dropped unit or template", async () => {
  const repo = estate({
    ...TEMPLATE,
    "catalog/app/old.tf": "",
    "catalog/unused/terragrunt.hcl": "inputs = { size = values.size }\n",
    [STACK]: ["a", "b", "gone"].map((name) => unit(name, 'values = { size = run_cmd("echo", "1") }')).join(""),
  });
  expect((await repo.tfpr(".", "run --all -- plan")).code).toBe(0);
  expect(planned(repo)).toEqual([`${DOT}/a=1`, `${DOT}/b=1`, `${DOT}/gone=1`]);

  repo.remove("catalog/app/old.tf");
  repo.write({ [STACK]: unit("a", 'values = { size = "2" }') + unit("b"), [`${DOT}/a/notes.txt`]: "mine" });
  const { stderr } = await repo.tfpr(".", "stack run plan");
  expect(planned(repo)).toEqual([`${DOT}/a=2`, `${DOT}/b=none`]);
  expect(stderr).toContain(`Left out ${DOT}/gone: no stack declares them any more`);
  expect(["a/old.tf", "a/notes.txt", "gone"].map((name) => existsSync(repo.path(`${DOT}/${name}`)))).toEqual([
    false,
    true,
    true,
  ]);

  repo.write({ [STACK]: unit("a", 'values = { size = "3" }') });
  await repo.tfpr(`${DOT}/a`, "run --all --no-stack-generate -- plan");
  await repo.tfpr(`${DOT}/a`, "run --all -- plan");
  expect(planned(repo)).toEqual([`${DOT}/a=2`, `${DOT}/a=3`]);
});

test("a run that reaches a stack outside the working directory generates that too", async () => {
  const repo = estate({
    ...TEMPLATE,
    [STACK]: unit("a", 'values = { size = "1" }'),
    "broken/terragrunt.stack.hcl": unit("x", "", "../nowhere"),
    "top/terragrunt.hcl": `dependencies {\n  paths = ["../${DOT}/a"]\n}\n`,
    "top/main.tf": "",
  });
  await repo.tfpr("top", "run --all --queue-include-external -- plan");
  expect(planned(repo)).toEqual([`${DOT}/a=1`, "top=undefined"]);
});

test("a fault in one stack stops all, unless a filter leaves that stack out", async () => {
  const repo = estate({ ...TEMPLATE, [STACK]: unit("a"), "other/terragrunt.stack.hcl": unit("x", "", "../nowhere") });
  for (const words of ["stack generate", "run --all -- plan", "find"]) {
    const { code, stderr } = await repo.tfpr(".", words);
    expect([code, stderr]).toEqual([1, expect.stringContaining("other/terragrunt.stack.hcl:2")]);
  }
  expect(existsSync(repo.path(DOT))).toBe(false);
  expect((await repo.tfpr(".", ["stack", "generate", "--filter", "!./other | type=stack"])).code).toBe(0);
  expect(existsSync(repo.path(`${DOT}/a/main.tf`))).toBe(true);
  // These brackets are a glob's, and no git range.
  expect((await repo.tfpr(".", ["stack", "generate", "--filter", "!./othe[rs] | type=stack"])).code).toBe(0);
});

test("find lists a stack and its units, and writes and runs nothing", async () => {
  const repo = estate({ ...TEMPLATE, [STACK]: unit("a", 'values = { size = run_cmd("touch", "ran") }') });
  const { code, stdout } = await repo.tfpr("live", "find --json");
  expect([code, JSON.parse(stdout)]).toEqual([
    0,
    [
      { type: "stack", path: "." },
      { type: "unit", path: ".terragrunt-stack/a" },
    ],
  ]);
  expect(readdirSync(repo.path("live"))).toEqual(["terragrunt.stack.hcl"]);
});

test("find takes a dependency that rests on a command from what was generated", async () => {
  const repo = estate({
    ...TEMPLATE,
    "catalog/user/terragrunt.hcl": "dependencies {\n  paths = [values.up]\n}\n",
    [STACK]: unit("a") + unit("b", 'values = { up = run_cmd("echo", "../a") }', "../catalog/user"),
  });
  expect((await repo.tfpr("live", "find")).code).toBe(1);
  await repo.tfpr("live", "stack generate");
  const { code, stdout } = await repo.tfpr("live", "find --json --dependencies");
  expect([code, JSON.parse(stdout).at(-1).dependencies]).toEqual([0, [".terragrunt-stack/a"]]);
});

test("output leaves out excluded units and mere files, and refuses two units under one key", async () => {
  const repo = estate({
    ...TEMPLATE,
    "catalog/off/terragrunt.hcl": 'exclude {\n  if = true\n  actions = ["all"]\n}\n',
    "catalog/files/notes.txt": "",
    [STACK]: unit("a") + unit("off", "", "../catalog/off") + unit("files", "", "../catalog/files"),
    "other/terragrunt.stack.hcl": unit("a"),
  });
  expect((await repo.tfpr("live", "stack output")).code).toBe(1);
  expect((await repo.tfpr("live", "stack output --no-stack-validate")).stdout).toBe("a = {}\n");
  const { code, stderr } = await repo.tfpr(".", "stack output --no-stack-validate");
  expect([code, stderr]).toEqual([1, expect.stringContaining("would both be printed as a")]);
});

test("clean keeps local state and no-dot units, and nothing is written through a symlink", async () => {
  const repo = estate({ ...TEMPLATE, [STACK]: unit("a") + unit("b", "no_dot_terragrunt_stack = true") });
  await repo.tfpr(".", "stack generate");
  repo.write({ [`${DOT}/a/terraform.tfstate`]: "live", [`${DOT}/a/notes.txt`]: "", "../elsewhere/.keep": "" });
  await repo.tfpr(".", "stack generate --source-update");
  expect(readdirSync(repo.path(`${DOT}/a`)).filter((name) => /state|notes/.test(name))).toEqual(["terraform.tfstate"]);

  const [, shelter] = /now in (\S+)\./.exec((await repo.tfpr(".", "stack clean")).stderr);
  expect(repo.read(`${shelter}/a/terraform.tfstate`)).toBe("live");
  expect([DOT, "live/b/main.tf"].map((name) => existsSync(repo.path(name)))).toEqual([false, true]);

  symlinkSync(join(repo.top, "elsewhere"), repo.path(DOT));
  expect((await repo.tfpr(".", "stack generate")).code).toBe(1);
  expect(readdirSync(join(repo.top, "elsewhere"))).toEqual([".keep"]);
});

const REAL = {
  "live/root.hcl": ROOT,
  "catalog/item/terragrunt.hcl": `${INCLUDE}inputs = { data = values.data }\n`,
  "catalog/item/main.tf": `variable "data" { type = any }
variable "up" { default = "" }
resource "terraform_data" "this" { input = [var.data, var.up] }
output "id" { value = "id-\${var.data.name}" }
output "data" { value = var.data }
`,
  "catalog/item/bin/hook.sh": "#!/bin/sh\n",
  "catalog/item/.hidden": "",
  "catalog/group/terragrunt.stack.hcl": unit(
    "vpc",
    "values = { data = values.data }",
    "${get_repo_root()}/catalog/item",
  ),
  [STACK]: `stack "net" {
  source = "../catalog/group"
  path   = "network"
  values = { data = { name = "vpc", big = 9007199254740993, text = "<a> \\"b\\"\\n", list = [1, true] } }
}
${unit(
  "app",
  `no_dot_terragrunt_stack = true
  values = { data = { name = "app" } }
  autoinclude {
    dependency "vpc" {
      config_path = "\${stack.net.path}/.terragrunt-stack/vpc"
    }
    inputs = { up = dependency.vpc.outputs.id }
  }`,
  "../catalog/item",
)}`,
};
const WITH_TOFU = { TG_TF_PATH: "tofu", TG_NON_INTERACTIVE: "true", TG_EXPERIMENT: "stack-dependencies" };

test.each([
  ["terragrunt", "tfpr"],
  ["tfpr", "terragrunt"],
])("stacks that %s applied plan with no changes under %s", async (first, second) => {
  const repo = estate(REAL);
  const run = async (program, words) => {
    const { code, stdout, stderr } = await repo[program]("live", words, WITH_TOFU);
    expect(code, stdout + stderr).toBe(0);
    return stdout + (words.includes("plan") ? stderr : "");
  };
  await run(first, "stack run -- apply");
  expect(repo.state("app").resources[0].instances[0].attributes.input.value).toEqual([{ name: "app" }, "id-vpc"]);
  const plans = await run(second, "stack run -- plan -detailed-exitcode -no-color");
  expect(plans.split("No changes.").length - 1).toBe(2);

  const outputs = first === "tfpr" ? ["--json", "--raw net.vpc.id", "net"] : [];
  for (const words of outputs.map((rest) => `stack output ${rest}`))
    expect(await run("tfpr", words)).toBe(await run("terragrunt", words));
});

test("generate writes the files that Terragrunt writes, and each removes what the other left", async () => {
  const repo = estate({ ...REAL, "catalog/item/one/stale.txt": "", "catalog/item/two/stale.txt": "" });
  // Only the experiment of 1.0.6 writes an origin file.
  const listing = () =>
    readdirSync(repo.path("live"), { recursive: true })
      .map((name) => [name, repo.path(`live/${name}`)])
      .filter(([name, path]) => statSync(path).isFile() && !/stack-(manifest|origin)$/.test(name))
      .map(([name, path]) => [
        name,
        statSync(path).mode & 0o100,
        name.includes("autoinclude") || readFileSync(path, "utf8").replace(/^# .*\n/, ""),
      ])
      .sort();
  await repo.tfpr("live", "stack generate");
  const ours = listing();
  for (const name of [DOT, "live/app"]) renameSync(repo.path(name), join(repo.top, name.slice(5)));
  await repo.terragrunt("live", "stack generate", WITH_TOFU);
  expect(ours).toEqual(listing());

  for (const [program, folder] of [
    ["tfpr", "one"],
    ["terragrunt", "two"],
  ]) {
    repo.remove(`catalog/item/${folder}`);
    expect((await repo[program]("live", "stack generate", WITH_TOFU)).code).toBe(0);
    expect(listing().filter(([name]) => name.includes(`/${folder}/`))).toEqual([]);
  }
});
