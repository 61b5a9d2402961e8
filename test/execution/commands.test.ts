import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { estate, hook } from "./estate.ts";

const unit = (config = "", module = "") => estate({ "app/main.tf": module, "app/terragrunt.hcl": config });
const saying = (text) => expect.stringContaining(text);

describe("the binary", () => {
  test("is tofu, else terraform, unless the unit or a flag names one", async () => {
    const repo = unit();
    const program = (name) => `#!/bin/sh\necho "${name} v1.9.0"\n`;
    const env = { PATH: join(repo.top, "bin"), TG_TF_PATH: "" };
    const used = async (words = "plan") => (await repo.tfpr("app", words, env)).stderr;
    expect(await used()).toContain("Neither tofu nor terraform is on PATH");
    repo.write({ "../bin/terraform": program("Terraform") });
    expect(await used()).toContain(`Using Terraform 1.9.0 at ${repo.top}/bin/terraform`);
    repo.write({ "../bin/tofu": program("OpenTofu"), "app/my tool": program("OpenTofu") });
    expect(await used()).toContain("Using OpenTofu");
    repo.write({ "app/terragrunt.hcl": 'terraform_binary = "terraform"' });
    expect(await used()).toContain("Using Terraform");
    expect(await used(["plan", "--tf-path", "./my tool"])).toContain(`at ${repo.root}/app/my tool`);
  });

  test("must match a pinned SHA-256, and the unit's version constraint", async () => {
    const repo = unit();
    const pin = createHash("sha256").update(readFileSync(repo.recorder)).digest("hex");
    expect(await repo.tfpr("app", `plan --tf-sha256 ${"0".repeat(64)}`)).toMatchObject({
      code: 1,
      stderr: saying(pin),
    });
    expect(repo.calls()).toEqual([]);
    expect(await repo.tfpr("app", `plan --tf-sha256 ${pin}`)).toMatchObject({ code: 0 });
    repo.write({ "app/terragrunt.hcl": 'terraform_version_constraint = "~> 1.9.0"' });
    expect(await repo.tfpr("app", "plan")).toMatchObject({ code: 1, stderr: saying("is OpenTofu 1.11.5") });
  });
});

test("a unit that pins an older Terragrunt runs natively, with a warning", async () => {
  const run = await unit('terragrunt_version_constraint = "< 0.50"').tfpr("app", "plan");
  expect(run).toMatchObject({ code: 0, stderr: saying("the native engine behaves as Terragrunt 1.0.6") });
});

describe("auto-init", () => {
  const MODULE = 'module "a" { source = "./a" }\n';

  test.each([
    ["a resource of a provider in use", { "app/a/more.tf": 'resource "null_resource" "b" {}' }, false],
    ["an input", { "app/terragrunt.hcl": "inputs = { a = 1 }" }, false],
    ["a new provider in a module below", { "app/a/more.tf": 'data "local_file" "b" {}' }, true],
    ["a provider's version", { "app/v.tf": 'terraform {\n required_providers {\n null = "3.0"\n }\n}' }, true],
    ["a new module", { "app/b.tf.json": '{"module": {"b": {"source": "./a"}}}' }, true],
    ["the backend", { "app/v.tf": 'terraform {\n backend "local" {}\n}' }, true],
    ["the lock file", { "app/.terraform.lock.hcl": "# changed" }, true],
  ])("after a change to %s", async (_, change, needed) => {
    const repo = estate({
      "app/main.tf": MODULE,
      "app/a/main.tf": 'resource "null_resource" "a" {}',
      "app/terragrunt.hcl": "",
    });
    await repo.tfpr("app", "plan");
    expect(repo.commands()).toEqual(["init", "plan"]);
    repo.write(change);
    await repo.tfpr("app", "plan");
    expect(repo.commands()).toEqual(needed ? ["init", "plan"] : ["plan"]);
  });

  test("passes the backend's settings, runs again when they change, and keeps them out of the log", async () => {
    const config = 'remote_state {\n backend = "http"\n config = { address = get_env("ADDRESS"), retry_max = 2 }\n}';
    const repo = unit(config, 'terraform {\n backend "http" {}\n}');
    for (const ADDRESS of ["first-secret", "second-secret"]) {
      const { stderr } = await repo.tfpr("app", "plan --log-level debug", { ADDRESS });
      expect(repo.calls()[0].args).toBe(`init -backend-config=address=${ADDRESS} -backend-config=retry_max=2`);
      expect(stderr).toContain("Running command:");
      expect(stderr).not.toContain(ADDRESS);
    }
  });

  test("runs again after a failed init, and when a shared provider has gone", async () => {
    const repo = unit();
    repo.on("init", "exit 3");
    expect(await repo.tfpr("app", "plan")).toMatchObject({ code: 3 });
    repo.on("init", "");
    await repo.tfpr("app", "plan");
    const calls = repo.calls();
    expect(calls.map(({ args }) => args)).toEqual(["init", "init", "plan"]);
    const link = join(calls[0].cwd, ".terraform/providers/host/space/null/1.0.0/linux_amd64");
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync("/gone", link);
    await repo.tfpr("app", "plan");
    expect(repo.commands()).toEqual(["init", "plan"]);
  });

  test("--no-auto-init stops until init has run, and init -backend=false serves only validate", async () => {
    const repo = unit();
    const refused = { code: 1, stderr: saying("Run tfpr init there first") };
    expect(await repo.tfpr("app", "plan --no-auto-init")).toMatchObject(refused);
    await repo.tfpr("app", "init -backend=false");
    await repo.tfpr("app", "validate --no-auto-init");
    expect(await repo.tfpr("app", "plan --no-auto-init")).toMatchObject(refused);
    await repo.tfpr("app", "init -lockfile=readonly");
    await repo.tfpr("app", "plan --no-auto-init");
    expect(repo.commands()).toEqual(["init", "validate", "init", "plan"]);
  });
});

describe("hooks", () => {
  const HOOKS = `terraform {
    ${hook("after", "read", ["terragrunt-read-config"])}
    ${hook("before", "first", ["plan"])}
    ${hook("before", "never", ["plan"], "if = false")}
    ${hook("after", "last", ["plan"], "suppress_stdout = true")}
    ${hook("after", "always", ["plan"], "run_on_error = true\n working_dir = get_repo_root()")}
    ${hook("error", "denied", ["plan"], 'on_errors = ["(?i)access denied"]')}
  }
  inputs = { a = 1 }`;

  test("surround the command, with its inputs and their context", async () => {
    const repo = unit(HOOKS);
    repo.on("first", "echo shown");
    repo.on("last", "echo suppressed");
    const { stdout } = await repo.tfpr("app", "plan");
    const calls = repo.calls();
    expect(calls.map(({ args }) => args)).toEqual(["read", "init", "first", "plan", "last", "always"]);
    expect(calls[2].env).toEqual({
      TF_VAR_a: "1",
      TG_CTX_COMMAND: "plan",
      TG_CTX_HOOK_NAME: "first",
      TG_CTX_TF_PATH: repo.recorder,
    });
    expect([calls[0].cwd, calls[2].cwd, calls[5].cwd]).toEqual([repo.path("app"), calls[3].cwd, repo.root]);
    expect(stdout).toMatch(/shown\n$/);
  });

  test.each([
    ["plan", "echo Access denied >&2; exit 7", 7, ["first", "plan", "always", "denied"]],
    ["plan", "exit 2", 2, ["first", "plan", "last", "always"]],
    ["first", "exit 2", 1, ["first", "always"]],
  ])("when %s does %j", async (command, script, code, expected) => {
    const repo = unit(HOOKS);
    repo.on(command, script);
    expect(await repo.tfpr("app", "plan -detailed-exitcode")).toMatchObject({ code });
    expect(repo.commands().slice(2)).toEqual(expected);
  });
});

describe("errors", () => {
  const RULES = `errors {
    retry "flaky" {
      retryable_errors   = [".*try again later.*"]
      max_attempts       = 3
      sleep_interval_sec = 0
    }
    ignore "known" {
      ignorable_errors = ["!.*for real.*", ".*harmless.*"]
      signals          = { alert = true }
    }
  }
  terraform {
    ${hook("before", "first", ["apply"])}
  }`;

  test.each([
    ["apply", "│ try again\\n│ later", 5, 3],
    ["apply --no-auto-retry", "try again later", 5, 1],
    ["apply", "harmless", 0, 1],
    ["apply", "harmless for real", 5, 1],
  ])("%s failing with %j", async (words, message, code, attempts) => {
    const repo = unit(RULES);
    repo.on("apply", `printf '${message}' >&2; exit 5`);
    expect(await repo.tfpr("app", words)).toMatchObject({ code });
    expect(repo.commands().slice(1)).toEqual(Array(attempts).fill(["first", "apply"]).flat());
    expect(existsSync(repo.path("app/error-signals.json"))).toBe(code === 0);
  });
});

describe("inputs", () => {
  test("nulls travel in a private file, which goes even when the command fails", async () => {
    const repo = unit("inputs = { a = null }", 'variable "a" {}');
    repo.on("plan", "ls -l .terragrunt-null-vars.auto.tfvars.json; cat .terragrunt-null*; exit 1");
    expect((await repo.tfpr("app", "plan --tf-forward-stdout")).stdout).toMatch(/^-rw-------.*\n\{"a":null\}$/);
    expect(existsSync(join(repo.calls()[0].cwd, ".terragrunt-null-vars.auto.tfvars.json"))).toBe(false);
  });

  test("a mistyped one is named, while those that a shared file gives to every unit are not", async () => {
    const repo = estate({
      "root.hcl": 'inputs = {\n tenant = "t"\n locaton = "x"\n names = []\n}',
      "app/main.tf": ["instance_type", "location", "name"].map((name) => `variable "${name}" {}\n`).join(""),
      "app/terragrunt.hcl": 'include { path = "../root.hcl" }\ninputs = {\n name = "a"\n instance_size = "b"\n}',
    });
    const { stderr } = await repo.tfpr("app", "plan");
    expect(stderr.match(/(?<=WARN {3}).*/g).sort()).toEqual([
      'app/terragrunt.hcl:4: The input "instance_size" matches no variable of the module, so it is ignored. The nearest variable is "instance_type".',
      'root.hcl:3: The input "locaton" matches no variable of the module, so it is ignored. The nearest variable is "location".',
    ]);
  });

  test("a feature flag reaches them, and a variable that is already set beats them", async () => {
    const repo = unit('feature "size" { default = 1 }\ninputs = { a = feature.size.value, b = "input" }');
    await repo.tfpr("app", "plan --feature size=3", { TF_VAR_b: "shell" });
    expect(repo.calls()[1].env).toEqual({ TF_VAR_a: "3", TF_VAR_b: "shell" });
  });
});

describe("refusals", () => {
  test.each(["destroy", "apply -destroy", "plan -destroy=true"])("prevent_destroy stops %s", async (words) => {
    const repo = unit("prevent_destroy = true");
    expect(await repo.tfpr("app", words)).toMatchObject({
      code: 1,
      stderr: saying("app is protected by prevent_destroy"),
    });
    expect(repo.calls()).toEqual([]);
  });

  test("exclude with no_run skips only the actions that it names", async () => {
    const repo = unit('exclude {\n if = true\n no_run = true\n actions = ["apply"]\n}');
    expect(await repo.tfpr("app", "apply")).toMatchObject({ code: 0, stderr: saying("Nothing was run") });
    await repo.tfpr("app", "plan");
    expect(repo.commands()).toEqual(["init", "plan"]);
  });
});

describe("fallback to Terragrunt", () => {
  const NO_TERRAGRUNT = { PATH: "/nowhere" };

  test.each([
    ['\nengine { source = "x" }', "plan", "app/terragrunt.hcl:2 uses the engine block"],
    [
      '\ninputs = { a = sops_decrypt_file("main.tf") }',
      "plan",
      ":2 uses sops_decrypt_file() (there is no sops on PATH)",
    ],
    [
      'terraform {\n source = "s3::https://example.invalid/b/m.zip"\n}',
      "plan",
      "app/terragrunt.hcl:2 uses an S3 source",
    ],
    [
      'remote_state {\n backend = "s3"\n config = {}\n}',
      "plan --backend-bootstrap",
      ":2 uses backend bootstrap for s3",
    ],
    ["", "plan --auth-provider-cmd ./sign-in", "TG_AUTH_PROVIDER_CMD is set"],
  ])("without Terragrunt, %j is refused by name", async (config, words, reason) => {
    const repo = unit(config);
    expect(await repo.tfpr("app", words, NO_TERRAGRUNT)).toMatchObject({
      code: 1,
      stderr: saying(`${reason}. There is no terragrunt`),
    });
    expect((await repo.tfpr("app", `${words} --engine native`, NO_TERRAGRUNT)).stderr).toContain(
      "The engine is set to native",
    );
    expect(repo.calls()).toEqual([]);
  });

  test("Terragrunt gets the flags, and its exit code and data come back", async () => {
    const repo = unit('feature "size" { default = 1 }\ninputs = { a = feature.size.value }');
    repo.on("plan", "exit 2");
    expect(await repo.tfpr("app", "plan --engine terragrunt --feature size=3 -detailed-exitcode")).toMatchObject({
      code: 2,
    });
    expect(repo.calls().at(-1)).toMatchObject({ args: "plan -detailed-exitcode", env: { TF_VAR_a: "3" } });
    expect(await repo.tfpr("app", "output -json --engine terragrunt")).toMatchObject({ code: 0, stdout: "{}\n" });
  });
});
