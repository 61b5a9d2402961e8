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
  if (isContainer(value)) return Object.values(value).flatMap(scalarsIn);
  return value === null || value === undefined ? [] : [String(value)];
}

/** The value that the text encodes, or `undefined` when it is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
