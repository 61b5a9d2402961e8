import { z } from "zod";
import { list } from "./fields.ts";
import { gateNameSchema, stageSchema } from "./settings.ts";

const findingSchema = z.object({
  resource: z.string().optional(),
  rule: z.string().optional(),
  message: z.string(),
  severity: z.enum(["failure", "warning"]),
});
export type Finding = z.infer<typeof findingSchema>;

export const stepResultSchema = z.object({
  stage: stageSchema,
  name: z.string(),
  gate: gateNameSchema.optional(),
  /** `error` means that the step could not run or timed out, which never counts as clean. */
  status: z.enum(["clean", "findings", "failed", "error"]),
  /** Whether this result fails the plan or the apply. */
  blocks: z.boolean(),
  /** One line with no attribute values, such as `12 passed, 2 failed`. */
  headline: z.string(),
  findings: list(findingSchema),
  output: z.string(),
});
export type StepResult = z.infer<typeof stepResultSchema>;
