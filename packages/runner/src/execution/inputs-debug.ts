import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodeJson } from "@tf-pr-ops/core/hcl/json";
import { isNull, object, sortedEntries } from "@tf-pr-ops/core/hcl/values";
import { withArguments } from "@tf-pr-ops/core/terraform/arguments";
import { shellWord } from "@tf-pr-ops/core/text/shell";
import type { Logger } from "../log.ts";
import type { Environment } from "../process/run-child.ts";
import type { PreparedUnit } from "./prepared-unit.ts";
import { addedArguments } from "./tool-command.ts";

const DEBUG_FILE = "terragrunt-debug.tfvars.json";

/** Writes the inputs that reach the module to a file beside the unit's, and logs the command that repeats the run. */
export function writeInputsDebug(unit: PreparedUnit, args: readonly string[], env: Environment, log: Logger): void {
  const { binary, workingDir, module } = unit;
  log.info(`Debug mode requested: generating debug file ${DEBUG_FILE} in ${unit.directory}`);
  log.debug(`The module's variables: [${[...(module.variables?.keys() ?? [])].join(" ")}]`);
  const lines = sortedEntries(object(unit.config.inputs)).flatMap(([name, value]) => {
    const beaten = env[`TF_VAR_${name}`] !== undefined && !isNull(value);
    const reason =
      module.variables?.has(name) === false
        ? "it is not defined in the OpenTofu/Terraform module"
        : beaten && `TF_VAR_${name} is already set`;
    if (reason) log.warn(`The variable ${name} was omitted because ${reason}.`);
    return reason ? [] : [`\n  ${encodeJson(name)}: ${encodeJson(value)}`];
  });
  const path = join(unit.directory, DEBUG_FILE);
  rmSync(path, { force: true });
  writeFileSync(path, `{${lines.join(",")}\n}\n`, { mode: 0o600 });
  const repeated = withArguments(args, [`-var-file=${path}`, ...addedArguments(unit, args[0] ?? "")]);
  log.info(
    `Variables passed to ${binary.name} are located in "${path}". It may hold secrets: delete it when you are done.`,
  );
  log.info(`Run this command to replicate how ${binary.name} was invoked:`);
  log.info(`\t${[binary.path, `-chdir=${workingDir}`, ...repeated].map(shellWord).join(" ")}`);
}
