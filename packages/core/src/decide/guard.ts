import { createHash, createHmac } from "node:crypto";
import type { Change } from "../stored/changes.ts";
import type { Fingerprint, PlanRecord } from "../stored/journal.ts";
import type { Basis, Objection, PlanFacts } from "../stored/results.ts";
import type { RunSettings } from "../stored/settings.ts";
import type { UnitStatus } from "./unit-status.ts";
import { isWithdrawn } from "./unit-status.ts";

function digest(value: unknown, key?: string): string {
  const hash = key ? createHmac("sha256", key) : createHash("sha256");
  return hash.update(JSON.stringify(value)).digest("base64url").slice(0, 22);
}

function actionOf({ address, action, movedFrom }: Change): string {
  return JSON.stringify([address, action, movedFrom]);
}

/** Without a key, the caller must take sensitive values out of `upstreamOutputs`, as the digest is public. */
export function fingerprintOf(changes: readonly Change[], upstreamOutputs: string, key?: string): Fingerprint {
  return {
    actions: digest(changes.map(actionOf).sort()),
    values: digest(changes.map((change) => actionOf(change) + change.digest).sort()),
    inputs: digest(upstreamOutputs, key),
  };
}

export const NO_CHANGES = fingerprintOf([], "");

export type GuardVerdict =
  { readonly kind: "pass"; readonly basis: Basis } | { readonly kind: "refuse"; readonly objection: Objection };

export interface GuardFacts {
  readonly status: UnitStatus | undefined;
  readonly fresh: PlanFacts;
  readonly mode: RunSettings["apply"]["guard"];
  readonly force: boolean;
  /** When `/apply` was typed. */
  readonly commandAt: number | undefined;
  /** When this pull request last applied a unit whose outputs the plan reads. */
  readonly upstreamChangedAt: number;
}

/** Whether there is a plan to compare with at all, which is known before planning again. */
export function missingReview(status: UnitStatus | undefined, commandAt: number | undefined): Objection | undefined {
  if (!status || status.kind === "unplanned") {
    return { kind: "unreviewed", why: isWithdrawn(status) ? "withdrawn" : "no-plan" };
  }
  const unseen = status.kind === "planned" && status.plan.size > 0 && status.plan.since > (commandAt ?? Infinity);
  return unseen ? { kind: "unreviewed", why: "reported-later" } : undefined;
}

export function guard(facts: GuardFacts): GuardVerdict {
  const verdict = compare(facts);
  if (!facts.force) return verdict;
  return {
    kind: "pass",
    basis: { kind: "forced", overrode: verdict.kind === "refuse" ? verdict.objection : undefined },
  };
}

const NOTHING_LEFT: Pick<PlanRecord, "fingerprint" | "changes" | "mocked" | "at"> = {
  fingerprint: NO_CHANGES,
  changes: [],
  mocked: false,
  at: Infinity,
};

function compare({ status, fresh, mode, commandAt, upstreamChangedAt }: GuardFacts): GuardVerdict {
  const objection = missingReview(status, commandAt);
  if (objection) return { kind: "refuse", objection };

  const review = status?.kind === "planned" ? status.plan : NOTHING_LEFT;
  const inputsMoved = review.fingerprint.inputs !== fresh.fingerprint.inputs;
  const valuesMoved = review.fingerprint.values !== fresh.fingerprint.values;
  // Only this pull request's own upstream applies, or mocks giving way to real outputs, excuse different values.
  const provisional = inputsMoved && (review.mocked || (valuesMoved && upstreamChangedAt > review.at));
  const level = provisional ? "actions" : mode;
  if (review.fingerprint[level] === fresh.fingerprint[level]) {
    return { kind: "pass", basis: { kind: provisional ? "provisional" : "match" } };
  }

  const reviewed = review.changes;
  if (!reviewed) return { kind: "refuse", objection: { kind: "changed", dropped: [], added: [], altered: [] } };
  if (status?.kind === "planned" && status.partly) {
    // A resource that the failed apply left half made is tainted, and replacing it is the create that was reviewed.
    const left = fresh.summary.changes.map((row) =>
      row.asCreate ? { ...row, action: "create", digest: row.asCreate } : row,
    );
    const isPartOfReview = (changes: readonly Change[]): boolean => {
      const { added, altered } = differenceOf(reviewed, changes, level);
      return added.length === 0 && altered.length === 0;
    };
    if (isPartOfReview(left) || isPartOfReview(fresh.summary.changes)) {
      return { kind: "pass", basis: { kind: provisional ? "provisional" : "remainder" } };
    }
  }
  return { kind: "refuse", objection: differenceOf(reviewed, fresh.summary.changes, level) };
}

function differenceOf(
  reviewed: readonly Change[],
  fresh: readonly Change[],
  level: "actions" | "values",
): Extract<Objection, { kind: "changed" }> {
  const reviewedDigests = new Map(reviewed.map((change) => [actionOf(change), change.digest]));
  const freshActions = new Set(fresh.map(actionOf));
  const isAltered = (change: Change): boolean =>
    (reviewedDigests.get(actionOf(change)) ?? change.digest) !== change.digest;
  return {
    kind: "changed",
    dropped: reviewed.filter((change) => !freshActions.has(actionOf(change))),
    added: fresh.filter((change) => !reviewedDigests.has(actionOf(change))),
    altered: level === "values" ? fresh.filter(isAltered) : [],
  };
}
