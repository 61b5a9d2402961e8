import { availableParallelism } from "node:os";
import { directoriesOf } from "@tf-pr-ops/core/decide/targets";
import { runGraph } from "@tf-pr-ops/core/graph/scheduler";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import { environmentOf } from "@tf-pr-ops/core/units/environments";
import { spelledAs } from "@tf-pr-ops/core/units/extra-env";
import { createPlanner } from "@tf-pr-ops/runner/saved-plan/create-planner";
import type { Planner } from "@tf-pr-ops/runner/saved-plan/planner";
import { toolInstaller } from "@tf-pr-ops/tfpr/action/tools";
import { parseEnvSecret, unitEnvironment } from "@tf-pr-ops/tfpr/action/unit-environment";
import { Variables } from "@tf-pr-ops/tfpr/action/variables";
import { assessAll } from "@tf-pr-ops/tfpr/adapters/git/assess";
import { completeCheckout } from "@tf-pr-ops/tfpr/adapters/git/complete-checkout";
import { FetchedParts } from "@tf-pr-ops/tfpr/adapters/git/fetched-parts";
import { idTokenEnv } from "../azure/sign-in.ts";
import { RehearsalError } from "../errors.ts";
import { seenIn } from "./environments.ts";
import { machineEnv, type WorldContext } from "./events.ts";
import type { World } from "./world.ts";

/** Applies every unit of `main` with the product's own engine, outside the workflows. */
export async function applyMain(world: World): Promise<void> {
  const { signal, scratch, variables } = world.surroundings;
  const root = world.checkOut("main");
  const env = applyEnv(world.surroundings, undefined);
  const { url: server, fullName } = world.github.records;
  const parts = new FetchedParts({ server, url: `${server}/${fullName}`, tokens: [], scratch, env, signal });
  const { units, problems, settings } = await assessAll(root, { ref: "HEAD", env, parts });
  const labels = units.map(({ unit }) => unit.label);
  const [fault] = problems[0]
    ? [problems[0].message]
    : (await completeCheckout(root, parts, { labels, steps: [], env })).refusals.values();
  if (fault !== undefined) throw new RehearsalError(`main cannot be applied:\n${fault}`);
  const { findBinary } = toolInstaller({ root, env, versions: "", log: { info: console.error, warn: console.error } });
  const planners = new Map<string, Planner>();
  const plannerFor = (label: string): Planner => {
    const environment = environmentOf(label, settings)?.apply ?? (variables.TFPR_APPLY_ENVIRONMENT || "apply");
    return getOrAdd(planners, environment, () => {
      const own = applyEnv(world.surroundings, environment);
      const unitEnv = { ...own, ...spelledAs(settings.extraEnv, own) };
      return createPlanner({ root, env: unitEnv, engine: settings.engine, signal, findBinary });
    });
  };
  const byLabel = new Map(units.map(({ unit }) => [unit.label, unit]));
  const graph = new Map(units.map(({ unit, after }) => [unit.label, after]));
  try {
    // The planners of two environments would share working copies without knowing of each other.
    const parallelism = settings.environments ? 1 : availableParallelism() + 1;
    const options = { parallelism, signal, placeOf: directoriesOf(units) };
    await runGraph(graph, options, async (label) => {
      const unit = byLabel.get(label);
      const failure = unit && (await applyUnit(plannerFor(label), unit));
      if (failure !== undefined) throw new RehearsalError(`${label} cannot be applied on main:\n${failure}`);
      return true;
    });
  } finally {
    for (const planner of planners.values()) await planner.close();
  }
}

/** Gives what went wrong, if anything did. */
async function applyUnit(planner: Planner, unit: UnitRef): Promise<string | undefined> {
  const plan = await planner.plan({ unit, purpose: "apply", operation: { kind: "update" } });
  if (plan.kind === "excluded") return undefined;
  if (plan.kind === "failed") return plan.error;
  if (plan.kind === "deferred") return `It needs outputs that ${plan.waitsFor.join(" and ")} did not give.`;
  const { exitCode, output } = await plan.apply(() => {});
  await plan.discard();
  return exitCode === 0 ? undefined : output;
}

/** What an apply job would give its units. */
function applyEnv(context: WorldContext, environment: string | undefined): Record<string, string> {
  const { azure } = context;
  const { variables, secrets } = seenIn(environment, context);
  const runner = { ...machineEnv(context), ...idTokenEnv(azure.signInUrl, "apply") };
  return unitEnvironment(
    runner,
    new Variables(JSON.stringify(variables)),
    parseEnvSecret(secrets.TFPR_ENV ?? ""),
    "apply",
  );
}
