import { z } from "zod";
import { markerCodec } from "./marker.ts";
import { triggerSchema } from "./request.ts";

const runSchema = z.object({
  id: z.number(),
  number: z.number(),
  command: z.string(),
  head: z.string(),
  url: z.string(),
});
export type RunLink = z.infer<typeof runSchema>;

const runFactsSchema = z.object({
  run: runSchema,
  trigger: triggerSchema,
  /** Absent on a check that covers many units. */
  label: z.string().optional(),
  waitsFor: runSchema.optional(),
  result: z.string().optional(),
  changes: z.array(z.object({ action: z.string(), address: z.string() })).optional(),
  moreChanges: z.number().optional(),
  gates: z.array(z.object({ name: z.string(), status: z.string(), headline: z.string() })).optional(),
});
export type RunFacts = z.infer<typeof runFactsSchema>;

/** Opens each check's summary, and holds what the summary shows as data. */
export const runMarker = markerCodec("run", 1, runFactsSchema);
