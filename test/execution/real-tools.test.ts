import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { estate, INCLUDE, ROOT, TOOLS } from "./estate.ts";

const MAIN = fileURLToPath(new URL("../../packages/tfpr/src/cli/main.ts", import.meta.url));

/** `base` keeps its state in its working copy, which each program must therefore put in the same place. */
const SHARED = {
  "root.hcl": ROOT,
  "modules/base/main.tf": 'output "zones" { value = toset(["b", "a"]) }\noutput "big" { value = 9007199254740993 }',
  "modules/app/main.tf": `
    variable "text" { type = string }
    variable "untyped" {}
    variable "nested" { type = any }
    variable "unset" { default = "default" }
    variable "from_file" {}
    resource "terraform_data" "all" { input = [var.text, var.untyped, var.nested, var.unset, var.from_file, local.made, path.cwd] }`,
  "live/base/terragrunt.hcl": 'terraform { source = "../../modules/base" }',
  "live/app/app.tfvars": "from_file = 1",
  "live/app/terragrunt.hcl": `${INCLUDE}
    terraform {
      source = "../../modules//app"
      extra_arguments "vars" {
        commands           = get_terraform_commands_that_need_vars()
        optional_var_files = ["\${get_terragrunt_dir()}/app.tfvars", "missing.tfvars"]
      }
    }
    dependency "base" { config_path = "../base" }
    generate "made" {
      path      = "made.tf"
      if_exists = "overwrite"
      contents  = "locals {made={a=1}}"
    }
    inputs = {
      text    = "é <$\${raw}>"
      untyped = { kept = "$\${a} %%{b} <c>" }
      nested  = { template = "$\${a}", escaped = format("$%s{a} %%%s{b}", "$", "%"), third = 1 / 3, base = dependency.base.outputs, none = null }
      unset   = null
    }`,
};

describe.each(TOOLS)("with %s", (TG_TF_PATH) => {
  test.each([
    ["terragrunt", "tfpr"],
    ["tfpr", "terragrunt"],
  ])("an estate applied by %s plans clean under %s", async (first, second) => {
    const repo = estate(SHARED);
    expect(await repo[first]("live", "run --all --non-interactive -- apply", { TG_TF_PATH })).toMatchObject({
      code: 0,
    });
    expect(repo.state("live/app").resources).toHaveLength(1);
    expect(await repo[second]("live", "run --all -- plan -detailed-exitcode", { TG_TF_PATH })).toMatchObject({
      code: 0,
    });
  });

  test("templates, control characters and oversize inputs arrive intact", async () => {
    const nested = { "${key}": ["${a}", "%{ if b }", "\b\f\\${c}"], "%{key}": "\\b" };
    const large = { text: '"${é}"\n'.padEnd(140_000, "x"), list: Array(100).fill("${item}".padEnd(2_000)) };
    const inputs = { nested, ...large, encoded: JSON.stringify(["x"]).padEnd(140_000), overridden: large.text };
    const repo = estate({
      "root.hcl": ROOT,
      "app/inputs.json": JSON.stringify(inputs),
      "app/terraform.tfvars": 'overridden = "by the file"',
      "app/terragrunt.hcl": `${INCLUDE}inputs = jsondecode(file("inputs.json"))`,
      "app/main.tf": `
        variable "nested" { type = any }
        variable "text" {}
        variable "list" { type = list(string) }
        variable "encoded" { type = set(string) }
        variable "overridden" {}
        output "all" {
          value     = jsonencode({ nested = var.nested, text = var.text, list = var.list, encoded = var.encoded, overridden = var.overridden })
          sensitive = true
        }`,
    });
    expect(await repo.tfpr("app", "apply -auto-approve", { TG_TF_PATH })).toMatchObject({ code: 0 });
    expect(JSON.parse(repo.state("app").outputs.all.value)).toEqual({
      ...inputs,
      encoded: ["x"],
      overridden: "by the file",
    });
  });
});

test("OpenTofu's state is encrypted as remote_state says, and a dependent still reads it", async () => {
  const encryption =
    'encryption = { key_provider = "pbkdf2", passphrase = "a long enough passphrase", iterations = 200000 }';
  const repo = estate({
    "root.hcl": ROOT.replace('backend  = "local"', `backend = "local"\n${encryption}`),
    "vpc/terragrunt.hcl": INCLUDE,
    "vpc/main.tf": 'output "id" { value = "in-the-clear" }',
    "app/terragrunt.hcl": 'dependency "vpc" { config_path = "../vpc" }\ninputs = dependency.vpc.outputs',
  });
  expect(await repo.tfpr("vpc", "apply -auto-approve --tf-path tofu")).toMatchObject({ code: 0 });
  expect(repo.state("vpc")).toHaveProperty("encrypted_data");
  expect(JSON.parse((await repo.tfpr("app", "render --json --tf-path tofu")).stdout).inputs).toEqual({
    id: "in-the-clear",
  });
});

test("the line that --inputs-debug prints repeats the run", async () => {
  const repo = estate({
    "app/terragrunt.hcl": 'inputs = { a = ["x"], typo = 1 }',
    "app/main.tf": 'variable "a" { type = list(string) }\noutput "a" { value = "got-${var.a[0]}" }',
  });
  const { stderr } = await repo.tfpr("app", "run --inputs-debug --tf-path tofu -- plan");
  expect(stderr).toContain("The variable typo was omitted because it is not defined");
  expect(JSON.parse(repo.read("app/terragrunt-debug.tfvars.json"))).toEqual({ a: ["x"] });
  expect(execFileSync("sh", ["-c", /\t(.*-chdir.*)/.exec(stderr)[1]], { env: repo.env, encoding: "utf8" })).toContain(
    "got-x",
  );
});

test("an apply asks its question, and reads the answer from standard input", async () => {
  const repo = estate({
    "root.hcl": ROOT,
    "app/terragrunt.hcl": INCLUDE,
    "app/main.tf": 'resource "terraform_data" "a" {}',
  });
  const child = spawn(process.execPath, [MAIN, "apply", "--tf-path", "tofu"], { cwd: repo.path("app"), env: repo.env });
  child.stdout.on("data", (text) => String(text).includes("Enter a value") && child.stdin.end("yes\n"));
  expect(await once(child, "close")).toEqual([0, null]);
  expect(repo.state("app").resources).toHaveLength(1);
});

describe("an interrupted apply releases its state lock", () => {
  function slowEstate() {
    const repo = estate({
      "root.hcl": ROOT,
      "app/terragrunt.hcl": `${INCLUDE}inputs = { a = null }`,
      "app/main.tf":
        'variable "a" {}\nresource "terraform_data" "slow" {\n provisioner "local-exec" { command = "touch $TOP/started; exec sleep 120" }\n}',
    });
    const lock = join(repo.env.STATE_DIR, "app/.terraform.tfstate.lock.info");
    return {
      repo,
      async started() {
        await expect.poll(() => existsSync(join(repo.top, "started")), { timeout: 120_000 }).toBe(true);
        expect(readFileSync(lock, "utf8")).toContain("OperationTypeApply");
      },
      expectReleased() {
        expect(existsSync(lock)).toBe(false);
        expect(repo.state("app").resources[0].instances[0].status).toBe("tainted");
        expect(globSync("app/.terragrunt-cache/*/*/.terragrunt-null*", { cwd: repo.root })).toEqual([]);
      },
    };
  }

  test.each([
    ["tofu", "SIGINT"],
    ["terraform", "SIGTERM"],
  ])("when tfpr runs %s, and its whole group gets %s twice", async (TG_TF_PATH, signal) => {
    const { repo, started, expectReleased } = slowEstate();
    const options = { cwd: repo.path("app"), env: { ...repo.env, TG_TF_PATH }, detached: true };
    const child = spawn(process.execPath, [MAIN, "apply", "-auto-approve"], options);
    const closed = once(child, "close");
    await started();
    process.kill(-child.pid, signal);
    child.kill(signal);
    expect(await closed).toEqual([1, null]);
    expectReleased();
  });

  test.each(["native", "terragrunt"])("when the planner is aborted under the %s engine", async (engine) => {
    const { repo, started, expectReleased } = slowEstate();
    const abort = new AbortController();
    const saved = await repo.planner({ TG_TF_PATH: "tofu" }, { engine, signal: abort.signal })("app", "apply");
    const applied = saved.apply(() => {});
    await started();
    abort.abort();
    expect((await applied).exitCode).not.toBe(0);
    expectReleased();
  });
});
