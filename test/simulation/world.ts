import { setImmediate as settle } from "node:timers/promises";
import { desired, memoryRepository, UPSTREAM } from "@tf-pr-ops/rehearsal/memory/estate";
import { memoryExecutor, memoryPlan } from "@tf-pr-ops/rehearsal/memory/executor";
import { MemoryGitHub } from "@tf-pr-ops/rehearsal/memory/github";
import { memoryJob } from "@tf-pr-ops/rehearsal/memory/job";
import { memoryLocks } from "@tf-pr-ops/rehearsal/memory/locks";
import { runStep } from "@tf-pr-ops/tfpr/steps/run-step";
import { runWorkflow } from "../flow/support/topology.ts";
import { brokenByApply } from "./invariants.ts";

/** GitHub, the lock table and the cloud in memory. Runs advance only when `advance` wakes them, in random order. */
export class SimulatedWorld extends MemoryGitHub {
  commits = new Map();
  applyJobs = new Set();
  reviewed = [];
  mainHistory = [];
  live = { a: "a0", b: "b0+a0", c: "c0" };
  faultRate = 0;
  broken = [];
  applies = 0;
  #waiting = [];
  #random;

  constructor(random, { locks, maxJobs }) {
    let clock = 0;
    const now = () => ++clock;
    super(now);
    this.now = now;
    this.#random = random;
    this.locks = locks ? new Map() : undefined;
    this.settings = {
      engine: "auto",
      steps: { pre_plan: [], post_plan: [], apply: [] },
      plan: { maxJobs },
      apply: { parallelism: 2, guard: "values", force: "write", freshApproval: false, branches: [] },
      drift: { enabled: true, exclude: [] },
    };
    this.moveMain({ a: "a0", b: "b0", c: "c0" });
  }

  commit(tree, mergeBase) {
    this.pushedAt = this.now();
    const commit = { sha: `commit${this.pushedAt}`, tree, mergeBase };
    this.commits.set(commit.sha, commit);
    return commit;
  }

  moveMain(tree) {
    this.main = this.commit(tree);
    this.tip = this.main.sha;
    this.mainHistory.push({ at: this.pushedAt, commit: this.main });
  }

  openPulls() {
    return [...this.pulls.values()].filter(({ state }) => state === "open");
  }

  gateOf({ head }) {
    return this.checks.findLast(({ sha, name }) => sha === head.sha && name === "tf-pr-ops / merge-gate");
  }

  apply(change) {
    this.broken.push(...brokenByApply(this, change));
    this.applies += 1;
    this.live[change.label] = change.after;
    this.pulls.get(change.run.pr).applied.add(change.label);
  }

  /** Lets one waiting job take its next steps. Gives false when none is left. */
  async advance() {
    const ready = this.#waiting.filter(({ isReady }) => isReady());
    if (ready.length === 0) return false;
    const draws = ready.map(({ speed }) => speed * this.#random());
    const next = ready[draws.indexOf(Math.max(...draws))];
    this.#waiting.splice(this.#waiting.indexOf(next), 1);
    next.wake();
    await settle();
    return true;
  }

  start(workflow, event, facts = {}) {
    // Some runs are so slow that others start and finish meanwhile.
    const run = { id: this.now(), speed: this.#random() < 0.3 ? 0.05 : 1, ...event, ...facts };
    const uploaded = new Map();
    const host = {
      pr: event.pr,
      matrix: (shards, job) => Promise.all(shards.map(job)),
      exclusive: async (pr, work) => {
        await this.#wait(run, () => !this.holders.has(pr));
        if (workflow !== "unlock" && this.#strikes(3)) return false;
        this.holders.set(pr, run.id);
        await work();
        this.holders.delete(pr);
        return true;
      },
      job: async (_file, name, body) => {
        if (name === "apply") this.applyJobs.add(run);
        const succeeded = await this.#job(run, event, uploaded, body);
        this.applyJobs.delete(run);
        return succeeded;
      },
    };
    runWorkflow(workflow, host).catch((error) => this.broken.push(`crashed: ${error.stack}`));
  }

  async #job(run, event, uploaded, body) {
    await this.#wait(run);
    const downloaded = [...uploaded].filter(() => !this.#strikes(2));
    const artifacts = new Map(downloaded);
    let killed = false;
    const through = async (effect, { slow = false } = {}) => {
      if (slow || this.#random() < 0.25) await this.#wait(slow ? { speed: 0.02 } : run);
      killed ||= this.#strikes(0.5);
      if (killed || this.#strikes(1)) throw new Error("The call did not arrive.");
      const answer = await effect();
      killed ||= this.#strikes(0.5);
      if (killed || this.#strikes(1)) throw new Error("The answer did not arrive.");
      return answer;
    };
    const started = this.now();
    const job = memoryJob({
      github: this,
      runId: run.id,
      artifacts,
      network: through,
      now: this.now,
      locks: this.locks && memoryLocks(this.locks, this.now),
      repository: memoryRepository(this),
      openExecutor: async ({ request }) =>
        this.#executor({ run, started, head: this.commits.get(request.head) }, through),
    });
    try {
      await body((step, { request = "", shard = 0 }) =>
        runStep(step, job, {
          event: { actor: "writer", defaultBranch: "main", ...event },
          request,
          shard: Number(shard),
        }),
      );
      return true;
    } catch (error) {
      if (error instanceof TypeError) throw error;
      return false;
    } finally {
      if (!killed) for (const [name, text] of artifacts) uploaded.set(name, text);
    }
  }

  #executor({ run, started, head }, through) {
    return memoryExecutor(({ unit: { label }, purpose, operation }) =>
      through(() => {
        const before = this.live[label];
        const after = operation.kind === "destroy" ? undefined : desired(head.tree, label, this.live);
        const change = { run, started, head, label, before, after, upstream: this.live.a };
        if (purpose === "review") this.reviewed.push(change);
        const apply = () => {
          if (this.live[label] !== before) return { exitCode: 1, output: "Error: Saved plan is stale" };
          this.apply(change);
          return { exitCode: 0, output: "" };
        };
        const inputs = UPSTREAM[label] && { [UPSTREAM[label]]: this.live[UPSTREAM[label]] };
        return memoryPlan({ before, after, inputs }, () => through(apply, { slow: true }));
      }),
    );
  }

  #strikes(weight) {
    return this.#random() < this.faultRate * weight;
  }

  #wait({ speed }, isReady = () => true) {
    return new Promise((wake) => this.#waiting.push({ speed, isReady, wake }));
  }
}
