import { TERRAFORM_FUNCTIONS } from "../../hcl/functions/library.ts";
import type { Call, FunctionTable, HclFunction } from "../../hcl/scope.ts";
import { isSettled } from "../../hcl/symbolic.ts";
import { GAP, isSymbol, namedSymbol, opaque, symbol, textsIn, textWithGaps } from "../../hcl/symbols.ts";
import { isUnknown, type Unknown, type Value } from "../../hcl/values.ts";
import { getOrAdd } from "../../text/maps.ts";
import { layerOf } from "../eval/functions/caller.ts";
import { FUNCTIONS } from "../eval/functions/table.ts";

type Wrapper = (args: readonly Value[], call: Call, run: HclFunction) => Value;

/** They only move their arguments' elements about, so an unknown among those passes through. */
const KEEPS_ELEMENTS = new Set(["concat", "keys", "lookup", "merge", "values"]);
const READS_FILES = /^(file.*|templatefile|read_tfvars_file|read_terragrunt_config)$/;
const EVALUATES_FILES = /^(templatefile|read_terragrunt_config)$/;
const FROM_THE_UNIT = /^(read_|mark_|sops_)/;
/** The variables that GitHub sets anew for each run or commit. */
const OF_THIS_RUN = /^(GITHUB_(?!(ACTIONS|TOKEN|WORKSPACE|REPOSITORY\w*|\w+_URL|APP_\w+|OWNER)$)|RUNNER_NAME$)/;
/** They answer from outside the repository, and alike for any commit. */
const ASKS_A_SERVICE = new Set<Value | undefined>(["aws", "az", "gcloud", "vault", "op", "echo"]);

function fromOutside({ name }: Call, operands: readonly Value[], context: readonly Value[] = []): Unknown {
  return namedSymbol(`the value of ${name}()`, { operator: name, operands, context });
}

function directoryOf(call: Call): string {
  return FROM_THE_UNIT.test(call.name) ? layerOf(call).configuration.directory : call.scope.directory;
}

function noteOpened(path: string, call: Call): void {
  const [by, directory] = [call.name, directoryOf(call)];
  layerOf(call).evaluation.note({ kind: "opens", path, directory, by, isCode: EVALUATES_FILES.test(by) });
}

function noteNeeded(argument: Value | undefined, call: Call): void {
  const layer = layerOf(call);
  const shown = typeof argument === "string" ? `"${argument.replace(`${layer.tree.root}/`, "")}"` : "";
  if (!layer.expectsFailure(call.range)) layer.evaluation.note({ kind: "needs", call: `${call.name}(${shown})` });
}

/** Some functions give an unknown even so, as for a file that is not in the repository. */
const known: Wrapper = (args, call, run) => {
  const result = run(args, call);
  if (!isUnknown(result) || isSymbol(result)) return result;
  return namedSymbol(result.reason, { operator: call.name, operands: [], context: [directoryOf(call), ...args] });
};

const ordinary: Wrapper = (args, call, run) => {
  const { name } = call;
  if (KEEPS_ELEMENTS.has(name) ? !args.some(isUnknown) : args.every(isSettled)) return known(args, call, run);
  return TERRAFORM_FUNCTIONS.has(name) ? symbol(name, args) : opaque(`${name}() of a value that only a run gives`);
};

const reader: Wrapper = (args, call, run) => {
  const path = args.slice(0, call.name === "fileset" ? 2 : 1);
  if (!(call.name === "templatefile" ? path : args).some(isUnknown)) return known(args, call, run);
  noteOpened(path.map(textWithGaps).join("/"), call);
  return fromOutside(call, args.slice(1), [directoryOf(call), ...path]);
};

/** Even a variable that is set here: a job's GitHub environment may give it another value. */
const environmentVariable: Wrapper = (args, call) => {
  const [name, fallback] = args;
  if (typeof name === "string" && OF_THIS_RUN.test(name))
    return opaque(`get_env("${name}"), which differs between runs`);
  if (fallback === undefined) noteNeeded(name, call);
  return fromOutside(call, args.slice(1), args.slice(0, 1));
};

const command: Wrapper = (args, call) => {
  const { evaluation, configuration, tree } = layerOf(call);
  const argv = args.filter((arg) => typeof arg !== "string" || !arg.startsWith("--terragrunt-"));
  if (argv.map(textWithGaps).join(" ") === "git rev-parse --show-toplevel") return tree.root;
  evaluation.note({ kind: "runs", argv, directory: configuration.directory });
  return ASKS_A_SERVICE.has(argv[0]) ? fromOutside(call, argv) : opaque("the output of run_cmd()");
};

/** The answer depends on the role, which depends on the file that asks. The roles of a unit's own files are compared. */
const awsIdentity: Wrapper = (_, call) => {
  const { evaluation, configuration, path } = layerOf(call);
  const hasRole = configuration.layers.some(({ parsed }) => parsed.body.attributes.has("iam_role"));
  if (hasRole && evaluation.chain.length > 1) return opaque(`${call.name}() under the iam_role of a file that is read`);
  noteNeeded(undefined, call);
  return fromOutside(call, [], [path]);
};

const ofTheRun: Wrapper = (_, call) => fromOutside(call, []);
const everChanging: Wrapper = (_, { name }) => opaque(`${name}(), which differs between runs`);

const WRAPPERS: Readonly<Record<string, Wrapper>> = {
  abspath: (args, call, run) => (args.every(isSettled) ? run(args, call) : symbol(call.name, args)),
  bcrypt: everChanging,
  find_in_parent_folders: (args, call, run) => {
    if (args.every(isSettled)) return known(args, call, run);
    const { tree, configuration } = layerOf(call);
    noteOpened(`${tree.root}/${GAP}${textWithGaps(args[0] ?? "")}`, call);
    return fromOutside(call, args, [configuration.directory]);
  },
  get_aws_account_alias: awsIdentity,
  get_aws_account_id: awsIdentity,
  get_aws_caller_identity_arn: awsIdentity,
  get_aws_caller_identity_user_id: awsIdentity,
  get_env: environmentVariable,
  get_platform: ofTheRun,
  get_terraform_cli_args: ofTheRun,
  get_terraform_command: ofTheRun,
  get_terragrunt_source_cli_flag: ofTheRun,
  get_working_dir: (_, call) => fromOutside(call, [], [layerOf(call).configuration.path]),
  mark_as_read: ([path = ""], call) => {
    noteOpened(textWithGaps(path), call);
    return path;
  },
  mark_glob_as_read: (args, call, run) => {
    const found = args.every(isSettled) ? known(args, call, run) : fromOutside(call, args, [directoryOf(call)]);
    for (const path of isUnknown(found) ? [textWithGaps(args.at(-1) ?? "")] : textsIn(found)) noteOpened(path, call);
    return found;
  },
  run_cmd: command,
  sops_decrypt_file: ([path = ""], call) => {
    noteOpened(textWithGaps(path), call);
    noteNeeded(path, call);
    return fromOutside(call, [], [directoryOf(call), path]);
  },
  timestamp: everChanging,
  uuid: everChanging,
};

const wrapped = new Map<string, HclFunction>();

/** Terragrunt's functions for a symbolic evaluation: whatever only a run can answer is a symbol of the question. */
export const SYMBOLIC_FUNCTIONS: FunctionTable = {
  get(name) {
    const run = FUNCTIONS.get(name);
    if (run === undefined) return undefined;
    return getOrAdd(wrapped, name, () => {
      const special = Object.hasOwn(WRAPPERS, name) ? WRAPPERS[name] : undefined;
      const wrapper = special ?? (READS_FILES.test(name) ? reader : ordinary);
      return (args, call) => wrapper(args, call, run);
    });
  },
  keys: () => FUNCTIONS.keys(),
};
