import { setTimeout } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import type { ErrorRules, IgnoreRule } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import type { Logger } from "../log.ts";
import type { RunContext } from "./context.ts";
import type { FinishedProcess } from "./logged-process.ts";

export interface Attempts {
  readonly last: FinishedProcess;
  /** The rule that excuses the last process's failure, if one does. */
  readonly ignoredBy?: IgnoreRule;
}

const MISSING_BUCKET = /NoSuchBucket/;

/** Runs `attempt` again for as long as it fails in a way that the rules, or else the default ones, call transient. */
export async function withRetries(
  { options, settings }: RunContext,
  { rules, log }: { readonly rules: ErrorRules | undefined; readonly log: Logger },
  attempt: () => Promise<FinishedProcess>,
): Promise<Attempts> {
  for (let number = 1; ; number++) {
    const last = await attempt();
    if (!last.failed || options.signal.aborted) return { last };
    const { errorActionFor } = await import("@tf-pr-ops/core/terragrunt/resolve/error-rules");
    const remedy = errorActionFor(
      `${stripVTControlCharacters(last.stderr)}\nexit status ${last.exitCode}`,
      number,
      rules,
    );
    if (remedy.kind === "ignore") return { last, ignoredBy: remedy.rule };
    if (remedy.kind === "fail" || !settings.autoRetry || (options.unattended && MISSING_BUCKET.test(last.stderr)))
      return { last };
    const { name, maxAttempts, sleepSeconds } = remedy.rule;
    log.warn(
      `${last.title} met a retryable error (${name}) on attempt ${number} of ${maxAttempts}. Trying again in ${sleepSeconds} s.`,
    );
    await setTimeout(sleepSeconds * 1000, undefined, { signal: options.signal }).catch(() => {});
  }
}
