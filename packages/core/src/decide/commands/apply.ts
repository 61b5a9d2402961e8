import type { Impact } from "../../stored/impact.ts";
import type { Target } from "../../stored/manifest.ts";
import { nearestName } from "../../text/nearest.ts";
import { environmentOf } from "../../units/environments.ts";
import { applyGraph } from "../destroy.ts";
import { type PullRequestRecords, upToDateUnits } from "../pull-request-records.ts";
import { pendingOperation } from "../requests.ts";
import { type Choice, type ChooseTargets, labelsOf } from "../targets.ts";
import { isDeferred } from "../unit-status.ts";
import { planTargets } from "./plan.ts";

/** What a plan covers. An apply of some units also plans, and never applies, the deferred ones that wait for them. */
export const applyTargets: ChooseTargets = (request, impact, records) => {
  const all = planTargets(request, impact, records);
  const choice =
    all.kind === "chosen" && request.environments ? inEnvironments(request.environments, all.chosen, impact) : all;
  if (choice.kind === "refused" || request.force) return choice;
  return { kind: "chosen", chosen: [...choice.chosen, ...deferredBehind(choice.chosen, impact, records)] };
};

/** The targets in the environments that `-e` names. A name that has none of them refuses the whole command. */
function inEnvironments(names: readonly string[], all: readonly Target[], { settings }: Impact): Choice<Target[]> {
  const known = (settings.environments ?? []).map(({ name }) => name);
  const isIn = ({ unit }: Target, name: string): boolean => environmentOf(unit.label, settings)?.name === name;
  for (const name of names) {
    if (!known.includes(name))
      return { kind: "refused", refusal: { kind: "unknown-environment", name, nearest: nearestName(name, known) } };
    if (!all.some((target) => isIn(target, name)))
      return { kind: "refused", refusal: { kind: "empty-environment", name } };
  }
  return { kind: "chosen", chosen: all.filter((target) => names.some((name) => isIn(target, name))) };
}

function deferredBehind(chosen: readonly Target[], impact: Impact, records: PullRequestRecords): Target[] {
  const inRun = new Set(labelsOf(chosen));
  // No job starts under an identity that the command did not ask for.
  const environments = new Set([...inRun].map((label) => environmentOf(label, impact.settings)));
  const upToDate = upToDateUnits(applyGraph(impact, []), records);
  const spare = new Set(labelsOf(impact.units.filter(({ same, unit }) => same && !records.statuses.has(unit.label))));
  const found: Target[] = [];
  for (const { unit, reasons, after } of impact.units) {
    const { label } = unit;
    if (inRun.has(label) || !isDeferred(records.statuses.get(label)) || records.holders.has(label)) continue;
    const isFreed =
      after.some((up) => inRun.has(up)) && after.every((up) => inRun.has(up) || upToDate.has(up) || spare.has(up));
    if (!isFreed || !environments.has(environmentOf(label, impact.settings))) continue;
    inRun.add(label);
    found.push({ unit, reasons, operation: pendingOperation(label, records), planOnly: true });
  }
  return found;
}
