import { asString } from "../convert.ts";
import { ValueError } from "../diagnostics.ts";
import { checkItems, checkTextLength } from "../limits.ts";

import { joinText } from "../unknowns.ts";
import { isUnknown, normalized, stringList } from "../values.ts";
import { type FunctionSet, fn, integer, partial, sequence, text, variadic } from "./define.ts";

let segmenter: Intl.Segmenter | undefined;

/** What a reader sees as single characters, which is what lengths and offsets count. */
export function graphemes(value: string): string[] {
  if (!/[\u0300-\uffff]|\r/.test(value)) return value.split("");
  segmenter ??= new Intl.Segmenter("en");
  // A line at a time, because segmenting takes quadratic time in older Node releases.
  return value.split(/(?<=\n)/).flatMap((line) => Array.from(segmenter?.segment(line) ?? [], ({ segment }) => segment));
}

/** Go maps one character to one, so ß stays ß, and a final Σ is like any other. */
function upper(char: string): string {
  const mapped = char.toUpperCase();
  return mapped.length === char.length ? mapped : char;
}

function lower(char: string): string {
  return String.fromCodePoint(char.toLowerCase().codePointAt(0) ?? 0);
}

function trim(value: string, cut: (char: string) => boolean): string {
  const chars = [...value];
  const kept = (char: string): boolean => !cut(char);
  return chars.slice(chars.findIndex(kept), chars.findLastIndex(kept) + 1).join("");
}

function substring(value: string, offset: number, length: number): string {
  const rest = graphemes(value).slice(offset);
  // With a negative offset, cty takes a length of zero to mean "to the end" as well.
  return (length < 0 || (length === 0 && offset < 0) ? rest : rest.slice(0, length)).join("");
}

export function replaceText(value: string, search: string, replacement: string): string {
  const pieces = search === "" ? ["", ...value, ""] : value.split(search);
  checkTextLength(pieces.length * replacement.length);
  return pieces.join(replacement);
}

export const STRING_FUNCTIONS: FunctionSet = {
  chomp: fn([text], ([value]) =>
    value.slice(0, value.split("").findLastIndex((char) => char !== "\r" && char !== "\n") + 1),
  ),
  endswith: fn([text, text], ([value, suffix]) => value.endsWith(suffix)),
  indent: fn([integer, text], ([spaces, value]) => {
    if (spaces < 0) throw new ValueError("the number of spaces is negative", "Give zero or more.");
    checkTextLength(spaces);
    return replaceText(value, "\n", `\n${" ".repeat(spaces)}`);
  }),
  join: variadic([text, partial(sequence)], partial(sequence), ([separator, first], rest) => {
    const items = [first, ...rest]
      .flatMap((each) => each.items)
      .map((item) => (isUnknown(item) ? item : asString(item)));
    return joinText(items.flatMap((item, index) => (index === 0 ? [item] : [separator, item])));
  }),
  lower: fn([text], ([value]) => value.replace(/[A-Z\P{ASCII}]/gu, lower)),
  split: fn([text, text], ([separator, value]) => {
    const pieces = separator === "" ? [...value] : value.split(separator);
    checkItems(pieces.length);
    return stringList(pieces.map(normalized));
  }),
  startswith: fn([text, text], ([value, prefix]) => value.startsWith(prefix)),
  strcontains: fn([text, text], ([value, part]) => value.includes(part)),
  strrev: fn([text], ([value]) => graphemes(value).reverse().join("")),
  substr: fn([text, integer, integer], ([value, offset, length]) => substring(value, offset, length)),
  title: fn([text], ([value]) => value.replace(/(?<=^|[^\w\P{ASCII}]|\p{White_Space})\p{Ll}/gu, upper)),
  trim: fn([text, text], ([value, cutset]) => trim(value, (char) => cutset.includes(char))),
  trimprefix: fn([text, text], ([value, prefix]) => (value.startsWith(prefix) ? value.slice(prefix.length) : value)),
  trimspace: fn([text], ([value]) => trim(value, (char) => /\p{White_Space}/u.test(char))),
  trimsuffix: fn([text, text], ([value, suffix]) =>
    value.endsWith(suffix) ? value.slice(0, value.length - suffix.length) : value,
  ),
  upper: fn([text], ([value]) => value.replace(/[a-z\P{ASCII}]/gu, upper)),
};
