import { posix } from "node:path";

// Discovery handles dozens of paths for each of thousands of units, and `node:path` scans each one character by
// character. These take the usual cases in a few string operations, and leave the rest to it.

const NOT_NORMALIZED = /\/\/|(^|\/)\.\.?(\/|$)|\/$|^$/;

/** The directory of an absolute, normalized path. */
export function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/")) || "/";
}

/** `posix.resolve` for a `directory` that is absolute and normalized. */
export function resolveFrom(directory: string, written: string): string {
  let base = directory;
  let rest = written;
  while (rest.startsWith("../")) {
    base = parentOf(base);
    rest = rest.slice(3);
  }
  if (base === "/" || NOT_NORMALIZED.test(rest) || (rest.startsWith("/") && rest !== written))
    return posix.resolve(directory, written);
  return rest.startsWith("/") ? rest : `${base}/${rest}`;
}

/** The way from one absolute, normalized path to another: `.` when they are the same. */
export function pathBetween(from: string, to: string): string {
  return to.startsWith(from) && to[from.length] === "/" ? to.slice(from.length + 1) : posix.relative(from, to) || ".";
}

/** Up to and including the last slash. */
export function folderOf(written: string): string {
  return written.slice(0, written.lastIndexOf("/") + 1);
}
