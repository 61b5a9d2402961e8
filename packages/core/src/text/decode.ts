import { Buffer } from "node:buffer";

/** Windows editors write a byte order mark, CRLF, and at times UTF-16. Web pages leave no-break spaces. */
export function decodeSettings(bytes: Uint8Array): string {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString("hex");
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[mark] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
}
