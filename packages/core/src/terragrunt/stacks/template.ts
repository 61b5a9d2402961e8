import { Buffer } from "node:buffer";
import { quoteHcl } from "../../hcl/write.ts";
import { getOrAdd } from "../../text/maps.ts";
import { pathBetween } from "../../text/paths.ts";
import { isAtOrBelow, realPath } from "../../tree/repository-paths.ts";
import type { Catalog, SourceTree, TreeEntry } from "../../tree/source-tree.ts";
import { NEVER_SEARCHED, STACK_DIRECTORY, STACK_FILE } from "../parse/config-files.ts";
import { type ParsedConfig, parseConfig } from "../parse/parse-config.ts";
import { type BlockSchema, FILE } from "../parse/schema.ts";
import { parseSource } from "../parse/source-address.ts";

/** Where the templates come from: the repository, or a fetched catalog. Each folder and file is looked at once. */
export class Library {
  readonly tree: SourceTree;
  /** Undefined for the repository. */
  readonly addressOf: Catalog["addressOf"] | undefined;
  readonly pin: Catalog["pin"];
  readonly #listings = new Map<string, ReadonlyMap<string, TreeEntry>>();
  readonly #stacks = new Map<string, readonly string[]>();
  readonly #parses = new Map<string, ParsedConfig>();

  constructor(tree: SourceTree, addressOf?: Catalog["addressOf"], pin?: Catalog["pin"]) {
    this.pin = pin;
    this.tree = tree;
    this.addressOf = addressOf;
  }

  /** What a copy of a folder holds: what its symlinks lead to, and nothing that a tool left there. */
  entries(directory: string): ReadonlyMap<string, TreeEntry> {
    return getOrAdd(this.#listings, directory, () => {
      const entries = new Map<string, TreeEntry>();
      for (const { name, kind: listed } of this.tree.list(directory) ?? []) {
        const path = `${directory}/${name}`;
        const kind =
          listed === "symlink" ? this.#linkedKind(directory, path) : listed === "file" ? listed : "directory";
        if (kind && !NEVER_SEARCHED.has(name) && name !== STACK_DIRECTORY) entries.set(name, { name, kind });
      }
      return entries;
    });
  }

  /** The folders at or below `directory` that hold a stack file, parents first: "" for itself, else as "/name". */
  stacksIn(directory: string): readonly string[] {
    return getOrAdd(this.#stacks, directory, () => {
      const entries = this.entries(directory);
      const below = [...entries.values()].flatMap(({ name, kind }) =>
        kind === "directory" ? this.stacksIn(`${directory}/${name}`).map((rest) => `/${name}${rest}`) : [],
      );
      return entries.get(STACK_FILE)?.kind === "file" ? ["", ...below] : below;
    });
  }

  /** Its places name the template, which is the file to edit. */
  parse(path: string, schema: BlockSchema): ParsedConfig {
    return getOrAdd(this.#parses, path, () => parseConfig(path, this.tree.read(path) ?? "", schema));
  }

  /**
   * With `update_source_with_cas`, a unit's `terraform.source` is relative to its template. This gives the text of
   * such a file for a copy in `destination`.
   */
  relocated(directory: string, destination: string): Uint8Array | undefined {
    const { body } = this.parse(`${directory}/terragrunt.hcl`, FILE);
    const attributes = body.blocks.find(({ type }) => type === "terraform")?.body.attributes;
    const [flag, written] = ["update_source_with_cas", "source"].map((name) => attributes?.get(name)?.expression);
    if (flag?.kind !== "literal" || flag.value !== true) return undefined;
    if (written?.kind !== "literal" || typeof written.value !== "string") return undefined;
    const source = parseSource(written.value, directory);
    if (source.kind !== "local" || this.tree.kind(source.directory) !== "directory") return undefined;
    if (source.root === directory) return undefined;
    const inner = source.directory === source.root ? "" : `//${pathBetween(source.root, source.directory)}`;
    const address = this.addressOf?.(source.directory) ?? `${pathBetween(destination, source.root)}${inner}`;
    const { text } = body.file;
    return Buffer.from(text.slice(0, written.start) + quoteHcl(address) + text.slice(written.end));
  }

  /** A link that leads back to where it is copied from would make the copy endless. */
  #linkedKind(directory: string, path: string): "file" | "directory" | undefined {
    const kind = this.tree.kind(path);
    if (kind !== "directory") return kind;
    const links = this.tree.links(path);
    const isLoop =
      new Set(links).size < links.length || isAtOrBelow(realPath(this.tree, directory), links.at(-1) ?? path);
    return isLoop ? undefined : kind;
  }
}

/** A folder or file of a library. */
export interface Template {
  readonly library: Library;
  readonly path: string;
}
