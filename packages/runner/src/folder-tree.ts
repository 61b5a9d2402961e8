import {
  type Dirent,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { parentOf } from "@tf-pr-ops/core/text/paths";
import { type EntryKind, LARGE_FILE, type SourceTree, type TreeEntry } from "@tf-pr-ops/core/tree/source-tree";
import { fileHolds } from "./search-file.ts";

const MAX_SYMLINKS = 40;
const NO_LINKS: readonly string[] = [];
const ABSENT = new Set(["ENOENT", "ENOTDIR", "ELOOP", "ENAMETOOLONG", "EISDIR", "ERR_INVALID_ARG_VALUE"]);

/** Where a path ends once its symlinks are followed. */
interface Place {
  readonly real: string;
  readonly kind: "file" | "directory" | undefined;
  readonly passed: readonly string[];
  /** At or below the root. */
  readonly isInside: boolean;
}

/** The disk as it is at each call, all of it: for running a unit, whose hooks and commands may write files. */
export function folderTree(root: string): SourceTree {
  const kind = (path: string): "file" | "directory" | undefined => {
    const stats = unlessAbsent(() => statSync(path, { throwIfNoEntry: false }));
    return stats?.isFile() ? "file" : stats?.isDirectory() ? "directory" : undefined;
  };
  const isDirect = (path: string): boolean => {
    if (existsSync(path)) return realpathSync.native(path) === path;
    return unlessAbsent(() => lstatSync(path, { throwIfNoEntry: false })) === undefined && isDirect(dirname(path));
  };
  return {
    root: realpathSync(root),
    kind,
    read: (path) => (kind(path) === "file" ? unlessAbsent(() => readFileSync(path)) : undefined),
    list: (directory) => (kind(directory) === "directory" ? entriesOf(directory) : undefined),
    links: (path) => (isDirect(path) ? NO_LINKS : new ConfinedTree("/").links(path)),
    covers: () => true,
  };
}

/** The files below `root`, for discovery. It remembers what it saw, and neither `..` nor a symlink leads out of it. */
export function confinedFolderTree(root: string): SourceTree {
  return new ConfinedTree(realpathSync(root));
}

class ConfinedTree implements SourceTree {
  readonly root: string;
  readonly #prefix: string;
  readonly #places = new Map<string, Place>();
  readonly #listings = new Map<string, readonly TreeEntry[]>();
  /** Questions come in runs about one folder. */
  #last: { readonly directory: string; readonly place: Place };

  constructor(root: string) {
    this.root = root;
    this.#prefix = root === "/" ? root : `${root}/`;
    for (const real of ["/", root]) this.#places.set(real, this.#place(real, "directory", NO_LINKS));
    this.#last = { directory: root, place: this.#remembered(root) };
  }

  kind(path: string): "file" | "directory" | undefined {
    const { kind, isInside } = this.#locate(path);
    return isInside ? kind : undefined;
  }

  read(path: string): Uint8Array | undefined {
    const { real, kind, isInside } = this.#locate(path);
    return kind === "file" && isInside ? unlessAbsent(() => readFileSync(real)) : undefined;
  }

  mayHold(path: string, texts: readonly string[]): boolean {
    const { real, kind, isInside } = this.#locate(path);
    if (kind !== "file" || !isInside) return true;
    return unlessAbsent(() => statSync(real).size <= LARGE_FILE || fileHolds(real, texts)) ?? true;
  }

  list(directory: string): readonly TreeEntry[] | undefined {
    const { real, kind, isInside } = this.#remembered(directory);
    return kind === "directory" && isInside ? this.#entries(real) : undefined;
  }

  links(path: string): readonly string[] {
    const { real, passed } = this.#locate(path);
    return passed.length === 0 ? NO_LINKS : [...passed, real];
  }

  covers(path: string): boolean {
    return this.#locate(path).isInside;
  }

  #allows(real: string): boolean {
    return real === this.root || real.startsWith(this.#prefix);
  }

  #place(real: string, kind: Place["kind"], passed: readonly string[]): Place {
    return { real, kind, passed, isInside: this.#allows(real) };
  }

  /** An entry of a listed folder is found again in the listing. To remember each would cost more time and memory. */
  #locate(path: string): Place {
    const slash = path.lastIndexOf("/");
    const directory = path.slice(0, slash) || "/";
    if (directory !== this.#last.directory) this.#last = { directory, place: this.#remembered(directory) };
    const { place: parent } = this.#last;
    const name = path.slice(slash + 1);
    const listed = parent.real === directory && parent.isInside ? this.#listings.get(parent.real) : undefined;
    const kind = listed && findEntry(listed, name)?.kind;
    if (!listed || kind === "symlink" || kind === "submodule" || isDots(name)) return this.#remembered(path);
    return { real: path, kind, passed: parent.passed, isInside: true };
  }

  #remembered(path: string): Place {
    const known = this.#places.get(path);
    if (known) return known;
    const slash = path.lastIndexOf("/");
    const directory = path.slice(0, slash);
    const parent = this.#remembered(directory || "/");
    // Where nothing led elsewhere the path is its own real one, and needs no second copy.
    const place = this.#step(parent, path.slice(slash + 1), parent.real === directory ? path : undefined);
    this.#places.set(path, place);
    return place;
  }

  #step(parent: Place, name: string, real = parent.real === "/" ? `/${name}` : `${parent.real}/${name}`): Place {
    if (name === "" || name === ".") return parent;
    if (name === "..") return this.#place(parentOf(parent.real), parent.kind, parent.passed);
    const isInside = parent.isInside || this.#allows(real);
    const kind = parent.kind === "directory" ? this.#entryKind(parent.real, name, real, isInside) : undefined;
    if (kind !== "symlink")
      return { real, kind: kind === "submodule" ? "directory" : kind, passed: parent.passed, isInside };

    const passed = [...parent.passed, real];
    if (passed.length > MAX_SYMLINKS) return this.#place(real, undefined, passed);
    const target = readlinkSync(real);
    let place = this.#place(target.startsWith("/") ? "/" : parent.real, "directory", passed);
    for (const part of target.split("/")) place = this.#step(place, part);
    return place;
  }

  #entryKind(directory: string, name: string, real: string, isInside: boolean): EntryKind | undefined {
    if (!isInside) return this.#prefix.startsWith(`${real}/`) ? "directory" : undefined;
    const listed = this.#listings.get(directory);
    if (listed) return findEntry(listed, name)?.kind;
    const stats = unlessAbsent(() => lstatSync(real, { throwIfNoEntry: false }));
    return stats && kindOf(stats);
  }

  #entries(directory: string): readonly TreeEntry[] {
    const entries = this.#listings.get(directory) ?? entriesOf(directory);
    this.#listings.set(directory, entries);
    return entries;
  }
}

function isDots(name: string): boolean {
  return name === "" || name === "." || name === "..";
}

function entriesOf(directory: string): TreeEntry[] {
  const entries: TreeEntry[] = [];
  for (const entry of unlessAbsent(() => readdirSync(directory, { withFileTypes: true })) ?? []) {
    const kind = kindOf(entry);
    if (kind) entries.push({ name: entry.name, kind });
  }
  return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Pipes, sockets and devices count as absent, since reading one may never end. */
function kindOf(entry: Pick<Dirent, "isFile" | "isDirectory" | "isSymbolicLink">): EntryKind | undefined {
  if (entry.isFile()) return "file";
  if (entry.isDirectory()) return "directory";
  return entry.isSymbolicLink() ? "symlink" : undefined;
}

/** A binary search, because thousands of units may share one parent directory. */
function findEntry(sorted: readonly TreeEntry[], name: string): TreeEntry | undefined {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const entry = sorted[middle];
    if (entry === undefined || entry.name === name) return entry;
    if (entry.name < name) low = middle + 1;
    else high = middle;
  }
  return undefined;
}

function unlessAbsent<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    if (error instanceof Error && "code" in error && ABSENT.has(String(error.code))) return undefined;
    throw error;
  }
}

/** The top of the git checkout that holds `directory`, if one does. */
export function repositoryRoot(directory: string): string | undefined {
  if (existsSync(join(directory, ".git"))) return directory;
  return dirname(directory) === directory ? undefined : repositoryRoot(dirname(directory));
}
