import { HclError, type Range, sourceOf } from "../../hcl/diagnostics.ts";
import { getOrAdd } from "../../text/maps.ts";
import { parentOf } from "../../text/paths.ts";
import type { Reads } from "../../tree/recording-tree.ts";
import { RecordingTree } from "../../tree/recording-tree.ts";
import { collecting } from "../eval/evaluation.ts";
import { STACK_AUTOINCLUDE_FILE, VALUES_FILE } from "../parse/config-files.ts";
import type { ParsedConfig } from "../parse/parse-config.ts";
import { type BlockInFile, inAnyEnvironment, readsInAnyEnvironment, sourcesOf } from "./other-environments.ts";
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
  /** Set if a variable went into it. */
  readonly varied: VariedBlock | undefined;
}

/** A block as it is evaluated when variables may have any value. */
interface VariedBlock extends BlockInFile {
  /** Without the files that it reads here too, which count by what comes of them. */
  readonly reads: Reads;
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
  readonly #writtenAnywhere = new Map<string, ParsedConfig>();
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
    return getOrAdd(this.#written, name, () => {
      const { parsed, gap } = writtenFile(name, this.stack.file, this.block);
      return { parsed: { ...parsed, inAnyEnvironment: () => this.#inAnyEnvironment(name) }, gap };
    });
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

  /** Undefined unless a variable goes into the block. A job's GitHub environment may set that otherwise. */
  varied(): VariedBlock | undefined {
    for (const name of this.writtenNames()) this.written(name);
    // The stack's own evaluation has covered this block by now, so most stacks need no other.
    const mayVary = this.stack.file.evaluation.environmentUses || this.stack.parent?.varied();
    return mayVary && this.basis().varied;
  }

  /** Its `source`, and what a variable may make of that. */
  addresses(): string[] {
    const varied = this.varied();
    return varied ? [this.address, ...sourcesOf(varied)] : [this.address];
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

  /** A file that cannot be written there is best taken as it is here. */
  #inAnyEnvironment(name: string): ParsedConfig | undefined {
    const varied = this.varied();
    if (varied === undefined) return undefined;
    return getOrAdd(this.#writtenAnywhere, name, () => {
      const { parsed } = writtenFile(name, varied.file, varied.block);
      return parsed.hasSyntaxError ? this.written(name).parsed : parsed;
    });
  }

  #findBasis(): Basis {
    const { block, stack } = this;
    const { shared } = stack.file.evaluation;
    const first = evaluated({ file: stack.file.afresh(shared), block });
    const passes = [first];
    if (first.evaluation.assumptions.decided)
      passes.push(
        evaluated({ file: stack.file.afresh({ ...shared, pass: "both-branches", readConfigs: new Map() }), block }),
      );

    const [values, injected] = [VALUES_FILE, STACK_AUTOINCLUDE_FILE].map((name) => `${stack.file.directory}/${name}`);
    const { parent } = stack;
    const isGiven = parent?.directory === stack.file.directory && parent.writtenNames().includes(VALUES_FILE);
    const giverTo = (files: readonly StackFile[]): Component | undefined =>
      block.isInjected || (isGiven && files.some(({ evaluation }) => evaluation.tree.files.has(values ?? "")))
        ? parent
        : undefined;
    const takesVariable = passes.some(({ evaluation }) => evaluation.environmentUses) || giverTo(passes)?.varied();
    const anywhere = takesVariable && inAnyEnvironment({ file: stack.file, block });
    const allPasses = anywhere ? [...passes, evaluated(anywhere)] : passes;
    const inherited = giverTo(allPasses);

    const reads = new RecordingTree(shared.tree);
    for (const { evaluation } of passes) reads.replay(evaluation.tree);
    const stackFiles = [...stack.file.files, injected, isGiven ? values : undefined];
    for (const path of stackFiles) reads.files.delete(path ?? "");
    if (inherited) reads.replay(inherited.basis().reads);
    const withFurtherReads = (there: BlockInFile): VariedBlock => {
      const further = readsInAnyEnvironment(there, [stack.file.directory, parentOf(stack.origin.path)]);
      for (const path of [...stackFiles, ...reads.files]) further.files.delete(path ?? "");
      return { ...there, reads: further };
    };

    const attributes = [...block.body.attributes.values()];
    const others = allPasses.flatMap((file) => file.evaluatedAttributes()).filter((each) => !attributes.includes(each));
    return {
      reads,
      decrypted: new Set([
        ...passes.flatMap(({ evaluation }) => [...evaluation.decrypted]),
        ...(inherited?.basis().decrypted ?? []),
      ]),
      own: [...attributes, ...block.body.blocks.map(({ body }) => body)].map(sourceOf),
      shared: [...others, ...(inherited ? [inherited.block.body, ...inherited.basis().shared] : [])],
      varied: anywhere && withFurtherReads(anywhere),
    };
  }
}

function evaluated({ file, block }: BlockInFile): StackFile {
  file.variableIncludes();
  for (const name of block.body.attributes.keys()) collecting([], () => file.section(block).value(name));
  if (block.body.blocks.length > 0) writtenFile(autoincludeName(block), file, block);
  return file;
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
