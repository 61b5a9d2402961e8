import { spellRange } from "@tf-pr-ops/core/graph/filter-query";
import { destroys } from "@tf-pr-ops/core/terraform/arguments";
import { pathBetween } from "@tf-pr-ops/core/text/paths";
import { type Choice, inGit, namesOf } from "../filters/choose.ts";
import { needsConfirmation } from "./arguments.ts";
import type { RunAllInvocation } from "./flags.ts";

/** Units that a git range removes, by their paths from the working directory. */
export interface Removal {
  readonly units: readonly string[];
  /** The last commit that has them. */
  readonly commit: string;
  /** The revision that the range starts from, as it was written. */
  readonly from: string;
  readonly destroy: boolean;
}

/**
 * A range chooses by commits, and a run uses the disk. This refuses where the two disagree about what would be applied,
 * and says what becomes of the units that the range removes.
 */
export async function checkRanges(
  { flags, cwd, log }: RunAllInvocation,
  args: readonly string[],
  { present, absent, ranges }: Choice,
): Promise<Removal[]> {
  if (ranges.length > 0 && destroys(args)) {
    throw new Error(
      "A git filter cannot choose units to destroy, since it would destroy those that were edited. For the removed ones, run apply with --filter-allow-destroy.",
    );
  }
  const writes = needsConfirmation(args) || args[0] === "refresh";
  const destroy = flags["filter-allow-destroy"] && (args[0] === "plan" || args[0] === "apply");
  const removals: Removal[] = [];
  const unclaimed = new Set(absent);
  for (const range of ranges) {
    const { from, to, fork, untold, removed, differingOnDisk } = range;
    for (const unit of present) {
      const fault = untold.get(inGit(unit));
      if (!fault) continue;
      const label = pathBetween(cwd, unit);
      throw new Error(
        `Nothing was run, because it cannot be told whether ${spellRange(range)} affects ${label}. Fix it, or add --filter '!./${label}'.\n${fault.render(cwd)}`,
      );
    }
    const gone = absent.filter((unit) => removed.has(unit) && unclaimed.delete(unit));
    // Any uncommitted unit may have taken over the state of one that is about to be destroyed.
    const stale =
      destroy && gone.length > 0
        ? [...differingOnDisk]
        : [...present, ...absent].filter((unit) => differingOnDisk.has(inGit(unit)));
    if (writes && stale.length > 0) {
      throw new Error(
        `Nothing was run, because these units are not on disk as ${to} has them: ${namesOf(stale, cwd)}. Commit or stash the edits and check ${to} out, or choose the units by path.`,
      );
    }
    const moved = await range.movedOnBase();
    const behind = present.filter((unit) => moved.has(inGit(unit)));
    if (behind.length > 0)
      log.warn(`${from} has changes that ${to} lacks, and an apply would undo them, in: ${namesOf(behind, cwd)}`);

    if (gone.length === 0) continue;
    const byHand = `run tfpr destroy in a checkout of ${fork.slice(0, 12)}`;
    for (const unit of destroy ? gone : []) {
      if (removed.get(unit) === undefined) continue;
      const label = pathBetween(cwd, unit);
      throw new Error(
        `Nothing was run. ${label} is removed, but cannot be destroyed from here, because ${removed.get(unit)}. Add --filter '!./${label}', and if it must go, ${byHand}.`,
      );
    }
    if (!destroy) {
      log.warn(
        `${spellRange(range)} removes ${namesOf(gone, cwd)}. Nothing of that is destroyed, unless plan and apply are given --filter-allow-destroy.`,
      );
    }
    removals.push({ units: gone.map((unit) => pathBetween(cwd, unit)).sort(), commit: fork, from, destroy });
  }
  return removals;
}
