import { ancestors, type Graph, layers, reverse } from "../graph/dag.ts";

/** What may be spent on planning upstream units again in other jobs, for each unit of a chain. */
const SPARE_PLANS = 0.2;

/**
 * Shares a graph's units out among at most `jobs` jobs. A job plans all that is upstream of its units, so a chain stays
 * together. It is cut only where few units feed many, as a hub does its spokes.
 */
export function sharesByChain(graph: Graph, jobs: number): string[][] {
  const dependents = reverse(graph);
  const neighbours = new Map([...graph].map(([label, after]) => [label, [...after, ...(dependents.get(label) ?? [])]]));
  const pieces = connected([...graph.keys()], neighbours).flatMap((chain) =>
    cut(subgraph(graph, chain), neighbours, Math.floor((chain.length * jobs) / graph.size)),
  );
  return packed(pieces, jobs).map((share) => share.toSorted());
}

/** Takes off a chain's first layers, until the rest falls apart. Of the cuts that it can afford, the quickest wins. */
function cut(chain: Graph, neighbours: Graph, jobs: number): string[][] {
  const spare = Math.floor(chain.size * SPARE_PLANS);
  const byDepth = layers(chain);
  let best = { shares: [[...chain.keys()]], longest: chain.size };
  const trunk = new Set<string>();
  for (const layer of jobs > 1 ? byDepth : []) {
    for (const label of layer) trunk.add(label);
    if (trunk.size > spare) break;
    const rest = [...chain.keys()].filter((label) => !trunk.has(label));
    const [first = [], ...others] = connected(rest, neighbours);
    const branches = [[...trunk, ...first], ...others];
    for (let count = Math.min(jobs, branches.length); count > 1; count--) {
      const shares = packed(branches, count);
      const plans = shares.map((share) => new Set([...share, ...ancestors(chain, share)]).size);
      if (plans.reduce((sum, each) => sum + each) > chain.size + spare) continue;
      const longest = Math.max(...plans);
      if (longest < best.longest) best = { shares, longest };
      break;
    }
  }
  return best.shares;
}

/** The parts of `labels` that no edge joins, in the order of their first labels. */
function connected(labels: readonly string[], neighbours: Graph): string[][] {
  const left = new Set(labels);
  return labels.flatMap((first) => {
    if (!left.delete(first)) return [];
    const part = [first];
    for (const label of part) for (const next of neighbours.get(label) ?? []) if (left.delete(next)) part.push(next);
    return [part];
  });
}

function subgraph(graph: Graph, labels: readonly string[]): Graph {
  return new Map(labels.toSorted().map((label) => [label, graph.get(label) ?? []]));
}

/** Neighbours share a job, since they tend to share providers. */
function packed(pieces: readonly string[][], jobs: number): string[][] {
  if (pieces.length <= jobs) return [...pieces];
  const total = pieces.reduce((sum, { length }) => sum + length, 0);
  const shares = Array.from({ length: jobs }, (): string[] => []);
  let placed = 0;
  for (const piece of pieces) {
    shares[Math.floor(((placed + piece.length / 2) * jobs) / total)]?.push(...piece);
    placed += piece.length;
  }
  return shares.filter(({ length }) => length > 0);
}
