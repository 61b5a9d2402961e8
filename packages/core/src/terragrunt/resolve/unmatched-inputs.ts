import { relative } from "node:path/posix";
import { distance } from "fastest-levenshtein";
import type { ModuleFacts } from "../../terraform/module.ts";
import { nearestName } from "../../text/nearest.ts";
import type { UnitConfig } from "../eval/unit-config.ts";

export interface InputCheck {
  readonly module: ModuleFacts | undefined;
  readonly configPath: string;
  readonly root: string;
}

/**
 * Warnings for the inputs that the tool will drop in silence. A shared file gives every unit more inputs than its
 * module declares, so such an input counts only when it nearly spells a variable that no other input sets.
 */
export function unmatchedInputs(
  config: Pick<UnitConfig, "inputs" | "inputLocation">,
  { module, configPath, root }: InputCheck,
): string[] {
  if (!module?.variables) return [];
  const variables = [...module.variables.keys()];
  const unset = variables.filter((name) => !config.inputs.has(name));
  return [...config.inputs.keys()]
    .filter((name) => !variables.includes(name))
    .flatMap((name) => {
      const typoOf = unset.find((variable) => isTypo(name, variable));
      const place = config.inputLocation(name);
      if (place?.file !== configPath && !typoOf) return [];
      const nearest = typoOf ?? nearestName(name, variables);
      const hint =
        nearest === undefined ? "The module declares no variables." : `The nearest variable is "${nearest}".`;
      const where = place ? `${relative(root, place.file)}:${place.line}: ` : "";
      return [`${where}The input "${name}" matches no variable of the module, so it is ignored. ${hint}`];
    });
}

function isTypo(name: string, variable: string): boolean {
  return distance(name.toLowerCase(), variable.toLowerCase()) <= Math.min(2, Math.floor(name.length / 3));
}
