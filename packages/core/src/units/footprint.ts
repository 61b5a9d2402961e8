import { type Reads, RecordingTree } from "../tree/recording-tree.ts";
import { realPath } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";

/** Paths that matter to a unit for one reason. Units that share a module share these objects. */
export interface Area {
  /** Absent for what is read by name. A `folder` is the unit's own, and a `template` what a stack copies there. */
  readonly kind?: "folder" | "module" | "pins" | "watch" | "template";
  readonly reads: Reads;
  /** Directories whose direct files matter, whatever their names. The topmost comes first. */
  readonly directories: readonly string[];
  /** Leaves out the files of those directories that cannot change a plan. */
  readonly isInert?: ((path: string) => boolean) | undefined;
  /** Finds further paths that matter, where that takes a look at the change itself. */
  readonly pick?: ((change: Change) => readonly string[]) | undefined;
}

/** How two trees differ. All paths are absolute. */
export interface Change {
  readonly before: SourceTree;
  readonly after: SourceTree;
  readonly paths: ReadonlySet<string>;
  /** Those of them at any depth below a directory. */
  below(directory: string): readonly string[];
}

export interface FootprintPart {
  readonly area: Area;
  /** The directories of the modules that lead from the area to the unit, innermost first. */
  readonly via: readonly string[];
}

/** Everything in one tree that matters to a unit. */
export type Footprint = readonly FootprintPart[];

/** They govern the workflows. A unit may read them by name, but does not own them by standing at the root. */
export const WORKFLOW_ENTRIES: ReadonlySet<string> = new Set([".github", "policy", "projects.yml", "projects.yaml"]);

export const NO_READS: Reads = {
  files: new Set(),
  probes: new Set(),
  listings: new Set(),
  globs: [],
  folders: new Set(),
};

export function areaOfReads(reads: Reads): Area {
  return { reads, directories: [] };
}

/** All that lies below `top` or that a symlink there leads to, short of the directories that are another's. */
export function areaBelow(tree: SourceTree, top: string, isAnothers: (directory: string) => boolean): Area {
  const reads = new RecordingTree(tree);
  reads.noteFile(top);
  const directories = new Set([realPath(tree, top)]);
  for (const directory of directories) {
    for (const { name, kind } of tree.list(directory) ?? []) {
      if (kind === "file" || (directory === tree.root && WORKFLOW_ENTRIES.has(name))) continue;
      const path = `${directory}/${name}`;
      if (kind === "symlink") reads.noteFile(path);
      if (kind === "symlink" ? tree.kind(path) === "directory" : !isAnothers(path)) {
        directories.add(realPath(tree, path));
      }
    }
  }
  return { reads, directories: [...directories] };
}
