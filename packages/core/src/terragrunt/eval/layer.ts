import { convert } from "../../hcl/convert.ts";
import { HclError, locate, type Range } from "../../hcl/diagnostics.ts";
import {
  type Assumptions,
  type Binding,
  type Host,
  lookup,
  type Namespace,
  namespace,
  type Scope,
  type System,
} from "../../hcl/scope.ts";
import { symbol } from "../../hcl/symbols.ts";
import { isNumber, NULL, object, type Unknown, unknown, type Value } from "../../hcl/values.ts";
import { parentOf } from "../../text/paths.ts";
import type { RecordingTree } from "../../tree/recording-tree.ts";
import { VALUES_FILE } from "../parse/config-files.ts";
import type { ParsedConfig } from "../parse/parse-config.ts";
import { FILE, OPEN } from "../parse/schema.ts";
import type { Configuration } from "./configuration.ts";
import { dependencyBinding } from "./dependency-outputs.ts";
import { documentOf } from "./document.ts";
import type { Evaluation } from "./evaluation.ts";
import type { Section } from "./section.ts";
import { isGuarded } from "./unknowns.ts";
import { type SectionContext, WrittenSection } from "./written-section.ts";

/** Terragrunt evaluates a file in stages, and each sees only the names of those before it. */
const FIRST_NAMES = ["values"];
const LOCAL_NAMES = [...FIRST_NAMES, "include", "feature", "local"];
const ALL_NAMES = [...LOCAL_NAMES, "dependency"];
const NAMES_BY_BLOCK = new Map([
  ["include", FIRST_NAMES],
  ["feature", FIRST_NAMES],
  ["locals", LOCAL_NAMES],
  ["dependency", LOCAL_NAMES],
]);

/** One file of a configuration, with the names that its expressions see. Functions reach it as their host. */
export class Layer implements Host, SectionContext {
  readonly configuration: Configuration;
  readonly evaluation: Evaluation;
  readonly underWay: SectionContext["underWay"];
  readonly evaluated: SectionContext["evaluated"] = new Map();
  readonly path: string;
  readonly parsed: ParsedConfig;
  readonly root: WrittenSection;
  readonly tree: RecordingTree;
  readonly system: System | undefined;
  readonly assumptions: Assumptions;
  readonly interpret: Host["interpret"];
  readonly #scopes = new Map<readonly string[], Scope>();
  #locals: Namespace | undefined;
  #values: { readonly value: Value; readonly isAssumed: boolean } | undefined;

  constructor(configuration: Configuration, path: string, parsed: ParsedConfig, evaluation = configuration.evaluation) {
    this.configuration = configuration;
    this.evaluation = evaluation;
    this.underWay = configuration.underWay;
    this.path = path;
    this.parsed = parsed;
    this.tree = this.evaluation.tree;
    this.system = this.evaluation.shared.run?.host.system;
    this.assumptions = this.evaluation.assumptions;
    this.interpret = this.evaluation.shared.interpret;
    this.root = new WrittenSection(this, FILE, parsed.body);
  }

  scopeIn(blockType: string): Scope {
    const names = NAMES_BY_BLOCK.get(blockType) ?? ALL_NAMES;
    let scope = this.#scopes.get(names);
    if (scope === undefined) {
      scope = this.#scope(
        lookup(
          () => names,
          (name, range) => (names.includes(name) ? this.#variable(name, range) : undefined),
        ),
      );
      this.#scopes.set(names, scope);
    }
    return scope;
  }

  readBelow(directory: string): void {
    this.tree.noteFolder(directory);
  }

  /** Whether an expression that stands at `range` expects to fail. */
  expectsFailure(range: Range): boolean {
    return isGuarded(this.parsed.body, range);
  }

  /** A file that is not there may be made, or ignored by git, before a run: for discovery it is only unknown. */
  absent(what: string, range: Range, fix: string): Unknown {
    if (!this.evaluation.shared.run && !this.expectsFailure(range))
      return unknown(`${what}, which is not in the repository`, range);
    throw new HclError({ range, summary: `Cannot find ${what}`, fix });
  }

  /** What `values` is. */
  values(range: Range): Value {
    const before = this.assumptions.uses;
    if (this.#values?.isAssumed) this.assumptions.uses++;
    if (this.#values) return this.#values.value;
    const value = this.attributesOf(`${parentOf(this.path)}/${VALUES_FILE}`, range);
    this.#values = { value, isAssumed: this.assumptions.uses !== before };
    return value;
  }

  /** The attributes of a file that holds nothing else, such as a values file. */
  attributesOf(path: string, range: Range): Value {
    this.tree.noteFile(path);
    const parsed = this.evaluation.parse(path);
    if (parsed === undefined)
      return this.absent(path, range, "Generate the stack that this unit belongs to, or add the file.");
    if (parsed.hasSyntaxError) throw parsed.faults[0];
    if (parsed.isAssumed) this.assumptions.uses++;
    if (parsed.values !== undefined) return parsed.values;
    const scope = { ...this.#scope(namespace({})), directory: parentOf(path) };
    const file = new WrittenSection(
      { evaluation: this.evaluation, underWay: this.underWay, evaluated: new Map(), scopeIn: () => scope },
      OPEN,
      parsed.body,
    );
    return object(Array.from(parsed.body.attributes.keys(), (name) => [name, file.valueOrNull(name) ?? NULL] as const));
  }

  #scope(variables: Namespace): Scope {
    return { variables, functions: this.evaluation.shared.functions, directory: parentOf(this.path), host: this };
  }

  #variable(name: string, range: Range): Binding {
    switch (name) {
      case "local":
        this.#locals ??= this.#localsNamespace();
        return this.#locals;
      case "dependency":
        return this.#dependencies();
      case "include":
        return this.#exposedIncludes();
      case "feature":
        return this.#features(range);
      default:
        return this.values(range);
    }
  }

  #localsNamespace(): Namespace {
    const locals = this.root.written("locals")[0];
    return lookup(
      () => locals?.body.attributes.keys() ?? [],
      (name) => locals?.valueOrNull(name),
    );
  }

  /** Every file sees the merged blocks. One that is not merged sees its own too. */
  #dependencies(): Namespace {
    const blocks = [...this.root.blocks("dependency"), ...this.configuration.merged.blocks("dependency")];
    return lookup(
      () => new Set(blocks.map(({ name }) => name)),
      (name) => {
        const block = lastNamed(blocks, name);
        return block && dependencyBinding(block, this);
      },
    );
  }

  #exposedIncludes(): Namespace {
    const includes = this === this.configuration.own ? this.configuration.includes : [];
    const [first] = includes;
    if (includes.length === 1 && first?.name === "" && first.expose) return documentOf(first.layer.root, first.layer);
    return lookup(
      () => includes.filter(({ expose }) => expose).map(({ name }) => name),
      (name, range) => {
        const include = lastNamed(includes, name) ?? (first?.name === "" ? first : undefined);
        if (include?.expose === false) {
          throw new HclError({ range, summary: "This include is not exposed", fix: "Add expose = true to its block." });
        }
        return include?.name === name ? documentOf(include.layer.root, include.layer) : undefined;
      },
    );
  }

  /** Terragrunt 1.0 shows a unit only its own flags, and later releases its includes' too: a `try` keeps to the first. */
  #features(reference: Range): Namespace {
    const { own, merged } = this.configuration;
    const blocks = [
      ...(this === own && !this.expectsFailure(reference) ? merged.blocks("feature") : []),
      ...this.root.blocks("feature"),
    ];
    const given = this.evaluation.shared.invocation.features;
    return lookup(
      () => new Set([...blocks.map(({ name }) => name), ...given.keys()]),
      (name, range) => {
        const block = lastNamed(blocks, name);
        const override = given.get(name);
        if (block === undefined && override === undefined) return undefined;
        // A job's GitHub environment may set the flag.
        if (this.interpret)
          return namespace({ name, value: symbol("#feature", [featureValue(block, undefined)], [name]) });
        const value = locate(range, () => featureValue(block, override), `Invalid --feature ${name}: `);
        return namespace({ name, value: this.evaluation.fromEnvironment(value, range) });
      },
    );
  }
}

function lastNamed<T extends { readonly name: string }>(items: readonly T[], name: string): T | undefined {
  return items.findLast((item) => item.name === name);
}

/** A value from the command line takes the type of the flag's default. */
function featureValue(block: Section | undefined, override: string | undefined): Value {
  const fallback = block?.value("default") ?? NULL;
  if (override === undefined) return fallback;
  if (typeof fallback === "boolean") return convert(override.toLowerCase(), "bool");
  return isNumber(fallback) ? convert(override, "number") : override;
}
