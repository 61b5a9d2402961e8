import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { estate, INCLUDE, ROOT, TOOLS, TOOLS_AND_ENGINES } from "./estate.ts";

const TWO = 'resource "terraform_data" "a" { count = 2 }\n';
const script = (kind, command, text) =>
  `${kind}_hook "${kind}" {\n commands = ["${command}"]\n execute = ["sh", "-c", ${JSON.stringify(text)}]\n}\n`;

describe.each(TOOLS_AND_ENGINES)("with %s and the %s engine", (TG_TF_PATH, engine) => {
  test("a state is read without a plan and after one, and an empty plan runs the hook that failed", async () => {
    const migrate = script("after", "apply", 'test -f "$TOP/ready" && touch "$TOP/migrated"');
    const repo = estate({
      "root.hcl": ROOT,
      "db/terragrunt.hcl": `${INCLUDE}terraform {\n${migrate}}`,
      "db/main.tf": TWO,
    });
    const planner = () => repo.planner({ TG_TF_PATH, TF_DATA_DIR: "elsewhere" }, { engine });
    const address = `local ${repo.top}/state/db/terraform.tfstate`;
    const plan = planner();
    const saved = await plan("db", "apply");
    expect(saved).toMatchObject({ state: { address, lasting: true }, narrowedBy: [] });
    expect(await plan.readState("db")).toEqual({ address, resources: [] });
    expect(existsSync(`${repo.top}/state/db/terraform.tfstate`)).toBe(false);
    expect(await saved.apply(() => {})).toMatchObject({ exitCode: 1, output: expect.stringContaining("2 added") });

    const next = planner();
    const { resources } = await next.readState("db");
    expect(new Set(resources).size).toBe(2);
    repo.write({ "../ready": "" });
    const empty = await next("db", "apply");
    expect(empty.output).toContain("No changes");
    expect(await next.readState("db")).toEqual({ address, resources });
    expect(await empty.apply(() => {})).toMatchObject({ exitCode: 0 });
    expect(existsSync(`${repo.top}/migrated`)).toBe(true);
  });

  test("-state names the state, and the apply writes it too; -target is noticed", async () => {
    const flags = '["-state=${get_env("STATE_DIR")}/own.tfstate", "-target", "terraform_data.a[0]"]';
    const repo = estate({
      "db/terragrunt.hcl": `terraform {\n extra_arguments "a" {\n commands = ["plan"]\n arguments = ${flags}\n}\n}`,
      "db/main.tf": TWO,
      "../state/.keep": "",
    });
    const planner = () => repo.planner({ TG_TF_PATH }, { engine });
    const address = `local ${repo.top}/state/own.tfstate`;
    const saved = await planner()("db", "apply");
    expect(saved).toMatchObject({ state: { address, lasting: true }, narrowedBy: ["-target"] });
    expect(await saved.apply(() => {})).toMatchObject({ exitCode: 0 });
    expect(await planner().readState("db")).toEqual({ address, resources: [expect.any(String)] });
  });

  test("a workspace that a hook selects is part of the address, and reading does not create it", async () => {
    const select = script("before", "plan", `${TG_TF_PATH} workspace select -or-create prod`);
    const repo = estate({
      "root.hcl": ROOT.replace('path = "${', 'workspace_dir = get_env("STATE_DIR"), path = "${'),
      "db/terragrunt.hcl": `${INCLUDE}terraform {\n${select}}`,
      "db/main.tf": TWO,
    });
    const plan = repo.planner({ TG_TF_PATH }, { engine });
    const address = `local ${repo.top}/state/prod/terraform.tfstate`;
    expect(await plan.readState("db")).toEqual({ address, resources: [] });
    expect(existsSync(`${repo.top}/state/prod`)).toBe(false);
    expect((await plan("db")).state).toEqual({ address, lasting: true });
  });
});

describe.each(TOOLS)("with %s, a plain root", (TG_TF_PATH) => {
  const root = (dir, workspace) => ({ kind: "plain", label: dir, dir, workspace, varFiles: [] });
  const backend = (type, settings = "") => `terraform {\n backend "${type}" {\n${settings}\n}\n}\n`;

  test.each([
    ["no backend", () => ""],
    ["a relative path", () => backend("local", 'path = "../../kept.tfstate"')],
    ["a path in the checkout", ({ root }) => backend("local", `path = "${root}/states/a"`)],
    ["a path in a cache", ({ top }) => backend("local", `path = "${top}/.terragrunt-cache/a"`)],
    ["a workspace, which ignores the path", ({ top }) => backend("local", `path = "${top}/a"`), "prod"],
    ["the inmem backend", () => backend("inmem")],
  ])("has no lasting state with %s", async (_, code, workspace) => {
    const repo = estate({});
    repo.write({ "db/main.tf": code(repo) + TWO });
    const plan = repo.planner({ TG_TF_PATH });
    expect((await plan(root("db", workspace))).state).toEqual({ address: undefined, lasting: false });
    expect(await plan.readState(root("db", workspace))).toEqual({ address: undefined, resources: [] });
  });

  test("has the same resources as a copy of its state, which is read from a server and never written", async () => {
    const repo = estate({ "new/main.tf": backend("http") + TWO });
    repo.write({ "old/main.tf": backend("local", `path = "${repo.top}/old.tfstate"`) + TWO });
    const plan = repo.planner({ TG_TF_PATH });
    await (await plan(root("old"), "apply")).apply(() => {});
    const methods = new Set();
    let status = 404;
    const server = createServer(({ method }, response) => {
      methods.add(method);
      response.writeHead(status).end(status === 200 ? repo.read("../old.tfstate") : "");
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const url = `http://127.0.0.1:${server.address().port}/new`;
    const read = () =>
      repo.planner({ TG_TF_PATH, TF_CLI_ARGS_init: `-backend-config=address=${url}` }).readState(root("new"));

    expect(await read()).toEqual({ address: expect.stringContaining(url.replace("http://", "")), resources: [] });
    status = 200;
    const { resources } = await read();
    expect(resources).toHaveLength(2);
    expect(resources).toEqual((await plan.readState(root("old"))).resources);
    status = 403;
    await expect(read()).rejects.toThrow(/^Cannot read the state of new: /);
    expect([...methods]).toEqual(["GET"]);
  });

  test.each([
    [{ TF_CLI_ARGS_plan: `-lock=false '-target=terraform_data.a[0]'` }, ["-target"]],
    [{ TF_CLI_ARGS_plan: "-refresh-only" }, ["-refresh-only"]],
    [{ TF_CLI_ARGS_plan: "-refresh-only=false" }, []],
    [{ ADDED: "-compact-warnings -target=terraform_data.a" }, ["-target"]],
    [{ ADDED: "-refresh-only" }, ["-refresh-only"]],
    ...(TG_TF_PATH === "tofu" ? [[{ TF_CLI_ARGS_plan: "-exclude-file=list" }, ["-exclude-file"]]] : []),
  ])("under %j is narrowed by %j", async (env, narrowedBy) => {
    const repo = estate({
      "db/main.tf": `${TWO}output "a" { value = 1 }`,
      "db/list": "terraform_data.a",
      "../bin/wrapper": `#!/bin/sh\n[ "$1" = plan ] || ADDED=\nexec ${TG_TF_PATH} "$@" $ADDED`,
    });
    const plan = repo.planner({ ...env, TG_TF_PATH: `${repo.top}/bin/wrapper` });
    const provider = 'provider["terraform.io/builtin/terraform"]';
    const instance = { index_key: 0, attributes: { id: "one" } };
    const resources = [{ mode: "managed", type: "terraform_data", name: "a", provider, instances: [instance] }];
    repo.write({ "db/terraform.tfstate": JSON.stringify({ version: 4, terraform_version: "1.5.0", resources }) });
    expect(await plan(root("db"))).toMatchObject({ narrowedBy });
  });
});

test("an encrypted state is read with the variables that its plan would get", async () => {
  const repo = estate({ "db/key.tfvars": 'phrase = "made-up-phrase-for-a-test"' });
  repo.write({
    "db/main.tf": `${TWO}variable "phrase" {}
      terraform {
        backend "local" { path = "${repo.top}/db.tfstate" }
        encryption {
          key_provider "pbkdf2" "k" {\n passphrase = var.phrase\n iterations = 200000\n}
          method "aes_gcm" "m" { keys = key_provider.pbkdf2.k }
          state { method = method.aes_gcm.m }
        }
      }`,
    "db/terragrunt.hcl": `terraform {\n extra_arguments "a" {\n commands = ["init", "plan", "apply"]\n arguments = ["-var-file=key.tfvars"]\n}\n}`,
  });
  expect(await repo.tfpr("db", "apply -auto-approve", { TG_TF_PATH: "tofu" })).toMatchObject({ code: 0 });
  expect((await repo.planner({ TG_TF_PATH: "tofu" }).readState("db")).resources).toHaveLength(2);
});

test("a remote workspace is pulled only if it is listed, since pulling would create it", async () => {
  const repo = estate({ "db/main.tf": "" });
  const backend = { type: "s3", config: { bucket: "acme", key: "db", region: null } };
  repo.on("init", `mkdir -p .terraform; echo '${JSON.stringify({ backend })}' >.terraform/terraform.tfstate`);
  const read = () =>
    repo.planner().readState({ kind: "plain", label: "db", dir: "db", workspace: "prod", varFiles: [] });
  const pulls = () => repo.calls().filter(({ args }) => args.startsWith("state pull"));

  repo.on("workspace", "printf '* default\\n  production\\n'");
  expect(await read()).toEqual({ address: "s3 acme/env:/prod/db", resources: [] });
  expect(pulls()).toEqual([]);
  repo.on("workspace", "printf '* default\\n  prod\\n'");
  await read();
  expect(pulls()).toMatchObject([{ env: { TF_WORKSPACE: "prod" } }]);
});
