import { ancestors, dependenciesOf, descendants, type Graph, restrict, topologicalOrder } from "../graph/dag.ts";
import type { Refusal } from "../stored/refusal.ts";
import type { Outcome } from "../stored/results.ts";
import { append } from "../text/maps.ts";
import { type EnvironmentSettings, environmentOf } from "../units/environments.ts";
import { type ApplyOrder, clearsTheWay, heldBehind } from "./apply-order.ts";
import { type PullRequestRecords, withoutPlan } from "./pull-request-records.ts";

/** No label holds it. */
const BARRIER = "\0";

/** Whether a node of `promotionGraph` stands for "all these units", and is no unit itself. */
export function isBarrier(node: string): boolean {
  return node.startsWith(BARRIER);
}

/**
 * Adds the order of `after` to a graph of units. One barrier stands between two environments, in place of an edge for
 * each pair of units. A dependency outranks `after`: if dev's app reads prod's DNS zone, the zone goes before the app,
 * and still after the rest of dev.
 */
export function promotionGraph(units: Graph, settings: EnvironmentSettings): Graph {
  const environments = new Map((settings.environments ?? []).map(({ name, after }) => [name, after]));
  const members = new Map<string | undefined, string[]>();
  for (const label of units.keys()) append(members, environmentOf(label, settings)?.name, label);
  const graph = new Map(units);
  const wait = (later: readonly string[], earlier: readonly string[]): void => {
    const barrier = `${BARRIER}${graph.size}`;
    graph.set(barrier, earlier);
    for (const label of later) graph.set(label, [...(graph.get(label) ?? []), barrier]);
  };
  for (const name of topologicalOrder(environments)) {
    // An environment with nothing to apply still passes its order on.
    for (const before of ancestors(environments, [name])) {
      const [later, earlier] = [members.get(name), members.get(before)];
      if (!later || !earlier) continue;
      const needed = ancestors(graph, earlier);
      const first = later.filter((label) => needed.has(label));
      const following = descendants(graph, first);
      wait(
        first,
        earlier.filter((label) => !following.has(label)),
      );
      wait(
        later.filter((label) => !needed.has(label)),
        earlier,
      );
    }
  }
  return graph;
}

export interface PromotionFacts {
  /** Every impacted unit and requested destroy. */
  readonly graph: Graph;
  readonly records: PullRequestRecords;
  readonly upToDate: ReadonlySet<string>;
  readonly settings: EnvironmentSettings;
}

/**
 * Takes out of `run` what waits for a unit that will not have landed: one that is stopped, one that the command leaves
 * out, or one of `missing`.
 */
export function keepPromotionOrder(
  { run, decided }: ApplyOrder,
  { graph, records, upToDate, settings }: PromotionFacts,
  missing: readonly string[] = [],
): ApplyOrder {
  if (!settings.environments) return { run, decided };
  const leftOut = new Set([...graph.keys()].filter((label) => ![run, decided, upToDate].some((set) => set.has(label))));
  const stopped = [...decided].filter(([, outcome]) => !clearsTheWay(outcome)).map(([label]) => label);
  const unlanded = new Set([...leftOut, ...stopped, ...missing]);
  const order = promotionGraph(restrict(graph, new Set([...run, ...unlanded])), settings);

  const causes = new Map<string, string | undefined>();
  const nodes = topologicalOrder(order);
  for (const node of nodes) {
    const found = dependenciesOf(order, node).map((other) => (unlanded.has(other) ? other : causes.get(other)));
    causes.set(node, found.find(Boolean));
  }
  const before = ancestors(order, run);
  const awaited = nodes.filter((node) => leftOut.has(node) && before.has(node));
  const refusal = promotionPending(awaited, records, settings);
  const outcomeOf = (because: string): Outcome =>
    refusal && leftOut.has(because) && environmentOf(because, settings)
      ? { kind: "refused", refusal }
      : heldBehind(because, decided);
  const held = new Map<string, Outcome>();
  for (const label of run) {
    const cause = causes.get(label);
    if (cause !== undefined) held.set(label, outcomeOf(cause));
  }
  return { run: new Set([...run].filter((label) => !held.has(label))), decided: new Map([...decided, ...held]) };
}

/** Names every environment that must land first, so that the command which it advises is not refused in turn. */
function promotionPending(
  awaited: readonly string[],
  records: PullRequestRecords,
  settings: EnvironmentSettings,
): Refusal | undefined {
  const label = awaited.find((each) => environmentOf(each, settings));
  const [environment, ...later] = new Set(awaited.flatMap((each) => environmentOf(each, settings)?.name ?? []));
  if (label === undefined || environment === undefined) return undefined;
  const unplanned = withoutPlan(awaited, records);
  return { kind: "promotion-pending", environment, label, later: later.length > 0 ? later : undefined, unplanned };
}
