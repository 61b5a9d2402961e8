import type { EndOfRevert } from "../decide/revert/finish.ts";
import { revertedMarker } from "../stored/comment-markers.ts";
import { agree, count } from "../text/plural.ts";
import { assemble, bullets } from "./fit.ts";
import { code, codeList } from "./markdown.ts";

export interface Reverted extends Omit<EndOfRevert, "requests"> {
  readonly baseRef: string;
  /** By the pull request's logical clock. */
  readonly at: number;
}

export function revertedComment({ restored, destroyed, stillLive, baseRef, at }: Reverted): string {
  return assemble([
    `### ↩️ ${count(restored.length + destroyed.length, "unit")} reverted`,
    bullets(0, [
      ...restored.map((label) => `${code(label)} matches ${code(baseRef)} again`),
      ...destroyed.map((label) => `${code(label)} is destroyed`),
    ]),
    stillLive.length > 0
      ? `Still live as this pull request applied ${agree(stillLive.length, "it", "them")}: ${codeList(stillLive, 5)}. Comment \`/revert\` to take ${agree(stillLive.length, "that", "those")} back too, or \`/plan\` to return to its own code.`
      : "Nothing that this pull request applied is left. Close it, or comment `/plan` to return to its own code.",
    revertedMarker.write({ at }),
  ]);
}
