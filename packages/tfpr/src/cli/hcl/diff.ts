import { join } from "node:path";

const CONTEXT = 3;

/** A unified diff in Terragrunt's form. Formatting keeps every line in its place, so lines are compared in pairs. */
export function formattingDiff(path: string, before: string, after: string): string {
  const linesOf = (text: string): string[] =>
    (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) =>
      line.endsWith("\n") ? line : `${line}\n\\ No newline at end of file\n`,
    );
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const hunks: { start: number; end: number }[] = [];
  for (const [at, line] of old.entries()) {
    if (line === fresh[at]) continue;
    const [start, end] = [Math.max(0, at - CONTEXT), Math.min(old.length, at + CONTEXT + 1)];
    const last = hunks.at(-1);
    if (last && start <= last.end) last.end = end;
    else hunks.push({ start, end });
  }
  const [from, to] = [join("old", path), join("new", path)];
  let diff = `diff ${from} ${to}\n--- ${from}\n+++ ${to}\n`;
  for (const { start, end } of hunks) {
    diff += `@@ -${start + 1},${end - start} +${start + 1},${fresh.slice(start, end).length} @@\n`;
    let added = "";
    for (let at = start; at < end; at++) {
      const isSame = old[at] === fresh[at];
      diff += isSame ? `${added} ${old[at]}` : `-${old[at]}`;
      added = isSame ? "" : added + (fresh[at] === undefined ? "" : `+${fresh[at]}`);
    }
    diff += added;
  }
  return diff;
}
