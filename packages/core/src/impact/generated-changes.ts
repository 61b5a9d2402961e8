import { Buffer } from "node:buffer";
import { sourceOf } from "../hcl/diagnostics.ts";
import { STACK_DIRECTORY } from "../terragrunt/parse/config-files.ts";
import { type Component, withNested } from "../terragrunt/stacks/component.ts";
import type { GeneratedFile, StackTree } from "../terragrunt/stacks/stack-tree.ts";
import { getOrAdd } from "../text/maps.ts";
import type { Reads } from "../tree/recording-tree.ts";
import { absolute, fromRoot, isAtOrBelow } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { areaOfReads, NO_READS } from "../units/footprint.ts";
import type { ChangedPath } from "./changed-path.ts";
import { Difference } from "./difference.ts";
import { withConverted } from "./git-attributes.ts";

/**
 * What differs once the stacks of both trees are generated. A generated file counts only if it comes out differently,
 * which is what keeps an edit of one block from selecting its whole stack.
 */
export function differenceOf(before: StackTree, after: StackTree, committed: readonly ChangedPath[]): Difference {
  const changes = withConverted(before.base, after.base, committed);
  const converted = new Set(changes.flatMap(({ path, isConverted }) => (isConverted ? path : [])));
  const trees = [before, after];
  const directories = new Set(trees.flatMap((tree) => tree.expanded().map(({ file }) => file.directory)));
  if (directories.size === 0 || changes.length === 0) return new Difference(before, after, changes);

  const candidates = new Set(
    [...directories].flatMap((directory) => trees.flatMap((tree) => filesFrom(directory, tree))),
  );
  const real = changes.filter(({ path }) => {
    const isHidden = trees.some((tree) => tree.hides(absolute(tree, path)));
    if (isHidden) candidates.add(absolute(after, path));
    return !isHidden;
  });
  const filesAt = (path: string): GeneratedFile[] => trees.flatMap((tree) => tree.generated(path) ?? []);
  const edited = new Set(changes.map(({ path }) => absolute(after, path)));
  const submodules = changes.filter(({ submodule }) => submodule).map(({ path }) => absolute(after, path));
  const editsOf = ({ template }: GeneratedFile): string[] =>
    (template ? [template.path, ...template.library.tree.links(template.path)] : [])
      .filter((path) => edited.has(path))
      .map((path) => fromRoot(after, path));
  const differs = (path: string): boolean => {
    const [old, current] = trees.map((tree) => plainCopyAt(path, tree));
    if (old !== undefined && old === current && !submodules.some((submodule) => isAtOrBelow(old, submodule)))
      return edited.has(old);
    const [a, b] = trees.map((tree) => tree.read(path));
    return a && b ? Buffer.compare(a, b) !== 0 : a !== b;
  };

  // What is live came from the old source as it was then, so that both resolve alike today proves nothing.
  const hasNewSource = (path: string): boolean => {
    const [old, current] = filesAt(path).map(({ component }) =>
      component
        .chain()
        .flatMap((link) => link.addresses())
        .join("\0"),
    );
    return current !== undefined && old !== current;
  };

  const changedAmong = (paths: readonly string[], known: Difference): ChangedPath[] => {
    const byBlock = new Map<Component, string[]>();
    const causesOf = ({ component }: GeneratedFile): string[] =>
      getOrAdd(byBlock, component, () => blockCauses(component, known));
    const mayDiffer = (path: string): boolean => {
      const blocks = filesAt(path).flatMap(({ component, template }) => (template ? [] : component));
      if (!blocks.some((block) => block.isUncertain() || block.varied())) return false;
      return new Set(blocks.map(recipeOf)).size > 1 || blocks.some((block) => known.touches(block.basis().reads));
    };
    return paths
      .filter((path) => hasNewSource(path) || differs(path) || mayDiffer(path))
      .map((path) => {
        const files = filesAt(path);
        const edits = files.flatMap(editsOf);
        const causes = [...new Set(edits.length > 0 ? edits : files.flatMap(causesOf))];
        const top = files[0]?.component.chain()[0]?.stack.file.path ?? path;
        const status = before.kind(path) !== "file" ? "added" : after.kind(path) === "file" ? "edited" : "deleted";
        return {
          path: fromRoot(after, path),
          status,
          submodule: false,
          isConverted: edits.some((edit) => converted.has(edit)),
          causes: causes.length > 0 ? causes : [fromRoot(after, top)],
        };
      });
  };
  // The copies come first, since a nested stack may read one.
  const isByBlock = (path: string): boolean =>
    filesAt(path).some(({ template }) => template === undefined) || (hasNewSource(path) && !differs(path));
  const [written, copied] = [[...candidates].filter(isByBlock), [...candidates].filter((path) => !isByBlock(path))];
  const withCopies = [...real, ...changedAmong(copied, new Difference(before, after, real))];
  const all = [...withCopies, ...changedAmong(written, new Difference(before, after, withCopies))];
  const counted = new Set(all.map(({ path }) => path));
  const inVain = committed.filter(({ path }) => !counted.has(path) && isOverruled(absolute(after, path), after));
  return new Difference(before, after, all, inVain);
}

/** What the stack in `directory` generates or, where there is none, what is committed in its place. */
function filesFrom(directory: string, tree: StackTree): string[] {
  const stack = tree.stackAt(directory);
  if (stack === undefined) return filesBelow(`${directory}/${STACK_DIRECTORY}`, tree);
  return withNested(stack).flatMap(({ components }) => components.flatMap((component) => tree.filesOf(component)));
}

function filesBelow(directory: string, tree: SourceTree): string[] {
  return (tree.list(directory) ?? []).flatMap(({ name, kind }) =>
    kind === "directory" ? filesBelow(`${directory}/${name}`, tree) : `${directory}/${name}`,
  );
}

/** The file of the repository that `path` copies, if git's word on that file holds for the copy. */
function plainCopyAt(path: string, tree: StackTree): string | undefined {
  const template = tree.generated(path)?.template;
  return template?.library.tree === tree.base && tree.base.links(template.path).length === 0
    ? template.path
    : undefined;
}

/** A committed copy of a generated file, which says something else than its stack does. */
function isOverruled(path: string, tree: StackTree): boolean {
  const [committed, generated] = [tree.base.read(path), tree.read(path)].map(
    (bytes) => bytes && new TextDecoder().decode(bytes).replace(/^#.*$|\s/gm, ""),
  );
  return committed !== undefined && committed !== generated;
}

function blockCauses(component: Component, known: Difference): string[] {
  const files = new Set(component.chain().flatMap(({ stack }) => stack.file.files));
  return pathsAmong([component.basis().reads, { ...NO_READS, files }], known);
}

export function pathsAmong(reads: readonly Reads[], difference: Difference): string[] {
  return difference.hits(reads.map((each) => ({ area: areaOfReads(each), via: [] }))).map(({ path }) => path);
}

/** Two blocks with the same recipe give the same result, whatever the commands and variables in them come to. */
function recipeOf(component: Component): string {
  const { own, shared } = component.basis();
  return JSON.stringify([own, shared.map(sourceOf)]);
}

/**
 * For a block that one branch added or edited: what it rests on that the other branch changed. The other branch's
 * own expansion cannot show that, since it lacks the block.
 */
export function changesBeneath(
  component: Component | undefined,
  other: { before: { tree: StackTree }; after: { tree: StackTree }; difference: Difference },
): string[] {
  if (component === undefined) return [];
  const [before, after] = [other.before.tree, other.after.tree];
  const old = before.componentAt(component.directory);
  const { reads, shared } = component.basis();
  const read = pathsAmong([reads], other.difference);
  const rewritten = shared.filter(({ file, start, end }) => {
    if (!other.difference.touches({ ...NO_READS, files: new Set([file.path]) })) return false;
    // With the next character, so that `n = 1` is not found in `n = 12`.
    const text = file.text.slice(start, end + 1);
    const count = (tree: SourceTree): number =>
      new TextDecoder().decode(tree.read(file.path)).replaceAll("\r\n", "\n").split(text).length;
    return count(after) < count(before);
  });
  const paths = [...read, ...rewritten.map(({ file }) => fromRoot(after, file.path))];
  return paths.length > 0 && old && recipeOf(old) === recipeOf(component) ? [] : paths;
}
