import { snapshot } from "@tf-pr-ops/rehearsal/world/observation";
import { workflowWriter } from "@tf-pr-ops/tfpr/adapters/github/check-writer";
import { checks } from "@tf-pr-ops/tfpr/adapters/github/checks";
import { clientMaker } from "@tf-pr-ops/tfpr/adapters/github/client";
import { checkGate, statusGate } from "@tf-pr-ops/tfpr/adapters/github/merge-gate";
import { mirroredGate } from "@tf-pr-ops/tfpr/adapters/github/mirrored-gate";
import { closeGate, openGate } from "@tf-pr-ops/tfpr/publish/merge-gate";
import { closeUnfinished } from "@tf-pr-ops/tfpr/publish/unfinished";
import { expect, test } from "vitest";
import { gitHubWithPull } from "../../packages/rehearsal/test/github/fixture.ts";
import { edit, green, story, unit } from "./support/story.ts";

test("the gate outlasts an edit of the title, turns red for another pull request's apply, and stops the queue", async () => {
  const files = { ...unit("a"), "projects.yml": "locks: { mode: apply }\n" };
  const repo = await story(files, { withAzure: false, tool: false });
  const retitle = (pr) => repo.play(() => repo.activity.retitle(pr, "Better words"));
  const queued = async () => {
    await repo.mergeGroup(1);
    const { statuses, checks: runs } = repo.github.records;
    const { sha, state } = statuses.at(-1);
    expect(sha).not.toBe(repo.github.records.pull(1).head);
    return [state, runs.findLast((run) => run.sha === sha).conclusion];
  };
  const { gates } = await repo.open({ pr: 1, write: edit("a", "v1", "# Only a comment.") });
  expect((await retitle(1)).gates[1]).toEqual(green(gates[1].title));
  expect(await queued()).toEqual(["success", "success"]);
  await repo.openApproved(edit("a", "v2"), 2);
  await retitle(2);
  const after = (await repo.say("/apply", 2)).gates;
  expect([after[1].conclusion, after[2]]).toEqual(["failure", green("1 unit applied")]);
  expect(await queued()).toEqual(["failure", "failure"]);
});

const GREEN = { conclusion: "success", title: "Green", summary: "", url: "https://github.example/runs/1" };
const RED = { ...GREEN, conclusion: "failure", title: "Red" };
const UNFINISHED = { kind: "unfinished" };

async function gitHub() {
  const { github, records, activity, head } = await gitHubWithPull();
  const auth = github.mintToken("job", { checks: "write", statuses: "write" });
  const octokit = clientMaker({ apiUrl: records.url, second: 0, warn() {} })({ auth });
  const connection = { octokit, repo: { owner: records.owner, repo: records.name }, second: 0, redact: (text) => text };
  const jobOf = (id) => {
    const url = `https://github.example/runs/${id}`;
    const runs = checks({ connection, writer: async () => workflowWriter(connection), runId: id });
    const mergeGate = mirroredGate(checkGate(runs), statusGate(connection));
    return { mergeGate, checks: runs, run: { id, url }, url, log: { info() {}, warn() {} } };
  };
  // Only the status counts from here on.
  activity.retitle(1, "Better words");
  return { github, head, jobOf, shown: () => snapshot(records).gates[1] };
}

test("a verdict leaves the status pending while a later run waits", async () => {
  const { head, jobOf, shown } = await gitHub();
  const [first, second] = [jobOf(1), jobOf(2)];
  for (const job of [first, second]) await openGate(job, head);
  await first.mergeGate.finish(head, (await first.mergeGate.list(head))[0], GREEN);
  expect(shown().conclusion).toBeNull();
  await closeGate(second, head, UNFINISHED);
  expect(shown().conclusion).toBe("failure");
});

test.each([
  ["checks/create", "the status", (_job, shown) => shown().conclusion],
  [
    "repos/create-commit-status",
    "the check",
    async (job, _shown, head) => (await job.checks.list(head)).at(-1).conclusion,
  ],
])("where %s fails, a red verdict still reaches %s", async (on, _other, read) => {
  const { github, head, jobOf, shown } = await gitHub();
  const job = jobOf(1);
  await job.mergeGate.add(head, GREEN);
  github.inject({ on, effect: { kind: "status", status: 403 } });
  await expect(job.mergeGate.add(head, RED)).rejects.toThrow("Injected fault");
  expect(await read(job, shown, head)).toBe("failure");
});

test("a run that opened only the status is still closed", async () => {
  const { github, head, jobOf, shown } = await gitHub();
  await jobOf(1).mergeGate.add(head, GREEN);
  github.inject({ on: "checks/create", effect: { kind: "status", status: 403 } });
  await expect(openGate(jobOf(2), head)).rejects.toThrow("Injected fault");
  await closeUnfinished(
    jobOf(2),
    { command: "plan", patterns: [], pr: 1, head, trigger: { kind: "comment" } },
    UNFINISHED,
  );
  expect(shown().conclusion).toBe("failure");
});

test("however a green and a red write interleave, the status is never green beside a red check", async () => {
  for (let order = 0; order < 2 ** 9; order++) {
    const [check, status] = [[], []];
    const waiting = new Map();
    const gateOf = (writer) => {
      const turn = () => new Promise((resolve) => waiting.set(writer, resolve));
      const port = (entries) => ({
        list: () => turn().then(() => [...entries]),
        add: (_sha, { conclusion }) => turn().then(() => entries.push({ id: entries.length, conclusion })),
      });
      return mirroredGate(port(check), port(status));
    };
    const writes = Promise.all([gateOf(0).add("sha", GREEN), gateOf(1).add("sha", RED)]);
    for (let step = 0; waiting.size > 0; step++) {
      const next = waiting.has((order >> step) & 1) ? (order >> step) & 1 : [...waiting.keys()][0];
      waiting.get(next)();
      waiting.delete(next);
      await new Promise(setImmediate);
    }
    await writes;
    expect([check.at(-1).conclusion, status.at(-1).conclusion], `order ${order}`).not.toEqual(["failure", "success"]);
  }
});
