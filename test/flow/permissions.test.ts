import { expect, test } from "vitest";
import { shippedJob } from "./support/in-process.ts";
import { edit, story, unit } from "./support/story.ts";

test("each job's permissions cover the requests that it makes, and no more", async () => {
  const repo = await story(unit("a"), { applied: false });
  const cancelInQueue = () => Object.assign(repo.runner.before, { queue: () => "cancel" });
  let pr = 0;
  for (const asStatus of ["false", "true"]) {
    repo.surroundings.variables.TFPR_GATE_AS_STATUS = asStatus;
    await repo.open({ pr: ++pr, write: edit("a", `held-${pr}`) });
    repo.activity.close(pr);
    await repo.openApproved(edit("a", `v${++pr}`), pr);
    await repo.say("/plan", pr);
    await repo.say("/apply", pr);
    cancelInQueue();
    await repo.push({ pr, write: { "README.md": "words" } });
    cancelInQueue();
    await repo.say("/plan", pr);
    await repo.say("/plan", pr);
    await repo.say("/unlock", pr);
    await repo.say("/plan", pr);
    await repo.close(pr);
  }
  await repo.open({ pr: ++pr, write: edit("a", "missed") });
  repo.activity.close(pr);
  await repo.drift();

  const { requests } = repo.github;
  expect(requests.filter(({ status }) => status === 403 || status === 422)).toEqual([]);
  const jobs = [
    "plan.yml/prepare",
    "plan.yml/abandon",
    "ops.yml/prepare",
    "ops.yml/unlock",
    "ops.yml/abandon",
    "unlock.yml/unlock",
  ];
  for (const label of [
    ...jobs,
    "run.yml/plan",
    "run.yml/apply",
    "run.yml/verdict",
    "drift.yml/prepare",
    "drift.yml/plan",
    "drift.yml/report",
  ]) {
    const job = shippedJob(...label.split("/"));
    const needs = requests.filter(({ token }) => token === label).flatMap(({ needed }) => needed);
    if (job.steps.some(({ uses }) => uses.startsWith("actions/checkout@"))) needs.push("contents:read");
    // A drift plan takes no lock, and its units sign in to the cloud themselves.
    if (repo.runner.signIns.includes(label) || label === "drift.yml/plan") needs.push("id-token:write");
    const used = Object.fromEntries(needs.sort().map((need) => need.split(":")));
    delete used.metadata;
    expect(used, label).toEqual(job.permissions);
  }
});
