import { refuseStale } from "@tf-pr-ops/core/decide/admission";
import { mergeApplied } from "@tf-pr-ops/core/decide/applied";
import { leavesUnitsOut } from "@tf-pr-ops/core/decide/left-out/impact";
import { outputsToPin } from "@tf-pr-ops/core/decide/left-out/needs";
import { refuseMovedBase } from "@tf-pr-ops/core/decide/moved-base";
import { labelsOf } from "@tf-pr-ops/core/decide/targets";
import type { AppliedUnit } from "@tf-pr-ops/core/stored/comment-markers";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import { abandonsUnit } from "@tf-pr-ops/core/stored/operation";
import type { Refusal } from "@tf-pr-ops/core/stored/refusal";
import type { PullRequestRequest } from "@tf-pr-ops/core/stored/request";
import type { StateRef } from "@tf-pr-ops/core/stored/state";
import type { Job } from "../../ports/job.ts";
import type { Claimed } from "../shared/apply-claim.ts";
import { claimApply } from "../shared/apply-claim.ts";
import { impactNow } from "../shared/behind-base.ts";

export interface Cleared extends Claimed {
  /** Corrects the pinned list once the units have run. A unit that `attempts` lacks was never touched. */
  settlePins(attempts: ReadonlyMap<string, Attempt>): Promise<void>;
}

export interface Attempt {
  readonly at: number;
  readonly succeeded: boolean;
  readonly state: StateRef | undefined;
  /** The outputs that it has changed, once that is known. */
  readonly outputs?: readonly string[];
}

export type ApplyPreflight = Cleared | { readonly kind: "refused"; readonly refusal: Refusal };

/** Checks again all that an apply needs, and pins its units before any is touched. */
export async function preflight(
  job: Job,
  manifest: Manifest,
  request: PullRequestRequest,
  targets: readonly Target[],
): Promise<ApplyPreflight> {
  const claimed = await claimApply(job, manifest, request, labelsOf(targets));
  if (claimed.kind === "refused") return claimed;
  // The base is read after the locks are held, so that no merge can slip in between.
  const moot = refuseMovedBase(request, manifest.impact, await impactNow(job, manifest));
  if (moot) return { kind: "refused", refusal: moot };

  const { state, records, mayChange } = claimed;
  const at = job.clock.now();
  const changing = targets.filter(({ unit }) => mayChange.has(unit.label));
  const ownList = manifest.jobs.length > 1 ? state.appliedList.apart() : undefined;
  const pin = async (attemptOf: (label: string) => Omit<Attempt, "at"> | undefined): Promise<void> => {
    if (changing.length === 0) return;
    const pins = changing.flatMap(({ unit: { label }, operation }): AppliedUnit[] => {
      const attempt = attemptOf(label);
      if (!attempt) return [];
      const states = [...(records.units.get(label)?.states ?? []), ...(attempt.state ? [attempt.state] : [])];
      const earlier = records.applied.find((entry) => entry.label === label);
      return [
        {
          label,
          at,
          states: [...new Set(states.map(({ id }) => id))],
          address: states.at(-1)?.address,
          unfinished: !attempt.succeeded || undefined,
          outputs: leavesUnitsOut(manifest.impact.settings)
            ? outputsToPin(label, records, { changed: attempt.outputs, force: request.force })
            : undefined,
          commit: records.units.get(label)?.appliedFrom ?? request.head,
          copyOf:
            records.units.get(label)?.copyOf ??
            records.applied.find((entry) => entry.label === label && entry.copyOf)?.copyOf,
          untouched: (abandonsUnit(operation) && (earlier?.untouched ?? !earlier)) || undefined,
          requestAt: operation.kind === "update" ? earlier?.requestAt : request.head,
        },
      ];
    });
    await (ownList ? ownList.write(pins) : state.appliedList.write(mergeApplied(records.applied, pins)));
  };

  await pin(() => ({ succeeded: false, state: undefined }));
  // A push from here on finds the list. A push before it may have missed the list, so it must stop the apply.
  const moved = changing.length > 0 && refuseStale(request, await job.pulls.get(request.pr));
  if (!moved) return { ...claimed, settlePins: (attempts) => pin((label) => attempts.get(label)) };
  await pin(() => undefined);
  return { kind: "refused", refusal: moved };
}
