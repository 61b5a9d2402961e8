// What a report says of a plan that was made before its upstream is applied.
import type { Blindness, BlindSpot } from "../decide/chains.ts";
import type { Change } from "../stored/changes.ts";
import type { PlanFacts } from "../stored/results.ts";
import { bullets, nested, type Part } from "./fit.ts";
import { alert, code, codeList } from "./markdown.ts";

export const SECOND_LOOK =
  "A second look may follow: if the plan on the real outputs differs, the apply posts it in place of applying it.";

/** The attributes that the apply cannot compare. */
export function waitingList(changes: readonly Change[], awaits: readonly string[] = []): Part {
  const items = changes.flatMap(({ address, waiting }) => {
    if (!waiting?.attributes?.length) return [];
    const names = waiting.attributes.filter((name) => name !== "").map((name) => name.slice(0, 100));
    return [`${code(address.slice(0, 300))}${names.length > 0 ? `: ${codeList(names, 20)}` : ""}`];
  });
  const upstream = awaits.length > 0 ? codeList(awaits, 5) : "an upstream unit";
  const lead = `**These values wait for ${upstream},** so only they go unchecked at apply time:`;
  return items.length > 0 && nested(3, [lead, bullets(3, items)]);
}

export function noUnknownsText(reason: string): string {
  return `It cannot be planned on values that are unknown until then: ${code(reason.slice(0, 300))}`;
}

export function mockedAlert({ mocked, noUnknowns }: PlanFacts): Part {
  if (mocked.length === 0) return undefined;
  const why = noUnknowns === undefined ? [] : [`${noUnknownsText(noUnknowns)}.`];
  return provisionalAlert([`It was made on mock outputs of ${codeList(mocked)}.`, ...why]);
}

/** Plan jobs run side by side, so only the last job can tell that an upstream's outputs are about to change. */
export function markProvisional(body: string, plan: PlanFacts, spots: readonly BlindSpot[]): string {
  const labelsOf = (some: readonly BlindSpot[]): string =>
    codeList(
      some.map(({ label }) => label),
      5,
    );
  const changing = spots.filter(({ label }) => !plan.mocked.includes(label));
  const reasons = [...new Set(spots.map(({ why }) => why))].map((why) =>
    reasonOf(why, labelsOf(spots.filter((spot) => spot.why === why)), plan),
  );
  const note = provisionalAlert([
    ...(plan.mocked.length > 0 ? [`It was made on mock outputs of ${codeList(plan.mocked)}.`] : []),
    ...(changing.length > 0
      ? [`This pull request may change the outputs of ${labelsOf(changing)}, which it reads.`]
      : []),
    ...reasons,
  ]);
  const posted = /^> \[!NOTE\]\n> \*\*This plan is provisional\.\*\*.*$/m;
  return posted.test(body) ? body.replace(posted, () => note) : body.replace(/^(?=<details)/m, () => `${note}\n\n`);
}

function reasonOf(why: Blindness, labels: string, { noUnknowns = "" }: PlanFacts): string {
  switch (why) {
    case "remote-state":
      return `\`terraform_remote_state\` reads the state of ${labels} as it is now.`;
    case "environment":
      return `This unit's job cannot plan ${labels}, in another environment.`;
    case "terragrunt":
      return "The unit is handed to Terragrunt, which reads outputs as they are now.";
    case "no-unknowns":
      return `${noUnknownsText(noUnknowns)}.`;
    case "upstream-unsure":
      return `No whole plan of ${labels} tells what they will be.`;
  }
}

function provisionalAlert(sentences: readonly string[]): string {
  return alert("NOTE", ["**This plan is provisional.**", ...sentences, SECOND_LOOK].join(" "));
}
