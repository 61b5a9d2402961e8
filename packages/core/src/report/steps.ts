import type { Finding, StepResult } from "../stored/step-result.ts";
import { type Elastic, fenced, folded, nested, type Part, rows } from "./fit.ts";
import { code, tableHead, tableRow } from "./markdown.ts";

function icon({ status, blocks }: StepResult): string {
  return status === "clean" ? "✅" : blocks ? "❌" : "⚠️";
}

export function stepLine(step: StepResult): string {
  const advisory = step.status !== "clean" && !step.blocks ? " (advisory)" : "";
  return `${icon(step)} ${code(step.name.slice(0, 120))}${advisory}: ${code(step.headline.slice(0, 300))}`;
}

function findingRow({ resource, rule, message, severity }: Finding): string {
  const cells = [resource, rule, message].map((text) => (text ? code(text.slice(0, 500)) : ""));
  return tableRow([severity, ...cells]);
}

function stepParts(step: StepResult): Part[] {
  const head = tableHead(["Severity", "Resource", "Rule", "Finding"]);
  const findings = rows(0, head, step.findings.map(findingRow), (left) => tableRow([`+${left} more`, "", "", ""]));
  return [stepLine(step), step.findings.length > 0 ? findings : step.output.trim() !== "" && fenced(1, step.output)];
}

/** Shell steps that passed in silence are not worth a panel. */
export function outputPanel(title: string, steps: readonly StepResult[]): Elastic | undefined {
  const shown = steps.filter((step) => step.status !== "clean" || step.output.trim() !== "");
  if (shown.length === 0) return undefined;
  return folded(
    title,
    nested(3, shown.flatMap(stepParts)),
    shown.some((step) => step.status !== "clean"),
  );
}

/** Closed with a check mark when all is clean, and open with a warning otherwise, so that no finding is hidden. */
export function validationPanel(steps: readonly StepResult[], runFailed: boolean): Elastic | undefined {
  if (steps.length === 0) return undefined;
  const clean = !runFailed && steps.every((step) => step.status === "clean");
  return folded(`${clean ? "✅" : "⚠️"} Validation checks`, nested(3, steps.flatMap(stepParts)), !clean);
}
