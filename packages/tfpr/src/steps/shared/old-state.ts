import { isMoving } from "@tf-pr-ops/core/decide/moves/impact";
import { refuseBeside, relativesOf } from "@tf-pr-ops/core/decide/moves/relatives";
import { rulesOf } from "@tf-pr-ops/core/decide/operation-rules";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { holdsNothing } from "@tf-pr-ops/core/plan/state-copy";
import type { State } from "@tf-pr-ops/core/plan/state-json";
import { commandFor } from "@tf-pr-ops/core/report/markdown";
import type { BaseUnit } from "@tf-pr-ops/core/stored/impact";
import type { Target } from "@tf-pr-ops/core/stored/manifest";
import { abandonsUnit } from "@tf-pr-ops/core/stored/operation";
import type { Refusal } from "@tf-pr-ops/core/stored/refusal";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { OldState, StateFile } from "@tf-pr-ops/runner/saved-plan/planner";
import type { UnitContext } from "./unit-context.ts";

/** For a unit that moves, reads its state with the old unit's files, and so with the old backend and the old key. */
export function oldStateOf({ executor }: UnitContext, base: BaseUnit | undefined): OldState | undefined {
  if (!isMoving(base)) return undefined;
  return (options) =>
    executor.pullState(base.from ?? "base", base.unit, options).catch((error: unknown) => {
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

/** Compares a target's state with each that may hold the same resources. Every plan of a pull request passes here. */
export async function refuseSharedState(context: UnitContext, target: Target): Promise<Refusal | undefined> {
  const { job, manifest, executor } = context;
  const { unit, operation } = target;
  const relatives = relativesOf(target, manifest);
  if (relatives.length === 0) return undefined;
  const read = async (pulled: Promise<StateFile>, isOptional: boolean): Promise<State | undefined> => {
    try {
      return (await pulled).state;
    } catch (error) {
      if (!isOptional) throw error;
      job.log.warn(job.redactor.redact(messageOf(error)));
      return undefined;
    }
  };
  const version = ("from" in operation && operation.from) || rulesOf(operation).files;
  const own = await read(executor.pullState(version, unit), abandonsUnit(operation));
  if (!own || holdsNothing(own)) return undefined;

  const isReview = policyFor(manifest.request).mode !== "apply";
  for (const relative of relatives) {
    // A new unit may need its upstream to initialize, which it has by the time that a destroy runs.
    const isOptional = relative.abandoned === true || (isReview && relative.version === "head");
    const other = await read(context.pullRelative(relative), isOptional).catch((error: unknown) => {
      throw operation.kind === "destroy" ? error : withWayOut(error, relative.unit.label);
    });
    const refusal = other && refuseBeside(target, own, relative, other);
    if (refusal) return refusal;
  }
  return undefined;
}
