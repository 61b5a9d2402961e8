import { isAbandoned } from "@tf-pr-ops/core/decide/admission";
import { withDoubts } from "@tf-pr-ops/core/decide/ledger/doubts";
import type { LedgerChanges } from "@tf-pr-ops/core/decide/ledger/draft";
import { LedgerDraft } from "@tf-pr-ops/core/decide/ledger/draft";
import type { LedgerUnit, LedgerView } from "@tf-pr-ops/core/decide/ledger/lookup";
import { claimOf, ledgerUnits, NO_LEDGER, rowsAt } from "@tf-pr-ops/core/decide/ledger/lookup";
import { closePullRequest, lockIfFree, notePlan } from "@tf-pr-ops/core/decide/ledger/transitions";
import { wholeImpact } from "@tf-pr-ops/core/decide/left-out/impact";
import { claimDepartures } from "@tf-pr-ops/core/decide/moves/departures";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import type { Claim } from "@tf-pr-ops/core/stored/claim";
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import type { Job } from "../ports/job.ts";
import type { Ledger } from "../ports/ledger.ts";

const MOST_TRIES = 40;
const LONGEST_PAUSE_SECONDS = 10;

export type LedgerPorts = Pick<Job, "ledger" | "pulls" | "log" | "pause">;

export interface LedgerUpdate<T> {
  readonly value: T;
  /** The ledger after the edit. */
  readonly ledger: LedgerView;
  /** The waiting pull requests whose lock the edit has freed, with the labels. */
  readonly freed: LedgerChanges["freed"];
}

export async function ledgerAccess({ ledger }: Pick<Job, "ledger">): ReturnType<Ledger["access"]> {
  return ledger ? ledger.access() : "none";
}

export async function readLedger(job: Pick<Job, "ledger">): Promise<LedgerView> {
  return job.ledger && (await job.ledger.access()) !== "none" ? job.ledger.read() : NO_LEDGER;
}

/**
 * Edits the ledger in one write, and edits it anew whenever another job came first. A job that may not write gets the
 * same answer, and leaves no trace.
 */
export async function updateLedger<T>(
  job: LedgerPorts,
  edit: (draft: LedgerDraft) => T | Promise<T>,
): Promise<LedgerUpdate<T>> {
  const access = await ledgerAccess(job);
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const snapshot = access === "none" ? undefined : await job.ledger?.read();
    const draft = new LedgerDraft(snapshot ?? NO_LEDGER);
    const value = await edit(draft);
    const { changes, freed } = draft.finish();
    if (access === "write" && changes.size > 0 && !(await snapshot?.swap(changes))) {
      await job.pause(Math.min(2 ** tries / 10, LONGEST_PAUSE_SECONDS));
      continue;
    }
    for (const { place } of draft.damaged)
      job.log.warn(`${place} is damaged or from a newer release, and was left as it is.`);
    return { value, ledger: draft, freed: access === "write" ? freed : new Map() };
  }
  throw new Error("The ledger kept changing under this job. Run the command again.");
}

/** Gives an edit that closes those of some pull requests that have closed unnoticed. GitHub is asked once for each. */
export function abandonedCloser({
  pulls,
}: Pick<Job, "pulls">): (draft: LedgerDraft, prs: Iterable<number>) => Promise<void> {
  const ifAbandoned = memoize(async (number: number) => {
    const pr = await pulls.get(number);
    const running = pr.state !== "open" && (await pulls.activeRun(number)) !== undefined;
    return isAbandoned({ state: pr.state, running }) ? pr : undefined;
  });
  return async (draft, prs) => {
    for (const number of prs) {
      const pr = await ifAbandoned(number);
      if (pr) closePullRequest(draft, pr);
    }
  };
}

/** The other pull requests that hold these units, or are applying what they read. */
export function rivalsOf({ rows }: LedgerView, units: Iterable<LedgerUnit>, pr: number): Set<number> {
  const rivals = [...units].flatMap(({ ids, reads }) => [
    ...rowsAt(rows, ids).map(({ lock }) => lock),
    ...rowsAt(rows, [...ids, ...reads]).map(({ running }) => running?.pr),
  ]);
  return new Set(rivals.filter((other) => other !== undefined).filter((other) => other !== pr));
}

/**
 * Tells the ledger that a run is about to plan these units, and takes their locks where its policy says so. Of the
 * units on standby it only asks: the last job locks those that were planned.
 */
export function claimForPlan(
  job: LedgerPorts,
  manifest: Manifest,
  labels: readonly string[],
): Promise<LedgerUpdate<Claim>> {
  const { request, impact, pinned, standby = [] } = manifest;
  const { pr, head: commit } = request;
  const { locks } = policyFor(request, impact.settings);
  const heedLocks = locks !== "ignore";
  const all = ledgerUnits(wholeImpact(impact));
  const spare = standby.flatMap(({ unit }) => all.get(unit.label) ?? []);
  const units = labels.flatMap((label) => all.get(label) ?? []);
  const closeAbandoned = abandonedCloser(job);
  return updateLedger(job, async (draft) => {
    if (pr !== undefined) {
      await closeAbandoned(draft, rivalsOf(draft, [...units, ...spare], pr));
      for (const unit of units) {
        notePlan(draft, { pr, commit }, unit, { settled: false, waits: heedLocks });
        if (locks === "take") lockIfFree(draft, pr, unit);
      }
      claimDepartures(draft, { pr, commit }, manifest, labels);
    }
    const claim = claimOf(draft, [...units, ...spare], { pr, heedLocks });
    return pr === undefined ? claim : withDoubts(claim, draft, spare, { pr, waitsForHolders: pinned.length === 0 });
  });
}
