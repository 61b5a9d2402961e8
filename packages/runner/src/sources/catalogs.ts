import { posix } from "node:path";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { withoutCredentials } from "@tf-pr-ops/core/text/without-credentials";
import type { Catalog, CatalogAnswer, CatalogPins, Catalogs, SourceTree } from "@tf-pr-ops/core/tree/source-tree";
import { confinedFolderTree } from "../folder-tree.ts";
import { Interrupted } from "../process/interrupted.ts";
import { parseSource, type RemoteSource } from "./address.ts";
import type { SourceStore } from "./store.ts";

export interface CatalogOptions {
  /** What each branch, tag or archive must be. The others are resolved now. */
  readonly pins?: CatalogPins | undefined;
  /** Applies `--source-map`. */
  readonly redirect?: ((address: string) => string) | undefined;
}

const ADVICE = "Check its address and ref. If it is private, give git a credential as for private modules.";
const PINNED_ADVICE = "That is the version that was reviewed. If it is gone, /plan takes the present one.";

/** The remote sources of stacks, fetched as data. Nothing in one is run, and no symlink leads out of it. */
export class FetchedCatalogs implements Catalogs {
  readonly #store: Pick<SourceStore, "fetch">;
  readonly #options: CatalogOptions;
  readonly #answers = new Map<string, CatalogAnswer>();
  readonly #wanted = new Set<string>();
  /** By name and folder: a branch and a tag at one commit are pinned apart. */
  readonly #trees = new Map<string, SourceTree>();
  readonly #resolved = new Map<string, string>();
  #pins: CatalogPins;

  constructor(store: Pick<SourceStore, "fetch">, options: CatalogOptions = {}) {
    this.#store = store;
    this.#options = options;
    this.#pins = options.pins ?? {};
  }

  /** Takes the place of the options' pins. What was fetched under others is asked for again. */
  pin(pins: CatalogPins): void {
    this.#pins = pins;
    this.#answers.clear();
    this.#resolved.clear();
  }

  open(address: string): CatalogAnswer {
    const answer = this.#answers.get(address);
    if (!answer) this.#wanted.add(address);
    return answer ?? { kind: "pending" };
  }

  /** Repeats an evaluation until it asks for no catalog that is yet to be fetched. */
  async settle<T>(evaluate: () => T | Promise<T>): Promise<T> {
    for (;;) {
      const answered = this.#answers.size;
      // A fault may only be the lack of a catalog.
      const [attempt] = await Promise.allSettled([(async () => evaluate())()]);
      await this.#fetchWanted();
      if (this.#answers.size > answered) continue;
      if (attempt.status === "rejected") throw attempt.reason;
      return attempt.value;
    }
  }

  /** Of all that were fetched. */
  resolved(): CatalogPins {
    return Object.fromEntries(this.#resolved);
  }

  async #fetchWanted(): Promise<void> {
    const fetches = Array.from(this.#wanted, async (address) => {
      const answer = await this.#fetch(address).catch((error: unknown): CatalogAnswer => {
        if (error instanceof Interrupted) throw error;
        return { kind: "failed", reason: withoutCredentials(messageOf(error)) };
      });
      this.#answers.set(address, answer);
      this.#wanted.delete(address);
    });
    // All are awaited, so that an interruption leaves no child running behind our back.
    await Promise.allSettled(fetches);
    await Promise.all(fetches);
  }

  async #fetch(written: string): Promise<Catalog> {
    const address = this.#options.redirect?.(written) ?? written;
    const source = parseSource(address);
    if (source.kind === "unsupported")
      throw new Error(`It is ${source.reason}. Keep the catalog in git, in an archive on the web or in a registry.`);
    if (source.kind === "local") return this.#inFolder(source.path, source.subdir);

    const query = (/\?(.*)/s.exec(address)?.[1] ?? "").split("&").filter(Boolean);
    const name = nameOf(source, query);
    const pin = this.#pins[name];
    const pinned = source.kind === "git" && pin !== undefined ? { ...source, ref: pin } : source;
    const { dir, subdir, id } = await this.#store.fetch(pinned, { tool: "tofu", as: "a catalog" }).catch((error) => {
      if (error instanceof Interrupted) throw error;
      throw new Error(
        `${messageOf(error)}\n${pin === undefined ? ADVICE : `It is pinned to ${pin}. ${PINNED_ADVICE}`}`,
      );
    });
    if (pin !== undefined && id !== pin) throw new Error(`It holds ${id}, and is pinned to ${pin}. ${PINNED_ADVICE}`);

    const tree = getOrAdd(this.#trees, `${name} ${dir}`, () => confinedFolderTree(dir));
    this.#resolved.set(name, id);
    const directory = posix.join(tree.root, subdir);
    const exact = source.kind === "git" ? [`ref=${id}`, ...query.filter((pair) => !pair.startsWith("ref="))] : query;
    const addressOf = (other: string): string => {
      const folder = posix.join(source.subdir, posix.relative(directory, other));
      return `${source.cacheName}//${folder}${exact.length > 0 ? `?${exact.join("&")}` : ""}`;
    };
    return { kind: "found", tree, directory, pin: { [name]: id }, addressOf };
  }

  #inFolder(root: string, subdir: string): Catalog {
    const tree = getOrAdd(this.#trees, root, () => confinedFolderTree(root));
    const addressOf = (other: string): string => `${tree.root}//${posix.relative(tree.root, other) || "."}`;
    return { kind: "found", tree, directory: posix.join(tree.root, subdir), addressOf };
  }
}

/** The same for every folder of one package, and free of credentials, since it is stored and shown. */
function nameOf(source: RemoteSource, query: readonly string[]): string {
  const telling = source.kind === "git" ? query.filter((pair) => pair.startsWith("ref=")) : query;
  const base = source.cacheName.replace(/^git::/, "");
  return withoutCredentials(telling.length > 0 ? `${base}?${telling.join("&")}` : base);
}
