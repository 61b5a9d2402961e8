import { z } from "zod";
import { approverWaitSchema } from "./approvers.ts";
import { strings } from "./fields.ts";
import { commandSchema } from "./request.ts";

function refusal<Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape> {
  return z.object({ kind: z.literal(kind), ...shape });
}

const command = { command: commandSchema };
const label = { label: z.string() };
const labels = { labels: strings };
/** Those of the awaited units that `/apply` would refuse for lack of a plan. */
const unplanned = { unplanned: strings.optional() };

const orphanRequestSchema = z.enum(["destroy", "abandon"]);
/** What can be asked for a unit that a pull request has applied and then dropped. */
export type OrphanRequest = z.infer<typeof orphanRequestSchema>;

/** Here `to` has the copy. `diverged` is set when the state of `label` is known to have changed since. */
const moveOutdated = refusal("move-outdated", { ...label, to: z.string(), diverged: z.literal(true).optional() });
/** Nothing vouches for the commit that locates that copy. Without `pr`, it is this pull request's own. */
const copyUnreadable = refusal("move-copy-unreadable", { ...label, copy: z.string(), pr: z.number().optional() });

export const refusalSchema = z.discriminatedUnion("kind", [
  // What was typed.
  refusal("flag-on-wrong-line", {}),
  refusal("unknown-argument", { ...command, word: z.string(), guess: z.string().optional() }),
  refusal("missing-label", { ...command, flag: z.string().optional() }),
  refusal("missing-operand", { ...command, name: z.string() }),
  /** The command takes one of what `name` calls. */
  refusal("only-one", { ...command, name: z.string() }),
  refusal("not-an-address", { word: z.string() }),
  refusal("redacted-label", {}),
  refusal("unknown-label", {
    pattern: z.string(),
    among: z.enum(["branch", "impacted", "removed", "held", "applied"]),
    nearest: z.string().optional(),
  }),
  refusal("missing-environment", command),
  refusal("unknown-environment", { name: z.string(), nearest: z.string().optional() }),
  refusal("empty-environment", { name: z.string() }),
  refusal("unknown-command", { word: z.string(), known: strings }),
  refusal("missing-pull-request", command),
  // Who typed it, and where.
  refusal("untrusted-author", {}),
  refusal("needs-write", { ...command, flag: z.string().optional() }),
  refusal("fork", {}),
  refusal("closed", { merged: z.literal(true).optional() }),
  refusal("moved", { head: z.string() }),
  refusal("new-base", {}),
  // The rules of an apply.
  refusal("force-forbidden", { rule: z.enum(["admin", "never"]) }),
  refusal("wrong-base", { baseRef: z.string(), defaultBranch: z.string() }),
  refusal("behind-base", { baseRef: z.string() }),
  refusal("changes-requested", {}),
  refusal("unapproved", {}),
  refusal("no-review-required", {}),
  refusal("stale-approval", labels),
  refusal("failed-step", {}),
  refusal("unplanned", { why: z.enum(["failed", "locked"]) }),
  refusal("upstream-pending", { ...labels, ...unplanned }),
  refusal("destroys-last", { ...labels, ...unplanned }),
  /** `label` is one of that environment's units which are still to be applied. */
  refusal("promotion-pending", {
    environment: z.string(),
    ...label,
    /** The further environments that come before the unit's own, in order. */
    later: strings.optional(),
    ...unplanned,
    /** The unit's own approver, if that is missing too. */
    wait: approverWaitSchema.optional(),
  }),
  refusal("environments-changed", { baseRef: z.string() }),
  refusal("dependent-locked", labels),
  refusal("locks-taken", labels),
  refusal("unclaimed", {}),
  // The unit's state.
  refusal("no-backend", {}),
  refusal("state-moved", {
    label: z.string().optional(),
    from: z.string().optional(),
    to: z.string().optional(),
    ownApply: z.boolean(),
    /** Set when going back is no way out: the pull request has applied the unit at its present address too, or moves it there. */
    appliedBoth: z.literal(true).optional(),
    /** Set when the present address holds resources too. */
    occupied: z.literal(true).optional(),
  }),
  refusal("may-be-renamed", {
    ...label,
    address: z.string().optional(),
    offers: z.array(orphanRequestSchema).optional(),
    /** The move that would take it over, if it has the state of a unit that the pull request removes. */
    move: z.object({ ...label, to: z.string() }).optional(),
  }),
  refusal("old-state-unreadable", { label: z.string().optional(), from: z.string(), error: z.string() }),
  refusal("damaged-row", { place: z.string() }),
  // The rules of a request. Without `operation`, it is one to destroy.
  refusal("approved-before-request", { ...label, operation: z.string().optional() }),
  refusal("request-changed", {}),
  /** `nearest` is for the first of them. */
  refusal("unknown-address", { ...label, addresses: strings, nearest: z.string().optional() }),
  // A state that is left behind. `label` is the unit that had it, and `to` the one that would take it over.
  refusal("no-old-state", label),
  refusal("move-where", { ...label, to: z.string().optional(), candidates: strings }),
  refusal("move-across", { ...label, to: z.string(), left: z.string().optional(), entered: z.string().optional() }),
  refusal("move-blocked", { ...label, to: z.string(), why: z.enum(["source-empty", "source-changed", "occupied"]) }),
  refusal("moved-away", { ...label, to: z.string() }),
  moveOutdated,
  /** Of a destroy of the copy. */
  refusal("move-shared", { ...label, to: z.string() }),
  /** Of a destroy of the original, when only the unmerged `pr` had the copy. */
  refusal("move-unmerged", { ...label, to: z.string(), pr: z.number(), nameable: z.boolean() }),
  /**
   * `pr` has moved the state of `label` to `copy` and is not merged. Only a move that takes that copy loses nothing.
   * `unlike` is set when `to` is merely new, and does not look like `label`.
   */
  refusal("move-begun", {
    ...label,
    to: z.string(),
    copy: z.string(),
    pr: z.number(),
    unlike: z.literal(true).optional(),
  }),
  /** The address that `label` is new on still has the state that a merged move took to `to`. */
  refusal("move-leftover", { ...label, to: z.string(), address: z.string() }),
  /** `pr` was merged past a red gate, and `to` lacks the state of `label`. `nameable` is whether a command can name that. */
  refusal("move-skipped", { ...label, to: z.string(), pr: z.number(), nameable: z.boolean() }),
  /** That copy and its original have both changed. */
  refusal("move-forked", { ...label, copy: z.string(), pr: z.number() }),
  copyUnreadable,
  refusal("request-in-way", label),
  refusal("undecided-rename", { ...label, to: z.string() }),
  refusal("shares-resources", { ...label, other: z.string() }),
  // A reader of an outdated state. Here `label` is the reader.
  /** `gone` is set when no unit has the state that went to `to`. An unlock of `mark` makes the ledger forget it. */
  refusal("reads-left-address", {
    ...label,
    address: z.string(),
    to: z.string(),
    gone: z.literal(true).optional(),
    mark: z.object({ ...label, pr: z.number() }).optional(),
  }),
  /** `cause` is the refusal of the unit that it reads, and `pr` the other pull request whose move is still open. */
  refusal("reads-outdated-unit", {
    ...label,
    cause: z.discriminatedUnion("kind", [moveOutdated, copyUnreadable]),
    pr: z.number().optional(),
    inRevert: z.literal(true).optional(),
  }),
  // The rules of a destroy.
  refusal("still-present", labels),
  refusal("still-needed", { ...label, neededBy: strings }),
  refusal("prevent-destroy", label),
  refusal("live-dependent", label),
  /** As `pr` applied it, `reader` reads the unit. `inBranch` is whether the pull request's branch has that reader. */
  refusal("live-reader", { ...label, reader: z.string(), pr: z.number(), inBranch: z.boolean() }),
  refusal("stray-unreadable", { ...label, commit: z.string(), error: z.string() }),
  refusal("stray-accounted-for", label),
  /** A gate may still name a copy that someone has taken over since it was written. Only ever a reply, and never stored. */
  refusal("copy-taken-over", {}),
  // The rules of a revert.
  refusal("nothing-to-revert", {}),
  refusal("revert-stands", {}),
  refusal("revert-needs", { ...labels, missing: strings }),
  refusal("revert-in-two-steps", labels),
  refusal("cannot-revert", { ...label, why: z.enum(["other-state", "gone-from-base", "no-files", "no-move-back"]) }),
  refusal("copied-state", label),
  refusal("base-moved", { baseRef: z.string() }),
  // The rules of a force-unlock.
  refusal("bad-lock-id", { id: z.string() }),
  refusal("needs-exact-label", { ...command, ...labels }),
  refusal("being-applied", { ...label, pr: z.number() }),
  refusal("misconfigured", { error: z.string() }),
  // Breakage. The error is redacted.
  refusal("uncheckable", { error: z.string() }),
  refusal("run-failed", { error: z.string(), url: z.string() }),
  /** Version 1 of the results held a refusal's words. */
  refusal("worded", { reason: z.string(), advice: z.string() }),
]);
/** Why a command or a unit may not go on. `report/refusals.ts` words it. */
export type Refusal = z.infer<typeof refusalSchema>;
