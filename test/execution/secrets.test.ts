import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { estate, INCLUDE, ROOT, TOOLS, TOOLS_AND_ENGINES } from "./estate.ts";

const sample = (name) => readFileSync(new URL(`sops/${name}`, import.meta.url), "utf8");
const stateWith = (pw) =>
  JSON.stringify({
    version: 4,
    serial: 1,
    lineage: "made-up",
    terraform_version: "1.5.0",
    outputs: { pw: { value: pw, type: "string", sensitive: true }, host: { value: "db.example", type: "string" } },
    resources: [],
  });
const reader = (backend, config, input = "data.terraform_remote_state.db.outputs") =>
  `data "terraform_remote_state" "db" {\n backend = "${backend}"\n config = ${JSON.stringify(config)}\n}
resource "terraform_data" "app" { input = ${input} }\n`;

/** An `http` backend that has one state. */
async function serve(state, refuses = () => false) {
  const server = createServer((_, response) => response.writeHead(refuses() ? 403 : 200).end(state));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { address: `http://127.0.0.1:${server.address().port}/db` };
}

test.each(TOOLS_AND_ENGINES)(
  "with %s and the %s engine, what terraform_remote_state reads keeps its mark: in a plan, in an error and later",
  async (TG_TF_PATH, engine) => {
    const repo = estate({ "root.hcl": ROOT, "app/terragrunt.hcl": INCLUDE, "../db.tfstate": stateWith("made-up-one") });
    const config = { path: `${repo.top}/db.tfstate` };
    const planner = () => repo.planner({ TG_TF_PATH }, { engine });
    repo.write({ "app/main.tf": reader("local", config) });
    const saved = await planner()("app", "apply");
    expect(saved.upstreamSecrets).toEqual(["made-up-one"]);
    expect(await saved.apply(() => {})).toMatchObject({ exitCode: 0 });

    repo.write({ "../db.tfstate": stateWith("made-up-two") });
    expect(await planner().readSecrets("app")).toEqual(["made-up-one", "made-up-two"]);

    const broken = 'output "port" { value = tonumber(data.terraform_remote_state.db.outputs.pw) }';
    repo.write({ "app/main.tf": reader("local", config) + broken });
    expect(await planner()("app")).toMatchObject({
      kind: "failed",
      error: expect.stringContaining("made-up-two"),
      secrets: expect.arrayContaining(["made-up-two"]),
    });
  },
);

describe.each(TOOLS)("with %s, a remote source", (TG_TF_PATH) => {
  const plan = (main) =>
    estate({ "app/main.tf": main }).planner({ TG_TF_PATH })({ kind: "plain", label: "app", dir: "app", varFiles: [] });

  test("is asked which outputs are sensitive, even if it is read only during the apply", async () => {
    const later = reader("http", await serve(stateWith("made-up-one"))).replace(
      "{\n",
      "{\n depends_on = [terraform_data.first]\n",
    );
    expect(await plan(`${later}resource "terraform_data" "first" {}`)).toMatchObject({
      upstreamSecrets: ["made-up-one"],
      warnings: [],
    });
  });

  test("that will not say has all its outputs hidden", async () => {
    const repo = estate({
      "app/terragrunt.hcl":
        'terraform {\n after_hook "a" {\n commands = ["plan"]\n execute = ["touch", "${get_env("TOP")}/done"]\n}\n}',
    });
    const source = await serve(stateWith("made-up-one"), () => existsSync(`${repo.top}/done`));
    repo.write({ "app/main.tf": reader("http", source) });
    expect(await repo.planner({ TG_TF_PATH })("app")).toMatchObject({
      upstreamSecrets: ["db.example", "made-up-one"],
      warnings: [expect.stringContaining("all of them are hidden")],
    });
  });
});

test.each(["native", "terragrunt"])(
  "with the %s engine, a dependency's secrets are read although another has no state, or the unit has a fault",
  async (engine) => {
    const needs = (name) => `dependency "${name}" { config_path = "../${name}" }\n`;
    const repo = estate({
      "root.hcl": ROOT,
      ...Object.fromEntries(["db", "new", "app"].map((name) => [`${name}/main.tf`, ""])),
      "db/terragrunt.hcl": INCLUDE,
      "new/terragrunt.hcl": INCLUDE,
      "app/terragrunt.hcl": `${INCLUDE}${needs("db")}${needs("new")}inputs = { a = dependency.new.outputs.id, b = dependency.db.outputs.pw }`,
      "../state/db/terraform.tfstate": stateWith("made-up-one"),
    });
    const read = () => repo.planner({ TG_TF_PATH: "tofu" }, { engine }).readSecrets("app");
    expect(await read()).toEqual(["made-up-one"]);
    repo.write({ "app/terragrunt.hcl": `${INCLUDE}${needs("db")}inputs = { a = local.mistyped }` });
    expect(await read()).toEqual(["made-up-one"]);
    repo.write({ "../state/db/terraform.tfstate": "damaged" });
    await expect(read()).rejects.toThrow(/^Cannot read the secrets of app: /);
  },
);

describe.each(["native", "terragrunt"])("what sops decrypts, with the %s engine,", (engine) => {
  const SOPS_AGE_KEY = sample("key.txt");
  const SECRETS = ["made-up-sops-Pw", "made-up-raw-text\n"];
  const repoWith = (inputs) =>
    estate({
      "secrets.yaml": sample("secrets.yaml"),
      "token.txt": sample("token.txt"),
      "app/main.tf": "",
      "app/terragrunt.hcl": `locals {
        all   = yamldecode(sops_decrypt_file("../\${run_cmd("echo", "secrets")}.yaml"))
        token = sops_decrypt_file("../token.txt")
      }
      inputs = ${inputs}`,
    });

  test("is secret, but not what it left readable", async () => {
    const { upstreamSecrets } = await repoWith("local.all").planner({ SOPS_AGE_KEY }, { engine })("app");
    expect(upstreamSecrets).toEqual(expect.arrayContaining(SECRETS));
    expect(upstreamSecrets).not.toContain("north-one");
  });

  test("is secret in a configuration's error", async () => {
    const attempt = await repoWith("{ port = tonumber(local.all.db.password) }").planner(
      { SOPS_AGE_KEY },
      { engine },
    )("app");
    expect(attempt).toMatchObject({ kind: "failed", secrets: expect.arrayContaining(SECRETS) });
    expect(attempt.error).not.toContain("run_cmd output");
  });

  test("is read without a plan, which takes the key", async () => {
    const repo = repoWith("{}");
    expect(await repo.planner({ SOPS_AGE_KEY }, { engine }).readSecrets("app")).toEqual(
      expect.arrayContaining(SECRETS),
    );
    expect(repo.commands()).not.toContain("plan");
    await expect(repo.planner({}, { engine }).readSecrets("app")).rejects.toThrow(/sops_decrypt_file/);
    repo.write({ "app/terragrunt.hcl": 'inputs = { token = sops_decrypt_file("../token.txt") }' });
    await expect(repo.planner({}, { engine }).readSecrets("app")).rejects.toThrow(/sops_decrypt_file/);
  });
});

test("a plan whose hook fails has printed old values, so its secrets include those that were replaced", async () => {
  const repo = estate({
    "root.hcl": ROOT,
    "app/terragrunt.hcl": INCLUDE,
    "app/main.tf": 'variable "pw" {}\nresource "terraform_data" "a" { input = var.pw }',
  });
  const plan = (TF_VAR_pw, purpose) => repo.planner({ TG_TF_PATH: "tofu", TF_VAR_pw })("app", purpose);
  await (await plan("made-up-one", "apply")).apply(() => {});
  repo.write({
    "app/terragrunt.hcl": `${INCLUDE}terraform {\n after_hook "a" {\n commands = ["plan"]\n execute = ["false"]\n}\n}`,
  });
  expect(await plan("made-up-two", "review")).toMatchObject({ kind: "failed", secrets: ["made-up-one"] });
});
