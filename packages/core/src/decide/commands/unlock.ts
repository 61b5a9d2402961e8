import type { AppliedUnit } from "../../stored/comment-markers.ts";
import type { Request } from "../../stored/request.ts";
import type { PullRequest } from "../admission.ts";
import { appliedInLedger, mergeApplied } from "../applied.ts";
import type { LedgerDraft } from "../ledger/draft.ts";
import type { LedgerView } from "../ledger/lookup.ts";
import { labelsHeldBy, rowsAt } from "../ledger/lookup.ts";
import { closePullRequest, endApplies, releaseWork, unlockLabels } from "../ledger/transitions.ts";
import { oldLabelOf } from "../moves/impact.ts";
import { leftRows } from "../moves/red-merges.ts";
import type { StoredFacts } from "../pull-request-records.ts";
import { withFormerLabels } from "../request-ends.ts";
import type { Choice } from "../targets.ts";
import { chooseLabels } from "../targets.ts";
import { isWithdrawable, unitStatuses } from "../unit-status.ts";
import type { Verdict } from "../verdict.ts";

export interface Unlock {
  readonly labels: ReadonlySet<string>;
  /** Those whose plans no longer count. */
  readonly withdrawn: readonly string[];
  /** The labels whose requests end. */
  readonly requests: ReadonlySet<string>;
  /** The units that it applied, or merged unapplied, that were given by their exact label, which says that a person takes them over. */
  readonly named: readonly string[];
  readonly applied: readonly AppliedUnit[];
  /** Those of `labels` that are live and not on the base branch. */
  readonly live: readonly string[];
  /** Those of them that have a copy of another state, each with the label that had it, if its request still tells. */
  readonly copies: readonly { readonly label: string; readonly old: string | undefined }[];
  readonly everything: boolean;
}

export function decideUnlock(
  { patterns, trigger }: Request,
  pr: PullRequest,
  facts: StoredFacts,
  { rows }: LedgerView,
): Choice<Unlock> {
  const statuses = unitStatuses(facts.journal);
  const held = labelsHeldBy(rows, pr.number);
  const applied = mergeApplied(appliedInLedger(rows, pr.number), facts.applied);
  const appliedLabels = [...new Set(applied.map(({ label }) => label))];
  const requested = facts.requests.map(({ label }) => label);
  const unapplied = [...rows.values()].filter((row) => row.unapplied === pr.number).map(({ label }) => label);
  const left = leftRows(rows).flatMap(({ left }) => (left.pr === pr.number ? left.label : []));
  const known = new Set([...held, ...appliedLabels, ...requested, ...statuses.keys(), ...unapplied, ...left]);
  // A move is asked for under the old label, and stands under the new one.
  const movedTo = new Map(facts.requests.map(({ label, operation }) => [oldLabelOf(operation), label]));
  const choice = chooseLabels(
    patterns.flatMap((pattern) => {
      const moved = movedTo.get(pattern);
      // A push may have brought the old label back.
      return moved === undefined ? pattern : known.has(pattern) ? [pattern, moved] : moved;
    }),
    [...known].sort(),
    "held",
  );
  if (choice.kind === "refused") return choice;
  const labels = choice.chosen;
  const chosen = (among: readonly string[]): string[] =>
    [...new Set(among)].filter((label) => labels.has(label)).sort();
  const planned = [...statuses].flatMap(([label, status]) => (isWithdrawable(status) ? [label] : []));
  const merged = pr.state === "merged";
  const live = merged ? [] : chosen(applied.filter(({ untouched }) => !untouched).map(({ label }) => label));
  const oldLabels = new Map(facts.requests.map(({ state, operation }) => [state, oldLabelOf(operation)]));
  const named = (merged ? [...labels] : appliedLabels).filter((label) => patterns.includes(label));
  // A move back that was withdrawn leaves the copy listed under its original's label. Its row keeps its own.
  const copies = applied.filter(({ label, copyOf }) => copyOf !== undefined && named.includes(label));
  const rowLabels = copies.flatMap(({ states }) => rowsAt(rows, states)).map(({ label }) => label);
  return {
    kind: "chosen",
    chosen: {
      labels,
      withdrawn: merged ? [] : chosen([...held, ...planned, ...requested]),
      // A close leaves the requests, which a reopened pull request takes up again.
      requests: trigger.kind === "close" ? new Set() : withFormerLabels(labels, facts, rows),
      named: [...new Set([...named, ...rowLabels.filter((label) => !appliedLabels.includes(label))])],
      applied,
      live,
      copies: applied
        .filter(({ label, copyOf }) => copyOf !== undefined && live.includes(label))
        .map(({ label, states }) => ({ label, old: states.map((id) => oldLabels.get(id)).find(Boolean) })),
      everything: patterns.length === 0,
    },
  };
}

/** What the gate says from now on, or undefined to leave it. A red one must name nothing that a close has ruled out. */
export function gateAfterUnlock({ withdrawn }: Unlock, pr: PullRequest, isRed: boolean): Verdict | undefined {
  if (pr.state === "closed") return withdrawn.length > 0 || isRed ? { kind: "closed", pr: pr.number } : undefined;
  return withdrawn.length > 0 ? { kind: "blocked", by: "unlocked", labels: withdrawn } : undefined;
}

/** Gives the pull requests that are left behind their base, if this is the first that the ledger hears of a merge. */
export function unlockInLedger(
  draft: LedgerDraft,
  pr: PullRequest,
  { labels, named, everything }: Unlock,
): Map<number, string[]> {
  // This job is in the pull request's queue, so none of its applies is still running.
  endApplies(draft, pr.number);
  // While it is open, only its next run can tell that the unit has gone from it.
  if (pr.state !== "open") releaseWork(draft, pr.number, ({ label, left }) => named.includes(left?.label ?? label));
  if (pr.state !== "open" && everything) return closePullRequest(draft, pr);
  unlockLabels(draft, pr.number, labels);
  return new Map();
}
