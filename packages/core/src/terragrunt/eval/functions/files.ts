import { basename } from "node:path/posix";
import { asString } from "../../../hcl/convert.ts";
import { HclError, inFile, ValueError } from "../../../hcl/diagnostics.ts";
import { evaluate } from "../../../hcl/evaluate.ts";
import { type FunctionSet, fn, notNull, partial, text, variadic } from "../../../hcl/functions/define.ts";
import { readsPath } from "../../../hcl/functions/paths.ts";
import { decodeJson, encodeJson } from "../../../hcl/json.ts";
import { parseFile } from "../../../hcl/parser.ts";
import { type Call, force, type HclFunction, namespace } from "../../../hcl/scope.ts";
import { isUnknown, object, type Value } from "../../../hcl/values.ts";
import { folderOf, resolveFrom } from "../../../text/paths.ts";
import { configFileAt, STACK_FILE, VALUES_FILE } from "../../parse/config-files.ts";
import { Configuration } from "../configuration.ts";
import { documentOf } from "../document.ts";
import { collecting, Evaluation, type ReadConfig } from "../evaluation.ts";
import { isExternalValue } from "../unknowns.ts";
import { layerOf, lookUp, notYetKnown } from "./caller.ts";
import { markGlobAsRead } from "./mark-glob.ts";

const MAX_READ_DEPTH = 100;
const ADD_THE_FILE = "Correct the path, or add the file.";

/** Terragrunt's own file functions start from the unit, even in an included file. Terraform's start from the file. */
function fromUnit(read: HclFunction): HclFunction {
  const guarded = readsPath(read);
  return (args, call) => {
    if (isExternalValue(args[0])) return args[0];
    const { name, range, scope } = call;
    const { directory } = layerOf(call).configuration;
    return guarded(args, {
      name,
      range,
      scope: { variables: scope.variables, functions: scope.functions, directory, host: scope.host },
    });
  };
}

/** For a Terraform function that reads the file in its first argument: in discovery, a missing one is unknown. */
export function toleratingAbsence(read: HclFunction): HclFunction {
  return (args, call) => {
    const [written] = args;
    if (isExternalValue(written)) return written;
    const layer = layerOf(call);
    if (typeof written !== "string" || layer.evaluation.shared.run || written.startsWith("~")) return read(args, call);
    const path = resolveFrom(call.scope.directory, written);
    if (!layer.tree.covers(path) || layer.tree.unrecorded.kind(path) !== undefined) return read(args, call);
    layer.tree.noteFile(path);
    return layer.absent(path, call.range, ADD_THE_FILE);
  };
}

function evaluateConfig(evaluation: Evaluation, path: string): Value | HclError {
  const configuration = new Configuration(evaluation, path);
  const { faults, merged, own } = configuration;
  configuration.evaluateAll();
  const document = collecting(faults, () => force(documentOf(merged, own, { withOutputs: true }), own.parsed.body));
  return faults[0] ?? document ?? object([]);
}

function readConfig(written: string, fallback: Value | undefined, call: Call): Value {
  const layer = layerOf(call);
  const { evaluation, tree } = layer;
  const { shared, chain } = evaluation;
  const target = resolveFrom(call.scope.directory, written);
  const path = shared.readConfigs.has(target) ? target : configFileAt(tree, target);
  let read: ReadConfig | undefined = shared.readConfigs.get(path) ?? evaluation.unitReads.get(path);
  if (read === undefined) {
    if (tree.kind(path) !== "file") {
      tree.noteFile(path);
      return fallback ?? layer.absent(path, call.range, ADD_THE_FILE);
    }
    if (basename(path) === VALUES_FILE) return layer.attributesOf(path, call.range);
    if (basename(path) === STACK_FILE) return shared.stacks.document(path, evaluation);
    refuseCycle(chain, path);
    const inner = new Evaluation(shared, [...chain, path], evaluation.unitReads);
    read = { result: evaluateConfig(inner, path), evaluation: inner };
    const cyclic = read.result instanceof HclError && read.result.fatal;
    (inner.specificToUnit || cyclic ? evaluation.unitReads : shared.readConfigs).set(path, read);
  }
  evaluation.absorb(read.evaluation);
  if (read.result instanceof HclError) throw read.result;
  return read.result;
}

function refuseCycle(chain: readonly string[], path: string): void {
  if (chain.includes(path)) {
    const cycle = [...chain.slice(chain.indexOf(path)), path].join(" → ");
    throw new ValueError(
      `these files read each other in a cycle: ${cycle}`,
      "Move what they share to a file of its own.",
      true,
    );
  }
  if (chain.length > MAX_READ_DEPTH)
    throw new ValueError(`files are read more than ${MAX_READ_DEPTH} deep`, "Flatten them.", true);
}

/** The variables as JSON text. */
function readVariables(written: string, call: Call): Value {
  const path = resolveFrom(call.scope.directory, written);
  const bytes = call.scope.host.tree.read(path);
  if (bytes === undefined) return layerOf(call).absent(path, call.range, ADD_THE_FILE);
  if (path.endsWith(".json")) {
    const json = new TextDecoder().decode(bytes);
    inFile(
      () => path,
      () => decodeJson(json),
    );
    return json;
  }
  const scope = { ...call.scope, variables: namespace({}), functions: new Map<string, HclFunction>() };
  const { attributes } = parseFile(path, bytes);
  return encodeJson(
    object(Array.from(attributes, ([name, { expression }]) => [name, evaluate(expression, scope)] as const)),
  );
}

const notePath = fromUnit(
  fn([text], ([written], call) => {
    layerOf(call).tree.noteFile(resolveFrom(call.scope.directory, written));
    return written;
  }),
);

const markAsRead: HclFunction = (args, call) => {
  const [written] = args;
  const noted = notePath(args, call);
  return written === undefined || isUnknown(written) ? noted : asString(written);
};

const UNDECRYPTABLE = "sops cannot decrypt";

/** Whether a fault is due to a missing key or the like, and not to what is written. */
export function isUndecryptable({ summary }: HclError): boolean {
  return summary.includes(UNDECRYPTABLE);
}

const decryptFile = fromUnit(
  fn([text], ([written], call) => {
    const layer = layerOf(call);
    const path = resolveFrom(call.scope.directory, written);
    layer.evaluation.decrypted.add(path);
    layer.tree.noteFile(path);
    if (layer.tree.kind(path) === undefined) return layer.absent(path, call.range, ADD_THE_FILE);
    const fix = "Give this run a key of that file, as in SOPS_AGE_KEY, or the right to use its key in the cloud.";
    return lookUp({ kind: "sops", path }, call, (error) => new ValueError(`${UNDECRYPTABLE} ${path}: ${error}`, fix));
  }),
);

const decrypt: HclFunction = (args, call) => {
  const [path] = args;
  if (isUnknown(path)) {
    const { evaluation, configuration } = layerOf(call);
    evaluation.decrypted.add(`${resolveFrom(configuration.directory, folderOf(path.prefix) || ".")}/`);
  }
  const content = decryptFile(args, call);
  // What is known of an unknown path says nothing of the file's content.
  return isUnknown(content) ? notYetKnown(call) : content;
};

export const FILE_FUNCTIONS: FunctionSet = {
  read_terragrunt_config: fromUnit(
    variadic([text], partial(notNull), ([path], [fallback], call) => readConfig(path, fallback, call), 1),
  ),
  read_tfvars_file: fromUnit(fn([text], ([path], call) => readVariables(path, call))),
  mark_as_read: markAsRead,
  mark_glob_as_read: markGlobAsRead,
  sops_decrypt_file: decrypt,
};
