// JSON that is too large to hold, read as an outline whose long lists stay where they are.
import { Buffer } from "node:buffer";

/** Bytes that can be read in parts, such as a file's. A Buffer is one. */
export interface Bytes {
  readonly length: number;
  copy(target: Buffer, targetStart: number, start: number, end: number): void;
}

/** Where the long lists are. `*` stands for any key of an object, and any item of an array. */
export type Shape = "list" | { readonly [key: string]: Shape };

type Parse = (json: string) => unknown;

const CHUNK = 1 << 20;
/** A list's items are parsed about this many bytes at a time, so that they die young. */
const BATCH = 1 << 16;
/** V8's longest string. */
const LONGEST_TEXT = 2 ** 29 - 24;
const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** A list that is parsed again each time that it is walked. */
export class LongList implements Iterable<unknown> {
  readonly #bytes: Bytes;
  /** The offsets of its opening bracket, of the commas between its batches, and of its closing bracket. */
  readonly #cuts: readonly number[];
  readonly #parse: Parse;

  constructor(bytes: Bytes, cuts: readonly number[], parse: Parse) {
    this.#bytes = bytes;
    this.#cuts = cuts;
    this.#parse = parse;
  }

  *[Symbol.iterator](): Iterator<unknown> {
    const read = readerOf(this.#bytes);
    let [start = 0] = this.#cuts;
    for (const end of this.#cuts.slice(1)) {
      yield* this.#parse(`[${read(start + 1, end).toString()}]`) as unknown[];
      start = end;
    }
  }
}

/** One item of a list, or all that is in no list, is longer than any string can be. */
export class JsonTooLong extends Error {}

/** The value, with a `LongList` for each array that `shape` names. `parse` sees all of the text, in parts. */
export function parseOutline(bytes: Bytes, shape: Shape, parse: Parse): unknown {
  const lists = findLists(bytes, shape);
  const starts = [0, ...lists.map((cuts) => cuts.at(-1) ?? 0)];
  const ends = [...lists.map(([start = 0]) => start + 1), bytes.length];
  const outside = ends.reduce((sum, end, at) => sum + end - (starts[at] ?? 0) + String(at).length, 0);
  const hasLongItem = lists.some((cuts) => cuts.some((cut, at) => cut - (cuts[at - 1] ?? cut) >= LONGEST_TEXT));
  if (outside > LONGEST_TEXT || hasLongItem) throw new JsonTooLong();

  const read = readerOf(bytes);
  // Each list holds only its own number.
  const parts = ends.map((end, at) => read(starts[at] ?? 0, end).toString() + (at < lists.length ? at : ""));
  const withLists = (value: unknown, here: Shape | undefined): unknown => {
    if (here === undefined || typeof value !== "object" || value === null) return value;
    if (here === "list") return Array.isArray(value) ? new LongList(bytes, lists[value[0]] ?? [], parse) : value;
    const entries = Object.entries(value).map(([key, inner]) => [key, withLists(inner, shapeAt(here, key))]);
    return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
  };
  return withLists(parse(parts.join("")), shape);
}

export function includesText(bytes: Bytes, text: string): boolean {
  const read = readerOf(bytes);
  for (let at = 0; at < bytes.length; at += CHUNK)
    if (read(at, Math.min(bytes.length, at + CHUNK + 3 * text.length)).includes(text)) return true;
  return false;
}

/** Each part takes the place of the one before. A buffer for each would wait for the collector, by the dozen. */
function readerOf(bytes: Bytes): (start: number, end: number) => Buffer {
  let buffer = Buffer.alloc(0);
  return (start, end) => {
    if (buffer.length < end - start) buffer = Buffer.allocUnsafe(end - start);
    bytes.copy(buffer, 0, start, end);
    return buffer.subarray(0, end - start);
  };
}

function shapeAt(parent: Exclude<Shape, "list">, key: string): Shape | undefined {
  return Object.hasOwn(parent, key) ? parent[key] : parent["*"];
}

/** The cuts of each list. It follows only strings and brackets, and leaves it to `parse` to refuse what is no JSON. */
function findLists(bytes: Bytes, root: Shape): number[][] {
  const [readChunk, readKey] = [readerOf(bytes), readerOf(bytes)];
  const lists: number[][] = [];
  /** The open containers that may hold a list. `depth` counts the others, which are all inside the last of these. */
  const open: { shape: Exclude<Shape, "list">; isArray: boolean }[] = [];
  let depth = 0;
  let cuts: number[] | undefined;
  let inString = false;
  let [keyStart, keyEnd] = [0, 0];
  let at = 0;
  for (let offset = 0; offset < bytes.length; offset += CHUNK) {
    const chunk = readChunk(offset, Math.min(bytes.length, offset + CHUNK));
    // An escape may have taken `at` past the end of the chunk before.
    for (; at < chunk.length; at++) {
      const byte = chunk[at];
      if (inString) {
        if (byte === BACKSLASH) at++;
        else if (byte === QUOTE) {
          inString = false;
          keyEnd = offset + at;
        }
      } else if (byte === QUOTE) {
        inString = true;
        keyStart = offset + at + 1;
      } else if (byte === COMMA) {
        if (cuts && depth === 1 && offset + at - (cuts.at(-1) ?? 0) > BATCH) cuts.push(offset + at);
      } else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) {
        if (depth++ > 0) continue;
        const parent = open.at(-1);
        const inChunk = keyStart >= offset;
        const key = inChunk ? chunk.subarray(keyStart - offset, keyEnd - offset) : readKey(keyStart, keyEnd);
        const shape = parent ? shapeAt(parent.shape, parent.isArray ? "*" : keyIn(key)) : root;
        if (shape === "list" && byte === OPEN_ARRAY) cuts = [offset + at];
        else if (typeof shape === "object") {
          open.push({ shape, isArray: byte === OPEN_ARRAY });
          depth = 0;
        }
      } else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) {
        if (depth === 0) open.pop();
        else if (--depth === 0 && cuts) {
          lists.push([...cuts, offset + at]);
          cuts = undefined;
        }
      }
    }
    at -= chunk.length;
  }
  if (cuts) throw new SyntaxError("A list does not end.");
  return lists;
}

function keyIn(quoted: Buffer): string {
  return JSON.parse(`"${quoted.toString()}"`);
}
