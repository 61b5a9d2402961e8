import { createHash } from "node:crypto";
import { createReadStream, readFileSync, statSync } from "node:fs";

/** A file's text, or undefined if there is no such file. */
export function readText(path: string): string | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, "utf8") : undefined;
}

/** The digest in hexadecimal. Providers reach a gigabyte, so the file is streamed. */
export async function hashFile(path: string, algorithm = "sha256"): Promise<string> {
  const hash = createHash(algorithm);
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest("hex");
}
