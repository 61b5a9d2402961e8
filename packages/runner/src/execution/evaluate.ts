import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { basename, dirname } from "node:path";
import type { Outputs } from "@tf-pr-ops/core/terraform/outputs";
import type { PlannedOutputs } from "@tf-pr-ops/core/terraform/planned-outputs";
import {
  type CommandRequest,
  type CommandResult,
  type Lookup,
  lookupKey,
  type RunHost,
} from "@tf-pr-ops/core/terragrunt/eval/host";
import type { Resolution } from "@tf-pr-ops/core/terragrunt/resolve/resolve";
import type { Logger } from "../log.ts";
import type { RunContext } from "./context.ts";
import { workingDirOf } from "./layout.ts";
import type { Answer } from "./lookups.ts";

export interface EvaluationRequest {
  readonly configPath: string;
  /** What the configuration is told is being run, the command first. */
  readonly args: readonly string[];
  readonly log: Logger;
  readonly mockMissingState: boolean;
  readOutputs(configPath: string): Promise<Outputs>;
  /** For a review: what the outputs will be, where that is known. */
  readonly readPlannedOutputs?: ((configPath: string) => Promise<PlannedOutputs | undefined>) | undefined;
}

export type Evaluated<T> =
  | (Extract<Resolution<T>, { kind: "resolved" }> & { readonly secrets: readonly string[] })
  | Extract<Resolution<T>, { kind: "fallback" }>;

/** A unit needs outputs that its dependencies do not have yet, and no mock may stand in. */
export class MissingOutputs extends Error {
  readonly configPaths: readonly string[];

  constructor(message: string, configPaths: readonly string[]) {
    super(message);
    this.configPaths = configPaths;
  }
}

const MAX_COMMAND_OUTPUT_BYTES = 64 << 20;

/** The world as a configuration sees it. It knows only the outputs in `fetched`. */
export function hostFor(
  context: RunContext,
  { configPath, args, log, mockMissingState }: Omit<EvaluationRequest, "readOutputs">,
  fetched: ReadonlyMap<string, Outputs> = new Map(),
): RunHost {
  const { options, settings } = context;
  return {
    ...context.invocation,
    command: args[0] ?? "",
    args,
    sourceOverride: settings.source,
    mockMissingState,
    system: {
      home: options.env.HOME ?? "/",
      workingDirectory: dirname(configPath),
      now: () => new Date(),
      randomBytes,
    },
    workingDirectory: (path, source) =>
      workingDirOf({ directory: dirname(path), source, downloadDir: undefined, named: false }, settings),
    outputs: (path) => fetched.get(path)?.values,
    lookUp: (lookup) => context.lookups.known(lookup),
    roleFlags: settings.role,
    runCommand: (request) => runCommand(context, request, log),
  };
}

/** Asks the resolver, fetching the outputs and secrets that it needs until it has an answer. */
export async function evaluate<T>(
  context: RunContext,
  evaluation: EvaluationRequest,
  ask: (host: RunHost) => Resolution<T>,
): Promise<Evaluated<T>> {
  const fetched = new Map<string, Outputs>();
  const planned = new Map<string, PlannedOutputs>();
  const answers = new Map<string, Answer>();
  const lookUp = (lookup: Lookup): Answer | undefined => {
    const known = answers.get(lookupKey(lookup)) ?? context.lookups.known(lookup);
    if (known) answers.set(lookupKey(lookup), known);
    return known;
  };
  const host: RunHost = {
    ...hostFor(context, evaluation, fetched),
    plannedOutputs: (path) => planned.get(path),
    lookUp,
  };
  for (;;) {
    const answer = ask(host);
    if (answer.kind === "no-outputs") throw new MissingOutputs(answer.message, answer.configPaths);
    if (answer.kind === "fallback") return answer;
    if (answer.kind === "resolved") {
      const sources = [...fetched.values(), ...planned.values(), ...answers.values()];
      return { ...answer, secrets: sources.flatMap(({ secrets = [] }) => secrets) };
    }
    if (answer.kind === "needs-lookups") {
      for (const lookup of answer.lookups) answers.set(lookupKey(lookup), await context.lookups.fetch(lookup));
      continue;
    }
    // All are awaited, so that a failure leaves no child running behind our back.
    const reads = answer.configPaths.map(async (path) => {
      const plan = await evaluation.readPlannedOutputs?.(path);
      if (plan) planned.set(path, plan);
      fetched.set(path, await evaluation.readOutputs(path));
    });
    await Promise.allSettled(reads);
    await Promise.all(reads);
  }
}

/** Evaluation is synchronous, and so is `run_cmd`. */
function runCommand({ options }: RunContext, { argv, directory, quiet }: CommandRequest, log: Logger): CommandResult {
  const [command = "", ...args] = argv;
  log.debug(`Running command: ${quiet ? command : argv.join(" ")}`);
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd: directory,
    env: options.env,
    encoding: "utf8",
    maxBuffer: MAX_COMMAND_OUTPUT_BYTES,
    stdio: ["ignore", "pipe", "pipe"],
  });
  if (error) return { ok: false, error: error.message };
  if (status !== 0) return { ok: false, error: `exit status ${status}\n${stderr}`.trimEnd() };
  // What it prints often is a secret that nobody marked quiet, and a pull request's report has many readers.
  const shown = (quiet || options.unattended ? "" : stdout) + stderr;
  if (shown !== "") {
    const sink = log.child({
      program: basename(command),
      title: `run_cmd ${basename(command)}`,
      args: [],
      stdout: "aside",
    });
    sink.write(shown, "stdout");
    sink.end();
  }
  return { ok: true, stdout };
}
