import { join } from "node:path";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import { createDiscoverer } from "@tf-pr-ops/core/terragrunt/discover/discover";
import { configFileIn } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import type { RunContext } from "../execution/context.ts";
import { readOutputs } from "../execution/dependency-outputs.ts";

/** The secrets that a unit is given. */
export async function readSecrets(context: RunContext, unit: UnitRef): Promise<string[]> {
  if (unit.kind === "plain") return [];
  const { options, settings, tree } = context;
  const discoverer = createDiscoverer(tree, { env: options.env, features: settings.features });
  const { dependencies, indirectDependencies } = discoverer.discover(context.configFile(join(options.cwd, unit.dir)));
  const secrets: string[] = [];
  for (const path of [...dependencies, ...indirectDependencies].flatMap((each) => configFileIn(tree, each) ?? []))
    secrets.push(...(await readOutputs(context, path)).secrets);
  return secrets;
}
