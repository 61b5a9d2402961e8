// A plan's text waits until its secrets are known. As one string it would take up to twice its size, and packed a tenth.
import { constants, deflateRawSync } from "node:zlib";
import { inPieces, type LongText, PIECE_LENGTH } from "@tf-pr-ops/core/text/pieces";
import { inflateSync } from "fflate";

interface Block {
  readonly packed: Uint8Array;
  /** In bytes, unpacked. */
  readonly size: number;
}

/** At least this many characters are packed at a time. A shorter text stays a string. */
const BLOCK_LENGTH = 6 * PIECE_LENGTH;
/** Blocks pass through this. A buffer for each would wait for the collector, and together take as much as the text. */
const SCRATCH = Buffer.allocUnsafe(1 << 18);

/** Takes text as it comes, and keeps it compressed. It may hold secrets, so it is never written to disk. */
export class TextPacker {
  readonly #blocks: Block[] = [];
  #rest = "";
  #length = 0;

  write(text: string): void {
    this.#rest += text;
    this.#length += text.length;
    if (this.#rest.length < BLOCK_LENGTH || !text.includes("\n")) return;
    // A block ends where a piece does, so packing moves no cut.
    const last = [...inPieces(this.#rest)].at(-1) ?? "";
    if (last.length < this.#rest.length) this.#blocks.push(pack(this.#rest.slice(0, -last.length)));
    this.#rest = last;
  }

  /** All that has been written so far. */
  text(): LongText {
    const [blocks, rest] = [[...this.#blocks], this.#rest];
    if (blocks.length === 0) return rest;
    return {
      length: this.#length,
      *blocks() {
        for (const block of blocks) yield unpack(block);
        yield rest;
      },
    };
  }
}

function pack(text: string): Block {
  const bytes = roomFor(Buffer.byteLength(text));
  bytes.write(text);
  const packed = deflateRawSync(bytes, { level: constants.Z_BEST_SPEED, chunkSize: 1 << 10 });
  // The copy lets go of the larger buffer that it is a part of.
  return { packed: new Uint8Array(packed), size: bytes.length };
}

/** zlib cannot inflate into a given buffer. */
function unpack({ packed, size }: Block): string {
  const out = roomFor(size);
  inflateSync(packed, { out });
  return out.toString();
}

function roomFor(size: number): Buffer {
  return size <= SCRATCH.length ? SCRATCH.subarray(0, size) : Buffer.allocUnsafe(size);
}
