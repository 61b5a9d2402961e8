import { dependenciesOf, type Graph } from "./dag.ts";

/** A Mermaid flowchart, in which each arrow leads from a dependency to what waits for it. */
export function mermaid(graph: Graph): string {
  const ids = new Map([...graph.keys()].map((node, at) => [node, `u${at + 1}`]));
  const escaped = (label: string): string => label.replace(/["#&<>`\p{Cc}]/gu, (char) => `#${char.codePointAt(0)};`);
  const nodes = [...ids].map(([node, id]) => `  ${id}["${escaped(node)}"]`);
  const edges = [...ids].flatMap(([node, id]) =>
    dependenciesOf(graph, node).map((before) => `  ${ids.get(before)} --> ${id}`),
  );
  return ["flowchart LR", ...nodes, ...edges].join("\n");
}
