import type { Unit } from "../../../units/inventory.ts";
import type { Survey } from "../../survey.ts";
import type { Remark } from "../draft.ts";
import type { AtlantisProject } from "./file.ts";
import { type Carried, NEEDLESS_VARIABLES } from "./plain-project.ts";
import { shown } from "./shell.ts";
import type { Reading } from "./workflow.ts";

/** A Terragrunt unit has no entry, so whatever Atlantis gave it from outside must move into its own files. */
export function carryTerragrunt(project: AtlantisProject, reading: Reading, unit: Unit, found: Survey): Carried {
  const remarks: Remark[] = [];
  const obstacles = [...reading.obstacles];
  if (project.name !== undefined && project.name !== project.dir) {
    remarks.push({ what: "name", advice: "A Terragrunt unit is labelled by its directory." });
  }
  if (project.autoplan.when_modified.length > 0) {
    const advice = "A Terragrunt unit is selected by what it reads. Name any other file with mark_as_read().";
    remarks.push({ what: "when_modified", advice });
  }

  // terragrunt-atlantis-config names a workspace after each directory, only so that Atlantis can plan in parallel.
  const isGenerated = project.workspace === project.dir.replace(/[^\w-]+/g, "_");
  const isSeen = reading.planner === "terragrunt";
  const assumed = isSeen || isGenerated ? "default" : project.workspace;
  const workspace = reading.env.TF_WORKSPACE || (isSeen && reading.workspace) || assumed;
  if (workspace !== "default") obstacles.push(`it ran in the workspace ${shown(workspace)}`);
  else if (project.workspace !== "default") {
    remarks.push({ what: "workspace", advice: "No step that is written here selects it, so the default one is used." });
  }

  obstacles.push(
    ...reading.backendConfig.map((value) => `init got -backend-config ${shown(value)}`),
    ...reading.variables.map(({ flag, value }) => `plan got ${flag} ${shown(value)}`),
  );
  for (const [name, value] of Object.entries(reading.env).filter(([key]) => !NEEDLESS_VARIABLES.test(key))) {
    if (name.startsWith("TF_CLI_ARGS") ? /backend-config|-var/.test(value) : mentions(unit, `"${name}"`, found)) {
      obstacles.push(`it reads ${name}, which its workflow sets to ${shown(value)}`);
    } else {
      remarks.push({ what: `env ${name}=${shown(value)}`, advice: "Set it in env_vars, or as a repository variable." });
    }
  }
  return { entry: { dir: project.dir }, remarks, obstacles };
}

function mentions({ configPath, reads }: Unit, text: string, { inventory: { tree } }: Survey): boolean {
  const paths = [configPath ?? "", ...reads.flatMap(({ files }) => [...files])].filter((path) => path.endsWith(".hcl"));
  return paths.some((path) => new TextDecoder().decode(tree.read(path)).includes(text));
}
