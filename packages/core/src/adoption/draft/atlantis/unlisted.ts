import type { UnitRef } from "../../../stored/unit.ts";
import { subtreeMatcher } from "../../../tree/repository-paths.ts";
import type { Survey } from "../../survey.ts";
import type { DraftedProject, Remark } from "../draft.ts";
import { rootFacts } from "../root-facts.ts";
import { stageFilesOf } from "../stage-files.ts";
import type { AtlantisConfig, AtlantisProject } from "./file.ts";

const NOT_PLANNED = "Atlantis did not plan it";

interface Unlisted {
  /** As Atlantis would see them if they were listed by their directories alone. */
  readonly projects: AtlantisProject[];
  readonly held: DraftedProject[];
  readonly remarks: Remark[];
}

/**
 * The units that the search finds and the file does not list. Leaving one out would let a change to a module that it
 * shares merge unplanned, so it is a unit wherever its state is sure and the file does not rule it out.
 */
export function unlistedUnits(config: AtlantisConfig, listed: readonly AtlantisProject[], found: Survey): Unlisted {
  const { mode, ignore_paths } = config.autodiscover;
  const isIgnored = subtreeMatcher(ignore_paths);
  const discovers = mode === "enabled" || (mode === "auto" && config.projects.length === 0);
  const unlisted: Unlisted = { projects: [], held: [], remarks: [] };
  const directories = new Set(listed.map(({ dir }) => dir));
  for (const { unit } of found.impact.units.filter((it) => !directories.has(it.unit.dir))) {
    const { dir, label, kind } = unit;
    const wasPlanned = discovers && !isIgnored(dir);
    if (!wasPlanned && kind === "plain" && (mode === "disabled" || isIgnored(dir) || !standsAlone(unit, found))) {
      unlisted.held.push({ entry: { dir }, heldBecause: NOT_PLANNED });
      continue;
    }
    const defaults = { workspace: "default", depends_on: [], execution_order_group: 0 };
    unlisted.projects.push({ dir, autoplan: { when_modified: [] }, ...defaults });
    const undo =
      kind === "plain" ? "move its directory from projects to gate_ignore" : "list it under terragrunt.exclude";
    if (!wasPlanned)
      unlisted.remarks.push({ label, what: NOT_PLANNED, advice: `It is a unit here. If it must not run, ${undo}.` });
  }
  return unlisted;
}

function standsAlone({ dir }: UnitRef, found: Survey): boolean {
  const root = rootFacts(found.inventory.tree, dir);
  return root.address([]) !== undefined && !root.readsWorkspace && stageFilesOf(root, found).length === 0;
}
