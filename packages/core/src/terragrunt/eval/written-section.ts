import type { Attribute, Body } from "../../hcl/ast.ts";
import { HclError, located, type Range } from "../../hcl/diagnostics.ts";
import { evaluate } from "../../hcl/evaluate.ts";
import { LIMITS } from "../../hcl/limits.ts";
import type { Scope } from "../../hcl/scope.ts";
import { isNull, type Value } from "../../hcl/values.ts";
import { append } from "../../text/maps.ts";
import { type AttributeSchema, attributeSchema, type BlockSchema, blockSchema } from "../parse/schema.ts";
import { addFault, collecting, type Evaluation } from "./evaluation.ts";
import { conform, repeated, type Section, sectionsFromValue } from "./section.ts";

/** What the sections of one file share. */
export interface SectionContext {
  readonly evaluation: Evaluation;
  /** The attributes being evaluated, outermost first. */
  readonly underWay: { readonly attribute: Attribute; readonly section: WrittenSection }[];
  readonly evaluated: Map<Attribute, EvaluatedAttribute>;
  /** The names that are visible in a top-level block of this type. */
  scopeIn(blockType: string): Scope;
}

interface EvaluatedAttribute {
  readonly result: Value | HclError;
  readonly assumed: boolean;
}

const AN_OBJECT: AttributeSchema = { type: "mapping" };
const NONE: readonly WrittenSection[] = [];

/** A file or a block as it stands in the source. Each attribute is evaluated at most once. */
export class WrittenSection implements Section {
  readonly schema: BlockSchema;
  readonly name: string;
  readonly body: Body;
  readonly #header: Range;
  /** The type of the top-level block that this is or lies in; "" for the file. */
  readonly #within: string;
  readonly #context: SectionContext;
  readonly #children: ReadonlyMap<string, readonly WrittenSection[]> | undefined;

  constructor(context: SectionContext, schema: BlockSchema, body: Body, header: Range = body, name = "", within = "") {
    this.schema = schema;
    this.name = name;
    this.body = body;
    this.#header = header;
    this.#within = within;
    this.#context = context;
    if (body.blocks.length === 0) return;
    const children = new Map<string, WrittenSection[]>();
    for (const block of body.blocks) {
      const inner = blockSchema(schema, block.type);
      if (inner === undefined || block.type === "catalog") continue;
      const label = inner.labelled ? block.labels[0] : "";
      append(children, block.type, new WrittenSection(context, inner, block.body, block, label, within || block.type));
    }
    this.#children = children;
  }

  value(attribute: string): Value | undefined {
    const value = this.valueOrNull(attribute);
    return isNull(value) ? undefined : value;
  }

  /** Undefined only when the attribute is not written. */
  valueOrNull(name: string): Value | undefined {
    const attribute = this.body.attributes.get(name);
    if (attribute === undefined) return undefined;
    const { result } = this.#evaluateOnce(attribute);
    if (result instanceof HclError) throw result;
    return result;
  }

  rangeOf(attribute: string): Range {
    return this.body.attributes.get(attribute)?.expression ?? this.#header;
  }

  blocks(type: string): readonly Section[] {
    const written = this.written(type);
    const schema = this.body.attributes.has(type) ? blockSchema(this.schema, type) : undefined;
    if (!schema?.asAttribute) return written;
    const given = sectionsFromValue(schema, this.value(type), this.rangeOf(type));
    const twice = schema.unique ? given.find(({ name }) => written.some((other) => other.name === name)) : undefined;
    if (twice) throw repeated(type, twice, "Give each a name of its own.");
    return schema.labelled || given.length === 0 ? [...written, ...given] : given;
  }

  scope(): Scope {
    return this.#context.scopeIn(this.#within);
  }

  /** The blocks that are written as blocks. */
  written(type: string): readonly WrittenSection[] {
    return this.#children?.get(type) ?? NONE;
  }

  /** Evaluates every attribute at every depth, each by itself, so that one fault hides no other and no read. */
  evaluateAll(faults: HclError[]): void {
    this.#children?.forEach((siblings) => {
      for (const child of siblings) child.evaluateAll(faults);
    });
    for (const attribute of this.body.attributes.values()) {
      const { name } = attribute;
      if (this.#within === "" && blockSchema(this.schema, name)?.asAttribute)
        collecting(faults, () => this.blocks(name));
      else {
        const { result } = this.#evaluateOnce(attribute);
        if (result instanceof HclError) addFault(faults, result);
      }
    }
  }

  #evaluateOnce(attribute: Attribute): EvaluatedAttribute {
    let evaluated = this.#context.evaluated.get(attribute);
    if (evaluated === undefined) {
      evaluated = this.#evaluate(attribute);
      this.#context.evaluated.set(attribute, evaluated);
    } else if (evaluated.assumed) this.#context.evaluation.assumptions.uses++;
    return evaluated;
  }

  #evaluate(attribute: Attribute): EvaluatedAttribute {
    const { evaluation, underWay } = this.#context;
    const { name, expression } = attribute;
    if (underWay.length > 0) this.#refuseCycle(attribute);
    const before = evaluation.assumptions.uses;
    underWay.push({ attribute, section: this });
    try {
      const value = evaluate(expression, this.scope());
      const expected = attributeSchema(this.schema, name) ?? (blockSchema(this.schema, name) && AN_OBJECT);
      const result = expected ? conform(name, value, expected) : value;
      return { result, assumed: evaluation.assumptions.uses !== before };
    } catch (thrown) {
      const error = located(thrown, expression, `Invalid "${name}": `);
      if (!(error instanceof HclError)) throw error;
      return { result: error, assumed: evaluation.assumptions.uses !== before };
    } finally {
      underWay.pop();
    }
  }

  #titleOf(attribute: string): string {
    if (this.#within === "locals") return `local.${attribute}`;
    return this.#within === "" ? attribute : `${this.#within}.${this.name === "" ? "" : `${this.name}.`}${attribute}`;
  }

  #refuseCycle(attribute: Attribute): void {
    const { underWay } = this.#context;
    const first = underWay.findIndex((entry) => entry.attribute === attribute);
    if (first !== -1) {
      const cycle = [...underWay.slice(first), { attribute, section: this }]
        .map((entry) => entry.section.#titleOf(entry.attribute.name))
        .join(" → ");
      const fix = "Change one of them so that it does not need the next.";
      throw new HclError({ range: attribute, summary: `These values form a cycle: ${cycle}`, fix, fatal: true });
    }
    if (underWay.length >= LIMITS.nesting) {
      const summary = `More than ${LIMITS.nesting} values wait on each other in one chain`;
      throw new HclError({ range: attribute, summary, fix: "Put each local after those that it uses.", fatal: true });
    }
  }
}
