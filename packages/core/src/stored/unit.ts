import { z } from "zod";
import { strings } from "./fields.ts";

const names = {
  label: z.string(),
  dir: z.string(),
  /** Set when `pr` was merged past a red gate and took this version away. `commit` then stands in for the base branch. */
  leftBy: z.object({ pr: z.number(), commit: z.string() }).optional(),
};

const toolChoiceSchema = z.object({ name: z.enum(["tofu", "terraform"]), version: z.string().optional() });
/** A project's `tool`. Without a version, the pins give one. */
export type ToolChoice = z.infer<typeof toolChoiceSchema>;

export const unitRefSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("terragrunt"),
    ...names,
    /** What the remote catalogs that it is generated from resolved to. */
    catalogs: z.record(z.string(), z.string()).optional(),
  }),
  z.object({
    kind: z.literal("plain"),
    ...names,
    workspace: z.string().optional(),
    /** Relative to `dir`. */
    varFiles: strings,
    /** The values of `-backend-config`: settings, and files relative to `dir`. */
    backendConfig: strings.optional(),
    env: z.record(z.string(), z.string()).optional(),
    tool: toolChoiceSchema.optional(),
  }),
]);
/** What it takes to run one unit. `dir` is relative to the repository's root. */
export type UnitRef = z.infer<typeof unitRefSchema>;
export type PlainRef = Extract<UnitRef, { kind: "plain" }>;
