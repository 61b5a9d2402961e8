import { quoteHcl } from "../hcl/write.ts";
import { flagsIn, flagValue, setsVariables, varFileOf } from "./arguments.ts";
import type { ModuleFacts } from "./module.ts";
import { meetsConstraint } from "./version-constraint.ts";

/** A command other than `plan` that may need the plan's variables. `apply` is that of a saved plan. */
export type LaterCommand = "init" | "show" | "apply" | "output" | "state" | "workspace" | "force-unlock";

export interface VariablesReader {
  readonly binary: { readonly name: "tofu" | "terraform"; readonly version: string };
  readonly module: Pick<ModuleFacts, "variables" | "initReadsVariables">;
  readonly env: Readonly<Record<string, string>>;
}

/** The first version in which a command takes `-var` and `-var-file`. Earlier ones refuse them. */
const SINCE: Readonly<Record<"tofu" | "terraform", Partial<Record<LaterCommand, string>>>> = {
  tofu: {
    init: "1.8",
    show: "1.8",
    output: "1.8",
    state: "1.8",
    workspace: "1.8",
    "force-unlock": "1.8",
    apply: "1.11",
  },
  terraform: { init: "1.15", show: "1.15", state: "1.15", apply: "1.10" },
};

/** Those `-var` and `-var-file` among a plan's arguments that `command` needs too, in their order. */
export function variableFlagsFor(
  command: LaterCommand,
  reader: VariablesReader,
  planArguments: readonly string[],
): string[][] {
  const since = SINCE[reader.binary.name][command];
  const takesThem = since !== undefined && meetsConstraint(reader.binary.version.replace(/-.*/, ""), `>= ${since}`);
  return takesThem && needsThem(command, reader) ? flagsIn(planArguments).filter(setsVariables) : [];
}

/**
 * OpenTofu 1.8 to 1.10 needs variables to open an encrypted plan, yet refuses their flags with one. These files say the
 * same as the flags, in the order of their names. `read` gives the text of a var file.
 */
export function variableFilesForApply(
  reader: VariablesReader,
  planArguments: readonly string[],
  read: (path: string) => string,
): [name: string, text: string][] {
  if (reader.binary.name !== "tofu" || variableFlagsFor("apply", reader, planArguments).length > 0) return [];
  return variableFlagsFor("show", reader, planArguments).map((flag, at) => {
    const name = `${String(at).padStart(4, "0")}.auto.tfvars`;
    const path = varFileOf(flag);
    if (path !== undefined) return [path.endsWith(".json") ? `${name}.json` : name, read(path)];
    const [variable = "", value = ""] = (flagValue(flag, "var") ?? "").split(/=(.*)/s);
    return [name, `${variable} = ${reader.module.variables?.get(variable)?.parsed ? value : quoteHcl(value)}\n`];
  });
}

function needsThem(command: LaterCommand, { binary, module, env }: VariablesReader): boolean {
  if (command !== "apply") return module.initReadsVariables || /\b(var|local)\./.test(env.TF_ENCRYPTION ?? "");
  // OpenTofu reads terraform.tfvars and TF_VAR_ again, and refuses the plan unless the same flags override them.
  // Terraform takes from the plan all but the ephemeral ones, which no plan holds.
  return binary.name === "tofu" || !module.variables || [...module.variables.values()].some((each) => each.ephemeral);
}
