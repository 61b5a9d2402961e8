import { isMoving } from "@tf-pr-ops/core/decide/moves/impact";
import { copiesFor } from "@tf-pr-ops/core/decide/moves/passed-copies";
import { refuseBeside } from "@tf-pr-ops/core/decide/moves/relatives";
import { versionOf } from "@tf-pr-ops/core/decide/operation-rules";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { holdsNothing, type MoveProgress, newestOf } from "@tf-pr-ops/core/plan/state-copy";
import type { State } from "@tf-pr-ops/core/plan/state-json";
import { commandFor } from "@tf-pr-ops/core/report/markdown";
import type { BaseUnit, ImpactedUnit, StateCopy } from "@tf-pr-ops/core/stored/impact";
import type { Target } from "@tf-pr-ops/core/stored/manifest";
import { abandonsUnit } from "@tf-pr-ops/core/stored/operation";
import type { Refusal } from "@tf-pr-ops/core/stored/refusal";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { OldState, StateFile } from "@tf-pr-ops/runner/saved-plan/planner";
import type { UnitContext } from "./unit-context.ts";

/** What a unit moves from. */
export interface MoveSource {
  readonly oldState?: OldState;
  /** Set when that is not the base branch's state, but a newer copy of it. */
  readonly copy?: StateCopy | undefined;
  /** Set when no state has all that was applied. The unit is then planned on the base branch's. */
  readonly refusal?: Refusal | undefined;
}

/** Each state is read with its own unit's files, and so with the old backend and the old key. */
export async function moveSourceOf(context: UnitContext, entry: ImpactedUnit | undefined): Promise<MoveSource> {
  const base = entry?.base;
  if (!entry || !isMoving(base)) return {};
  const readerOf =
    ({ unit, from }: BaseUnit | StateCopy, original?: State): OldState =>
    async (options) => {
      const file = await context.executor.pullState(from ?? "base", unit, options).catch((error: unknown) => {
        throw options.unlocked ? error : withWayOut(error, unit.label);
      });
      return { ...file, original };
    };
  const copies = copiesFor(entry);
  const [first] = copies;
  if (!first) return { oldState: readerOf(base) };

  const read = async (copy?: StateCopy): Promise<{ copy: StateCopy | undefined; state: State }> => ({
    copy,
    state: (await readerOf(copy ?? base)({ unlocked: false })).state,
  });
  const original = await read();
  const others = [];
  for (const copy of copies) others.push(await read(copy));
  const newest = newestOf(original, others);
  if (newest?.copy) return { oldState: readerOf(newest.copy, original.state), copy: newest.copy };
  // No command can name a copy by a label that the unit still has, and the advice goes by whether the two are alike.
  const { label } = first.unit.label === entry.unit.label ? entry.unit : base.unit;
  const refusal: Refusal = { kind: "move-forked", label, copy: first.unit.label, pr: first.from.pr };
  return { oldState: readerOf(base), refusal: newest ? undefined : refusal };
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

/** No unit goes on with what a merged move has left at its address, whatever is asked for and under `--force` too. */
export async function refuseLeftover(
  { claim, impacted, executor }: UnitContext,
  { unit }: Target,
  move: MoveProgress | undefined,
): Promise<Refusal | undefined> {
  const [to, entry] = [claim.units[unit.label]?.movedTo, impacted.get(unit.label)];
  if (to === undefined || !entry) return undefined;
  const isThere = move
    ? move.kind === "refused" && move.why === "occupied"
    : !holdsNothing((await executor.pullState("head", unit)).state);
  return isThere ? { kind: "move-leftover", label: unit.label, to, address: entry.state.address } : undefined;
}

/** Compares a target's state with each that may hold the same resources. Every plan of a pull request passes here. */
export async function refuseSharedState(context: UnitContext, target: Target): Promise<Refusal | undefined> {
  const { job, manifest, executor } = context;
  const { unit, operation } = target;
  const relatives = context.relativesOf(target);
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
  const own = await read(executor.pullState(versionOf(operation), unit), abandonsUnit(operation));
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
