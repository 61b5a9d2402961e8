import { dependenciesOf, type Graph, layers, reverse, topologicalOrder } from "./dag.ts";

export interface ScheduleOptions {
  /** At least 1, and may be `Infinity`. */
  readonly parallelism: number;
  /** After a failure, start nothing more. What is running finishes. */
  readonly failFast?: boolean | undefined;
  /** Run a node once its dependencies have ended, even if they failed. */
  readonly ignoreErrors?: boolean | undefined;
  /** Nodes with the same place never run at once. */
  readonly placeOf?: ((node: string) => string | undefined) | undefined;
  /** Once aborted, start nothing more. Interrupting what is running is up to `run`. */
  readonly signal?: AbortSignal | undefined;
}

export type NodeOutcome =
  | { readonly kind: "succeeded" }
  | { readonly kind: "failed" }
  /** `because` is the failed ancestor, or undefined for a node that fail-fast or an abort kept from starting. */
  | { readonly kind: "skipped"; readonly because: string | undefined };

/**
 * Runs each node as soon as its dependencies have succeeded and a runner is free. Among ready nodes the longest
 * remaining chain goes first, then the first name. The outcomes are in topological order. A cycle is refused with
 * `CycleError` before anything runs. If `run` throws, the running nodes finish and the first error is rethrown.
 */
export async function runGraph(
  graph: Graph,
  options: ScheduleOptions,
  run: (node: string) => Promise<boolean>,
): Promise<Map<string, NodeOutcome>> {
  if (!(options.parallelism >= 1)) throw new RangeError(`Parallelism must be 1 or more, not ${options.parallelism}.`);
  const order = topologicalOrder(graph);

  const queue = new RunQueue(graph);
  const results = new Map<string, boolean>();
  const errors: unknown[] = [];
  const { placeOf = (node) => node } = options;
  const taken = new Set<string | undefined>();
  const isFree = (node: string): boolean => !taken.has(placeOf(node));
  let running = 0;
  let halted = false;
  let wake = (): void => {};

  async function start(node: string): Promise<void> {
    running++;
    taken.add(placeOf(node));
    try {
      const succeeded = await run(node);
      results.set(node, succeeded);
      if (succeeded || options.ignoreErrors) queue.release(node);
      if (!succeeded && options.failFast) halted = true;
    } catch (error) {
      errors.push(error);
      halted = true;
    }
    running--;
    taken.delete(placeOf(node));
    wake();
  }

  for (;;) {
    const node = running < options.parallelism && !halted && !options.signal?.aborted ? queue.take(isFree) : undefined;
    if (node !== undefined) void start(node);
    else if (running === 0) break;
    else {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  }
  if (errors.length > 0) throw errors[0];
  return explain(graph, order, results, options);
}

/** The nodes whose dependencies have all been released, most urgent first. */
class RunQueue {
  readonly #dependents: Graph;
  readonly #rank: ReadonlyMap<string, number>;
  readonly #unmet: Map<string, number>;
  /** The most urgent is last. */
  readonly #ready: string[];

  constructor(graph: Graph) {
    this.#dependents = reverse(graph);
    const byUrgency = layers(this.#dependents).flatMap((layer) => layer.reverse());
    this.#rank = new Map(byUrgency.map((node, rank) => [node, rank]));
    this.#unmet = new Map(byUrgency.map((node) => [node, dependenciesOf(graph, node).length]));
    this.#ready = byUrgency.filter((node) => this.#unmet.get(node) === 0);
  }

  take(isFree: (node: string) => boolean): string | undefined {
    const at = this.#ready.findLastIndex(isFree);
    return at < 0 ? undefined : this.#ready.splice(at, 1)[0];
  }

  release(node: string): void {
    for (const dependent of this.#dependents.get(node) ?? []) {
      const left = (this.#unmet.get(dependent) ?? 0) - 1;
      this.#unmet.set(dependent, left);
      if (left === 0) this.#insert(dependent);
    }
  }

  #insert(node: string): void {
    const rank = this.#rank.get(node) ?? 0;
    const lessUrgent = this.#ready.findLastIndex((other) => (this.#rank.get(other) ?? 0) < rank);
    this.#ready.splice(lessUrgent + 1, 0, node);
  }
}

function explain(
  graph: Graph,
  order: readonly string[],
  results: ReadonlyMap<string, boolean>,
  { ignoreErrors }: ScheduleOptions,
): Map<string, NodeOutcome> {
  const outcomes = new Map<string, NodeOutcome>();
  const failureBehind = (node: string): string[] => {
    const outcome = outcomes.get(node);
    if (outcome?.kind === "failed" && !ignoreErrors) return [node];
    return outcome?.kind === "skipped" && outcome.because !== undefined ? [outcome.because] : [];
  };
  for (const node of order) {
    const succeeded = results.get(node);
    if (succeeded !== undefined) outcomes.set(node, { kind: succeeded ? "succeeded" : "failed" });
    else outcomes.set(node, { kind: "skipped", because: dependenciesOf(graph, node).flatMap(failureBehind).sort()[0] });
  }
  return outcomes;
}
