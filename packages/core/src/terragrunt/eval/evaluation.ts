import { HclError, positionOf, type Range, type SourceFile } from "../../hcl/diagnostics.ts";
import type { Assumptions, FunctionTable, Host } from "../../hcl/scope.ts";
import { type Unknown, unknown, type Value } from "../../hcl/values.ts";
import type { CommandReader } from "../../terraform/scripts/commands.ts";
import { type Reads, RecordingTree } from "../../tree/recording-tree.ts";
import type { SourceTree } from "../../tree/source-tree.ts";
import type { ParsedConfig } from "../parse/parse-config.ts";
import type { BlockSchema } from "../parse/schema.ts";
import { anyValueLike } from "./any-value.ts";
import type { Effect } from "./effect.ts";
import type { Invocation, Lookup, RunHost } from "./host.ts";
import type { FallbackReason, SourceLocation } from "./unit-config.ts";

/** A `dependency` block whose outputs an evaluation asked for. */
export interface OutputsUse {
  readonly name: string;
  /** The dependency's configuration file. */
  readonly configPath: string;
  /** Whether mocks stood in, wholly or in part. */
  readonly mocked: boolean;
  /** Only those that were read. */
  readonly outputs: ReadonlyMap<string, Value>;
}

/** What the evaluation of a unit that is about to run may use, and what it finds lacking. */
export interface Run {
  readonly host: RunHost;
  readonly commandOutputs: Map<string, string>;
  /** Configuration files whose outputs are yet to be fetched. */
  readonly pending: Set<string>;
  /** By key: those that are yet to be fetched. */
  readonly lookups: Map<string, Lookup>;
  /** Configuration files that have no outputs, each with what to say about it. */
  readonly missing: Map<string, HclError>;
  readonly uses: Map<string, OutputsUse>;
}

/** The result of `read_terragrunt_config`, with all that it took. */
export interface ReadConfig {
  readonly result: Value | HclError;
  readonly evaluation: Evaluation;
}

/** The result of `find_in_parent_folders`, with the paths that it tried. */
export interface Search {
  /** Several only for a name that is partly unknown. */
  readonly found: readonly string[];
  readonly reads: Reads;
}

/** Discovery's further passes over a unit. */
export type DiscoveryPass =
  /** A condition on an assumed value is unknown, so that what either outcome reads is read. */
  | "both-branches"
  /** Nothing is assumed, which shows whether a fault is only due to an unset variable. */
  | "no-defaults"
  /** A variable or a feature flag may have any value, as it may in a job's GitHub environment. */
  | "any-environment";

export interface StackUnit {
  readonly name: string;
  readonly directory: string;
  /** It belongs to a stack within the stack. */
  readonly isNested: boolean;
}

/** What a unit can ask of a stack file. Each call adds what it read to `evaluation`, and throws the stack's faults. */
export interface StackReader {
  /** At every depth. */
  units(path: string, evaluation: Evaluation): StackUnit[];
  /** What `read_terragrunt_config` gives. */
  document(path: string, evaluation: Evaluation): Value;
}

/** The file whose text takes a variable, or "untraced" if the value came by way of another evaluation. */
type EnvironmentUse = SourceFile | "untraced";

/** What several evaluations share. */
export interface SharedContext {
  readonly tree: SourceTree;
  readonly invocation: Invocation;
  readonly functions: FunctionTable;
  /** Set for a symbolic evaluation. */
  readonly interpret?: Host["interpret"];
  readonly stacks: StackReader;
  /** Absent in discovery, where whatever would need it is unknown. */
  readonly run?: Run | undefined;
  readonly pass?: DiscoveryPass | undefined;
  /** With it, what a command's globs and scripts name counts as read too. */
  readonly commands?: CommandReader | undefined;
  /** Set while working out `iam_role`, which therefore does not count yet. */
  readonly findsRole?: boolean | undefined;
  /** Gives a file's parse, or undefined if there is no such file. */
  parse(path: string, schema?: BlockSchema): ParsedConfig | undefined;
  /** By path, for results that hold for every unit. */
  readonly readConfigs: Map<string, ReadConfig>;
  readonly searches: Map<string, Search>;
}

/** The evaluation of one unit, or of one file that it reads, with all that it turns out to rest on. */
export class Evaluation {
  readonly shared: SharedContext;
  /** The unit's configuration file, then the files that `read_terragrunt_config` led through to get here. */
  readonly chain: readonly string[];
  readonly tree: RecordingTree;
  readonly assumptions: Assumptions;
  readonly fallbackReasons: FallbackReason[] = [];
  /** The paths of the dependencies whose outputs were read. */
  readonly outputsRead = new Set<string>();
  /** The files that sops decrypts. For a partly known path, the folder that it lies in, with a closing slash. */
  readonly decrypted = new Set<string>();
  /** Only a symbolic evaluation has any. */
  effects: Set<Effect> | undefined;
  /** Where it has taken a variable or a feature flag at the value that it has here, if anywhere. */
  environmentUses: Set<EnvironmentUse> | undefined;
  /** Set once the result would differ for another unit. */
  specificToUnit = false;
  /** `read_terragrunt_config` results that hold for this unit alone, by path. */
  readonly unitReads: Map<string, ReadConfig>;

  constructor(shared: SharedContext, chain: readonly string[], unitReads = new Map<string, ReadConfig>()) {
    this.unitReads = unitReads;
    this.shared = shared;
    this.chain = chain;
    this.tree = new RecordingTree(shared.tree);
    this.assumptions = { uses: 0, decided: false, bothBranches: shared.pass === "both-branches" };
  }

  /** Hands out a value that is certain in a run, but only the likeliest one in discovery. */
  assume(value: Value, range: Range): Value {
    if (this.shared.run) return value;
    this.assumptions.uses++;
    return this.shared.pass === "no-defaults" ? unknown("the environment of the run", range) : value;
  }

  /** Hands out the value of a variable or a feature flag. */
  fromEnvironment(value: Value, range: Range): Value {
    this.noteEnvironmentUse(range.file);
    return this.shared.pass === "any-environment" ? anyValueLike(value, range) : value;
  }

  /** Gives a file's parse. A stack may have put a variable's value into it, which only impact asks about. */
  parse(path: string, schema?: BlockSchema): ParsedConfig | undefined {
    const { commands, pass } = this.shared;
    const parsed = this.shared.parse(path, schema);
    const varied = commands || pass === "any-environment" ? parsed?.inAnyEnvironment?.() : undefined;
    if (varied === undefined) return parsed;
    this.noteEnvironmentUse("untraced");
    return pass === "any-environment" ? varied : parsed;
  }

  noteEnvironmentUse(use: EnvironmentUse): void {
    this.environmentUses ??= new Set();
    this.environmentUses.add(use);
  }

  /** Notes something that only Terragrunt itself can work out, and stands in for its value. */
  leaveToTerragrunt(feature: string, range: Range): Unknown {
    this.#noteFallback({ feature, ...locationOf(range) });
    return unknown(`the value of ${feature}`, range);
  }

  note(effect: Effect): void {
    this.effects ??= new Set();
    this.effects.add(effect);
  }

  /** Takes on what a file that this one reads rests on. */
  absorb(other: Evaluation): void {
    this.#restOn(other);
    if (other.environmentUses) this.noteEnvironmentUse("untraced");
  }

  /** Takes on what attributes of its own files rest on, which were evaluated apart. */
  adopt(other: Evaluation): void {
    this.#restOn(other);
    if (other.environmentUses) for (const use of other.environmentUses) this.noteEnvironmentUse(use);
  }

  #restOn(other: Evaluation): void {
    this.tree.replay(other.tree);
    this.assumptions.uses += other.assumptions.uses;
    this.assumptions.decided ||= other.assumptions.decided;
    this.specificToUnit ||= other.specificToUnit;
    for (const reason of other.fallbackReasons) this.#noteFallback(reason);
    for (const path of other.outputsRead) this.outputsRead.add(path);
    for (const path of other.decrypted) this.decrypted.add(path);
    if (other.effects) for (const effect of other.effects) this.note(effect);
  }

  #noteFallback(reason: FallbackReason): void {
    if (!this.fallbackReasons.some(({ feature }) => feature === reason.feature)) this.fallbackReasons.push(reason);
  }
}

export function locationOf(range: Range): SourceLocation {
  return { file: range.file.path, line: positionOf(range).line };
}

/** The place for a fault that concerns a whole file, which may not even exist. */
export function startOf(path: string): Range {
  const file: SourceFile = { path, text: "" };
  return { file, start: 0, end: 0 };
}

/** Runs `action`, and adds any fault in the configuration to `faults` instead of throwing it. */
export function collecting<T>(faults: HclError[], action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof HclError)) throw error;
    addFault(faults, error);
    return undefined;
  }
}

export function addFault(faults: HclError[], fault: HclError): void {
  if (!faults.some((other) => sameFault(other, fault))) faults.push(fault);
}

export function sameFault(a: HclError, b: HclError): boolean {
  return a.summary === b.summary && a.range.start === b.range.start && a.range.file.path === b.range.file.path;
}
