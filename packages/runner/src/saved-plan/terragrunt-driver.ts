import { dirname, resolve } from "node:path";
import type { ModuleFacts } from "@tf-pr-ops/core/terraform/module";
import { createDiscoverer } from "@tf-pr-ops/core/terragrunt/discover/discover";
import { type RenderedDependency, readRendered } from "@tf-pr-ops/core/terragrunt/fallback/rendered";
import { dependencyNotes } from "@tf-pr-ops/core/terragrunt/fallback/terragrunt-log";
import { configFileIn } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import { unmatchedInputs } from "@tf-pr-ops/core/terragrunt/resolve/unmatched-inputs";
import type { RunContext } from "../execution/context.ts";
import { readOutputs } from "../execution/dependency-outputs.ts";
import { MissingOutputs } from "../execution/evaluate.ts";
import type { Fallback } from "../execution/fallback.ts";
import type { FinishedProcess } from "../execution/logged-process.ts";
import { withRetries } from "../execution/retry.ts";
import { runTerragrunt } from "../execution/terragrunt.ts";
import type { Logger } from "../log.ts";
import {
  applyArguments,
  isExcluded,
  type PlanDriver,
  type PlanFiles,
  type PlanSetting,
  planArguments,
  secretsGivenTo,
  type Upstream,
} from "./driver.ts";
import { fetchedCode } from "./fetched-code.ts";
import type { PlanRequest } from "./planner.ts";
import { renderWithSecrets } from "./render-with-secrets.ts";
import { locateState } from "./state-location.ts";
import { discardEarlierCopy, fetchedSource } from "./terragrunt-copy.ts";
import { installToolWrapper, takeRecordedRun, toolSucceeded } from "./tool-wrapper.ts";

/**
 * Terragrunt would let a mock into a saved plan, so the dependencies' outputs are checked here first. `learn` is told
 * what sops decrypts, even if this then throws.
 */
export async function terragruntDriver(
  context: RunContext,
  configPath: string,
  fallback: Fallback,
  request: PlanRequest,
  learn: (secrets: readonly string[]) => void,
): Promise<PlanDriver | "excluded"> {
  const directory = dirname(configPath);
  const { env } = context.options;
  const discovered = createDiscoverer(context.tree, {
    env,
    command: "plan",
    features: context.settings.features,
  }).discover(configPath);
  if (isExcluded(discovered.exclusion, request)) return "excluded";
  const fileOf = (path: string): string =>
    configFileIn(context.tree, resolve(directory, path)) ?? resolve(directory, path);
  const {
    document,
    secrets: decrypted,
    undecrypted,
  } = await renderWithSecrets(context, configPath, fallback, discovered.reads.files);
  learn(decrypted);
  if (typeof document !== "string") {
    // When it renders, Terragrunt calls a dependency with neither outputs nor mocks mocked, and gives null for them.
    if (document.message.includes("from null value"))
      defer(dependencyNotes(document.message).mocked.map(fileOf), document.message);
    throw document;
  }
  for (const path of undecrypted)
    context.options.log.warn(`Cannot decrypt ${context.label(path)} with sops, so its values cannot be hidden.`);
  const rendered = readRendered(document);
  if (isExcluded(rendered.exclusion, request)) return "excluded";

  const upstream: Upstream[] = [];
  const upstreamSecrets: string[] = [];
  const missing: string[] = [];
  for (const dependency of rendered.dependencies) {
    const path = fileOf(dependency.configPath);
    const { values, secrets } = await readOutputs(context, path);
    const mocked = dependency.needsMocks(values);
    if (!mocked && values.size === 0) missing.push(path);
    upstream.push({ configPath: path, mocked, outputs: values });
    upstreamSecrets.push(...secrets);
  }
  // Another file declares these, perhaps in a branch not taken. Terragrunt fails by itself on one that it needs.
  for (const path of discovered.indirectDependencies.flatMap((each) => configFileIn(context.tree, each) ?? []))
    upstreamSecrets.push(...((await readOutputs(context, path).catch(() => undefined))?.secrets ?? []));
  defer(missing, "A dependency has no outputs yet, and no mocks that a plan may use.");

  const binary = await context.binary(directory, rendered.terraformBinary);
  let setting: PlanSetting | undefined;
  const run = async (command: "plan" | "apply", files: PlanFiles, log: Logger): Promise<FinishedProcess> => {
    const toolArgs =
      command === "plan" ? planArguments(request, files.plan) : applyArguments(files, setting, rendered.extraArguments);
    const args = ["run", "--no-auto-retry", "--", ...toolArgs];
    const extra = { ...installToolWrapper(files, binary.path), TG_LOG_LEVEL: "warn", TG_LOG_DISABLE: "false" };
    const finished = await context.exclusively(directory, () => {
      discardEarlierCopy(context, directory, rendered);
      return runTerragrunt(context, { configPath, fallback, args, log, stdout: "text", env: extra });
    });
    return finished.failed || toolSucceeded(files, command) ? finished : { ...finished, failed: true, exitCode: 1 };
  };
  const named = (name: string): RenderedDependency[] =>
    rendered.dependencies.filter((dependency) => dependency.name === name);
  let module: ModuleFacts | undefined;
  return {
    engine: { name: "terragrunt", reason: fallback.reason, tool: binary.title },
    afterHooks: rendered.afterHooks,
    upstream,
    upstreamSecrets,
    inputSecrets: () => secretsGivenTo(module, rendered.inputs, env),
    setting: () => setting,
    async plan(files, log) {
      const { last } = await withRetries(context, { rules: undefined, log }, () => run("plan", files, log));
      const init = takeRecordedRun(files, "init", binary);
      const planned = takeRecordedRun(files, "plan", binary);
      if (planned) {
        const { cwd: workingDir, startedAt } = planned;
        const until = init?.cwd === workingDir ? init.startedAt : startedAt;
        const source = await fetchedSource(context, directory, rendered, { workingDir, until });
        const code = await fetchedCode(context, planned, source, startedAt);
        setting = { run: planned, state: locateState(context, planned), code };
        module = context.inspectModule(workingDir);
      }
      const inputs = { inputs: rendered.inputs, inputLocation: () => undefined };
      for (const warning of unmatchedInputs(inputs, { module, configPath, root: context.tree.root })) log.warn(warning);
      const notes = dependencyNotes(last.stderr);
      const mocked = notes.mocked.map(fileOf).filter((path) => !rendered.unread.some((each) => fileOf(each) === path));
      const lacking = notes.lackingAttribute.flatMap(named).map((each) => each.configPath);
      if (last.failed) defer([...notes.withoutOutputs, ...lacking].map(fileOf), last.stderr.trim());
      upstream.push(...mocked.map((path) => ({ configPath: path, mocked: true, outputs: new Map() })));
      return last;
    },
    apply: (files, log) => run("apply", files, log),
  };
}

function defer(configPaths: readonly string[], reason: string): void {
  if (configPaths.length > 0) throw new MissingOutputs(reason, configPaths);
}
