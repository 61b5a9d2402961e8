import type { Value } from "../hcl/values.ts";
import type { SourceTree } from "../units/source-tree.ts";
import type { HandOver, UnitConfig } from "./config.ts";
import type { RunHost } from "./host.ts";

/** A `dependency` block whose outputs an evaluation asked for. */
export interface OutputsUse {
  readonly name: string;
  /** The dependency's configuration file. */
  readonly configPath: string;
  /** Whether mocks stood in, wholly or in part. */
  readonly mocked: boolean;
  readonly outputs: ReadonlyMap<string, Value>;
}

export type Resolution<T> =
  | { readonly kind: "resolved"; readonly value: T; readonly uses: readonly OutputsUse[] }
  /** Fetch the outputs of these configuration files, then ask again. */
  | { readonly kind: "needs-outputs"; readonly configPaths: readonly string[] }
  /** These dependencies have no outputs yet, and no mock may stand in. */
  | { readonly kind: "no-outputs"; readonly configPaths: readonly string[]; readonly message: string }
  | { readonly kind: "hand-over"; readonly reasons: readonly HandOver[] };

/** Evaluates units for running. One serves a whole run. A fault in a configuration is thrown as a `HclError`. */
export interface Resolver {
  resolve(configPath: string, host: RunHost): Resolution<UnitConfig>;
  /** Evaluates only what `pick` looks at, so that reading a backend needs no outputs that only the inputs use. */
  resolvePart<T>(configPath: string, host: RunHost, pick: (config: UnitConfig) => T): Resolution<T>;
  /** The document of `render --format json`, as text. */
  render(configPath: string, host: RunHost): Resolution<string>;
}

export declare function createResolver(tree: SourceTree): Resolver;
