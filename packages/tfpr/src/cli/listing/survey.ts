import { realpathSync } from "node:fs";
import { dirname } from "node:path/posix";
import { ancestors, CycleError, descendants, findCycles, type Graph, layers, reverse } from "@tf-pr-ops/core/graph/dag";
import type { HclError } from "@tf-pr-ops/core/hcl/diagnostics";
import { createDiscoverer, type Discoverer, type UnitOutline } from "@tf-pr-ops/core/terragrunt/discover/discover";
import type { Invocation } from "@tf-pr-ops/core/terragrunt/eval/host";
import { excludes } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import { configFileIn, findConfigFiles } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import { append } from "@tf-pr-ops/core/text/maps";
import { pathBetween } from "@tf-pr-ops/core/text/paths";
import type { SourceTree } from "@tf-pr-ops/core/tree/source-tree";
import { readSettings } from "@tf-pr-ops/runner/execution/settings";
import { confinedFolderTree, repositoryRoot } from "@tf-pr-ops/runner/folder-tree";
import type { Logger } from "@tf-pr-ops/runner/log";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import { tuneForShortRun } from "@tf-pr-ops/runner/short-run";
import type { FilterFlags } from "../filters/flags.ts";
import { filtersOf } from "../filters/queries.ts";
import type { Overlay } from "../stacks/expand-live.ts";
import { withOverlay } from "../stacks/overlay.ts";

interface SurveyRequest {
  readonly flags: FilterFlags & {
    readonly feature: readonly string[];
    readonly dag?: boolean;
    readonly "no-hidden"?: boolean;
    readonly "queue-construct-as"?: string | undefined;
  };
  readonly cwd: string;
  readonly env: Environment;
  readonly log: Logger;
}

export interface Entry {
  readonly type: "unit" | "stack";
  /** From the working directory. */
  readonly path: string;
  /** Absent for a stack, and for a unit that only a git range knows. */
  readonly unit?: UnitOutline;
  /** Its `exclude` block leaves it out of the command of `--queue-construct-as`. */
  readonly excluded?: boolean;
}

export interface Survey {
  /** What the filters choose, by path or else in the order of a run. */
  readonly entries: readonly Entry[];
  /** Of all that was found, chosen or not. */
  readonly graph: Graph;
  readonly discoverer: Discoverer;
  /** Whether a stack generates this file. It need not be on disk. */
  isGenerated(path: string): boolean;
  shown(path: string): string;
  readonly stackFaults: readonly HclError[];
  /** The configuration files that are there only to be included, or to be copied by a stack. */
  parents(): Promise<ReadonlySet<string>>;
  /** Logs what is wrong with the entries, and gives the exit code. */
  reportFaults(): Promise<number>;
}

/** Finds the units and stacks below the working directory, without running anything. */
export function survey(request: SurveyRequest): Promise<Survey> {
  const { flags, cwd, env } = request;
  const start = realpathSync(cwd);
  const { features } = readSettings({ TG_FEATURE: flags.feature.join(",") }, cwd);
  const args = (flags["queue-construct-as"] ?? "plan").trim().split(/\s+/);
  const invocation = { env, features, command: args[0] ?? "plan", args, platform: process.platform };
  const disk = confinedFolderTree(repositoryRoot(start) ?? start);
  return withOverlay(disk, start, invocation, (overlay) =>
    surveyOf(overlay.stackTree ?? disk, overlay, start, invocation, request),
  );
}

async function surveyOf(
  tree: SourceTree,
  { stackTree, faults, isTemplate }: Overlay,
  start: string,
  invocation: Invocation,
  { flags, cwd, env, log }: SurveyRequest,
): Promise<Survey> {
  const shown = (path: string): string => pathBetween(start, path);
  const asIf = flags["queue-construct-as"];
  const { command: action, args } = invocation;
  const discoverer = createDiscoverer(tree, invocation);

  const search = { skipHidden: flags["no-hidden"] ?? false };
  const files = findConfigFiles(tree, start, search);
  await tuneForShortRun(files.units.length);
  const units = new Map(files.units.map((path) => [dirname(path), discoverer.outline(path)]));
  const stacks = files.stacks.map((path) => dirname(path));
  /** `directories` and all that they depend on, also outside the working directory. */
  const graphFrom = (directories: Iterable<string>): Graph => {
    const reached = new Set(directories);
    for (const directory of reached) {
      const configPath = units.has(directory) ? undefined : configFileIn(tree, directory);
      if (configPath !== undefined) units.set(directory, discoverer.outline(configPath));
      for (const dependency of units.get(directory)?.dependencies ?? []) reached.add(dependency);
    }
    return new Map(Array.from(units, ([directory, { dependencies }]) => [directory, dependencies]));
  };
  const below = new Set(units.keys());
  if (flags["queue-include-external"]) graphFrom(below);
  const filters = await filtersOf(flags, cwd);
  const { present, absent } =
    filters.length === 0
      ? { present: [...units.keys(), ...stacks], absent: [] }
      : await (await import("../filters/choose.ts")).choose(filters, {
          cwd: start,
          env,
          log,
          discoverer,
          stacks,
          stackTree,
          units: [...units.keys()],
          configOf: (directory) => configFileIn(tree, directory),
          dependenciesOf: (targets, steps) => ancestors(graphFrom(targets), targets, steps),
          dependentsOf: (targets, steps) =>
            descendants(graphFrom(findConfigFiles(tree, tree.root, search).units.map(dirname)), targets, steps),
        });
  const chosen = new Set(present);
  const entries: Entry[] = [
    ...[...units.values()]
      .filter(({ directory }) => chosen.has(directory))
      .map((unit): Entry => {
        const excluded = Boolean(asIf) && excludes(unit.exclusion, action);
        return { type: "unit", path: shown(unit.directory), unit, excluded };
      }),
    ...absent.map((directory): Entry => ({ type: "unit", path: shown(directory) })),
    ...stacks.filter((stack) => chosen.has(stack)).map((stack): Entry => ({ type: "stack", path: shown(stack) })),
  ].sort((a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)));

  const graph = new Map<string, readonly string[]>([...stacks, ...absent].map((path) => [shown(path), []]));
  for (const { directory, dependencies } of units.values()) {
    if (below.has(directory) || chosen.has(directory)) graph.set(shown(directory), dependencies.map(shown));
  }
  const order = layers(action === "destroy" || args.includes("-destroy") ? reverse(graph) : graph).flat();
  const parents = async (): Promise<Set<string>> => {
    const { includeOnlyParents } = await import("@tf-pr-ops/core/units/terragrunt-units");
    const templates = [...units.values()].map(({ configPath }) => configPath).filter(isTemplate);
    return new Set([...includeOnlyParents([...units.values()], { tree, discoverer }), ...templates]);
  };
  // A stack with a fault may lack the very units that a filter would have chosen.
  const stackFaults = [...new Set(faults)];
  return {
    entries: flags.dag || asIf ? inOrder(entries, order) : entries,
    graph,
    discoverer,
    isGenerated: (path) => stackTree?.generated(path) !== undefined,
    shown,
    parents,
    stackFaults,
    async reportFaults() {
      const listed = entries.flatMap(({ unit, excluded }) =>
        unit && !excluded && !isTemplate(unit.configPath) ? [unit] : [],
      );
      for (const { directory, dependencies } of listed) {
        for (const path of dependencies) {
          if (tree.kind(path) || !tree.covers(path)) continue;
          log.warn(`${shown(directory)} depends on ${shown(path)}, which does not exist.`);
        }
      }
      const broken = listed.filter(({ errors }) => errors.length > 0);
      const inStacks = new Set(stackFaults.map((fault) => fault.render(start)));
      const ofUnits = broken.length > 0 ? faultsOf(broken, await parents(), start) : [];
      const problems = [...inStacks, ...ofUnits.filter((text) => ![...inStacks].some((fault) => text.endsWith(fault)))];
      if (order.length < graph.size) problems.push(new CycleError(findCycles(graph)).message);
      for (const problem of problems) log.error(problem);
      return problems.length > 0 ? 1 : 0;
    },
  };
}

/** What lies on or behind a cycle has no place in the order, and comes last. */
function inOrder(entries: readonly Entry[], order: readonly string[]): Entry[] {
  const ranks = new Map(order.map((path, at) => [path, at]));
  const rank = ({ path }: Entry): number => ranks.get(path) ?? order.length;
  return entries.toSorted((a, b) => rank(a) - rank(b));
}

/** Each fault once, with the units that it breaks. A mere parent is not meant to stand alone, so its own do not count. */
function faultsOf(broken: readonly UnitOutline[], parents: ReadonlySet<string>, start: string): string[] {
  const labelsByFault = new Map<string, string[]>();
  for (const { errors, directory } of broken.filter(({ configPath }) => !parents.has(configPath))) {
    for (const error of errors) append(labelsByFault, error.render(start), pathBetween(start, directory));
  }
  return Array.from(labelsByFault, ([fault, [first, ...others]]) => {
    const more = others.length > 0 ? ` and ${others.length} more` : "";
    return `In the unit ${first}${more}: ${fault}`;
  });
}
