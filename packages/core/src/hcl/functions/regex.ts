import { ValueError } from "../diagnostics.ts";
import { checkItems, checkTextLength } from "../limits.ts";
import { list, normalized, nullOf, object, tuple, typeOf, type Value } from "../values.ts";
import { type FunctionSet, fn, text } from "./define.ts";
import { loadRegex } from "./libraries.cjs";
import { replaceText } from "./strings.ts";

type Compiled = ReturnType<ReturnType<typeof loadRegex>["RE2JS"]["compile"]>;

interface RegexMatch {
  readonly start: number;
  readonly end: number;
  /** The whole match, then each group. */
  readonly groups: readonly (string | null)[];
}

const KEPT_PATTERNS = 500;
const compiled = new Map<string, Compiled>();

/** Go's syntax, matched in linear time. Throws ValueError. */
export function compileRegex(pattern: string): Compiled {
  const { RE2JS, RE2JSException } = loadRegex();
  try {
    const regex = compiled.get(pattern) ?? RE2JS.compile(pattern);
    if (compiled.size < KEPT_PATTERNS) compiled.set(pattern, regex);
    return regex;
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    throw new ValueError(error.message, "Patterns have Go's syntax (RE2): no lookaround and no backreferences.");
  }
}

function* matches(regex: Compiled, value: string): Generator<RegexMatch, undefined> {
  const matcher = regex.matcher(value);
  let lastEnd = -1;
  while (matcher.find()) {
    const [start, end] = [matcher.start(), matcher.end()];
    // Go skips an empty match that touches the match before it.
    if (end !== lastEnd)
      yield { start, end, groups: Array.from({ length: regex.groupCount() + 1 }, (_, at) => matcher.group(at)) };
    lastEnd = end;
  }
}

/** A string, a tuple of groups or an object of named groups, as the pattern dictates. */
function shaper(regex: Compiled): (groups: RegexMatch["groups"]) => Value {
  const names = Object.entries(regex.namedGroups());
  const count = regex.groupCount();
  if (names.length > 0 && names.length < count) {
    throw new ValueError(
      "the pattern mixes named and unnamed groups",
      "Name them all, or write (?:...) for the others.",
    );
  }
  return (groups) => {
    const group = (at: number): Value => (typeof groups[at] === "string" ? normalized(groups[at]) : nullOf("string"));
    if (names.length > 0) return object(names.map(([name, at]) => [name, group(at)] as const));
    return count === 0 ? group(0) : tuple(Array.from({ length: count }, (_, at) => group(at + 1)));
  };
}

function replaceMatches(value: string, regex: Compiled, template: string): string {
  const names = new Map(Object.entries(regex.namedGroups()));
  let result = "";
  let at = 0;
  for (const { start, end, groups } of matches(regex, value)) {
    const expanded = template.replace(
      /\$(?:\$|([\p{L}\p{Nd}_]+)|\{([\p{L}\p{Nd}_]+)\})/gu,
      (_, bare?: string, braced?: string) => {
        const name = bare ?? braced;
        if (name === undefined) return "$";
        return groups[/^(0|[1-9]\d*)$/.test(name) ? Number(name) : (names.get(name) ?? -1)] ?? "";
      },
    );
    result += value.slice(at, start) + expanded;
    checkTextLength(result.length);
    at = end;
  }
  return result + value.slice(at);
}

export const REGEX_FUNCTIONS: FunctionSet = {
  regex: fn([text, text], ([pattern, value]) => {
    const regex = compileRegex(pattern);
    const shape = shaper(regex);
    const match = matches(regex, value).next().value;
    if (match === undefined)
      throw new ValueError("the pattern matches no part of the string", "To test for a match, use can(regex(...)).");
    return shape(match.groups);
  }),
  regexall: fn([text, text], ([pattern, value]) => {
    const regex = compileRegex(pattern);
    const shape = shaper(regex);
    const found: Value[] = [];
    for (const { groups } of matches(regex, value)) checkItems(found.push(shape(groups)));
    return list(found, typeOf(shape([])));
  }),
  replace: fn([text, text, text], ([value, search, replacement]) => {
    const isPattern = search.length > 1 && search.startsWith("/") && search.endsWith("/");
    return isPattern
      ? replaceMatches(value, compileRegex(search.slice(1, -1)), replacement)
      : replaceText(value, search, replacement);
  }),
};
