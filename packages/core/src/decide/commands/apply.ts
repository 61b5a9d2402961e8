import type { Impact } from "../../stored/impact.ts";
import type { Target } from "../../stored/manifest.ts";
import { applyGraph } from "../destroy.ts";
import { environmentOf } from "../environments.ts";
import { type PullRequestRecords, upToDateUnits } from "../pull-request-records.ts";
import { type ChooseTargets, labelsOf } from "../targets.ts";
import { isDeferred } from "../unit-status.ts";
import { planTargets } from "./plan.ts";

/** What a plan covers. An apply of some units also plans, and never applies, the deferred ones that wait for them. */
export const applyTargets: ChooseTargets = (request, impact, records) => {
  const choice = planTargets(request, impact, records);
  if (choice.kind === "refused" || request.force) return choice;
  return { kind: "chosen", chosen: [...choice.chosen, ...deferredBehind(choice.chosen, impact, records)] };
};

function deferredBehind(chosen: readonly Target[], impact: Impact, records: PullRequestRecords): Target[] {
  const inRun = new Set(labelsOf(chosen));
  // No job starts under an identity that the command did not ask for.
  const environments = new Set([...inRun].map((label) => environmentOf(label, impact.settings)));
  const upToDate = upToDateUnits(applyGraph(impact, []), records);
  const found: Target[] = [];
  for (const { unit, reasons, after } of impact.units) {
    const { label } = unit;
    if (inRun.has(label) || !isDeferred(records.statuses.get(label)) || records.holders.has(label)) continue;
    const isFreed = after.some((up) => inRun.has(up)) && after.every((up) => inRun.has(up) || upToDate.has(up));
    if (!isFreed || !environments.has(environmentOf(label, impact.settings))) continue;
    inRun.add(label);
    found.push({ unit, reasons, operation: { kind: "update" }, planOnly: true });
  }
  return found;
}
