import { dirname } from "node:path/posix";
import picomatch from "picomatch";
import type { PlainRef } from "../stored/unit.ts";
import { backendOf, moduleFileNames } from "../terraform/module-files.ts";
import { configFileIn } from "../terragrunt/parse/config-files.ts";
import { append } from "../text/maps.ts";
import { absolute, fromRoot } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { fillIn, labelOf, type Project } from "./projects-schema.ts";
import type { InventoryContext } from "./unit-definition.ts";

const TOOL_CACHES = new Set([".terraform", ".terragrunt-cache"]);

/** One plain root, in one workspace. */
export interface PlainProject {
  readonly ref: PlainRef;
  readonly dependsOn: readonly string[];
  readonly watch: readonly string[];
}

export interface ListedProject extends PlainProject {
  /** Its place under `projects`. */
  readonly entry: number;
  /** Only a glob names it and it has no backend, so it is no root if a unit calls it. */
  readonly mayBeModule: boolean;
}

/** A project for each directory and workspace of each entry. No glob matches a directory that `isLeftOut`. */
export function expandProjects(
  entries: readonly Project[],
  isLeftOut: (dir: string) => boolean,
  context: InventoryContext,
): ListedProject[] {
  const named = new Set(entries.map(({ dir }) => dir));
  const projects = entries.flatMap((project, entry) => {
    const directories = isGlob(project.dir, context.tree)
      ? matchesOf(project.dir, context).filter(({ dir }) => !named.has(dir) && !isLeftOut(dir))
      : [{ dir: project.dir, mayBeModule: false }];
    return directories.flatMap(({ dir, mayBeModule }) =>
      (project.workspaces ?? [project.workspace ?? (project.env?.TF_WORKSPACE || undefined)]).map((workspace) => ({
        ...projectAt(project, dir, workspace),
        entry,
        mayBeModule,
      })),
    );
  });

  // The label of an entry with `workspaces` stands for all its units, as its directory does.
  const grouped = new Map<string, string[]>();
  for (const { ref, entry } of projects.filter(({ entry }) => entries[entry]?.workspaces)) {
    const label = fillIn(entries[entry]?.label ?? "", ref.dir);
    if (label !== ref.dir) append(grouped, label, ref.label);
  }
  for (const { ref } of projects) grouped.delete(ref.label);
  return projects.map((project) => ({
    ...project,
    dependsOn: project.dependsOn.flatMap((name) => grouped.get(name) ?? name),
  }));
}

/** A directory may really have a name such as `[old]`. */
function isGlob(dir: string, tree: SourceTree): boolean {
  return tree.kind(absolute(tree, dir)) !== "directory" && picomatch.scan(dir).isGlob;
}

/** `top`, and every directory below it but the tools' own. Parents come first. */
export function directoriesFrom(top: string, tree: SourceTree): string[] {
  const directories = [top];
  for (const directory of directories) {
    for (const { name, kind } of tree.list(directory) ?? []) {
      if (kind === "directory" && !TOOL_CACHES.has(name)) directories.push(`${directory}/${name}`);
    }
  }
  return directories;
}

function matchesOf(glob: string, { tree, modules }: InventoryContext): { dir: string; mayBeModule: boolean }[] {
  const matches = picomatch(glob);
  const found = new Set(
    directoriesFrom(absolute(tree, picomatch.scan(glob).base || "."), tree)
      .filter((directory) => matches(fromRoot(tree, directory)))
      .filter((directory) => moduleFileNames(tree, directory).length > 0 && !configFileIn(tree, directory)),
  );
  const isBelowMatch = (directory: string): boolean =>
    directory !== tree.root && (found.has(dirname(directory)) || isBelowMatch(dirname(directory)));
  return [...found].flatMap((directory) => {
    const files = modules.filesIn(directory);
    const mayBeModule = backendOf(files) === undefined && !files.some(({ error }) => error);
    return mayBeModule && isBelowMatch(directory) ? [] : { dir: fromRoot(tree, directory), mayBeModule };
  });
}

function projectAt(entry: Project, dir: string, workspace: string | undefined): PlainProject {
  const fill = (template: string): string => fillIn(template, dir, workspace);
  const label = labelOf(entry, dir, workspace);
  // `init` must not get a workspace that is yet to be made, so TF_WORKSPACE has become the unit's own.
  const { TF_WORKSPACE: _, ...variables } = entry.env ?? {};
  const env = Object.entries(variables)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, value]) => [name, fill(value)]);
  const isOneOfMany = dir !== entry.dir || entry.workspaces !== undefined;
  const isItself = (name: string): boolean => name === label || (name === dir && dir !== entry.dir);
  return {
    ref: {
      kind: "plain",
      label,
      dir,
      workspace,
      varFiles: entry.varFiles.map(fill),
      backendConfig: entry.backendConfig?.map(fill),
      env: env.length > 0 ? Object.fromEntries(env) : undefined,
      tool: entry.tool,
    },
    dependsOn: entry.dependsOn.map(fill).filter((name) => !(isOneOfMany && isItself(name))),
    watch: (entry.watch ?? []).map(fill),
  };
}
