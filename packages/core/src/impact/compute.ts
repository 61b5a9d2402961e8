import type { Impact, Problem, RemovedUnit } from "../stored/impact.ts";
import type { RunSettings } from "../stored/settings.ts";
import { withNested } from "../terragrunt/stacks/component.ts";
import { absolute, fromRoot, subtreeMatcher } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { type Inventory, type InventoryOptions, takeInventory, type Unit } from "../units/inventory.ts";
import { type ProjectsFile, readProjectsFile } from "../units/projects-file.ts";
import type { Projects } from "../units/projects-schema.ts";
import { baseUnit } from "./base-unit.ts";
import { unitsBehind } from "./behind.ts";
import type { ChangedPath } from "./changed-path.ts";
import { type Comparison, compareWithEarlier, compareWithLater, hitsOn, isIdle } from "./comparison.ts";
import { pathsAmong } from "./generated-changes.ts";
import { type Lineage, lineageOf } from "./lineage.ts";
import { withOutputReads } from "./output-reads.ts";
import { missingPartProblems } from "./parts-read.ts";
import * as problems from "./problems.ts";
import type { Proofs } from "./proof/proof.ts";
import { proveUnits } from "./proof/prove.ts";
import { removedUnits } from "./removed.ts";
import { addDependents, addLeftReaders, chainOf, inOrder, type Selection } from "./selection.ts";
import { proposedEnvironments, runSettings, settingsChanges, valuesInEffect } from "./settings-in-effect.ts";
import { stateIds, stateOf, usersOf } from "./states.ts";
import { sourceNote, templateProblems } from "./template-doubts.ts";
import { unitGraphsOf } from "./unit-graphs.ts";
import { withUpstream } from "./upstream.ts";

const TERRAFORM_PATTERN = /\.(tf|tofu|tfvars|tfbackend|hcl)(\.json)?$/;

type Env = InventoryOptions["env"];

/** A later tree, with the paths in which it differs from an earlier one. */
export interface Revision {
  readonly tree: SourceTree;
  readonly changes: readonly ChangedPath[];
}

interface PullRequestTrees {
  readonly mergeBase: SourceTree;
  readonly head: Revision;
  /** The base branch as it is now. */
  readonly tip: Revision;
}

/** A unit that a pull request has applied or asks for: its label then, and the ids of the states that it may have written. */
export interface PinnedUnit {
  readonly label: string;
  readonly states: readonly string[];
  /** Why it is planned, if not for having been applied. */
  readonly reason?: string;
}

/** `proofs` is no part of the stored impact, and is there only when it was asked for. */
export type ProvenImpact = Impact & { readonly proofs?: Proofs };

/** Whether to prove which impacted units are the same, given the settings that govern the pull request. */
export type WantsProofs = (settings: RunSettings) => boolean;

/** What a pull request must plan, and why. */
export function impactOfChange(
  trees: PullRequestTrees,
  pinned: readonly PinnedUnit[],
  env: Env,
  wantsProofs?: WantsProofs,
): ProvenImpact {
  const projects = readProjectsFile(trees.head.tree);
  const tipProjects = readProjectsFile(trees.tip.tree);
  const inEffect = valuesInEffect(projects, tipProjects);
  if (projects.errors.length > 0) return unreadable(projects, inEffect);

  const change = compare(trees.mergeBase, trees.head, env);
  const { before, after: head } = change;
  const includeDependents = inEffect.terragrunt.include_dependents;
  const labels = new Set([...head.units.keys(), ...before.units.keys()]);
  const hits = new Map(Array.from(labels, (label) => [label, hitsOn(label, change)]));
  const accounted = new Set([...hits.values()].flat().map(({ path }) => path));
  const lineage = lineageOf(change, new Set([...labels].filter((label) => hits.get(label)?.length)));
  // A new unit may take up the state of one that moves on to another.
  const earlierSelf = (unit: Unit): Unit | undefined =>
    lineage.predecessors.get(unit.ref.label) ?? usersOf(stateOf(unit).address, before)[0];
  const reasonOf = ({ reason = "applied by this pull request" }: PinnedUnit): string => reason;
  const pins = [...new Set(pinned.map(reasonOf))].map((reason) => ({
    reason,
    matches: pinMatcher(
      pinned.filter((pin) => reasonOf(pin) === reason),
      lineage,
    ),
  }));
  const selection: Selection = new Map();
  for (const [label, unit] of head.units) {
    if (isIdle(unit, head, before)) continue;
    const chains = (hits.get(label) ?? []).map((hit) => chainOf(hit, unit.ref));
    const formerLabel = lineage.predecessors.get(label)?.ref.label;
    if (formerLabel !== undefined && formerLabel !== label) chains.unshift([`renamed from ${formerLabel}`]);
    if (chains.length === 0 && !before.units.has(label)) chains.push(["a new unit"]);
    for (const { reason, matches } of pins) if (matches(unit)) chains.push([reason]);
    const note = sourceNote(unit, hits.get(label)?.map(({ path }) => path) ?? [], head);
    if (note !== undefined) chains.splice(1, 0, [note]);
    if (chains.length > 0) selection.set(label, chains);
  }
  addLeftReaders(selection, head, lineage.predecessors);
  if (includeDependents) addDependents(selection, unitGraphsOf(head).influence);

  const removed = removedUnits(change, lineage, inEffect);
  const movement = compareWithLater(before, { ...trees.tip, projects: tipProjects }, env);
  const planned = new Set([...selection.keys(), ...removed.map(({ unit }) => unit.label)]);
  const settings = runSettings(inEffect, tipProjects);
  return {
    ...(wantsProofs?.(settings) && { proofs: proveUnits([...selection.keys()], { change, lineage, settings, env }) }),
    units: inOrder(selection, head, (unit) => baseUnit(unit, earlierSelf(unit), change)).map((entry) =>
      withOutputReads(entry, change),
    ),
    removed,
    unattributed: unattributedPaths(change, accounted),
    problems: unitProblems(head, {
      selection,
      removed,
      before,
      doubts: templateProblems(change, lineage.turned, accounted),
    }),
    behind: unitsBehind(planned, { change, lineage, movement, includeDependents }),
    allLabels: [...head.units.keys()].sort(),
    states: stateIds(head),
    settings,
    settingsChanges: settingsChanges(before.projects.values, projects.values, inEffect),
    proposedEnvironments: proposedEnvironments(before.projects.values, projects.values),
  };
}

/** Every unit of one tree. */
export function impactOfAll(tree: SourceTree, env: Env): Impact {
  const projects = readProjectsFile(tree);
  if (projects.errors.length > 0) return unreadable(projects, projects.values);
  const inventory = takeInventory(tree, projects, { env });
  const selection: Selection = new Map([...inventory.units.keys()].map((label) => [label, []]));
  return {
    ...nothing(projects.values),
    units: inOrder(selection, inventory),
    problems: unitProblems(inventory, { selection, removed: [] }),
    allLabels: [...inventory.units.keys()].sort(),
    states: stateIds(inventory),
    remoteStacks: remoteStacksOf(inventory),
  };
}

function remoteStacksOf({ stacks, tree }: Inventory): string[] | undefined {
  const remote = stacks.stacks.flatMap(withNested).filter(({ origin }) => origin.library.tree !== tree.base);
  return remote.length > 0 ? remote.map(({ file }) => fromRoot(tree, file.directory)).sort() : undefined;
}

/**
 * Those of `labels` that read anything that differs between two trees, or that are downstream of a unit that does. What
 * cannot be told counts as differing.
 */
export function unitsAffected(from: SourceTree, to: Revision, labels: readonly string[], env: Env): string[] {
  if (to.changes.length === 0) return [];
  const comparison = compare(from, to, env);
  const { before, after } = comparison;
  const isUntold = after.projects.errors.length > 0 || after.stacks.faults().length > 0;
  const differs = (label: string): boolean =>
    isUntold ||
    before.units.has(label) !== after.units.has(label) ||
    (after.units.get(label)?.errors.length ?? 0) > 0 ||
    hitsOn(label, comparison).length > 0;
  const causes = withUpstream(labels, [before, after], (label) => (differs(label) ? [label] : []));
  return labels.filter((label) => causes(label).length > 0);
}

function pinMatcher(pinned: readonly PinnedUnit[], { predecessors }: Lineage): (unit: Unit) => boolean {
  const labels = new Set<string | undefined>(pinned.map(({ label }) => label));
  const states = new Set(pinned.flatMap((pin) => pin.states));
  return (unit) =>
    labels.has(unit.ref.label) ||
    labels.has(predecessors.get(unit.ref.label)?.ref.label) ||
    states.has(stateOf(unit).ref.id);
}

function compare(earlier: SourceTree, { tree, changes }: Revision, env: Env): Comparison {
  const after = takeInventory(tree, readProjectsFile(tree), { env });
  const projects = withFixedKeys(readProjectsFile(earlier), after.projects);
  return compareWithEarlier(after, { tree: earlier, projects, changes }, env);
}

/** A change that fixes `projects.yml` says what the faulty keys meant. Defaults there would invent removed units. */
function withFixedKeys(earlier: ProjectsFile, later: ProjectsFile): ProjectsFile {
  if (earlier.errors.length === 0) return earlier;
  const sound = Object.entries(earlier.values).filter(([key]) => earlier.keys.has(key));
  return { ...earlier, values: { ...later.values, ...Object.fromEntries(sound) } };
}

function unattributedPaths({ before, after, difference }: Comparison, accounted: ReadonlySet<string>): string[] {
  const isIgnored = subtreeMatcher(after.projects.values.gate_ignore);
  // A stack whose units all come out the same has changed nothing, and nor has a template that nobody uses.
  const readByStacks = new Set(pathsAmong([...before.stacks.reads(), ...after.stacks.reads()], difference));
  const isTemplate = (path: string): boolean =>
    [before, after].some(({ stacks, tree }) => stacks.isTemplate(absolute(tree, path)));
  const real = difference.paths.filter(
    ({ path, causes }) => !causes && !accounted.has(path) && !readByStacks.has(path) && !isTemplate(path),
  );
  return [...real, ...difference.overruled]
    .filter(({ path }) => TERRAFORM_PATTERN.test(path) && !isIgnored(path))
    .filter(({ path, status }) => !after.isExcluded(path) && !(status === "deleted" && before.isExcluded(path)))
    .map(({ path }) => path)
    .sort();
}

function unitProblems(
  inventory: Inventory,
  {
    selection,
    removed,
    before,
    doubts = [],
  }: { selection: Selection; removed: readonly RemovedUnit[]; before?: Inventory; doubts?: readonly Problem[] },
): Problem[] {
  const graphs = unitGraphsOf(inventory);
  const units = [...inventory.units.values()].filter((unit) => !before || !isIdle(unit, inventory, before));
  const isSelected = ({ ref }: Unit): boolean => selection.has(ref.label);
  const wasUnit = (name: string): boolean => before !== undefined && unitGraphsOf(before).named(name).length > 0;
  const concerned = units.filter((unit) => isSelected(unit) || unit.dependsOn.some(wasUnit));
  // What else looks wrong may only be the lack of their files.
  const missingParts = missingPartProblems(inventory, isSelected);
  if (missingParts.some(({ inModule }) => !inModule)) return missingParts;
  // So may the lack of the units that a broken stack would generate.
  const brokenStacks = problems.brokenStackProblems(inventory);
  if (brokenStacks.length > 0) return brokenStacks;
  return [
    ...missingParts,
    ...doubts,
    ...problems.deadEntryProblems(inventory, before),
    ...problems.brokenUnitProblems(units, isSelected, inventory.tree),
    ...problems.unreadableRootProblems(removed, inventory),
    ...problems.cycleProblems(inventory, graphs),
    ...problems.missingDependencyProblems(concerned, inventory, graphs),
    ...problems.lostSourceProblems(units, inventory, wasUnit),
    ...problems.sharedStateProblems(units.filter(isSelected), inventory),
  ];
}

function unreadable(projects: ProjectsFile, values: Projects): Impact {
  return { ...nothing(values, projects), problems: problems.settingsProblems(projects, projects.errors) };
}

function nothing(values: Projects, file?: ProjectsFile): Impact {
  const none = { units: [], removed: [], unattributed: [], problems: [], behind: [], allLabels: [] };
  return { ...none, states: {}, settings: runSettings(values, file), settingsChanges: [] };
}
