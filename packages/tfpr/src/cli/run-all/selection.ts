import { dirname, relative, resolve } from "node:path";
import { ancestors, descendants, type Graph, restrict } from "@tf-pr-ops/core/graph/dag";
import { parseQuery } from "@tf-pr-ops/core/graph/filter-query";
import { excludes } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import type { StackTree } from "@tf-pr-ops/core/terragrunt/stacks/stack-tree";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import { count } from "@tf-pr-ops/core/text/plural";
import { isAtOrBelow } from "@tf-pr-ops/core/tree/repository-paths";
import type { RunContext } from "@tf-pr-ops/runner/execution/context";
import type { Choice } from "../filters/choose.ts";
import { filtersOf } from "../filters/queries.ts";
import { prepareOutside, prepareStacks, type StackInvocation, whyNotRun } from "../stacks/prepare.ts";
import type { RunAllInvocation } from "./flags.ts";
import type { UnitIndex } from "./unit-index.ts";

/** Units are named by their paths from the working directory. */
export interface Selection {
  /** The units to run, each with those of them that it depends on, also by way of units that do not run. */
  readonly graph: Graph;
  /** Chosen, but left out by an `exclude` block. */
  readonly excluded: readonly string[];
  /** Dependencies outside the working directory that do not run. */
  readonly external: readonly string[];
}

type Request = Pick<RunAllInvocation, "cwd" | "env" | "log"> & {
  readonly flags: StackInvocation["flags"] & Partial<Pick<RunAllInvocation["flags"], "graph">>;
};

/** The units that the command line asks for, as absolute directories. Those of stacks are generated first. */
export async function chooseUnits(invocation: Request, context: RunContext, unitIndex: UnitIndex): Promise<Choice> {
  const { flags, cwd, log } = invocation;
  if (flags["no-stack-generate"]) return chooseOnDisk(invocation, context, unitIndex);
  const inside = await prepareStacks(invocation, context, unitIndex.args);
  const terms = (await filtersOf(flags, cwd)).flatMap(parseQuery);
  const followsEdges = terms.some(({ dependencies, dependents }) => dependencies + dependents > 0);
  const reachesOut = flags.graph || flags["queue-include-external"] || followsEdges;
  const outside = reachesOut ? await prepareOutside(invocation, context, unitIndex.args, inside) : undefined;
  const passedOver = new Map<string, Set<string>>();
  unitIndex.passOver((configPath) => {
    const reason = whyNotRun(inside, configPath) ?? (outside && whyNotRun(outside, configPath));
    if (reason !== undefined) getOrAdd(passedOver, reason, () => new Set()).add(dirname(configPath));
    return reason !== undefined;
  });
  const choice = await chooseOnDisk(invocation, context, unitIndex, inside.tree);
  outside?.refuseUngenerated(choice.present);
  for (const [reason, units] of passedOver) {
    const { namesOf } = await import("../filters/choose.ts");
    log.warn(`Left out ${namesOf([...units], cwd)}: ${reason}.`);
  }
  const isLeftOut = (unit: string): boolean => [...inside.leftOut].some((stack) => isAtOrBelow(unit, stack));
  return { ...choice, absent: choice.absent.filter((unit) => !isLeftOut(unit)) };
}

async function chooseOnDisk(
  invocation: Request,
  context: RunContext,
  unitIndex: UnitIndex,
  stackTree?: StackTree,
): Promise<Choice> {
  const { flags, cwd, env, log } = invocation;
  const dependenciesOf = (units: readonly string[], steps?: number): Set<string> =>
    ancestors(unitIndex.graphFrom(units), units, steps);
  const dependentsOf = (units: readonly string[], steps?: number): Set<string> => {
    const root = resolve(cwd, flags["graph-root"] ?? context.tree.root);
    const graph = unitIndex.graphFrom([...units, ...unitIndex.search(root).units]);
    // A broken unit may be a dependent without our knowing.
    refuseFaults(unitIndex, [...graph.keys()], cwd);
    return descendants(graph, units, steps);
  };
  if (flags.graph) context.configFile(cwd);
  const inside = flags.graph ? [cwd, ...dependentsOf([cwd])] : unitsBelow(unitIndex, invocation);
  const outside = flags["queue-include-external"] ? [...dependenciesOf(inside)] : [];
  const units = [...new Set([...inside, ...outside.filter((unit) => !isAtOrBelow(unit, cwd))])];
  const filters = await filtersOf(flags, cwd);
  if (filters.length === 0) return { present: units, absent: [], ranges: [] };
  const { choose } = await import("../filters/choose.ts");
  const { discoverer } = unitIndex;
  const configOf = (unit: string): string | undefined => unitIndex.configPath(unit);
  const choice = await choose(filters, {
    cwd,
    env,
    log,
    discoverer,
    units,
    stacks: [],
    stackTree,
    configOf,
    dependenciesOf,
    dependentsOf,
  });
  if (choice.ranges.length > 0 && !/^(terragrunt\.hcl(\.json)?)?$/.test(context.settings.configName ?? ""))
    throw new Error(
      "A git filter knows only units whose file is terragrunt.hcl. Leave out --config, or choose by path.",
    );
  return choice;
}

/** Puts `chosen` in order. A unit is left out if its `exclude` block names one of `commands`. */
export function queueUnits(
  { flags, cwd }: RunAllInvocation,
  unitIndex: UnitIndex,
  chosen: readonly string[],
  commands: readonly string[],
): Selection {
  const label = (unit: string): string => relative(cwd, unit) || ".";
  refuseFaults(unitIndex, chosen, cwd);
  const whole = unitIndex.graphFrom(chosen);
  const optedOut = chosen.filter((unit) =>
    commands.some((command) => excludes(unitIndex.queueEntry(unit).exclusion, command)),
  );
  const withDependencies = optedOut.filter((unit) => unitIndex.queueEntry(unit).exclusion?.excludeDependencies);
  const excluded = new Set([...optedOut, ...ancestors(whole, withDependencies)]);
  const graph = restrict(whole, new Set(chosen.filter((unit) => !excluded.has(unit))));
  return {
    graph: new Map([...graph].map(([unit, dependencies]) => [label(unit), dependencies.map(label)])),
    excluded: chosen.filter((unit) => excluded.has(unit)).map(label),
    external: flags.graph
      ? []
      : [...whole.keys()].filter((unit) => !isAtOrBelow(unit, cwd) && !chosen.includes(unit)).map(label),
  };
}

function unitsBelow(unitIndex: UnitIndex, { cwd, flags }: Request): string[] {
  const { units, ungeneratedStacks } = unitIndex.search(cwd);
  if (ungeneratedStacks[0] === undefined || !flags["no-stack-generate"]) return units;
  const stack = relative(cwd, ungeneratedStacks[0]);
  throw new Error(`The units of ${stack} have not been generated. Run "tfpr stack generate" first.`);
}

/** An order that lacks a broken unit's edges could destroy what that unit still uses, so nothing runs. */
function refuseFaults(unitIndex: UnitIndex, units: readonly string[], cwd: string): void {
  const broken = units.filter((unit) => unitIndex.queueEntry(unit).fault);
  if (broken.length === 0) return;
  const faults = new Set(broken.map((unit) => unitIndex.queueEntry(unit).fault?.message));
  const names =
    broken
      .slice(0, 5)
      .map((unit) => relative(cwd, unit) || ".")
      .join(", ") + (broken.length > 5 ? ", ..." : "");
  throw new Error(
    [`Nothing was run, because ${count(broken.length, "unit")} cannot be read: ${names}`, ...faults].join("\n"),
  );
}
