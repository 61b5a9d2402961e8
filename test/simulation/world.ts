import { setImmediate as settle } from "node:timers/promises";
import { Clock } from "@tf-pr-ops/core/decide/clock";
import { desired, memoryRepository, unitsOf } from "@tf-pr-ops/rehearsal/memory/estate";
import { memoryExecutor, memoryPlan } from "@tf-pr-ops/rehearsal/memory/executor";
import { MemoryGitHub } from "@tf-pr-ops/rehearsal/memory/github";
import { memoryJob } from "@tf-pr-ops/rehearsal/memory/job";
import { MemoryLedger } from "@tf-pr-ops/rehearsal/memory/ledger";
import { runStep } from "@tf-pr-ops/tfpr/steps/run-step";
import { runWorkflow } from "../flow/support/topology.ts";
import { brokenByRunning, settingsOf, TEAMS } from "./environments.ts";
import { brokenByApply } from "./invariants.ts";

/** GitHub, the ledger and the cloud in memory. Runs advance only when `advance` wakes them, in random order. */
export class SimulatedWorld extends MemoryGitHub {
  commits = new Map();
  applyJobs = new Set();
  reviewed = [];
  mainHistory = [];
  live = { a: "a0", b: "b0+a0", c: "c0" };
  faultRate = 0;
  broken = [];
  applies = 0;
  /** Of those, the ones that needed an approver. */
  guardedApplies = 0;
  #waiting = [];
  #random;
  #skew;
  #active = new Set();

  constructor(random, { store, lockMode, maxJobs, skew, layout }) {
    let clock = 0;
    const now = () => ++clock;
    super(now);
    this.now = now;
    this.#random = random;
    this.#skew = skew;
    this.layout = layout;
    for (const [team, members] of Object.entries(TEAMS)) this.teams.set(team, members);
    this.ledger = store && new MemoryLedger(store);
    this.settings = {
      engine: "auto",
      steps: { pre_plan: [], post_plan: [], apply: [] },
      plan: { maxJobs },
      locks: { mode: lockMode },
      apply: { parallelism: 2, guard: "values", force: "write", freshApproval: false, branches: [] },
      drift: { enabled: true, exclude: [] },
      environments: settingsOf(layout),
    };
    const unit = (name, reads) => ({ label: name, key: name, value: `${name}0`, reads });
    this.moveMain({ a: unit("a"), b: unit("b", "a"), c: unit("c") });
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
    const { key, label } = change.unit;
    if (this.settings.environments?.find(({ apply }) => apply === change.bound)?.approvers.length)
      this.guardedApplies += 1;
    const pull = this.pulls.get(change.run.pr);
    this.live[key] = change.after;
    pull.applied.set(key, label);
  }

  /**
   * The two times when a gate is known to lag: a commit that is used again shows its old gate until its run starts, and
   * a verdict can cover another apply's red until one of the two runs has ended.
   */
  isCatchingUp(pull) {
    const runs = [...this.#active];
    if (runs.some((run) => run.pr === pull.number && ((run.kind === "push" && run.reused) || run.job === "verdict")))
      return true;
    return pull.verdictDied && runs.some((run) => run.pr !== pull.number && run.applies);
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
    let running = 0;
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
      job: async (_file, id, body, entry) => {
        const name = id.replace(/-\d+$/, "");
        if (name === "apply") this.applyJobs.add(run);
        running += 1;
        Object.assign(run, { job: name, applies: run.applies || name === "apply" });
        const succeeded = await this.#job(run, name, event, uploaded, body, entry);
        if (name === "verdict") this.pulls.get(run.pr).verdictDied = !succeeded;
        if (--running === 0) this.applyJobs.delete(run);
        return succeeded;
      },
    };
    this.#active.add(run);
    runWorkflow(workflow, host)
      .catch((error) => this.broken.push(`crashed: ${error.stack}`))
      .finally(() => this.#active.delete(run));
  }

  async #job(run, name, event, uploaded, body, { environment: bound } = {}) {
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
    const offset = Math.floor(this.#random() * this.#skew);
    const job = memoryJob({
      github: this,
      runId: run.id,
      artifacts,
      network: through,
      clock: new Clock(() => this.now() + offset),
      ledger: this.#ledgerFor(name, through),
      repository: memoryRepository(this),
      openExecutor: async ({ request }) =>
        this.#executor({ run, job: name, started, bound, head: this.commits.get(request.head) }, through),
    });
    try {
      await body((step, { request = "", shard = 0, environment = "", "manifest-digest": manifestDigest = "" }) =>
        runStep(step, job, {
          event: { actor: "writer", defaultBranch: "main", ...event },
          request,
          shard: Number(shard),
          binding: { environment, manifestDigest },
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

  /** As the workflows have it: the table needs an environment, and git a job that runs no code. */
  #ledgerFor(job, through) {
    if (this.ledger?.store === "git")
      return this.ledger.port(["plan", "apply"].includes(job) ? "read" : "write", through);
    return ["prepare", "abandon"].includes(job) ? undefined : this.ledger?.port("write", through);
  }

  #executor({ run, job, started, bound, head }, through) {
    const find = (side, { label }) =>
      unitsOf((side === "base" ? head.mergeBase : head).tree).find((unit) => unit.label === label);
    const plan = ({ unit: ref, purpose, operation }) => {
      const destroy = operation.kind === "destroy";
      const unit = find(destroy ? "base" : "head", ref);
      this.broken.push(...brokenByRunning(this, { run, job, bound, started, label: ref.label, destroy }));
      if (unit.excluded) return { kind: "excluded" };
      const { key, reads } = unit;
      const before = this.live[key];
      const after = destroy ? undefined : desired(unit, this.live);
      const change = { run, started, bound, head, unit, before, after, upstream: this.live[reads] };
      if (purpose === "review") this.reviewed.push(change);
      const apply = () => {
        if (this.live[key] !== before) return { exitCode: 1, output: "Error: Saved plan is stale" };
        this.apply(change);
        return { exitCode: 0, output: "" };
      };
      const inputs = reads && { [unitsOf(head.tree).find((other) => other.key === reads).label]: this.live[reads] };
      return memoryPlan({ key, before, after, inputs }, () => through(apply, { slow: true }));
    };
    const readState = (side, ref) => {
      const { key } = find(side, ref);
      this.broken.push(...brokenByRunning(this, { run, job, bound, started, label: ref.label }));
      return { address: key, resources: this.live[key] ? [key] : [] };
    };
    return memoryExecutor({
      plan: (request) => through(() => plan(request)),
      readState: (side, ref) => through(() => readState(side, ref)),
    });
  }

  #strikes(weight) {
    return this.#random() < this.faultRate * weight;
  }

  #wait({ speed }, isReady = () => true) {
    return new Promise((wake) => this.#waiting.push({ speed, isReady, wake }));
  }
}
