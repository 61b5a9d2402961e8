import { isMoving } from "@tf-pr-ops/core/decide/moves/impact";
import { sharesResources } from "@tf-pr-ops/core/plan/state-copy";
import { commandFor } from "@tf-pr-ops/core/report/markdown";
import type { BaseUnit } from "@tf-pr-ops/core/stored/impact";
import type { Target } from "@tf-pr-ops/core/stored/manifest";
import type { Refusal } from "@tf-pr-ops/core/stored/refusal";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { environmentOf } from "@tf-pr-ops/core/units/environments";
import type { OldState } from "@tf-pr-ops/runner/saved-plan/planner";
import type { UnitContext } from "./unit-context.ts";

/** For a unit that moves, reads its state with the base branch's files, and so with the old backend and the old key. */
export function oldStateOf({ executor }: UnitContext, base: BaseUnit | undefined): OldState | undefined {
  if (!isMoving(base)) return undefined;
  return (options) =>
    executor.pullState("base", base.unit, options).catch((error: unknown) => {
      throw options.unlocked ? error : withWayOut(error, base.unit.label);
    });
}

/** An old state that cannot be read stops the plan, until it is abandoned. */
export function unlessAbandoned({ unit, leaving }: BaseUnit): (error: unknown) => never[] {
  return (error) => {
    if (leaving === "abandon" || leaving === "abandoned") return [];
    throw leaving ? withWayOut(error, unit.label) : error;
  };
}

function withWayOut(error: unknown, label: string): Error {
  return new Error(`${messageOf(error)}\n\nIf that state is gone for good, comment ${commandFor("abandon", label)}.`);
}

/** Nothing records a copy that was made by hand, so the states themselves are compared before a look-alike is destroyed. */
export async function refuseSharedDestroy(
  { manifest: { impact }, impacted, executor }: UnitContext,
  { unit, operation }: Target,
): Promise<Refusal | undefined> {
  const { label } = unit;
  const to = impact.removed.find((removed) => removed.unit.label === label)?.renamedTo;
  const heir = impacted.get(to ?? "")?.unit;
  if (operation.kind !== "destroy" || !heir) return undefined;
  if (environmentOf(label, impact.settings) !== environmentOf(heir.label, impact.settings)) return undefined;
  const [old, present] = [await executor.pullState("base", unit), await executor.pullState("head", heir)];
  return sharesResources(old.state, present.state) ? { kind: "moved-away", label, to: heir.label } : undefined;
}
