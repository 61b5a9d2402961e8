import { DEFAULT_VERSIONS } from "@tf-pr-ops/core/tools/versions";
import { expect, test } from "vitest";
import { green, lastComment, red, story, unit } from "./support/story.ts";

const APP = `terraform {
  backend "local" {}
}
variable "size" {}
variable "stage" { default = "" }
variable "dbName" { default = "" }
resource "terraform_data" "this" { input = "\${var.stage}/\${var.size}/\${var.dbName}/\${terraform.workspace}" }
`;

test("stages of one directory keep their own tools, states and variables, until one is destroyed", async () => {
  const steps = 'steps: { pre_plan: \'echo "$TFPR_LABEL:$TF_VAR_stage:$OWN" >> "$STATE_DIR/steps"\' }\n';
  const repo = await story(
    { "projects.yml": steps },
    { applied: false, withAzure: false, variables: { TF_VAR_DBNAME: "db" } },
  );
  const { stateDir } = repo.surroundings;
  const dev = `  - dir: app
    label: dev
    tool: terraform
    backend_config: dev.tfbackend
    env: { TF_VAR_stage: dev, OWN: unmerged, TF_CLI_ARGS_plan: -var-file=dev.tfvars }
`;
  const prod = `  - dir: app
    workspaces: [prod]
    backend_config: workspace_dir=${stateDir}
    var_files: "{workspace}.tfvars"
    env: { TF_VAR_stage: "{workspace}", TF_CLI_ARGS_apply: -var=size=outranked }
`;
  const projects = (entries) => `${steps}extra_env: TF_VAR_dbName\napply: { parallelism: 2 }\nprojects:\n${entries}`;
  await repo.openApproved({
    "projects.yml": projects(dev + prod),
    ".terraform-version": "latest",
    "app/.opentofu-version": "latest",
    ...unit("db"),
    "app/main.tf": APP,
    "app/dev.tfbackend": `path = "${stateDir}/dev/terraform.tfstate"`,
    "app/dev.tfvars": 'size = "small"',
    "app/prod.tfvars": 'size = "large"',
  });
  expect((await repo.say("/apply")).gates[1]).toEqual(green("3 units applied"));
  expect([repo.live("dev"), repo.live("prod")]).toEqual(["dev/small/db/default", "prod/large/db/prod"]);
  const { terraform, tofu } = DEFAULT_VERSIONS;
  expect(["dev", "prod", "db"].map((name) => repo.state(name).terraform_version)).toEqual([terraform, tofu, terraform]);
  // Until the merge, steps see only the inputs among a project's variables.
  await repo.shell('test "$(sort -u "$STATE_DIR/steps" | xargs)" = "app:prod:prod: dev:dev: live/db::"');
  await repo.merge(1);

  const gone = { delete: ["app/dev.tfbackend", "app/dev.tfvars"] };
  const opened = await repo.open({ pr: 2, write: { "projects.yml": projects(prod) }, ...gone });
  expect(lastComment(opened, "removed")).toContain("terraform init -backend-config=dev.tfbackend");
  await repo.say("/destroy -p dev", 2);
  await repo.approve(2);
  expect((await repo.say("/apply", 2)).gates[2].conclusion).toBe("success");
  expect([repo.state("dev").resources, repo.live("prod")]).toEqual([[], "prod/large/db/prod"]);
});

test("a change to a file that only the plan environment names is not green", async () => {
  const files = { "app/main.tf": APP, "shared/common.json": '{ "size": "small" }' };
  const repo = await story(files, { applied: false, withAzure: false });
  repo.runner.before.verdict = () => {
    repo.surroundings.variables.TF_CLI_ARGS_PLAN = "-var-file=../shared/common.json";
  };
  const opened = await repo.open({ pr: 1, write: { "shared/common.json": '{ "size": "large" }' } });
  expect(opened.gates[1]).toEqual(red("1 unit not planned, though TF_CLI_ARGS names a changed file"));
  expect(lastComment(await repo.say("/plan"), "app")).toContain("1 to add");
});

test("a new key for the state is a change, although the plan is empty", async () => {
  const key = (name) => `key_provider "pbkdf2" "${name}" {
      passphrase = "\${var.phrase}-${name}"
      iterations = 200000
    }
    method "aes_gcm" "${name}" { keys = key_provider.pbkdf2.${name} }`;
  const encrypted = (method, fallback) => ({
    "live/db/encryption.tf": `variable "phrase" { default = "a made-up passphrase" }
terraform {
  encryption {
    ${key("old")}
    ${key("new")}
    method "unencrypted" "none" {}
    state {
      method = method.${method}
      fallback { method = method.${fallback} }
    }
  }
}
`,
  });
  const repo = await story(unit("db"), { withAzure: false });
  const keys = () => Object.keys(repo.state("db").meta ?? {});
  const opened = await repo.openApproved(encrypted("aes_gcm.old", "unencrypted.none"));
  expect(lastComment(opened, "Plan succeeded")).toContain("the state to re-encrypt");
  expect([(await repo.say("/apply")).gates[1], keys()]).toEqual([green("1 unit applied"), ["key_provider.pbkdf2.old"]]);
  await repo.push({ pr: 1, write: encrypted("aes_gcm.new", "aes_gcm.old") });
  expect([(await repo.say("/apply")).gates[1], keys()]).toEqual([green("1 unit applied"), ["key_provider.pbkdf2.new"]]);
  expect(lastComment(await repo.say("/plan"), "Plan succeeded")).toContain("**No changes**");
});
