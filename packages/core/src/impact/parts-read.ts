import { basename, dirname, resolve } from "node:path/posix";
import type { Problem } from "../stored/impact.ts";
import type { Step } from "../stored/settings.ts";
import { isCodeFile } from "../terraform/module-files.ts";
import { withNested } from "../terragrunt/stacks/component.ts";
import { append } from "../text/maps.ts";
import { type ExternalPart, type MissingPart, nameOfPart } from "../tree/external-parts.ts";
import { absolute, isAtOrBelow, realPath } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { type Inventory, type InventoryOptions, takeInventory, type Unit } from "../units/inventory.ts";
import { readProjectsFile } from "../units/projects-file.ts";
import { AUTOMATIC_VAR_FILES } from "../units/unit-definition.ts";
import { pathsNamed } from "./paths-named.ts";
import { upstreamOf } from "./upstream.ts";

const LOCK_FILE = ".terraform.lock.hcl";
/** What stands before a path from the repository's root in a command: `$TFPR_ROOT/`, `../../` and the like. */
const WAY_TO_ROOT = /^(\$\w+\/|\$\{\w+\}\/|\/|\.\.?\/)+/;

/** Those of `parts` that a unit is known to read. It cannot be planned without them. */
export function partsRead<Part extends ExternalPart>(unit: Unit, tree: SourceTree, parts: readonly Part[]): Part[] {
  if (parts.length === 0) return [];
  const areas = unit.footprint.map(({ area }) => area);
  const reads = [...areas.map((area) => area.reads), ...(unit.component ? [unit.component.basis().reads] : [])];
  const named = reads.flatMap((each) => pathsNamed(each, tree));
  const folders = reads.flatMap((each) => [...each.folders]);
  const directories = new Set(areas.flatMap(({ directories }) => directories.slice(0, 1)));
  return parts.filter(
    ({ kind, path }) =>
      named.some((read) => isAtOrBelow(read, path)) ||
      folders.some((folder) => isAtOrBelow(path, folder)) ||
      (kind === "lfs" && directories.has(dirname(path)) && isLoadedByTool(basename(path))),
  );
}

function isLoadedByTool(name: string): boolean {
  return isCodeFile(name) || name === LOCK_FILE || AUTOMATIC_VAR_FILES.some((pattern) => pattern.test(name));
}

/** Those that select the unit without being read by name, and that a script or a provider may open. */
function partsBeside<Part extends ExternalPart>({ footprint }: Unit, tree: SourceTree, parts: readonly Part[]): Part[] {
  const paths = parts.map(({ path }) => path);
  const below = (directory: string): string[] => paths.filter((path) => isAtOrBelow(path, directory));
  const change = { before: tree, after: tree, paths: new Set(paths), below };
  const picked = new Set(footprint.flatMap(({ area }) => area.pick?.(change) ?? []));
  const directories = new Set(footprint.flatMap(({ area }) => area.directories));
  return parts.filter(({ path }) => directories.has(dirname(path)) || picked.has(path));
}

/** Those in which `projects.yml` says that there are units. Without them, those units would look removed. */
function partsWithUnits<Part extends ExternalPart>({ tree, projects }: Inventory, parts: readonly Part[]): Part[] {
  const { terragrunt, projects: listed = [] } = projects.values;
  const places = [terragrunt.root, ...listed.map(({ dir }) => dir)].map((dir) => realPath(tree, absolute(tree, dir)));
  return parts.filter(({ path }) => places.some((place) => isAtOrBelow(place, path)));
}

/** Those without which the stacks cannot be generated. */
function partsOfStacks<Part extends ExternalPart>({ stacks, tree }: Inventory, parts: readonly Part[]): Part[] {
  const named = stacks.reads().flatMap((reads) => pathsNamed(reads, tree));
  const components = stacks.stacks.flatMap(withNested).flatMap((stack) => stack.components);
  const templates = [...new Set(components.map(({ source }) => source.path))];
  const inTemplates = overlapping(templates, parts);
  return parts.filter((part) => inTemplates.includes(part) || named.some((read) => isAtOrBelow(read, part.path)));
}

/** Like a broken module, a missing part stops the units that use it. One that breaks a configuration stops all. */
export function missingPartProblems(inventory: Inventory, isSelected: (unit: Unit) => boolean): Problem[] {
  const { tree } = inventory;
  const missing = tree.missing ?? [];
  if (missing.length === 0) return [];
  const readers = new Map<MissingPart, Unit[]>();
  for (const unit of inventory.units.values()) {
    if (!isSelected(unit) && unit.errors.length === 0) continue;
    for (const part of partsRead(unit, tree, missing)) append(readers, part, unit);
  }
  const ofUnits = [...readers].map(([part, units]): Problem => {
    const label = units[0]?.ref.label;
    const who = units.length > 1 ? `${label} and ${units.length - 1} more read` : `${label} reads`;
    const inModule = units.every(({ errors }) => errors.length === 0);
    return { ...refusal(who, part, tree), label, ...(inModule && { inModule }) };
  });
  const who = `${inventory.projects.name} has units in`;
  const ofStacks = inventory.stacks.faults().length > 0 ? partsOfStacks(inventory, missing) : [];
  return [
    ...partsWithUnits(inventory, missing).map((part) => refusal(who, part, tree)),
    ...ofStacks.map((part) => refusal("A stack reads", part, tree)),
    ...ofUnits,
  ];
}

function refusal(who: string, part: MissingPart, { root }: SourceTree): Problem {
  const summary = `${who} ${nameOfPart(part, root)}, which could not be fetched`;
  return { summary, message: `${summary}.\n${part.reason}` };
}

/** What one job runs in a checkout. */
export interface JobWork {
  readonly labels: readonly string[];
  readonly steps: readonly Step[];
  readonly env: InventoryOptions["env"];
}

export interface CheckoutNeeds<Part> {
  /** All that the job may read. What is only wanted does not stop it. */
  readonly wanted: readonly Part[];
  /** Why a unit may not run, by its label. */
  readonly refusals: ReadonlyMap<string, string>;
  /** Why the steps may not. */
  readonly stepsRefusal: string | undefined;
}

/** The units that a job runs, and those upstream: reading a dependency's outputs evaluates its configuration. */
export function unitsEvaluated(labels: readonly string[], inventory: Inventory): Unit[] {
  const units = new Set(labels.flatMap((label) => inventory.units.get(label) ?? []));
  for (const unit of units) for (const upstream of upstreamOf(unit, inventory)) units.add(upstream);
  return [...units];
}

/** Those of `parts` that a unit reads, or that its scripts and providers may open. */
export function partsInReach<Part extends ExternalPart>(unit: Unit, tree: SourceTree, parts: readonly Part[]): Part[] {
  return [...partsRead(unit, tree, parts), ...partsBeside(unit, tree, parts)];
}

/** Which of a tree's `parts` a job should have on disk, and what it may not run for lack of one. */
export function checkoutNeeds<Part extends ExternalPart>(
  tree: SourceTree,
  parts: readonly Part[],
  { labels, steps, env }: JobWork,
): CheckoutNeeds<Part> {
  const inventory = takeInventory(tree, readProjectsFile(tree), { env });
  const usesConftest = steps.some((step) => step.kind === "gate" && step.gate === "conftest");
  const policies = usesConftest ? [resolve(tree.root, env.CONFTEST_POLICY || "policy")] : [];
  const words = steps.flatMap((step) => (step.kind === "shell" ? step.run.split(/[\s"'`;|&<>()=]+/) : []));
  const mentioned = words
    .map((word) => resolve(tree.root, word.replace(WAY_TO_ROOT, "")))
    .filter((path) => path !== tree.root);
  const wanted = new Set([
    ...unitsEvaluated(labels, inventory).flatMap((unit) => partsInReach(unit, inventory.tree, parts)),
    ...partsOfStacks(inventory, parts),
    ...overlapping([...policies, ...mentioned], parts),
  ]);

  const missing = tree.missing ?? [];
  const refuse = (who: string, lacking: readonly MissingPart[]): string | undefined =>
    lacking.map((part) => refusal(who, part, tree).message).join("\n\n") || undefined;
  const refusals = labels.flatMap((label): [string, string][] => {
    const unit = inventory.units.get(label);
    const why = refuse(
      `${label} reads`,
      unit ? partsRead(unit, inventory.tree, missing) : partsWithUnits(inventory, missing),
    );
    return why ? [[label, why]] : [];
  });
  const stepsRefusal = refuse("conftest reads", overlapping(policies, missing));
  return { wanted: [...wanted], refusals: new Map(refusals), stepsRefusal };
}

function overlapping<Part extends ExternalPart>(paths: readonly string[], parts: readonly Part[]): Part[] {
  return parts.filter((part) => paths.some((path) => isAtOrBelow(path, part.path) || isAtOrBelow(part.path, path)));
}
