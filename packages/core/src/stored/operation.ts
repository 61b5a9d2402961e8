import { z } from "zod";

/** What a plan does to a unit. `update` is an ordinary plan, which brings the unit in line with its code. */
export const operationSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("update") }),
  z.object({ kind: z.literal("destroy") }),
]);

export type Operation = z.infer<typeof operationSchema>;
