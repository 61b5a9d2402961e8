import { type Block, type Body, type Expression, referencesOf, staticPath, withChildren } from "../../hcl/ast.ts";
import { attempt, HclError } from "../../hcl/diagnostics.ts";
import { evaluate } from "../../hcl/evaluate.ts";
import type { Scope } from "../../hcl/scope.ts";
import { findUnknown, type Unknown } from "../../hcl/values.ts";
import { pathBetween, resolveFrom } from "../../text/paths.ts";
import { untyped } from "../eval/section.ts";
import type { ComponentKind } from "./stack-file.ts";

export interface Folded {
  /** Its places are those of the stack file. */
  readonly body: Body;
  /** The first part that could not be worked out here. */
  readonly gap: Unknown | undefined;
}

/** What is left for the generated file, and whether a reference that fails there may be left too. */
interface Deferred {
  readonly names: readonly (string | undefined)[];
  readonly inCall: boolean;
}

/**
 * An `autoinclude` block as the file that it becomes in `directory`. All but `dependency.*` is evaluated now, in the
 * stack file's scope. As in Terragrunt, a call that fails here is left for the unit, where it may work.
 */
export function foldAutoinclude(written: Body, kind: ComponentKind, directory: string, scope: Scope): Folded {
  let gap: Unknown | undefined;
  const deferred: Deferred = { names: kind === "unit" ? ["dependency"] : [], inCall: false };

  const fold = (node: Expression, outer: Deferred): Expression => {
    if (node.kind === "literal") return node;
    if (!hasElement(node) && !referencesOf(node).some(({ path }) => outer.names.includes(path[0]))) {
      const value = attempt(() => evaluate(node, scope));
      if (!(value instanceof HclError)) {
        gap ??= findUnknown(value);
        return { kind: "literal", file: node.file, start: node.start, end: node.end, value: untyped(value) };
      }
      if (staticPath(node) && !outer.inCall) throw value;
    }
    if (node.kind === "conditional") {
      const condition = fold(node.condition, outer);
      if (condition.kind === "literal" && typeof condition.value === "boolean")
        return fold(condition.value ? node.whenTrue : node.whenFalse, outer);
    }
    const inner = { names: outer.names, inCall: outer.inCall || node.kind === "call" };
    if (node.kind !== "for") return withChildren(node, (child) => fold(child, inner));
    const inLoop = { ...inner, names: [...inner.names, node.keyName, node.valueName] };
    return withChildren(node, (child) => fold(child, child === node.collection ? inner : inLoop));
  };

  const foldBody = (body: Body, parent?: Block): Body => {
    const attributes = Array.from(body.attributes, ([name, attribute]) => {
      let expression = fold(attribute.expression, deferred);
      if (parent?.type === "dependency" && name === "config_path") expression = relative(expression, directory);
      return [name, { ...attribute, expression }] as const;
    });
    const blocks = body.blocks.map((block) => {
      refuseMisplaced(block, parent === undefined, kind);
      return { ...block, body: foldBody(block.body, block) };
    });
    return { ...body, attributes: new Map(attributes), blocks };
  };

  const body = foldBody(written);
  return { body, gap };
}

/** The steps after a splat start from an element that only the splat can give. */
function hasElement(node: Expression): boolean {
  return node.kind === "element" || ("target" in node && hasElement(node.target));
}

function relative(node: Expression, directory: string): Expression {
  if (node.kind !== "literal" || typeof node.value !== "string" || !node.value.startsWith("/")) return node;
  return { ...node, value: pathBetween(directory, resolveFrom(directory, node.value)) };
}

function refuseMisplaced(block: Block, isTop: boolean, kind: ComponentKind): void {
  const refuse = (summary: string, fix: string): never => {
    throw new HclError({ range: block, summary, fix });
  };
  if (block.type === "autoinclude")
    refuse("An autoinclude cannot hold another", "Move it into the nested stack's file.");
  if (isTop && block.type === "locals") refuse("An autoinclude cannot have locals", "Move them to the stack's locals.");
  if (isTop && block.type === "dependency" && kind === "stack")
    refuse("A stack's autoinclude cannot have a dependency", "Put it in the autoinclude of the unit that needs it.");
}
