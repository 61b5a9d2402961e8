import { setImmediate as settle } from "node:timers/promises";
import { Clock } from "@tf-pr-ops/core/decide/clock";
import { memoryRepository, unitsOf } from "@tf-pr-ops/rehearsal/memory/estate";
import { MemoryGitHub } from "@tf-pr-ops/rehearsal/memory/github";
import { memoryJob } from "@tf-pr-ops/rehearsal/memory/job";
import { MemoryLedger } from "@tf-pr-ops/rehearsal/memory/ledger";
import { runStep } from "@tf-pr-ops/tfpr/steps/run-step";
import { runWorkflow } from "../flow/support/topology.ts";
import { Cloud } from "./cloud.ts";
import { settingsOf, TEAMS } from "./environments.ts";
import { brokenByApply, brokenByApproval, brokenByDeletion } from "./invariants.ts";
import { withLeftUnits } from "./left-units.ts";
import { simulatedTool } from "./tool.ts";

/** GitHub, the ledger and the cloud in memory. Runs advance only when `advance` wakes them, in random order. */
export class SimulatedWorld extends MemoryGitHub {
  commits = new Map();
  applyJobs = new Set();
  runs = new Map();
  reviewed = [];
  mainHistory = [];
  cloud = new Cloud({ a: "a0", b: "b0+a0", c: "c0" });
  live = this.cloud.live;
  /** The pull request that last applied each state. */
  appliedBy = new Map();
  /** The last apply that changed the value in each state: its pull request, and the time of the last commit before it. */
  changes = new Map();
  /** The keys of the states that were given up. */
  abandoned = new Set();
  /** The command behind each request that has landed. */
  landed = [];
  faultRate = 0;
  broken = [];
  applies = 0;
  /** Of those, the ones that needed an approver. */
  guardedApplies = 0;
  #waiting = [];
  #random;
  #skew;
  #active = new Set();

  constructor(random, { store, lockMode, maxJobs, skew, layout, scope }) {
    let clock = 0;
    const now = () => ++clock;
    super(now);
    this.now = now;
    this.#random = random;
    this.#skew = skew;
    this.layout = layout;
    this.leavesOut = scope === "changed";
    for (const [team, members] of Object.entries(TEAMS)) this.teams.set(team, members);
    this.ledger = store && new MemoryLedger(store);
    this.settings = {
      engine: "auto",
      steps: { pre_plan: [], post_plan: [], apply: [] },
      plan: { maxJobs, scope },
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
    const { key } = change.unit;
    if (this.settings.environments?.find(({ apply }) => apply === change.bound)?.approvers.length)
      this.guardedApplies += 1;
    if (change.before !== change.after) this.changes.set(key, { pr: change.run.pr, at: this.pushedAt });
    this.cloud.apply(key, change.after, change);
    this.#note(change);
    const pull = this.pulls.get(change.run.pr);
    if (change.request === "revert") {
      // A unit that it created and has destroyed already is back to the default branch's version too.
      const isGone = (other) => !this.live[other] && !unitsOf(this.main.tree).some((unit) => unit.key === other);
      // So is a copy that it has moved back.
      const copies = change.copies ? this.cloud.keysSharing(key) : [];
      for (const other of [key, ...copies, ...pull.applied.keys().filter(isGone)]) pull.applied.delete(other);
    }
    if (change.operation.kind === "abandon") {
      // After a merge past a red gate, only an earlier commit of the default branch has the old address.
      const commits = [...this.mainHistory.map(({ commit }) => commit), change.head.mergeBase];
      const keys = commits.flatMap(({ tree }) => tree[change.operation.old[0]]?.key ?? []);
      this.abandoned.add(keys.findLast((other) => other !== key) ?? key);
    }
    if (change.request) this.landed.push(change.request);
  }

  copy(change, file) {
    this.broken.push(...brokenByApply(this, change));
    // A move back replaces the outdated state of the same resource.
    if (this.live[change.unit.key] && this.cloud.idIn(change.unit.key) !== file.id)
      this.broken.push("copied over a state that holds other resources");
    this.cloud.push(change.unit.key, file);
    this.#note(change);
  }

  abandon(change) {
    this.broken.push(...brokenByApproval(this, change));
    this.abandoned.add(change.unit.key);
    this.landed.push("abandon");
  }

  /** A person deletes a state's file, because the product said so. */
  deleteState(key) {
    this.broken.push(...brokenByDeletion(this, key));
    this.cloud.delete(key);
  }

  #note({ run, unit: { key, label } }) {
    const pull = this.pulls.get(run.pr);
    pull.applied.set(key, label);
    pull.everApplied.set(key, label);
    for (const other of [key, ...this.cloud.keysSharing(key)]) this.appliedBy.set(other, run.pr);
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
    this.runs.set(run.id, run);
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
      openExecutor: async ({ request, base }) => {
        const commits = { head: this.commits.get(request.head), base: this.commits.get(base) };
        return withLeftUnits(simulatedTool(this, { run, job: name, started, bound, ...commits }, through));
      },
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

  #strikes(weight) {
    return this.#random() < this.faultRate * weight;
  }

  #wait({ speed }, isReady = () => true) {
    return new Promise((wake) => this.#waiting.push({ speed, isReady, wake }));
  }
}
