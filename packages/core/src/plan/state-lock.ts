/** The tool's own lock on a state, as its errors describe it. */
export interface StateLock {
  readonly id: string;
  /** Such as `runner@build-7`. */
  readonly who: string | undefined;
  /** Such as `apply`. */
  readonly operation: string | undefined;
  /** Such as `2026-03-01 09:30:12 UTC`. */
  readonly since: string | undefined;
  /** Whether it is the operating system's lock on a local file, which only its process can let go. */
  readonly onFile: true | undefined;
}

/** What backends use: a UUID, a number, or `ORGANIZATION/WORKSPACE`. It cannot be taken for a flag. */
export function isLockId(text: string): boolean {
  return /^\w[\w./:-]*$/.test(text);
}

/** The lock that an error of the tool names. */
export function stateLockIn(error: string): StateLock | undefined {
  const [, block = ""] = /Lock Info:[ \t\r]*\n((?:[│ \t]+\w+:.*(?:\r?\n|$))+)/.exec(error) ?? [];
  const field = (name: string): string | undefined =>
    new RegExp(`^[│ \\t]+${name}:(.*)`, "m").exec(block)?.[1]?.trim() || undefined;
  const id = field("ID");
  if (id === undefined || !isLockId(id)) return undefined;
  return {
    id,
    who: field("Who"),
    operation: field("Operation")
      ?.replace(/^OperationType/, "")
      .toLowerCase(),
    since: field("Created")?.replace(/(\.\d+)? \+0000 UTC$/, " UTC"),
    onFile: /Error message: resource temporarily unavailable/.test(error) || undefined,
  };
}
