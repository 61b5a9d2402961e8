import { prettifyError, type ZodType } from "zod";

/** Reads JSON that another job wrote. `what` names it in the error. */
export function parseStored<T>(schema: ZodType<T>, json: string, what: string): T {
  let detail: string;
  try {
    const parsed = schema.safeParse(JSON.parse(json));
    if (parsed.success) return parsed.data;
    detail = prettifyError(parsed.error);
  } catch {
    detail = "It is not JSON.";
  }
  throw new Error(`${what} is damaged or from another release. Start the run again.\n${detail}`);
}
