import { HclError, type Range, sourceOf } from "../../hcl/diagnostics.ts";
import { getOrAdd } from "../../text/maps.ts";
import type { Reads } from "../../tree/recording-tree.ts";
import { RecordingTree } from "../../tree/recording-tree.ts";
import { collecting } from "../eval/evaluation.ts";
import { STACK_AUTOINCLUDE_FILE, VALUES_FILE } from "../parse/config-files.ts";
import type { ComponentBlock, ComponentKind, StackFile } from "./stack-file.ts";
import type { Template } from "./template.ts";
import { autoincludeName, type WrittenFile, writtenFile } from "./written-files.ts";

/** A stack file, expanded. */
export interface Stack {
  readonly file: StackFile;
  /** The real file that it is, or is a copy of. */
  readonly origin: Template;
  /** The block that generated it. */
  readonly parent: Component | undefined;
  readonly components: Component[];
  /** The stacks that its components hold. */
  readonly nested: Stack[];
  /** Why some of its blocks generate nothing. */
  readonly faults: HclError[];
}

/** All that went into one block's evaluation. */
export interface Basis {
  /** Without the stack files themselves. */
  readonly reads: Reads;
  readonly decrypted: ReadonlySet<string>;
  /** The block's own text, without its comments. */
  readonly own: readonly string[];
  /** What it took from locals, other blocks and the stacks above. */
  readonly shared: readonly Range[];
}

interface Placement {
  readonly stack: Stack;
  readonly block: ComponentBlock;
  readonly directory: string;
  /** Its `source` as evaluated, before that is resolved. It may hold credentials. */
  readonly address: string;
  readonly source: Template;
  /** The directory that a local source names, which may itself be generated. */
  readonly sourceDirectory: string | undefined;
}

/** What one `unit` or `stack` block generates: a copy of its source, and over that its values and its autoinclude. */
export class Component implements Placement {
  readonly stack: Stack;
  readonly block: ComponentBlock;
  readonly kind: ComponentKind;
  readonly name: string;
  readonly directory: string;
  readonly address: string;
  readonly source: Template;
  readonly sourceDirectory: string | undefined;
  readonly #written = new Map<string, WrittenFile>();
  #names: readonly string[] | undefined;
  #basis: Basis | undefined;

  constructor({ stack, block, directory, address, source, sourceDirectory }: Placement) {
    this.stack = stack;
    this.block = block;
    this.kind = block.type;
    this.name = block.name;
    this.directory = directory;
    this.address = address;
    this.source = source;
    this.sourceDirectory = sourceDirectory;
  }

  /** The blocks that lead to it, outermost first, and then itself. */
  chain(): Component[] {
    return [...(this.stack.parent?.chain() ?? []), this];
  }

  /** The names of the files that it writes. */
  writtenNames(): readonly string[] {
    this.#names ??= [
      ...(this.#writesValues() ? [VALUES_FILE] : []),
      ...(this.block.body.blocks.some(({ type }) => type === "autoinclude") ? [autoincludeName(this.block)] : []),
    ];
    return this.#names;
  }

  written(name: string): WrittenFile {
    return getOrAdd(this.#written, name, () => writtenFile(name, this.stack.file, this.block));
  }

  /** Those of its values and its autoinclude, which this evaluates. */
  faults(): HclError[] {
    return this.writtenNames().flatMap((name) => this.written(name).parsed.faults);
  }

  /** Whether a run may write other files than these: they rest on a command, a secret or an unset variable. */
  isUncertain(): boolean {
    const files = this.writtenNames().map((name) => this.written(name));
    if (files.some(({ gap, parsed }) => gap !== undefined || parsed.isAssumed)) return true;
    return this.block.isInjected && (this.stack.parent?.isUncertain() ?? false);
  }

  /** Whether its files have neither a fault nor a gap, and can be put on disk. */
  isWhole(): boolean {
    const files = this.writtenNames().map((name) => this.written(name));
    return files.every(({ gap, parsed }) => gap === undefined && parsed.faults.length === 0);
  }

  /** Throws unless it is whole. */
  check(): void {
    for (const name of this.writtenNames()) {
      const { parsed, gap } = this.written(name);
      if (parsed.faults[0]) throw parsed.faults[0];
      if (gap === undefined) continue;
      throw new HclError({
        range: gap.range ?? this.block,
        summary: `The ${this.kind} "${this.name}" cannot be generated, because it depends on ${gap.reason}`,
        fix: "Work that out in the unit's own terragrunt.hcl.",
      });
    }
  }

  /** It evaluates the block again by itself, since the stack's evaluation shares its locals among all blocks. */
  basis(): Basis {
    this.#basis ??= this.#findBasis();
    return this.#basis;
  }

  /** `values = null` leaves the source's own file. Only where there is one is that worth evaluating them for. */
  #writesValues(): boolean {
    if (!this.block.body.attributes.has("values")) return false;
    if (!this.source.library.entries(this.source.path).has(VALUES_FILE)) return true;
    return collecting([], () => this.stack.file.section(this.block).value("values") === undefined) !== true;
  }

  #findBasis(): Basis {
    const { block, stack } = this;
    const { shared } = stack.file.evaluation;
    const evaluateIn = (file: StackFile): StackFile => {
      for (const name of block.body.attributes.keys()) collecting([], () => file.section(block).value(name));
      if (block.body.blocks.length > 0) writtenFile(autoincludeName(block), file, block);
      return file;
    };
    const first = evaluateIn(stack.file.afresh(shared));
    const passes = first.evaluation.assumptions.decided
      ? [first, evaluateIn(stack.file.afresh({ ...shared, pass: "both-branches", readConfigs: new Map() }))]
      : [first];

    const reads = new RecordingTree(shared.tree);
    for (const { evaluation } of passes) reads.replay(evaluation.tree);
    const [values, injected] = [VALUES_FILE, STACK_AUTOINCLUDE_FILE].map((name) => `${stack.file.directory}/${name}`);
    const { parent } = stack;
    const isGiven = parent?.directory === stack.file.directory && parent.writtenNames().includes(VALUES_FILE);
    const inherited = block.isInjected || (isGiven && reads.files.has(values ?? "")) ? parent : undefined;
    for (const path of [...stack.file.files, injected, isGiven ? values : undefined]) reads.files.delete(path ?? "");
    if (inherited) reads.replay(inherited.basis().reads);

    const attributes = [...block.body.attributes.values()];
    const others = passes.flatMap((file) => file.evaluatedAttributes()).filter((each) => !attributes.includes(each));
    return {
      reads,
      decrypted: new Set([
        ...passes.flatMap(({ evaluation }) => [...evaluation.decrypted]),
        ...(inherited?.basis().decrypted ?? []),
      ]),
      own: [...attributes, ...block.body.blocks.map(({ body }) => body)].map(sourceOf),
      shared: [...others, ...(inherited ? [inherited.block.body, ...inherited.basis().shared] : [])],
    };
  }
}

/** `stack` and all the stacks in it, parents first. */
export function withNested(stack: Stack): Stack[] {
  return [stack, ...stack.nested.flatMap(withNested)];
}

/** Every fault of a stack and of those in it. This evaluates all that they hold. */
export function faultsOf(top: Stack): HclError[] {
  const faults = withNested(top).flatMap(({ file, components, faults: placing }) => {
    const inLocals: HclError[] = [];
    file.locals()?.evaluateAll(inLocals);
    // Whatever else fails in a file that is not whole is likely an echo of that.
    if (file.faults.length > 0) return file.faults;
    return [...inLocals, ...placing, ...components.flatMap((component) => component.faults())];
  });
  return [...new Map(faults.map((fault) => [`${fault.range.file.path}:${fault.range.start}`, fault])).values()];
}
