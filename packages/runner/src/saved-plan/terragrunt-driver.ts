import { rmSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { ModuleFacts } from "@tf-pr-ops/core/terraform/module";
import { planSettingsIn } from "@tf-pr-ops/core/terraform/split-apply";
import { createDiscoverer } from "@tf-pr-ops/core/terragrunt/discover/discover";
import { stackUnitsAt } from "@tf-pr-ops/core/terragrunt/eval/edges";
import { chooseRole } from "@tf-pr-ops/core/terragrunt/eval/iam-role";
import { entriesOf } from "@tf-pr-ops/core/terragrunt/eval/section";
import { type RenderedDependency, readRendered } from "@tf-pr-ops/core/terragrunt/fallback/rendered";
import { dependencyNotes } from "@tf-pr-ops/core/terragrunt/fallback/terragrunt-log";
import { configFileIn } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import { extraEnvironment } from "@tf-pr-ops/core/terragrunt/resolve/extra-arguments";
import { unmatchedInputs } from "@tf-pr-ops/core/terragrunt/resolve/unmatched-inputs";
import type { RunContext } from "../execution/context.ts";
import { readOutputs } from "../execution/dependency-outputs.ts";
import { MissingOutputs } from "../execution/evaluate.ts";
import type { Fallback } from "../execution/fallback.ts";
import type { FinishedProcess } from "../execution/logged-process.ts";
import { withRetries } from "../execution/retry.ts";
import type { Logger } from "../log.ts";
import type { Environment } from "../process/run-child.ts";
import {
  isExcluded,
  type PlanDriver,
  type PlanFiles,
  type PlanSetting,
  secretsGivenTo,
  type Upstream,
} from "./driver.ts";
import { fetchedCode } from "./fetched-code.ts";
import { runUntilTool, type WaitingTerragrunt } from "./hand-over.ts";
import type { PlanRequest } from "./planner.ts";
import { renderWithSecrets } from "./render-with-secrets.ts";
import { locateState } from "./state-location.ts";
import type { StateMove } from "./state-move.ts";
import { renderedPlanArguments } from "./terragrunt-arguments.ts";
import { discardEarlierCopy, fetchedSource } from "./terragrunt-copy.ts";
import { finishCommand, meantArguments, planningRun, planPathOf, savePlan } from "./tool-steps.ts";
import { installToolWrapper, takeRecordedRun } from "./tool-wrapper.ts";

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
  const discoverer = createDiscoverer(context.tree, context.invocation);
  const discovered = discoverer.discover(configPath);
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
    const units = stackUnitsAt(resolve(directory, dependency.configPath), discoverer.open(configPath).evaluation);
    for (const unit of units?.filter(({ isNested }) => !isNested) ?? []) {
      // A unit without outputs is left out of its stack's, and Terragrunt fails by itself if it is read.
      const { values, secrets } = await readOutputs(context, fileOf(unit.directory));
      const mocks = entriesOf(dependency.mocks).get(unit.name);
      const mocked = mocks !== undefined && values.size === 0 && dependency.needsMocks(values);
      upstream.push({ configPath: fileOf(unit.directory), mocked, outputs: values, mocks });
      upstreamSecrets.push(...secrets);
    }
    if (units) continue;
    const path = fileOf(dependency.configPath);
    const { values, secrets } = await readOutputs(context, path);
    const mocked = dependency.needsMocks(values);
    if (!mocked && values.size === 0) missing.push(path);
    upstream.push({ configPath: path, mocked, outputs: values, mocks: dependency.mocks });
    upstreamSecrets.push(...secrets);
  }
  // Another file declares these, perhaps in a branch not taken. Terragrunt fails by itself on one that it needs.
  for (const path of discovered.indirectDependencies.flatMap((each) => configFileIn(context.tree, each) ?? []))
    upstreamSecrets.push(...((await readOutputs(context, path).catch(() => undefined))?.secrets ?? []));
  defer(missing, "A dependency has no outputs yet, and no mocks that a plan may use.");

  const binary = await context.binary(directory, rendered.terraformBinary);
  const ofPlan = renderedPlanArguments(context, configPath, rendered);
  const args = meantArguments(request);
  // As natively, these beat `inputs`, and lose to the `env_vars` of the command that is meant.
  const own = extraEnvironment(rendered.extraArguments, args[0] ?? "");
  const lentEnv = Object.fromEntries(Object.entries(planSettingsIn(ofPlan.env)).filter(([name]) => !(name in own)));
  let setting: PlanSetting | undefined;
  let waiting: WaitingTerragrunt | undefined;
  let module: ModuleFacts | undefined;

  /** Gives the first process that failed, else the tool's. Terragrunt goes on whatever happens, or it would hang. */
  const resumeAfter = async (
    terragrunt: WaitingTerragrunt,
    log: Logger,
    step: Promise<FinishedProcess>,
  ): Promise<FinishedProcess> => {
    const tool = await step.catch(() => undefined);
    // Only error hooks need the tool's errors, which Terragrunt would print again.
    const stderr = rendered.errorHooks.length > 0 ? (tool?.stderr ?? "") : "";
    const ended = await terragrunt.resume({ failed: tool?.failed ?? true, stderr }, log);
    return tool?.failed === false && ended.failed ? ended : step;
  };
  /** The keys that Terragrunt has got for the role would run out in a long apply. */
  const withLastingRole = async (given: Environment, cwd: string): Promise<Environment> => {
    const { credentialsFrom, role: flags } = context.settings;
    if (credentialsFrom || own.AWS_ACCESS_KEY_ID) return given;
    const role = await context.aws.session(chooseRole(rendered.role, flags));
    return role?.forTool({ ...given, AWS_ACCESS_KEY_ID: "" }, cwd) ?? given;
  };
  const planInstead = async (
    { meant }: WaitingTerragrunt,
    files: PlanFiles,
    log: Logger,
    move: StateMove | undefined,
  ): Promise<FinishedProcess> => {
    const { cwd: workingDir, startedAt } = meant;
    const init = takeRecordedRun(files, "init", binary);
    const toolEnv = await withLastingRole({ ...meant.env, ...lentEnv }, workingDir);
    const run = planningRun({ ...meant, env: toolEnv }, request, files, () => ofPlan.args);
    const until = init?.cwd === workingDir ? init.startedAt : startedAt;
    const source = await fetchedSource(context, directory, rendered, { workingDir, until });
    setting = { run, state: locateState(context, run), code: await fetchedCode(context, run, source, startedAt) };
    module = context.inspectModule(workingDir);
    return savePlan(context, run, files, log, move);
  };
  let said = "";
  const planOnce = async (files: PlanFiles, log: Logger, move: StateMove | undefined): Promise<FinishedProcess> => {
    discardEarlierCopy(context, directory, rendered);
    const wrapper = installToolWrapper(files, binary.path, directory, ofPlan);
    const extra = { ...wrapper, TG_LOG_LEVEL: "warn", TG_LOG_DISABLE: "false" };
    const terragrunt = await runUntilTool(context, { configPath, fallback, args, log, env: extra }, files, binary);
    said = terragrunt.kind === "ended" ? terragrunt.finished.stderr : terragrunt.stderr;
    // An `ignore` rule excuses nothing here: without a plan there is nothing to review.
    if (terragrunt.kind === "ended")
      return { ...terragrunt.finished, failed: true, exitCode: terragrunt.finished.exitCode || 1 };
    const step = planInstead(terragrunt, files, log, move);
    const planned = await step.catch(() => undefined);
    if (request.purpose === "review" || planned?.failed !== false) return resumeAfter(terragrunt, log, step);
    waiting = terragrunt;
    return planned;
  };
  const named = (name: string): RenderedDependency[] =>
    rendered.dependencies.filter((dependency) => dependency.name === name);
  return {
    engine: { name: "terragrunt", reason: fallback.reason, tool: binary.title },
    afterHooks: rendered.afterHooks,
    upstream,
    waitingInputs: [],
    upstreamSecrets,
    inputSecrets: () => secretsGivenTo(module, rendered.inputs, env),
    setting: () => setting,
    async plan(files, log, move) {
      const { last } = await withRetries(context, { rules: undefined, log }, () =>
        context.exclusively(directory, () => planOnce(files, log, move)),
      );
      if (setting && planPathOf(setting.run) !== files.plan) rmSync(planPathOf(setting.run), { force: true });
      const inputs = { inputs: rendered.inputs, inputLocation: () => undefined };
      for (const warning of unmatchedInputs(inputs, { module, configPath, root: context.tree.root })) log.warn(warning);
      const notes = dependencyNotes(said);
      const mocked = notes.mocked.map(fileOf).filter((path) => !rendered.unread.some((each) => fileOf(each) === path));
      const lacking = notes.lackingAttribute.flatMap(named).map((each) => each.configPath);
      if (last.failed) defer([...notes.withoutOutputs, ...lacking].map(fileOf), last.stderr.trim());
      upstream.push(...mocked.map((path) => ({ configPath: path, mocked: true, outputs: new Map() })));
      return last;
    },
    finish: (rest) =>
      context.exclusively(directory, () => {
        if (!waiting) throw new Error("Terragrunt is not waiting to apply.");
        return resumeAfter(waiting, rest.log, finishCommand(context, waiting.meant, rest));
      }),
  };
}

function defer(configPaths: readonly string[], reason: string): void {
  if (configPaths.length > 0) throw new MissingOutputs(reason, configPaths);
}
