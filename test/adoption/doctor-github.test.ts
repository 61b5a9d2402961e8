import { execFileSync } from "node:child_process";
import { Records } from "@tf-pr-ops/rehearsal/github/records";
import { Repository } from "@tf-pr-ops/rehearsal/github/repository";
import { GitHubStandIn } from "@tf-pr-ops/rehearsal/github/stand-in";
import { describe, expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../packages/runner/test/tools/mirror.ts";
import { ESTATE, repository } from "./repository.ts";

const GATE = "tf-pr-ops / merge-gate";
const ADMIN = { administration: "read", actions: "read", variables: "read", environments: "read" };
const MAIN = { name: "main", type: "branch" };
const AZURE = { AZURE_TENANT_ID: "tenant", BACKEND_AZURE_STORAGE_ACCOUNT_NAME: "acmetfstate" };
const requiring = (context) => ({
  type: "required_status_checks",
  parameters: { required_status_checks: [{ context }] },
});
const LAST_PUSH = {
  type: "pull_request",
  parameters: { required_approving_review_count: 0, require_last_push_approval: true },
};

const SOUND = {
  rules: [requiring(GATE), LAST_PUSH],
  environments: { plan: {}, apply: { refs: [MAIN] } },
  variables: { ...AZURE, TFPR_PLAN_CLIENT_ID: "planner", TFPR_APPLY_CLIENT_ID: "applier" },
};
const withVariables = (more) => ({ variables: { ...SOUND.variables, ...more } });
const withEnvironments = (more) => ({ environments: { ...SOUND.environments, ...more } });

async function onGitHub({
  reviews = 1,
  files = {},
  permissions = ADMIN,
  origin = "git@github.com:example/infrastructure.git",
  ...settings
} = {}) {
  const records = new Records(1, new Repository(folderWith(), undefined, {}), Date.now);
  Object.assign(records, { requiredReviews: reviews, settings: { ...SOUND, ...settings } });
  const github = await GitHubStandIn.start(records, Date.now);
  onTestFinished(() => github.stop());
  const repo = repository({ ...ESTATE, ...files });
  execFileSync("git", ["-C", repo.root, "remote", "add", "origin", origin]);
  const env = { GITHUB_API_URL: records.url, GH_TOKEN: github.mintToken("doctor", permissions) };
  const findings = (more = {}, area = "github") => repo.findings(area, { ...env, ...more });
  return {
    github,
    repo,
    findings,
    faults: async (more = {}) => (await findings(more)).filter((line) => !line.startsWith("ok")),
  };
}

test("a repository that is set up well passes every check, and is only read", async () => {
  const { findings, github } = await onGitHub();
  expect(await findings()).toEqual([
    'ok: main requires "tf-pr-ops / merge-gate".',
    "ok: main requires 1 approval.",
    "ok: The environment apply admits only main.",
    "ok: Plan and apply have different identities.",
    "ok: Locks are kept in acmetfstate.",
  ]);
  expect(new Set(github.requests.map(({ method }) => method))).toEqual(new Set(["GET"]));
});

test.each([
  [{ rules: [requiring("merge-gate"), LAST_PUSH] }, `problem: main does not require "${GATE}"`],
  [{ reviews: 0 }, "problem: main requires no review, so every /apply is refused."],
  [
    { reviews: 0, ...withVariables({ TFPR_ALLOW_UNREVIEWED_APPLY: "true" }) },
    "warning: TFPR_ALLOW_UNREVIEWED_APPLY is on",
  ],
  [
    { reviews: 0, requiredReviewers: [{ reviewer: { id: 9 }, file_patterns: ["live/**"], minimum_approvals: 1 }] },
    "warning: main requires a review only for its teams' files. For others, /apply is refused.",
  ],
  [{ rules: [requiring(GATE)] }, "warning: An approval outlives a later push"],
  [{ environments: { plan: {} } }, "problem: There is no environment apply"],
  [withEnvironments({ apply: {} }), "problem: The environment apply admits any branch"],
  [withEnvironments({ apply: { refs: "protected" } }), "problem: The environment apply admits every protected branch"],
  [withEnvironments({ apply: { refs: [MAIN, { name: "fix/*", type: "branch" }] } }), "admits the branch fix/*,"],
  [withEnvironments({ apply: { refs: [{ name: "main", type: "tag" }] } }), "admits the tag main,"],
  [withEnvironments({ apply: { refs: [] } }), "problem: The environment apply admits no branch"],
  [withEnvironments({ plan: { refs: [MAIN] } }), "problem: The environment plan does not admit pull requests"],
  [withEnvironments({ plan: { needsReviewers: true } }), "warning: Every plan, gate and unlock waits"],
  [withVariables({ TFPR_APPLY_ENVIRONMENT: "plan" }), "problem: Plan and apply share the environment plan"],
  [withVariables({ TFPR_APPLY_ENVIRONMENT: "production" }), "problem: There is no environment production"],
  [withVariables({ TFPR_APPLY_CLIENT_ID: "PLANNER" }), "problem: Plan and apply have the same identity"],
  [withVariables({ ARM_CLIENT_ID: "one" }), "problem: Plan and apply have the same identity"],
  [
    { variables: AZURE, organizationVariables: { AZURE_CLIENT_ID: "one" } },
    "problem: Plan and apply have the same identity",
  ],
  [
    { variables: { ...AZURE, TFPR_PLAN_CLIENT_ID: "planner" } },
    "problem: No Azure identity is set for apply, so the lock",
  ],
  [
    { variables: { AZURE_TENANT_ID: "tenant", TFPR_PLAN_CLIENT_ID: "planner" } },
    "problem: Apply has no Azure identity.",
  ],
  [{ variables: {} }, "warning: No cloud identity is set for plan, apply"],
  [withVariables({ TFPR_DISABLE_LOCKS: "yes" }), 'problem: TFPR_DISABLE_LOCKS is "yes"'],
  [withVariables({ TFPR_FETCH_HISTORY: "1" }), 'problem: TFPR_FETCH_HISTORY is "1"'],
  [withVariables({ AZURE_TENANT_ID: "" }), "problem: AZURE_TENANT_ID is not set"],
])("the one fault found is $1", async (settings, finding) => {
  expect(await (await onGitHub(settings)).faults()).toEqual([expect.stringContaining(finding)]);
});

test("each entry of environments is checked on its own GitHub environments and variables", async () => {
  const role = (name) => ({ AWS_ROLE_ARN: `arn:aws:iam::111122223333:role/${name}` });
  const { findings } = await onGitHub({
    files: {
      "projects.yml": `environments:
  - { name: dev, units: [live/network] }
  - { name: prod, units: [live/app], apply: live, approvers: [acme/platform] }
`,
    },
    variables: {},
    environments: {
      "dev-plan": { variables: role("dev-plan") },
      "dev-apply": { refs: [MAIN], variables: role("dev-apply") },
      "prod-plan": { refs: [{ name: "refs/pull/*/merge", type: "branch" }], variables: role("prod-plan") },
      live: { variables: role("dev-apply") },
    },
  });
  expect((await findings()).slice(2)).toEqual([
    "problem: Only an App can read acme/platform, and none is set up, so every /apply of prod is refused.",
    "ok: The environment dev-apply admits only main.",
    "problem: The environment live admits any branch, where a workflow can apply without approval.",
    "problem: The environment prod-plan does not admit main, so comment commands and drift runs cannot start.",
    "problem: Several environments apply with one identity, so a change to one has the rights of all: dev-apply, live sign in to AWS as arn:aws:iam::111122223333:role/dev-apply.",
  ]);
});

describe("locks", () => {
  const ALL = ["tf-pr-ops-pr.yml", "tf-pr-ops.yml", "tf-pr-ops-unlock.yml", "tf-pr-ops-drift.yml"];
  const NO_ACCOUNT = withVariables({ BACKEND_AZURE_STORAGE_ACCOUNT_NAME: "" });

  /** The callers named in `old` have the first release's permissions. */
  async function withCallers(old, settings = {}) {
    const { repo, findings } = await onGitHub(settings);
    await repo.setup();
    for (const name of old) {
      const path = `.github/workflows/${name}`;
      repo.edit(path, "      contents: write\n", name.includes("unlock") ? "" : "      contents: read\n");
      if (name.includes("drift")) repo.edit(path, "pull-requests: write", "pull-requests: read");
    }
    return { repo, findings, locks: async (env = {}) => (await findings(env)).filter((line) => /locks/i.test(line)) };
  }

  test.each([
    [[], NO_ACCOUNT, "ok: Locks are kept in the git ref refs/tfpr/ledger."],
    [ALL, NO_ACCOUNT, "warning: Locks are off"],
    [["tf-pr-ops-unlock.yml"], NO_ACCOUNT, "problem: Locks work in only some runs"],
    [ALL, {}, "ok: Locks are kept in acmetfstate."],
    [["tf-pr-ops.yml"], {}, "ok: Locks are kept in acmetfstate."],
    [ALL, withVariables({ TFPR_DISABLE_LOCKS: "true" }), "note: TFPR_DISABLE_LOCKS has turned locks off."],
  ])("the old callers $0 are accepted, and give $2", async (old, settings, finding) => {
    const { findings, locks } = await withCallers(old, settings);
    expect(await findings({}, "callers")).toEqual([expect.stringMatching(/^ok/)]);
    expect(await locks()).toEqual([expect.stringContaining(finding)]);
  });

  test("with no token, old callers are told how to turn locks on, unless the environment names an account", async () => {
    const { repo, locks } = await withCallers(ALL);
    const { code, stdout } = await repo.tfpr(["doctor"]);
    expect(code).toBe(0);
    expect(stdout).toMatch(/Unless an Azure storage account is set, locks are off.*\n.*contents: write in all four/);
    expect(await locks({ GH_TOKEN: "", ...AZURE })).toEqual([]);
  });
});

test("classic branch protection counts like a ruleset", async () => {
  const protection = {
    required_status_checks: { contexts: [GATE] },
    required_pull_request_reviews: { required_approving_review_count: 2, dismiss_stale_reviews: true },
  };
  expect(await (await onGitHub({ reviews: 0, rules: [], protection })).faults()).toEqual([]);
});

test("identities are found in each environment's AZURE_CLIENT_ID, and variables on a later page", async () => {
  const filler = Object.fromEntries(Array.from({ length: 40 }, (_, at) => [`A${at}`, "x"]));
  const { faults } = await onGitHub({
    variables: { ...filler, ...AZURE, AZURE_CLIENT_ID: "planner" },
    ...withEnvironments({ apply: { refs: [MAIN], variables: { AZURE_CLIENT_ID: "applier" } } }),
  });
  expect(await faults()).toEqual([]);
});

test("what a token may not see is reported as unchecked, neither sound nor wrong", async () => {
  const { findings } = await onGitHub({ permissions: {}, reviews: 0, rules: [] });
  expect(await findings()).toEqual(
    Array(4).fill(expect.stringMatching(/^warning: Could not check .*: GitHub answered 403/)),
  );
});

test("a variable of Terragrunt's that a job would refuse is named, by the name that is set", async () => {
  const { findings } = await onGitHub(withVariables({ TERRAGRUNT_EXCLUDE_DIR: "old", TG_PARALLELISM: "4" }));
  const named = (await findings({}, "engines")).filter((finding) => /TG_|TERRAGRUNT_/.test(finding));
  expect(named).toEqual([
    expect.stringContaining("warning: TERRAGRUNT_EXCLUDE_DIR is not supported in a pull request"),
  ]);
});

test("the repository's TG_TF_PATH variable decides the tool that is checked", async () => {
  const { findings } = await onGitHub(withVariables({ TG_TF_PATH: "terraform" }));
  expect(await findings({}, "tools")).toContainEqual(expect.stringContaining("Terraform is not pinned"));
});

test.each([
  [{ GH_TOKEN: "expired" }, "problem: Could not read example/infrastructure on GitHub: Bad credentials"],
  [{ GITHUB_REPOSITORY: "example/other" }, "problem: Could not read example/other on GitHub: Not Found"],
  [{ GITHUB_REPOSITORY: "example" }, `problem: "example" is not a repository's name.`],
  [{ GH_TOKEN: "" }, "warning: With no token"],
])("reports $1", async (env, finding) => {
  expect(await (await onGitHub()).faults(env)).toEqual([expect.stringContaining(finding)]);
});

test("a failed request is not mistaken for a missing setting", async () => {
  const { github, faults } = await onGitHub();
  github.inject({ on: "repos/get-environment", effect: { kind: "status", status: 400 } });
  expect(await faults()).toEqual([expect.stringContaining("problem: Could not read example/infrastructure")]);
});

test.each([
  ["https://github.com/example/infrastructure", []],
  ["ssh://git@ssh.github.com:443/example/infrastructure.git/", []],
  ["https://gitlab.com/example/infrastructure.git", ["warning: The remote origin is not a repository on GitHub."]],
])("the origin %s gives %j", async (origin, expected) => {
  expect(await (await onGitHub({ origin })).faults()).toEqual(expected);
});
