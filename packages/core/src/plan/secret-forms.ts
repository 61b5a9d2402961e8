import { Buffer } from "node:buffer";
import { scalarsIn, tryParseJson } from "./json-tree.ts";

/** Hiding these would hide counts and flags all over a report, and the gaps would give the value away. */
const TRIVIAL = /^(?:.{0,2}|-?\d{3}|true|false|null|none|yes|off)$/is;
const HCL_SCALAR = /("(?:\\.|[^"\\])*"|(?<![\w.-])-?[1-9]\d*(?![\w.-]))(\s*[=:])?/g;
const SHORTEST_BASE64_PART = 8;
const MOST_WORDS_WRAPPED = 12;

export function isTrivial(secret: string): boolean {
  return TRIVIAL.test(secret.trim());
}

/** The spellings in which a secret may reach a log. A trivial value has none. */
export function formsOf(secret: string): string[] {
  const value = secret.trim();
  if (TRIVIAL.test(value)) return [];
  const wholes = [...new Set([value, secret])];
  return [
    ...wholes.flatMap((whole) => [...escaped(whole), ...urlEncoded(whole), ...base64Encoded(whole)]),
    ...linesOf(value).flatMap(escaped),
    ...wrapped(value),
    // A plan prints a collection taken apart, attribute by attribute.
    ...(/^[[{]/.test(value) ? scalarsOf(value).flatMap(formsOf) : []),
  ];
}

/** Of a collection in JSON, or in HCL, as a `TF_VAR_` is usually written. */
function scalarsOf(collection: string): string[] {
  const json = tryParseJson(collection);
  if (json !== undefined) return scalarsIn(json);
  return [...collection.matchAll(HCL_SCALAR)].flatMap(([, literal = "", isKey]) =>
    isKey ? [] : [String(tryParseJson(literal) ?? literal.slice(1, -1)).replace(/([$%])\1\{/g, "$1{")],
  );
}

function linesOf(value: string): string[] {
  if (!/[\r\n]/.test(value)) return [];
  const lines = value.split(/[\r\n]+/).map((line) => line.trim());
  return lines.filter((line) => /[\p{L}\p{N}]/u.test(line) && !TRIVIAL.test(line));
}

/** As it is; quoted by JSON, by Go, by Python and by HCL; and quoted twice, as in JSON inside a string. */
function escaped(value: string): string[] {
  const quote = (text: string): string => JSON.stringify(text).slice(1, -1);
  const codePoint = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = quote(value);
  const go = json.replace(/[<>&\u2028\u2029]/g, codePoint);
  const python = json.replace(/[\u0080-\uffff]/g, codePoint);
  const hcl = json.replace(/([$%])\{/g, "$1$1{");
  return [...new Set([value, json, go, python, hcl, quote(json), quote(go)])];
}

function urlEncoded(value: string): string[] {
  const percent = (text: string): string => Buffer.from(text).toString("hex").toUpperCase().replace(/../g, "%$&");
  const strict = value.replace(/[^\w.~-]+/g, percent);
  if (strict === value) return [];
  const component = value.replace(/[^\w.~!*'()-]+/g, percent);
  const path = value.replace(/[^\w.~$&+=:@/-]+/g, percent);
  return [strict, strict.replaceAll("%20", "+"), component, path];
}

/** Alone, and inside a longer text such as `user:secret`, where it may start at any of three offsets. */
function base64Encoded(value: string): string[] {
  const bytes = Buffer.from(value);
  const inside = [0, 1, 2].map((offset) => {
    const shifted = Buffer.concat([Buffer.alloc(offset), bytes]);
    return shifted.toString("base64").slice(Math.ceil((offset * 4) / 3), Math.floor((shifted.length * 4) / 3));
  });
  const alone = bytes.toString("base64");
  const standard = [alone, alone.replace(/=+$/, ""), ...inside.filter((part) => part.length >= SHORTEST_BASE64_PART)];
  return [...standard, ...standard.map((form) => form.replaceAll("+", "-").replaceAll("/", "_"))];
}

/** Diagnostics are wrapped at spaces, which may fall inside a passphrase. */
function wrapped(value: string): string[] {
  const words = value.split(" ");
  if (words.length > MOST_WORDS_WRAPPED || value.includes("\n")) return [];
  return words
    .slice(1)
    .flatMap((_, index) =>
      ["\n", "\n│ "].map(
        (lineBreak) => words.slice(0, index + 1).join(" ") + lineBreak + words.slice(index + 1).join(" "),
      ),
    );
}
