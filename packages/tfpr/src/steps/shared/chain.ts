import { isFirm, plannedFirst } from "@tf-pr-ops/core/decide/chains";
import type { Target } from "@tf-pr-ops/core/stored/manifest";
import { UPDATE } from "@tf-pr-ops/core/stored/operation";
import { plannedOutputs } from "@tf-pr-ops/core/terraform/planned-outputs";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import type { UpstreamPlan } from "@tf-pr-ops/runner/saved-plan/planner";
import type { UnitOutcome } from "../../publish/unit-reporter.ts";
import { type FreshPlan, withFreshPlan } from "./fresh-plan.ts";
import type { UnitContext } from "./unit-context.ts";

type Judge = (plan: FreshPlan) => Promise<UnitOutcome>;

type IsLeftOut = (label: string) => Promise<boolean>;

/**
 * Plans a job's units on the planned outputs of their upstream. Those can be secrets and never leave the job, so an
 * upstream that another job reports on is planned here too, once, when its outputs are first read.
 */
export class Chain {
  readonly #context: UnitContext;
  readonly #own: ReadonlyMap<string, Target>;
  readonly #judge: Judge;
  readonly #plans = new Map<string, Promise<UnitOutcome>>();
  readonly #outputs = new Map<string, UpstreamPlan>();
  readonly #upstreams: ReadonlySet<string>;
  readonly #isLeftOut: IsLeftOut;
  /** Those that a plan asked for. Their outputs stay as they are. */
  readonly #leftOut = new Set<string>();

  /** `own` are the units that this job reports on, and `judge` gives the outcome of each one's plan. */
  constructor(context: UnitContext, own: readonly Target[], judge: Judge, isLeftOut: IsLeftOut = async () => false) {
    const { manifest } = context;
    this.#context = context;
    this.#own = new Map(own.map((target) => [target.unit.label, target]));
    this.#judge = judge;
    this.#isLeftOut = isLeftOut;
    this.#upstreams = new Set(manifest.impact.units.flatMap((unit) => plannedFirst(manifest, unit)));
  }

  plan(target: Target): Promise<UnitOutcome> {
    const { label } = target.unit;
    const isOwn = this.#own.has(label);
    const settings = {
      purpose: "review",
      // The job that reports on it may hold its state's lock.
      withoutLock: !isOwn,
      upstreamPlan: (upstream: string) => this.#upstreamPlan(label, upstream),
    } as const;
    return getOrAdd(this.#plans, label, () =>
      withFreshPlan(this.#context, target, settings, async (fresh) => {
        await this.#keepOutputs(label, fresh);
        return isOwn ? this.#judge(fresh) : { outcome: { kind: "planned" } };
      }),
    );
  }

  /** Also for a unit that another job reports on, or that the run does not cover. */
  planUnit({ unit }: Pick<Target, "unit">): Promise<UnitOutcome> {
    const { requested, targets } = this.#context.manifest;
    const { operation = UPDATE } = requested?.find((each) => each.label === unit.label) ?? {};
    const target = this.#own.get(unit.label) ?? targets.find((each) => each.unit.label === unit.label);
    return this.plan(target ?? { unit, reasons: [], operation });
  }

  async #upstreamPlan(reader: string, label: string): Promise<UpstreamPlan | undefined> {
    const { impacted, manifest } = this.#context;
    const [upstream, dependent] = [impacted.get(label), impacted.get(reader)];
    if (!upstream || !dependent || !plannedFirst(manifest, dependent).includes(label)) return undefined;
    if (await this.#isLeftOut(label)) this.#leftOut.add(label);
    else await this.planUnit(upstream);
    return this.#outputs.get(label);
  }

  async #keepOutputs(label: string, { saved, facts }: FreshPlan): Promise<void> {
    const unit = this.#context.impacted.get(label);
    // A plan of part of a unit may leave outputs out.
    if (!unit || !this.#upstreams.has(label) || facts.narrowedBy) return;
    const outputs = plannedOutputs(await this.#context.executor.readJson(saved), facts.summary.changes);
    if (!outputs) return;
    // What it was given as a secret, it may hand on unmarked.
    const secrets = [...new Set([...outputs.secrets, ...saved.upstreamSecrets])];
    const after = unit.after.filter((other) => !this.#leftOut.has(other));
    this.#outputs.set(label, { outputs: { ...outputs, secrets }, isFirm: isFirm(facts, { ...unit, after }) });
  }
}
