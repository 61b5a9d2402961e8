/** Well below what V8 takes for a large object, which it frees late. */
export const PIECE_LENGTH = 1 << 13;

/** A long text in pieces of whole lines, so that no step of a pipeline makes a copy of all of it. */
export function* inPieces(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    const end = text.indexOf("\n", start + PIECE_LENGTH) + 1 || text.length;
    yield text.slice(start, end);
    start = end;
  }
}
