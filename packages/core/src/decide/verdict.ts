import type { ApproverWait } from "../stored/approvers.ts";
import type { Operation } from "../stored/operation.ts";
import type { OrphanRequest, Refusal } from "../stored/refusal.ts";
import type { PullRequest } from "./admission.ts";

/** What can keep a unit from counting as settled. */
export type Blocker =
  | "locked"
  | "apply-failed"
  | "plan-failed"
  /** Its job left no result. */
  | "lost"
  | "plan-changed"
  /** It needed a later wave than the workflow has. */
  | "postponed"
  | "unapplied"
  /** All that is left is to copy its old state, or to abandon one. */
  | "request-pending"
  /** The same, when all the units wait for the same request. */
  | "move-pending"
  | "abandon-pending"
  /** It is removed, and a new unit would create its resources again. */
  | "renamed"
  /** This apply has landed its upstream, and posted its real plan. */
  | "second-look"
  /** Another pull request has applied it, or changed an output of its upstream, since its plan. */
  | "overtaken"
  /** The same since it was destroyed, or abandoned. A plan passes over it where discovery cannot read the ledger. */
  | "destroy-overtaken"
  | "abandon-overtaken"
  /** Its apply stopped before the hook that follows it. */
  | "hook-pending"
  /** Its plan covers only some of its resources. */
  | "narrowed"
  | "deferred"
  | "unplanned"
  | "unlocked"
  /** It turned out to be applied after discovery had chosen what to plan. */
  | "left-out"
  /** It reads a changed file by way of a variable that discovery could not see. */
  | "unseen-read"
  | "applied-but-excluded"
  /** It is back at the base branch's version. */
  | "reverted"
  /** The same, while others are still as the pull request applied them. */
  | "reverted-in-part"
  /** In a merge queue, it reads something other than at the pull request's head. */
  | "differs-in-queue";

interface Scoped {
  /** How many impacted units `plan.scope: changed` leaves out. */
  readonly leftOut?: number;
}

/** What the merge gate says. `report/verdicts.ts` words it. */
export type Verdict = Scoped & Finding;

type Finding =
  | {
      readonly kind: "settled";
      readonly applied: readonly { readonly label: string; readonly operation: Operation }[];
      readonly unchanged: readonly string[];
      /** Left out by their configuration, so nothing is known of them. */
      readonly excluded: readonly string[];
      /** Removed, and not destroyed. */
      readonly removed: readonly string[];
      /** Set when an unmerged move has copied the state of one of those, which must not be destroyed. */
      readonly copied?: true;
    }
  /** `same` counts the further units whose configuration the change leaves as it is. */
  | { readonly kind: "queued"; readonly labels: readonly string[]; readonly same?: number }
  | { readonly kind: "blocked"; readonly by: Blocker; readonly labels: readonly string[] }
  /** Nothing is left to apply, but the base branch has moved under the pull request. */
  | { readonly kind: "behind"; readonly baseRef: string; readonly labels: readonly string[] }
  /** They are overtaken by an apply of `pr` that has not ended, so a new plan would not help. */
  | { readonly kind: "other-apply"; readonly labels: readonly string[]; readonly pr: number }
  /** They were applied, and the pull request no longer has them. `offers` is what can be asked for the first. */
  | { readonly kind: "orphaned"; readonly labels: readonly string[]; readonly offers: readonly OrphanRequest[] }
  | {
      readonly kind: "refused";
      /** What was refused. `verdict` is a run that a newer one has overtaken, and `plan` one that never began. */
      readonly of: "run" | "plan" | "unit" | "apply" | "verdict";
      readonly refusal: Refusal;
      readonly labels: readonly string[];
    }
  /** Some units are unapplied, and `/apply` cannot land them all yet. */
  | {
      readonly kind: "awaiting-approvers";
      readonly by: "unapplied" | "second-look" | "deferred";
      readonly waits: readonly ApproverWait[];
      readonly labels: readonly string[];
    }
  /** The pull request edits environments whose approvers have not agreed. */
  | { readonly kind: "map-unapproved"; readonly waits: readonly ApproverWait[] }
  | { readonly kind: "misconfigured"; readonly summaries: readonly string[]; readonly inQueue: boolean }
  | { readonly kind: "unattributed"; readonly paths: readonly string[] }
  /** It was closed unmerged, so every command that could turn it green is refused. */
  | { readonly kind: "closed"; readonly pr: number }
  | { readonly kind: "red-before-queue" }
  | { readonly kind: "unfinished" }
  | { readonly kind: "unjudged"; readonly error: string };

export function isGreen({ kind }: Verdict): boolean {
  return kind === "settled" || kind === "queued";
}

/** A run can end after its pull request has closed, when the commands that a red gate names are refused. */
export function unlessClosed(verdict: Verdict, { state, number }: PullRequest): Verdict {
  const saysSo = verdict.kind === "refused" && verdict.refusal.kind === "closed";
  return state === "closed" && !isGreen(verdict) && !saysSo ? { kind: "closed", pr: number } : verdict;
}
