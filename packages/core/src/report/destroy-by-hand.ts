import { labelsOf } from "../decide/targets.ts";
import { ancestors, type Graph, layers, reverse } from "../graph/dag.ts";
import type { RemovedUnit } from "../stored/impact.ts";
import { shellWord } from "../text/shell.ts";
import { codeList, fence, fold } from "./markdown.ts";

/** Goes with advice to destroy by hand, where nothing compares the states as `/destroy` does. */
export const NOT_IF_SHARED =
  "**Not if another unit's state holds the same resources,** as after a move or a copy: this destroys them for both.";

function graphOf(removed: readonly RemovedUnit[]): Graph {
  return new Map(removed.map(({ unit, after }) => [unit.label, after]));
}

/** Leaves out each unit whose resources another unit is known to need or to hold, and all that it depends on. */
function unneeded(removed: readonly RemovedUnit[]): RemovedUnit[] {
  const inUse = labelsOf(removed.filter(({ neededBy, copiedTo, copies }) => neededBy.length > 0 || copiedTo || copies));
  const kept = new Set([...inUse, ...ancestors(graphOf(removed), inUse)]);
  return removed.filter(({ unit }) => !kept.has(unit.label));
}

/** The commands for the unit that must go first: one that no other of them depends on. */
export function destroyByHand(all: readonly RemovedUnit[], baseRef: string): string | undefined {
  const removed = unneeded(all);
  const graph = graphOf(removed);
  const [label, ...rest] = layers(reverse(graph)).flat();
  const first = removed.find(({ unit }) => unit.label === label);
  if (!first) return undefined;
  // Terragrunt reads a dependency's outputs through its directory, so that must be back too.
  const upstream = first.unit.kind === "plain" ? new Set() : ancestors(graph, [first.unit.label]);
  const dirs = removed.filter(({ unit }) => upstream.has(unit.label)).map(({ unit }) => unit.dir);
  const then =
    rest.length > 0 ? `\n\nDependents go first. Then do the same, in this order, for ${codeList(rest, 20)}.` : "";
  const commands = fence(handCommands(first, dirs, baseRef), "sh");
  return fold("To destroy by hand instead", `${NOT_IF_SHARED}\n\n${commands}${then}`, true);
}

function handCommands({ unit }: RemovedUnit, upstreamDirs: readonly string[], baseRef: string): string {
  const dir = shellWord(unit.dir);
  const root = unit.kind === "plain" ? unit : undefined;
  const tool = root ? (root.tool?.name ?? "tofu") : "terragrunt";
  const flags = (name: string, values: readonly string[] = []): string =>
    values.map((value) => ` -${name}=${shellWord(value)}`).join("");
  const varFiles = flags("var-file", root?.varFiles);
  return [
    `git checkout ${shellWord(baseRef)} -- ${[dir, ...upstreamDirs.map(shellWord)].join(" ")}   # local only: do not commit it`,
    `cd ${dir}`,
    ...Object.entries(root?.env ?? {}).map(([name, value]) => `export ${name}=${shellWord(value)}`),
    [
      `${tool} init${flags("backend-config", root?.backendConfig)}`,
      // The directory may still be set up for another stage.
      root?.backendConfig ? " -reconfigure" : "",
      root && !root.tool ? "   # or terraform, here and below" : "",
    ].join(""),
    ...(root?.workspace ? [`${tool} workspace select ${shellWord(root.workspace)}`] : []),
    `${tool} plan -destroy${varFiles}   # read it first`,
    `${tool} destroy${varFiles}`,
  ].join("\n");
}
