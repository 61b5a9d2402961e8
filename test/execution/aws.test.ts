import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { ACCOUNT, roleArn, startAws } from "./aws.ts";
import { estate, INCLUDE, ROOT } from "./estate.ts";

const KEYS = { AWS_ACCESS_KEY_ID: "base", AWS_SECRET_ACCESS_KEY: "made-up" };
const PROFILE = { "../.aws/credentials": "[default]\naws_access_key_id = base\naws_secret_access_key = made-up\n" };
const role = (name) => (name ? `iam_role = "${roleArn(name)}"\n` : "");

const aws = await startAws();
beforeAll(async () => {
  await aws.ask("iam", "POST", "/", new URLSearchParams({ Action: "CreateAccountAlias", AccountAlias: "acme" }));
});
afterAll(() => aws.stop());
beforeEach(() => {
  Object.assign(aws, { calls: [], sessionMs: undefined, denied: [] });
});

/** A command that notes the key that it was given. */
const tell = (what) => `echo "${what} \${AWS_ACCESS_KEY_ID:-base}" >>"$TOP/told"`;
const told = (repo) =>
  [...repo.read("../told").matchAll(/(\S+) (\S+)/g)].map(([, what, key]) => [what, aws.ownerOf(key)]);
const assumed = () => aws.calls.filter((call) => call.role);

/** The tool's inputs and who did what, under both programs, which must agree. Sessions' names differ. */
async function agreed(repo, flags, env) {
  const seen = [];
  for (const run of [
    (words) => repo.tfpr("app", `${words} --engine native`, env),
    (words) => repo.terragrunt("app", words, env),
  ]) {
    repo.write({ "../told": "" });
    const { code, stderr } = await run(`plan${flags}`);
    expect(code, stderr).toBe(0);
    const inputs = Object.entries(repo.calls().findLast(({ args }) => args.startsWith("plan")).env).map(
      ([name, value]) => [name.replace("TF_VAR_", ""), value.replace(/^arn:.*:assumed-role\/(\w+).*/, "$1")],
    );
    seen.push(Object.fromEntries([...inputs, ...told(repo)]));
    repo.remove("app/.terragrunt-cache");
  }
  expect(seen[0]).toEqual(seen[1]);
  return seen[0];
}

describe("as in Terragrunt", () => {
  const USER = `arn:aws:sts::${ACCOUNT}:user/moto`;
  const ARN = "get_aws_caller_identity_arn()";
  const repoWith = ({ unit, root, read, db }) => {
    const repo = estate({
      ...PROFILE,
      tell: `#!/bin/sh\n${tell("$1$TG_CTX_COMMAND")}\n`,
      "root.hcl": `${ROOT}${role(root)}inputs = { root = ${ARN} }`,
      "read.hcl": `${role(read)}locals { arn = ${ARN} }`,
      "db/main.tf": "",
      "db/terragrunt.hcl": role(db),
      "app/main.tf": "",
      "app/terragrunt.hcl": `${INCLUDE}${role(unit)}
        dependency "db" { config_path = "../db" }
        terraform {
          after_hook "tell" {
            commands = ["terragrunt-read-config", "init-from-module", "plan"]
            execute  = ["\${get_repo_root()}/tell", "hook-"]
          }
        }
        inputs = {
          unit    = ${ARN}
          read    = read_terragrunt_config("../read.hcl").locals.arn
          account = get_aws_account_id()
          alias   = get_aws_account_alias()
          user    = get_aws_caller_identity_user_id() != ""
          db      = dependency.db.outputs.id
          command = run_cmd("../tell", "run_cmd")
        }`,
    });
    repo.on("plan", tell("tool"));
    repo.on("output", `${tell("output")}; echo '{"id":{"value":"1","type":"string"}}'; exit`);
    return repo;
  };

  test.each([
    [
      "each file asks as the role that it names, and each unit runs as its own",
      { unit: "app", root: "shared", read: "reader", db: "db" },
      "",
      {},
      { unit: "app", root: "shared", read: "reader", tool: "app", "hook-plan": "app", output: "db", run_cmd: "base" },
    ],
    [
      "a unit inherits a role, and lends it to nothing that it reads",
      { root: "shared" },
      "",
      {},
      { unit: "shared", read: USER, tool: "shared", output: "base", account: ACCOUNT, alias: "acme" },
    ],
    [
      "the flag beats every file",
      { unit: "app", db: "db" },
      ` --iam-assume-role ${roleArn("flag")}`,
      {},
      { unit: "flag", root: "flag", read: "flag", tool: "flag", output: "flag" },
    ],
    ["keys in the environment answer get_aws_* themselves", { unit: "app" }, "", KEYS, { unit: USER, tool: "app" }],
  ])("%s", async (_, roles, flags, env, expected) => {
    expect(await agreed(repoWith(roles), flags, { ...aws.env, ...env })).toMatchObject(expected);
  });

  test("a role may be named after the account, and a flag beats the attribute beside it", async () => {
    const repo = estate({
      ...PROFILE,
      "app/main.tf": "",
      "app/terragrunt.hcl": `locals { account = get_aws_account_id() }
        iam_role                     = "arn:aws:iam::\${local.account}:role/app"
        iam_assume_role_duration     = 7200
        iam_assume_role_session_name = "written"
        inputs = { arn = ${ARN} }`,
    });
    repo.on("plan", tell("tool"));
    expect(await agreed(repo, "", aws.env)).toEqual({ arn: "app", tool: "app" });
    const sessions = [];
    for (const run of [repo.tfpr, repo.terragrunt]) {
      await run("app", "plan --iam-assume-role-session-name given", aws.env);
      sessions.push(assumed().at(-1).form);
    }
    expect(sessions[0]).toEqual(sessions[1]);
    expect(sessions[0]).toMatchObject({ DurationSeconds: "7200", RoleSessionName: "given" });
  });

  test("sops gives the same text for each format", async () => {
    const SOPS_AGE_KEY = readFileSync(new URL("sops/key.txt", import.meta.url), "utf8");
    const recipient = /age1\w+/.exec(readFileSync(new URL("sops/secrets.yaml", import.meta.url), "utf8"))[0];
    const plain = {
      yaml: "a:\n  b: [é, 1]\n",
      json: '{"a": {"b": "é"}}',
      env: "A=b c\n",
      ini: "[s]\na = b\n",
      txt: "one\r\ntwo",
    };
    const inputs = Object.keys(plain).map((kind) => `${kind} = base64encode(sops_decrypt_file("s.${kind}"))`);
    const repo = estate({
      ".sops.yaml": "stores:\n  yaml:\n    indent: 2\n",
      "app/main.tf": "",
      "app/terragrunt.hcl": `inputs = {\n${inputs.join("\n")}\n}`,
      ...Object.fromEntries(Object.entries(plain).map(([kind, text]) => [`app/s.${kind}`, text])),
    });
    for (const kind of Object.keys(plain))
      execFileSync("sops", ["--encrypt", "--in-place", "--age", recipient, repo.path(`app/s.${kind}`)]);
    expect(atob((await agreed(repo, "", { SOPS_AGE_KEY })).txt)).toBe(plain.txt);
  });
});

test("units share one session, which a web identity token may open, and discovery asks for nothing", async () => {
  const repo = estate({
    token: "made-up-token\n",
    "root.hcl": `iam_role = "${roleArn("app", "444455556666")}"
      iam_web_identity_token = "\${get_repo_root()}/token"
      inputs = { account = get_aws_account_id() }`,
    ...Object.fromEntries(
      ["a", "b"].flatMap((name) => [
        [`${name}/terragrunt.hcl`, INCLUDE],
        [`${name}/main.tf`, ""],
      ]),
    ),
  });
  expect(await repo.tfpr(".", "find", aws.env)).toMatchObject({ code: 0, stdout: "a\nb\n" });
  expect(aws.calls).toEqual([]);
  expect((await repo.tfpr(".", "run --all --engine native plan", aws.env)).code).toBe(0);
  expect(repo.calls().at(-1).env).toEqual({ TF_VAR_account: "444455556666" });
  expect(aws.calls).toMatchObject([
    { action: "AssumeRoleWithWebIdentity", form: { WebIdentityToken: "made-up-token" } },
    { action: "GetCallerIdentity", as: "app" },
  ]);
});

test.each([
  ["inputs = { a = get_aws_account_id() }", {}, /terragrunt.hcl:1:16: get_aws_account_id\(\): There are no AWS cred/],
  [role("app"), { AWS_PROFILE: "typo" }, /role\/app: There is no AWS profile "typo"/],
  [role("locked"), KEYS, /Cannot assume the role \S+locked: Not authorized\s+Check iam_role/],
  [`${role("app")}iam_assume_role_duration = 1.5`, KEYS, /:2:\d+: "iam_assume_role_duration" must be a whole number/],
  [role("app"), { TG_IAM_ASSUME_ROLE_DURATION: "1h" }, /takes a number of seconds, not "1h"/],
  ['inputs = { a = sops_decrypt_file("none.yaml") }', {}, /:1:16: Cannot find \S.*none.yaml/],
  ['inputs = { a = sops_decrypt_file("main.tf") }', {}, /:1:16: sops_decrypt_file\(\): sops cannot decrypt .*main.tf/],
])("%s with %j stops before the tool", async (config, env, message) => {
  aws.denied = ["locked"];
  const repo = estate({ "app/main.tf": "", "app/terragrunt.hcl": config });
  const result = await repo.tfpr("app", "plan", { ...aws.env, ...env });
  expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
  expect(repo.calls()).toEqual([]);
});

test.each(["native", "terragrunt"])(
  "a job's tool, under the %s engine, has a profile that is renewed, and that outlasts a failure",
  async (engine) => {
    aws.sessionMs = 1500;
    const repo = estate({
      "../.aws/config": "[profile mine]\nregion = eu-north-1\n",
      "app/main.tf": "",
      "app/terragrunt.hcl": role("app"),
    });
    repo.on("plan", 'env >"$TOP/env"');
    const warn = vi.fn();
    const env = { ...aws.env, ...KEYS, AWS_PROFILE: "mine" };
    await repo.planner(env, { engine, warn })("app");

    const given = Object.fromEntries(
      repo
        .read("../env")
        .split("\n")
        .map((line) => line.split("=")),
    );
    expect(given).toMatchObject({ AWS_ACCESS_KEY_ID: "", AWS_SECRET_ACCESS_KEY: "", AWS_PROFILE: "tfpr-role" });
    const config = readFileSync(given.AWS_CONFIG_FILE, "utf8");
    expect(config).toMatch(/^\[profile mine\]\n.*\n+\[profile tfpr-role\]\n.*\nregion = eu-north-1\n$/);
    const keyId = () => JSON.parse(execFileSync("sh", ["-c", /credential_process = (.*)/.exec(config)[1]])).AccessKeyId;

    aws.denied = ["app"];
    await vi.waitFor(() => expect(warn).toHaveBeenCalledWith(expect.stringContaining("Not authorized")), 30_000);
    const stale = keyId();
    aws.denied = [];
    await vi.waitFor(() => expect(keyId()).not.toBe(stale), 30_000);
    expect(warn).toHaveBeenCalledOnce();
  },
);
