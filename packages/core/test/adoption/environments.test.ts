import { describe, expect, test } from "vitest";
import { checkEntries } from "../../src/adoption/check-entries.ts";
import { checkGitHub } from "../../src/adoption/check-github.ts";
import { survey } from "../../src/adoption/survey.ts";
import { GATE_NAME } from "../../src/report/checks.ts";
import { treeOf } from "../hcl/harness.ts";
import { s3 } from "./drafting.ts";

const PROVIDER = "projects/1/locations/global/workloadIdentityPools/pool/providers/github";
const role = (name) => `arn:aws:iam::111122223333:role/${name}`;
const account = (name) => `${name}@acme.iam.gserviceaccount.com`;
const branches = (...names) => ({ refs: names.map((name) => ({ name, type: "branch" })), needsReviewers: false });
const OPEN = { refs: "any", needsReviewers: false };

/** The variables with which a job signs in as `name`. */
const SIGN_IN = {
  AWS: (name) => ({ AWS_ROLE_ARN: role(name) }),
  Azure: (name) => ({ AZURE_CLIENT_ID: name, AZURE_TENANT_ID: "tenant" }),
  "Google Cloud": (name) => ({ GCP_SERVICE_ACCOUNT: account(name), GCP_WORKLOAD_IDENTITY_PROVIDER: PROVIDER }),
};

/** The faults of a sound repository with dev and prod, once `own` and `rules` replace those of some GitHub environments. */
function faults({ signIn = SIGN_IN.AWS, shared = {}, own = {}, rules = {}, prod = {}, labels = ["dev", "prod"] } = {}) {
  const job = (identity, name) => ({
    identity,
    environmentName: name,
    environment: rules[name] ?? (name === "apply" ? "missing" : identity === "plan" ? OPEN : branches("main")),
    variables: { values: { ...shared, ...(own[name] ?? (name === identity ? {} : signIn(name))) } },
  });
  const pair = (names) => ({ plan: job("plan", names.plan), apply: job("apply", names.apply) });
  const named = [{ name: "dev" }, { name: "prod", ...prod }].map(({ name, ...more }) => {
    const entry = { name, units: [name], plan: `${name}-plan`, apply: `${name}-apply`, approvers: [], ...more };
    return { entry, ...pair(entry) };
  });
  const settings = {
    defaultBranch: "main",
    protections: [{ checks: [GATE_NAME], approvals: 1, approvalCoversLastPush: true }],
    variables: { values: shared },
    standard: pair({ plan: "plan", apply: "apply" }),
    named,
  };
  return checkGitHub(settings, labels).flatMap((it) => (it.fix ? `${it.level}: ${it.summary} ${it.fix}` : []));
}

const only = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

describe.each(Object.entries(SIGN_IN))("on %s", (cloud, signIn) => {
  const sharing = (one, other) => faults({ signIn, own: { [other]: signIn(one.toUpperCase()) } });

  test("four identities pass", () => expect(faults({ signIn })).toEqual([]));

  test.each([
    ["prod-plan", "prod-apply", "problem: Plan and apply have the same identity"],
    ["dev-plan", "prod-apply", "problem: Plan and apply have the same identity"],
    ["dev-apply", "prod-apply", "problem: Several environments apply with one identity"],
    ["dev-plan", "prod-plan", "warning: Several environments plan with one identity"],
  ])("%s and %s may not share one", (one, other, finding) => {
    expect(sharing(one, other)).toEqual(only(`^${finding}.*: ${one}, ${other} sign in to ${cloud} as`));
  });

  test("a job without one is named", () => {
    expect(faults({ signIn, own: { "prod-apply": {} } })).toEqual(only(`^problem: Apply in prod has no ${cloud}`));
  });
});

test.each([
  [{ rules: { "prod-apply": "missing" } }, "problem: There is no environment prod-apply"],
  [{ rules: { "prod-apply": OPEN } }, "problem: The environment prod-apply admits any branch"],
  [{ rules: { "dev-plan": branches("main") } }, "problem: The environment dev-plan does not admit pull requests"],
  [{ rules: { "dev-plan": branches("main", "refs/pull/*") } }, "dev-plan does not admit pull requests"],
  [{ rules: { "dev-plan": branches("**") } }, "dev-plan does not admit pull requests"],
  [{ rules: { plan: branches("refs/pull/*/merge") } }, "problem: The environment plan does not admit main"],
  [{ rules: { "dev-plan": { ...OPEN, needsReviewers: true } } }, "warning: Every plan and drift run of its units"],
  [{ prod: { plan: "Dev-Apply" } }, "problem: Plan and apply share the environment dev-apply"],
  [{ prod: { apply: "dev-apply" } }, "warning: The environment dev-apply serves several \\(dev, prod\\)"],
  [{ prod: { approvers: ["acme/platform"] } }, "problem: Only an App can read acme/platform"],
  [{ prod: { approvers: ["acme/platform", "ann"] } }, "warning: .* only the listed logins can approve prod"],
  [
    { own: { "dev-plan": { AWS_ROLE_ARN: "plan" } } },
    'problem: The variable AWS_ROLE_ARN is "plan", so dev-plan cannot sign in. Set it to',
  ],
  [
    { shared: { AWS_ACCESS_KEY_ID: "KEY" }, rules: { apply: branches("main") } },
    "problem: Plan and apply .* Remove the variable AWS_ACCESS_KEY_ID",
  ],
  [{ own: { "dev-plan": { ...SIGN_IN.AWS("x"), TFPR_GATE_AS_STATUS: "on" } } }, 'problem: TFPR_GATE_AS_STATUS is "on"'],
  [{ own: { "dev-plan": {}, "dev-apply": {} } }, "warning: No cloud identity is set for dev-plan, dev-apply"],
  [{ signIn: (name) => ({ AZURE_CLIENT_ID: name }) }, "problem: AZURE_TENANT_ID is not set, so dev-plan, "],
  [
    { signIn: (name) => ({ GCP_SERVICE_ACCOUNT: account(name) }) },
    "warning: GCP_WORKLOAD_IDENTITY_PROVIDER is not set",
  ],
  [
    {
      signIn: (name) => ({
        TFPR_PLAN_GCP_SERVICE_ACCOUNT: account(name),
        TFPR_APPLY_GCP_SERVICE_ACCOUNT: account(name),
      }),
    },
    "problem: The variable GCP_WORKLOAD_IDENTITY_PROVIDER is not set",
  ],
  [
    { signIn: SIGN_IN.Azure, shared: { BACKEND_AZURE_STORAGE_ACCOUNT_NAME: "acme" } },
    "problem: No Azure identity is set for plan, so the lock table",
  ],
  [
    {
      signIn: SIGN_IN.Azure,
      own: { "prod-apply": { ...SIGN_IN.Azure("x"), BACKEND_AZURE_STORAGE_ACCOUNT_NAME: "prod" } },
    },
    "problem: Jobs would not see each other's locks, which are in git for plan, .*; in prod for prod-apply",
  ],
])("the one fault found is $1", (settings, finding) => {
  expect(faults(settings)).toEqual(only(finding));
});

test.each([
  ["a plan environment that lists both refs", { rules: { "dev-plan": branches("ma*", "refs/pull/**/*") } }],
  ["a team with the App", { prod: { approvers: ["acme/platform"] }, shared: { TFPR_CHECKS_APP_CLIENT_ID: "app" } }],
  ["the pool's own principals", { signIn: () => ({ GCP_WORKLOAD_IDENTITY_PROVIDER: PROVIDER }) }],
])("%s is sound", (_, settings) => expect(faults(settings)).toEqual([]));

test("the repository's variable outranks an environment's, and opens a way through the unused apply", () => {
  expect(faults({ shared: { TFPR_APPLY_AWS_ROLE_ARN: role("apply") } })).toEqual(
    only("^problem: There is no environment apply", "In dev-apply, TFPR_APPLY_AWS_ROLE_ARN outranks AWS_ROLE_ARN"),
  );
});

test("a unit in no environment needs plan and apply", () => {
  expect(faults({ labels: ["dev", "dns"] })).toEqual(
    only("^problem: There is no environment apply", "^warning: No cloud identity is set for plan, apply"),
  );
});

test("each entry is told what it gets", () => {
  const projects = `environments:
  - { name: dev, units: [live, dev/**] }
  - { name: prod, units: [live/prod] }
  - { name: test, units: [tset] }
`;
  const roots = ["live/dev", "live/prod", "test"].map((dir) => [`/repo/${dir}/main.tf`, s3(dir)]);
  const found = survey(treeOf({ ...Object.fromEntries(roots), "/repo/projects.yml": projects }), {});
  expect(checkEntries(found).map(({ level, summary }) => `${level}: ${summary}`)).toEqual([
    "ok: The environment dev has 2 units.",
    "warning: In the environment dev, dev/** matches no unit.",
    "warning: The environment prod has no unit, because an earlier entry takes live/prod.",
    "warning: The environment test matches no unit.",
    "note: In no environment: test.",
  ]);
});
