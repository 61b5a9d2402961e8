import { ValueError } from "./diagnostics.ts";

/** All far above real use. docs/language.md lists them. */
export const LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  /** Levels of brackets, blocks, templates, operators and decoded data. */
  nesting: 500,
  /** As in Terraform. */
  rangeItems: 1024,
  /** In one value, at every depth. */
  elements: 4_000_000,
  /** Turns of `for` under one outermost loop. */
  iterations: 2_000_000,
  textLength: 64 * 1024 * 1024,
  /** A number lies between 10 to the minus this and 10 to this. */
  decimalExponent: 10_000,
} as const;

export function limitError(what: string, limit: number): ValueError {
  return new ValueError(
    `${what} exceeds the limit of ${limit.toLocaleString("en-US")}`,
    "Make it smaller, or split it.",
    true,
  );
}

export function checkItems(count: number): void {
  if (count > LIMITS.elements) throw limitError("the number of elements", LIMITS.elements);
}

export function checkTextLength(length: number): void {
  if (length > LIMITS.textLength) throw limitError("the length of the text", LIMITS.textLength);
}

export function checkNesting(depth: number): void {
  if (depth > LIMITS.nesting) throw limitError("the depth of nesting", LIMITS.nesting);
}
