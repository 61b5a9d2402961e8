// Each reads an attribute as a plain value, and throws if it is not wholly known.
import { asBool, asNumber, asString } from "../../hcl/convert.ts";
import { HclError, locate } from "../../hcl/diagnostics.ts";
import { isWhole, toDouble } from "../../hcl/numbers.ts";
import { unknownError } from "../../hcl/unknowns.ts";
import { findUnknown, type Value } from "../../hcl/values.ts";
import { entriesOf, itemsOf, type Section, untyped } from "./section.ts";

export function read<T>(section: Section | undefined, name: string, as: (value: Value) => T): T | undefined {
  const written = section?.value(name);
  if (section === undefined || written === undefined) return undefined;
  const value = untyped(written);
  const known = (): T => {
    const gap = findUnknown(value);
    if (gap) throw unknownError(gap);
    return as(value);
  };
  return locate(section.rangeOf(name), known, `Invalid "${name}": `);
}

export function text(section: Section | undefined, name: string): string | undefined {
  return read(section, name, asString);
}

export function flag(section: Section | undefined, name: string): boolean | undefined {
  return read(section, name, asBool);
}

export function texts(section: Section | undefined, name: string): string[] {
  return read(section, name, (value) => itemsOf(value).map(asString)) ?? [];
}

export function mapping(section: Section, name: string): ReadonlyMap<string, Value> | undefined {
  return read(section, name, entriesOf);
}

export function wholeNumber(section: Section, name: string, least: number): number {
  const number = read(section, name, asNumber) ?? least;
  if (isWhole(number) && toDouble(number) >= least) return toDouble(number);
  throw new HclError({ range: section.rangeOf(name), summary: `"${name}" must be a whole number, ${least} or more` });
}

export function choice<T extends string>(
  section: Section,
  name: string,
  [fallback, ...others]: readonly [T, ...T[]],
): T {
  return others.find((option) => option === text(section, name)) ?? fallback;
}
