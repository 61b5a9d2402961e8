import { closeSync, openSync, readSync } from "node:fs";

const CHUNK = 64 * 1024;

/** Whether a file holds any of these short texts. It takes no more memory for a large file than for a small one. */
export function fileHolds(path: string, texts: readonly string[]): boolean {
  // Chunks overlap, so that a text which lies across two is whole in the first.
  const chunk = Buffer.allocUnsafe(CHUNK + Math.max(...texts.map((text) => Buffer.byteLength(text))));
  const file = openSync(path, "r");
  try {
    for (let position = 0; ; position += CHUNK) {
      const read = chunk.subarray(0, readSync(file, chunk, 0, chunk.length, position));
      if (texts.some((text) => read.includes(text))) return true;
      if (read.length < chunk.length) return false;
    }
  } finally {
    closeSync(file);
  }
}
