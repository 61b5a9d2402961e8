import { reportsAlone, withStandby } from "@tf-pr-ops/core/decide/left-out/standby";
import { recordOf } from "@tf-pr-ops/core/decide/records";
import { modeOfResult } from "@tf-pr-ops/core/decide/second-look";
import { planExcerpt } from "@tf-pr-ops/core/plan/excerpt";
import { checkName, pendingCheck, unitCheck } from "@tf-pr-ops/core/report/checks";
import type { ReportContext } from "@tf-pr-ops/core/report/run-context";
import { statusOf } from "@tf-pr-ops/core/report/status";
import { unitComment } from "@tf-pr-ops/core/report/unit-comment";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import type { UnitResult } from "@tf-pr-ops/core/stored/results";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { type LongText, wholeText } from "@tf-pr-ops/core/text/pieces";
import { count } from "@tf-pr-ops/core/text/plural";
import type { Job } from "../ports/job.ts";
import { writeResults } from "../state/artifacts.ts";
import { appendToJournal } from "../state/journal.ts";
import { bestEffort } from "./best-effort.ts";
import { postComment } from "./replies.ts";
import { reportContext } from "./report-context.ts";

/** What happened to a unit, before it is stamped and redacted. */
export type UnitOutcome = Pick<UnitResult, "outcome"> &
  Partial<Pick<UnitResult, "plan" | "steps" | "seen" | "earlierWork" | "secondLook">> & { readonly output?: LongText };

/** Collects one job's results, and publishes each unit's comment and check unless the run reports as a group. */
export class UnitReporter {
  readonly #job: Job;
  readonly #manifest: Manifest;
  readonly #context: ReportContext;
  readonly #results: UnitResult[] = [];
  readonly #failed: string[] = [];
  /** The first unit whose record GitHub did not take. */
  unrecorded: string | undefined;

  constructor(job: Job, manifest: Manifest) {
    this.#job = job;
    this.#manifest = manifest;
    this.#context = reportContext(job, manifest);
  }

  /** Costs a write, so it is done only for a check that would otherwise go on saying that it waits. */
  async start({ checkId, unit }: Target): Promise<void> {
    if (checkId === undefined || !this.#manifest.waited) return;
    const { url, checks, log } = this.#job;
    const { run, trigger } = this.#context;
    const content = pendingCheck({ run: { ...run, url }, trigger, label: unit.label }, url);
    await bestEffort(log, `mark ${unit.label} as started`, () => checks.update(checkId, content));
  }

  /** With `quiet`, the unit gets its check and no comment. A result that cannot be published is still kept. */
  async finish(target: Target, unitOutcome: UnitOutcome, { quiet = false } = {}): Promise<void> {
    const result = this.#stamp(target, unitOutcome);
    const { conclusion, title } = statusOf(this.#context, result);
    this.#job.log.info(`${result.label}: ${title}`);
    this.#results.push(result);
    if (conclusion === "failure") this.#failed.push(result.label);

    const context = this.#contextNow(target);
    const { pr, mode, run } = context;
    const { checkId } = target;
    if (pr === undefined || !reportsAlone(this.#manifest, target)) return;
    const text = quiet ? undefined : unitComment({ ...context, mode: modeOfResult(mode, result) }, target, result);
    const topic = result.secondLook ? "plan" : run.command;
    await this.#publish(result, async () => {
      if (text === undefined) return;
      const { url, at } = await postComment(this.#job, pr, { topic, label: result.label }, text);
      result.report = { url, at };
    });
    const record = recordOf(mode, target, result);
    const recorded = await this.#publish(result, () =>
      appendToJournal(this.#job, {
        pr,
        head: run.head,
        records: record ? [record] : [],
        checkId,
        name: (page) => checkName(run, page > 1 ? `${result.label}, part ${page}` : result.label),
        content: (marker) => unitCheck(this.#context, result, marker),
      }),
    );
    if (!recorded) this.unrecorded ??= result.label;
  }

  /** Hands the results to the last job, and fails this one if a unit failed. */
  async close(shard: number): Promise<void> {
    await writeResults(this.#job, this.#manifest, shard, this.#results);
    const failed = [...new Set(this.#failed)];
    if (failed.length > 0)
      throw new Error(`${count(failed.length, "unit")} did not succeed: ${failed.slice(0, 20).join(", ")}`);
  }

  /** The units on standby that have been planned so far are part of the order that a report tells of. */
  #contextNow(target: Target): ReportContext {
    if (!this.#manifest.standby || !reportsAlone(this.#manifest, target)) return this.#context;
    return reportContext(
      this.#job,
      withStandby(
        this.#manifest,
        this.#results.map(({ label }) => label),
      ),
    );
  }

  async #publish({ label }: UnitResult, write: () => Promise<void>): Promise<boolean> {
    try {
      await write();
      return true;
    } catch (error) {
      this.#job.log.warn(`Could not publish the result of ${label}: ${messageOf(error)}`);
      this.#failed.push(label);
      return false;
    }
  }

  /** Redacts before anything is cut to size, since half a secret would no longer be recognized. */
  #stamp(
    { unit }: Target,
    { outcome, plan, steps = [], output = "", seen, earlierWork, secondLook }: UnitOutcome,
  ): UnitResult {
    const redact = (text: string): string => this.#job.redactor.redact(text);
    const isApplyLog = outcome.kind === "applied" || outcome.kind === "apply-failed";
    return {
      label: unit.label,
      at: this.#job.clock.now(),
      seen,
      earlierWork,
      secondLook,
      jobUrl: this.#job.url,
      outcome: "error" in outcome ? { ...outcome, error: redact(outcome.error) } : outcome,
      plan: plan && { ...plan, warnings: plan.warnings.map(redact) },
      output: isApplyLog ? redact(wholeText(output)) : planExcerpt(output, this.#job.redactor),
      steps: steps.map((step) => ({
        ...step,
        name: redact(step.name),
        headline: redact(step.headline),
        output: redact(step.output),
        findings: step.findings.map((finding) => ({
          ...finding,
          message: redact(finding.message),
          resource: finding.resource && redact(finding.resource),
        })),
      })),
    };
  }
}
