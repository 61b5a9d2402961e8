import { describeCycle, findCycles } from "../graph/dag.ts";
import type { Environment } from "../stored/settings.ts";
import { likelyName } from "../text/nearest.ts";

interface EnvironmentFault {
  /** From the list's own key down. */
  readonly path: (string | number)[];
  readonly message: string;
  readonly fix: string;
}

/** What is wrong between the entries of `environments`, each of which is sound by itself. */
export function environmentFaults(environments: readonly Environment[]): EnvironmentFault[] {
  const names = environments.map(({ name }) => name);
  const faults: EnvironmentFault[] = [];
  for (const [index, { name, after }] of environments.entries()) {
    // GitHub ignores case, so these two would get the same GitHub environments.
    if (names.slice(0, index).some((earlier) => earlier.toLowerCase() === name.toLowerCase())) {
      const fix = "Give it its own, or move its globs to the first entry's units.";
      faults.push({ path: [index, "name"], message: `repeats the name "${name}"`, fix });
    }
    for (const unknown of after.filter((other) => !names.includes(other))) {
      const likely = likelyName(unknown, names);
      const hint = likely === undefined || likely === name ? "" : `Did you mean "${likely}"? `;
      const fix = `${hint}The environments are ${names.join(", ")}.`;
      faults.push({ path: [index, "after"], message: `names "${unknown}", which is not an environment`, fix });
    }
  }
  const cycles = findCycles(new Map(environments.map(({ name, after }) => [name, after])));
  return [
    ...faults,
    ...cycles.map((cycle) => ({
      path: [names.indexOf(cycle[0] ?? ""), "after"],
      message: `makes a cycle: ${describeCycle(cycle)}`,
      fix: "Each waits for the next. Remove one of them from after.",
    })),
  ];
}
