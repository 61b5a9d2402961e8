import type { z } from "zod";
import { tryParseJson } from "../plan/json-tree.ts";
import type { Finding } from "../stored/step-result.ts";

export interface ToolOutput {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** What a gate found, before anyone has decided whether it blocks. Only `detail` and findings may hold values. */
export type PolicyResult =
  | {
      readonly kind: "checked";
      readonly headline: string;
      readonly findings: readonly Finding[];
      readonly fails: boolean;
    }
  /** `unconfigured` means that there was nothing to check against; `broken`, that the check could not be made. */
  | { readonly kind: "unconfigured" | "broken"; readonly headline: string; readonly detail: string };

export function broken(headline: string, detail: string): PolicyResult {
  return { kind: "broken", headline, detail };
}

export function parseReport<Report>(schema: z.ZodType<Report>, { stdout }: ToolOutput): Report | undefined {
  return schema.safeParse(tryParseJson(stdout)).data;
}

/** Standard output is left out: a report that is cut short may quote the plan. */
export function unreadable(tool: string, { exitCode, stderr }: ToolOutput): PolicyResult {
  const headline = exitCode === 0 ? "gave a report that cannot be read" : `could not run (exit code ${exitCode})`;
  return broken(headline, stderr.trim() || `${tool} gave no reason. Run it on this plan's JSON to see what it prints.`);
}
