import type { LedgerView } from "@tf-pr-ops/core/decide/ledger/lookup";
import { latestCopyOf, movesBackIn, withRemovedStrays } from "@tf-pr-ops/core/decide/moves/back";
import { mayDestroyRemoved, withUnmergedCopies } from "@tf-pr-ops/core/decide/moves/unmerged";
import type { StoredFacts } from "@tf-pr-ops/core/decide/pull-request-records";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import {
  asRemoved,
  refuseCoveredStray,
  requestedStrays,
  type Stray,
  stillStray,
  strayNamed,
  underFreeLabel,
  unitOfStray,
} from "@tf-pr-ops/core/decide/strays";
import { type Choice, labelsOf, matchingLabels } from "@tf-pr-ops/core/decide/targets";
import type { Impact, RemovedUnit } from "@tf-pr-ops/core/stored/impact";
import type { Request } from "@tf-pr-ops/core/stored/request";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Job } from "../../ports/job.ts";
import { loadAllStrays, loadStrays, NOT_APPLIED, wasApplied } from "../../state/strays.ts";

export interface Widened {
  readonly impact: Impact;
  /** It names each stray by the label that it was applied under, if that is free. */
  readonly request: Request;
}

/** Counts as removed each stray that a request names. No glob can sweep one in. */
export async function withStrays(
  job: Job,
  request: Request,
  impact: Impact,
  { base, facts, ledger }: { base: string; facts: StoredFacts; ledger: LedgerView },
): Promise<Choice<Widened>> {
  const covered = [...impact.allLabels, ...labelsOf(impact.removed)];
  const named = policyFor(request).namesStrays ? request.patterns : [];
  const requested = requestedStrays(facts).map(({ label }) => label);
  const movesBack = movesBackIn(request, impact, facts);
  const wanted = [...new Set([...requested, ...named])].filter((label) => {
    const { taker, standing } = movesBack.get(label) ?? {};
    const isCopy = taker?.unit.label === label || (standing !== undefined && impact.allLabels.includes(label));
    return isCopy || matchingLabels(label, covered).length === 0;
  });
  if (wanted.length === 0 || impact.problems.length > 0) return { kind: "chosen", chosen: { impact, request } };

  const strays = stillStray(await loadStrays(job, facts, ledger, wanted), impact, named);
  const isLedgerHidden = !job.ledger && !job.options.locksDisabled;
  const found: Stray[] = [];
  for (const label of wanted) {
    const { taker, standing } = movesBack.get(label) ?? {};
    let stray = strayNamed(label, strays, { isRequested: requested.includes(label) }) ?? standing;
    if (taker && !standing && stray?.copyOf !== taker.state.id) {
      const all = await loadAllStrays(job, facts, ledger, { search: true });
      stray = latestCopyOf(taker, stray ? all.filter((each) => each.label === label) : all) ?? stray;
    }
    // The table may know of a copy that no list calls one. The job compares the two states in any case.
    const copyOf = stray?.copyOf ?? (isLedgerHidden ? taker?.base?.state.id : undefined);
    if (stray) found.push({ ...stray, label, copyOf });
  }
  if (found.length === 0) return { kind: "chosen", chosen: { impact, request } };
  const known = new Set([...strays.map(({ label }) => label), ...labelsOf(impact.removed)]);
  const now = { head: impact, base: await job.repository.assessAll(base) };
  const assess = memoize((commit: string) => job.repository.assessApplied(commit));
  const removed = new Map<string, RemovedUnit>();
  const appliedAs = new Map<string, string>();
  for (const stray of found) {
    const { label, from } = stray;
    const refused = (error: string): Choice<Widened> => ({
      kind: "refused",
      refusal: { kind: "stray-unreadable", label, commit: from.commit, error },
    });
    try {
      const applied = await assess(from.commit);
      const entry = unitOfStray(stray, applied);
      // A move leaves its label on the old state's row too, which outlasts the copy's.
      const isOriginal = !entry && stray.states.some((id) => Object.values(impact.states).includes(id));
      if (isOriginal) return { kind: "refused", refusal: { kind: "copy-taken-over" } };
      if (!entry) return refused("That commit has no such unit on that state.");
      const refusal = refuseCoveredStray(label, entry.state, impact);
      if (refusal && named.includes(label)) return { kind: "refused", refusal };
      // A request from before has lapsed.
      if (refusal) continue;
      const { taker, standing } = movesBack.get(label) ?? {};
      // The gate advises on the table's word, so the jobs, which can read that, have the last one.
      if (!isLedgerHidden && !(await wasApplied(job, ledger, entry, from))) return refused(NOT_APPLIED);
      const isCopy = taker !== undefined && (standing !== undefined || stray.copyOf === taker.state.id);
      // A copy whose label is in use goes by that of its original.
      const isOwnCopy = isCopy && impact.allLabels.includes(entry.unit.label);
      const version = isOwnCopy ? entry : underFreeLabel(entry, label, covered, impact);
      const then = isOwnCopy ? taker.unit.label : version.unit.label;
      if ((covered.includes(then) && !isOwnCopy) || (removed.get(then) ?? entry).state.id !== entry.state.id)
        return refused(`Its label there is ${then}, which another unit has now.`);
      appliedAs.set(label, then);
      if (!removed.has(then)) removed.set(then, asRemoved(stray, version, { applied, ...now, known }));
    } catch (error) {
      return refused(job.redactor.redact(messageOf(error)));
    }
  }
  const patterns = request.patterns.map((pattern) => appliedAs.get(pattern) ?? pattern);
  const widened = withRemovedStrays(impact, removed);
  return { kind: "chosen", chosen: { impact: widened, request: { ...request, patterns } } };
}

/** Marks the removed units whose state a pull request has moved and not merged. */
export async function withCopiesOfRemoved(
  job: Job,
  request: Request,
  impact: Impact,
  { facts, ledger }: { facts: StoredFacts; ledger: LedgerView },
): Promise<Impact> {
  if (impact.revert || impact.removed.length === 0) return impact;
  const strays = await loadAllStrays(job, facts, ledger, { search: mayDestroyRemoved(request, impact, facts) });
  return withUnmergedCopies(impact, strays, ledger.rows);
}
