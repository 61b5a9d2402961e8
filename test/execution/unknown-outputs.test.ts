import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { plannedOutputs } from "@tf-pr-ops/core/terraform/planned-outputs";
import { expect, test } from "vitest";
import { estate, INCLUDE, ROOT, TOOLS } from "./estate.ts";

const UPSTREAM = `resource "terraform_data" "vpc" {}
output "id" { value = terraform_data.vpc.id }
output "zones" { value = split("-", terraform_data.vpc.id) }
output "net" { value = { id = terraform_data.vpc.id, port = "443", ids = ["first", terraform_data.vpc.id] } }
output "login" {
  value     = { user = "the-admin", password = terraform_data.vpc.id }
  sensitive = true
}
`;
const reading = (inputs, rest = "") =>
  `${INCLUDE}dependency "up" {\n  config_path = "../up"\n}\ninputs = {\n${inputs}\n}\n${rest}`;

/** Gives a function that plans a unit for review on the plan of `up`. */
async function onPlannedUpstream(files, env) {
  const repo = estate({ "root.hcl": ROOT, "up/terragrunt.hcl": INCLUDE, "up/main.tf": UPSTREAM, ...files });
  const plan = repo.planner(env);
  const outputs = plannedOutputs(readFileSync((await plan("up")).jsonPath, "utf8"));
  return {
    plan,
    review: (label) => plan(label, "review", false, { upstreamPlan: async () => ({ outputs, isFirm: true }) }),
  };
}

function changesOf(saved) {
  expect(saved, saved.error).toMatchObject({ kind: "planned", mocked: [] });
  const { resource_changes } = JSON.parse(readFileSync(saved.jsonPath, "utf8"));
  return Object.fromEntries(resource_changes.map(({ name, change }) => [name, change]));
}

test.each(TOOLS)("%s plans on true unknowns, with each variable's type, defaults and sensitivity", async (tool) => {
  const { plan, review } = await onPlannedUpstream(
    {
      "app/terragrunt.hcl": reading(`id = "vpc/\${dependency.up.outputs.id}"
zones = dependency.up.outputs.zones
net = dependency.up.outputs.net
login = dependency.up.outputs.login
beaten = dependency.up.outputs.id
unused = dependency.up.outputs.id`),
      "app/terraform.tfvars": 'beaten = "by a file"\n',
      "app/main.tf": `variable "id" {
  type = string
  validation {
    condition     = can(regex("^vpc/", var.id))
    error_message = "Not an id."
  }
}
variable "zones" { type = list(string) }
variable "login" {}
variable "beaten" { type = string }
resource "terraform_data" "plain" {
  count = var.id != null ? 1 : 0
  input = {
    opens  = startswith(var.id, "vpc/0") ? "open" : "closed"
    whole  = "\${var.id}"
    script = <<-EOT
      echo \${(var.id)} \${var.zones[0]}
    EOT
    beaten = var.beaten
  }
}
resource "terraform_data" "secret" { input = var.login.user }
`.replaceAll("\n", "\r\n"),
      "app/login_override.tf": 'variable "login" {\n  type = map(string)\n  sensitive = true\n}\n',
      "app/net.tf.json": JSON.stringify({
        variable: {
          net: { type: 'object({ id = string, port = number, ids = list(string), tier = optional(string, "web") })' },
        },
        resource: { terraform_data: { typed: { input: { net: "${var.net}", quoted: '"${var.net.port}"' } } } },
      }),
    },
    { TG_TF_PATH: tool },
  );
  const reviewed = await review("app");
  const { plain, typed, secret } = changesOf(reviewed);
  expect([plain.after.input, plain.after_unknown.input]).toEqual([
    { beaten: "by a file" },
    { opens: true, whole: true, script: true },
  ]);
  expect(typed.after.input).toEqual({ net: { port: 443, ids: ["first", null], tier: "web" }, quoted: '"443"' });
  expect([secret.after.input, secret.after_sensitive.input]).toEqual(["the-admin", true]);
  expect(reviewed).toMatchObject({ awaits: ["up"], plannedOn: ["up"], upstreamSecrets: ["the-admin"] });
  expect([...reviewed.awaited.reached.keys()].sort()).toEqual(
    ["plain", "secret", "typed"].map((name) => `terraform_data.${name}`),
  );

  await (await plan("up", "apply")).apply(() => {});
  const real = await plan("app", "apply");
  expect(changesOf(real).plain.after.input.whole).toMatch(/^vpc\/[0-9a-f-]{36}$/);
  expect(readFileSync(real.jsonPath, "utf8")).not.toContain("tfpr_");
});

test("where unknowns cannot be planned it says why, and a real mistake is an error", async () => {
  const id = "id = dependency.up.outputs.id";
  const each = 'variable "id" {}\nresource "terraform_data" "x" { for_each = toset([var.id]) }\n';
  const { review } = await onPlannedUpstream(
    {
      "each/terragrunt.hcl": reading(id),
      "each/main.tf": each,
      "mocked/terragrunt.hcl": reading(id).replace('"../up"', '"../up"\nmock_outputs = { id = "mock-id" }'),
      "mocked/main.tf": each,
      "provider/terragrunt.hcl": reading(id),
      "provider/main.tf": 'variable "id" {}\nlocals { host = var.id }\nprovider "helm" {\n  host = local.host\n}\n',
      "generated/terragrunt.hcl": reading(
        "",
        'generate "x" {\n  path = "x.tf"\n  if_exists = "overwrite"\n  contents = "# ${dependency.up.outputs.id}"\n}\n',
      ),
      "generated/main.tf": "",
      "typo/terragrunt.hcl": reading(id),
      "typo/main.tf": 'variable "id" {}\nresource "terraform_data" "x" { inptu = var.id }\n',
    },
    { TG_TF_PATH: "tofu" },
  );
  const deferred = (why) => ({ kind: "deferred", waitsFor: ["up"], noUnknowns: expect.stringContaining(why) });
  expect(await review("each")).toMatchObject(deferred("Invalid for_each argument"));
  expect(await review("provider")).toMatchObject(deferred('the provider "helm"'));
  expect(await review("generated")).toMatchObject(deferred('Invalid "contents"'));
  expect(await review("mocked")).toMatchObject({
    mocked: ["up"],
    noUnknowns: "Invalid for_each argument",
    awaited: { standIns: ["mock-id"] },
  });
  expect(await review("typo")).toMatchObject({ kind: "failed", error: expect.stringContaining('"inptu"') });
});

test("an unknown id passes the real AWS provider's own validation of an ARN", async () => {
  const { review } = await onPlannedUpstream(
    {
      "app/terragrunt.hcl": reading("arn = dependency.up.outputs.id"),
      "app/main.tf": `provider "aws" {
  region                      = "eu-west-1"
  access_key                  = "made-up"
  secret_key                  = "made-up"
  skip_credentials_validation = true
  skip_metadata_api_check     = true
  skip_requesting_account_id  = true
}
variable "arn" { type = string }
resource "aws_iam_role_policy_attachment" "this" {
  role       = "app"
  policy_arn = var.arn
}
`,
    },
    {
      TG_TF_PATH: "tofu",
      TF_CLI_ARGS_init: `-plugin-dir=${fileURLToPath(new URL("../../.tools/providers", import.meta.url))}`,
    },
  );
  expect(changesOf(await review("app")).this).toMatchObject({
    after: { role: "app" },
    after_unknown: { policy_arn: true },
  });
});
