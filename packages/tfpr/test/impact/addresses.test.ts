import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeJson } from "@tf-pr-ops/core/hcl/json";
import { stateAddressOf } from "@tf-pr-ops/core/terraform/state-address";
import { entriesOf } from "@tf-pr-ops/core/terragrunt/eval/section";
import { expect, test } from "vitest";
import { assessAll } from "../../src/adapters/git/assess.ts";
import { backend, Estate, type Files, remoteState, source, temporaryDirectory } from "./estate.ts";

type Env = Record<string, string>;

const block = (type: string, body = "") => `terraform {\n  backend "${type}" {\n${body}\n}\n}\n`;
const extra = (command: string, body: string) =>
  `terraform {\n extra_arguments "x" {\n commands = ["${command}"]\n ${body}\n }\n}\n`;
const hook = (script: string) =>
  `terraform {\n before_hook "x" {\n commands = ["plan"]\n execute = ["sh", "-c", "${script}"]\n }\n}\n`;
const generate = (code: string, ifExists = "overwrite") =>
  `generate "b" {\n path = "main.tf"\n if_exists = "${ifExists}"\n contents = <<EOF\n${code}\nEOF\n}\n`;
const GENERATED = remoteState("k").replace("config", 'generate = { path = "b.tf", if_exists = "overwrite" }\n config');
const unit = (config: string, files: Files = {}) => ({ "app/terragrunt.hcl": config, ...files });

async function addresses(estate: Estate, env: Env = {}) {
  return (await assessAll(estate.dir, { ref: "main", env })).units.map(({ state }) => state.address);
}

test.each<[string, Files, string, Env?]>([
  ["an override file", { "app/z.tf": backend("k"), "app/a_override.tf": backend("over") }, "s3 b/over"],
  [
    "JSON",
    { "app/a.tf.json": '{"terraform":{"cloud":{"organization":"o","workspaces":{"name":"w"}}}}' },
    "remote app.terraform.io/o/w",
  ],
  [
    "a nested block",
    { "app/a.tf": block("remote", 'organization = "o"\nworkspaces {\nprefix = "a-"\n}') },
    "remote app.terraform.io/o/a-w",
    { TF_WORKSPACE: "w" },
  ],
  [
    "variables and locals",
    {
      "projects.yml": "projects: [{ dir: app, var_files: prod.tfvars, workspace: w }]",
      "app/a.tf": `${backend("${local.key}")}locals {\n key = "\${var.stage}/\${var.name}"\n}\n`,
      "app/prod.tfvars": 'stage = "prod"',
    },
    "s3 b/env:/w/prod/db",
    { TF_CLI_ARGS_init: "-var name=db", TF_WORKSPACE: "outranked" },
  ],
  ["an input", unit(`${source("../m")}inputs = { key = "in" }`, { "m/a.tf": backend("${var.key}") }), "s3 b/in"],
  [
    "the environment's arguments",
    { "app/a.tf": block("s3"), "app/my file.hcl": 'bucket = "b"\nkey = "file"' },
    "s3 b/k at m.test",
    {
      TF_CLI_ARGS_init: `-backend-config "my file.hcl" -backend-config='endpoints={s3="m.test"}'`,
      TF_CLI_ARGS: "-backend-config=key=k",
    },
  ],
  ["the backend's variables", { "app/a.tf": block("http") }, "http h.test/x", { TF_HTTP_ADDRESS: "https://h.test/x" }],
  [
    "remote_state over the environment",
    unit(remoteState("k")),
    "s3 b/k",
    { TF_CLI_ARGS_init: "-backend-config=key=env" },
  ],
  [
    "the environment over a generated file",
    unit(GENERATED),
    "s3 b/env",
    { TF_CLI_ARGS_init: "-backend-config=key=env" },
  ],
  ["an override file over a generated one", unit(GENERATED, { "app/override.tf": backend("over") }), "s3 b/over"],
  [
    "extra_arguments over remote_state",
    unit(remoteState("k") + extra("init", 'arguments = ["-backend-config=b.json"]'), {
      "app/b.json": '{"key":"file"}',
    }),
    "s3 b/file",
  ],
  [
    "no arguments of another command",
    unit(remoteState("k") + extra("output", 'arguments = ["-backend-config=key=no"]')),
    "s3 b/k",
  ],
  ["env_vars", unit(remoteState("k") + extra("plan", 'env_vars = { TF_WORKSPACE = "w" }')), "s3 b/env:/w/k"],
  [
    "a hook that selects a workspace",
    unit(remoteState("k") + hook("tofu workspace select w || tofu workspace new w")),
    "s3 b/env:/w/k",
  ],
  [
    "a generate block",
    unit(generate(backend('${get_env("KEY")}/s')), { "app/main.tf": backend("own") }),
    "s3 b/${unset.KEY}/s",
  ],
  [
    "the file that a generate block skips",
    unit(generate(backend("k"), "skip"), { "app/main.tf": backend("own") }),
    "s3 b/own",
  ],
  [
    "a path in the checkout",
    unit('remote_state {\n backend = "local"\n config = { path = "${get_terragrunt_dir()}/s" }\n}'),
    "local ./app/s",
  ],
  ["a relative path", { "app/a.tf": block("local", 'path = "../s"') }, "local ./s"],
  ["the account", unit(remoteState("${get_aws_account_id()}/k")), "s3 b/${aws.account_id}/k"],
  [
    "the account of a role",
    unit(`${remoteState("${get_aws_account_id()}")}iam_role = "r"`),
    "s3 b/${aws.account_id} as r",
  ],
  ["a command", unit(remoteState('${run_cmd("x")}/k')), "s3 b/${unknown.value}/k for app"],
  [
    "a hook's own variable",
    unit(remoteState("k") + hook("tofu workspace select $W")),
    "s3 b/env:/${unknown.value}/k for app",
  ],
  [
    "a file that is not there",
    { "app/a.tf": backend("k") },
    "s3 b/k with ${unknown.value} for app",
    { TF_CLI_ARGS_init: "-backend-config=made.hcl" },
  ],
  ["nothing but the label", { "app/a.tf": block("s3") }, "unit app"],
])("an address comes from %s", async (_name, files, address, env) => {
  expect(await addresses(new Estate(files), env)).toEqual([address]);
});

test.each(["tofu", "terraform"])("discovery agrees with what %s init records", async (tool) => {
  const states = temporaryDirectory();
  const estate = new Estate({
    "app/main.tf": block("local", `path = "${states}/block"`),
    "app/b.hcl": `path = "${states}/file"\nworkspace_dir = "${states}/workspaces"`,
  });
  const env = { TF_CLI_ARGS_init: "-backend-config=b.hcl", TF_CLI_ARGS: `-backend-config="path=${states}/a b"` };
  execFileSync(tool, ["init"], { cwd: join(estate.dir, "app"), env: { ...process.env, ...env } });
  const recorded = JSON.parse(readFileSync(join(estate.dir, "app/.terraform/terraform.tfstate"), "utf8")).backend;
  const config = entriesOf(decodeJson(JSON.stringify(recorded.config)));
  expect(stateAddressOf(recorded.type, config, "default")).toBe(`local ${states}/a b`);
  for (const workspace of ["default", "prod"]) {
    expect(await addresses(estate, { ...env, TF_WORKSPACE: workspace })).toEqual([
      stateAddressOf(recorded.type, config, workspace),
    ]);
  }
});

test("a backend file that the environment names is read by both kinds of unit", async () => {
  const estate = new Estate({ "a/main.tf": backend("a"), "b/terragrunt.hcl": remoteState("b"), "shared.hcl": "" });
  estate.branch({ "shared.hcl": 'region = "eu-west-1"' });
  expect(await estate.assess({ env: { TF_CLI_ARGS_init: "-backend-config=../shared.hcl" } })).toMatchObject({
    units: [{ reasons: ["shared.hcl → a"] }, { reasons: ["shared.hcl → b"] }],
    unattributed: [],
  });
});

test("two labels whose partial backends come to one state are stopped", async () => {
  const estate = new Estate({
    "projects.yml": "projects: [{ dir: app, label: dev }, { dir: app, label: prod }]",
    "app/main.tf": block("local"),
    "app/backend.hcl": 'path = "/states/app"',
  });
  estate.branch({ "app/more.tf": "" });
  const { problems } = await estate.assess({ env: { TF_CLI_ARGS_init: "-backend-config=backend.hcl" } });
  expect(problems).toMatchObject([{ summary: "dev and prod share one state" }]);
});
