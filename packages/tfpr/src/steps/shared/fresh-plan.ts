import { catalogCode } from "@tf-pr-ops/core/decide/catalog-pins";
import { awaitingOutputs, failedPlan } from "@tf-pr-ops/core/decide/deferral";
import { oldStateRow } from "@tf-pr-ops/core/decide/moves/plans";
import { refuseUnknownAddresses, remainingOperation } from "@tf-pr-ops/core/decide/replace";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { expectsEmptyState } from "@tf-pr-ops/core/decide/state-checks";
import { TAKES_OVER_STATE } from "@tf-pr-ops/core/report/moves";
import { errorOf } from "@tf-pr-ops/core/report/status";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import { abandonsUnit } from "@tf-pr-ops/core/stored/operation";
import type { Outcome } from "@tf-pr-ops/core/stored/results";
import type { Stage } from "@tf-pr-ops/core/stored/settings";
import type { StepResult } from "@tf-pr-ops/core/stored/step-result";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { CommandLog, PlanAttempt, PlanRequest, SavedPlan } from "@tf-pr-ops/runner/saved-plan/planner";
import { logGroup } from "../../publish/log-group.ts";
import type { UnitOutcome } from "../../publish/unit-reporter.ts";
import { moveSourceOf, unlessAbandoned } from "./old-state.ts";
import { type ReadPlan, readPlan } from "./read-plan.ts";
import { checkState } from "./state-checks.ts";
import type { UnitContext } from "./unit-context.ts";

export interface FreshPlan extends ReadPlan {
  readonly saved: SavedPlan;
  /** Runs a stage's steps, and tells whether one of them blocks. */
  isBlockedBy(stage: Stage): Promise<boolean>;
}

/** Plans one unit and hands the plan to `use`. The plan file is gone afterwards, and nothing is thrown. */
export async function withFreshPlan(
  context: UnitContext,
  target: Target,
  settings: Omit<PlanRequest, "unit" | "operation">,
  use: (plan: FreshPlan) => Promise<UnitOutcome>,
): Promise<UnitOutcome> {
  const { job, manifest, executor } = context;
  const { label } = target.unit;
  const steps: StepResult[] = [];
  // Output waits here until the plan's JSON has shown which values are sensitive.
  const unlogged: CommandLog[] = [];
  const flush = (): void => {
    for (const { title, output } of unlogged.splice(0)) logGroup(job, `${title} ${label}`, output);
  };
  let saved: SavedPlan | undefined;
  const isBlockedBy = async (stage: Stage): Promise<boolean> => {
    // No code of the unit runs, and the tool makes no plan that a step could read.
    if (abandonsUnit(target.operation)) return false;
    const results = await executor.runSteps(stage, target, saved);
    steps.push(...results);
    unlogged.push(
      ...results.map(({ name, output, headline }) => ({ title: `${stage} ${name}`, output: output || headline })),
    );
    return results.some(({ blocks }) => blocks);
  };

  try {
    // An apply has made its own decision, on a later ledger.
    const known = policyFor(manifest.request).mode === "plan" && manifest.refused?.[label];
    if (known) return { outcome: { kind: "refused", refusal: known }, steps };
    if (await isBlockedBy("pre_plan")) return { outcome: { kind: "blocked" }, steps };
    // What the version before was given is in the state, where the plan shows it as an old value.
    const entry = context.impacted.get(label);
    const base = entry?.base;
    const replaced = manifest.impact.revert?.replaced[label];
    const formerSecrets = replaced
      ? await executor.readHeadSecrets(replaced)
      : base?.lostReads
        ? await executor.readBaseSecrets(base.unit).catch(unlessAbandoned(base))
        : [];
    job.redactor.learn(formerSecrets);
    const source = await moveSourceOf(context, entry);
    const attempt = await executor.plan({
      ...settings,
      unit: target.unit,
      operation: remainingOperation(target),
      oldState: source.oldState,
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
    const json = await executor.readJson(saved);
    const read = readPlan(
      job,
      { ...saved, code: { ...saved.code, ...catalogCode(target.unit) } },
      json,
      formerSecrets,
      oldStateRow(target.operation, entry, saved.move, source.copy),
    );
    const isFound = read.hadResources && expectsEmptyState(target, entry, manifest);
    const facts = isFound ? { ...read.facts, warnings: [TAKES_OVER_STATE, ...read.facts.warnings] } : read.facts;
    unlogged.push(...saved.commands);
    flush();
    const planned = { plan: facts, output: saved.output, steps, seen: context.seen(label, facts) };
    const refusal =
      source.refusal ??
      (await checkState(context, target, facts, saved)) ??
      refuseUnknownAddresses(target, json, (text) => job.redactor.redact(text));
    if (refusal) return { ...planned, outcome: { kind: "refused", refusal } };
    const used = await use({ ...read, saved, facts, isBlockedBy });
    if (used.outcome.kind !== "confirmed") return { ...planned, ...used };
    // The apply's before hooks have run, and the others may have to undo what those did.
    const { exitCode, output } = await saved.endUnchanged();
    if (output !== "") unlogged.push({ title: "after the plan", output });
    if (exitCode !== 0) throw new Error(`There was nothing to apply, but a hook failed.\n${output}`.trimEnd());
    return { ...planned, ...used };
  } catch (error) {
    return { outcome: { kind: "failed", error: messageOf(error) }, steps };
  } finally {
    unlogged.push(...((await saved?.discard()) ?? []));
    flush();
  }
}

function outcomeOf(attempt: Exclude<PlanAttempt, SavedPlan>, { impact }: Manifest, label: string): Outcome {
  if (attempt.kind === "excluded") return { kind: "excluded" };
  if (attempt.kind === "failed") return failedPlan(impact, label, attempt.error);
  const outcome = awaitingOutputs(impact, attempt.waitsFor, attempt.reason);
  return outcome.kind === "deferred" ? { ...outcome, noUnknowns: attempt.noUnknowns } : outcome;
}
