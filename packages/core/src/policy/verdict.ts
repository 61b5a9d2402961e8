import { z } from "zod";
import { tryParseJson } from "../plan/json-tree.ts";
import { GATES, type GateName } from "../stored/settings.ts";
import type { Finding, StepResult } from "../stored/step-result.ts";
import type { PolicyResult } from "./result.ts";

const verdict = z.object({
  gate: z.enum(GATES),
  status: z.enum(["clean", "findings", "failed", "error"]),
  blocks: z.boolean(),
  headline: z.string(),
  findings: z.array(
    z.object({
      resource: z.string().optional(),
      rule: z.string().optional(),
      message: z.string(),
      severity: z.enum(["failure", "warning"]),
    }),
  ),
  output: z.string(),
});

export type GateVerdict = Omit<StepResult, "stage" | "name"> & { readonly gate: GateName };

type Variables = Readonly<Record<string, string>>;

/** The verdict of a built-in gate that is not marked advisory. */
export function verdictOf(gate: GateName, result: PolicyResult, env: Variables): GateVerdict {
  const strict = strictVerdictOf(gate, result);
  // With checks to fail hard on, checkov itself passes the others.
  const softFails =
    gate === "checkov" && /^(?:1|true|yes)$/i.test(env.CHECKOV_SOFT_FAIL ?? "") && !env.CHECKOV_HARD_FAIL_ON;
  return softFails ? advisory(strict) : strict;
}

function strictVerdictOf(gate: GateName, result: PolicyResult): GateVerdict {
  const { headline } = result;
  if (result.kind !== "checked") {
    return { gate, status: "error", blocks: true, headline, findings: [], output: result.detail };
  }
  const { findings, fails } = result;
  const status = fails ? "failed" : findings.length > 0 ? "findings" : "clean";
  return { gate, status, blocks: fails, headline, findings, output: findings.map(describe).join("\n") };
}

/** An advisory gate's failures are findings. Its errors stay errors. */
export function advisory(blocking: GateVerdict): GateVerdict {
  return { ...blocking, blocks: false, status: blocking.status === "failed" ? "findings" : blocking.status };
}

/**
 * Configurations that call the scripts list all three from the start, before they have a policy or a pricing key,
 * and count on that not failing a plan. Nor do they expect a cost to, until they set a limit.
 */
export function scriptVerdictOf(gate: GateName, result: PolicyResult, env: Variables): GateVerdict {
  const tolerated = gate === "infracost" ? !env.TFPR_COST_LIMIT : result.kind === "unconfigured";
  const builtIn = verdictOf(gate, result, env);
  return tolerated ? advisory(builtIn) : builtIn;
}

/** What a gate's script prints. */
export function verdictText({ gate, headline, output }: GateVerdict): string {
  return `${gate}: ${headline}\n${output}`.trimEnd();
}

/** Reads verdicts that were written as JSON, one a line. Gives `undefined` if any line is something else. */
export function parseVerdicts(lines: string): GateVerdict[] | undefined {
  const written = lines.split("\n").filter((line) => line !== "");
  return z.array(verdict).safeParse(written.map(tryParseJson)).data;
}

function describe({ severity, resource, rule, message }: Finding): string {
  return `${severity === "failure" ? "FAIL" : "WARN"} ${resource ? `${resource}: ` : ""}${message}${rule ? ` (${rule})` : ""}`;
}
