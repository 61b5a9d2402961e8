import { encodeJson } from "./json.ts";
import { isMapping, isSequence, sortedEntries, type Value } from "./values.ts";

const ESCAPES: Readonly<Record<string, string>> = {
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
  '"': '\\"',
  "\\": "\\\\",
  "${": "$${",
  "%{": "%%{",
};

function escapeCode(char: string): string {
  const hex = (char.codePointAt(0) ?? 0).toString(16);
  return hex.length > 4 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`;
}

/** A quoted string that reads back as exactly `text`. */
export function quoteHcl(text: string): string {
  return `"${text.replace(/["\\]|[$%]\{|(?! )[\p{C}\p{Z}]/gu, (found) => ESCAPES[found] ?? escapeCode(found))}"`;
}

export function isIdentifier(text: string): boolean {
  return /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u.test(text);
}

/** `name = value` lines, with the signs of neighbouring one-line values aligned, as `tofu fmt` has them. */
export function writeAttributes(entries: readonly (readonly [string, Value])[], indent = ""): string {
  const groups: { name: string; text: string }[][] = [[]];
  for (const [key, value] of entries) {
    const line = { name: isIdentifier(key) && key !== "for" ? key : quoteHcl(key), text: writeHcl(value, indent) };
    if (line.text.includes("\n")) groups.push([line], []);
    else groups.at(-1)?.push(line);
  }
  const lines = groups.flatMap((group) => {
    const width = group.reduce((widest, { name }) => Math.max(widest, name.length), 0);
    return group.map(({ name, text }) => `${indent}${name.padEnd(width)} = ${text}\n`);
  });
  return lines.join("");
}

/** A known value as an HCL literal. `indent` is that of the line on which it starts. */
export function writeHcl(value: Value, indent = ""): string {
  if (typeof value === "string") return quoteHcl(value);
  if (isSequence(value)) return `[${value.items.map((item) => writeHcl(item, indent)).join(", ")}]`;
  if (!isMapping(value)) return encodeJson(value);
  return value.entries.size === 0 ? "{}" : `{\n${writeAttributes(sortedEntries(value), `${indent}  `)}${indent}}`;
}
