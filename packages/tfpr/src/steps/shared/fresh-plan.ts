import { awaitingOutputs, failedPlan } from "@tf-pr-ops/core/decide/deferral";
import { fingerprintOf } from "@tf-pr-ops/core/decide/guard";
import { Redactor } from "@tf-pr-ops/core/plan/redactor";
import { sensitiveValues } from "@tf-pr-ops/core/plan/sensitive";
import { summarizePlan } from "@tf-pr-ops/core/plan/summarize";
import { errorOf } from "@tf-pr-ops/core/report/status";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import type { Outcome, PlanFacts } from "@tf-pr-ops/core/stored/results";
import type { Stage } from "@tf-pr-ops/core/stored/settings";
import type { StepResult } from "@tf-pr-ops/core/stored/step-result";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { PlanAttempt, PlanRequest, SavedPlan } from "@tf-pr-ops/runner/saved-plan/planner";
import type { Job, UnitExecutor } from "../../ports/job.ts";
import { logGroup } from "../../publish/log-group.ts";
import type { UnitOutcome } from "../../publish/unit-reporter.ts";

export interface UnitContext {
  readonly job: Job;
  readonly manifest: Manifest;
  readonly executor: UnitExecutor;
}

export interface FreshPlan {
  readonly saved: SavedPlan;
  readonly facts: PlanFacts;
  /** Runs a stage's steps, and tells whether one of them blocks. */
  isBlockedBy(stage: Stage): Promise<boolean>;
}

/** Plans one unit and hands the plan to `use`. The plan file is gone afterwards, and nothing is thrown. */
export async function withFreshPlan(
  { job, manifest, executor }: UnitContext,
  target: Target,
  purpose: PlanRequest["purpose"],
  use: (plan: FreshPlan) => Promise<UnitOutcome>,
): Promise<UnitOutcome> {
  const { label } = target.unit;
  const steps: StepResult[] = [];
  // Output waits here until the plan's JSON has shown which values are sensitive.
  const unlogged: { title: string; output: string }[] = [];
  const flush = (): void => {
    for (const { title, output } of unlogged.splice(0)) logGroup(job, `${title} ${label}`, output);
  };
  let saved: SavedPlan | undefined;
  const isBlockedBy = async (stage: Stage): Promise<boolean> => {
    const results = await executor.runSteps(stage, target, saved);
    steps.push(...results);
    unlogged.push(
      ...results.map(({ name, output, headline }) => ({ title: `${stage} ${name}`, output: output || headline })),
    );
    return results.some(({ blocks }) => blocks);
  };

  try {
    if (await isBlockedBy("pre_plan")) return { outcome: { kind: "blocked" }, steps };
    const attempt = await executor.plan({
      unit: target.unit,
      purpose,
      operation: target.operation,
    });
    if (attempt.kind !== "planned") {
      if (attempt.kind === "failed") job.redactor.learn(attempt.secrets);
      if ("commands" in attempt) unlogged.push(...attempt.commands);
      const outcome = outcomeOf(attempt, manifest, label);
      const error = errorOf({ outcome });
      if (error !== undefined) unlogged.push({ title: "error", output: error });
      return { outcome, steps };
    }
    saved = attempt;
    const facts = readPlan(job, saved, await executor.readJson(saved));
    unlogged.push(...saved.commands);
    flush();
    return { plan: facts, output: saved.output, steps, ...(await use({ saved, facts, isBlockedBy })) };
  } catch (error) {
    return { outcome: { kind: "failed", error: messageOf(error) }, steps };
  } finally {
    flush();
    await saved?.discard();
  }
}

function outcomeOf(attempt: Exclude<PlanAttempt, SavedPlan>, { impact }: Manifest, label: string): Outcome {
  if (attempt.kind === "excluded") return { kind: "excluded" };
  if (attempt.kind === "failed") return failedPlan(impact, label, attempt.error);
  return awaitingOutputs(impact, attempt.waitsFor, attempt.reason);
}

function readPlan({ redactor, options }: Job, saved: SavedPlan, json: string): PlanFacts {
  const { digestKey } = options;
  const secrets = [...options.secrets, ...saved.upstreamSecrets];
  redactor.learn([...secrets, ...sensitiveValues(json)]);
  const { changes, counts } = summarizePlan(json, { digestKey, secrets });
  const upstream = new Redactor();
  if (!digestKey) upstream.learn(secrets);
  const { engine, warnings, mocked, readsOutputsOf } = saved;
  const shown = changes.map((change) => ({
    ...change,
    address: redactor.redact(change.address),
    attributes: change.attributes?.map((name) => redactor.redact(name)),
    movedFrom: change.movedFrom && redactor.redact(change.movedFrom),
  }));
  return {
    summary: { changes: shown, counts },
    fingerprint: fingerprintOf(changes, upstream.redact(saved.upstreamOutputs), digestKey),
    engine,
    warnings,
    mocked,
    readsOutputsOf,
  };
}
