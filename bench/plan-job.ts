// One plan job on the unit `live` of the present folder, from the tool's output to the report. GitHub is in memory.
import { createHash } from "node:crypto";
import { Clock } from "@tf-pr-ops/core/decide/clock";
import { MemoryGitHub } from "@tf-pr-ops/rehearsal/memory/github";
import { memoryJob } from "@tf-pr-ops/rehearsal/memory/job";
import { checkout, cloneForJob, partsForJob } from "@tf-pr-ops/tfpr/action/checkout";
import { actionsLog } from "@tf-pr-ops/tfpr/action/job-log";
import type { Runtime } from "@tf-pr-ops/tfpr/action/runtime";
import { openExecutor } from "@tf-pr-ops/tfpr/action/unit-executor";
import type { Job } from "@tf-pr-ops/tfpr/ports/job";
import { discover } from "@tf-pr-ops/tfpr/steps/discover/discover";
import { plan } from "@tf-pr-ops/tfpr/steps/plan/plan";

const [base = "", head = ""] = process.argv.slice(2);
const root = process.cwd();
// The folder is its own server.
const server = { GITHUB_SERVER_URL: "file://", GITHUB_REPOSITORY: root.slice(1), GIT_ALLOW_PROTOCOL: "file" };
const place = { ...server, GITHUB_WORKSPACE: root, GITHUB_SHA: head };
const env = { ...(process.env as Record<string, string>), ...place };
const runtime: Runtime = {
  input: () => "",
  env,
  engineDir: root,
  signal: new AbortController().signal,
  second: 1_000,
  print: (line) => process.stdout.write(`${line}\n`),
  setOutput() {},
  summarize: async () => {},
  idToken: async () => "",
};

let time = 0;
const github = new MemoryGitHub(() => ++time);
github.tip = base;
const pull = { number: 1, head: { sha: head }, pushedAt: 0, approved: false, approvedAt: 0, approvers: new Map() };
github.pulls.set(1, { ...pull, state: "open" });
const clone = cloneForJob(runtime);
const parts = partsForJob(runtime, env, {}, clone);
const artifacts = new Map<string, string>();
const inMemory = memoryJob({
  github,
  runId: 1,
  artifacts,
  network: async (call) => call(),
  ledger: undefined,
  clock: new Clock(() => ++time),
  repository: checkout(clone, env, parts),
  openExecutor: (manifest, targets) =>
    openExecutor({
      runtime,
      env,
      clone,
      history: undefined,
      parts,
      log,
      manifest,
      targets,
      hide: (values) => inMemory.redactor.learn(values),
    }),
});
const log = actionsLog(runtime, inMemory.redactor);
const job: Job = { ...inMemory, log, options: { ...inMemory.options, digestKey: "key", locksDisabled: true } };

const branches = { baseRef: "main", defaultBranch: "main" };
const asked = { command: "plan", trigger: { kind: "push", actor: "writer" }, force: false, byAdmin: false } as const;
await discover(job, { ...asked, ...branches, pr: 1, head, patterns: [] });
await plan(job, 0);

// To compare two versions by: the rows with their digests.
const [result] = JSON.parse(artifacts.get("results-0.json") ?? "").results;
const rows = createHash("sha256").update(JSON.stringify(result.plan.summary)).digest("hex");
console.log(`Reported in ${github.comments.at(-1)?.body.length} characters, with rows ${rows}`);
