import type { Impact, Problem, RemovedUnit } from "../stored/impact.ts";
import { subtreeMatcher } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { type Inventory, type InventoryOptions, takeInventory, type Unit } from "../units/inventory.ts";
import { type ProjectsFile, readProjectsFile } from "../units/projects-file.ts";
import type { Projects } from "../units/projects-schema.ts";
import { unitsBehind } from "./behind.ts";
import type { ChangedPath } from "./changed-path.ts";
import { type Comparison, hitsOn, inventoryBeside, isIdleParent } from "./comparison.ts";
import { Difference } from "./difference.ts";
import * as problems from "./problems.ts";
import { removedUnits } from "./removed.ts";
import { addDependents, chainOf, inOrder, type Selection } from "./selection.ts";
import { runSettings, settingsChanges, valuesInEffect } from "./settings-in-effect.ts";
import { States, stateFacts, stateIds, stateOf } from "./states.ts";
import { type UnitGraphs, unitGraphsOf } from "./unit-graphs.ts";

const TERRAFORM_PATTERN = /\.(tf|tofu|tfvars|hcl)(\.json)?$/;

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

/** A unit that a pull request has applied: its label then, and the ids of the states that it may have written. */
export interface PinnedUnit {
  readonly label: string;
  readonly states: readonly string[];
}

/** What a pull request must plan, and why. */
export function impactOfChange(trees: PullRequestTrees, pinned: readonly PinnedUnit[], env: Env): Impact {
  const projects = readProjectsFile(trees.head.tree);
  const tipProjects = readProjectsFile(trees.tip.tree);
  const inEffect = valuesInEffect(projects, tipProjects);
  if (projects.errors.length > 0) return unreadable(projects, inEffect);

  const change = compare(trees.mergeBase, trees.head, env);
  const { before, after: head } = change;
  const graphs = unitGraphsOf(head);
  const includeDependents = inEffect.terragrunt.include_dependents;
  const accounted = new Set<string>();
  const selection: Selection = new Map();
  for (const label of new Set([...head.units.keys(), ...before.units.keys()])) {
    const hits = hitsOn(label, change);
    const unit = head.units.get(label);
    for (const { path } of hits) accounted.add(path);
    if (!unit || isIdleParent(unit, head, before)) continue;
    const chains = hits.map((hit) => chainOf(hit, unit.ref));
    if (chains.length === 0 && !before.units.has(label)) chains.push(["a new unit"]);
    if (pinned.some((pin) => pin.label === label || pin.states.includes(stateOf(unit).id)))
      chains.push(["applied by this pull request"]);
    if (chains.length > 0) selection.set(label, chains);
  }
  if (includeDependents) addDependents(selection, graphs.influence);

  const states = new States(head);
  const removed = removedUnits(change, states);
  const difference = new Difference(trees.mergeBase, trees.tip.tree, trees.tip.changes);
  const tip = inventoryBeside(before, { tree: trees.tip.tree, projects: tipProjects, difference }, env);
  const planned = new Set([...selection.keys(), ...removed.map(({ unit }) => unit.label)]);
  return {
    units: inOrder(selection, head, graphs.order, (unit) => {
      const old = before.units.get(unit.ref.label);
      const base = old?.errors.length === 0 ? { unit: old.ref, state: stateOf(old), lostReads: false } : undefined;
      return { ...stateFacts(unit, head, graphs), base };
    }),
    removed,
    unattributed: unattributedPaths(change, accounted),
    problems: [
      ...problems.deadEntryProblems(head, before),
      ...unitProblems(head, { graphs, states, selection, removed, before }),
      ...problems.stackProblems(change),
    ],
    behind: unitsBehind(planned, { change, movement: { before, after: tip, difference }, includeDependents }),
    allLabels: [...head.units.keys()].sort(),
    states: stateIds(head),
    settings: runSettings(inEffect),
    settingsChanges: settingsChanges(before.projects.values, projects.values, inEffect),
  };
}

/** Every unit of one tree. */
export function impactOfAll(tree: SourceTree, env: Env): Impact {
  const projects = readProjectsFile(tree);
  if (projects.errors.length > 0) return unreadable(projects, projects.values);
  const inventory = takeInventory(tree, projects, { env });
  const graphs = unitGraphsOf(inventory);
  const selection: Selection = new Map([...inventory.units.keys()].map((label) => [label, []]));
  return {
    ...nothing(projects.values),
    units: inOrder(selection, inventory, graphs.order, (unit) => stateFacts(unit, inventory, graphs)),
    problems: [
      ...problems.deadEntryProblems(inventory),
      ...unitProblems(inventory, { graphs, states: new States(inventory), selection, removed: [] }),
    ],
    allLabels: [...inventory.units.keys()].sort(),
    states: stateIds(inventory),
  };
}

/** Those of `labels` that read anything that differs between two trees. What cannot be told counts as differing. */
export function unitsAffected(from: SourceTree, to: Revision, labels: readonly string[], env: Env): string[] {
  if (to.changes.length === 0) return [];
  const comparison = compare(from, to, env);
  const { before, after } = comparison;
  return labels.filter(
    (label) =>
      after.projects.errors.length > 0 ||
      before.units.has(label) !== after.units.has(label) ||
      (after.units.get(label)?.errors.length ?? 0) > 0 ||
      hitsOn(label, comparison).length > 0,
  );
}

function compare(earlier: SourceTree, { tree, changes }: Revision, env: Env): Comparison {
  const difference = new Difference(earlier, tree, changes);
  const after = takeInventory(tree, readProjectsFile(tree), { env });
  const projects = withFixedKeys(readProjectsFile(earlier), after.projects);
  return { before: inventoryBeside(after, { tree: earlier, projects, difference }, env), after, difference };
}

/** A change that fixes `projects.yml` says what the faulty keys meant. Defaults there would invent removed units. */
function withFixedKeys(earlier: ProjectsFile, later: ProjectsFile): ProjectsFile {
  if (earlier.errors.length === 0) return earlier;
  const sound = Object.entries(earlier.values).filter(([key]) => earlier.keys.has(key));
  return { ...earlier, values: { ...later.values, ...Object.fromEntries(sound) } };
}

function unattributedPaths({ before, after, difference }: Comparison, accounted: ReadonlySet<string>): string[] {
  const isIgnored = subtreeMatcher(after.projects.values.gate_ignore);
  return difference.paths
    .filter(({ path }) => TERRAFORM_PATTERN.test(path) && !accounted.has(path) && !isIgnored(path))
    .filter(({ path, status }) => !after.isExcluded(path) && !(status === "deleted" && before.isExcluded(path)))
    .map(({ path }) => path)
    .sort();
}

function unitProblems(
  inventory: Inventory,
  facts: {
    graphs: UnitGraphs;
    states: States;
    selection: Selection;
    removed: readonly RemovedUnit[];
    before?: Inventory;
  },
): Problem[] {
  const { graphs, states, selection, removed, before } = facts;
  const units = [...inventory.units.values()].filter((unit) => !before || !isIdleParent(unit, inventory, before));
  const isSelected = ({ ref }: Unit): boolean => selection.has(ref.label);
  const lostDependency = new Set(removed.flatMap(({ neededBy }) => neededBy));
  const concerned = units.filter((unit) => isSelected(unit) || lostDependency.has(unit.ref.label));
  return [
    ...problems.brokenUnitProblems(units, isSelected, inventory.tree.root),
    ...problems.unreadableRootProblems(removed, inventory),
    ...problems.cycleProblems(inventory, graphs),
    ...problems.missingDependencyProblems(concerned, inventory, graphs),
    ...problems.sharedStateProblems(units.filter(isSelected), states),
  ];
}

function unreadable(projects: ProjectsFile, values: Projects): Impact {
  return { ...nothing(values), problems: problems.settingsProblems(projects, projects.errors) };
}

function nothing(values: Projects): Impact {
  const none = { units: [], removed: [], unattributed: [], problems: [], behind: [], allLabels: [] };
  return { ...none, states: {}, settings: runSettings(values), settingsChanges: [] };
}
