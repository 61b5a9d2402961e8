import { attempt, formatLocation, HclError, locate, type Range, ValueError } from "./diagnostics.ts";
import { checkTextLength } from "./limits.ts";
import { isUnknown, normalized, type Unknown, type Value } from "./values.ts";

/** Beyond this many, options are dropped and only their shared prefix is kept. */
const MAX_OPTIONS = 64;

/** The reason of the one unknown that outlasts discovery. Terragrunt hands it to the tool as "", so a run must too. */
export const LOST_NULL = "a null given to contains() or to a conversion such as tostring(), which Terragrunt loses";

/** Marks the unknown part of a text that is otherwise known. It parses as a reference. */
export const UNKNOWN_PLACEHOLDER = "unknown.value";

/** Unknown for the same reason, with nothing known of it but `prefix`. */
export function derived({ reason, range }: Unknown, prefix = ""): Unknown {
  return { kind: "unknown", reason, range, prefix, options: undefined };
}

export function unknownError({ reason, range }: Unknown): ValueError {
  const origin = range === undefined ? "" : ` (${formatLocation(range)})`;
  return new ValueError(
    `this value depends on ${reason}${origin}, which is not known here`,
    "Build it from values that are known beforehand.",
  );
}

/** What a string, known or not, is sure to start with. */
function prefixOf(value: Value): string {
  if (typeof value === "string") return value;
  return isUnknown(value) ? value.prefix : "";
}

function sharedPrefix(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}

function optionsOf(value: Value): readonly Value[] {
  return (isUnknown(value) && value.options) || [value];
}

/** One of `candidates`; which one depends on `cause`. */
export function oneOf(cause: Unknown, candidates: readonly Value[]): Unknown {
  const options = [...new Set(candidates.flatMap(optionsOf))];
  if (options.length === 0) return derived(cause);
  const prefix = options.map(prefixOf).reduce(sharedPrefix);
  return { ...cause, prefix, options: options.length > MAX_OPTIONS ? undefined : options };
}

/** Unknown, though `candidate` shows what it may hold. */
export function perhaps(cause: Unknown, candidate: Value): Unknown {
  return oneOf(cause, [derived(cause), candidate]);
}

export function hasOptions(value: Value): value is Unknown {
  return isUnknown(value) && value.options !== undefined;
}

/**
 * Runs `compute` for each combination of the inputs' options, so that whatever any of them reads is read.
 * A combination that fails may never arise, so it only drops out.
 */
export function acrossOptions(
  range: Range,
  inputs: readonly Value[],
  compute: (inputs: readonly Value[]) => Value,
): Value {
  const cause = inputs.find(hasOptions);
  if (cause === undefined) return compute(inputs);
  let combinations: Value[][] = [[]];
  for (const input of inputs) {
    const all = optionsOf(input);
    const options =
      isUnknown(input) && combinations.length * all.length > MAX_OPTIONS ? [derived(input, input.prefix)] : all;
    combinations = combinations.flatMap((chosen) => options.map((option) => [...chosen, option]));
  }
  const results = combinations.map((chosen) => attempt(() => locate(range, () => compute(chosen))));
  return oneOf(
    cause,
    results.filter((result): result is Value => !(result instanceof HclError)),
  );
}

/** Joins strings. From the first unknown one on, the rest is unknown. */
export function joinText(parts: readonly (string | Unknown)[]): string | Unknown {
  let text = "";
  for (const part of parts) {
    if (typeof part !== "string") return derived(part, text + part.prefix);
    checkTextLength(text.length + part.length);
    text += part;
  }
  return normalized(text);
}
