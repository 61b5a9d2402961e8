import { count } from "../text/plural.ts";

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
  return `With \`plan.scope: changed\`, ${count(units, "impacted unit")} ${units === 1 ? "was" : "were"} not planned, ${WHY}. The drift run covers them, and \`/plan -p\` with a label plans one now.`;
}
