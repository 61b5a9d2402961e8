// After a move, two states list the same resources. A job reads both before it uses one, since a copy may have been made
// by hand, and with locks off nothing remembers a move that was merged.
import { sharesResources, supersededBy } from "../../plan/state-copy.ts";
import { resourceIdentities, type State } from "../../plan/state-json.ts";
import type { ImpactedUnit } from "../../stored/impact.ts";
import type { Manifest, Target } from "../../stored/manifest.ts";
import { abandonsUnit } from "../../stored/operation.ts";
import type { Refusal } from "../../stored/refusal.ts";
import type { UnitRef } from "../../stored/unit.ts";
import { environmentOf } from "../../units/environments.ts";
import { isAbout } from "../applied.ts";
import type { UnitVersion } from "../operation-rules.ts";
import { labelsOf } from "../targets.ts";
import { isMoving, leftStates } from "./impact.ts";

/** A unit whose state may hold the same resources as a target's. */
export interface Relative {
  readonly unit: UnitRef;
  readonly version: UnitVersion;
  /** Whether one of the two states is being given up. */
  readonly abandoned?: boolean;
}

type Run = Pick<Manifest, "impact" | "targets" | "requested">;

export function relativesOf(target: Target, run: Run): Relative[] {
  const { settings } = run.impact;
  const environment = environmentOf(target.unit.label, settings);
  // No move leaves its environment, and this job has no right to another's states.
  return candidatesFor(target, run).filter(({ unit }) => environmentOf(unit.label, settings) === environment);
}

function candidatesFor({ unit: { label }, operation, applied = [] }: Target, run: Run): Relative[] {
  const { units, removed, revert, states } = run.impact;
  const onBase = (unit: UnitRef): Relative => ({ unit, version: "base" });
  const { mayBeCopyOf = [], copyOf } = removed.find(({ unit }) => unit.label === label) ?? {};
  if (operation.kind === "destroy") {
    if (revert) return revert.mayBeCopied.map(onBase);
    const arrivals = units.filter(takesUpState).map(({ unit }): Relative => ({ unit, version: "head" }));
    return [...arrivals, ...mayBeCopyOf.map(onBase)];
  }
  if (abandonsUnit(operation)) {
    // Only a unit that stays on the original would go on without what the copy has.
    const stays = !labelsOf(leftStates(run.impact)).includes(copyOf ?? "");
    const originals = mayBeCopyOf.filter((unit) => unit.label === copyOf && Object.hasOwn(states, copyOf) && stays);
    return originals.map((unit) => ({ ...onBase(unit), abandoned: true }));
  }

  const entry = units.find(({ unit }) => unit.label === label);
  if (revert || !entry || !takesUpState(entry)) return [];
  const { state, base } = entry;
  const left: Relative[] = base ? [{ unit: base.unit, version: base.from ?? "base", abandoned: !!base.leaving }] : [];
  // Its state was compared with theirs before that apply.
  if (applied.some((each) => isAbout(each, state))) return left;
  const asked = [
    ...run.targets.map(({ unit, operation }) => ({ label: unit.label, operation })),
    ...(run.requested ?? []),
  ];
  const abandoned = new Set(asked.filter(({ operation }) => abandonsUnit(operation)).map((each) => each.label));
  // A unit that has changed its address cannot take a stray back. A destroy of that stray compares the two itself.
  const others = removed.filter(({ from }) => !(base && from));
  return [
    ...left,
    ...others.map(
      ({ unit, from }): Relative => ({ unit, version: from ?? "base", abandoned: abandoned.has(unit.label) }),
    ),
  ];
}

/** Whether a unit starts to use whatever is at its address. */
function takesUpState({ state, base }: ImpactedUnit): boolean {
  return base?.state.id !== state.id && !isMoving(base);
}

/** Nothing is destroyed through one of two such states, and no unit goes on with the one that a move has outdated. */
export function refuseBeside(
  { unit: { label }, operation }: Target,
  own: State,
  { unit: { label: relative }, abandoned }: Relative,
  other: State,
): Refusal | undefined {
  if (operation.kind === "destroy") {
    // A unit that the pull request created has no reason to share even one resource.
    const held = new Set(operation.created ? resourceIdentities(other) : []);
    if (!sharesResources(own, other) && !resourceIdentities(own).some((each) => held.has(each))) return undefined;
    if (operation.created) return { kind: "copied-state", label: relative };
    return supersededBy(other, own)
      ? { kind: "move-shared", label: relative, to: label }
      : { kind: "moved-away", label, to: relative };
  }
  if (abandonsUnit(operation))
    return supersededBy(other, own) === "behind" ? { kind: "move-outdated", label: relative, to: label } : undefined;
  const standing = supersededBy(own, other);
  // While a move back would lose nothing, to give up the copy would only lose what was applied to it.
  if (!standing || (abandoned && standing !== "behind")) return undefined;
  return { kind: "move-outdated", label, to: relative, ...(standing === "diverged" && { diverged: true }) };
}
