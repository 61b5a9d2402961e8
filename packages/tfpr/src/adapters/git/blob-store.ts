import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import { GitError, git } from "./git.ts";

const FIRST_BATCH = 32;
const GROWTH = 16;

interface Group {
  readonly unread: Set<string>;
  batchSize: number;
}

/**
 * File contents by object id, shared by the trees of one repository. Starting git costs more than reading a blob, and
 * a repository may be too large to read whole, so each miss brings a growing batch of files with the same extension.
 */
export class BlobStore {
  readonly #root: string;
  readonly #contents = new Map<string, Buffer>();
  readonly #groups = new Map<string, Group>();

  constructor(root: string) {
    this.#root = root;
  }

  /** Tells of a blob that may be read later. */
  announce(id: string, name: string): void {
    if (!this.#contents.has(id)) this.#groupOf(name).unread.add(id);
  }

  read(id: string, name: string): Buffer {
    if (!this.#contents.has(id)) this.#load(this.#nextBatch(id, this.#groupOf(name)));
    const content = this.#contents.get(id);
    if (content) return content;
    throw new GitError(
      `The contents of ${name} (object ${id}) are missing from this clone. Fetch them, or clone again.`,
    );
  }

  #groupOf(name: string): Group {
    const extension = name.slice(name.lastIndexOf(".") + 1);
    return getOrAdd(this.#groups, extension, () => ({ unread: new Set<string>(), batchSize: FIRST_BATCH }));
  }

  #nextBatch(id: string, group: Group): string[] {
    group.unread.delete(id);
    const batch = [id, ...[...group.unread].slice(0, group.batchSize)];
    for (const taken of batch) group.unread.delete(taken);
    group.batchSize *= GROWTH;
    return batch;
  }

  #load(ids: readonly string[]): void {
    const output = git(this.#root, ["cat-file", "--batch", "--buffer"], `${ids.join("\n")}\n`);
    let offset = 0;
    for (const id of ids) {
      const start = output.indexOf("\n", offset) + 1;
      const [, type, size] = output.toString("latin1", offset, start - 1).split(" ");
      offset = start;
      if (type !== "blob") continue;
      this.#contents.set(id, output.subarray(start, start + Number(size)));
      offset += Number(size) + 1;
    }
  }
}
