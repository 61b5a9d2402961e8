import { realpathSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { Redactor } from "@tf-pr-ops/core/plan/redactor";
import { abandonsUnit } from "@tf-pr-ops/core/stored/operation";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import type { PlannedOutputs } from "@tf-pr-ops/core/terraform/planned-outputs";
import { remarksForJob } from "@tf-pr-ops/core/terragrunt/support/options";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { RunContext } from "../execution/context.ts";
import { MissingOutputs } from "../execution/evaluate.ts";
import { type FinishedProcess, ProcessFailure } from "../execution/logged-process.ts";
import { exclusionOf, type OpenRequest, openUnit } from "../execution/open-unit.ts";
import { scratchDirectory } from "../execution/scratch.ts";
import { JobStacks } from "../stacks/job-stacks.ts";
import { abandonPlan } from "./abandon-plan.ts";
import { isExcluded, type PlanDriver, type PlanFiles, planFilesIn, type Upstream } from "./driver.ts";
import { planWithFallback } from "./fall-back.ts";
import { HandedOnSecrets } from "./handed-on-secrets.ts";
import { narrowingFlags } from "./narrowing.ts";
import { nativeDriver } from "./native-driver.ts";
import { OpenCommand } from "./open-command.ts";
import { argumentsFor } from "./operation.ts";
import { openPlainRoot } from "./plain-root.ts";
import { secretsInFailedPlan, secretsReadByPlan } from "./plan-secrets.ts";
import { PlannedUpstream } from "./planned-upstream.ts";
import type {
  ApplyOutcome,
  CommandLog,
  PlanAttempt,
  Planner,
  PlannerOptions,
  PlanRequest,
  SavedPlan,
} from "./planner.ts";
import { readSecrets, unlessUnevaluable } from "./read-secrets.ts";
import { needsNewEncryption } from "./state-encryption.ts";
import { openStateLock } from "./state-lock.ts";
import { StateMove } from "./state-move.ts";
import { StateReader } from "./state-reader.ts";
import { terragruntDriver } from "./terragrunt-driver.ts";
import { meantCommand } from "./tool-steps.ts";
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
          : await plan(context, request, files, states, plans, handedOn, stacks);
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

async function plan(
  context: RunContext,
  request: PlanRequest,
  files: PlanFiles,
  states: StateReader,
  plans: PlannedUpstream,
  handedOn: HandedOnSecrets,
  stacks: JobStacks,
): Promise<PlanAttempt> {
  const { log, commands, warnings } = createTranscript();
  let driver: PlanDriver | undefined;
  let command: OpenCommand | undefined;
  const decline = async (): Promise<CommandLog[]> => {
    const output = command?.isOpen ? (await command.end("declined")).output : "";
    return output === "" ? [] : [{ title: "after the plan", output }];
  };
  const learned = new Set<string>();
  const learn = (secrets: readonly string[]): void => {
    for (const secret of secrets) learned.add(secret);
  };
  const readPlannedOutputs = async (configPath: string): Promise<PlannedOutputs | undefined> => {
    const outputs = await plans.read(configPath);
    learn(outputs?.secrets ?? []);
    return outputs;
  };
  try {
    await stacks.generate(request.unit);
    learn([...stacks.secrets]);
    const chosen = await chooseDriver(context, request, { log, readPlannedOutputs }, learn);
    if (chosen === "excluded") return { kind: "excluded" };
    driver = chosen;
    if (request.purpose === "apply") refuseMocks(driver.upstream);
    learn(await handedOn.secretsBehind(driver.upstream, log));
    const move = request.oldState && (await StateMove.open(context, request.oldState, files.directory));
    const finished = await driver.plan(files, log, move);
    const setting = driver.setting();
    if (request.purpose === "apply" && setting && !finished.failed)
      command = new OpenCommand(driver, { files, setting, move }, (error) => messageForReport(error, context));
    learn(driver.upstreamSecrets);
    if (setting) learn(await secretsReadByPlan(context, setting.run, files, log));
    if (finished.failed) throw new Error(errorOutputOf(finished));
    if (!setting) throw new Error(`${finished.title} ended without planning.`);
    states.notePlan(request.unit, setting);
    const { engine, upstream } = driver;
    // Terragrunt owns up to some mocks only while it plans.
    if (request.purpose === "apply") refuseMocks(upstream);
    const { applyCommand } = argumentsFor(request.operation);
    const reencrypts = request.operation.kind === "update" && (await needsNewEncryption(context, setting));
    return {
      kind: "planned",
      engine,
      commands,
      output: stripVTControlCharacters(finished.stdout),
      jsonPath: files.json,
      warnings,
      ...(await plans.facts(driver, setting.run)),
      upstreamSecrets: [...learned],
      state: { address: setting.state.address, lasting: setting.state.lasting },
      code: setting.code,
      reencrypts,
      move: move?.progress,
      afterHook: driver.afterHooks.some(({ enabled, commands }) => enabled && commands.includes(applyCommand)),
      narrowedBy: narrowingFlags(setting.run, stripVTControlCharacters(finished.output), files.json),
      apply: (onLine) => applyPlan(context, request, command, onLine),
      endUnchanged: async () => (await command?.end("unchanged")) ?? { exitCode: 0, output: "" },
      discard: () => decline().finally(() => remove(files.directory)),
    };
  } catch (error) {
    commands.push(...(await decline()));
    learn([...(driver?.inputSecrets() ?? []), ...(await knownSecrets(context))]);
    learn(secretsInFailedPlan(context, files, [...learned]));
    const message = messageForReport(error, context);
    if (!(error instanceof MissingOutputs)) {
      const onUnknowns = !context.options.signal.aborted && plans.mayHaveFailedOnUnknowns(driver);
      return { kind: "failed", engine: driver?.engine, commands, error: message, secrets: [...learned], onUnknowns };
    }
    const redactor = new Redactor();
    redactor.learn(learned);
    return {
      kind: "deferred",
      waitsFor: plans.labelsOf(error.configPaths),
      reason: redactor.redact(message),
      commands: commands.map(({ title, output }) => ({ title, output: redactor.redact(output) })),
    };
  }
}

async function chooseDriver(
  context: RunContext,
  request: PlanRequest,
  given: Pick<OpenRequest, "log" | "readPlannedOutputs">,
  learn: (secrets: readonly string[]) => void,
): Promise<PlanDriver | "excluded"> {
  const { unit, purpose } = request;
  const directory = join(context.options.cwd, unit.dir);
  if (unit.kind === "plain") return nativeDriver(context, await openPlainRoot(context, unit, directory), request);
  const { refusals } = remarksForJob(context.options.env);
  if (refusals.length > 0)
    throw new Error([...refusals, "Remove each from the variables, the secret TFPR_ENV or the runner."].join("\n"));
  const configPath = context.configFile(directory);
  // A saved plan carries its providers' settings into the apply, so those must be the ones meant for applying.
  const args = meantCommand(request);
  const openRequest = { ...given, configPath, args, mockMissingState: purpose === "review", named: false };
  if (isExcluded(await exclusionOf(context, openRequest), request)) return "excluded";
  const opened = await openUnit(context, openRequest);
  return opened.kind === "native"
    ? nativeDriver(context, opened, request)
    : terragruntDriver(context, configPath, opened, request, learn);
}

/** Even a mock that the configuration allows for `apply`: a placeholder must not reach real state. */
function refuseMocks(upstream: readonly Upstream[]): void {
  const mocked = upstream.filter((each) => each.mocked).map(({ configPath }) => configPath);
  if (mocked.length > 0)
    throw new MissingOutputs(
      "Mocks would stand in for outputs that do not exist yet, and a mock is never applied.",
      mocked,
    );
}

async function applyPlan(
  context: RunContext,
  { unit }: PlanRequest,
  command: OpenCommand | undefined,
  onLine: (line: string) => void,
): Promise<ApplyOutcome> {
  if (!command) return { exitCode: 1, output: "A plan made for review may hold mocks, and is never applied.\n" };
  const outcome = await command.end("apply", onLine);
  const directory = join(context.options.cwd, unit.dir);
  for (const configPath of context.outputs.keys())
    if (dirname(configPath) === directory) context.outputs.delete(configPath);
  return outcome;
}

function errorOutputOf(finished: FinishedProcess): string {
  const output = stripVTControlCharacters(finished.stderr.trim() || finished.output.trim());
  return /^Error: /m.test(output) ? output : new ProcessFailure({ ...finished, stderr: output }).message;
}

/** A failed evaluation does not say which outputs and sops files it read, and its message may quote any of them. */
async function knownSecrets(context: RunContext): Promise<string[]> {
  const reads = await Promise.allSettled(context.outputs.values());
  const outputs = reads.flatMap((read) => (read.status === "fulfilled" ? read.value.secrets : []));
  return [...outputs, ...context.lookups.secrets()];
}

function messageForReport(error: unknown, context: RunContext): string {
  return stripVTControlCharacters(messageOf(error)).replaceAll(`${context.tree.root}/`, "");
}

function remove(directory: string): void {
  rmSync(directory, { recursive: true, force: true });
}
