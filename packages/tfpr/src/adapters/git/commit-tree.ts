import { isAtOrBelow } from "@tf-pr-ops/core/tree/repository-paths";
import type { SourceTree, TreeEntry } from "@tf-pr-ops/core/tree/source-tree";
import type { BlobStore } from "./blob-store.ts";

const MAX_SYMLINKS = 40;
const NO_LINKS: readonly string[] = [];

interface Directory {
  readonly kind: "directory";
  readonly name: string;
  readonly entries: Entry[];
}

type Entry = Directory | { readonly kind: "file" | "symlink"; readonly name: string; readonly id: string };

/** Where a path ends once its symlinks are followed. */
interface Place {
  readonly real: string;
  readonly passed: readonly string[];
}

/** The files of one commit, as if checked out at `root`. Nothing outside the commit exists for it. */
export class CommitTree implements SourceTree {
  readonly root: string;
  readonly #blobs: BlobStore;
  readonly #entries = new Map<string, Entry>();
  #hasSymlinks = false;

  /** `listing` is the output of `git ls-tree -r -z`. */
  constructor(root: string, listing: string, blobs: BlobStore) {
    this.root = root;
    this.#blobs = blobs;
    this.#entries.set(root, { kind: "directory", name: "", entries: [] });
    for (const line of listing.split("\0")) if (line !== "") this.#addListed(line);
    for (const entry of this.#entries.values()) {
      if (entry.kind === "directory") entry.entries.sort((a, b) => (a.name < b.name ? -1 : 1));
    }
  }

  kind(path: string): "file" | "directory" | undefined {
    const kind = this.#entryAt(path)?.kind;
    return kind === "symlink" ? undefined : kind;
  }

  read(path: string): Uint8Array | undefined {
    const entry = this.#entryAt(path);
    return entry?.kind === "file" ? this.#blobs.read(entry.id, entry.name) : undefined;
  }

  list(directory: string): readonly TreeEntry[] | undefined {
    const entry = this.#entryAt(directory);
    return entry?.kind === "directory" ? entry.entries : undefined;
  }

  links(path: string): readonly string[] {
    const place = this.#redirected(path);
    return place ? [...place.passed, place.real] : NO_LINKS;
  }

  covers(path: string): boolean {
    return isAtOrBelow(this.#redirected(path)?.real ?? path, this.root);
  }

  #addListed(line: string): void {
    const tab = line.indexOf("\t");
    const path = `${this.root}/${line.slice(tab + 1)}`;
    const name = path.slice(path.lastIndexOf("/") + 1);
    if (line.startsWith("160000")) {
      // A submodule's files are in another repository.
      this.#add(path, { kind: "directory", name, entries: [] });
      return;
    }
    const id = line.slice(line.lastIndexOf(" ", tab) + 1, tab);
    const kind = line.startsWith("120000") ? "symlink" : "file";
    this.#hasSymlinks ||= kind === "symlink";
    this.#blobs.announce(id, name);
    this.#add(path, { kind, name, id });
  }

  #add(path: string, entry: Entry): void {
    const parentPath = path.slice(0, path.lastIndexOf("/"));
    const parent = this.#entries.get(parentPath);
    this.#entries.set(path, entry);
    if (parent?.kind === "directory") parent.entries.push(entry);
    else this.#add(parentPath, { kind: "directory", name: parentPath.replace(/^.*\//s, ""), entries: [entry] });
  }

  #entryAt(path: string): Entry | undefined {
    return this.#entries.get(this.#redirected(path)?.real ?? path);
  }

  /** Undefined when no symlink is on the way. */
  #redirected(path: string): Place | undefined {
    if (!this.#hasSymlinks) return undefined;
    const listed = this.#entries.get(path);
    if (listed && listed.kind !== "symlink") return undefined;

    const passed: string[] = [];
    const remaining = path.split("/");
    let real = "";
    for (let name = remaining.shift(); name !== undefined; name = remaining.shift()) {
      if (name === "" || name === ".") continue;
      const next = name === ".." ? real.slice(0, Math.max(0, real.lastIndexOf("/"))) : `${real}/${name}`;
      const entry = this.#entries.get(next);
      if (entry?.kind !== "symlink") {
        real = next;
        continue;
      }
      if (passed.push(next) > MAX_SYMLINKS) return { real: next, passed };
      const target = this.#blobs.read(entry.id, entry.name).toString();
      if (target.startsWith("/")) real = "";
      remaining.unshift(...target.split("/"));
    }
    return passed.length > 0 ? { real: real || "/", passed } : undefined;
  }
}
