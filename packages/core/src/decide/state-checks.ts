import { isOutput } from "../stored/changes.ts";
import type { Impact, ImpactedUnit } from "../stored/impact.ts";
import type { Manifest, Target } from "../stored/manifest.ts";
import type { Refusal } from "../stored/refusal.ts";
import type { PlanFacts } from "../stored/results.ts";
import type { StateRef } from "../stored/state.ts";
import { isAbout, isOrphan, requestsFor } from "./applied.ts";
import { copiesFor } from "./moves/passed-copies.ts";
import type { PullRequestRecords } from "./pull-request-records.ts";

/** A state as the tool reads it. Each resource is an opaque identity. */
export interface StateContents {
  readonly state: StateRef | undefined;
  readonly resources: readonly string[];
}

/** Resources whose state stays on the runner would be created and then forgotten. */
export function refuseLostState({ summary }: PlanFacts, lasting: boolean): Refusal | undefined {
  return lasting || summary.changes.every(isOutput) ? undefined : { kind: "no-backend" };
}

/**
 * Whether the base branch's state must be looked at. Two addresses that discovery could only guess at may differ in
 * truth, which would show as a plan that starts from nothing.
 */
export function mayHaveMoved(found: StateRef, base: StateRef, plan: PlanFacts): boolean {
  if (found.id !== base.id) return true;
  return plan.state?.id !== found.id && onlyCreates(plan);
}

/** A unit may leave a state that is empty, or that has been copied to its new address. */
export function refuseMove(
  { unit: { label }, applied = [] }: Target,
  old: StateContents,
  present: StateContents,
): Refusal | undefined {
  const copied = new Set(present.resources);
  if (old.resources.every((resource) => copied.has(resource))) return undefined;
  if (old.state && old.state.id === present.state?.id) return undefined;
  const { state } = present;
  const appliedBoth = state && applied.some(({ states }) => states.includes(state.id));
  const addresses = { from: old.state?.address, to: state?.address };
  const facts = { ...(appliedBoth && { appliedBoth }), ...(copied.size > 0 && { occupied: true as const }) };
  return { kind: "state-moved", label, ...addresses, ownApply: false, ...facts };
}

/** The same for a state that this pull request applied at an earlier commit. `left` are those that `refuseMove` passed. */
export function refuseOwnMove(
  { unit, operation, applied = [] }: Target,
  found: StateRef,
  confirmed: StateRef | undefined,
  left: readonly (StateRef | undefined)[],
): Refusal | undefined {
  const stranded = applied.find(
    (entry) => !isAbout(entry, found, confirmed) && !left.some((state) => state && entry.states.includes(state.id)),
  );
  // Going back would only strand the other one, or find the way of a move blocked by what was applied there.
  const appliedBoth = operation.kind === "move" || applied.some((entry) => isAbout(entry, found, confirmed));
  const to = (confirmed ?? found).address;
  const facts = { label: unit.label, to, ownApply: true, ...(appliedBoth && { appliedBoth }) };
  return stranded && { kind: "state-moved", from: stranded.address, ...facts };
}

/** Nothing ties a unit that starts from nothing to a unit that this pull request applied and then dropped, or rules it out. */
export function refuseNewBesideOrphan(
  impact: Impact,
  { applied, emptied, statuses, requested }: PullRequestRecords,
): Map<string, Refusal> {
  // A copy that a move is about to take over is known to be that unit's.
  const passed = new Set(impact.units.flatMap(copiesFor).map(({ state }) => state.id));
  const orphan = applied.find(
    (entry) =>
      isOrphan(entry, impact) && !statuses.get(entry.label)?.released && !entry.states.some((id) => passed.has(id)),
  );
  if (!orphan) return new Map();
  const known = new Set(applied.map(({ label }) => label));
  const isNew = ({ unit: { label }, base }: ImpactedUnit): boolean =>
    emptied.has(label) || (!base && !known.has(label));
  const refusal = {
    kind: "may-be-renamed",
    label: orphan.label,
    address: orphan.address,
    offers: requestsFor(orphan, impact, applied),
  } as const;
  const original = impact.removed.find(
    ({ unit, state, from }) => state.id === orphan.copyOf && !from && !requested.has(unit.label),
  );
  return new Map(
    impact.units
      .filter(isNew)
      .map(({ unit: { label: to } }) => [to, { ...refusal, move: original && { label: original.unit.label, to } }]),
  );
}

/** Whether resources in a unit's state are someone else's doing, such as what a move or a removed unit left there. */
export function expectsEmptyState(
  { applied }: Target,
  entry: ImpactedUnit | undefined,
  { request, impact }: Manifest,
): boolean {
  return request.pr !== undefined && !impact.revert && entry !== undefined && !entry.base && !entry.returns && !applied;
}

/** Version 1 did not record where it applied a unit. If the unit's state is empty now, that was somewhere else. */
export function mayHaveLeftOwnState({ applied = [] }: Target, plan: PlanFacts): boolean {
  return applied.some(({ states }) => states.length === 0) && onlyCreates(plan);
}

function onlyCreates({ summary }: PlanFacts): boolean {
  const resources = summary.changes.filter((change) => !isOutput(change));
  return resources.length > 0 && resources.every(({ action }) => action === "create");
}
