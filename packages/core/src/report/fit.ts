import { Buffer } from "node:buffer";
import { bytes, fence, fold } from "./markdown.ts";

/** GitHub takes about 65,000 bytes. The rest is kept for the banners that a later job adds. */
export const BODY_LIMIT = 62_000;
/** A job summary may hold 1 MiB. */
export const SUMMARY_LIMIT = 1_000_000;
const LEAST_SHARE = 1_500;

/** A part of a body that can shrink. Lower ranks are served first. */
export interface Elastic {
  readonly rank: number;
  within(limit: number): string;
}
export type Part = string | Elastic | false | undefined;

/** Joins parts into paragraphs of at most `limit` bytes. Plain strings are never cut. */
export function assemble(parts: readonly Part[], limit = BODY_LIMIT): string {
  const present = parts.filter((part) => part !== false && part !== undefined && part !== "");
  const elastic = present.filter((part) => typeof part === "object").sort((a, b) => a.rank - b.rank);
  let room = present.reduce((left, part) => left - 2 - (typeof part === "string" ? bytes(part) : 0), limit);
  const reserve = Math.min(LEAST_SHARE, Math.floor(room / (elastic.length || 1)));
  const texts = new Map<Part, string>();
  for (const [index, part] of elastic.entries()) {
    const text = part.within(room - reserve * (elastic.length - index - 1));
    texts.set(part, text);
    room -= bytes(text);
  }
  return present.map((part) => texts.get(part) ?? part).join("\n\n");
}

/** Keeps the start and the end, in whole lines where there are lines. */
export function cutMiddle(text: string, limit: number): string {
  const whole = Buffer.from(text);
  if (whole.length <= limit) return text;
  const note = "\n\n[… truncated: the job log has the full output …]\n\n";
  const half = Math.max(0, Math.floor((limit - bytes(note)) / 2) - 3);
  const start = whole.subarray(0, half).toString();
  const end = whole.subarray(whole.length - half).toString();
  const startBreak = start.lastIndexOf("\n");
  const endBreak = end.indexOf("\n");
  return (
    (startBreak > start.length / 2 ? start.slice(0, startBreak) : start.replace(/\uFFFD+$/, "")) +
    note +
    (endBreak >= 0 && endBreak < end.length / 2 ? end.slice(endBreak + 1) : end.replace(/^\uFFFD+/, ""))
  );
}

export function fenced(rank: number, text: string, language?: string): Elastic {
  const overhead = Math.max(0, bytes(fence(text, language)) - bytes(text)) + 60;
  return { rank, within: (limit) => fence(cutMiddle(text, limit - overhead), language) };
}

export function folded(summary: string, inner: Elastic, open = false): Elastic {
  const overhead = bytes(fold(summary, "", open));
  return { rank: inner.rank, within: (limit) => fold(summary, inner.within(limit - overhead), open) };
}

export function nested(rank: number, parts: readonly Part[]): Elastic {
  return { rank, within: (limit) => assemble(parts, limit) };
}

/** `short` stands in where even the least of `inner` is too much. */
export function orElse(inner: Elastic, short: string): Elastic {
  return {
    rank: inner.rank,
    within(limit) {
      const text = inner.within(limit);
      return bytes(text) <= limit ? text : short;
    },
  };
}

/** As many leading rows as fit under `head`, then a row that counts the rest. */
export function rows(rank: number, head: string, all: readonly string[], more: (left: number) => string): Elastic {
  return {
    rank,
    within(limit) {
      let room = limit - bytes(head) - bytes(more(all.length)) - 1;
      const firstLeftOut = all.findIndex((row) => {
        room -= bytes(row) + 1;
        return room < 0;
      });
      const shown = firstLeftOut < 0 ? all : [...all.slice(0, firstLeftOut), more(all.length - firstLeftOut)];
      return [head, ...shown].filter(Boolean).join("\n");
    },
  };
}

export function bullets(rank: number, items: readonly string[]): Elastic {
  return rows(
    rank,
    "",
    items.map((item) => `- ${item}`),
    (left) => `- +${left} more`,
  );
}

/** A title within GitHub's limit, on one line. */
export function clip(title: string, most = 250): string {
  const characters = [...title.replace(/\s*\n\s*/g, " ")];
  return characters.length <= most ? characters.join("") : `${characters.slice(0, most - 1).join("")}…`;
}
