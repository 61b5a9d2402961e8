import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { backend, COMMIT, ESTATE, MODULE, repository, unit } from "./repository.ts";

const PLAN = ".github/workflows/tf-pr-ops-pr.yml";
const OPS = ".github/workflows/tf-pr-ops.yml";
const DRIFT = ".github/workflows/tf-pr-ops-drift.yml";

async function adopted(files = {}) {
  const repo = repository({ ...ESTATE, ...files });
  await repo.setup();
  return repo;
}

test("the report gives each fault its fix, and fails", async () => {
  const repo = await adopted({
    "live/aws/terragrunt.hcl": unit('engine { source = "x" }\n'),
    "live/broken/terragrunt.hcl": unit("inputs = { name = }\n"),
    "modules/unused/main.tf": MODULE,
  });
  repo.edit(OPS, "      id-token: write\n", "");
  const { code, stdout } = await repo.tfpr(["doctor"]);
  expect(code).toBe(1);
  await expect(stdout).toMatchFileSnapshot("golden/doctor.txt");
});

test("a sound repository passes, in colour only on a terminal without NO_COLOR", async () => {
  const { tfpr } = await adopted();
  expect(await tfpr(["doctor"], { isTerminal: true })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("\u001b[32m"),
  });
  expect((await tfpr(["doctor"], { isTerminal: true, env: { NO_COLOR: "1" } })).stdout).not.toContain("\u001b");
});

describe("configuration", () => {
  test.each([
    [{ "projects.yml": "terragrunt:\n  rot: live\n" }, "problem: projects.yml is not valid"],
    [
      { "live/network/terragrunt.hcl": unit('dependencies {\n  paths = ["../app"]\n}\n') },
      "problem: Dependency cycle: ",
    ],
    [{ "a/main.tf": backend("same"), "b/main.tf": backend("same") }, "problem: a and b share one state"],
    [{ "live/stack/terragrunt.stack.hcl": 'unit "a" {' }, "problem: The stack in live/stack is broken at"],
    [{ "tools/main.tf": MODULE }, "warning: No unit reads tools/main.tf"],
  ])("reports $1", async (files, finding) => {
    expect(await repository({ ...ESTATE, ...files }).findings("configuration")).toContainEqual(
      expect.stringContaining(finding),
    );
  });

  test("no command of the repository is run", async () => {
    const repo = await adopted({
      "live/app/terragrunt.hcl": unit('inputs = { name = run_cmd("/usr/bin/touch", "ran") }\n'),
    });
    expect((await repo.tfpr(["doctor"])).code).toBe(0);
    expect(existsSync(join(repo.root, "live/app/ran"))).toBe(false);
  });
});

describe("engines", () => {
  test.each([
    [unit("inputs = { name = deep_merge({}, {}) }\n"), "live/x/terragrunt.hcl:4 uses deep_merge()"],
    ['terraform {\n  source = "s3::https://example.com/module.zip"\n}\n', "its module has an S3 source"],
    ['terraform {\n  before_hook "lint" {\n    commands = ["plan"]\n    execute = ["tflint"]\n  }\n}\n', "tflint"],
  ])("a unit is handed over for $1", async (config, reason) => {
    const { stdout } = await repository({ ...ESTATE, "live/x/terragrunt.hcl": config }).tfpr(["doctor", "--json"]);
    expect(JSON.parse(stdout).units).toEqual([
      { label: "live/app", engine: "native", reasons: [] },
      { label: "live/network", engine: "native", reasons: [] },
      { label: "live/x", engine: "terragrunt", reasons: [expect.stringContaining(reason)] },
    ]);
  });

  test("under engine: native, such a unit is a problem", async () => {
    const repo = repository({
      ...ESTATE,
      "live/x/terragrunt.hcl": unit('engine { source = "x" }\n'),
      "projects.yml": "engine: native",
    });
    expect(await repo.findings("engines")).toContainEqual(
      expect.stringMatching(/^problem: 1 unit cannot run natively.*live\/x\.$/),
    );
  });
});

describe("callers", () => {
  test.each([
    [PLAN, "synchronize, ", "", "problem: tf-pr-ops-pr.yml does not run on pull_request synchronize."],
    [PLAN, / {4}types: \[opened.*\n/, "", "warning: tf-pr-ops-pr.yml does not run on pull_request edited."],
    [PLAN, "  merge_group:\n", "", "warning: tf-pr-ops-pr.yml does not run on merge_group."],
    [
      PLAN,
      "  pull_request:\n",
      "  pull_request:\n    paths: [live/**]\n",
      "problem: tf-pr-ops-pr.yml filters pull_request by path",
    ],
    [
      PLAN,
      "  merge_group:",
      "  merge_group:\n  pull_request_target:",
      "problem: tf-pr-ops-pr.yml runs on pull_request_target",
    ],
    [OPS, "checks: write", "checks: read", "problem: tf-pr-ops.yml grants too little"],
    [OPS, "      contents: write\n", "", "problem: tf-pr-ops.yml grants too little"],
    [DRIFT, "pull-requests: write", "pull-requests: read", "warning: tf-pr-ops-drift.yml cannot tell a waiting"],
    [OPS, / +TFPR_ENV.*\n/, "", "warning: tf-pr-ops.yml does not pass on TFPR_ENV."],
    [OPS, "jobs:", "concurrency: deploy\njobs:", "problem: tf-pr-ops.yml sets concurrency"],
    [OPS, COMMIT, "v1.0.0", "problem: The callers name different engines"],
    [OPS, COMMIT, "REF", "problem: OWNER or REF is not filled in: tf-pr-ops.yml."],
    [OPS, "    with:", "    with:\n      tofu_version: 1.9.0", "problem: tf-pr-ops.yml passes tofu_version"],
    [
      OPS,
      "    with:",
      "    with:\n      opentofu_version: 1.9.0",
      "problem: The callers disagree on opentofu_version.",
    ],
    [OPS, "jobs:", "jobs: [", "problem: .github/workflows/tf-pr-ops.yml:"],
    [OPS, /^on:/m, "no:", "problem: .github/workflows/tf-pr-ops.yml: on is missing or malformed."],
  ])("reports $3", async (file, from, to, finding) => {
    const repo = await adopted();
    repo.edit(file, from, to);
    expect(await repo.findings("callers")).toContainEqual(expect.stringContaining(finding));
  });

  test("a missing caller is a problem, unless it is drift's", async () => {
    const repo = await adopted();
    for (const name of ["unlock", "drift"]) rmSync(join(repo.root, `.github/workflows/tf-pr-ops-${name}.yml`));
    expect(await repo.findings("callers")).toEqual([
      "problem: No workflow calls unlock.yml.",
      "warning: No workflow calls drift.yml.",
    ]);
  });

  test("a renamed caller with inherited secrets passes, and another project's plan.yml is left alone", async () => {
    const foreign = "on: push\njobs:\n  x:\n    uses: other/tool/.github/workflows/plan.yml@main\n";
    const repo = await adopted({ ".github/workflows/other.yml": foreign });
    repo.edit(PLAN, /secrets:\n.*/s, "secrets: inherit\n");
    renameSync(join(repo.root, PLAN), join(repo.root, ".github/workflows/infra.yaml"));
    expect(await repo.findings("callers")).toEqual([
      expect.stringMatching(/^ok: infra.yaml, .* call acme\/tf-pr-ops@\w{40}\.$/),
    ]);
  });

  test("an engine on a branch is a warning", async () => {
    const repo = repository(ESTATE);
    await repo.tfpr(["setup", "--engine", "acme/tf-pr-ops@main"]);
    expect(await repo.findings("callers")).toContainEqual(
      expect.stringContaining("warning: acme/tf-pr-ops@main looks like a branch"),
    );
  });
});

describe("tools", () => {
  const lock = 'provider "registry.terraform.io/hashicorp/null" {}\n';
  test.each([
    [{}, "ok: Jobs run OpenTofu 1.11.5, from .tool-versions."],
    [{ ".tool-versions": "" }, "warning: OpenTofu is not pinned to one release"],
    [{ ".tool-versions": "opentofu 1.8" }, 'problem: .tool-versions asks for OpenTofu "1.8"'],
    [{ ".tool-versions": "opentofu 1.8.0" }, "warning: This machine has OpenTofu 1.11.5."],
    [{ ".tool-versions": "terraform 1.5.7" }, "warning: terraform is not on this machine's PATH."],
    [{ ".tool-versions": "", "live/app/.terraform.lock.hcl": lock }, "problem: Terraform is in use here"],
    [{ ".terraform-version": "1.5.7" }, "warning: Both OpenTofu and Terraform are pinned"],
    [{ "live/.opentofu-version": "1.9.0" }, "ok: Jobs run OpenTofu 1.9.0, from live/.opentofu-version."],
    [{ ".opentofu-version": "1.9.0" }, "warning: Jobs ignore .opentofu-version (1.9.0)."],
    [
      { "dns/main.tf": "", "projects.yml": "projects: { dir: dns, tool: terraform@1.9.8 }" },
      "ok: Jobs run Terraform 1.9.8, from projects.yml.",
    ],
    [
      { "modules/app/versions.tf": 'terraform {\n  required_version = "~> 1.5.0"\n}\n' },
      "warning: OpenTofu 1.11.5 does not meet required_version at modules/app/versions.tf:2:22 (~> 1.5.0).",
    ],
    [{ "mise.toml": "[tools" }, "problem: mise.toml:1:"],
    [{ "projects.yml": "steps: { post_plan: [conftest] }" }, "warning: Conftest is not pinned"],
  ])("reports $1", async (files, finding) => {
    expect(await repository({ ...ESTATE, ...files }).findings("tools")).toContainEqual(
      expect.stringContaining(finding),
    );
  });
});
