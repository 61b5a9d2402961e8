import { expect, test } from "vitest";
import { callerPermissions, shippedJob } from "./support/in-process.ts";
import { edit, story, unit } from "./support/story.ts";

/** Asking whether it may push is how a job finds out, and a no is an answer. */
const requestsOf = ({ github }) => github.requests.filter(({ operation }) => operation !== "git-http/push-refs");

/** Every job, with both kinds of gate, and with a second pull request that is overtaken or left waiting. */
async function playEveryJob(options) {
  const repo = await story(
    { ...unit("a"), "projects.yml": "locks: { mode: apply }\n" },
    { applied: false, tool: false, ...options },
  );
  const cancelInQueue = () => Object.assign(repo.runner.before, { queue: () => "cancel" });
  await repo.openApproved(edit("a", "missed"), 1);
  await repo.say("/apply", 1);
  await repo.openApproved(edit("a", "waiting"), 2);
  repo.surroundings.variables.TFPR_GATE_AS_STATUS = "true";
  await repo.openApproved(edit("a", "v3"), 3);
  repo.activity.close(1);
  await repo.say("/apply", 3);
  await repo.say("/plan", 2);
  await repo.say("/apply", 2);
  for (const asStatus of ["true", "false"]) {
    repo.surroundings.variables.TFPR_GATE_AS_STATUS = asStatus;
    cancelInQueue();
    await repo.push({ pr: 3, write: { "README.md": asStatus } });
    cancelInQueue();
    await repo.say("/plan", 3);
  }
  repo.activity.close(3);
  await repo.drift();
  await repo.say("/plan", 2);
  await repo.say("/apply", 2);
  await repo.openApproved(edit("a", "last"), 4);
  repo.activity.close(2);
  await repo.say("/plan", 4);
  await repo.say("/apply", 4);
  await repo.say("/unlock", 4);
  await repo.close(4);
  expect(requestsOf(repo).filter(({ status }) => status === 403 || status === 422)).toEqual([]);
  return repo;
}

test("each job's permissions cover the requests that it makes, and those that name them ask for no more", async () => {
  const repos = [await playEveryJob({}), await playEveryJob({ withAzure: false })];
  const requests = repos.flatMap(requestsOf);
  const signIns = repos.flatMap(({ runner }) => runner.signIns);
  for (const label of [
    "plan.yml/abandon",
    "ops.yml/abandon",
    "run.yml/plan",
    "run.yml/apply",
    "drift.yml/prepare",
    "drift.yml/plan",
  ]) {
    const job = shippedJob(...label.split("/"));
    const needs = requests.filter(({ token }) => token === label).flatMap(({ needed }) => needed);
    if (job.steps.some(({ uses }) => uses?.startsWith("actions/checkout@"))) needs.push("contents:read");
    if (signIns.includes(label)) needs.push("id-token:write");
    const used = Object.fromEntries(needs.sort().map((need) => need.split(":")));
    delete used.metadata;
    expect(used, label).toEqual(job.permissions);
  }
  const pushers = new Set(requests.filter(({ needed }) => needed.includes("contents:write")).map(({ token }) => token));
  expect([...pushers].sort()).toEqual([
    "drift.yml/report",
    "ops.yml/prepare",
    "ops.yml/unlock",
    "plan.yml/prepare",
    "run.yml/claim",
    "run.yml/verdict",
    "unlock.yml/unlock",
  ]);
});

test("with the first release's callers and no Azure, everything works with locks off, and says so", async () => {
  const repo = await story(unit("a"), { applied: false, withAzure: false });
  repo.runner.grants = (workflow) => {
    const { contents: _, ...granted } = callerPermissions(workflow);
    if (workflow === "unlock") return granted;
    return { ...granted, contents: "read", ...(workflow === "drift" && { "pull-requests": "read" }) };
  };
  await repo.openApproved(edit("a", "v2"));
  const applied = await repo.say("/apply");
  expect([applied.gates[1].title, applied.locks, applied.jobs, repo.live("a")]).toEqual([
    "1 unit applied",
    {},
    3,
    "v2",
  ]);
  expect(applied.comments.at(-1).body).toContain("Locks are off: the caller workflow does not grant `contents: write`");
  for (const step of [() => repo.merge(1), () => repo.drift()]) {
    expect((await step()).comments).toEqual(applied.comments);
    expect(repo.runner.failedJobs).toEqual([]);
  }
});
