import { findOpaque } from "../../hcl/symbols.ts";
import type { Value } from "../../hcl/values.ts";
import type { Obstacle, Part } from "./proof.ts";

/** An input or a setting that is not shown to be the same. It is undefined on a side that lacks it. */
export interface Differing {
  readonly name: string;
  readonly before: Value | undefined;
  readonly after: Value | undefined;
}

/** Tells those that differ from those that cannot be compared. */
export function obstaclesFor(part: Part, pairs: readonly Differing[]): Obstacle[] {
  return pairs.map(({ name, before, after }) => {
    const gap = before !== undefined && after !== undefined && findOpaque(before) && findOpaque(after);
    return gap
      ? { kind: "unknown", part, cause: `${name} depends on ${gap.reason}` }
      : { kind: "differs", part, names: [name] };
  });
}

/** One obstacle for each part that differs, and each cause once. */
export function joined(obstacles: readonly Obstacle[]): Obstacle[] {
  const names = new Map<Part, Set<string>>();
  const unknown = new Map<string, Obstacle>();
  for (const obstacle of obstacles) {
    if (obstacle.kind === "unknown") unknown.set(obstacle.cause, obstacle);
    else names.set(obstacle.part, new Set([...(names.get(obstacle.part) ?? []), ...obstacle.names]));
  }
  const differing = Array.from(names, ([part, all]): Obstacle => ({ kind: "differs", part, names: [...all].sort() }));
  return [...differing, ...unknown.values()];
}
