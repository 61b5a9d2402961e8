import { clearsTheWay } from "@tf-pr-ops/core/decide/apply-order";
import { rulesOf } from "@tf-pr-ops/core/decide/operation-rules";
import type { PullRequestRecords } from "@tf-pr-ops/core/decide/pull-request-records";
import { awaitsReview, wasReviewedInPart, withoutLanded } from "@tf-pr-ops/core/decide/second-look";
import { directoriesOf, labelsOf } from "@tf-pr-ops/core/decide/targets";
import { isDeferred } from "@tf-pr-ops/core/decide/unit-status";
import { ancestors, descendants, type Graph } from "@tf-pr-ops/core/graph/dag";
import { runGraph } from "@tf-pr-ops/core/graph/scheduler";
import type { Target } from "@tf-pr-ops/core/stored/manifest";
import type { SecondLook } from "@tf-pr-ops/core/stored/results";
import type { UnitOutcome, UnitReporter } from "../../publish/unit-reporter.ts";
import { Chain } from "../shared/chain.ts";
import { type FreshPlan, withFreshPlan } from "../shared/fresh-plan.ts";
import type { UnitContext } from "../shared/unit-context.ts";

interface Applies {
  readonly graph: Graph;
  readonly records: PullRequestRecords;
  /** When this pull request last applied a unit, also in this job. */
  changedAt(label: string): number;
}

/**
 * Posts the real plan of each unit that could not be reviewed whole, once its upstream has landed. The plans are made
 * for review, as a plan job makes them, so none of them can be applied.
 */
export class SecondLooks {
  readonly #context: UnitContext;
  readonly #applies: Applies;
  /** The units whose new plan waits for a review. */
  readonly #posted = new Set<string>();
  /** The others that hold up their dependents. */
  readonly #stopped = new Set<string>();

  constructor(context: UnitContext, applies: Applies) {
    this.#context = context;
    this.#applies = applies;
  }

  /** Applies a unit whose upstream has all landed, or else plans it for review. */
  async applyOrPlan(target: Target, apply: (context: UnitContext) => Promise<UnitOutcome>): Promise<UnitOutcome> {
    const { graph, records, changedAt } = this.#applies;
    const { job, manifest, impacted } = this.#context;
    const { label } = target.unit;
    const status = records.statuses.get(label);
    const context = { ...this.#context, manifest: this.#manifestAfter(ancestors(graph, [label])) };
    const look = async (secondLook: SecondLook): Promise<UnitOutcome> =>
      this.#mark(label, secondLook, await withFreshPlan(context, target, { purpose: "review" }, judgeByGates));
    if (target.planOnly || (isDeferred(status) && !manifest.request.force)) return look({ waitsFor: [] });

    const tried = await apply(context);
    const { outcome, plan: fresh } = tried;
    if (outcome.kind !== "plan-changed" || outcome.objection.kind !== "changed" || !fresh || job.signal.aborted)
      return tried;
    const after = impacted.get(label)?.after ?? [];
    return wasReviewedInPart({ status, fresh, after, changedAt })
      ? look({ waitsFor: [], objection: outcome.objection })
      : tried;
  }

  /** Takes note of how a unit ended, and tells whether its dependents may be applied. */
  clears(label: string, finished: UnitOutcome): boolean {
    const { outcome, plan, secondLook } = finished;
    const owesHook = plan?.afterHook === true && this.#applies.records.unfinished.has(label);
    const isPlanned = secondLook !== undefined && outcome.kind === "planned";
    if (isPlanned && (awaitsReview(finished) || owesHook)) this.#posted.add(label);
    else if (isPlanned || clearsTheWay(outcome)) return true;
    else this.#stopped.add(label);
    return false;
  }

  /**
   * Plans those of `skipped` that wait only for a review, on the planned outputs of their upstream, so that one review
   * covers the rest of the chain. Gives the labels that it reported on.
   */
  async planFollowers(skipped: readonly Target[], reporter: UnitReporter): Promise<Set<string>> {
    const { graph } = this.#applies;
    const [behindReview, behindFailure] = [descendants(graph, this.#posted), descendants(graph, this.#stopped)];
    const followers = skipped.filter(({ unit: { label } }) => behindReview.has(label) && !behindFailure.has(label));
    const reported = new Set<string>();
    if (followers.length === 0) return reported;

    const byLabel = new Map(followers.map((target) => [target.unit.label, target]));
    const landed = [...ancestors(graph, labelsOf(followers))].filter((up) => !this.#posted.has(up) && !byLabel.has(up));
    const manifest = this.#manifestAfter(new Set(landed));
    const impacted = new Map(manifest.impact.units.map((entry) => [entry.unit.label, entry]));
    const chain = new Chain({ ...this.#context, manifest, impacted }, followers, judgeByGates);
    const { parallelism } = manifest.impact.settings.apply;
    const options = { parallelism, signal: this.#context.job.signal, placeOf: directoriesOf(followers) };
    await runGraph(new Map(labelsOf(followers).map((label) => [label, []])), options, async (label) => {
      const target = byLabel.get(label);
      if (!target || reporter.unrecorded !== undefined) return false;
      const waitsFor = [...ancestors(graph, [label])].filter((up) => this.#posted.has(up)).sort();
      await reporter.start(target);
      // A destroy reads the base branch's files, so its plan stands as it is.
      const finished: UnitOutcome =
        rulesOf(target.operation).unit === "removed"
          ? { outcome: { kind: "deferred", waitsFor } }
          : this.#mark(label, { waitsFor }, await chain.plan(target));
      await reporter.finish(target, finished);
      reported.add(label);
      return true;
    });
    return reported;
  }

  #manifestAfter(landed: ReadonlySet<string>): UnitContext["manifest"] {
    const { manifest } = this.#context;
    return { ...manifest, impact: withoutLanded(manifest.impact, landed) };
  }

  #mark(label: string, secondLook: SecondLook, planned: UnitOutcome): UnitOutcome {
    return { ...planned, secondLook, earlierWork: this.#applies.records.earlierWork.get(label) };
  }
}

async function judgeByGates({ isBlockedBy }: FreshPlan): Promise<UnitOutcome> {
  return { outcome: { kind: (await isBlockedBy("post_plan")) ? "blocked" : "planned" } };
}
