import { count } from "@tf-pr-ops/core/text/plural";
import { type Color, paint } from "../paint.ts";
import { RESULTS, type Result, type Row } from "./row.ts";

const COLORS: Record<Result, Color> = {
  succeeded: "green",
  changes: "yellow",
  excluded: "grey",
  skipped: "yellow",
  failed: "red",
};

export function formatDuration(milliseconds: number): string {
  if (milliseconds < 59_950) return `${(milliseconds / 1000).toFixed(1)}s`;
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}m${String(seconds % 60).padStart(2, "0")}s`;
}

/** Failures come last, where they are still on the screen. */
export function summaryTable(rows: readonly Row[], milliseconds: number, color: boolean): string[] {
  const width = rows.reduce((widest, { unit }) => Math.max(widest, unit.length), "Unit".length);
  const line = (unit: string, result: string, time: string, note = ""): string =>
    `${unit.padEnd(width)}  ${result}  ${time.padStart(7)}  ${note}`.trimEnd();
  const groups = RESULTS.map((result) => ({ result, members: rows.filter((row) => row.result === result) }));
  const totals = groups
    .filter(({ members }) => members.length > 0)
    .map(({ result, members }) => `${members.length} ${result === "changes" ? "with changes" : result}`);
  return [
    line("Unit", "Result   ", "Time"),
    ...groups
      .flatMap(({ members }) => members)
      .map((row) =>
        line(
          row.unit,
          paint(row.result.padEnd(9), COLORS[row.result], color),
          row.milliseconds === undefined ? "" : formatDuration(row.milliseconds),
          row.note,
        ),
      ),
    `${count(rows.length, "unit")} in ${formatDuration(milliseconds)}: ${totals.join(", ")}`,
  ];
}
