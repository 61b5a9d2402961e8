import { ValueError } from "../../../hcl/diagnostics.ts";
import { fn, text } from "../../../hcl/functions/define.ts";
import { TERRAFORM_FUNCTIONS } from "../../../hcl/functions/library.ts";
import type { FunctionTable, HclFunction } from "../../../hcl/scope.ts";
import { hasOptions } from "../../../hcl/unknowns.ts";
import { isSequence, stringList } from "../../../hcl/values.ts";
import { meetsConstraint } from "../../../terraform/version-constraint.ts";
import { likelyName } from "../../../text/nearest.ts";
import {
  COMMANDS_NEEDING_INPUT,
  COMMANDS_NEEDING_LOCKING,
  COMMANDS_NEEDING_PARALLELISM,
  COMMANDS_NEEDING_VARS,
  DEFAULT_RETRYABLE_ERRORS,
} from "../defaults.ts";
import { AWS_FUNCTIONS } from "./aws.ts";
import { layerOf, leaveToTerragrunt } from "./caller.ts";
import { ENVIRONMENT_FUNCTIONS } from "./environment.ts";
import { FILE_FUNCTIONS, toleratingAbsence } from "./files.ts";
import { fromOriginalUnit, LOCATION_FUNCTIONS } from "./locations.ts";

const READS_ONE_FILE = /^(templatefile|file(base64)?(md5|sha\d+)?)$/;

function constant(items: readonly string[]): HclFunction {
  return fn([], () => stringList(items));
}

function checkConstraint(version: string, constraint: string): boolean {
  if (!/^v?\d+(\.\d+)*(-?[\w.~-]+)?(\+[\w.~-]+)?$/.test(version))
    throw new ValueError(`"${version}" is not a version`, 'Write one like "1.2.3".');
  try {
    return meetsConstraint(version, constraint);
  } catch (error) {
    throw error instanceof Error ? new ValueError(error.message) : error;
  }
}

/** Only the pass "any-environment" joins each option of an item, which may lead to another file. */
function notingOptions(join: HclFunction): HclFunction {
  return (args, call) => {
    const [, list] = args;
    if (isSequence(list) && list.items.some(hasOptions)) layerOf(call).evaluation.noteEnvironmentUse("untraced");
    return join(args, call);
  };
}

function adapted(name: string, run: HclFunction): HclFunction {
  if (name === "join") return notingOptions(run);
  if (name === "abspath") return fromOriginalUnit(run);
  return READS_ONE_FILE.test(name) ? toleratingAbsence(run) : run;
}

function allFunctions(): ReadonlyMap<string, HclFunction> {
  const terraform = Array.from(TERRAFORM_FUNCTIONS, ([name, run]) => [name, adapted(name, run)] as const);
  const terragrunt = Object.entries({
    ...LOCATION_FUNCTIONS,
    ...ENVIRONMENT_FUNCTIONS,
    ...FILE_FUNCTIONS,
    ...AWS_FUNCTIONS,
    constraint_check: fn([text, text], ([version, constraint]) => checkConstraint(version, constraint)),
    get_default_retryable_errors: constant(DEFAULT_RETRYABLE_ERRORS),
    get_terraform_commands_that_need_vars: constant(COMMANDS_NEEDING_VARS),
    get_terraform_commands_that_need_locking: constant(COMMANDS_NEEDING_LOCKING),
    get_terraform_commands_that_need_input: constant(COMMANDS_NEEDING_INPUT),
    get_terraform_commands_that_need_parallelism: constant(COMMANDS_NEEDING_PARALLELISM),
  });
  return new Map([...terraform, ...terragrunt]);
}

const TABLE = allFunctions();

/** A name that is unknown here is left to Terragrunt, unless it looks like a typo. */
export const FUNCTIONS: FunctionTable = {
  get: (name) => TABLE.get(name) ?? (likelyName(name, TABLE.keys()) === undefined ? leaveToTerragrunt : undefined),
  keys: () => TABLE.keys(),
};
