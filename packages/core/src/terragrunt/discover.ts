import type { HclError } from "../hcl/diagnostics.ts";
import type { Value } from "../hcl/values.ts";
import type { Reads } from "../units/recording-tree.ts";
import type { SourceTree } from "../units/source-tree.ts";
import type { Exclusion, HandOver } from "./config.ts";
import type { Invocation } from "./host.ts";

export type ModuleSource =
  /** The unit's own directory is its module. */
  | { readonly kind: "none" }
  /** For `../repo//app`, `root` is `…/repo` and `directory` is `…/repo/app`. */
  | { readonly kind: "local"; readonly root: string; readonly directory: string }
  | { readonly kind: "remote"; readonly url: string }
  /** Not known without running something. What is known of a local path is among the reads, as a folder. */
  | { readonly kind: "unknown" };

/** What can be told of a unit without running anything. All paths are absolute. */
export interface DiscoveredUnit {
  readonly configPath: string;
  readonly directory: string;
  /** Directories, sorted. They need not exist. */
  readonly dependencies: readonly string[];
  readonly includes: readonly string[];
  /** Holds the configuration file, includes, var files and scripts, but not the module's files. */
  readonly reads: Reads;
  readonly source: ModuleSource;
  readonly varFiles: readonly string[];
  /** The known contents of generated `.tf` files, which may call modules and read files too. */
  readonly generated: readonly { readonly path: string; readonly contents: string }[];
  /** Equal for two units only if they surely share one state. */
  readonly stateIdentity: string | undefined;
  readonly preventDestroy: boolean;
  /** Set only when the condition is known to hold. */
  readonly exclusion: Exclusion | undefined;
  readonly handOver: readonly HandOver[];
  readonly errors: readonly HclError[];
}

/** Discovers the units of one tree, parsing each shared file once. It never throws for a fault in a configuration. */
export interface Discoverer {
  discover(configPath: string): DiscoveredUnit;
  /** Evaluates the unit again. The values may be, or hold, unknowns. */
  inputs(configPath: string): ReadonlyMap<string, Value>;
}

export declare function createDiscoverer(tree: SourceTree, invocation?: Partial<Invocation>): Discoverer;
