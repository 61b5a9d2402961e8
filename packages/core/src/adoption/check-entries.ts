import { count, someOf } from "../text/plural.ts";
import { subtreeMatcher } from "../tree/repository-paths.ts";
import { environmentOf } from "../units/environments.ts";
import { type Finding, note, ok, warning } from "./finding.ts";
import type { Survey } from "./survey.ts";

/** Which units each entry of `environments` gets. A mistyped glob leaves its units without their approvers. */
export function checkEntries({ impact: { allLabels, settings }, inventory }: Survey): Finding[] {
  const { environments = [] } = settings;
  if (environments.length === 0) return [];
  const file = inventory.projects.name;
  const respell = `Correct its units in ${file}. They match labels, such as ${someOf(allLabels, 3)}.`;
  const findings = environments.flatMap((entry): Finding[] => {
    const { name, units } = entry;
    const matched = allLabels.filter(subtreeMatcher(units));
    const own = matched.filter((label) => environmentOf(label, settings) === entry);
    if (matched.length === 0) return [warning(`The environment ${name} matches no unit.`, respell)];
    if (own.length === 0) {
      const summary = `The environment ${name} has no unit, because an earlier entry takes ${someOf(matched)}.`;
      return [warning(summary, `The first match counts. Move it up in ${file}.`)];
    }
    const idle = units.filter((glob) => !allLabels.some(subtreeMatcher([glob])));
    return [
      ok(`The environment ${name} has ${count(own.length, "unit")}.`),
      ...idle.map((glob) => warning(`In the environment ${name}, ${glob} matches no unit.`, respell)),
    ];
  });
  const others = allLabels.filter((label) => !environmentOf(label, settings));
  return others.length > 0 ? [...findings, note(`In no environment: ${someOf(others, 20)}.`)] : findings;
}
