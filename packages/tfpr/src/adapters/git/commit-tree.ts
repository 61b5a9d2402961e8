import { readFileSync } from "node:fs";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import { LFS_VERSION_LINE, type MissingPart, parseLfsPointer } from "@tf-pr-ops/core/tree/external-parts";
import { isAtOrBelow } from "@tf-pr-ops/core/tree/repository-paths";
import type { Catalogs, SourceTree, TreeEntry } from "@tf-pr-ops/core/tree/source-tree";
import { askGit, git } from "./git.ts";
import type { LfsFile, Origin, Part, Submodule } from "./part-source.ts";

const MAX_SYMLINKS = 40;
const NO_LINKS: readonly string[] = [];
/** A configuration can only hash these, which tells nothing about a unit, so reading one does not fetch it. */
const ARCHIVE = /\.(zip|[jw]ar|whl|tar|t?gz|t?bz2|t?xz|t?zst|7z)$/i;

interface Directory {
  readonly kind: "directory" | "submodule";
  readonly name: string;
  readonly entries: Entry[];
}

interface Blob {
  readonly kind: "file" | "symlink";
  readonly name: string;
  readonly id: string;
  readonly origin: Origin;
}

type Entry = Directory | Blob;

/** Where a path ends once its symlinks are followed. */
interface Place {
  readonly real: string;
  readonly passed: readonly string[];
}

/**
 * The files of one commit, as if checked out at `root`. Nothing outside the commit exists for it. Its submodules and
 * LFS files join it as `withParts` supplies them.
 */
export class CommitTree implements SourceTree {
  readonly root: string;
  readonly missing: MissingPart[] = [];
  catalogs: Catalogs | undefined;
  readonly #entries = new Map<string, Entry>();
  readonly #names = new Set<string>();
  readonly #origins = new Map<string, Origin>();
  readonly #submodules: Submodule[] = [];
  readonly #lfsFiles = new Map<Origin, LfsFile[]>();
  /** Where the contents of LFS files are on disk. */
  readonly #stored = new Map<string, string>();
  readonly #wanted = new Map<string, Part>();
  /** The paths of all parts that were ever wanted. */
  readonly #asked = new Set<string>();
  #hasSymlinks = false;

  constructor(origin: Origin) {
    this.root = origin.path;
    this.#entries.set(this.root, { kind: "directory", name: "", entries: [] });
    this.mount(origin);
  }

  kind(path: string): "file" | "directory" | undefined {
    const kind = this.#entries.get(this.#reach(path))?.kind;
    return kind === "submodule" ? "directory" : kind === "symlink" ? undefined : kind;
  }

  read(path: string): Uint8Array | undefined {
    const real = this.#reach(path);
    const entry = this.#entries.get(real);
    if (entry?.kind !== "file") return undefined;
    const stored = this.#stored.get(real);
    if (stored !== undefined) return readFileSync(stored);
    const content = entry.origin.blobs.read(entry.id, real);
    const pointer = parseLfsPointer(content);
    if (pointer && !ARCHIVE.test(real)) this.want({ kind: "lfs", path: real, parent: entry.origin, ...pointer });
    return content;
  }

  mayHold(path: string, texts: readonly string[]): boolean {
    const real = this.#reach(path);
    const entry = this.#entries.get(real);
    return entry?.kind !== "file" || entry.origin.blobs.mayHold(entry.id, real, texts);
  }

  lacksName(name: string): boolean {
    return this.#submodules.length === 0 && !this.#names.has(name);
  }

  list(directory: string): readonly TreeEntry[] | undefined {
    const real = this.#reach(directory);
    const entry = this.#entries.get(real);
    if (entry?.kind === "submodule") this.#wantAround(`${real}/`);
    return entry && "entries" in entry ? entry.entries : undefined;
  }

  links(path: string): readonly string[] {
    const place = this.#redirected(path);
    this.#wantAround(place?.real ?? path);
    return place ? [...place.passed, place.real] : NO_LINKS;
  }

  covers(path: string): boolean {
    return isAtOrBelow(this.#redirected(path)?.real ?? path, this.root);
  }

  /** Every submodule and LFS file of the commit and of the submodules supplied so far, the outer ones first. */
  parts(): Part[] {
    const files = this.origins().flatMap((origin) =>
      getOrAdd(this.#lfsFiles, origin, () => this.#findLfsFiles(origin)),
    );
    return [...this.#submodules, ...files];
  }

  want(part: Part): void {
    if (this.#asked.has(part.path)) return;
    this.#asked.add(part.path);
    this.#wanted.set(part.path, part);
  }

  /** The parts that were looked into for the first time since the last call. */
  takeWanted(): Part[] {
    const parts = [...this.#wanted.values()];
    this.#wanted.clear();
    return parts;
  }

  mount(origin: Origin): void {
    this.#origins.set(origin.path, origin);
    const listing = git(origin.dir, ["ls-tree", "-r", "-z", "--full-tree", origin.commit]).toString();
    for (const line of listing.split("\0")) if (line !== "") this.#addListed(line, origin);
    for (const entry of this.#entries.values()) {
      if ("entries" in entry) entry.entries.sort((a, b) => (a.name < b.name ? -1 : 1));
    }
  }

  fill({ path }: LfsFile, stored: string): void {
    this.#stored.set(path, stored);
  }

  giveUp({ kind, path }: Part, reason: string): void {
    this.missing.push({ kind, path, reason });
  }

  /** The commit, and the submodules supplied so far. */
  origins(): Origin[] {
    return [...this.#origins.values()];
  }

  mountedAt(path: string): Origin | undefined {
    return this.#origins.get(path);
  }

  storedAt(path: string): string | undefined {
    return this.#stored.get(path);
  }

  #findLfsFiles(parent: Origin): LfsFile[] {
    const flags = ["-l", "-z", "--no-color", "--no-recurse-submodules", "--fixed-strings"];
    const listing = askGit(parent.dir, ["grep", ...flags, LFS_VERSION_LINE, parent.commit, "--"])?.toString() ?? "";
    return listing.split("\0").flatMap((line): LfsFile[] => {
      const path = `${parent.path}/${line.slice(parent.commit.length + 1)}`;
      const entry = this.#entries.get(path);
      const pointer = entry?.kind === "file" && parseLfsPointer(parent.blobs.read(entry.id, path));
      return pointer ? [{ kind: "lfs", path, parent, ...pointer }] : [];
    });
  }

  #addListed(line: string, origin: Origin): void {
    const tab = line.indexOf("\t");
    const path = `${origin.path}/${line.slice(tab + 1)}`;
    const name = path.slice(path.lastIndexOf("/") + 1);
    const id = line.slice(line.lastIndexOf(" ", tab) + 1, tab);
    if (line.startsWith("160000")) {
      this.#submodules.push({ kind: "submodule", path, commit: id, parent: origin });
      this.#add(path, { kind: "submodule", name, entries: [] });
      return;
    }
    const kind = line.startsWith("120000") ? "symlink" : "file";
    this.#hasSymlinks ||= kind === "symlink";
    origin.blobs.announce(id, path, kind === "symlink");
    this.#add(path, { kind, name, id, origin });
  }

  #add(path: string, entry: Entry): void {
    const parentPath = path.slice(0, path.lastIndexOf("/"));
    const parent = this.#entries.get(parentPath);
    this.#entries.set(path, entry);
    this.#names.add(entry.name);
    if (parent && "entries" in parent) parent.entries.push(entry);
    else this.#add(parentPath, { kind: "directory", name: parentPath.replace(/^.*\//s, ""), entries: [entry] });
  }

  /** Where a path ends. */
  #reach(path: string): string {
    const real = this.#redirected(path)?.real ?? path;
    this.#wantAround(real);
    return real;
  }

  #wantAround(path: string): void {
    for (const submodule of this.#submodules) if (path.startsWith(`${submodule.path}/`)) this.want(submodule);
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
      const target = entry.origin.blobs.read(entry.id, next).toString();
      if (target.startsWith("/")) real = "";
      remaining.unshift(...target.split("/"));
    }
    return passed.length > 0 ? { real: real || "/", passed } : undefined;
  }
}
