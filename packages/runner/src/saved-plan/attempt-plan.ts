import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { Redactor } from "@tf-pr-ops/core/plan/redactor";
import type { PlannedOutputs } from "@tf-pr-ops/core/terraform/planned-outputs";
import { wholeText } from "@tf-pr-ops/core/text/pieces";
import type { RunContext } from "../execution/context.ts";
import { MissingOutputs } from "../execution/evaluate.ts";
import type { JobStacks } from "../stacks/job-stacks.ts";
import { chooseDriver } from "./choose-driver.ts";
import type { PlanDriver, PlanFiles, Upstream } from "./driver.ts";
import { errorOutputOf, knownSecrets, messageForReport } from "./failure.ts";
import type { HandedOnSecrets } from "./handed-on-secrets.ts";
import { narrowingFlags } from "./narrowing.ts";
import { OpenCommand } from "./open-command.ts";
import { argumentsFor } from "./operation.ts";
import { secretsInFailedPlan, secretsReadByPlan } from "./plan-secrets.ts";
import type { PlannedUpstream } from "./planned-upstream.ts";
import type { ApplyOutcome, CommandLog, PlanAttempt, PlanRequest } from "./planner.ts";
import { needsNewEncryption } from "./state-encryption.ts";
import { StateMove } from "./state-move.ts";
import type { StateReader } from "./state-reader.ts";
import { createTranscript } from "./transcript.ts";

/** What the plans of one job share. */
export interface Planning {
  readonly context: RunContext;
  readonly states: StateReader;
  readonly handedOn: HandedOnSecrets;
  readonly stacks: JobStacks;
}

/** One attempt to plan a unit into `files`. Whatever goes wrong comes back as a failed or a deferred plan. */
export async function attemptPlan(
  { context, states, handedOn, stacks }: Planning,
  request: PlanRequest,
  files: PlanFiles,
  plans: PlannedUpstream,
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
    if (!setting || finished.planText === undefined) throw new Error(`${finished.title} ended without planning.`);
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
      output: finished.planText,
      jsonPath: files.json,
      warnings,
      ...(await plans.facts(driver, setting.run)),
      upstreamSecrets: [...learned],
      state: { address: setting.state.address, lasting: setting.state.lasting },
      code: setting.code,
      reencrypts,
      move: move?.progress,
      afterHook: driver.afterHooks.some(({ enabled, commands }) => enabled && commands.includes(applyCommand)),
      narrowedBy: narrowingFlags(
        setting.run,
        [finished.planText, stripVTControlCharacters(finished.stderr)],
        files.json,
      ),
      apply: (onLine) => applyPlan(context, request, command, onLine),
      endUnchanged: async () => (await command?.end("unchanged")) ?? { exitCode: 0, output: "" },
      discard: () => decline().finally(() => rmSync(files.directory, { recursive: true, force: true })),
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
      commands: commands.map(({ title, output }) => ({ title, output: redactor.redact(wholeText(output)) })),
    };
  }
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
