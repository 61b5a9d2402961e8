import { dirname, join, relative } from "node:path/posix";
import { ValueError } from "../../hcl/diagnostics.ts";
import { type FunctionSet, fn, text, variadic } from "../../hcl/functions/define.ts";
import type { Call } from "../../hcl/scope.ts";
import { isUnknown, unknown, type Value } from "../../hcl/values.ts";
import { configFileIn } from "../config-files.ts";
import { layerOf } from "./caller.ts";

function between(from: string, to: string): string {
  return relative(from, to) || ".";
}

function unitDirectory(call: Call): string {
  return layerOf(call).configuration.directory;
}

/** The directory of the included file that a call means: its own, else the only one, else the one that it names. */
function includeDirectory(names: readonly string[], call: Call): string {
  const layer = layerOf(call);
  const { includes } = layer.configuration;
  const [only, second] = includes;
  if (only === undefined || includes.some((include) => include.layer === layer)) return dirname(layer.path);
  const chosen = second === undefined ? only : includes.find(({ name }) => names.length === 1 && name === names[0]);
  if (chosen) return dirname(chosen.layer.path);
  const choices = includes.map(({ name }) => `"${name}"`).join(", ");
  throw new ValueError("this file has several includes, so the call must name one of them", `Pass one of ${choices}.`);
}

function findInParentFolders([name = "", fallback]: readonly string[], call: Call): Value {
  const layer = layerOf(call);
  const { tree } = layer;
  const start = layer.configuration.directory;
  for (let below = start; below !== "/" && tree.covers(dirname(below)); below = dirname(below)) {
    const directory = dirname(below);
    const candidate = name === "" ? configFileIn(tree, directory) : join(directory, name).replace(/(?<=.)\/$/, "");
    if (candidate !== undefined && tree.kind(candidate) !== undefined) return candidate;
  }
  return (
    fallback ??
    layer.absent(
      `${name || "terragrunt.hcl"} in a folder above ${start}`,
      call.range,
      "Add it, or pass a fallback as the second argument.",
    )
  );
}

function workingDirectory(call: Call): Value {
  const { configuration, evaluation } = layerOf(call);
  const { run } = evaluation.setting;
  if (run === undefined) return unknown("the working copy's folder", call.range);
  const source = configuration.merged.blocks("terraform")[0]?.value("source");
  return isUnknown(source)
    ? source
    : run.host.workingDirectory(configuration.path, typeof source === "string" ? source : undefined);
}

function originalDirectory(call: Call): string {
  const { evaluation, configuration } = layerOf(call);
  evaluation.specificToUnit = true;
  return dirname(evaluation.chain[0] ?? configuration.path);
}

export const LOCATION_FUNCTIONS: FunctionSet = {
  find_in_parent_folders: variadic([], text, (_, args, call) => findInParentFolders(args, call), 2),
  get_terragrunt_dir: fn([], (_, call) => unitDirectory(call)),
  get_original_terragrunt_dir: fn([], (_, call) => originalDirectory(call)),
  get_parent_terragrunt_dir: variadic([], text, (_, names, call) => includeDirectory(names, call)),
  path_relative_to_include: variadic([], text, (_, names, call) =>
    between(includeDirectory(names, call), unitDirectory(call)),
  ),
  path_relative_from_include: variadic([], text, (_, names, call) =>
    between(unitDirectory(call), includeDirectory(names, call)),
  ),
  get_repo_root: fn([], (_, call) => call.scope.host.tree.root),
  get_path_from_repo_root: fn([], (_, call) => between(call.scope.host.tree.root, unitDirectory(call))),
  get_path_to_repo_root: fn([], (_, call) => between(unitDirectory(call), call.scope.host.tree.root)),
  get_working_dir: fn([], (_, call) => workingDirectory(call)),
};
