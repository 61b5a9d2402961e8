import { inPieces, type LongText, wholeText } from "../text/pieces.ts";
import { withoutNoise } from "./plan-text.ts";
import type { Redactor } from "./redactor.ts";

/** The characters that are kept of each end: more than any report has room for. */
const KEPT = 600_000;
const GAP = "\n[… the job log has the full output …]\n\n";

/** A plan's text, redacted. Of a very long one only the ends are kept, which is all that a report can show. */
export function planExcerpt(output: LongText, redactor: Redactor): string {
  if (output.length <= 2 * KEPT) return redactor.redact(wholeText(output));
  const [start, end]: [string[], string[]] = [[], []];
  let [startLength, endLength, gap] = [0, 0, ""];
  for (const piece of redactor.redactPieces(inPieces(output))) {
    if (startLength < KEPT) {
      const kept = withoutNoise(piece);
      start.push(kept);
      startLength += kept.length;
      continue;
    }
    end.push(piece);
    endLength += piece.length;
    while (endLength - (end[0]?.length ?? 0) >= KEPT) {
      endLength -= end.shift()?.length ?? 0;
      gap = GAP;
    }
  }
  return [...start, gap, ...end].join("");
}
