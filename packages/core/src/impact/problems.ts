import { describeCycle, findCycles } from "../graph/dag.ts";
import { formatLocation, HclError } from "../hcl/diagnostics.ts";
import type { Problem, RemovedUnit } from "../stored/impact.ts";
import { isCodeFile, moduleFileNames } from "../terraform/module-files.ts";
import { configFileIn } from "../terragrunt/parse/config-files.ts";
import type { StackTree } from "../terragrunt/stacks/stack-tree.ts";
import { likelyName } from "../text/nearest.ts";
import { absolute, fromRoot } from "../tree/repository-paths.ts";
import type { Inventory, Unit } from "../units/inventory.ts";
import { ModuleReader } from "../units/module-reads.ts";
import type { ProjectsFile } from "../units/projects-file.ts";
import { labelsSharing } from "./states.ts";
import type { UnitGraphs } from "./unit-graphs.ts";

interface SharedError {
  readonly error: HclError;
  readonly label: string;
  /** How many more units have this very fault, from a file that they share. */
  others: number;
}

export function settingsProblems({ name }: ProjectsFile, errors: readonly HclError[]): Problem[] {
  return errors.map((error) => ({ summary: `${name} is not valid`, message: error.render() }));
}

/** Entries that name nothing, which would silently plan nothing. What this very change deletes is a removal instead. */
export function deadEntryProblems(inventory: Inventory, before?: Inventory): Problem[] {
  const { tree, projects, discovered, listed } = inventory;
  const { terragrunt, projects: entries = [] } = projects.values;
  const errors: HclError[] = [];
  if (![tree, before?.tree].some((side) => side?.kind(absolute(tree, terragrunt.root)) === "directory")) {
    const summary = `There is no directory ${terragrunt.root}`;
    errors.push(projects.errorAt(["terragrunt", "root"], summary, "Spell it from the repository's root."));
  }
  const terragruntLabels = new Set([...discovered.values()].map(({ directory }) => fromRoot(tree, directory)));
  const faults = new Map<number, [summary: string, fix: string]>();
  const labels = new Set<string>();
  for (const { entry, ref } of listed) {
    const { dir, label } = ref;
    if (terragruntLabels.has(label) || configFileIn(tree, absolute(tree, dir))) {
      const summary = `${terragruntLabels.has(label) ? label : dir} is a Terragrunt unit`;
      faults.set(entry, [summary, "Those are found by themselves. List only plain roots, under other labels."]);
    } else if (moduleFileNames(tree, absolute(tree, dir)).length === 0 && before?.units.get(label)?.ref.dir !== dir) {
      const summary = `There are no .tf or .tofu files in ${dir}`;
      faults.set(entry, [summary, "Spell dir from the repository's root, or remove the entry."]);
    } else if (labels.has(label)) {
      faults.set(entry, [`Two units have the label ${label}`, "Give each its own. A glob's label needs {dir}."]);
    }
    labels.add(label);
  }
  const matching = new Set(
    [inventory, before].flatMap((side) => side?.listed.map(({ entry }) => side.projects.values.projects?.[entry]?.dir)),
  );
  for (const [entry, { dir }] of entries.entries()) {
    if (matching.has(dir)) continue;
    faults.set(entry, [
      `${dir} matches no plain root of its own`,
      "Spell it from the repository's root, or remove the entry.",
    ]);
  }
  for (const [entry, [summary, fix]] of faults) errors.push(projects.errorAt(["projects", entry], summary, fix));
  return settingsProblems(projects, errors);
}

/** A broken configuration hides what its unit reads, so it stops every run. A broken module stops those that use it. */
export function brokenUnitProblems(
  units: readonly Unit[],
  isSelected: (unit: Unit) => boolean,
  tree: StackTree,
): Problem[] {
  const byLocation = new Map<string, SharedError>();
  for (const unit of units) {
    for (const found of isSelected(unit) ? [...unit.errors, ...unit.moduleErrors] : unit.errors) {
      const error = inTemplate(found, tree);
      const key = `${error.range.file.path}:${error.range.start}`;
      const known = byLocation.get(key);
      if (!known) byLocation.set(key, { error, label: unit.ref.label, others: 0 });
      else if (known.label !== unit.ref.label) known.others++;
    }
  }
  return [...byLocation.values()].map((shared) => brokenProblem(shared, tree.root));
}

/** A fault in a generated copy is placed in the file that can be edited. */
function inTemplate(error: HclError, tree: StackTree): HclError {
  const { range, summary } = error;
  const path = range.file.path.startsWith("/") ? tree.generated(range.file.path)?.template?.path : undefined;
  if (path === undefined) return error;
  return new HclError({ range: { ...range, file: { path, text: range.file.text } }, summary, fix: () => error.fix });
}

/** A plain root whose `backend` block is lost in a file that does not parse only looks removed. */
export function unreadableRootProblems(removed: readonly RemovedUnit[], { tree }: Inventory): Problem[] {
  const modules = new ModuleReader(tree);
  return removed
    .filter(({ unit, excluded }) => unit.kind === "plain" && !excluded)
    .flatMap(({ unit: { label, dir } }) =>
      modules
        .filesIn(absolute(tree, dir))
        .flatMap(({ error }) => (error ? [brokenProblem({ error, label, others: 0 }, tree.root)] : [])),
    );
}

function brokenProblem({ error, label, others }: SharedError, root: string): Problem {
  const summary = `${label} ${others > 0 ? `and ${others} more are` : "is"} broken at ${formatLocation(error.range, root)}`;
  const inModule = isCodeFile(error.range.file.path);
  return { summary, message: error.render(root), label, ...(inModule && { inModule }) };
}

export function cycleProblems(inventory: Inventory, graphs: UnitGraphs): Problem[] {
  return findCycles(graphs.order).map((cycle) => {
    const [label = "", next = label] = cycle;
    const name = inventory.units.get(label)?.dependsOn.find((written) => graphs.named(written).includes(next)) ?? next;
    const summary = `Dependency cycle: ${describeCycle(cycle)}`;
    return problemAtEdge(
      inventory,
      { label, name },
      summary,
      "Each depends on the next. Remove one of the dependencies.",
    );
  });
}

/** A dependency may be on a unit that `projects.yml` leaves out, but not on nothing. */
export function missingDependencyProblems(units: readonly Unit[], inventory: Inventory, graphs: UnitGraphs): Problem[] {
  const { tree } = inventory;
  const exists = (name: string): boolean =>
    graphs.named(name).length > 0 || configFileIn(tree, absolute(tree, name)) !== undefined;
  return units.flatMap(({ ref: { label }, dependsOn }) =>
    dependsOn
      .filter((name) => !exists(name))
      .map((name) => {
        const likely = likelyName(name, inventory.units.keys());
        const hint = likely === undefined || likely === label ? "" : `Did you mean ${likely}? `;
        const summary = `${label} depends on ${name}, which is not a unit`;
        return problemAtEdge(inventory, { label, name }, summary, `${hint}Correct the dependency or remove it.`);
      }),
  );
}

/** No file of such a reader need change, so nothing else would plan it and find it broken. */
export function lostSourceProblems(
  units: readonly Unit[],
  { tree }: Inventory,
  wasUnit: (name: string) => boolean,
): Problem[] {
  const isGone = (name: string): boolean => wasUnit(name) && configFileIn(tree, absolute(tree, name)) === undefined;
  return units.flatMap(({ ref: { label }, readsOutputsOf }) =>
    readsOutputsOf.filter(isGone).map((name) => {
      const summary = `${label} depends on ${name}, which is not a unit`;
      const fix =
        "The dependency block is in a file that it reads with read_terragrunt_config, or includes with no_merge. Correct the dependency or remove it.";
      return { summary, message: `${summary}. ${fix}`, label };
    }),
  );
}

/** Placed where the unit `label` names its dependency `name`. */
function problemAtEdge(
  { tree, units, projects, listed }: Inventory,
  { label, name }: { label: string; name: string },
  summary: string,
  fix: string,
): Problem {
  const range = units.get(label)?.rangeOfDependency?.(name);
  const entry = listed.find(({ ref }) => ref.label === label)?.entry ?? -1;
  const error = range
    ? new HclError({ range, summary, fix })
    : projects.errorAt(["projects", entry, "depends_on"], summary, fix);
  return { summary, message: error.render(tree.root), label };
}

/** One selected unit is enough: a copied unit that kept its backend key would destroy what the original manages. */
export function sharedStateProblems(selected: readonly Unit[], inventory: Inventory): Problem[] {
  const told = new Set<string>();
  return selected.flatMap((unit) => {
    const labels = told.has(unit.ref.label) ? [] : labelsSharing(unit, inventory);
    const [first, second, ...rest] = labels;
    if (second === undefined) return [];
    for (const label of labels) told.add(label);
    const summary = `${first}${rest.length > 0 ? `, ${second} and ${rest.length} more` : ` and ${second}`} share one state`;
    const message = `${summary}, so that each would destroy the others' resources. Give each its own backend key${inventory.listed.length > 0 ? ", backend_config or workspace" : ""}.`;
    return { summary, message, label: first };
  });
}

/** A broken stack hides which units there are, so it stops every run. */
export function brokenStackProblems({ stacks, tree }: Inventory): Problem[] {
  const byLocation = new Map<string, Problem>();
  for (const { stack, error } of stacks.faults()) {
    const location = formatLocation(error.range, tree.root);
    const summary = `The stack in ${fromRoot(tree, stack.file.directory)} is broken at ${location}`;
    if (!byLocation.has(location)) byLocation.set(location, { summary, message: error.render(tree.root) });
  }
  return [...byLocation.values()];
}
