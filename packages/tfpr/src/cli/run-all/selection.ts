import { existsSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { ancestors, descendants, type Graph, restrict } from "@tf-pr-ops/core/graph/dag";
import { applyFilters } from "@tf-pr-ops/core/graph/filter";
import { excludes } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import { count } from "@tf-pr-ops/core/text/plural";
import type { RunContext } from "@tf-pr-ops/runner/execution/context";
import type { RunAllInvocation } from "./flags.ts";
import { UnitIndex } from "./unit-index.ts";

/** Units are named by their paths from the working directory. */
export interface Selection {
  /** The units to run, each with those of them that it depends on, also by way of units that do not run. */
  readonly graph: Graph;
  /** Chosen, but left out by an `exclude` block. */
  readonly excluded: readonly string[];
  /** Dependencies outside the working directory that do not run. */
  readonly external: readonly string[];
}

export function selectUnits(invocation: RunAllInvocation, context: RunContext, args: readonly string[]): Selection {
  const { flags, cwd } = invocation;
  const label = (unit: string): string => relative(cwd, unit) || ".";
  const unitIndex = new UnitIndex(context, args);
  const dependenciesOf = (units: readonly string[]): Set<string> => ancestors(unitIndex.graphFrom(units), units);
  const dependentsOf = (units: readonly string[]): Set<string> => {
    const root = resolve(cwd, flags["graph-root"] ?? context.tree.root);
    const graph = unitIndex.graphFrom([...units, ...unitIndex.search(root).units]);
    // A broken unit may be a dependent without our knowing.
    refuseFaults(unitIndex, [...graph.keys()], label);
    return descendants(graph, units);
  };
  if (flags.graph) context.configFile(cwd);
  const units = flags.graph ? [cwd, ...dependentsOf([cwd])] : unitsBelow(unitIndex, invocation);
  const isExternal = (unit: string): boolean => /^\.\.(\/|$)/.test(label(unit));
  const outside = flags["queue-include-external"] ? [...dependenciesOf(units)].filter(isExternal) : [];
  const scope = { cwd, units: [...units, ...outside], dependenciesOf, dependentsOf };
  const chosen = [...applyFilters(filtersOf(invocation), scope)];
  refuseFaults(unitIndex, chosen, label);

  const whole = unitIndex.graphFrom(chosen);
  const optedOut = chosen.filter((unit) => excludes(unitIndex.queueEntry(unit).exclusion, args[0] ?? ""));
  const withDependencies = optedOut.filter((unit) => unitIndex.queueEntry(unit).exclusion?.excludeDependencies);
  const excluded = new Set([...optedOut, ...ancestors(whole, withDependencies)]);
  const graph = restrict(whole, new Set(chosen.filter((unit) => !excluded.has(unit))));
  return {
    graph: new Map([...graph].map(([unit, dependencies]) => [label(unit), dependencies.map(label)])),
    excluded: chosen.filter((unit) => excluded.has(unit)).map(label),
    external: flags.graph
      ? []
      : [...whole.keys()].filter((unit) => isExternal(unit) && !chosen.includes(unit)).map(label),
  };
}

function unitsBelow(unitIndex: UnitIndex, { cwd }: RunAllInvocation): string[] {
  const { units, ungeneratedStacks } = unitIndex.search(cwd);
  if (ungeneratedStacks[0] === undefined) return units;
  const stack = relative(cwd, ungeneratedStacks[0]);
  throw new Error(`The units of ${stack} have not been generated. Run "terragrunt stack generate" first.`);
}

/** An order that lacks a broken unit's edges could destroy what that unit still uses, so nothing runs. */
function refuseFaults(unitIndex: UnitIndex, units: readonly string[], label: (unit: string) => string): void {
  const broken = units.filter((unit) => unitIndex.queueEntry(unit).fault);
  if (broken.length === 0) return;
  const faults = new Set(broken.map((unit) => unitIndex.queueEntry(unit).fault?.message));
  const names = broken.slice(0, 5).map(label).join(", ") + (broken.length > 5 ? ", ..." : "");
  throw new Error(
    [`Nothing was run, because ${count(broken.length, "unit")} cannot be read: ${names}`, ...faults].join("\n"),
  );
}

function filtersOf({ flags, cwd }: RunAllInvocation): string[] {
  const linesOf = (name: string): string[] => {
    const path = resolve(cwd, name);
    const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
    return lines.map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
  };
  const named = flags["filters-file"];
  if (named && !existsSync(resolve(cwd, named))) throw new Error(`The filters file ${named} does not exist.`);
  return [
    ...flags.filter,
    ...(flags["no-filters-file"] ? [] : linesOf(named ?? ".terragrunt-filters")),
    ...flags["queue-include-dir"].map((glob) => `{${glob}}`),
    ...[...flags["queue-exclude-dir"], ...linesOf(".terragrunt-excludes")].map((glob) => `!{${glob}}`),
  ];
}
