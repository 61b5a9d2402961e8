import type { Buffer } from "node:buffer";
import { loadZlib } from "./libraries.cjs";

export function gzip(input: Buffer): Buffer {
  return loadZlib().gzipSync(input);
}
