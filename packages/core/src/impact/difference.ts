import { dirname } from "node:path/posix";
import { glob } from "../hcl/functions/glob.ts";
import { append, getOrAdd } from "../text/maps.ts";
import type { Glob, Reads } from "../tree/recording-tree.ts";
import { absolute, fromRoot, isAtOrBelow } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { type Area, type Change, type Footprint, WORKFLOW_ENTRIES } from "../units/footprint.ts";
import type { ChangedPath } from "./changed-path.ts";
import { pathsNamed } from "./paths-named.ts";

/** A changed path that matters to a unit, and the modules that lead from it to the unit. All are from the root. */
export interface Hit {
  readonly path: string;
  readonly via: readonly string[];
}

const NONE: readonly string[] = [];

/** What differs between two trees, indexed to answer which of a unit's reads it touches. */
export class Difference {
  readonly paths: readonly ChangedPath[];
  /** Edits of committed files that a stack generates over, which therefore change nothing. */
  readonly overruled: readonly ChangedPath[];
  readonly #causes = new Map<string, readonly string[]>();
  readonly #before: SourceTree;
  readonly #after: SourceTree;
  readonly #changed = new Set<string>();
  readonly #change: Change;
  readonly #submodules: string[] = [];
  readonly #byDirectory = new Map<string, string[]>();
  readonly #below = new Map<string, string[]>();
  /** Each file or directory that appears, goes or changes its kind, with the changed paths that cause it. */
  readonly #kindChanges = new Map<string, string[]>();
  readonly #kindChangesIn = new Map<string, string[]>();
  readonly #inArea = new Map<Area, readonly string[]>();
  readonly #inGlob = new Map<string, readonly string[]>();

  constructor(
    before: SourceTree,
    after: SourceTree,
    paths: readonly ChangedPath[],
    overruled: readonly ChangedPath[] = [],
  ) {
    this.paths = paths;
    this.overruled = overruled;
    this.#before = before;
    this.#after = after;
    this.#change = { before, after, paths: this.#changed, below: (directory) => this.#below.get(directory) ?? NONE };
    for (const { path: relative, status, submodule, causes } of paths) {
      const path = absolute(after, relative);
      this.#changed.add(path);
      if (causes)
        this.#causes.set(
          path,
          causes.map((cause) => absolute(after, cause)),
        );
      if (submodule) this.#submodules.push(path);
      append(this.#byDirectory, dirname(path), path);
      const isRelinked = before.links(path).length + after.links(path).length > 0;
      for (let at = path; at !== after.root; at = dirname(at)) {
        append(this.#below, dirname(at), path);
        if (at === path ? status === "edited" && !isRelinked : before.kind(at) === after.kind(at)) continue;
        append(this.#kindChanges, at, path);
        append(this.#kindChangesIn, dirname(at), path);
      }
    }
  }

  /** The changed paths at any depth below a directory. All are absolute. */
  below(directory: string): readonly string[] {
    return this.#change.below(directory);
  }

  touches(reads: Reads): boolean {
    return this.#among(reads).length > 0;
  }

  /** Each changed path once, a generated one as its causes, by the first way that leads to it. */
  hits(...footprints: (Footprint | undefined)[]): Hit[] {
    const found = new Map<string, readonly string[]>();
    for (const footprint of footprints) {
      for (const { area, via } of footprint ?? []) {
        for (const changed of this.within(area)) {
          for (const path of this.#causes.get(changed) ?? [changed]) if (!found.has(path)) found.set(path, via);
        }
      }
    }
    const spell = (path: string): string => fromRoot(this.#after, path);
    return [...found].map(([path, via]) => ({ path: spell(path), via: via.map(spell) }));
  }

  /** The changed paths in an area, absolute, and a generated one as itself. */
  within(area: Area): readonly string[] {
    return getOrAdd(this.#inArea, area, () => this.#search(area));
  }

  #search(area: Area): readonly string[] {
    const found: string[] = [];
    for (const directory of area.directories) {
      for (const path of this.#byDirectory.get(directory) ?? NONE) {
        if (!area.isInert?.(path) && !this.#governsWorkflows(path, directory)) found.push(path);
      }
    }
    return found.concat(this.#among(area.reads), area.pick?.(this.#change) ?? NONE);
  }

  #among(reads: Reads): string[] {
    const { files, probes, listings, globs, folders } = reads;
    const found: (readonly string[] | undefined)[] = [];
    for (const path of files) if (this.#changed.has(path)) found.push([path]);
    if (this.#kindChanges.size > 0) {
      for (const path of probes) if (this.#kindChanges.has(path)) found.push(this.#kindChanges.get(path));
      for (const directory of listings) found.push(this.#kindChangesIn.get(directory));
    }
    for (const globbed of globs) found.push(this.#matching(globbed));
    for (const folder of folders)
      found.push(this.#below.get(folder)?.filter((path) => !this.#governsWorkflows(path, folder)));
    if (this.#submodules.length > 0) {
      const named = [this.#before, this.#after].flatMap((tree) => pathsNamed(reads, tree));
      found.push(this.#submodules.filter((submodule) => named.some((path) => isAtOrBelow(path, submodule))));
    }
    return found.length === 0 ? [] : found.flatMap((paths) => paths ?? NONE);
  }

  /** The changed paths by which a name joins or leaves a glob: the file itself, or a symlink on the way to it. */
  #matching({ directory, pattern }: Glob): readonly string[] {
    return getOrAdd(this.#inGlob, `${directory}\0${pattern}`, () => {
      const trees = [this.#before, this.#after];
      const matches = trees.map((tree) => new Set(glob(tree, directory, pattern)));
      return matches
        .flatMap((names) => [...names].filter((name) => !matches.every((side) => side.has(name))))
        .flatMap((name) => [name, ...trees.flatMap((tree) => tree.links(name))])
        .filter((path) => this.#changed.has(path));
    });
  }

  #governsWorkflows(path: string, folder: string): boolean {
    return folder === this.#after.root && WORKFLOW_ENTRIES.has(fromRoot(this.#after, path).replace(/\/.*/s, ""));
  }
}
