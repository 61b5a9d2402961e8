import type { ImpactedUnit } from "../../stored/impact.ts";
import type { LedgerRows } from "../../stored/ledger.ts";
import type { Manifest } from "../../stored/manifest.ts";
import type { UnitResult } from "../../stored/results.ts";
import type { LedgerDraft } from "../ledger/draft.ts";
import { ancestry, type LedgerUnit, ledgerUnits, movedFromAddress } from "../ledger/lookup.ts";
import { forgetState } from "./outdated.ts";
import { copiesFor } from "./passed-copies.ts";

/**
 * A move to an address that has copies claims none, which would tie those to the moved state. After a move back the
 * ledger ties the two already, and turns the tie once the move has landed.
 */
export function asClaimed(rows: LedgerRows, unit: LedgerUnit): LedgerUnit {
  if (unit.copyOf === undefined) return unit;
  const hasCopies = [...rows.values()].some(({ copyOf }) => unit.states.some(({ id }) => id === copyOf));
  return hasCopies ? { ...unit, copyOf: undefined } : unit;
}

function movesBack(rows: LedgerRows, { copyOf, states }: LedgerUnit): boolean {
  return copyOf !== undefined && states.some(({ id }) => ancestry(rows, copyOf).includes(id));
}

/** Notes what a run has abandoned, and corrects the claim of a copy by what its plans found. */
export function noteOldStates(
  draft: LedgerDraft,
  pr: number,
  { impact, targets }: Manifest,
  results: readonly UnitResult[],
): void {
  const confirmed = new Map(results.map(({ label, plan }) => [label, plan?.state]));
  const units = ledgerUnits(impact, (label) => confirmed.get(label));
  const entries = new Map(impact.units.map((entry) => [entry.unit.label, entry]));
  const operations = new Map(targets.map(({ unit, operation }) => [unit.label, operation]));
  for (const { label, outcome, plan } of results) {
    const [unit, operation] = [units.get(label), operations.get(label)];
    if (!unit || !plan) continue;
    const { former, copyOf } = unit;
    // Its job has found that address empty, or it would have refused.
    if (copyOf === undefined && outcome.kind !== "refused" && movedFromAddress(draft.rows, unit) !== undefined)
      forgetState(draft, unit);
    // What an apply has written there is neither given up nor a leftover.
    if (outcome.kind === "applied" || outcome.kind === "apply-failed")
      draft.editUnit(unit, ({ id }) => (id === former?.id ? {} : { abandonedBy: undefined, movedTo: undefined }));
    if (outcome.kind === "apply-failed") continue;
    if (operation?.kind === "abandon" && outcome.kind === "applied") {
      const isLeft = (id: string): boolean => operation.old === undefined || id === former?.id;
      draft.editUnit(unit, ({ id }) => (isLeft(id) ? { abandonedBy: pr } : {}));
    }
    const isPending = outcome.kind !== "applied" && plan.summary.changes.some(({ action }) => action === "copy");
    if (copyOf === undefined || (!isPending && outcome.kind === "refused")) continue;
    if (!isPending) releasePassedCopies(draft, entries.get(label));
    const isBack = movesBack(draft.rows, unit);
    if (isBack && isPending) continue;
    if (isBack || unit.states.every(({ id }) => draft.rows.get(id)?.copyOf !== copyOf)) forgetState(draft, unit);
    draft.editUnit(unit, ({ id }) => (id === copyOf ? {} : { copyOf: isPending ? undefined : copyOf }));
  }
}

/** The unit has all that was applied to those copies, so its own state takes their place as the work that is left behind. */
function releasePassedCopies(draft: LedgerDraft, entry: ImpactedUnit | undefined): void {
  const passed = new Set((entry ? copiesFor(entry) : []).map(({ state }) => state.id));
  const own = entry && draft.rows.get(entry.state.id);
  // Without an apply, no commit would lead the next move to it.
  if (passed.size === 0 || !own?.apply) return;
  draft.editAll(({ id, apply }) => {
    if (id === own.id) return apply?.closed === "released" && { apply: { ...apply, closed: undefined } };
    return passed.has(id) && apply && { apply: { ...apply, closed: apply.closed ?? "released" } };
  });
}
