import { ValueError } from "../../../hcl/diagnostics.ts";
import { type FunctionSet, fn, text, variadic } from "../../../hcl/functions/define.ts";
import type { Call, HclFunction } from "../../../hcl/scope.ts";
import { isUnknown, stringList, type Value } from "../../../hcl/values.ts";
import type { Run } from "../evaluation.ts";
import type { Invocation } from "../host.ts";
import { noteCommandPaths } from "../named-paths.ts";
import { externalValue } from "../unknowns.ts";
import { layerOf } from "./caller.ts";

const QUIET = "--terragrunt-quiet";
const GLOBAL_CACHE = "--terragrunt-global-cache";
const NO_CACHE = "--terragrunt-no-cache";
const OPTIONS: readonly Value[] = [QUIET, GLOBAL_CACHE, NO_CACHE];

function getEnv(name: string, fallback: string | undefined, call: Call): Value {
  if (name === "") throw new ValueError("the variable's name is empty", "Name the variable.");
  const layer = layerOf(call);
  const { evaluation } = layer;
  const { invocation, run } = evaluation.shared;
  const value = Object.hasOwn(invocation.env, name) ? invocation.env[name] : undefined;
  if (value !== undefined) return evaluation.fromEnvironment(value, call.range);
  if (fallback !== undefined) return evaluation.fromEnvironment(evaluation.assume(fallback, call.range), call.range);
  if (run === undefined && !layer.expectsFailure(call.range)) {
    return externalValue(`the unset variable ${name}`, call.range, name);
  }
  // Under `try`, failing is how the author gives a default.
  const assumed = evaluation.fromEnvironment(evaluation.assume("", call.range), call.range);
  if (isUnknown(assumed)) return assumed;
  throw new ValueError(`the variable ${name} is not set`, "Set it, or pass a default as the second argument.");
}

function runCommand(args: readonly string[], directory: string, run: Run): string {
  const start = args.findIndex((arg) => !OPTIONS.includes(arg));
  if (start === -1) throw new ValueError("there is no command", "Pass the program, then its arguments.");
  const [options, argv] = [args.slice(0, start), args.slice(start)];
  if (options.includes(GLOBAL_CACHE) && options.includes(NO_CACHE)) {
    throw new ValueError(`${GLOBAL_CACHE} and ${NO_CACHE} contradict each other`, "Keep one.");
  }
  const key = options.includes(NO_CACHE)
    ? undefined
    : JSON.stringify([options.includes(GLOBAL_CACHE) || directory, argv]);
  const cached = key === undefined ? undefined : run.commandOutputs.get(key);
  if (cached !== undefined) return cached;
  const result = run.host.runCommand({ argv, directory, quiet: options.includes(QUIET) });
  if (!result.ok) throw new ValueError(result.error, `Run it in ${directory} to see why.`);
  const output = result.stdout.replace(/\n$/, "");
  if (key !== undefined) run.commandOutputs.set(key, output);
  return output;
}

const runCmd: HclFunction = (args, call) => {
  const { evaluation, configuration } = layerOf(call);
  const { run } = evaluation.shared;
  const { directory } = configuration;
  if (run) return variadic([], text, (_, words) => runCommand(words, directory, run))(args, call);
  // Estates older than get_repo_root() build all their paths on this command, whose answer is known.
  if (args.filter((arg) => !OPTIONS.includes(arg)).join(" ") === "git rev-parse --show-toplevel")
    return evaluation.tree.root;
  noteCommandPaths(evaluation, args, [directory]);
  return externalValue("the output of run_cmd()", call.range);
};

function fromInvocation(pick: (invocation: Invocation) => Value): HclFunction {
  return fn([], (_, call) => {
    const { evaluation } = layerOf(call);
    return evaluation.assume(pick(evaluation.shared.invocation), call.range);
  });
}

export const ENVIRONMENT_FUNCTIONS: FunctionSet = {
  get_env: variadic([text], text, ([name], [fallback], call) => getEnv(name, fallback, call), 1),
  run_cmd: runCmd,
  get_platform: fromInvocation(({ platform }) => platform),
  get_terraform_command: fromInvocation(({ command }) => command),
  get_terraform_cli_args: fromInvocation(({ args }) => stringList(args)),
  get_terragrunt_source_cli_flag: fn([], (_, call) => layerOf(call).evaluation.shared.invocation.sourceOverride ?? ""),
};
