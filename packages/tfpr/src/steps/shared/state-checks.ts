import { copiesFor } from "@tf-pr-ops/core/decide/moves/passed-copies";
import { refuseCopy } from "@tf-pr-ops/core/decide/moves/plans";
import type { StateContents } from "@tf-pr-ops/core/decide/state-checks";
import {
  mayHaveLeftOwnState,
  mayHaveMoved,
  refuseLostState,
  refuseMove,
  refuseOwnMove,
} from "@tf-pr-ops/core/decide/state-checks";
import type { Target } from "@tf-pr-ops/core/stored/manifest";
import type { Refusal } from "@tf-pr-ops/core/stored/refusal";
import type { PlanFacts } from "@tf-pr-ops/core/stored/results";
import type { StateRef } from "@tf-pr-ops/core/stored/state";
import { stateRef } from "@tf-pr-ops/core/stored/state";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { SavedPlan } from "@tf-pr-ops/runner/saved-plan/planner";
import type { Job } from "../../ports/job.ts";
import { refuseLeftover, refuseSharedState } from "./old-state.ts";
import type { UnitContext } from "./unit-context.ts";

/** Refuses a plan whose apply would lose its state, or create again or take away what another state holds. */
export async function checkState(
  context: UnitContext,
  target: Target,
  plan: PlanFacts,
  saved: Pick<SavedPlan, "state" | "move">,
): Promise<Refusal | undefined> {
  // A run on a branch applies nothing.
  if (context.manifest.request.pr === undefined) return undefined;
  return (
    (await refuseLeftover(context, target, saved.move)) ??
    (await checkAddress(context, target, plan, saved)) ??
    refuseSharedState(context, target)
  );
}

async function checkAddress(
  { job, executor, impacted }: UnitContext,
  target: Target,
  plan: PlanFacts,
  saved: Pick<SavedPlan, "state" | "move">,
): Promise<Refusal | undefined> {
  const entry = impacted.get(target.unit.label);
  if (!entry) return undefined;
  const { state: found, base } = entry;
  const lost = refuseLostState(plan, saved.state.lasting);
  if (lost) return lost;
  if (base?.leaving) {
    const left = [base.state, ...copiesFor(entry).map(({ state }) => state)];
    return refuseOwnMove(target, found, plan.state, left) ?? refuseCopy(entry, saved.move, target.operation);
  }

  const read = async (side: "base" | "head", unit: UnitRef): Promise<StateContents> => {
    const { address, resources } = await executor.readState(side, unit);
    return { state: address === undefined ? undefined : storedState(job, stateRef(address)), resources };
  };
  if (mayHaveLeftOwnState(target, plan) && (await read("head", target.unit)).resources.length === 0)
    return { kind: "state-moved", label: target.unit.label, to: (plan.state ?? found).address, ownApply: true };
  if (!base || !mayHaveMoved(found, base.state, plan)) return refuseOwnMove(target, found, plan.state, []);

  let old: StateContents;
  try {
    old = await read("base", base.unit);
  } catch (error) {
    return {
      kind: "old-state-unreadable",
      label: target.unit.label,
      from: base.state.address,
      error: job.redactor.redact(messageOf(error)),
    };
  }
  const differs = old.resources.length > 0 && old.state?.id !== plan.state?.id;
  const moved = differs ? refuseMove(target, old, await read("head", target.unit)) : undefined;
  return moved ?? refuseOwnMove(target, found, plan.state, [old.state, base.state]);
}

/** An address may be built from a secret. Its id stays that of the whole address. */
export function storedState({ redactor }: Pick<Job, "redactor">, { id, address }: StateRef): StateRef {
  return { id, address: redactor.redact(address) };
}
