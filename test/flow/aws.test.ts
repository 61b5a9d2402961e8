import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { ACCOUNT, roleArn, startAws } from "../execution/aws.ts";
import { green, lastComment, story, unit } from "./support/story.ts";

const sample = (name) => readFileSync(new URL(`../execution/sops/${name}`, import.meta.url), "utf8");
const PASSWORD = "made-up-sops-Pw";

const ROOT = `iam_role = "arn:aws:iam::\${get_aws_account_id()}:role/deploy"
remote_state {
  backend  = "s3"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config = {
    bucket       = "state-\${get_aws_account_id()}"
    key          = "\${path_relative_to_include()}.tfstate"
    use_lockfile = true
  }
}
inputs = { password = yamldecode(sops_decrypt_file(find_in_parent_folders("secrets.yaml"))).db.password }`;

// The variable is not marked sensitive, the hook prints every credential, and the apply outlasts its session.
const CARELESS = {
  config: `terraform {
    after_hook "show" {
      commands = ["plan", "apply"]
      execute  = ["sh", "-c", "echo token $(cat $AWS_WEB_IDENTITY_TOKEN_FILE) keys $AWS_SECRET_ACCESS_KEY $AWS_SESSION_TOKEN"]
    }
  }`,
  extra: `variable "password" {}
  resource "terraform_data" "login" {
    input = var.password
    provisioner "local-exec" { command = "echo \${var.password}; sleep 3" }
  }`,
};

const claimsOf = (token) => JSON.parse(Buffer.from(token.split(".")[1], "base64url"));

test("an AWS team applies on the s3 backend by OIDC, under a role that outlasts its session", async () => {
  const aws = await startAws();
  onTestFinished(aws.stop);
  await aws.ask("s3", "PUT", `/state-${ACCOUNT}`);
  const repo = await story(
    { "projects.yml": "engine: native\n", "live/root.hcl": ROOT, "live/secrets.yaml": sample("secrets.yaml") },
    {
      applied: false,
      withAzure: false,
      variables: { ...aws.env, TFPR_PLAN_AWS_ROLE_ARN: roleArn("plan"), TFPR_APPLY_AWS_ROLE_ARN: roleArn("apply") },
      secrets: { TFPR_ENV: `SOPS_AGE_KEY=${/AGE-SECRET-KEY-\w+/.exec(sample("key.txt"))[0]}` },
    },
  );
  const calls = (action) => aws.calls.filter((call) => call.action === action);
  const signIns = () =>
    new Set(
      calls("AssumeRoleWithWebIdentity").map(({ role, form }) => {
        const { environment, aud } = claimsOf(form.WebIdentityToken);
        return `${environment} as ${role} for ${aud}`;
      }),
    );

  const opened = await repo.open({ pr: 1, write: { ...unit("net"), ...unit("app", { uses: "net", ...CARELESS }) } });
  expect(lastComment(opened, "live/app", "Plan succeeded"), opened.log).toMatch(/input += "\*\*\*"/);
  expect(Object.keys(opened.locks).sort()).toEqual(["live/app", "live/net"]);
  expect(signIns()).toEqual(new Set(["plan as plan for sts.amazonaws.com"]));
  const planCalls = aws.calls.splice(0);

  aws.sessionMs = 2500;
  await repo.approve(1);
  const applied = await repo.say("/apply");
  expect(applied.gates[1], applied.log).toMatchObject(green("2 units applied"));
  expect(signIns()).toEqual(new Set(["apply as apply for sts.amazonaws.com"]));
  const state = await aws.ask("s3", "GET", `/state-${ACCOUNT}/app.tfstate`);
  expect(state).toContain(PASSWORD);
  expect(state).toContain('"v1v1"');

  const all = [...planCalls, ...aws.calls];
  expect(new Set(all.filter(({ action }) => action.includes("/state-")).map(({ as }) => as))).toEqual(
    new Set(["deploy"]),
  );
  const [locked, saved] = [".tflock", ""].map((end) => calls(`PUT /state-${ACCOUNT}/app.tfstate${end}`).at(-1));
  expect(saved.key).not.toBe(locked.key);
  const tokens = calls("AssumeRoleWithWebIdentity").map(({ form }) => form.WebIdentityToken);
  expect(claimsOf(tokens.at(-1)).iat).toBeGreaterThan(claimsOf(tokens[0]).iat);

  const shown = JSON.stringify([opened, applied, [...repo.runner.artifacts], repo.runner.summaries]);
  expect(applied.log).toContain("token *** keys *** ***");
  for (const secret of [PASSWORD, ...aws.secrets, ...all.flatMap(({ form }) => form.WebIdentityToken ?? [])])
    expect(shown).not.toContain(secret);
  const left = readdirSync(repo.surroundings.scratch, { recursive: true });
  expect(left.filter((path) => /tfpr-sign-in-|keys\.json/.test(path))).toEqual([]);
});
