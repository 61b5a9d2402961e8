import { subtreeMatcher } from "../../tree/repository-paths.ts";
import { type ChooseTargets, impactedTargets } from "../targets.ts";

/** Every unit that `projects.yml` does not leave out of the drift run. */
export const driftTargets: ChooseTargets = (_request, impact) => {
  const { enabled, exclude } = impact.settings.drift;
  const isExcluded = subtreeMatcher(exclude);
  const all = enabled ? impactedTargets(impact) : [];
  return { kind: "chosen", chosen: all.filter(({ unit }) => !isExcluded(unit.dir) && !isExcluded(unit.label)) };
};
