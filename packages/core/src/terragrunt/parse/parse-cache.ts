import { Buffer } from "node:buffer";
import type { SourceTree } from "../../tree/source-tree.ts";
import { type ParsedConfig, parseConfig } from "./parse-config.ts";
import { type BlockSchema, FILE } from "./schema.ts";

/** A tree that holds some files already parsed, with the places of the real files that they come from. */
export interface GeneratingTree {
  parsedAt(path: string, schema: BlockSchema): ParsedConfig | undefined;
}

/** Bounds the memory that an estate of thousands of different units takes. */
const KEPT_TEXTS = 256;

/** Ways to parse a configuration file no more often than need be. Each gives undefined when there is no such file. */
export class ParseCache {
  readonly #tree: SourceTree & Partial<GeneratingTree>;
  readonly #byPath = new Map<string, { bytes: Uint8Array; schema: BlockSchema; parsed: ParsedConfig }>();
  /** A parse is kept from the second time that its text is seen. Keeping all would only give the collector work. */
  readonly #byText = new Map<string, ParsedConfig | "seen">();

  constructor(tree: SourceTree) {
    this.#tree = tree;
  }

  exact(path: string): ParsedConfig | undefined {
    const generated = this.#tree.parsedAt?.(path, FILE);
    const bytes = generated ? undefined : this.#tree.read(path);
    return bytes ? parseConfig(path, bytes) : generated;
  }

  /** For a file that many units include or read, in a tree that does not change. */
  shared(path: string, schema = FILE): ParsedConfig | undefined {
    const earlier = this.#byPath.get(path);
    return earlier?.schema === schema ? earlier.parsed : this.current(path, schema);
  }

  /** Parses the file again if a hook or a command has changed it. */
  current(path: string, schema = FILE): ParsedConfig | undefined {
    const generated = this.#tree.parsedAt?.(path, schema);
    if (generated) return generated;
    const bytes = this.#tree.read(path);
    if (bytes === undefined) return undefined;
    const earlier = this.#byPath.get(path);
    if (earlier?.schema === schema && Buffer.compare(earlier.bytes, bytes) === 0) return earlier.parsed;
    const parsed = parseConfig(path, bytes, schema);
    this.#byPath.set(path, { bytes, schema, parsed });
    return parsed;
  }

  /** A unit is often the same text in each environment and region. The places in this parse may name such a twin. */
  ofSameText(path: string): ParsedConfig | undefined {
    const generated = this.#tree.parsedAt?.(path, FILE);
    if (generated) return generated;
    const bytes = this.#tree.read(path);
    if (bytes === undefined) return undefined;
    if (path.endsWith(".json")) return parseConfig(path, bytes);
    const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
    const earlier = this.#byText.get(text);
    if (typeof earlier === "object") return earlier;
    const parsed = parseConfig(path, bytes);
    if (earlier === undefined && this.#byText.size >= KEPT_TEXTS) this.#byText.clear();
    this.#byText.set(text, earlier === undefined ? "seen" : parsed);
    return parsed;
  }
}
