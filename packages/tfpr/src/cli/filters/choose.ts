import { existsSync, realpathSync } from "node:fs";
import { applyFilters, type FilterScope } from "@tf-pr-ops/core/graph/filter";
import { parseQuery, rangesIn, spellRange } from "@tf-pr-ops/core/graph/filter-query";
import { createDiscoverer, type Discoverer } from "@tf-pr-ops/core/terragrunt/discover/discover";
import { configFileIn } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import type { StackTree } from "@tf-pr-ops/core/terragrunt/stacks/stack-tree";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import { pathBetween } from "@tf-pr-ops/core/text/paths";
import { someOf } from "@tf-pr-ops/core/text/plural";
import { isAtOrBelow } from "@tf-pr-ops/core/tree/repository-paths";
import { FilterFacts } from "@tf-pr-ops/core/units/filter-facts";
import type { Logger } from "@tf-pr-ops/runner/log";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import type { AssessedRange } from "./git-range.ts";

/** By absolute directories. */
export interface UnitsOnDisk extends Pick<FilterScope, "cwd" | "units" | "dependenciesOf" | "dependentsOf"> {
  readonly stacks: readonly string[];
  /** Tells what a generated unit comes from. */
  readonly stackTree?: StackTree | undefined;
  readonly discoverer: Discoverer;
  readonly env: Environment;
  readonly log: Logger;
  configOf(unit: string): string | undefined;
}

export interface Choice {
  /** Units and stacks. */
  readonly present: readonly string[];
  /** The units that a git range chose and the disk lacks, mostly because it removes them. */
  readonly absent: readonly string[];
  readonly ranges: readonly AssessedRange[];
}

/** Answers the filters, for every command that takes them. */
export async function choose(filters: readonly string[], disk: UnitsOnDisk): Promise<Choice> {
  const { cwd, discoverer, env, log } = disk;
  const queries = filters.map(parseQuery);
  const assessed = new Map<string, AssessedRange>();
  for (const range of rangesIn(queries)) {
    if (assessed.has(spellRange(range))) continue;
    assessed.set(spellRange(range), await (await import("./git-range.ts")).assessRange(range, disk));
  }
  const ranges = [...assessed.values()];
  const absent = new Map<string, StackTree>();
  const found = new Set(disk.units);
  for (const range of ranges) {
    // A unit that its stack has dropped may still lie on disk.
    const lacking = [
      ...[...range.removed.keys()].filter((unit) => !found.has(unit)),
      ...[...range.changed].filter((unit) => disk.configOf(unit) === undefined),
    ];
    for (const unit of lacking) if (isAtOrBelow(unit, cwd)) absent.set(unit, range.treeWith(unit));
  }

  const onDisk = new FilterFacts(discoverer, env, disk.stackTree);
  const inCommits = new Map<StackTree, FilterFacts>();
  const ask = <T>(unit: string, question: (facts: FilterFacts, configPath: string) => T): T | undefined => {
    const tree = absent.get(unit);
    const configPath = tree ? configFileIn(tree, unit) : disk.configOf(unit);
    const facts = tree && getOrAdd(inCommits, tree, () => new FilterFacts(createDiscoverer(tree, { env }), env, tree));
    return configPath === undefined ? undefined : question(facts ?? onDisk, configPath);
  };
  const stacks = new Set(disk.stacks);
  const reads = new Map<string, readonly string[]>();
  const chosen = applyFilters(queries, {
    ...disk,
    root: discoverer.tree.root,
    units: [...disk.units, ...stacks],
    absent: [...absent.keys()],
    isStack: (unit) => stacks.has(unit),
    filesReadBy: (unit) =>
      getOrAdd(reads, unit, () =>
        stacks.has(unit) ? onDisk.filesReadByStack(unit) : (ask(unit, (facts, path) => facts.filesRead(path)) ?? []),
      ),
    sourceOf(unit) {
      const source = ask(unit, (facts, path) => facts.source(path));
      if (typeof source !== "object") return source;
      throw new Error(
        `source= cannot judge ${pathBetween(cwd, unit)}, whose source depends on ${source.reason}. Leave it out first, as in: --filter '!./${pathBetween(cwd, unit)} | source=...'`,
      );
    },
    isChanged(unit, written) {
      const range = assessed.get(spellRange(written));
      if (range && stacks.has(unit)) {
        const isOwn = (other: string): boolean =>
          range
            .treeWith(other)
            .componentAt(other)
            ?.chain()
            .some(({ stack }) => stack.file.directory === unit) ?? false;
        return [...range.changed, ...range.removed.keys()].some(isOwn);
      }
      return [range?.changed, range?.removed, range?.untold].some((units) => units?.has(inGit(unit)));
    },
  });
  for (const { to, differingOnDisk } of ranges) {
    const differing = [...differingOnDisk].filter((unit) => isAtOrBelow(unit, inGit(cwd)));
    if (differing.length === 0) continue;
    log.warn(`A git filter sees only commits, and these differ on disk from ${to}: ${namesOf(differing, cwd)}`);
  }
  return {
    present: [...chosen].filter((unit) => !absent.has(unit)),
    absent: [...chosen].filter((unit) => absent.has(unit)),
    ranges,
  };
}

/** A unit that is reached through a symlink is known to git by its real path. */
export function inGit(unit: string): string {
  return existsSync(unit) ? realpathSync(unit) : unit;
}

export function namesOf(units: readonly string[], cwd: string): string {
  return someOf(units.map((unit) => pathBetween(cwd, unit)).sort(), 10);
}
