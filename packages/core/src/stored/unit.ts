import { z } from "zod";
import { strings } from "./fields.ts";

const names = { label: z.string(), dir: z.string() };

export const unitRefSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("terragrunt"), ...names }),
  z.object({
    kind: z.literal("plain"),
    ...names,
    workspace: z.string().optional(),
    /** Relative to `dir`. */
    varFiles: strings,
  }),
]);
/** What it takes to run one unit. `dir` is relative to the repository's root. */
export type UnitRef = z.infer<typeof unitRefSchema>;
