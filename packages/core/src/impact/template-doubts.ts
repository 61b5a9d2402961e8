// Nothing plans a template, so a change must never pass in silence because a unit was mistaken for one.
import type { Problem } from "../stored/impact.ts";
import { moduleFileNames } from "../terraform/module-files.ts";
import { configFileIn } from "../terragrunt/parse/config-files.ts";
import { absolute, fromRoot, subtreeMatcher } from "../tree/repository-paths.ts";
import type { Inventory, Unit } from "../units/inventory.ts";
import { lacksValues } from "../units/template-evidence.ts";
import type { Comparison } from "./comparison.ts";
import { stateOf } from "./states.ts";

/** The committed folder that a unit of the earlier tree comes from, if it is still there and is now a template. */
export function templateMadeOf(unit: Unit, { stacks, tree, units }: Inventory): string | undefined {
  if (units.has(unit.ref.label)) return undefined;
  const stack = unit.component?.chain()[0]?.stack.file;
  const { directory } = stack ?? unit;
  if (!stack && unit.configPath === undefined)
    return stacks.isSource(directory) && moduleFileNames(tree.base, directory).length > 0 ? directory : undefined;
  const remains = stack ? tree.base.kind(stack.path) : configFileIn(tree.base, directory);
  return remains && stacks.isTemplate(directory) ? directory : undefined;
}

/** For a unit of the earlier tree: a template that only looked like a unit until a stack used it, and cannot be live. */
export function wasAlwaysTemplate(unit: Unit, { before, after }: Comparison): boolean {
  if (templateMadeOf(unit, after) === undefined) return false;
  if (unit.configPath !== undefined && lacksValues(before.tree, unit.configPath)) return true;
  return !stateOf(unit).mayLast || (unit.errors.length > 0 && after.stacks.isInCatalog(unit.directory));
}

/** `turned` are the units that have become templates, and `accounted` the changed paths that some unit reads. */
export function templateProblems(
  { after, difference }: Comparison,
  turned: readonly Unit[],
  accounted: ReadonlySet<string>,
): Problem[] {
  const { tree, stacks, projects } = after;
  const problems = new Map<string, Problem>();
  const add = (directory: string | undefined, what: string, risk: string): void => {
    if (directory === undefined || problems.has(directory)) return;
    const dir = fromRoot(tree, directory);
    const files = (tree.base.list(directory) ?? []).filter(({ name }) => /^terragrunt\.(stack\.)?hcl/.test(name));
    if (after.isExcluded(dir) || files.some(({ name }) => after.isExcluded(`${dir}/${name}`))) return;
    const why = stacks.isSource(directory)
      ? "A stack's block names it as its source, or it needs values that only a block gives."
      : "No block uses it, but it lies in a folder from which a stack takes templates.";
    const summary = `${dir} ${what}`;
    const fix = `If it is deployed where it lies, list it under terragrunt.units in ${projects.name}. If it is only a template, list it under terragrunt.exclude: stacks can still use it.`;
    problems.set(directory, { summary, message: `${summary}. ${why} ${risk}\n${fix}` });
  };
  for (const unit of turned)
    add(
      templateMadeOf(unit, after),
      "is deployed from the base branch and would become a template",
      "Nothing would plan it any more.",
    );
  const isIgnored = subtreeMatcher(projects.values.gate_ignore);
  for (const { path, causes } of difference.paths) {
    if (causes || accounted.has(path) || isIgnored(path) || path.endsWith(".md")) continue;
    add(stacks.guessedTemplateAt(absolute(tree, path)), "may be a unit or a template", "Nothing plans this change.");
  }
  return [...problems.values()];
}

/** For a generated unit: a word on the changed source that it copies, if that could be deployed where it lies too. */
export function sourceNote({ component }: Unit, paths: readonly string[], after: Inventory): string | undefined {
  const { tree, stacks } = after;
  const source = component?.source;
  if (source?.library.tree !== tree.base || !stacks.isSource(source.path) || stacks.isInCatalog(source.path))
    return undefined;
  const [dir, configPath] = [fromRoot(tree, source.path), configFileIn(tree.base, source.path)];
  if (configPath === undefined || !paths.some((path) => path.startsWith(`${dir}/`))) return undefined;
  if (after.isExcluded(fromRoot(tree, configPath)) || lacksValues(tree.base, configPath)) return undefined;
  return `${dir} is taken for a template and is not planned itself: if it is deployed, list it under terragrunt.units`;
}
