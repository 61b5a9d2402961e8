import { Buffer } from "node:buffer";
import { formatNumber } from "../numbers.ts";
import { isMapping, isNumber, isSequence, sortedEntries, type Value } from "../values.ts";

// The text often ends up in a resource, where one differing byte is a change. No library has libyaml's exact layout.

const WIDTH = 80;
const SIMPLE_KEY_BYTES = 128;
const UNPRINTABLE = /[^\n -~\u00a0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const LINE_BREAK = /[\r\n\u0085\u2028\u2029]/;
const ESCAPES: Readonly<Record<string, string>> = {
  "\0": "0",
  "\x07": "a",
  "\b": "b",
  "\t": "t",
  "\n": "n",
  "\v": "v",
  "\f": "f",
  "\r": "r",
  "\x1b": "e",
  '"': '"',
  "\\": "\\",
  "\u0085": "N",
  "\u2028": "L",
  "\u2029": "P",
};

function escaped(char: string): string {
  if (Object.hasOwn(ESCAPES, char)) return `\\${ESCAPES[char]}`;
  if (!UNPRINTABLE.test(char)) return char;
  const hex = (char.codePointAt(0) ?? 0).toString(16).toUpperCase();
  if (hex.length <= 2) return `\\x${hex.padStart(2, "0")}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, "0")}` : `\\U${hex.padStart(8, "0")}`;
}

/** Folds at a space once past the width. `start` is the column of the opening quote. */
function quoted(text: string, start: number, indent: number): string {
  const chars = [...text];
  let column = start + 1;
  const pieces = chars.map((char, at) => {
    const folds = char === " " && column > WIDTH && at > 0 && at < chars.length - 1 && chars[at - 1] !== " ";
    const piece = folds ? `\n${" ".repeat(indent)}${chars[at + 1] === " " ? "\\" : ""}` : escaped(char);
    column = folds ? piece.length - 1 : column + piece.length;
    return piece;
  });
  return `"${pieces.join("")}"`;
}

function literal(text: string, indent: number): string {
  const chomping = !text.endsWith("\n") ? "-" : text === "\n" || text.endsWith("\n\n") ? "+" : "";
  const lines = text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => (line === "" ? "\n" : `${" ".repeat(indent)}${line}\n`));
  return `|${/^[ \n]/.test(text) ? "2" : ""}${chomping}\n${lines.join("")}`;
}

function isBlock(value: Value): boolean {
  return isSequence(value) ? value.items.length > 0 : isMapping(value) && value.entries.size > 0;
}

function entry(name: string, value: Value, indent: number): string {
  const margin = " ".repeat(indent);
  if (LINE_BREAK.test(name) || Buffer.byteLength(name) > SIMPLE_KEY_BYTES) {
    return `? ${node(name, indent + 2, indent + 2)}${margin}: ${node(value, indent + 2, indent + 2)}`;
  }
  const key = quoted(name, -Infinity, 0);
  if (!isBlock(value)) return `${key}: ${node(value, indent + key.length + 2, indent + 2)}`;
  const inner = isSequence(value) ? indent : indent + 2;
  return `${key}:\n${" ".repeat(inner)}${node(value, inner, inner)}`;
}

/** Starts at `column`, puts its further lines at `indent`, and ends in a newline. */
function node(value: Value, column: number, indent: number): string {
  const margin = " ".repeat(indent);
  if (typeof value === "string") {
    const asLiteral = value.includes("\n") && !UNPRINTABLE.test(value) && !/ (\n|$)/.test(value);
    return asLiteral ? literal(value, Math.max(2, indent)) : `${quoted(value, column, Math.max(2, indent))}\n`;
  }
  if (isSequence(value))
    return value.items.map((item) => `- ${node(item, indent + 2, indent + 2)}`).join(margin) || "[]\n";
  if (isMapping(value))
    return (
      sortedEntries(value)
        .map(([name, item]) => entry(name, item, indent))
        .join(margin) || "{}\n"
    );
  if (isNumber(value)) return `${formatNumber(value)}\n`;
  return typeof value === "boolean" ? `${value}\n` : "null\n";
}

export function encodeYaml(value: Value): string {
  const isPlain = typeof value !== "string" && !isSequence(value) && !isMapping(value);
  return node(value, 0, 0) + (isPlain ? "...\n" : "");
}
