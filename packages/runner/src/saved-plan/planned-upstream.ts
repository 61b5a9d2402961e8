import { dirname } from "node:path";
import { encodeJson } from "@tf-pr-ops/core/hcl/json";
import { isKnown, isMapping, isNumber, isSequence, object, type Value } from "@tf-pr-ops/core/hcl/values";
import type { Awaited } from "@tf-pr-ops/core/plan/waiting";
import { type PlannedOutputs, withTrueUnknowns } from "@tf-pr-ops/core/terraform/planned-outputs";
import { reachOf } from "@tf-pr-ops/core/terraform/reach";
import { standInFor } from "@tf-pr-ops/core/terraform/review-copy";
import type { RunContext } from "../execution/context.ts";
import { readOutputs } from "../execution/dependency-outputs.ts";
import { modulesOf } from "../execution/installed-modules.ts";
import type { ToolRun } from "../execution/tool-run.ts";
import type { PlanDriver, Upstream } from "./driver.ts";
import type { PlanRequest, SavedPlan, UpstreamPlan } from "./planner.ts";

type Facts = Pick<SavedPlan, "mocked" | "readsOutputsOf" | "plannedOn" | "awaits" | "awaited" | "upstreamOutputs">;

/** The plans of a unit's dependencies, as one attempt to plan it reads them. */
export class PlannedUpstream {
  readonly #context: RunContext;
  readonly #request: PlanRequest;
  readonly #trueUnknowns: boolean;
  readonly #plans = new Map<string, UpstreamPlan | undefined>();

  /** Without `trueUnknowns`, an output that is not known yet stays as it is now, or else is its mock. */
  constructor(context: RunContext, request: PlanRequest, trueUnknowns: boolean) {
    this.#context = context;
    this.#request = request;
    this.#trueUnknowns = trueUnknowns;
  }

  async read(configPath: string): Promise<PlannedOutputs | undefined> {
    const plan = await this.#request.upstreamPlan?.(this.#labelOf(configPath));
    this.#plans.set(configPath, plan);
    return plan && this.#trueUnknowns ? withTrueUnknowns(plan.outputs) : plan?.outputs;
  }

  /** Whether an unknown value may be why the attempt failed. `driver` is undefined if it got no further than evaluating. */
  mayHaveFailedOnUnknowns(driver: PlanDriver | undefined): boolean {
    if (driver) return driver.waitingInputs.length > 0;
    return this.#trueUnknowns && [...this.#plans.values()].some((plan) => (plan?.outputs.unknown.size ?? 0) > 0);
  }

  async facts({ upstream, engine, waitingInputs }: PlanDriver, run: ToolRun): Promise<Facts> {
    const where = (test: (each: Upstream) => boolean): string[] =>
      this.labelsOf(upstream.filter(test).map(({ configPath }) => configPath));
    const unsure = where((each) => engine.name !== "native" || !this.#isSure(each));
    const standIns = await Promise.all(upstream.map((each) => this.#standIns(each)));
    const reached: Awaited["reached"] =
      waitingInputs.length > 0 ? reachOf(modulesOf(run), waitingInputs.map(standInFor)).objects : new Map();
    // Two blocks may name one dependency, and each read other outputs of it.
    const readOf = (path: string): Value =>
      object(
        upstream
          .filter(({ configPath }) => configPath === path)
          .flatMap(({ outputs }) => [...outputs].filter(([, value]) => isKnown(value))),
      );
    return {
      mocked: where(({ mocked }) => mocked),
      readsOutputsOf: where(() => true),
      plannedOn: where(() => true).filter((label) => !unsure.includes(label)),
      awaits: where((each) => each.mocked || this.#unknownIn(each).length > 0),
      awaited: { reached, standIns: standIns.flat() },
      upstreamOutputs: encodeJson(
        object(upstream.map(({ configPath }) => [this.#labelOf(configPath), readOf(configPath)])),
      ),
    };
  }

  labelsOf(configPaths: readonly string[]): string[] {
    return [...new Set(configPaths.map((path) => this.#labelOf(path)))].sort();
  }

  #labelOf(configPath: string): string {
    return this.#context.label(dirname(configPath));
  }

  /** The outputs that were read, and that the dependency's plan does not wholly know. */
  #unknownIn({ configPath, outputs }: Upstream): string[] {
    return [...outputs.keys()].filter((name) => this.#plans.get(configPath)?.outputs.unknown.has(name));
  }

  #isSure(upstream: Upstream): boolean {
    const isFirm = this.#plans.get(upstream.configPath)?.isFirm === true;
    return isFirm && !upstream.mocked && (this.#trueUnknowns || this.#unknownIn(upstream).length === 0);
  }

  /** What was read that is a mock, or is about to change. */
  async #standIns(upstream: Upstream): Promise<string[]> {
    const { configPath, mocked, outputs, mocks } = upstream;
    const isStale = !this.#trueUnknowns && this.#unknownIn(upstream).length > 0;
    if (!mocked && !isStale) return [];
    const planned = this.#plans.get(configPath)?.outputs;
    const { values } = planned ? withTrueUnknowns(planned) : await readOutputs(this.#context, configPath);
    const lasting = new Set(textsIn(object(values)));
    return textsIn(mocks ?? object(outputs)).filter((text) => !lasting.has(text));
  }
}

function textsIn(value: Value): string[] {
  if (isMapping(value)) return [...value.entries.values()].flatMap(textsIn);
  if (isSequence(value)) return value.items.flatMap(textsIn);
  if (isNumber(value)) return [encodeJson(value)];
  return typeof value === "string" && value !== "" ? [value] : [];
}
