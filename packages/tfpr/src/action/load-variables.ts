import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Runtime, requiredEnv } from "./runtime.ts";
import { Variables } from "./variables.ts";

/** In the runner's temporary folder. Each job's first step writes it. */
export const VARIABLES_FILE = "tfpr-variables.json";

/** The repository's variables: the input of a workflow that calls an action itself, or else the job's file. */
export function loadVariables(runtime: Pick<Runtime, "input" | "env">): Variables {
  const file = join(requiredEnv(runtime, "RUNNER_TEMP"), VARIABLES_FILE);
  const variables = new Variables(runtime.input("variables") || (existsSync(file) ? readFileSync(file, "utf8") : ""));
  checkJobSettings(variables);
  return variables;
}

/** GitHub reads these itself, and would not name the variable that kept a job from starting. */
function checkJobSettings(variables: Variables): void {
  variables.flag("TFPR_APPLY_IGNORES_CANCEL", false);
  for (const name of ["TFPR_PLAN_TIMEOUT_MINUTES", "TFPR_APPLY_TIMEOUT_MINUTES"] as const) {
    const value = variables.text(name);
    if (value !== undefined && !/^[1-9]\d*$/.test(value))
      throw new Error(
        `The repository variable ${name} is "${value}". Set it to a whole number of minutes, such as 90.`,
      );
  }
}
