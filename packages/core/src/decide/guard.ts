import { createHash, createHmac } from "node:crypto";
import type { Change } from "../stored/changes.ts";
import type { Fingerprint, PlanRecord } from "../stored/journal.ts";
import type { Basis, Objection, PlanFacts } from "../stored/results.ts";
import type { RunSettings } from "../stored/settings.ts";
import { knownParts } from "./known-parts.ts";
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

/** A digest of the state and the code that a plan was made on. Version 1 recorded neither. */
export function madeOn({ state, code }: Pick<PlanRecord, "state" | "code">): string | undefined {
  return (state ?? code) && digest([state?.id, Object.entries(code ?? {}).sort()]);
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
  /** The fresh plan's rows, with digests that leave out what waited for an upstream in these reviewed ones. */
  readonly leavingOpen: (reviewed: readonly Change[]) => readonly Change[];
  /** When its latest apply began. That one may have ended with no record. */
  readonly begunAt?: number | undefined;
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

const NOTHING_LEFT: Pick<PlanRecord, "fingerprint" | "changes" | "at"> = {
  fingerprint: NO_CHANGES,
  changes: [],
  at: Infinity,
};

function compare({ status, fresh, mode, commandAt, leavingOpen, begunAt = 0 }: GuardFacts): GuardVerdict {
  const objection = missingReview(status, commandAt);
  if (objection) return { kind: "refuse", objection };

  const review = status?.kind === "planned" ? status.plan : NOTHING_LEFT;
  const differences = status?.kind === "planned" ? otherCode(status.plan, fresh, mode) : [];
  if (differences.length > 0) return { kind: "refuse", objection: { kind: "other-code", differences } };
  if (review.fingerprint.values === fresh.fingerprint.values) return { kind: "pass", basis: { kind: "match" } };

  const waited = review.changes?.some(({ waiting }) => waiting) ? review.changes : undefined;
  const { reviewed, planned } = waited
    ? knownParts(waited, leavingOpen(waited))
    : { reviewed: review.changes, planned: fresh.summary.changes };
  // The gates have not seen what an upstream has filled in since.
  const filledIn =
    waited !== undefined || (mode === "actions" && review.fingerprint.inputs !== fresh.fingerprint.inputs);
  const [expected, found] =
    waited && reviewed
      ? [fingerprintOf(reviewed, ""), fingerprintOf(planned, "")]
      : [review.fingerprint, fresh.fingerprint];
  if (expected[mode] === found[mode]) return { kind: "pass", basis: { kind: filledIn ? "provisional" : "match" } };

  if (status?.kind === "planned" && (status.partly || begunAt > review.at)) {
    const rows = reviewed?.flatMap(rowDigests) ?? status.rows ?? [];
    if (isRemainder(rows, planned, mode))
      return { kind: "pass", basis: { kind: filledIn ? "provisional" : "remainder" } };
  }
  const unlisted = { kind: "changed", dropped: [], added: [], altered: [] } as const;
  return { kind: "refuse", objection: reviewed ? differenceOf(reviewed, planned, mode) : unlisted };
}

/** A provisioner's command, or what a provider does with the same values, shows in no row. */
function otherCode(
  plan: PlanRecord,
  fresh: PlanFacts,
  mode: GuardFacts["mode"],
): Extract<Objection, { kind: "other-code" }>["differences"] {
  const compared = mode === "values" && (fresh.summary.changes.length > 0 || plan.size > 0);
  // A provider that only the state needed goes with its last resource, so what is no longer used does not count.
  const names = compared && plan.code ? Object.keys(fresh.code ?? {}) : [];
  const code = names.map((name) => ({ name, reviewed: plan.code?.[name], fresh: fresh.code?.[name] }));
  const moved = plan.state && plan.state.id !== fresh.state?.id;
  return [
    ...(moved ? [{ name: "state", reviewed: plan.state?.address, fresh: fresh.state?.address }] : []),
    ...code.filter(({ reviewed, fresh }) => reviewed !== fresh),
  ];
}

const ROW_DIGEST_LENGTH = 11;

/** What may be left of a reviewed row: itself, or of a replace its second half. */
export function rowDigests(change: Change): string[] {
  const created = asCreate(change);
  return created ? [rowDigest(change), rowDigest(created)] : [rowDigest(change)];
}

function asCreate({ address, asCreate: digest }: Change): Change | undefined {
  return digest === undefined ? undefined : { address, action: "create", digest };
}

/** A row's action, and then its values, in few enough characters that thousands can be stored. */
function rowDigest(change: Change): string {
  const action = actionOf(change);
  return [action, action + change.digest].map((text) => digest(text).slice(0, ROW_DIGEST_LENGTH)).join("");
}

function isRemainder(reviewed: readonly string[], fresh: readonly Change[], level: "actions" | "values"): boolean {
  const compared = (row: string): string => (level === "values" ? row : row.slice(0, ROW_DIGEST_LENGTH));
  const known = new Set(reviewed.map(compared));
  const isKnown = (change: Change | undefined): boolean =>
    change !== undefined && known.has(compared(rowDigest(change)));
  // A resource that the failed apply left half made is tainted, and replacing it is the create that was reviewed.
  return fresh.every((row) => isKnown(row) || (row.tainted && isKnown(asCreate(row))));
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
