import { isLockId } from "../../plan/state-lock.ts";
import type { AppliedUnit } from "../../stored/comment-markers.ts";
import type { LedgerRows } from "../../stored/ledger.ts";
import { isAbout } from "../applied.ts";
import { removalTarget } from "../destroy.ts";
import { type LedgerUnit, rowsAt } from "../ledger/lookup.ts";
import { type ChooseTargets, chooseLabels, labelsOf } from "../targets.ts";
import { presentTargets } from "./plan.ts";

/** The one unit that the command names, in the version that a plan would run. Discovery has selected it by that name. */
export const forceUnlockTargets: ChooseTargets = (request, impact, records) => {
  const { command, patterns, operands: [id = ""] = [] } = request;
  // A fault in another unit does not stand in the way.
  const problem = impact.problems.find(({ label }) => label === undefined || patterns.includes(label));
  if (problem) return { kind: "refused", refusal: { kind: "misconfigured", error: problem.message } };
  if (!isLockId(id)) return { kind: "refused", refusal: { kind: "bad-lock-id", id } };
  // A revert has units of the base branch, which the head may lack.
  const known = new Set([...impact.allLabels, ...labelsOf([...impact.units, ...impact.removed])]);
  const labels = chooseLabels(patterns, [...known], "branch");
  if (labels.kind === "refused") return labels;
  const all = [...presentTargets(impact, records), ...impact.removed.map((entry) => removalTarget(entry, "destroy"))];
  const chosen = all.filter(({ unit }) => patterns.includes(unit.label));
  return chosen.length === 1 && labels.chosen.size === 1
    ? { kind: "chosen", chosen }
    : { kind: "refused", refusal: { kind: "needs-exact-label", command, labels: [...labels.chosen] } };
};

/** A pull request whose apply of a unit has begun and not ended. Its run is known where a ledger told of it. */
export interface OpenApply {
  readonly pr: number;
  readonly run?: number;
}

/** Each is either still running or was killed, and only GitHub can say which. `applied` is by pull request. */
export function openApplies(
  unit: LedgerUnit,
  rows: LedgerRows,
  applied: ReadonlyMap<number, readonly AppliedUnit[]>,
): OpenApply[] {
  const isOpen = (entry: AppliedUnit): boolean =>
    entry.unfinished === true &&
    (entry.states.length === 0 ? entry.label === unit.label : unit.states.some((state) => isAbout(entry, state)));
  return [
    ...rowsAt(rows, unit.ids).flatMap(({ running }) => (running ? { pr: running.pr, run: running.run } : [])),
    ...[...applied].flatMap(([pr, entries]) => (entries.some(isOpen) ? { pr } : [])),
  ];
}
