import { describe, expect, test } from "vitest";
import { estate, hook, INCLUDE, ROOT, TOOLS, TOOLS_AND_ENGINES } from "./estate.ts";

const extra = (name, commands, body) =>
  `extra_arguments "${name}" {\n commands = ${JSON.stringify(commands)}\n ${body}\n}\n`;
const script = (kind, commands, text, more = "") =>
  `${kind}_hook "${kind}" {\n commands = ${JSON.stringify(commands)}\n execute = ["sh", "-c", ${JSON.stringify(text)}]\n ${more}\n}\n`;
const declare = (names) => names.map((name) => `variable "${name}" {}\n`).join("");

async function apply(plan, unit, destroy = false) {
  const saved = await plan(unit, "apply", destroy);
  expect(saved.error).toBeUndefined();
  expect(await saved.apply(() => {})).toMatchObject({ exitCode: 0, output: expect.stringContaining("complete!") });
}

const NAMES = ["input", "auto", "file", "optional", "flag", "env", "cliPlan", "cliApply", "planOnly", "both", "fresh"];
/** Every variable is also in terraform.tfvars or the environment, so an apply that lacks a flag meets another value. */
const MODULE = `${declare(NAMES)}
variable "token" { ephemeral = true }
resource "terraform_data" "a" {
  input = { ${NAMES.map((name) => `${name} = var.${name}`).join(", ")} }
  provisioner "local-exec" { command = "echo \${var.token} $PROFILE > $TOP/token" }
}
`;

test.each(TOOLS_AND_ENGINES)(
  "with %s and the %s engine, variables of every origin are applied as by terragrunt apply",
  async (TG_TF_PATH, engine) => {
    const blocks = [
      extra("z", ["plan"], 'arguments = ["-var=planOnly=early", "-var=both=plan"]\n env_vars = { PROFILE = "reader" }'),
      extra("writer", ["apply"], 'arguments = ["-var", "both=apply", "-auto-approve"]'),
      extra(
        "a",
        ["plan"],
        'arguments = ["-var=planOnly=late"]\n optional_var_files = ["optional.tfvars", "no.tfvars"]\n env_vars = { TF_VAR_env = "env" }',
      ),
      extra(
        "all",
        ["plan", "apply"],
        'arguments = ["-var", "flag=flag", "-var-file=token.tfvars"]\n required_var_files = ["${get_terragrunt_dir()}/prod.tfvars"]',
      ),
      script(
        "before",
        ["plan", "apply"],
        'echo "fresh = $$" > login.auto.tfvars; echo \'token = "t0k"\' > token.tfvars',
      ),
      script("after", ["plan", "apply"], "rm login.auto.tfvars token.tfvars"),
    ];
    const overridden = ["auto", "file", "optional", "flag", "cliPlan", "cliApply", "planOnly", "both"];
    const repo = estate({
      "root.hcl": ROOT,
      "app/terragrunt.hcl": `${INCLUDE}terraform {\n${blocks.join("")}}\ninputs = { input = "input", env = "lost" }`,
      "app/main.tf": MODULE,
      "app/terraform.tfvars": overridden.map((name) => `${name} = "lost"\n`).join(""),
      "app/x.auto.tfvars": 'auto = "auto"',
      "app/prod.tfvars": 'file = "file"',
      "app/optional.tfvars": 'optional = "optional"',
    });
    const env = { TG_TF_PATH, TF_CLI_ARGS_plan: "-var 'cliPlan=a b'", TF_CLI_ARGS_apply: "-var=cliApply=cli" };
    await apply(repo.planner(env, { engine }), "app");
    expect(repo.state("app").resources[0].instances[0].attributes.input.value).toEqual({
      input: "input",
      auto: "auto",
      file: "file",
      optional: "optional",
      flag: "flag",
      env: "env",
      cliPlan: "a b",
      cliApply: "cli",
      planOnly: "late",
      both: "apply",
      fresh: expect.any(Number),
    });
    expect(repo.read("../token")).toBe("t0k\n");
  },
);

const ENCRYPTED = `
variable "phrase" { sensitive = true }
terraform {
  encryption {
    key_provider "pbkdf2" "k" {
      passphrase = var.phrase
      iterations = 200000
      hash_function = "sha256"
    }
    method "aes_gcm" "m" { keys = key_provider.pbkdf2.k }
    state { method = method.aes_gcm.m }
    plan { method = method.aes_gcm.m }
  }
}
resource "terraform_data" "a" { input = "sealed" }
output "word" { value = terraform_data.a.input }
`;

test.each(["native", "terragrunt"])(
  "with the %s engine, a key that only plan is given opens the plan and the state",
  async (engine) => {
    const repo = estate({
      "root.hcl": ROOT,
      "db/terragrunt.hcl": `${INCLUDE}terraform {\n${extra("key", ["plan"], 'optional_var_files = ["key.tfvars"]')}}`,
      "db/main.tf": ENCRYPTED,
      "db/key.tfvars": 'phrase = "made-up-phrase-for-a-test"',
      "app/terragrunt.hcl": 'dependency "db" { config_path = "../db" }\ninputs = { up = dependency.db.outputs.word }',
      "app/main.tf": declare(["up"]),
    });
    const planner = () => repo.planner({ TG_TF_PATH: "tofu" }, { engine });
    await apply(planner(), "db");
    expect(Object.keys(repo.state("db"))).toContain("encrypted_data");
    expect((await planner().readState("db")).resources).toHaveLength(1);
    if (engine === "native") expect((await planner()("app")).upstreamOutputs).toContain("sealed");
  },
);

test.each(TOOLS)("with %s, a plain root's var file names a module, and serves its destroy", async (TG_TF_PATH) => {
  const constant = TG_TF_PATH === "terraform" ? "const = true" : "";
  const repo = estate({ "app/new/main.tf": 'resource "terraform_data" "a" {}' });
  repo.write({
    "app/main.tf": `terraform {\n backend "local" { path = "${repo.top}/state/app/terraform.tfstate" }\n}
      variable "dir" { ${constant} }\nvariable "token" { ephemeral = true }\nmodule "m" { source = "./\${var.dir}" }`,
    "app/terraform.tfvars": 'dir = "old"',
    "app/prod.tfvars": 'dir = "new"\ntoken = "t"',
  });
  const root = { kind: "plain", label: "app", dir: "app", varFiles: ["prod.tfvars"] };
  const plan = repo.planner({ TG_TF_PATH });
  await apply(plan, root);
  expect((await plan.readState(root)).resources).toHaveLength(1);
  await apply(plan, root, true);
  expect(repo.state("app").resources).toEqual([]);
});

describe.each(["native", "terragrunt"])("with the %s engine", (engine) => {
  const HOOKS = [
    ...["init", "plan", "apply", "destroy"].flatMap((command) => [
      hook("before", `before-${command}`, [command]),
      hook("after", `after-${command}`, [command]),
      hook("error", `error-${command}`, [command], 'on_errors = [".*boom.*"]'),
    ]),
    hook("after", "clean", ["apply", "destroy"], "run_on_error = true"),
    extra("gone", ["destroy"], 'arguments = ["-var=force=true", "-parallelism=3"]'),
  ];
  const hooked = (options = {}) => {
    const repo = estate({ "app/main.tf": "", "app/terragrunt.hcl": `terraform {\n${HOOKS.join("")}}` });
    return { repo, plan: repo.planner({}, { engine, ...options }) };
  };
  const INIT = ["before-init", "init", "after-init"];

  test("an apply runs the hooks that terragrunt apply runs, and stops for the guard between them", async () => {
    const { repo, plan } = hooked();
    const saved = await plan("app", "apply");
    expect(repo.commands()).toEqual([...INIT, "before-apply", "plan", "show"]);
    expect(await saved.apply(() => {})).toMatchObject({ exitCode: 0 });
    await saved.discard();
    expect(repo.commands()).toEqual(["apply", "after-apply", "clean"]);
  });

  test("a destroy has the hooks and arguments of destroy, and its failure reaches its error hook", async () => {
    const { repo, plan } = hooked();
    repo.on("apply", "echo boom >&2; exit 1");
    const saved = await plan("app", "apply", true);
    expect(saved.afterHook).toBe(true);
    expect(await saved.apply(() => {})).toMatchObject({ exitCode: 1 });
    const file = saved.jsonPath.replace(/json$/, "tfplan");
    expect(repo.calls().slice(INIT.length)).toMatchObject([
      { args: "before-destroy", env: { TG_CTX_COMMAND: "destroy" } },
      { args: `plan -var=force=true -parallelism=3 -destroy -input=false -no-color -out=${file}` },
      { args: `show -json ${file}` },
      { args: expect.stringMatching(`^apply -parallelism=3 -input=false( -no-color)+ -var=force=true ${file}$`) },
      { args: "clean" },
      { args: "error-destroy" },
    ]);
  });

  test("an interrupt reaches the apply once, and is waited for", async () => {
    const stop = new AbortController();
    const { repo, plan } = hooked({ signal: stop.signal });
    repo.on("apply", "trap 'echo unlocked; exit 1' INT; echo ready; while :; do sleep 0.1; done");
    const outcome = await (await plan("app", "apply")).apply((line) => line === "ready" && stop.abort());
    expect(outcome.exitCode).toBe(1);
    expect(outcome.output.match(/unlocked/g)).toHaveLength(1);
  });

  test.each([
    ["has no changes", (saved) => saved.endUnchanged(), ["after-apply", "clean"]],
    ["is refused", (saved) => saved.discard(), ["clean"]],
  ])("a plan that %s is not applied, and the command ends all the same", async (_, end, hooks) => {
    const { repo, plan } = hooked();
    const saved = await plan("app", "apply");
    repo.calls();
    await end(saved);
    expect(await saved.apply(() => {})).toMatchObject({ exitCode: 1 });
    expect(repo.commands()).toEqual(hooks);
  });

  test.each([
    ["review", "plan", ["before-plan", "plan", "error-plan"]],
    ["apply", "plan", ["before-apply", "plan", "clean", "error-apply"]],
    ["apply", "before-apply", ["before-apply", "clean", "error-apply"]],
  ])("a plan for %s ends its command when %s fails", async (purpose, failing, commands) => {
    const { repo, plan } = hooked();
    repo.on(failing, "echo boom >&2; exit 1");
    expect(await plan("app", purpose)).toMatchObject({ kind: "failed", error: expect.stringContaining("boom") });
    expect(repo.commands()).toEqual([...INIT, ...commands]);
  });
});
