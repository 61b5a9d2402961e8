import { createHash } from "node:crypto";
import { closeSync, createReadStream, fstatSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import type { Bytes } from "@tf-pr-ops/core/plan/long-json";

/** A file's text, or undefined if there is no such file. */
export function readText(path: string): string | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, "utf8") : undefined;
}

/** A file that is read part by part, when each is asked for. It must not change meanwhile. */
export function fileBytes(path: string): Bytes {
  const { size, mtimeMs } = statSync(path);
  return {
    length: size,
    copy(target, targetStart, start, end) {
      const file = openSync(path, "r");
      try {
        const isWhole = readSync(file, target, targetStart, end - start, start) === end - start;
        const now = fstatSync(file);
        if (isWhole && now.size === size && now.mtimeMs === mtimeMs) return;
        throw new Error(`${path} changed while it was being read. No hook or step may write to it.`);
      } finally {
        closeSync(file);
      }
    },
  };
}

/** The digest in hexadecimal. Providers reach a gigabyte, so the file is streamed. */
export async function hashFile(path: string, algorithm = "sha256"): Promise<string> {
  const hash = createHash(algorithm);
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest("hex");
}
