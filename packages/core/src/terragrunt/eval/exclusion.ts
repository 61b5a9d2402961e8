import type { Section } from "./section.ts";
import { flag, texts } from "./typed-attributes.ts";
import type { Exclusion } from "./unit-config.ts";

export function exclusionOf(file: Section): Exclusion | undefined {
  if (flag(file, "skip")) return { actions: ["all"], excludeDependencies: false, noRun: true };
  const [block] = file.blocks("exclude");
  if (!flag(block, "if")) return undefined;
  return {
    actions: texts(block, "actions"),
    excludeDependencies: flag(block, "exclude_dependencies") ?? false,
    noRun: flag(block, "no_run") ?? false,
  };
}
