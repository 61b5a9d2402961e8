import type { MoveProgress } from "../../plan/state-copy.ts";
import type { Change } from "../../stored/changes.ts";
import type { ImpactedUnit, StateCopy } from "../../stored/impact.ts";
import { abandonsUnit, type Operation, UPDATE } from "../../stored/operation.ts";
import type { Refusal } from "../../stored/refusal.ts";

/** The row that stands for what an apply does with an old state. Like any other, it is reviewed, guarded and counted. */
export function oldStateRow(
  operation: Operation,
  entry: ImpactedUnit | undefined,
  move: MoveProgress | undefined,
  copy?: StateCopy,
): Change | undefined {
  const movedFrom = (copy ?? entry?.base)?.state.address;
  const via = copy && { label: copy.unit.label, pr: copy.from.pr };
  if (move?.kind === "pending") return { address: "state", action: "copy", digest: move.digest, movedFrom, via };
  const abandons = abandonsUnit(operation) || entry?.base?.leaving === "abandon";
  return abandons ? { address: "state", action: "abandon", digest: "", movedFrom } : undefined;
}

export function isOldStateRow({ action }: Change): boolean {
  return action === "copy" || action === "abandon";
}

/** Only a request that waits may copy: one that has landed, or was withdrawn, is no ground for a second copy. */
export function refuseCopy(
  { unit, state, base }: ImpactedUnit,
  move: MoveProgress | undefined,
  operation: Operation = UPDATE,
): Refusal | undefined {
  if (!base) return undefined;
  const label = base.unit.label;
  if (move?.kind === "refused" && operation.kind === "revert")
    return { kind: "cannot-revert", label, why: "no-move-back" };
  if (move?.kind === "refused") return { kind: "move-blocked", why: move.why, label, to: unit.label };
  if (move?.kind !== "pending" || base.leaving === "move") return undefined;
  return { kind: "state-moved", label, from: base.state.address, to: state.address, ownApply: false };
}
