import { expect, test } from "vitest";
import { estate, hook, INCLUDE, ROOT } from "./estate.ts";

const needs = (name, more = "") =>
  `dependency "${name}" {\n config_path = "../${name}"\n ${more}\n}\ninputs = { id = dependency.${name}.outputs.id }\n`;
const ID = `echo '{"id": {"value": 9007199254740993, "type": "number"}}'; exit`;
const UNFETCHABLE = 'terraform { source = "git::file:///nowhere.git" }\n';

function chain(vpc, more = {}) {
  const repo = estate({
    "root.hcl": ROOT,
    "vpc/terragrunt.hcl": vpc,
    "app/main.tf": "",
    "app/terragrunt.hcl": needs("vpc"),
    ...more,
  });
  repo.on("output", ID);
  return repo;
}

test("remote_state alone serves: no source is fetched, and no further unit is read", async () => {
  const repo = chain(INCLUDE + UNFETCHABLE + needs("base"), { "base/terragrunt.hcl": "" });
  const { code, stdout, stderr } = await repo.tfpr("app", "plan");
  const calls = repo.calls();
  expect(code).toBe(0);
  expect(calls.map(({ args }) => args)).toEqual([
    "init -get=false -input=false -no-color",
    "output -json",
    "init",
    "plan",
  ]);
  expect(calls[3].env.TF_VAR_id).toBe("9007199254740993");
  expect(stdout + stderr).not.toContain("9007199254740993");
});

test("so does a backend block in the module, without the module's providers", async () => {
  const repo = chain("", {
    "vpc/main.tf": 'terraform {\n backend "http" { address = "x" }\n}\nresource "null_resource" "a" {}',
  });
  repo.on("output", `cat *.tf >"$TOP/seen"; ${ID}`);
  await repo.tfpr("app", "plan");
  expect(repo.read("../seen")).toBe('terraform {\nbackend "http" {\naddress = "x"\n}\n}\n');
});

test("without a backend the unit is prepared in full, hooks included", async () => {
  const repo = chain(`terraform {\n${hook("before", "select", ["output"])}}`, { "vpc/main.tf": "" });
  await repo.tfpr("app", "plan");
  expect(repo.commands()).toEqual(["init", "select", "output", "init", "plan"]);
});

test("outputs are read once a run, in the copy that has just been applied", async () => {
  const repo = chain(INCLUDE, { "vpc/main.tf": "", "db/main.tf": "", "db/terragrunt.hcl": needs("vpc") });
  expect(await repo.tfpr(".", "run --all --non-interactive -- apply")).toMatchObject({ code: 0 });
  expect(repo.commands().sort()).toEqual(["apply", "apply", "apply", "init", "init", "init", "output"]);
});

test.each([
  ["echo Access denied >&2; exit 1", "Access denied"],
  ["echo hunter2; exit", "did not print them as JSON"],
])("a state that cannot be read is never taken for an empty one: %j", async (script, message) => {
  const app = needs("vpc", 'mock_outputs = { id = "mock" }');
  const repo = chain(INCLUDE, { "vpc/main.tf": "", "app/terragrunt.hcl": app });
  repo.on("output", script);
  const { code, stderr } = await repo.tfpr("app", "apply");
  expect(code).toBe(1);
  expect(stderr).toMatch(new RegExp(`Cannot read the outputs of vpc:[^]*${message}`));
  expect(stderr).not.toContain("hunter2");
  expect(repo.commands()).not.toContain("apply");
});

test("render prints the resolved configuration, or writes it", async () => {
  const repo = chain(INCLUDE, { "app/terragrunt.hcl": `${needs("vpc")}locals { said = run_cmd("echo", "hello") }` });
  const { stdout } = await repo.tfpr("app", "render --format json");
  expect(stdout).toContain('"inputs":{"id":9007199254740993}');
  expect(JSON.parse(stdout).locals).toEqual({ said: "hello" });
  expect(await repo.tfpr("app", "render --json -w")).toMatchObject({ code: 0, stdout: "" });
  expect(repo.read("app/terragrunt.rendered.json")).toBe(stdout);
});
