import type { CommandName, Request } from "../stored/request.ts";
import type { RunSettings } from "../stored/settings.ts";
import { abandonTargets } from "./commands/abandon.ts";
import { applyTargets } from "./commands/apply.ts";
import { destroyTargets } from "./commands/destroy.ts";
import { driftTargets } from "./commands/drift.ts";
import { forceUnlockTargets } from "./commands/force-unlock.ts";
import { moveTargets } from "./commands/move.ts";
import { planTargets } from "./commands/plan.ts";
import { replaceTargets } from "./commands/replace.ts";
import { revertTargets } from "./commands/revert.ts";
import { type ChooseTargets, withoutGlobs } from "./targets.ts";

export type Flag = "-p" | "-e" | "--force" | "--to" | "--add";

/** What holds for a command, whoever gives it. */
export interface CommandRules {
  /** What follows its admission: plan jobs, apply jobs, the unlock job, a plan job that only releases a state's lock, a merge queue's verdict, or only a reply. */
  readonly mode: "plan" | "apply" | "unlock" | "force-unlock" | "queue" | "help";
  /** Its flags in a comment. Absent when no comment can give it. */
  readonly flags: readonly Flag[] | undefined;
  readonly needsLabel: boolean;
  /** What it calls the words that belong to no flag. It needs one, and takes more if `many`. */
  readonly operand: { readonly name: string; readonly many: boolean } | undefined;
  readonly dispatch: "never" | "on-pull-request" | "on-any-branch";
  readonly needsWrite: boolean;
  readonly needsOpenPullRequest: boolean;
  /** The patterns of the units that it brings into the impact, whatever the diff. */
  readonly reaches: (request: Request) => readonly string[];
  /** Whether `-p` can name a unit that a pull request applied, and that neither this one nor its base has. */
  readonly namesStrays: boolean;
  /** Whether the label of a unit that stays on its state names the unmerged copy of that state. */
  readonly namesCopies: boolean;
  /** Whether it asks for removed units to be destroyed. */
  readonly destroys: boolean;
  /** Whether it asks for states to be copied. */
  readonly moves: boolean;
  /** While a revert stands, whether its run covers that revert: always, only for a unit that it names, or never. */
  readonly onRevert: "starts" | "follows" | "if-named" | "refused";
  readonly chooseTargets: ChooseTargets;
  /** Whether it speaks for the whole pull request even with `-p`. */
  readonly alwaysWritesMergeGate: boolean;
  /** What may be broken in one unit while the others go on. */
  readonly tolerates: "nothing" | "broken-module" | "broken-unit";
  /** Whether the `post_plan` steps judge its plans. */
  readonly runsGates: boolean;
  /** Whether the tool takes its own lock on the state. */
  readonly locksState: boolean;
  readonly savesProviderCache: boolean;
}

/** What one run may do. */
export interface RunPolicy extends CommandRules {
  /**
   * `take` takes each lock that is free, and `take-all` all that it needs or none. `respect` stops at another pull
   * request's lock, and takes none.
   */
  readonly locks: "take" | "take-all" | "respect" | "ignore";
  readonly writesMergeGate: boolean;
}

/** The strictest rules. Each command names where it departs from them. */
const STRICT: Omit<CommandRules, "mode"> = {
  flags: undefined,
  needsLabel: false,
  operand: undefined,
  dispatch: "never",
  needsWrite: true,
  needsOpenPullRequest: true,
  reaches: () => [],
  onRevert: "refused",
  namesStrays: false,
  namesCopies: false,
  destroys: false,
  moves: false,
  chooseTargets: () => ({ kind: "chosen", chosen: [] }),
  alwaysWritesMergeGate: false,
  tolerates: "nothing",
  runsGates: true,
  locksState: true,
  savesProviderCache: false,
};

/** The one place that tells commands apart. */
export function rulesFor(command: CommandName): CommandRules {
  switch (command) {
    case "plan":
      return {
        ...STRICT,
        mode: "plan",
        flags: ["-p", "--add"],
        dispatch: "on-any-branch",
        needsWrite: false,
        reaches: ({ added = [] }) => added,
        onRevert: "follows",
        chooseTargets: planTargets,
        tolerates: "broken-module",
      };
    case "apply":
      return {
        ...STRICT,
        mode: "apply",
        flags: ["-p", "-e", "--force"],
        dispatch: "on-pull-request",
        onRevert: "follows",
        chooseTargets: applyTargets,
      };
    case "destroy":
      return {
        ...STRICT,
        mode: "plan",
        flags: ["-p"],
        needsLabel: true,
        namesStrays: true,
        destroys: true,
        chooseTargets: destroyTargets,
        alwaysWritesMergeGate: true,
      };
    case "replace":
      return {
        ...STRICT,
        mode: "plan",
        flags: ["-p"],
        needsLabel: true,
        operand: { name: "address", many: true },
        reaches: ({ patterns }) => patterns,
        chooseTargets: replaceTargets,
        alwaysWritesMergeGate: true,
      };
    case "move":
      return {
        ...STRICT,
        mode: "plan",
        flags: ["-p", "--to"],
        needsLabel: true,
        namesStrays: true,
        namesCopies: true,
        moves: true,
        reaches: ({ patterns, to }) => (to === undefined ? withoutGlobs(patterns) : [to]),
        chooseTargets: moveTargets,
        alwaysWritesMergeGate: true,
      };
    case "abandon":
      return {
        ...STRICT,
        mode: "plan",
        flags: ["-p"],
        needsLabel: true,
        namesStrays: true,
        namesCopies: true,
        reaches: ({ patterns }) => withoutGlobs(patterns),
        chooseTargets: abandonTargets,
        alwaysWritesMergeGate: true,
      };
    case "revert":
      return {
        ...STRICT,
        mode: "plan",
        flags: ["-p"],
        onRevert: "starts",
        chooseTargets: revertTargets,
        alwaysWritesMergeGate: true,
      };
    case "force-unlock":
      return {
        ...STRICT,
        mode: "force-unlock",
        flags: ["-p"],
        needsLabel: true,
        operand: { name: "id", many: false },
        reaches: ({ patterns }) => patterns,
        // A move may be waiting for the lock on a copy that was never merged.
        namesStrays: true,
        onRevert: "if-named",
        chooseTargets: forceUnlockTargets,
      };
    case "unlock":
      return { ...STRICT, mode: "unlock", flags: ["-p"], dispatch: "on-pull-request", needsOpenPullRequest: false };
    case "help":
      return { ...STRICT, mode: "help", flags: [], needsWrite: false };
    case "drift":
      return {
        ...STRICT,
        mode: "plan",
        chooseTargets: driftTargets,
        tolerates: "broken-unit",
        // It proposes no change, so there is nothing to judge, and it must not hold a state against an apply.
        runsGates: false,
        locksState: false,
        // It alone never runs a pull request's code.
        savesProviderCache: true,
      };
    case "queue":
      return { ...STRICT, mode: "queue" };
  }
}

/** The settings come from discovery, so before it nothing can be said of locks. */
export function policyFor(request: Request): Omit<RunPolicy, "locks">;
export function policyFor(request: Request, settings: RunSettings): RunPolicy;
export function policyFor({ command, pr, patterns, added, trigger }: Request, settings?: RunSettings): RunPolicy {
  const rules = rulesFor(command);
  if (pr === undefined || rules.mode === "force-unlock") return { ...rules, locks: "ignore", writesMergeGate: false };
  // A filtered plan or apply sees only part of the pull request, so it cannot judge it. A promotion with `-e` is a step of the whole.
  const writesMergeGate = rules.alwaysWritesMergeGate || added !== undefined || patterns.length === 0;
  const onlyApplies = settings?.locks.mode === "apply";
  if (onlyApplies && rules.mode !== "apply") return { ...rules, locks: "ignore", writesMergeGate };
  return {
    ...rules,
    locks: trigger.kind === "dispatch" ? "respect" : onlyApplies ? "take-all" : "take",
    writesMergeGate,
  };
}
