import { append } from "@tf-pr-ops/core/text/maps";
import { LARGE_FILE } from "@tf-pr-ops/core/tree/source-tree";
import { AbsentBlobs, type FetchObjects } from "./absent-blobs.ts";
import { askGit, GitError, git } from "./git.ts";

const KIB = 1024;
const MIB = 1024 * KIB;
/** A batch holds this many times the bytes that were used of the one before it, within the two limits. */
const GROWTH = 16;
const SMALLEST_BATCH = 256 * KIB;
const LARGEST_BATCH = 4 * MIB;
/** A file that was read and is no larger than this is kept to the end. */
const SMALL = 64 * KIB;
/** How much else is kept: large files, and those that were read ahead. */
const PASSING_BYTES = 8 * MIB;
/** So few files are one group, whatever their extensions. */
const FEW = 256;
const NOTHING = Buffer.alloc(0);

/**
 * File contents by object id, shared by the trees of one repository. Starting git costs more than reading a blob, and
 * a repository may be too large to read whole. So a miss also brings the next files of like extension and size, more
 * of them while they are being used, and what nobody asks for is dropped again.
 */
export class BlobStore {
  readonly absent: AbsentBlobs;
  readonly #dir: string;
  /** Ids by extension, in the order of their trees. */
  readonly #groups = new Map<string, string[]>();
  /** Undefined until git has been asked. */
  readonly #sizes = new Map<string, number | undefined>();
  /** The bytes of each group that were taken since its last batch. */
  readonly #used = new Map<string, number>();
  readonly #kept = new Map<string, Buffer>();
  /** The oldest comes first. */
  readonly #passing = new Map<string, Buffer>();
  /** What each search of a large file found. */
  readonly #searches = new Map<string, boolean>();
  #keptBytes = 0;
  #passingBytes = 0;

  /** `fetch` is for a partial clone. */
  constructor(dir: string, fetch?: FetchObjects) {
    this.#dir = dir;
    this.absent = new AbsentBlobs(dir, fetch);
  }

  /** Tells of a blob that may be read later. */
  announce(id: string, path: string, isLink: boolean): void {
    this.absent.announce(id, path, isLink);
    if (this.#sizes.has(id)) return;
    this.#sizes.set(id, undefined);
    append(this.#groups, extensionOf(path), id);
  }

  read(id: string, path: string): Buffer {
    if (this.absent.misses(id, path)) return NOTHING;
    return this.#kept.get(id) ?? this.#take(id, path);
  }

  /** Git searches a large file, so that it never enters this process. */
  mayHold(id: string, path: string, texts: readonly string[]): boolean {
    if (this.#sizes.get(id) === undefined) this.#measure(this.#groupOf(extensionOf(path)));
    const size = this.#sizes.get(id) ?? 0;
    if (size <= LARGE_FILE || size === Infinity) return true;
    const args = ["grep", "--quiet", "--fixed-strings", ...texts.flatMap((text) => ["-e", text]), id, "--"];
    const key = args.join("\0");
    const found = this.#searches.get(key) ?? askGit(this.#dir, args) !== undefined;
    this.#searches.set(key, found);
    return found;
  }

  #groupOf(extension: string): readonly string[] {
    return this.#sizes.size <= FEW ? [...this.#sizes.keys()] : (this.#groups.get(extension) ?? []);
  }

  #take(id: string, path: string): Buffer {
    const extension = extensionOf(path);
    const content = this.#passing.get(id) ?? this.#load(id, extension);
    if (!content)
      throw new GitError(`The contents of ${path} (object ${id}) are missing from this clone. Clone it again.`);
    this.#drop(id);
    this.#used.set(extension, (this.#used.get(extension) ?? 0) + content.length);
    // A copy does not hold on to its whole batch.
    const own = 2 * content.length < content.buffer.byteLength ? Buffer.from(content) : content;
    if (own.length > SMALL) {
      this.#pass(id, own);
    } else {
      this.#kept.set(id, own);
      this.#keptBytes += own.length;
    }
    return own;
  }

  #load(wanted: string, extension: string): Buffer | undefined {
    const ids = this.#batchFrom(wanted, extension);
    const output = git(this.#dir, ["cat-file", "--batch", "--buffer"], `${ids.join("\n")}\n`);
    let offset = 0;
    for (const id of ids) {
      const start = output.indexOf("\n", offset) + 1;
      const [, type, size] = output.toString("latin1", offset, start - 1).split(" ");
      offset = start;
      if (type !== "blob") continue;
      this.#pass(id, output.subarray(start, start + Number(size)));
      offset += Number(size) + 1;
    }
    return this.#passing.get(wanted);
  }

  /** It ends with `wanted`, which is therefore the last to be dropped. */
  #batchFrom(wanted: string, extension: string): string[] {
    const group = this.#groupOf(extension);
    this.#measure(group);
    const own = this.#sizes.get(wanted) ?? 0;
    const largest = Math.max(16 * KIB, 4 * own);
    const earned = GROWTH * (this.#used.get(extension) ?? 0);
    this.#used.set(extension, 0);
    let room = Math.min(LARGEST_BATCH, Math.max(SMALLEST_BATCH, earned)) - own;
    const batch: string[] = [];
    const at = group.indexOf(wanted);
    for (const id of [...group.slice(at + 1), ...group.slice(0, Math.max(at, 0))]) {
      const size = this.#sizes.get(id);
      if (size === undefined || size > largest || this.#kept.has(id) || this.#passing.has(id)) continue;
      room -= size;
      if (room < 0) break;
      batch.push(id);
    }
    return [...batch, wanted];
  }

  #measure(group: readonly string[]): void {
    const ids = group.filter((id) => this.#sizes.get(id) === undefined && !this.absent.has(id));
    if (ids.length === 0) return;
    const args = ["cat-file", "--batch-check=%(objectsize)", "--buffer"];
    const lines = git(this.#dir, args, `${ids.join("\n")}\n`)
      .toString()
      .split("\n");
    // The line of a missing object starts with its id.
    for (const [index, id] of ids.entries())
      this.#sizes.set(id, lines[index]?.includes(" ") ? Infinity : Number(lines[index]));
  }

  #pass(id: string, content: Buffer): void {
    this.#passing.set(id, content);
    this.#passingBytes += content.length;
    // An estate that reads much may read it in any order, and then needs more at hand.
    const limit = PASSING_BYTES + this.#keptBytes + content.length;
    if (this.#passingBytes <= limit) return;
    for (const oldest of this.#passing.keys()) {
      this.#drop(oldest);
      if (this.#passingBytes <= limit) return;
    }
  }

  #drop(id: string): void {
    this.#passingBytes -= this.#passing.get(id)?.length ?? 0;
    this.#passing.delete(id);
  }
}

function extensionOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("."), path.lastIndexOf("/")) + 1);
}
