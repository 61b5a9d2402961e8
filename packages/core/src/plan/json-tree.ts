import { append } from "../text/maps.ts";

/** Whether the value is an object or an array. */
export function isContainer(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null;
}

/** An object's keys or an array's indexes; nothing for a scalar. */
export function keysOf(value: unknown): string[] {
  return isContainer(value) ? Object.keys(value) : [];
}

export function childOf(value: unknown, key: string): unknown {
  return isContainer(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

/** Every string, number and boolean at any depth, as text. */
export function scalarsIn(value: unknown): string[] {
  const found: string[] = [];
  const visit = (inner: unknown): void => {
    if (isContainer(inner)) for (const child of Object.values(inner)) visit(child);
    else if (inner !== null && inner !== undefined) found.push(String(inner));
  };
  visit(value);
  return found;
}

/** The rest of each path, by its first key. Changing a value path by path would copy it once for each. */
export function byFirstKey(paths: readonly (readonly string[])[]): Map<string, string[][]> {
  const groups = new Map<string, string[][]>();
  for (const [key, ...rest] of paths) if (key !== undefined) append(groups, key, rest);
  return groups;
}

/** The value that the text encodes, or `undefined` when it is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
