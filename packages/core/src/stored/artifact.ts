import { prettifyError, type ZodType } from "zod";

/** Turns one version of a format into the next. It gets what was stored, unchecked, and the last schema judges. */
// biome-ignore lint/suspicious/noExplicitAny: an old version has no type, and a wrong shape throws or fails the schema.
export type Migration = (stored: any) => unknown;

export interface JsonFormat<T> {
  readonly schema: ZodType<T>;
  /** The first leads from version 1 to version 2. */
  readonly migrations: readonly Migration[];
}

/** Reads JSON that another job wrote, in this version or an earlier one. `what` names it in the error. */
export function parseStored<T>({ schema, migrations }: JsonFormat<T>, json: string, what: string): T {
  let detail: string;
  try {
    const stored = JSON.parse(json);
    const parsed = schema.safeParse(migrations.slice(stored.version - 1).reduce((old, next) => next(old), stored));
    if (parsed.success) return parsed.data;
    detail = prettifyError(parsed.error);
  } catch {
    detail = "It is not the JSON that was expected.";
  }
  throw new Error(`${what} is damaged or from another release. Start the run again.\n${detail}`);
}
