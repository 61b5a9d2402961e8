import { readFileSync, statSync } from "node:fs";

/** A file's text, or undefined if there is no such file. */
export function readText(path: string): string | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, "utf8") : undefined;
}
