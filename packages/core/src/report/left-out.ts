import { leftOutUnits } from "../decide/left-out/impact.ts";
import { labelsOf } from "../decide/targets.ts";
import type { Manifest } from "../stored/manifest.ts";
import { agree, count, someOf } from "../text/plural.ts";

const WHY = "since nothing that reaches the tool differs there";
const NOTE = new RegExp(`(<br>)?\\d+ other impacted units? (?:is|are) left out, ${WHY}\\.`);

/** For the foot of a report. Undefined when no unit is left out. */
export function leftOutNote(units: number | undefined): string | undefined {
  return units ? `${count(units, "other impacted unit")} ${units === 1 ? "is" : "are"} left out, ${WHY}.` : undefined;
}

/** A plan is reported before it is known which of its readers are needed, so the last job corrects its count. */
export function withLeftOutCount(body: string, units: number): string {
  const foot = body.lastIndexOf("<sub>");
  const note = leftOutNote(units);
  return body.slice(0, foot) + body.slice(foot).replace(NOTE, (_, lead = "") => (note ? lead + note : ""));
}

/** For the merge gate's summary. */
export function leftOutAdvice(units: number): string {
  return `With \`plan.scope: changed\`, ${count(units, "impacted unit")} ${units === 1 ? "was" : "were"} not planned, ${WHY}. The drift run covers ${agree(units, "it", "them")}, and \`/plan -p\` with a label plans ${agree(units, "it", "one")} now.`;
}

/** For discovery's log: the units that a plan job may still call in, and those that none will. */
export function leftOutLog({
  impact,
  standby = [],
}: Pick<Manifest, "impact" | "standby">): { title: string; lines: string[] }[] {
  const waiting = new Set(labelsOf(standby));
  const conditions = standby.map(({ unit: { label }, watches = [] }) =>
    watches.length > 0
      ? `${label} (if an output that it reads of ${someOf(watches)} changes)`
      : `${label} (if the ledger says that it may not match the base branch)`,
  );
  return [
    { title: "On standby, and planned only if needed", lines: conditions },
    { title: `Left out, ${WHY}`, lines: labelsOf(leftOutUnits(impact)).filter((label) => !waiting.has(label)) },
  ].filter(({ lines }) => lines.length > 0);
}
