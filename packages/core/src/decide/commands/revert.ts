import { REVERT } from "../../stored/operation.ts";
import { isDestroyed, removalTarget } from "../destroy.ts";
import { type ChooseTargets, impactedTargets } from "../targets.ts";

/** All that is left of the revert, which discovery has put in the place of the pull request's own impact. */
export const revertTargets: ChooseTargets = (_request, impact, records) => ({
  kind: "chosen",
  chosen: [
    ...impactedTargets(impact).map((target) => ({ ...target, operation: REVERT })),
    ...impact.removed
      .filter(({ unit }) => !isDestroyed(unit.label, records))
      .map((entry) => removalTarget(entry, "destroy")),
  ],
});
