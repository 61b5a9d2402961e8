import { randomInt } from "node:crypto";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TableClient } from "@azure/data-tables";
import type { LedgerRows } from "@tf-pr-ops/core/stored/ledger";
import { type Environment, runChild } from "@tf-pr-ops/runner/process/run-child";
import { type AzureEndpoints, azureVariables, DEFAULT_LOCK_TABLE, lockTable } from "../azure/azure.ts";
import { RehearsalError } from "../errors.ts";
import { Records, type Role } from "../github/records.ts";
import { Repository } from "../github/repository.ts";
import { GitHubStandIn } from "../github/stand-in.ts";
import { Activity, type NewComment, type NewPullRequest, type Push, type Reset } from "./activity.ts";
import type { Environments } from "./environments.ts";
import type { RunResult, WorkflowRunner, WorldContext } from "./events.ts";
import { locksIn, readLedger } from "./ledger.ts";
import { type Observation, snapshot } from "./observation.ts";
import { serveNeighbours } from "./submodules.ts";
import type { WebhookEvent } from "./webhooks.ts";

export interface WorldOptions {
  readonly runner: WorkflowRunner;
  readonly azure: AzureEndpoints;
  /** With false, no Azure variable is filled in, so the ledger is the git ref. */
  readonly withAzure?: boolean | undefined;
  /** A folder that becomes `main`. */
  readonly estate?: string | undefined;
  /** Further files of `main`. */
  readonly files?: Readonly<Record<string, string>> | undefined;
  readonly requiredReviews?: number | undefined;
  readonly variables?: Readonly<Record<string, string>> | undefined;
  readonly secrets?: Readonly<Record<string, string>> | undefined;
  readonly environments?: Environments | undefined;
  readonly stateDir?: string | undefined;
  /** GitHub's clock, in milliseconds. */
  readonly now?: (() => number) | undefined;
  readonly signal?: AbortSignal | undefined;
}

const IDLE: RunResult = { jobs: 0, log: "" };

/** One repository with its GitHub, its locks and its state. Each step waits for the run that it starts. */
export class World {
  readonly surroundings: WorldContext;
  readonly github: GitHubStandIn;
  readonly activity: Activity;
  /** Undefined in a world without Azure. */
  readonly lockTable: TableClient | undefined;
  readonly #runNumbers = new Map<string, number>();
  #runner: WorkflowRunner;

  private constructor(surroundings: WorldContext, runner: WorkflowRunner) {
    this.surroundings = surroundings;
    this.github = surroundings.github;
    this.activity = new Activity(this.github.records);
    this.lockTable = lockTable(surroundings.azure, surroundings.variables.TFPR_LOCK_TABLE || DEFAULT_LOCK_TABLE);
    this.#runner = runner;
  }

  static async create(options: WorldOptions): Promise<World> {
    const { withAzure = true, environments = {}, now = Date.now, signal = new AbortController().signal } = options;
    const azure = withAzure ? options.azure : { ...options.azure, tableUrl: undefined };
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), "tfpr-world-")));
    const stateDir = options.stateDir ?? join(scratch, "state");
    mkdirSync(stateDir, { recursive: true });
    const repository = new Repository(scratch, options.estate, { write: options.files });
    // The id is the lock table's partition, so worlds that share an Azurite never meet.
    const records = new Records(randomInt(1e6, 2e9), repository, now);
    records.requiredReviews = options.requiredReviews ?? 1;
    const github = await GitHubStandIn.start(records, now);
    if (options.estate) serveNeighbours(options.estate, `${records.url}/${records.fullName}`, scratch);
    const variables = { ...azureVariables(azure), ...options.variables };
    const secrets = { ...options.secrets };
    return new World({ github, azure, variables, secrets, environments, stateDir, scratch, signal }, options.runner);
  }

  async dispose(): Promise<void> {
    await this.github.stop();
    rmSync(this.surroundings.scratch, { recursive: true, force: true, maxRetries: 3 });
  }

  open = (pull: NewPullRequest): Promise<Observation> => this.play(() => this.activity.open(pull));
  push = (push: Push): Promise<Observation> => this.play(() => this.activity.push(push));
  forcePush = (push: Push): Promise<Observation> => this.play(() => this.activity.forcePush(push));
  reset = (reset: Reset): Promise<Observation> => this.play(() => this.activity.reset(reset));
  approve = (pr: number, as?: Role): Promise<Observation> =>
    this.play(() => this.activity.review(pr, "APPROVED", { as }));
  comment = (comment: NewComment): Promise<Observation> => this.play(() => this.activity.comment(comment));
  update = (pr: number): Promise<Observation> => this.play(() => this.activity.update(pr));
  merge = (pr: number): Promise<Observation> => this.play(() => this.activity.merge(pr));
  close = (pr: number): Promise<Observation> => this.play(() => this.activity.close(pr));
  reopen = (pr: number): Promise<Observation> => this.play(() => this.activity.reopen(pr));
  mergeGroup = (pr: number): Promise<Observation> => this.play(() => this.activity.mergeGroup(pr));

  dispatch(inputs: Readonly<Record<string, unknown>>, as?: Role): Promise<Observation> {
    return this.play(() => this.activity.dispatch("ops", inputs, as));
  }

  /** The nightly run, or with inputs a dispatched one. */
  drift(inputs: Readonly<Record<string, unknown>> = {}): Promise<Observation> {
    const scheduled = Object.keys(inputs).length === 0;
    return this.play(() => (scheduled ? this.activity.schedule() : this.activity.dispatch("drift", inputs)));
  }

  /** Runs a command outside the workflows, in a checkout of `main`. */
  shell(script: string): Promise<Observation> {
    const { stateDir, signal } = this.surroundings;
    const env = { ...(process.env as Environment), STATE_DIR: stateDir };
    return this.observe(async () => {
      const cwd = this.checkOut("main");
      const { exitCode, output } = await runChild({ command: "bash", args: ["-c", script], cwd, env, signal });
      if (exitCode !== 0) throw new RehearsalError(`The command exited with ${exitCode}.\n${output}`.trim());
      return { jobs: 0, log: output };
    });
  }

  /** Hands every later event to another engine. No workflow runs, and the repository does not change. */
  upgrade(runner: WorkflowRunner): Promise<Observation> {
    this.#runner = runner;
    return this.observe();
  }

  /** The ledger's rows by their state's id, whichever store and version holds them. */
  ledgerRows(): Promise<LedgerRows> {
    return readLedger(this.github.records, this.lockTable);
  }

  /** A fresh checkout of a branch or commit. */
  checkOut(ref: string): string {
    const { repository } = this.github.records;
    const dir = mkdtempSync(join(this.surroundings.scratch, "checkout-"));
    repository.checkOut(repository.resolve(ref) ?? ref, dir);
    return dir;
  }

  /** One step, an hour after the last: somebody acts, and the event's workflow runs. */
  play(act: () => WebhookEvent | undefined): Promise<Observation> {
    this.github.skipAnHour();
    return this.observe(async () => {
      const event = act();
      if (!event) return IDLE;
      const runNumber = (this.#runNumbers.get(event.workflow) ?? 0) + 1;
      this.#runNumbers.set(event.workflow, runNumber);
      const { records } = this.github;
      const runId = records.nextId();
      records.runs.set(runId, records.timestamp());
      return this.#runner({ ...event, runId, runNumber }, this.surroundings);
    });
  }

  /** The world after `work`, with the requests that were made meanwhile. */
  async observe(work: () => Promise<RunResult> = async () => IDLE): Promise<Observation> {
    const { records } = this.github;
    const earlier = this.github.requests.length;
    const { jobs, log } = await work();
    const traffic = this.github.requests.slice(earlier);
    const requests = traffic.filter(({ git }) => !git).length;
    const writes = traffic.filter(({ wrote }) => wrote).length;
    const { gates, checks, comments, issues } = snapshot(records);
    const locks = locksIn(await this.ledgerRows());
    return { gates, checks, comments, locks, issues, jobs, requests, writes, log };
  }
}
