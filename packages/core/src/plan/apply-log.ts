import { count } from "../text/plural.ts";
import { joinLines, logLines, progressOf } from "./log-lines.ts";
import { errorDiagnostics } from "./plan-text.ts";

const HIDDEN_STATUS = /^(?:Refreshing state|Still \w+)\.\.\.(?: \[.*\])?$/;
const RETRY_NOISE =
  /^(?:Encountered an error eligible for retrying\. Sleeping \S+ before retrying\.|Encountered retryable error: \S+|Attempt \d+ of \d+\. Waiting \d+ second\(s\) before retrying\.\.\.)$/;
/** The most lines that a block may have and still be seen to repeat. */
const LONGEST_BLOCK = 80;

const OPERATIONS = [
  { doing: "creating", done: "Creation complete" },
  { doing: "modifying", done: "Modifications complete" },
  { doing: "destroying", done: "Destruction complete" },
  { doing: "importing", done: "Import complete" },
  { doing: "reading", done: "Read complete" },
];

export interface AppliedCounts {
  readonly import: number;
  readonly add: number;
  readonly change: number;
  readonly destroy: number;
}

/** Hides a fixed list of noise and nothing else, so that an error cannot be filtered away. */
export function filterApplyLog(output: string): string {
  const lines = logLines(output);
  const kept = lines.filter((line) => !HIDDEN_STATUS.test(progressOf(line)?.status ?? "") && !RETRY_NOISE.test(line));
  const endings = unfinished(lines, errorDiagnostics(output).join("\n"));
  return joinLines([joinLines(withoutRepeats(kept)), "", ...endings]);
}

/** Heads the error of a move, which comes before the apply of its plan. */
export const MOVE_ERROR = "Error: The move did not finish";

/** Whether an apply ended in its move, before the tool began to work on any resource. */
export function stoppedInMove(output: string): boolean {
  const lines = logLines(output);
  return lines.includes(MOVE_ERROR) && !lines.some((line) => progressOf(line));
}

/** The counts in the tool's closing line, which a failed apply does not print. */
export function appliedCounts(output: string): AppliedCounts | undefined {
  const closing = logLines(output).find((line) => /^(?:Apply|Destroy) complete! Resources: /.test(line));
  if (closing === undefined) return undefined;
  const number = (verb: string): number => Number(new RegExp(`(\\d+) ${verb}`).exec(closing)?.[1] ?? 0);
  return { import: number("imported"), add: number("added"), change: number("changed"), destroy: number("destroyed") };
}

function withoutRepeats(lines: readonly string[]): string[] {
  const result: string[] = [];
  for (let at = 0; at < lines.length; ) {
    const { size, repeats } = repetitionAt(lines, at);
    result.push(...lines.slice(at, at + size));
    if (repeats > 0) result.push(`(${count(size, "line")} above repeated ${count(repeats, "more time")})`);
    at += size * (repeats + 1);
  }
  return result;
}

/** The shortest block at `start` that follows itself often enough for a note to be shorter. */
function repetitionAt(lines: readonly string[], start: number): { size: number; repeats: number } {
  for (let size = 1; size <= LONGEST_BLOCK && lines[start] !== ""; size++) {
    let end = start + size;
    while (end < lines.length && lines[end] === lines[end - size]) end++;
    const repeats = Math.floor((end - start) / size) - 1;
    if (size * repeats > 1) return { size, repeats };
  }
  return { size: 1, repeats: 0 };
}

/** One line for each operation that began and never reported its end. */
function unfinished(lines: readonly string[], errors: string): string[] {
  const running = new Map<string, { address: string; doing: string; elapsed: string | undefined }>();
  for (const line of lines) {
    const progress = progressOf(line);
    if (!progress) continue;
    const { address, status } = progress;
    for (const { doing, done } of OPERATIONS) {
      const key = `${doing} ${address}`;
      if (status.startsWith(done)) running.delete(key);
      else if (status.toLowerCase().replace("still ", "").startsWith(`${doing}...`)) {
        running.set(key, { address, doing, elapsed: /(\w+) elapsed\]$/.exec(status)?.[1] });
      }
    }
  }
  const failed = new Set(Array.from(errors.matchAll(/ {2}with (.+),/g), ([, address]) => address));
  return [...running.values()].map(({ address, doing, elapsed }) => {
    const outcome = failed.has(address) ? `Failed while ${doing}` : `Still ${doing} when the apply ended`;
    return `${address}: ${outcome}${elapsed ? ` (after at least ${elapsed})` : ""}`;
  });
}
