import type { AppliedUnit } from "../../stored/comment-markers.ts";
import type { Impact, ImpactedUnit, StateCopy } from "../../stored/impact.ts";
import type { UnitStatus, UnitStatuses } from "../unit-status.ts";
import { isMoving } from "./impact.ts";

/** The copies that a moving unit may take, besides the state that it has itself. */
export function copiesFor({ state, base }: ImpactedUnit): StateCopy[] {
  return isMoving(base) ? (base.copies ?? []).filter((copy) => copy.state.id !== state.id) : [];
}

/** A copy that a later move has taken over is no unit that the pull request has dropped. */
export function withoutPassedCopies(
  applied: readonly AppliedUnit[],
  { units }: Impact,
  statuses: UnitStatuses,
): AppliedUnit[] {
  const passedAt = new Map(
    units.flatMap((entry) => {
      const status = statuses.get(entry.unit.label);
      return status && hasItsCopy(status) ? copiesFor(entry).map(({ state }) => [state.id, status.at] as const) : [];
    }),
  );
  return applied.filter(({ states, at }) => !states.some((id) => (passedAt.get(id) ?? at) > at));
}

function hasItsCopy(status: UnitStatus): boolean {
  if (status.kind === "applied") return !status.record.excluded;
  if (status.kind !== "planned" || status.plan.excluded) return false;
  return status.plan.changes?.every(({ action }) => action !== "copy") === true;
}
