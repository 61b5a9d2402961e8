import { appliedByLocks, mergeApplied } from "@tf-pr-ops/core/decide/locks";
import type { PullRequestRecords, UnitStatuses } from "@tf-pr-ops/core/decide/unit-status";
import { unitStatuses } from "@tf-pr-ops/core/decide/unit-status";
import type { AppliedUnit } from "@tf-pr-ops/core/stored/comment-markers";
import type { JournalRecord } from "@tf-pr-ops/core/stored/journal";
import type { Lock } from "@tf-pr-ops/core/stored/lock-row";
import type { Check, Comment } from "../ports/github.ts";
import type { Job } from "../ports/job.ts";
import type { StoredLock } from "../ports/locks.ts";
import { AppliedList } from "./applied-list.ts";
import { journalIn } from "./journal.ts";
import { claim, markApplied, release } from "./locks.ts";

export type StatePorts = Pick<Job, "checks" | "comments" | "locks" | "now">;

/**
 * All that is remembered about one pull request at one commit. Steps get their facts here and nowhere else.
 *
 * | Lifetime       | Facts                   | Kept in        |
 * | -------------- | ----------------------- | -------------- |
 * | A commit       | `journal`, `statuses`   | Check runs     |
 * | A pull request | `applied`               | One comment    |
 * | The repository | `held`, `othersLocks`   | The lock store |
 */
export class PullRequestState implements PullRequestRecords {
  readonly pr: number;
  /** The listings that the facts were read from, so that publishing need not ask for them again. */
  readonly listed: { readonly checks: readonly Check[]; readonly comments: readonly Comment[] };
  readonly #ports: StatePorts;
  readonly #list: AppliedList;
  #journal: readonly JournalRecord[];
  #statuses: UnitStatuses;
  #locks: readonly StoredLock[];

  private constructor(ports: StatePorts, pr: number, listed: PullRequestState["listed"], locks: readonly StoredLock[]) {
    this.pr = pr;
    this.listed = listed;
    this.#ports = ports;
    this.#list = new AppliedList(ports.comments, pr, listed.comments);
    this.#journal = journalIn(listed.checks, pr);
    this.#statuses = unitStatuses(this.#journal);
    this.#locks = locks;
  }

  /** With `previous`, the journal begins with that of the commit before a push. */
  static async load(
    ports: StatePorts,
    { pr, head, previous }: { pr: number; head: string; previous?: string | undefined },
  ): Promise<PullRequestState> {
    const checks = [
      ...(previous === undefined ? [] : await ports.checks.list(previous)),
      ...(await ports.checks.list(head)),
    ];
    const comments = await ports.comments.list(pr);
    return new PullRequestState(ports, pr, { checks, comments }, (await ports.locks?.list()) ?? []);
  }

  get journal(): readonly JournalRecord[] {
    return this.#journal;
  }

  get statuses(): UnitStatuses {
    return this.#statuses;
  }

  get applied(): readonly AppliedUnit[] {
    return mergeApplied(appliedByLocks(this.held), this.#list.units);
  }

  get held(): readonly StoredLock[] {
    return this.#locks.filter(({ pr }) => pr === this.pr);
  }

  get othersLocks(): readonly Lock[] {
    return this.#locks.filter(({ pr }) => pr !== this.pr);
  }

  /** Counts this run's records, which its checks may not hold yet. */
  include(records: readonly JournalRecord[]): void {
    this.#journal = [...this.#journal, ...records];
    this.#statuses = unitStatuses(this.#journal);
  }

  /** Takes the free locks among `labels`. Only a plan reclaims one from a closed pull request. */
  async lockFree(labels: readonly string[]): Promise<void> {
    const { locks, now } = this.#ports;
    const taken = new Set(this.#locks.map(({ label }) => label));
    const free = labels.filter((label) => !taken.has(label));
    if (!locks || free.length === 0) return;
    for (const label of free) await claim(locks, { label, pr: this.pr, now: now(), isAbandoned: async () => false });
    this.#locks = await locks.list();
  }

  /** Gives the labels that were released. What only a lock row knew to be applied is written down first. */
  async unlock(labels: readonly string[]): Promise<string[]> {
    if (this.applied.length > this.#list.units.length) await this.setApplied(this.applied);
    const chosen = new Set(labels);
    return release(
      this.#ports.locks,
      this.held.filter(({ label }) => chosen.has(label)),
    );
  }

  setApplied(units: readonly AppliedUnit[]): Promise<void> {
    return this.#list.write(units);
  }

  /** Marks a unit's lock just before its apply, and throws if another pull request has taken it. */
  async beginApply(label: string): Promise<void> {
    if (this.#ports.locks) await markApplied(this.#ports.locks, label, this.pr);
  }
}
