import { z } from "zod";
import { strings } from "./fields.ts";

export const appliedAtSchema = z.object({ pr: z.number(), commit: z.string() });
/** The pull request and the commit that last applied a unit. */
export type AppliedAt = z.infer<typeof appliedAtSchema>;

/**
 * What a plan does to a unit. `update` is an ordinary plan, which brings the unit in line with its code. Every other
 * kind is asked for by comment. `decide/operation-rules.ts` says what holds for each.
 */
export const operationSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("update") }),
  /** An update of a unit that the diff need not reach. */
  z.object({ kind: z.literal("add") }),
  /** `askedAt` tells it from an earlier replace of the same resources, which may have landed. */
  z.object({ kind: z.literal("replace"), addresses: strings, askedAt: z.number() }),
  /** With `from`, of a unit that the base branch lacks, and from the files of that commit. */
  z.object({
    kind: z.literal("destroy"),
    from: appliedAtSchema.optional(),
    /** Set when it is part of a revert, of a unit that the pull request created. */
    created: z.literal(true).optional(),
  }),
  /** An update to the base branch's version. */
  z.object({ kind: z.literal("revert") }),
  /** An update on a copy of the state that the unit `old` has on the base branch, or with `oldFrom` in that commit. */
  z.object({ kind: z.literal("move"), old: z.string(), oldFrom: appliedAtSchema.optional(), askedAt: z.number() }),
  /** Of a removed unit. With `old`, an update of a unit that goes on without the state which that one had. */
  z.object({
    kind: z.literal("abandon"),
    from: appliedAtSchema.optional(),
    old: z.string().optional(),
    oldFrom: appliedAtSchema.optional(),
    askedAt: z.number().optional(),
  }),
]);

export type Operation = z.infer<typeof operationSchema>;

export const UPDATE: Operation = { kind: "update" };

export const REVERT: Operation = { kind: "revert" };

export function isRevert(operation: Operation): boolean {
  return operation.kind === "revert" || (operation.kind === "destroy" && operation.created === true);
}

/** Whether it gives up a whole unit, and so runs none of its code. */
export function abandonsUnit(operation: Operation): boolean {
  return operation.kind === "abandon" && operation.old === undefined;
}

export function isSameOperation(a: Operation, b: Operation): boolean {
  // Parsing puts the keys in one order.
  return a.kind === b.kind && JSON.stringify(operationSchema.parse(a)) === JSON.stringify(operationSchema.parse(b));
}
