import { realpathSync } from "node:fs";
import { dirname } from "node:path/posix";
import {
  ancestors,
  CycleError,
  descendants,
  findCycles,
  type Graph,
  layers,
  restrict,
  reverse,
} from "@tf-pr-ops/core/graph/dag";
import { mermaid } from "@tf-pr-ops/core/graph/mermaid";
import { createDiscoverer, type DiscoveredUnit, type Discoverer } from "@tf-pr-ops/core/terragrunt/discover/discover";
import { listingOf } from "@tf-pr-ops/core/terragrunt/discover/listing";
import { excludes } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import { findConfigFiles } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import { pathBetween } from "@tf-pr-ops/core/text/paths";
import type { SourceTree } from "@tf-pr-ops/core/tree/source-tree";
import { readSettings } from "@tf-pr-ops/runner/execution/settings";
import { confinedFolderTree, repositoryRoot } from "@tf-pr-ops/runner/folder-tree";
import { tuneForShortRun } from "@tf-pr-ops/runner/short-run";
import { defineCommand } from "../command.ts";
import { RUN_ALL_FLAGS } from "../run-all/flags.ts";
import { EXECUTION_FLAGS } from "../shared-flags.ts";

export const command = defineCommand({
  usage: "[--json] [--dependencies] [--reading] [--dag] [--format mermaid]",
  examples: ["tfpr find --dag", "tfpr find --json --dependencies --reading", "tfpr find --format mermaid"],
  flags: {
    format: {
      type: "string",
      env: "TG_FORMAT",
      choices: ["text", "json", "mermaid"],
      help: "How to print; text by default",
    },
    json: { type: "boolean", env: "TG_JSON", alias: "-j", help: "The same as --format json" },
    dependencies: { type: "boolean", env: "TG_DEPENDENCIES", help: "In JSON, add each unit's dependencies" },
    reading: { type: "boolean", env: "TG_READING", help: "In JSON, add the files that each configuration reads" },
    include: { type: "boolean", env: "TG_INCLUDE", help: "In JSON, add each unit's includes" },
    exclude: { type: "boolean", env: "TG_EXCLUDE", help: "In JSON, add each unit's exclude block" },
    dag: { type: "boolean", env: "TG_DAG", help: "Put dependencies first" },
    "queue-construct-as": {
      type: "string",
      env: "TG_QUEUE_CONSTRUCT_AS",
      alias: "--as",
      help: "List what this command would run, in its order",
    },
    "no-hidden": { type: "boolean", env: "TG_NO_HIDDEN", help: "Do not search folders whose names start with a dot" },
    filter: RUN_ALL_FLAGS.filter,
    feature: EXECUTION_FLAGS.feature,
  },
  async run({ flags, cwd, env, log, print }) {
    const start = realpathSync(cwd);
    const tree = confinedFolderTree(repositoryRoot(start) ?? start);
    const shown = (path: string): string => pathBetween(start, path);
    const { features } = readSettings({ TG_FEATURE: flags.feature.join(",") }, cwd);
    const asIf = flags["queue-construct-as"];
    const args = (asIf ?? "plan").trim().split(/\s+/);
    const [action = "plan"] = args;
    const discoverer = createDiscoverer(tree, { env, features, command: action, args, platform: process.platform });

    const files = findConfigFiles(tree, start, { skipHidden: flags["no-hidden"] });
    await tuneForShortRun(files.units.length);
    const units = files.units.map((path) => discoverer.discover(path));
    const stacks = flags.filter.length > 0 ? [] : files.stacks.map((path) => shown(dirname(path)));
    const chosen = flags.filter.length > 0 ? await filtered(units, flags.filter, start) : units;
    const listed = chosen.filter(({ exclusion }) => !(asIf && excludes(exclusion, action)));
    const entries = [
      ...listed.map((unit) => listingOf(unit, discoverer, flags, shown)),
      ...stacks.map((path) => ({ type: "stack", path })),
    ].sort((a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)));

    const graph = new Map<string, readonly string[]>(stacks.map((path) => [path, []]));
    for (const unit of units) graph.set(shown(unit.directory), unit.dependencies.map(shown));
    const order = layers(action === "destroy" || args.includes("-destroy") ? reverse(graph) : graph).flat();
    const ordered = flags.dag || asIf ? inOrder(entries, order) : entries;
    const text = formatted(ordered, graph, flags.json ? "json" : flags.format);
    if (text !== "") print(text);

    for (const { directory, dependencies } of listed) {
      for (const path of dependencies) {
        if (tree.kind(path) || !tree.covers(path)) continue;
        log.warn(`${shown(directory)} depends on ${shown(path)}, which does not exist.`);
      }
    }
    const problems = await faultsOf(units, listed, { tree, discoverer }, start);
    if (order.length < graph.size) problems.push(new CycleError(findCycles(graph)).message);
    for (const problem of problems) log.error(problem);
    return problems.length > 0 ? 1 : 0;
  },
});

interface Entry {
  readonly path: string;
}

/** What lies on or behind a cycle has no place in the order, and comes last. */
function inOrder(entries: readonly Entry[], order: readonly string[]): Entry[] {
  const ranks = new Map(order.map((path, at) => [path, at]));
  const rank = ({ path }: Entry): number => ranks.get(path) ?? order.length;
  return entries.toSorted((a, b) => rank(a) - rank(b));
}

function formatted(entries: readonly Entry[], graph: Graph, format: "text" | "json" | "mermaid" | undefined): string {
  if (format === "json") return JSON.stringify(entries, undefined, 2);
  const paths = entries.map(({ path }) => path);
  return format === "mermaid" ? mermaid(restrict(graph, new Set(paths))) : paths.join("\n");
}

async function filtered(
  units: readonly DiscoveredUnit[],
  queries: readonly string[],
  cwd: string,
): Promise<DiscoveredUnit[]> {
  const { applyFilters } = await import("@tf-pr-ops/core/graph/filter");
  const graph = new Map(units.map(({ directory, dependencies }) => [directory, dependencies]));
  const chosen = applyFilters(queries, {
    cwd,
    units: [...graph.keys()],
    dependenciesOf: (targets) => ancestors(graph, targets),
    dependentsOf: (targets) => descendants(graph, targets),
  });
  return units.filter(({ directory }) => chosen.has(directory));
}

/** Each fault once, with the units that it breaks. A mere parent is not meant to stand alone, so its own do not count. */
async function faultsOf(
  units: readonly DiscoveredUnit[],
  listed: readonly DiscoveredUnit[],
  around: { tree: SourceTree; discoverer: Discoverer },
  start: string,
): Promise<string[]> {
  const broken = listed.filter(({ errors }) => errors.length > 0);
  if (broken.length === 0) return [];
  const { includeOnlyParents } = await import("@tf-pr-ops/core/units/terragrunt-units");
  const parents = includeOnlyParents(units, around);
  const labelsByFault = new Map<string, string[]>();
  for (const { errors, directory } of broken.filter(({ configPath }) => !parents.has(configPath))) {
    for (const fault of errors.map((error) => error.render(start))) {
      const labels = labelsByFault.get(fault) ?? [];
      labels.push(pathBetween(start, directory));
      labelsByFault.set(fault, labels);
    }
  }
  return Array.from(labelsByFault, ([fault, [first, ...others]]) => {
    const more = others.length > 0 ? ` and ${others.length} more` : "";
    return `In the unit ${first}${more}: ${fault}`;
  });
}
