import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { summarizePlan } from "@tf-pr-ops/core/plan/summarize";
import { listen, stop } from "@tf-pr-ops/rehearsal/http";
import { expect, onTestFinished, test } from "vitest";
import { estate, INCLUDE, ROOT } from "./estate.ts";

const MIRROR = resolve(import.meta.dirname, "../../.tools/providers");
const resource = (input, more = "") => `resource "terraform_data" "this" {\n  input = ${input}\n  ${more}\n}\n`;
const rowsOf = ({ jsonPath }) => summarizePlan(readFileSync(jsonPath, "utf8"), {}).changes.map(({ action }) => action);
const instanceIn = (state) => state.resources[0].instances[0].attributes;

async function applied(planned) {
  const plan = await planned;
  expect(plan.error).toBeUndefined();
  const { exitCode, output } = await plan.apply(() => {});
  expect(exitCode, output).toBe(0);
}

/** A backend that, like s3 and gcs, holds nothing for a state until it is first written. It keeps versions by serial. */
async function httpBackend() {
  const backend = { states: new Map(), locks: new Map(), writes: [] };
  const server = createServer(async (request, response) => {
    const [path] = request.url.split("?");
    const body = await text(request);
    if (request.method === "GET")
      return response.writeHead(backend.states.has(path) ? 200 : 404).end(backend.states.get(path));
    if (request.method === "LOCK" && backend.locks.has(path))
      return response.writeHead(423).end(backend.locks.get(path));
    if (request.method === "LOCK") backend.locks.set(path, body);
    if (request.method === "UNLOCK") backend.locks.delete(path);
    if (request.method === "POST") {
      const { serial = -1 } = JSON.parse(backend.states.get(path) ?? "{}");
      if (JSON.parse(body).serial <= serial) return response.writeHead(409).end();
      backend.states.set(path, body);
      backend.writes.push(`${path} ${backend.locks.has(path) ? "locked" : "unlocked"}`);
    }
    return response.end();
  });
  onTestFinished(() => stop(server));
  return Object.assign(backend, { url: `http://127.0.0.1:${await listen(server)}` });
}

test.each([
  ["tofu", "terragrunt"],
  ["terraform", "native"],
])("%s, %s: a review writes nothing, and the apply copies under the lock, there and back", async (tool, engine) => {
  const backend = await httpBackend();
  const address = `"${backend.url}/\${path_relative_to_include()}"`;
  const repo = estate({
    "root.hcl": `remote_state {
  backend = "http"
  config  = { address = ${address}, lock_address = ${address}, unlock_address = ${address} }
}`,
    "old/terragrunt.hcl": INCLUDE,
    "old/main.tf": `terraform {\n  backend "http" {}\n}\n${resource("12345678901234567890")}`,
    "new/terragrunt.hcl": INCLUDE,
    "new/main.tf": `terraform {\n  backend "http" {}\n}\n${resource("12345678901234567890", "triggers_replace = 1")}`,
  });
  const plan = repo.planner({ TG_TF_PATH: tool }, { engine });
  await applied(plan("old", "apply"));
  const old = backend.states.get("/old");
  const move = (purpose) => plan("new", purpose, false, { oldState: plan.stateOf("old") });
  backend.writes.length = 0;

  const review = await move("review");
  expect(review).toMatchObject({
    move: { kind: "pending" },
    state: { address: expect.stringMatching(/^http .*\/new$/) },
  });
  expect([rowsOf(review), backend.writes]).toEqual([["replace"], []]);

  await applied(move("apply"));
  expect([...new Set(backend.writes), backend.states.get("/old")]).toEqual(["/new locked", old]);
  expect(backend.states.get("/new")).toContain("12345678901234567890");
  // No resource is the same any more, and the copy is still known.
  const again = await move("review");
  expect([again.move, rowsOf(again)]).toEqual([{ kind: "landed" }, []]);

  // The old state is far ahead by its serial, as after refreshes that changed nothing.
  backend.states.set("/old", old.replace(/"serial": *\d+/, '"serial": 40'));
  const moved = backend.states.get("/new");
  repo.write({ "old/main.tf": repo.read("new/main.tf") });
  await applied(plan("old", "apply", false, { oldState: plan.stateOf("new") }));
  const [back, source] = [backend.states.get("/old"), moved].map((each) => JSON.parse(each));
  expect([instanceIn(back).id, backend.states.get("/new")]).toEqual([instanceIn(source).id, moved]);
  expect([...new Set(backend.writes)]).toEqual(["/new locked", "/old locked"]);
});

test("a plain root moves between workspaces and keys, and brings the provider that only its state needs", async () => {
  const code = (passphrase) => `variable "passphrase" { default = "${passphrase}" }
terraform {
  backend "local" {}
  encryption {
    key_provider "pbkdf2" "k" {
      passphrase = var.passphrase
      iterations = 200000
    }
    method "aes_gcm" "m" { keys = key_provider.pbkdf2.k }
    state {
      method   = method.aes_gcm.m
      enforced = true
    }
  }
}
${resource("terraform.workspace")}`;
  const repo = estate({
    "old/main.tf": `${code("the old made-up passphrase")}resource "null_resource" "gone" {}\n`,
    "new/main.tf": code("overridden by the var file"),
    "../cli.tfrc": `provider_installation {\n filesystem_mirror { path = "${MIRROR}" }\n}`,
    "new/prod.tfvars": 'passphrase = "the new made-up passphrase"\n',
  });
  const root = (dir, varFiles) => {
    const backendConfig = [`path=${repo.top}/state/${dir}.tfstate`, `workspace_dir=${repo.top}/state/${dir}`];
    return { kind: "plain", label: dir, dir, workspace: "prod", varFiles, backendConfig };
  };
  const [old, moved] = [root("old", []), root("new", ["prod.tfvars"])];
  const plan = repo.planner({ TG_TF_PATH: "tofu", TF_CLI_CONFIG_FILE: `${repo.top}/cli.tfrc` });
  await applied(plan(old, "apply"));
  const move = await plan(moved, "apply", false, { oldState: plan.stateOf(old) });
  expect(move.error ?? rowsOf(move)).toEqual(["delete"]);
  expect(readdirSync(repo.path("new")).filter((name) => !name.startsWith("."))).toEqual(["main.tf", "prod.tfvars"]);
  await applied(move);

  const [before, after] = [await plan.stateOf(old)(), await plan.stateOf(moved)()];
  expect(instanceIn(after.state)).toEqual(before.state.resources[1].instances[0].attributes);
  expect(repo.read("../state/new/prod/terraform.tfstate")).toContain("encrypted_data");
});

test("nothing is copied once either state has changed since the plan", async () => {
  const unit = (name) => ({ [`${name}/terragrunt.hcl`]: INCLUDE, [`${name}/main.tf`]: resource('"v1"') });
  const repo = estate({ "root.hcl": ROOT, ...unit("old"), ...unit("new") });
  const plan = repo.planner({ TG_TF_PATH: "tofu" });
  await applied(plan("old", "apply"));
  const old = repo.read("../state/old/terraform.tfstate");
  const refusalAfter = async (files) => {
    const saved = await plan("new", "apply", false, { oldState: plan.stateOf("old") });
    repo.write(files);
    const { exitCode, output } = await saved.apply(() => {});
    return exitCode === 0 ? "applied" : output;
  };

  const changed = { "../state/old/terraform.tfstate": old.replaceAll("v1", "v0") };
  expect(await refusalAfter(changed)).toContain("The old state has changed");
  const stranger = old.replace(/"(id|lineage)": "[^"]*"/g, '"$1": "another"');
  expect(await refusalAfter({ "../state/new/terraform.tfstate": stranger })).toContain("no longer empty");
  expect(repo.read("../state/new/terraform.tfstate")).toBe(stranger);
});
