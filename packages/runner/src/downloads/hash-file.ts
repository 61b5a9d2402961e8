import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";

/** The digest in hexadecimal. Providers reach a gigabyte, so the file is streamed. */
export async function hashFile(path: string, algorithm = "sha256"): Promise<string> {
  const hash = createHash(algorithm);
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest("hex");
}
