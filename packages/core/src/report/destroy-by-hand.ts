import { ancestors, type Graph, layers, reverse } from "../graph/dag.ts";
import type { RemovedUnit } from "../stored/impact.ts";
import { shellWord } from "../text/shell.ts";
import { codeList, fence, fold } from "./markdown.ts";

/** The commands for the unit that must go first: one that no other of `removed` depends on. */
export function destroyByHand(removed: readonly RemovedUnit[], baseRef: string): string | undefined {
  const graph: Graph = new Map(removed.map(({ unit, after }) => [unit.label, after]));
  const [label, ...rest] = layers(reverse(graph)).flat();
  const first = removed.find(({ unit }) => unit.label === label);
  if (!first) return undefined;
  // Terragrunt reads a dependency's outputs through its directory, so that must be back too.
  const upstream = first.unit.kind === "plain" ? new Set() : ancestors(graph, [first.unit.label]);
  const dirs = removed.filter(({ unit }) => upstream.has(unit.label)).map(({ unit }) => unit.dir);
  const then =
    rest.length > 0 ? `\n\nDependents go first. Then do the same, in this order, for ${codeList(rest, 20)}.` : "";
  return fold("To destroy by hand instead", fence(handCommands(first, dirs, baseRef), "sh") + then, true);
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
