import type { SourceTree, TreeEntry } from "./source-tree.ts";

export interface Glob {
  readonly directory: string;
  /** Relative to `directory`, in the syntax of `fileset`. */
  readonly pattern: string;
}

/** Every way that paths mattered to an evaluation. All paths are absolute. */
export interface Reads {
  /** Files whose contents mattered, found or not, and the symlinks and targets passed on the way to any path. */
  readonly files: ReadonlySet<string>;
  /** Paths of which only the presence or absence mattered. They may be directories. */
  readonly probes: ReadonlySet<string>;
  /** Directories of which the names of the direct entries mattered. */
  readonly listings: ReadonlySet<string>;
  /** Patterns of which the set of matching names mattered. */
  readonly globs: readonly Glob[];
  /** Directories in which anything may matter, at any depth: what is known of a partly known path. */
  readonly folders: ReadonlySet<string>;
}

const NO_PATHS: ReadonlySet<string> = new Set();

/** The single place that records reads: whatever looks at files through it is accounted for. */
export class RecordingTree implements SourceTree, Reads {
  readonly root: string;
  readonly files = new Set<string>();
  readonly probes = new Set<string>();
  readonly globs: Glob[] = [];
  /** The tree beneath, for a caller that records what it looked at in another form. */
  readonly unrecorded: SourceTree;
  // Most recordings have neither, and an estate keeps several recordings for each unit.
  #listings: Set<string> | undefined;
  #folders: Set<string> | undefined;

  constructor(tree: SourceTree) {
    this.unrecorded = tree;
    this.root = tree.root;
  }

  get listings(): ReadonlySet<string> {
    return this.#listings ?? NO_PATHS;
  }

  get folders(): ReadonlySet<string> {
    return this.#folders ?? NO_PATHS;
  }

  kind(path: string): "file" | "directory" | undefined {
    this.probes.add(path);
    const target = this.#follow(path);
    if (target !== path) this.probes.add(target);
    return this.unrecorded.kind(path);
  }

  read(path: string): Uint8Array | undefined {
    this.noteFile(path);
    return this.unrecorded.read(path);
  }

  list(directory: string): readonly TreeEntry[] | undefined {
    this.#listings = (this.#listings ?? new Set()).add(this.#follow(directory));
    return this.unrecorded.list(directory);
  }

  links(path: string): readonly string[] {
    return this.unrecorded.links(path);
  }

  covers(path: string): boolean {
    return this.unrecorded.covers(path);
  }

  /** A file that something else will read, such as a var file or a hook's script. */
  noteFile(path: string): void {
    this.files.add(path);
    for (const link of this.links(path)) this.files.add(link);
  }

  noteGlob(directory: string, pattern: string): void {
    this.globs.push({ directory: this.#follow(directory), pattern });
  }

  noteFolder(directory: string): void {
    this.#folders = (this.#folders ?? new Set()).add(this.#follow(directory));
  }

  /** Adds what a shared, cached evaluation read. */
  replay(reads: Reads): void {
    addAll(this.files, reads.files);
    addAll(this.probes, reads.probes);
    if (reads.listings.size > 0) this.#listings = addAll(this.#listings ?? new Set(), reads.listings);
    if (reads.folders.size > 0) this.#folders = addAll(this.#folders ?? new Set(), reads.folders);
    for (const glob of reads.globs) if (!this.globs.includes(glob)) this.globs.push(glob);
  }

  /** Where a path ends. Repointing a symlink on the way changes the answer, so each is a read. */
  #follow(path: string): string {
    const links = this.links(path);
    if (links.length === 0) return path;
    for (const link of links.slice(0, -1)) this.files.add(link);
    return links.at(-1) ?? path;
  }
}

function addAll(target: Set<string>, paths: ReadonlySet<string>): Set<string> {
  if (paths.size > 0) for (const path of paths) target.add(path);
  return target;
}
