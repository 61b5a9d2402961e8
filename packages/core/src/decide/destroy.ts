import type { Graph } from "../graph/dag.ts";
import { code, codeList, commandFor } from "../report/markdown.ts";
import type { Impact, RemovedUnit } from "../stored/impact.ts";
import type { Refusal } from "../stored/results.ts";
import type { Standings } from "./standing.ts";

/** The removed units whose destroy has been asked for, and has neither landed nor been withdrawn. */
export function pendingDestroys({ removed }: Impact, standings: Standings): RemovedUnit[] {
  return removed.filter(({ unit }) => standings.get(unit.label)?.destroy && !isDestroyed(unit.label, standings));
}

export function isDestroyed(label: string, standings: Standings): boolean {
  const standing = standings.get(label);
  return standing?.kind === "applied" && standing.destroy;
}

/** Destroys run last, once what remains has let go of them, and among themselves dependents go first. */
export function applyGraph(impact: Impact, destroys: readonly RemovedUnit[]): Graph {
  const graph = new Map(impact.units.map(({ unit, after }) => [unit.label, after]));
  const remaining = [...graph.keys()];
  for (const { unit } of destroys) {
    const dependents = destroys.filter(({ after }) => after.includes(unit.label));
    graph.set(unit.label, [...remaining, ...dependents.map((dependent) => dependent.unit.label)]);
  }
  return graph;
}

export function stillPresent(labels: readonly string[]): Refusal {
  return {
    reason: "the unit is still in the pull request",
    advice: `Delete the directory of ${codeList(labels)} and push, then ask again. If it must stay, destroy the unit by hand.`,
  };
}

export function refuseDestroy({ unit, excluded, preventDestroy, neededBy }: RemovedUnit): Refusal | undefined {
  if (excluded) return stillPresent([unit.label]);
  if (neededBy.length > 0) {
    return {
      reason: "a remaining unit depends on it",
      advice: `${codeList(neededBy)} still depends on ${code(unit.label)}, or uses its state. Remove that first.`,
    };
  }
  if (!preventDestroy) return undefined;
  return {
    reason: "the unit sets prevent_destroy",
    advice: `Take \`prevent_destroy\` off ${code(unit.label)} in a pull request of its own, merge it, then update this branch.`,
  };
}

/** A removed unit is still live, and could not be destroyed any more once its upstream's outputs are gone. */
export function refuseDestroyOrder(label: string, { removed }: Impact, standings: Standings): Refusal | undefined {
  const [dependent] = removed.filter(({ unit, after }) => after.includes(label) && !standings.get(unit.label)?.destroy);
  return (
    dependent && {
      reason: "a removed unit that is still live depends on it",
      advice: `Comment ${code(commandFor("destroy", dependent.unit.label))} too, then \`/apply\`.`,
    }
  );
}
