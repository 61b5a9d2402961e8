/** Well below what V8 takes for a large object, which it frees late. */
export const PIECE_LENGTH = 1 << 13;

/** A text that need not be in memory as one string. Each block but the last ends a line. */
export type LongText = string | { readonly length: number; blocks(): Iterable<string> };

/** A long text in pieces of whole lines, so that no step of a pipeline makes a copy of all of it. */
export function* inPieces(text: LongText): Generator<string> {
  for (const block of typeof text === "string" ? [text] : text.blocks()) {
    for (let start = 0; start < block.length; ) {
      const end = block.indexOf("\n", start + PIECE_LENGTH) + 1 || block.length;
      yield block.slice(start, end);
      start = end;
    }
  }
}

export function wholeText(text: LongText): string {
  return typeof text === "string" ? text : [...text.blocks()].join("");
}
