import { Buffer } from "node:buffer";
import type { SourceTree } from "../../tree/source-tree.ts";
import { type ParsedConfig, parseConfig } from "./parse-config.ts";

/** Bounds the memory that an estate of thousands of different units takes. */
const KEPT_TEXTS = 256;

/** Ways to parse a configuration file no more often than need be. Each gives undefined when there is no such file. */
export class ParseCache {
  readonly #tree: SourceTree;
  readonly #byPath = new Map<string, { readonly bytes: Uint8Array; readonly parsed: ParsedConfig }>();
  readonly #byText = new Map<string, ParsedConfig>();

  constructor(tree: SourceTree) {
    this.#tree = tree;
  }

  exact(path: string): ParsedConfig | undefined {
    const bytes = this.#tree.read(path);
    return bytes && parseConfig(path, bytes);
  }

  /** For a file that many units include or read, in a tree that does not change. */
  shared(path: string): ParsedConfig | undefined {
    return this.#byPath.get(path)?.parsed ?? this.current(path);
  }

  /** Parses the file again if a hook or a command has changed it. */
  current(path: string): ParsedConfig | undefined {
    const bytes = this.#tree.read(path);
    if (bytes === undefined) return undefined;
    const earlier = this.#byPath.get(path);
    if (earlier && Buffer.compare(earlier.bytes, bytes) === 0) return earlier.parsed;
    const parsed = parseConfig(path, bytes);
    this.#byPath.set(path, { bytes, parsed });
    return parsed;
  }

  /** A unit is often the same text in each environment and region. The places in this parse may name such a twin. */
  ofSameText(path: string): ParsedConfig | undefined {
    const bytes = this.#tree.read(path);
    if (bytes === undefined) return undefined;
    if (path.endsWith(".json")) return parseConfig(path, bytes);
    const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
    let parsed = this.#byText.get(text);
    if (parsed === undefined) {
      parsed = parseConfig(path, bytes);
      if (this.#byText.size >= KEPT_TEXTS) this.#byText.clear();
      this.#byText.set(text, parsed);
    }
    return parsed;
  }
}
