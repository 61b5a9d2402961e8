/** Each node with the nodes that it depends on. An edge to a node that is not a key is ignored. */
export type Graph = ReadonlyMap<string, readonly string[]>;

/** The units on a cycle, each depending on the next, and the last on the first. */
type Cycle = readonly string[];

export class CycleError extends Error {
  override readonly name = "CycleError";
  readonly cycles: readonly Cycle[];

  constructor(cycles: readonly Cycle[]) {
    const found = cycles.map(describeCycle).join("; ");
    super(`Dependency cycle: ${found}. Remove one of the dependencies on it, so that the units can be put in order.`);
    this.cycles = cycles;
  }
}

/** Such as `a -> b -> a`. */
export function describeCycle(cycle: Cycle): string {
  return [...cycle, cycle[0]].join(" -> ");
}

/** The nodes of the graph that `node` depends on directly, each once. */
export function dependenciesOf(graph: Graph, node: string): string[] {
  return [...new Set(graph.get(node))].filter((dependency) => graph.has(dependency));
}

/** Each node with the nodes that depend on it: the order of a destroy. */
export function reverse(graph: Graph): Graph {
  const dependents = new Map<string, string[]>();
  for (const node of graph.keys()) dependents.set(node, []);
  for (const node of graph.keys()) {
    for (const dependency of dependenciesOf(graph, node)) dependents.get(dependency)?.push(node);
  }
  return dependents;
}

/** All that `nodes` depend on, within `steps` edges. One of `nodes` is among them only if a path leads to it. */
export function ancestors(graph: Graph, nodes: Iterable<string>, steps = Infinity): Set<string> {
  const found = new Set<string>();
  let frontier = [...nodes];
  for (let step = 0; step < steps && frontier.length > 0; step++) {
    frontier = [...new Set(frontier.flatMap((node) => dependenciesOf(graph, node)))].filter((node) => !found.has(node));
    for (const node of frontier) found.add(node);
  }
  return found;
}

/** All that depends on `nodes`, within `steps` edges. */
export function descendants(graph: Graph, nodes: Iterable<string>, steps = Infinity): Set<string> {
  return ancestors(reverse(graph), nodes, steps);
}

/** The graph of the `kept` nodes alone. An order that ran through a dropped node becomes a direct edge. */
export function restrict(graph: Graph, kept: ReadonlySet<string>): Graph {
  const restricted = new Map<string, string[]>();
  for (const node of graph.keys()) {
    if (!kept.has(node)) continue;
    const reached = new Set(dependenciesOf(graph, node));
    for (const passed of reached) {
      if (!kept.has(passed)) for (const dependency of dependenciesOf(graph, passed)) reached.add(dependency);
    }
    restricted.set(
      node,
      [...reached].filter((dependency) => kept.has(dependency)),
    );
  }
  return restricted;
}

/**
 * The nodes by depth: each layer is sorted by name and depends only on earlier ones. A node on a cycle, or one that
 * depends on a cycle, is in no layer.
 */
export function layers(graph: Graph): string[][] {
  const dependents = reverse(graph);
  const unmet = new Map([...graph.keys()].map((node) => [node, dependenciesOf(graph, node).length]));
  const found: string[][] = [];
  let layer = [...graph.keys()].filter((node) => unmet.get(node) === 0);
  while (layer.length > 0) {
    found.push(layer.sort());
    const next: string[] = [];
    for (const dependent of layer.flatMap((node) => dependents.get(node) ?? [])) {
      const left = (unmet.get(dependent) ?? 0) - 1;
      unmet.set(dependent, left);
      if (left === 0) next.push(dependent);
    }
    layer = next;
  }
  return found;
}

/** Dependencies first: by depth, then by name. Throws `CycleError` when there is no such order. */
export function topologicalOrder(graph: Graph): string[] {
  const order = layers(graph).flat();
  if (order.length < graph.size) throw new CycleError(findCycles(graph));
  return order;
}

/** One shortest cycle for each group of nodes that depend on one another, starting at the group's first name. */
export function findCycles(graph: Graph): Cycle[] {
  const componentOf = stronglyConnected(graph);
  const visited = new Set<string | undefined>();
  const cycles: Cycle[] = [];
  for (const node of [...graph.keys()].sort()) {
    const component = componentOf.get(node);
    if (visited.has(component)) continue;
    visited.add(component);
    const cycle = shortestCycle(graph, node, (other) => componentOf.get(other) === component);
    if (cycle) cycles.push(cycle);
  }
  return cycles;
}

/** `graph` with those edges of `extra` that lie on no cycle of the two together. */
export function withEdgesOffCycles(graph: Graph, extra: Graph): Graph {
  if ([...extra.values()].every(({ length }) => length === 0)) return graph;
  const joined = (keeps: (node: string, dependency: string) => boolean): Graph =>
    new Map(
      Array.from(graph, ([node, own]) => [node, [...own, ...(extra.get(node) ?? []).filter((to) => keeps(node, to))]]),
    );
  const componentOf = stronglyConnected(joined(() => true));
  return joined((node, dependency) => componentOf.get(node) !== componentOf.get(dependency));
}

/** Kosaraju's algorithm: maps each node to the one that stands for its component. */
function stronglyConnected(graph: Graph): Map<string, string> {
  const dependents = reverse(graph);
  const componentOf = new Map<string, string>();
  for (const first of postOrder(graph).reverse()) {
    const pending = [first];
    for (const node of pending) {
      if (componentOf.has(node)) continue;
      componentOf.set(node, first);
      for (const dependent of dependents.get(node) ?? []) pending.push(dependent);
    }
  }
  return componentOf;
}

function postOrder(graph: Graph): string[] {
  const entered = new Set<string>();
  const finished: string[] = [];
  const stack = [...graph.keys()].map((node) => ({ node, leaving: false }));
  for (let step = stack.pop(); step; step = stack.pop()) {
    if (step.leaving) finished.push(step.node);
    if (entered.has(step.node)) continue;
    entered.add(step.node);
    stack.push({ node: step.node, leaving: true });
    for (const node of dependenciesOf(graph, step.node)) stack.push({ node, leaving: false });
  }
  return finished;
}

function shortestCycle(graph: Graph, start: string, isInKnot: (node: string) => boolean): Cycle | undefined {
  const cameFrom = new Map<string, string | undefined>([[start, undefined]]);
  for (const node of cameFrom.keys()) {
    const dependencies = dependenciesOf(graph, node).filter(isInKnot).sort();
    if (dependencies.includes(start)) {
      const path: string[] = [];
      for (let at: string | undefined = node; at !== undefined; at = cameFrom.get(at)) path.push(at);
      return path.reverse();
    }
    for (const dependency of dependencies) if (!cameFrom.has(dependency)) cameFrom.set(dependency, node);
  }
  return undefined;
}
