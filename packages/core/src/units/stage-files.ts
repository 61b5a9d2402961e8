import { basename, dirname, relative, resolve } from "node:path/posix";
import picomatch from "picomatch";
import type { PlainRef } from "../stored/unit.ts";
import { pathsInEnvironment } from "../terraform/init-arguments.ts";
import { isCodeFile } from "../terraform/module-files.ts";
import { RecordingTree } from "../tree/recording-tree.ts";
import { absolute, realPath, subtreeMatcher } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import type { Area } from "./footprint.ts";
import { AUTOMATIC_VAR_FILES } from "./unit-definition.ts";

/** The var and backend files that a project's entry names. */
export function filesListedBy({ dir, varFiles, backendConfig = [], env = {} }: PlainRef, tree: SourceTree): string[] {
  const paths = [...varFiles, ...backendConfig.filter((value) => !value.includes("=")), ...pathsInEnvironment(env)];
  return paths.map((path) => resolve(absolute(tree, dir), path));
}

/**
 * Tells the files of a directory that belong only to the stages that list them, and so not to all who stand there.
 * A file that this tree lacks is judged by the tree that has it, so that adding a stage selects no other.
 */
export function stageFileMatcher(
  stages: readonly PlainRef[],
  tree: SourceTree,
): ((path: string) => boolean) | undefined {
  const listed = new Set(stages.flatMap((ref) => filesListedBy(ref, tree)));
  if (listed.size === 0) return undefined;
  const homes = new Set(stages.map(({ dir }) => realPath(tree, absolute(tree, dir))));
  const isLoaded = (path: string): boolean =>
    isCodeFile(path) ||
    basename(path) === ".terraform.lock.hcl" ||
    (homes.has(dirname(path)) && AUTOMATIC_VAR_FILES.some((pattern) => pattern.test(basename(path))));
  return (path) => (listed.has(path) || tree.kind(path) === undefined) && !isLoaded(path);
}

/** What one glob of `watch` covers. It starts at the project's directory, or with a leading slash at the root. */
export function watchedArea(dir: string, pattern: string, tree: SourceTree): Area {
  const { base, glob } = picomatch.scan(pattern.replace(/^\/+/, ""));
  const start = resolve(absolute(tree, pattern.startsWith("/") ? "." : dir), base);
  const top = realPath(tree, start);
  const reads = new RecordingTree(tree);
  reads.noteFile(start);
  const matches = glob === "" ? () => true : subtreeMatcher([glob]);
  // A submodule's pointer stands for the files in it.
  const holdsMatch = (side: SourceTree, path: string): boolean =>
    side.list(dirname(path))?.some(({ name, kind }) => kind === "submodule" && name === basename(path)) === true &&
    mayReach(glob, relative(top, path));
  const pick: Area["pick"] = ({ before, after, below }) =>
    below(top).filter((path) => matches(relative(top, path)) || [before, after].some((side) => holdsMatch(side, path)));
  return { kind: "watch", reads, directories: [], pick };
}

/** Whether a glob may match something below a directory, going by the names on the way there. */
function mayReach(glob: string, directory: string): boolean {
  const segments = glob.split("/");
  const anyDepth = segments.findIndex((segment) => /\*\*|[{(]/.test(segment));
  const fixed = anyDepth === -1 ? segments : segments.slice(0, anyDepth);
  return directory.split("/").every((name, at) => !fixed[at] || picomatch.isMatch(name, fixed[at], { dot: true }));
}
