import { ValueError } from "../../../hcl/diagnostics.ts";
import { type FunctionSet, fn, text, variadic } from "../../../hcl/functions/define.ts";
import { glob, literalGlob } from "../../../hcl/functions/glob.ts";
import type { Call, HclFunction } from "../../../hcl/scope.ts";
import { derived, oneOf } from "../../../hcl/unknowns.ts";
import { isUnknown, type Unknown, unknown, type Value } from "../../../hcl/values.ts";
import { parentOf, pathBetween, resolveFrom } from "../../../text/paths.ts";
import { RecordingTree } from "../../../tree/recording-tree.ts";
import { configFileIn, STACK_FILE } from "../../parse/config-files.ts";
import type { Search, SharedContext } from "../evaluation.ts";
import { piecesOf } from "../partial-template.ts";
import { externalValue } from "../unknowns.ts";
import { layerOf } from "./caller.ts";

function unitDirectory(call: Call): string {
  return layerOf(call).configuration.directory;
}

/** The directory of the included file that a call means: its own, else the only one, else the one that it names. */
function includeDirectory(names: readonly string[], call: Call): string {
  const layer = layerOf(call);
  const { includes, autoinclude } = layer.configuration;
  const [only, second] = includes;
  if (only === undefined || layer === autoinclude || includes.some((include) => include.layer === layer))
    return parentOf(layer.path);
  const chosen = second === undefined ? only : includes.find(({ name }) => names.length === 1 && name === names[0]);
  if (chosen) return parentOf(chosen.layer.path);
  const choices = includes.map(({ name }) => `"${name}"`).join(", ");
  throw new ValueError("this file has several includes, so the call must name one of them", `Pass one of ${choices}.`);
}

/** The nearest `name` in `directory` or above it. In discovery, the units of one folder share the search. */
function searchUpwards(directory: string, name: string, shared: SharedContext): Search {
  const key = `${directory}\0${name}`;
  let search = shared.searches.get(key);
  if (search === undefined) {
    const reads = new RecordingTree(shared.tree);
    // Only discovery asks what was read, and recording a path costs more than looking for it.
    const tree = shared.run ? shared.tree : reads;
    const found: string[] = [];
    for (let at = directory; found.length === 0 && tree.covers(at); at = parentOf(at)) {
      const candidate = name === "" ? configFileIn(tree, at) : resolveFrom(at, name.replace(/^\/+/, ""));
      if (candidate !== undefined && tree.kind(candidate) !== undefined) found.push(candidate);
      if (at === "/") break;
    }
    search = { found, reads };
    if (shared.run === undefined) shared.searches.set(key, search);
  }
  return search;
}

function findInParentFolders(name: string, fallback: string | undefined, call: Call): Value {
  const layer = layerOf(call);
  const { directory } = layer.configuration;
  const { found, reads } = searchUpwards(parentOf(directory), name, layer.evaluation.shared);
  layer.tree.replay(reads);
  const fix = "Add it, or pass a fallback as the second argument.";
  return (
    found[0] ?? fallback ?? layer.absent(`${name || "terragrunt.hcl"} in a folder above ${directory}`, call.range, fix)
  );
}

function searchByPattern(directory: string, pattern: string, shared: SharedContext): Search {
  const key = `${directory}\0\0${pattern}`;
  let search = shared.searches.get(key);
  if (search === undefined) {
    const reads = new RecordingTree(shared.tree);
    search = { found: glob(shared.tree, directory, pattern) ?? [], reads };
    reads.noteGlob(directory, pattern);
    for (const path of search.found) reads.noteFile(path);
    shared.searches.set(key, search);
  }
  return search;
}

/** A partly known name may be any file that fits its known parts, in any folder above the unit. */
function findAlike(name: Unknown, fallback: readonly Value[], call: Call): Value {
  const { tree, configuration, evaluation } = layerOf(call);
  const [written] = call.range.args;
  if (evaluation.shared.run || written === undefined) return derived(name);
  const pattern = piecesOf(written, call.scope)
    .map((piece) => (isUnknown(piece) ? `${literalGlob(piece.prefix)}*` : literalGlob(piece)))
    .join("")
    .replace(/(?<=^|\/)\*+\//g, "**/");
  const found: string[] = [];
  for (let at = configuration.directory; at !== tree.root && tree.covers(parentOf(at)); at = parentOf(at)) {
    const search = searchByPattern(parentOf(at), pattern, evaluation.shared);
    tree.replay(search.reads);
    found.push(...search.found);
  }
  return oneOf(name, [...found, ...fallback, externalValue(name.reason, name.range ?? call.range)]);
}

const findByName = variadic([], text, (_, args, call) => findInParentFolders(args[0] ?? "", args[1], call), 2);

function workingDirectory(call: Call): Value {
  const { configuration, evaluation } = layerOf(call);
  const { run } = evaluation.shared;
  if (configuration.path.endsWith(`/${STACK_FILE}`)) return configuration.directory;
  if (run === undefined) return unknown("the working copy's folder", call.range);
  const source = configuration.merged.blocks("terraform")[0]?.value("source");
  return isUnknown(source)
    ? source
    : run.host.workingDirectory(configuration.path, typeof source === "string" ? source : undefined);
}

function originalDirectory(call: Call): string {
  const { evaluation, configuration } = layerOf(call);
  evaluation.specificToUnit = true;
  return parentOf(evaluation.chain[0] ?? configuration.path);
}

/** For `abspath`, which starts from the unit being run wherever the call stands. */
export function fromOriginalUnit(run: HclFunction): HclFunction {
  return (args, call) => {
    const [written] = args;
    if (typeof written === "string" && written.startsWith("/")) return run(args, call);
    return run(args, { ...call, scope: { ...call.scope, directory: originalDirectory(call) } });
  };
}

export const LOCATION_FUNCTIONS: FunctionSet = {
  find_in_parent_folders: (args, call) =>
    isUnknown(args[0]) ? findAlike(args[0], args.slice(1), call) : findByName(args, call),
  get_terragrunt_dir: fn([], (_, call) => unitDirectory(call)),
  get_original_terragrunt_dir: fn([], (_, call) => originalDirectory(call)),
  get_parent_terragrunt_dir: variadic([], text, (_, names, call) => includeDirectory(names, call)),
  path_relative_to_include: variadic([], text, (_, names, call) =>
    pathBetween(includeDirectory(names, call), unitDirectory(call)),
  ),
  path_relative_from_include: variadic([], text, (_, names, call) =>
    pathBetween(unitDirectory(call), includeDirectory(names, call)),
  ),
  get_repo_root: fn([], (_, call) => call.scope.host.tree.root),
  get_path_from_repo_root: fn([], (_, call) => pathBetween(call.scope.host.tree.root, unitDirectory(call))),
  get_path_to_repo_root: fn([], (_, call) => pathBetween(unitDirectory(call), call.scope.host.tree.root)),
  get_working_dir: fn([], (_, call) => workingDirectory(call)),
};
