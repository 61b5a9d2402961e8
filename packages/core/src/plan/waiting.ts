// Which attributes of a reviewed plan wait for an upstream unit, and so cannot be held against the apply's plan.
import type { AttributePath } from "../stored/changes.ts";
import { childOf, isContainer, keysOf } from "./json-tree.ts";
import type { PlannedChange } from "./plan-json.ts";

/** A resource or an output that an unknown input may flow into. */
export interface Reached {
  /** The attributes and blocks that its code sets. */
  readonly written: readonly string[];
  /** Those of them that the input reaches. */
  readonly waiting: readonly string[];
}

/** What a plan for review had in place of an upstream's outputs. */
export interface Awaited {
  /** With true unknowns: what they reach, by address without instance keys. */
  readonly reached: ReadonlyMap<string, Reached>;
  /** Otherwise: the strings and numbers of the mocks, and of the outputs that are about to change. */
  readonly standIns: readonly string[];
}

export interface OpenPaths {
  readonly open: readonly AttributePath[];
  /** Those that the code sets. The provider computes the others. */
  readonly named: readonly AttributePath[];
}

const INSTANCE_KEY = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g;
/** A shorter stand-in would be found inside unrelated values. */
const SHORTEST_PART = 4;

export function openPathsOf(address: string, change: PlannedChange, awaited: Awaited): OpenPaths | undefined {
  const reached = awaited.reached.get(address.replace(INSTANCE_KEY, ""));
  const unknown = reached ? unknownPaths(change.after_unknown) : [];
  const waits = ([name = ""]: AttributePath): boolean =>
    address.startsWith("output.") || reached?.waiting.includes(name) === true;
  const named = [...unknown.filter(waits), ...standInPaths(change.before, change.after, awaited.standIns)];
  const computed = unknown.filter((path) => !waits(path) && !reached?.written.includes(path[0] ?? ""));
  const open = [...named, ...computed];
  return open.length > 0 ? { open, named } : undefined;
}

export function unknownPaths(mask: unknown, path: AttributePath = []): AttributePath[] {
  if (mask === true) return [path];
  return keysOf(mask).flatMap((key) => unknownPaths(childOf(mask, key), [...path, key]));
}

/** The new values that hold a stand-in. A list of nothing else is one of them, as the real list may be longer. */
function standInPaths(before: unknown, after: unknown, standIns: readonly string[]): AttributePath[] {
  if (standIns.length === 0 || after === before) return [];
  if (!isContainer(after)) {
    const text = typeof after === "string" || typeof after === "number" ? String(after) : undefined;
    return standIns.some((each) => (each.length < SHORTEST_PART ? text === each : text?.includes(each))) ? [[]] : [];
  }
  const inner = keysOf(after).flatMap((key) =>
    standInPaths(childOf(before, key), after[key], standIns).map((path) => [key, ...path]),
  );
  const isWhole = Array.isArray(after) && inner.filter((path) => path.length === 1).length === after.length;
  return isWhole && inner.length > 0 ? [[]] : inner;
}

/** The change with nothing at these paths, before or after. */
export function without(change: PlannedChange, paths: readonly AttributePath[]): PlannedChange {
  const [before, after, after_unknown] = [change.before, change.after, change.after_unknown].map((value) =>
    paths.reduce(cleared, value),
  );
  return { ...change, before, after, after_unknown };
}

function cleared(value: unknown, [key, ...rest]: AttributePath): unknown {
  if (key === undefined) return null;
  if (!isContainer(value) || !Object.hasOwn(value, key)) return value;
  const inner = cleared(value[key], rest);
  return Array.isArray(value) ? value.with(Number(key), inner) : { ...value, [key]: inner };
}

/** What is left of a replace if the resource can stay: not what the provider computes anew, or resets from empty. */
export function asUpdate(change: PlannedChange): PlannedChange {
  const anew = [...unknownPaths(change.after_unknown), ...emptiedPaths(change.before, change.after)];
  return { ...without(change, anew), actions: ["update"] };
}

function emptiedPaths(before: unknown, after: unknown): AttributePath[] {
  const isEmpty = (value: unknown): boolean => (isContainer(value) ? keysOf(value).length === 0 : !value);
  if (after === null || after === undefined) return before !== null && isEmpty(before) ? [[]] : [];
  return keysOf(before).flatMap((key) =>
    emptiedPaths(childOf(before, key), childOf(after, key)).map((path) => [key, ...path]),
  );
}
