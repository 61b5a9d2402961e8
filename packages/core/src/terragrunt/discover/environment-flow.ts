import { type Body, type Expression, expressionsIn, referencesOf, walk } from "../../hcl/ast.ts";
import { FILE_FUNCTIONS } from "../../hcl/functions/files.ts";
import { TERRAFORM_FUNCTIONS } from "../../hcl/functions/library.ts";
import { getOrAdd } from "../../text/maps.ts";
import type { Configuration } from "../eval/configuration.ts";

// Each list names what is known to be harmless, so that whatever is new costs an evaluation and hides no read.

/** The blocks and attributes in whose values Terragrunt itself looks for no path. */
const PATHLESS_PARTS = new Set(["locals", "inputs", "remote_state", "generate"]);
/** These only hand on what a file says, all of which has been evaluated. */
const PLAIN_NAMES = new Set(["local", "include", "feature"]);
const NON_READING_FUNCTIONS = new Set([
  ...[...TERRAFORM_FUNCTIONS.keys()].filter((name) => !Object.hasOwn(FILE_FUNCTIONS, name)),
  ...["basename", "dirname", "try", "can", "get_env", "get_aws_account_id"],
  ...["get_repo_root", "get_path_from_repo_root", "get_path_to_repo_root"],
  ...["get_terragrunt_dir", "get_parent_terragrunt_dir", "path_relative_to_include", "path_relative_from_include"],
]);

const verdicts = new WeakMap<Body, { readonly isHarmless: boolean }>();

/**
 * Whether a configuration, once evaluated, is sure to read the same files whatever the variables and feature flags are.
 * That holds for `bucket = get_env("BUCKET")` in `remote_state`, and not for `file("${get_env("STAGE")}.yaml")`.
 */
export function readsAlikeAnywhere(configuration: Configuration): boolean {
  const { evaluation, own, includes, faults } = configuration;
  if (faults.length > 0 || !configuration.isWhole()) return false;
  const bodies = [own, ...includes.map(({ layer }) => layer)].map(({ parsed }) => parsed.body);
  const uses = evaluation.environmentUses ?? [];
  for (const use of uses) if (!bodies.some(({ file }) => file === use)) return false;
  const seesIncludes = includes.some(({ expose }) => expose);
  return bodies
    .filter((body) => evaluation.environmentUses?.has(body.file) || (seesIncludes && body === own.parsed.body))
    .every((body) => getOrAdd(verdicts, body, () => ({ isHarmless: keepsVariablesFromPaths(body) })).isHarmless);
}

function keepsVariablesFromPaths(file: Body): boolean {
  const varying = varyingLocals(file);
  const isHarmless = (part: string, expression: Expression): boolean =>
    !varies(expression, varying) || (PATHLESS_PARTS.has(part) && readsNothing(expression));
  return (
    [...file.attributes.values()].every(({ name, expression }) => isHarmless(name, expression)) &&
    file.blocks.every(({ type, body }) => expressionsIn(body).every((expression) => isHarmless(type, expression)))
  );
}

function varyingLocals(file: Body): Set<string> {
  const locals = file.blocks.flatMap(({ type, body }) => (type === "locals" ? [...body.attributes.values()] : []));
  const varying = new Set<string>();
  for (let known = -1; known < varying.size; ) {
    known = varying.size;
    for (const { name, expression } of locals) if (!varying.has(name) && varies(expression, varying)) varying.add(name);
  }
  return varying;
}

/** An exposed include may hand on a variable. */
function varies(expression: Expression, locals: ReadonlySet<string>): boolean {
  return (
    functionsIn(expression).includes("get_env") ||
    referencesOf(expression).some(({ path: [root, name] }) => {
      if (root !== "local") return root === "feature" || root === "include";
      return name === undefined ? locals.size > 0 : locals.has(name);
    })
  );
}

/** In either arm of each condition. */
function readsNothing(expression: Expression): boolean {
  return (
    functionsIn(expression).every((name) => NON_READING_FUNCTIONS.has(name)) &&
    referencesOf(expression).every(({ path: [root = ""] }) => PLAIN_NAMES.has(root))
  );
}

function functionsIn(expression: Expression): string[] {
  const names: string[] = [];
  walk(expression, (node) => {
    if (node.kind === "call") names.push(node.name);
    return true;
  });
  return names;
}
