// Which attributes of a reviewed plan wait for an upstream unit, and so cannot be held against the apply's plan.
import type { AttributePath, Waiting } from "../stored/changes.ts";
import { byFirstKey, childOf, isContainer, keysOf } from "./json-tree.ts";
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

export interface OpenPaths extends Pick<Waiting, "open" | "ends"> {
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
  const stoodIn = standInPaths(change.before, change.after, awaited.standIns);
  const named = [...unknown.filter(waits), ...stoodIn];
  const computed = unknown.filter((path) => !waits(path) && !reached?.written.includes(path[0] ?? ""));
  const open = [...named, ...computed];
  const ends = stoodIn.flatMap((path) => endsOf(path, path.reduce(childOf, change.after), awaited.standIns));
  return open.length > 0 ? { open, named, ends: ends.length > 0 ? ends : undefined } : undefined;
}

/** The reviewer has read the text before its first stand-in and after its last, so that must hold. */
function endsOf(path: AttributePath, text: unknown, standIns: readonly string[]): NonNullable<Waiting["ends"]> {
  if (typeof text !== "string" || standIns.includes(text)) return [];
  const held = standIns.filter((each) => each.length >= SHORTEST_PART && text.includes(each));
  const start = Math.min(...held.map((each) => text.indexOf(each)));
  return [{ path, start, end: text.length - Math.max(...held.map((each) => text.lastIndexOf(each) + each.length)) }];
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

/** The change with nothing at the open paths, before or after, but the ends of texts. */
export function without(change: PlannedChange, { open, ends = [] }: Pick<Waiting, "open" | "ends">): PlannedChange {
  const after = ends.reduce(
    (value, { path, start, end }) => {
      const text = String(path.reduce(childOf, change.after));
      return replaced(value, path, `${text.slice(0, start)}…${text.slice(Math.max(start, text.length - end))}`);
    },
    cleared(change.after, open),
  );
  return { ...change, before: cleared(change.before, open), after, after_unknown: cleared(change.after_unknown, open) };
}

function cleared(value: unknown, paths: readonly AttributePath[]): unknown {
  if (paths.some((path) => path.length === 0)) return null;
  if (paths.length === 0 || !isContainer(value)) return value;
  const groups = byFirstKey(paths);
  const entries = Object.entries(value).map(([key, inner]) => [key, cleared(inner, groups.get(key) ?? [])]);
  return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}

function replaced(value: unknown, [key, ...rest]: AttributePath, by: string): unknown {
  if (key === undefined) return by;
  if (!isContainer(value) || !Object.hasOwn(value, key)) return value;
  const inner = replaced(value[key], rest, by);
  return Array.isArray(value) ? value.with(Number(key), inner) : { ...value, [key]: inner };
}

/** What is left of a replace if the resource can stay: not what the provider computes anew, or resets from empty. */
export function asUpdate(change: PlannedChange): PlannedChange {
  const anew = [...unknownPaths(change.after_unknown), ...emptiedPaths(change.before, change.after)];
  return { ...without(change, { open: anew }), actions: ["update"] };
}

function emptiedPaths(before: unknown, after: unknown): AttributePath[] {
  const isEmpty = (value: unknown): boolean => (isContainer(value) ? keysOf(value).length === 0 : !value);
  if (after === null || after === undefined) return before !== null && isEmpty(before) ? [[]] : [];
  return keysOf(before).flatMap((key) =>
    emptiedPaths(childOf(before, key), childOf(after, key)).map((path) => [key, ...path]),
  );
}
