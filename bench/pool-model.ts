import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { setImmediate as settle } from "node:timers/promises";
import { type Graph, layers } from "@tf-pr-ops/core/graph/dag";
import { runGraph } from "@tf-pr-ops/core/graph/scheduler";
import { type Bench, estate } from "./bench.ts";

/** From 10 seconds to 10 minutes, with short runs far more common. The same for a unit every time. */
function secondsFor(unit: string): number {
  const chance = createHash("sha256").update(unit).digest().readUInt16BE() / 0xffff;
  return 10 * 60 ** (chance * chance);
}

/** How long the real scheduler takes, on a virtual clock. */
async function pool(graph: Graph, parallelism: number): Promise<number> {
  const running: { endsAt: number; end(succeeded: boolean): void }[] = [];
  let now = 0;
  const done = runGraph(
    graph,
    { parallelism },
    (unit) => new Promise((end) => running.push({ endsAt: now + secondsFor(unit), end })),
  );
  for (await settle(); running.length > 0; await settle()) {
    const next = running.sort((a, b) => b.endsAt - a.endsAt).pop();
    now = next?.endsAt ?? now;
    next?.end(true);
  }
  await done;
  return now;
}

/** Each depth of the graph waits for the whole of the depth before it. */
async function groups(graph: Graph, parallelism: number): Promise<number> {
  let total = 0;
  for (const layer of layers(graph)) total += await pool(new Map(layer.map((unit) => [unit, []])), parallelism);
  return total;
}

function criticalPath(graph: Graph): number {
  const ends = new Map<string, number>();
  for (const unit of layers(graph).flat()) {
    ends.set(unit, secondsFor(unit) + Math.max(0, ...(graph.get(unit) ?? []).map((before) => ends.get(before) ?? 0)));
  }
  return Math.max(...ends.values());
}

export async function poolTable(bench: Bench, units: number): Promise<string[][]> {
  const [node = "", ...cli] = bench.tfpr;
  const options = { cwd: estate(bench, "find", units), env: bench.env, encoding: "utf8" } as const;
  const found: { path: string; dependencies?: string[] }[] = JSON.parse(
    execFileSync(node, [...cli, "find", "--json", "--dependencies"], options),
  );
  const graph = new Map(found.map(({ path, dependencies = [] }) => [path, dependencies]));
  const work = [...graph.keys()].reduce((sum, unit) => sum + secondsFor(unit), 0);
  const rows = [
    [`Runners, for ${units} units`, "Groups, min", "Pool, min", "Critical path, min", "Work / runners, min"],
  ];
  for (const runners of [4, 16, 32, units]) {
    const seconds = [await groups(graph, runners), await pool(graph, runners), criticalPath(graph), work / runners];
    rows.push([`${runners}`, ...seconds.map((each) => (each / 60).toFixed(1))]);
  }
  return rows;
}
