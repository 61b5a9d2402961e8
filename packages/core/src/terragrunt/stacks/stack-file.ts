import type { Attribute, Block, Body } from "../../hcl/ast.ts";
import { formatLocation, HclError, type Range } from "../../hcl/diagnostics.ts";
import { type Binding, lookup, type Namespace, namespace, type Scope } from "../../hcl/scope.ts";
import { isUnknown, type Value } from "../../hcl/values.ts";
import { getOrAdd } from "../../text/maps.ts";
import { parentOf, resolveFrom } from "../../text/paths.ts";
import { isAtOrBelow } from "../../tree/repository-paths.ts";
import { Configuration } from "../eval/configuration.ts";
import { collecting, Evaluation, type SharedContext, startOf } from "../eval/evaluation.ts";
import type { Layer } from "../eval/layer.ts";
import { undecided } from "../eval/unknowns.ts";
import { type SectionContext, WrittenSection } from "../eval/written-section.ts";
import { STACK_AUTOINCLUDE_FILE, STACK_DIRECTORY, STACK_FILE } from "../parse/config-files.ts";
import { type ParsedConfig, parseConfig } from "../parse/parse-config.ts";
import { STACK, STACK_BLOCKS } from "../parse/stack-schema.ts";

export type ComponentKind = "unit" | "stack";

/** A `unit` or `stack` block. */
export interface ComponentBlock extends Block {
  readonly type: ComponentKind;
  readonly name: string;
  /** It comes from the parent stack's `autoinclude`. */
  readonly isInjected: boolean;
}

/** What a stack file and the files that join it declare. */
interface Declarations {
  /** Stands for all of them where a function asks whether its call lies in a `try`. */
  parsed: ParsedConfig;
  locals: Block | undefined;
  /** Its `include` blocks, if a variable has gone into their paths. */
  variableIncludes?: readonly Block[];
  readonly components: Readonly<Record<ComponentKind, Map<string, ComponentBlock>>>;
  readonly files: string[];
  readonly faults: HclError[];
}

const NAMES = ["local", "values", "unit", "stack"];
const opened = new WeakMap<SharedContext, Map<string, StackFile>>();

/** The one evaluation of a stack file in a context. */
export function stackFileAt(shared: SharedContext, path: string): StackFile {
  const files = getOrAdd(opened, shared, () => new Map());
  return getOrAdd(files, path, () => new StackFile(shared, path));
}

/** A `terragrunt.stack.hcl` with the files that it includes. Each attribute is evaluated when it is asked for. */
export class StackFile implements SectionContext {
  readonly path: string;
  readonly directory: string;
  readonly evaluation: Evaluation;
  readonly underWay: SectionContext["underWay"] = [];
  readonly evaluated: SectionContext["evaluated"] = new Map();
  readonly #declared: Declarations;
  readonly #sections = new Map<Block, WrittenSection>();
  #scope: Scope | undefined;

  constructor(shared: SharedContext, path: string, declared?: Declarations) {
    this.path = path;
    this.directory = parentOf(path);
    this.evaluation = new Evaluation(shared, [path]);
    const components = { unit: new Map(), stack: new Map() };
    this.#declared = declared ?? { parsed: NOTHING, locals: undefined, components, files: [], faults: [] };
    if (!declared) collecting(this.#declared.faults, () => this.#declare());
  }

  /** In the files' shapes and in the include blocks. */
  get faults(): readonly HclError[] {
    return this.#declared.faults;
  }

  /** Itself, and the files that add blocks to it. */
  get files(): readonly string[] {
    return this.#declared.files;
  }

  blocks(): ComponentBlock[] {
    const { unit, stack } = this.#declared.components;
    return [...unit.values(), ...stack.values()];
  }

  block(kind: ComponentKind, name: string): ComponentBlock | undefined {
    return this.#declared.components[kind].get(name);
  }

  /** The same file with nothing evaluated yet, to learn what one block rests on. */
  afresh(shared: SharedContext): StackFile {
    return new StackFile(shared, this.path, this.#declared);
  }

  locals(): WrittenSection | undefined {
    const { locals } = this.#declared;
    return locals && this.#section(locals, "locals");
  }

  /** The paths of its includes, if a variable has gone into them. */
  variableIncludes(): Value[] {
    const blocks = this.#declared.variableIncludes ?? [];
    return blocks.flatMap((block) => collecting([], () => this.#section(block, "include").value("path")) ?? []);
  }

  section(block: ComponentBlock): WrittenSection {
    return this.#section(block, block.type);
  }

  evaluatedAttributes(): Attribute[] {
    return [...this.evaluated.keys()];
  }

  /** An attribute that decides what is generated where, and so must be known without running anything. */
  text(section: WrittenSection, name: "source" | "path"): string {
    const [value, range] = [section.value(name), section.rangeOf(name)];
    if (isUnknown(value)) throw undecided(`the ${name} of "${section.name}"`, value, range);
    if (typeof value === "string" && value.trim() !== "") return value;
    if (value === undefined)
      throw new HclError({ range, summary: `"${name}" is missing`, fix: `Add "${name} = …" to this block.` });
    throw new HclError({ range, summary: `The ${name} of "${section.name}" is empty`, fix: "Give it a value." });
  }

  flag(block: ComponentBlock, name: "no_dot_terragrunt_stack" | "no_validation" | "update_source_with_cas"): boolean {
    const section = this.section(block);
    const value = section.value(name);
    if (isUnknown(value)) throw undecided(`whether ${name} is set`, value, section.rangeOf(name));
    return value === true;
  }

  /** The directory into which a block generates. */
  destination(block: ComponentBlock): string {
    const section = this.section(block);
    const written = this.text(section, "path");
    const base = this.flag(block, "no_dot_terragrunt_stack") ? this.directory : `${this.directory}/${STACK_DIRECTORY}`;
    const path = resolveFrom(base, written);
    if (!written.startsWith("/") && isAtOrBelow(path, base) && !/\/\.git(\/|$)/i.test(path.slice(base.length)))
      return path;
    throw new HclError({
      range: section.rangeOf("path"),
      summary: `The path "${written}" of the ${block.type} "${block.name}" leaves its stack's folder`,
      fix: 'Write a relative path without "..". To generate beside the stack file, set no_dot_terragrunt_stack = true.',
    });
  }

  scopeIn(): Scope {
    if (this.#scope === undefined) {
      const host = new Configuration(this.evaluation, this.path, this.#declared.parsed).own;
      const variables = lookup(
        () => NAMES,
        (name, range) => this.#variable(name, host, range),
      );
      this.#scope = { variables, functions: this.evaluation.shared.functions, directory: this.directory, host };
    }
    return this.#scope;
  }

  #section(block: Block, type: keyof typeof STACK_BLOCKS): WrittenSection {
    const make = (): WrittenSection =>
      new WrittenSection(this, STACK_BLOCKS[type], block.body, block, block.labels[0], type);
    return getOrAdd(this.#sections, block, make);
  }

  #variable(name: string, host: Layer, range: Range): Binding | undefined {
    if (name === "values") return host.values(range);
    if (name === "unit" || name === "stack") return this.#references(name);
    if (name !== "local") return undefined;
    const locals = this.locals();
    return lookup(
      () => locals?.body.attributes.keys() ?? [],
      (local) => locals?.valueOrNull(local),
    );
  }

  #references(kind: ComponentKind): Namespace {
    const blocks = this.#declared.components[kind];
    return lookup(
      () => blocks.keys(),
      (name) => {
        const block = blocks.get(name);
        return block && this.#reference(block);
      },
    );
  }

  /** `stack.NAME` also leads to what that stack declares, as in `stack.network.vpc.path`. */
  #reference(block: ComponentBlock): Namespace {
    const path = this.destination(block);
    const own = namespace({ path, name: block.name });
    const inner = (name: string): Namespace | undefined => {
      const { shared } = this.evaluation;
      if (block.type !== "stack" || shared.tree.kind(`${path}/${STACK_FILE}`) !== "file") return undefined;
      const nested = stackFileAt(shared, `${path}/${STACK_FILE}`);
      const { unit, stack } = nested.#declared.components;
      const found = unit.get(name) ?? stack.get(name);
      return found && nested.#reference(found);
    };
    return lookup(
      () => ["path"],
      (name, range) => own.get(name, range) ?? inner(name),
    );
  }

  #declare(): void {
    const { faults } = this.#declared;
    const own = this.#load(this.path, startOf(this.path));
    this.#declared.locals = own.blocks.find(({ type }) => type === "locals");
    this.#add(own, false);
    const includes = own.blocks.filter(({ type }) => type === "include");
    for (const block of includes) {
      collecting(faults, () => {
        const section = this.#section(block, "include");
        const path = resolveFrom(this.directory, this.text(section, "path"));
        const range = section.rangeOf("path");
        if (path === this.path)
          throw new HclError({ range, summary: "This stack includes itself", fix: "Include another file." });
        this.#add(onlyComponents(this.#load(path, range)), false);
      });
    }
    if (this.evaluation.environmentUses) this.#declared.variableIncludes = includes;
    const injected = `${this.directory}/${STACK_AUTOINCLUDE_FILE}`;
    if (this.evaluation.tree.kind(injected) === "file")
      this.#add(onlyComponents(this.#load(injected, startOf(injected))), true);
  }

  #load(path: string, askedAt: Range): Body {
    const { tree } = this.evaluation;
    const declared = this.#declared;
    tree.noteFile(path);
    declared.files.push(path);
    const parsed = this.evaluation.parse(path, STACK);
    if (parsed === undefined) {
      const summary = tree.covers(path) ? `There is no file ${path}` : `${path} is outside the repository`;
      throw new HclError({ range: askedAt, summary, fix: "Correct the path, or add the file." });
    }
    const { body } = parsed;
    declared.faults.push(...parsed.faults);
    for (const { feature, range } of parsed.unrecognized) {
      const fix = "Remove it. A stack cannot be handed to Terragrunt, since its units must be known first.";
      declared.faults.push(new HclError({ range, summary: `A stack file cannot use ${feature}`, fix }));
    }
    const { file, start, end } = body;
    const blocks = [...declared.parsed.body.blocks, { file, start, end, type: "", labels: [], body }];
    declared.parsed = { ...NOTHING, body: { ...NOTHING.body, blocks } };
    this.#scope = undefined;
    return body;
  }

  /** An injected block replaces its namesake whole. */
  #add({ blocks }: Body, isInjected: boolean): void {
    for (const block of blocks) {
      const { type, labels } = block;
      const [name] = labels;
      if ((type !== "unit" && type !== "stack") || name === undefined) continue;
      const known = this.#declared.components[type];
      const earlier = known.get(name);
      if (earlier?.isInjected === isInjected) {
        const summary = `The ${type} at ${formatLocation(earlier, this.evaluation.tree.root)} is also named "${name}"`;
        this.#declared.faults.push(new HclError({ range: block, summary, fix: "Give each a name of its own." }));
      } else known.set(name, { ...block, type, name, isInjected });
    }
  }
}

const NOTHING = parseConfig(STACK_FILE, "");

function onlyComponents(body: Body): Body {
  const other = body.blocks.find(({ type }) => type === "locals" || type === "include");
  if (other === undefined) return body;
  throw new HclError({
    range: other,
    summary: `A file that a stack includes cannot have ${other.type === "locals" ? "locals" : "includes"} of its own`,
    fix: `Move this block into ${STACK_FILE}.`,
  });
}
