import { RARE_GC } from "@tf-pr-ops/runner/execution/logged-process";
import type { Finding, TimedFinding } from "./bench.ts";
import type { Cost } from "./measure.ts";

export type Cells = readonly string[];

export const TIMED_HEADER: Cells = [
  "Work",
  "tfpr",
  "Terragrunt",
  `With \`GOGC=${RARE_GC.GOGC}\``,
  "Bare limit",
  "Result",
  "Target",
];
export const COUNTED_HEADER: Cells = ["Work", "Result", "Target"];

export function timedCells(work: string, finding: TimedFinding): Cells {
  const { tfpr, terragrunt, tuned, limit, result } = finding;
  // A bare limit is often a shell, whose own memory says nothing.
  const costs = [tfpr, terragrunt, tuned, limit && { ...limit, memory: 0 }];
  return [work, ...costs.map(costCell), result, targetCell(finding)];
}

export const countedCells = (work: string, finding: Finding): Cells => [work, finding.result, targetCell(finding)];

const targetCell = ({ target, met }: Finding): string => `${target}: ${met ? "met" : "**missed**"}`;

function costCell(cost: Cost | undefined): string {
  if (!cost) return "";
  const memory = cost.memory > 0 ? `, ${cost.memory.toFixed(0)} MiB` : "";
  return `**${cost.cpu.toFixed(2)}** (${cost.wall.toFixed(1)} s${memory})`;
}

/** With its columns lined up, ready for docs/performance.md. */
export function markdownTable([header = [], ...rows]: readonly Cells[]): string {
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((cells) => cells[column]?.length ?? 0)));
  const line = (cells: Cells): string =>
    `| ${widths.map((width, column) => (cells[column] ?? "").padEnd(width)).join(" | ")} |`;
  return [header, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}
