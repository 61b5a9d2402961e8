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

/** The single place that records reads: whatever looks at files through it is accounted for. */
export class RecordingTree implements SourceTree, Reads {
  readonly root: string;
  readonly files = new Set<string>();
  readonly probes = new Set<string>();
  readonly listings = new Set<string>();
  readonly globs: Glob[] = [];
  readonly folders = new Set<string>();
  /** The tree beneath, for a caller that records what it looked at in another form. */
  readonly unrecorded: SourceTree;

  constructor(tree: SourceTree) {
    this.unrecorded = tree;
    this.root = tree.root;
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
    this.listings.add(this.#follow(directory));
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
    this.folders.add(this.#follow(directory));
  }

  /** Adds what a shared, cached evaluation read. */
  replay(reads: Reads): void {
    addAll(this.files, reads.files);
    addAll(this.probes, reads.probes);
    addAll(this.listings, reads.listings);
    addAll(this.folders, reads.folders);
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

function addAll(target: Set<string>, paths: ReadonlySet<string>): void {
  if (paths.size > 0) for (const path of paths) target.add(path);
}
