import type { Obstacle, Part } from "../impact/proof/proof.ts";

const SHOWN_NAMES = 5;

const PART_NAMES: Readonly<Record<Part, string>> = {
  unit: "unit",
  entry: "entry",
  inputs: "inputs",
  "generated-file": "generated files",
  "module-file": "module files",
  "data-file": "files",
  "var-file": "var files",
  hook: "hooks and scripts",
  arguments: "arguments",
  backend: "backend",
  source: "source",
  dependencies: "dependencies",
  tool: "tool",
  env: "variables",
  setting: "settings",
  steps: "steps and gates",
  environment: "environment",
};

/** Why a unit is not left out, in one line. */
export function describeObstacle(obstacle: Obstacle): string {
  if (obstacle.kind === "unknown") return `not shown to be the same: ${obstacle.cause}`;
  const { part, names } = obstacle;
  const more = names.length > SHOWN_NAMES ? ` and ${names.length - SHOWN_NAMES} more` : "";
  return `changed ${PART_NAMES[part]}: ${names.slice(0, SHOWN_NAMES).join(", ")}${more}`;
}
