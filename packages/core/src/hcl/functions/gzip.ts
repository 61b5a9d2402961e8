import { Buffer } from "node:buffer";
import { type Code, codeLengths, codesOf, runLengthSymbols } from "./huffman.ts";
import { loadZlib } from "./libraries.cjs";

// base64gzip() mostly fills user_data, where one differing byte replaces the machine. zlib packs the same text
// differently from Go, so this encoder makes Go's choices at its default level.

const WINDOW = 32768;
const MIN_MATCH = 4;
const MAX_MATCH = 258;
const LAZY_BELOW = 16;
const LONG_ENOUGH = 128;
const MAX_TRIES = 128;
const FARTHEST_SHORT_MATCH = 4096;
const BLOCK_TOKENS = 16384;
const MAX_STORED = 65535;
const END_OF_BLOCK = 256;
const HEADER = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];
const LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** With a distance of zero, one literal byte. */
interface Token {
  readonly at: number;
  readonly length: number;
  readonly distance: number;
}

function tokenize(input: Buffer): Token[] {
  const heads = new Map<number, number>();
  const earlier = new Int32Array(input.length).fill(-1);
  for (let at = 0; at + MIN_MATCH <= input.length; at++) {
    const hash = Math.imul(input.readUInt32BE(at), 0x1e35a7bd) >>> 15;
    earlier[at] = heads.get(hash) ?? -1;
    heads.set(hash, at);
  }
  const bestAt = (at: number): Token => {
    const most = Math.min(MAX_MATCH, input.length - at);
    // Go's buffer holds two windows, and drops the older one just before it fills.
    const kept = (Math.floor((at + MAX_MATCH + MIN_MATCH - 1) / WINDOW) - 1) * WINDOW;
    const oldest = Math.max(0, at - WINDOW, input.length > kept + WINDOW ? kept : 0);
    let best: Token = { at, length: 1, distance: 0 };
    let from = earlier[at] ?? -1;
    for (let tries = 0; tries < MAX_TRIES && from >= oldest && best.length < LONG_ENOUGH; tries++) {
      let length = 0;
      while (length < most && input[from + length] === input[at + length]) length++;
      const worthwhile = length > MIN_MATCH || (length === MIN_MATCH && at - from <= FARTHEST_SHORT_MATCH);
      if (worthwhile && length > best.length) best = { at, length, distance: at - from };
      from = earlier[from] ?? -1;
    }
    return best;
  };
  const tokens: Token[] = [];
  for (let at = 0; at < input.length; ) {
    const here = bestAt(at);
    const betterNext = here.distance > 0 && here.length < LAZY_BELOW && bestAt(at + 1).length > here.length;
    tokens.push(betterNext ? { at, length: 1, distance: 0 } : here);
    at += betterNext ? 1 : here.length;
  }
  return tokens;
}

/** A length or a distance as its symbol and extra bits. Each count of extra bits has 2^`spread` symbols. */
function bucket(value: number, spread: number): { symbol: number; extra: Code } {
  const width = Math.max(0, 31 - Math.clz32(value) - spread);
  return { symbol: (width << spread) + (value >> width), extra: [value & ((1 << width) - 1), width] };
}

function tally(symbols: readonly number[]): number[] {
  const counts = new Array<number>(symbols.reduce((size, symbol) => Math.max(size, symbol + 1), 0)).fill(0);
  for (const symbol of symbols) counts[symbol] = (counts[symbol] ?? 0) + 1;
  return counts;
}

function dynamicHeader(literals: readonly number[], distances: readonly number[]): Code[] {
  const runs = runLengthSymbols([...literals, ...distances]);
  const lengths = codeLengths(tally(runs.map(({ symbol }) => symbol)), 7);
  const ordered = LENGTH_ORDER.map((symbol) => lengths[symbol] ?? 0);
  const sent = ordered.slice(0, Math.max(4, ordered.findLastIndex((length) => length > 0) + 1));
  const code = codesOf(lengths);
  const sizes: Code[] = [
    [4, 3],
    [literals.length - 257, 5],
    [distances.length - 1, 5],
    [sent.length - 4, 4],
  ];
  return [
    ...sizes,
    ...sent.map((length): Code => [length, 3]),
    ...runs.flatMap(({ symbol, extra }) => [code(symbol), extra]),
  ];
}

function bitsIn(codes: readonly Code[]): number {
  return codes.reduce((total, [, width]) => total + width, 0);
}

/** The smaller of the fixed and the dynamic form, or undefined where storing the bytes is smaller still. */
function packBlock(input: Buffer, tokens: readonly Token[], bytes: number): Code[] | undefined {
  const parts = tokens.map(({ at, length, distance }) => {
    if (distance === 0) return { symbol: input[at] ?? 0 };
    const { symbol, extra } = length === MAX_MATCH ? { symbol: 28, extra: bucket(0, 0).extra } : bucket(length - 3, 2);
    return { symbol: symbol + END_OF_BLOCK + 1, extra, far: bucket(distance - 1, 1) };
  });
  parts.push({ symbol: END_OF_BLOCK });
  const body = (literals: readonly number[], distances: readonly number[]): Code[] => {
    const [literal, distance] = [codesOf(literals), codesOf(distances)];
    return parts.flatMap(({ symbol, extra, far }) =>
      far ? [literal(symbol), extra, distance(far.symbol), far.extra] : [literal(symbol)],
    );
  };
  const used = parts.flatMap(({ far }) => far?.symbol ?? []);
  const literals = codeLengths(tally(parts.map(({ symbol }) => symbol)), 15);
  const distances = codeLengths(tally(used.length > 0 ? used : [0]), 15);
  const fixedLiterals = Array.from({ length: 288 }, (_, symbol) =>
    symbol < 144 || symbol >= 280 ? 8 : symbol < 256 ? 9 : 7,
  );
  const fixed: Code[] = [[2, 3], ...body(fixedLiterals, new Array<number>(30).fill(5))];
  const dynamic = [...dynamicHeader(literals, distances), ...body(literals, distances)];
  // A block with no match is charged for one distance all the same.
  const [fixedBits, dynamicBits] = [
    bitsIn(fixed) + (used.length > 0 ? 0 : 5),
    bitsIn(dynamic) + (used.length > 0 ? 0 : 1),
  ];
  if (bytes <= MAX_STORED && (bytes + 5) * 8 < Math.min(fixedBits, dynamicBits)) return undefined;
  return dynamicBits < fixedBits ? dynamic : fixed;
}

export function gzip(input: Buffer): Buffer {
  const output = [...HEADER];
  let [pending, pendingBits] = [0, 0];
  const write = ([value, width]: Code): void => {
    pending |= value << pendingBits;
    for (pendingBits += width; pendingBits >= 8; pendingBits -= 8, pending >>>= 8) output.push(pending & 0xff);
  };
  const store = (bytes: Uint8Array, last: boolean): void => {
    write([Number(last), 3]);
    write([0, (8 - pendingBits) % 8]);
    write([bytes.length, 16]);
    write([bytes.length ^ 0xffff, 16]);
    for (const byte of bytes) output.push(byte);
  };
  const tokens = tokenize(input);
  for (let first = 0; first < tokens.length; first += BLOCK_TOKENS) {
    const bytes = input.subarray(tokens[first]?.at, tokens[first + BLOCK_TOKENS]?.at);
    const packed = packBlock(input, tokens.slice(first, first + BLOCK_TOKENS), bytes.length);
    if (packed) packed.forEach(write);
    else store(bytes, false);
  }
  // Terraform flushes before it closes, and each leaves an empty block.
  for (const last of [false, true]) store(new Uint8Array(), last);
  const checksumAndSize = loadZlib().gzipSync(input, { level: 0 }).subarray(-8);
  return Buffer.concat([Buffer.from(output), checksumAndSize]);
}
