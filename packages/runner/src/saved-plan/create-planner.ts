import { realpathSync, rmSync } from "node:fs";
import { abandonsUnit } from "@tf-pr-ops/core/stored/operation";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import { RunContext } from "../execution/context.ts";
import { scratchDirectory } from "../execution/scratch.ts";
import { JobStacks } from "../stacks/job-stacks.ts";
import { abandonPlan } from "./abandon-plan.ts";
import { attemptPlan } from "./attempt-plan.ts";
import { planFilesIn } from "./driver.ts";
import { knownSecrets, messageForReport } from "./failure.ts";
import { planWithFallback } from "./fall-back.ts";
import { HandedOnSecrets } from "./handed-on-secrets.ts";
import { PlannedUpstream } from "./planned-upstream.ts";
import type { Planner, PlannerOptions, SavedPlan } from "./planner.ts";
import { readSecrets, unlessUnevaluable } from "./read-secrets.ts";
import { openStateLock } from "./state-lock.ts";
import { StateReader } from "./state-reader.ts";
import { createTranscript } from "./transcript.ts";

export function createPlanner(options: PlannerOptions): Planner {
  const shared = createTranscript();
  const env = { TF_IN_AUTOMATION: "true", ...options.env };
  const context = new RunContext({
    ...options,
    env,
    cwd: realpathSync(options.root),
    log: shared.log,
    unattended: true,
  });
  const scratch = new Set<string>();
  const discards: SavedPlan["discard"][] = [];
  const states = new StateReader(context);
  const handedOn = new HandedOnSecrets(context);
  const stacks = new JobStacks(context);
  const explain =
    (what: string, { label }: UnitRef) =>
    (error: unknown): never => {
      throw new Error(`Cannot read the ${what} of ${label}: ${messageForReport(error, context)}`);
    };
  const read = <T>(what: string, unit: UnitRef, action: () => Promise<T>): Promise<T> =>
    stacks.generate(unit).then(action).catch(explain(what, unit));
  const secretsOf = async (unit: UnitRef): Promise<string[]> => {
    const isGenerated = await stacks.generate(unit).then(() => true, unlessUnevaluable);
    return isGenerated ? [...(await readSecrets(context, states, unit)), ...stacks.secrets] : knownSecrets(context);
  };
  return {
    generate: (unit) => stacks.generate(unit).catch(explain("stack", unit)),
    readState: (unit) => read("state", unit, () => states.contents(unit)),
    pullState: (unit, how) => read("state", unit, () => states.pull(unit, how)),
    openStateLock: (unit) => read("backend", unit, () => openStateLock(context, unit)),
    readSecrets: (unit) => secretsOf(unit).catch(explain("secrets", unit)),
    plan: (request) =>
      planWithFallback(async (trueUnknowns) => {
        const directory = scratchDirectory(options.env);
        scratch.add(directory);
        const plans = new PlannedUpstream(context, request, trueUnknowns);
        const files = planFilesIn(directory);
        const attempt = abandonsUnit(request.operation)
          ? await abandonPlan(
              read("state", request.unit, () => states.pull(request.unit)),
              files,
            )
          : await attemptPlan({ context, states, handedOn, stacks }, request, files, plans);
        if (attempt.kind === "planned") {
          discards.push(attempt.discard);
          return { ...attempt, warnings: [...attempt.warnings, ...shared.warnings.splice(0)] };
        }
        remove(directory);
        return attempt;
      }),
    async close() {
      for (const discard of discards) await discard();
      for (const directory of scratch) remove(directory);
      await context.close();
    },
  };
}

function remove(directory: string): void {
  rmSync(directory, { recursive: true, force: true });
}
