import type { Range } from "./diagnostics.ts";
import type { Value } from "./values.ts";

export interface Body extends Range {
  /** In the order written. */
  readonly attributes: ReadonlyMap<string, Attribute>;
  readonly blocks: readonly Block[];
}

export interface Attribute extends Range {
  readonly name: string;
  readonly expression: Expression;
}

/** Its range is the header: the type and the labels. */
export interface Block extends Range {
  readonly type: string;
  readonly labels: readonly string[];
  readonly body: Body;
}

export type BinaryOperator = "||" | "&&" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "+" | "-" | "*" | "/" | "%";

export interface ObjectItem {
  /** A bare name is a string literal here. */
  readonly key: Expression;
  readonly value: Expression;
  /** The key is a bare `a.b`, which parses but has no value: it could be a name or a reference. */
  readonly ambiguous: boolean;
}

export type Expression = Range &
  (
    | { readonly kind: "literal"; readonly value: Value }
    | { readonly kind: "variable"; readonly name: string }
    | { readonly kind: "attribute"; readonly target: Expression; readonly name: string }
    | { readonly kind: "index"; readonly target: Expression; readonly key: Expression }
    /** `each` is evaluated for every element of `target`, which stands in it as the "element" node. */
    | { readonly kind: "splat"; readonly target: Expression; readonly each: Expression }
    | { readonly kind: "element" }
    | { readonly kind: "call"; readonly name: string; readonly args: readonly Expression[]; readonly expand: boolean }
    | { readonly kind: "unary"; readonly operator: "-" | "!"; readonly operand: Expression }
    | {
        readonly kind: "binary";
        readonly operator: BinaryOperator;
        readonly left: Expression;
        readonly right: Expression;
      }
    | {
        readonly kind: "conditional";
        readonly condition: Expression;
        readonly whenTrue: Expression;
        readonly whenFalse: Expression;
      }
    | { readonly kind: "tuple"; readonly items: readonly Expression[] }
    | { readonly kind: "object"; readonly items: readonly ObjectItem[] }
    | {
        readonly kind: "for";
        readonly keyName: string | undefined;
        readonly valueName: string;
        readonly collection: Expression;
        /** Present when the result is an object. */
        readonly key: Expression | undefined;
        readonly value: Expression;
        readonly filter: Expression | undefined;
        readonly group: boolean;
      }
    /** Joins its parts as text. `"${x}"` alone parses to `x`, and `%{if}` to a conditional part. */
    | { readonly kind: "template"; readonly parts: readonly Expression[] }
    /** `%{for}`: joins the tuple that `loop` gives. */
    | { readonly kind: "join"; readonly loop: Expression }
  );

export type Node<Kind extends Expression["kind"]> = Extract<Expression, { kind: Kind }>;

export function childrenOf(node: Expression): readonly Expression[] {
  switch (node.kind) {
    case "literal":
    case "variable":
    case "element":
      return [];
    case "attribute":
      return [node.target];
    case "index":
      return [node.target, node.key];
    case "splat":
      return [node.target, node.each];
    case "call":
      return node.args;
    case "unary":
      return [node.operand];
    case "binary":
      return [node.left, node.right];
    case "conditional":
      return [node.condition, node.whenTrue, node.whenFalse];
    case "tuple":
      return node.items;
    case "object":
      return node.items.flatMap(({ key, value }) => [key, value]);
    case "for":
      return [node.collection, node.key, node.value, node.filter].filter((child) => child !== undefined);
    case "template":
      return node.parts;
    case "join":
      return [node.loop];
  }
}

/** A copy of `node` with other children. */
export function withChildren(node: Expression, map: (child: Expression) => Expression): Expression {
  switch (node.kind) {
    case "literal":
    case "variable":
    case "element":
      return node;
    case "attribute":
      return { ...node, target: map(node.target) };
    case "index":
      return { ...node, target: map(node.target), key: map(node.key) };
    case "splat":
      return { ...node, target: map(node.target), each: map(node.each) };
    case "call":
      return { ...node, args: node.args.map(map) };
    case "unary":
      return { ...node, operand: map(node.operand) };
    case "binary":
      return { ...node, left: map(node.left), right: map(node.right) };
    case "conditional":
      return { ...node, condition: map(node.condition), whenTrue: map(node.whenTrue), whenFalse: map(node.whenFalse) };
    case "tuple":
      return { ...node, items: node.items.map(map) };
    case "object":
      return { ...node, items: node.items.map((item) => ({ ...item, key: map(item.key), value: map(item.value) })) };
    case "for": {
      const { collection, key, value, filter } = node;
      return {
        ...node,
        collection: map(collection),
        key: key && map(key),
        value: map(value),
        filter: filter && map(filter),
      };
    }
    case "template":
      return { ...node, parts: node.parts.map(map) };
    case "join":
      return { ...node, loop: map(node.loop) };
  }
}

/** Visits `node` and all below it, parents first. Return false to skip a node's children. */
export function walk(node: Expression, visit: (node: Expression) => boolean | undefined): void {
  if (visit(node) === false) return;
  for (const child of childrenOf(node)) walk(child, visit);
}

/** `["local", "a", "b"]` for `local.a["b"]`; undefined for anything but a variable with constant steps. */
export function staticPath(node: Expression): string[] | undefined {
  if (node.kind === "variable") return [node.name];
  if (node.kind !== "attribute" && node.kind !== "index") return undefined;
  const step = node.kind === "attribute" ? node.name : node.key.kind === "literal" && node.key.value;
  if (typeof step !== "string") return undefined;
  const path = staticPath(node.target);
  path?.push(step);
  return path;
}

interface Reference {
  readonly path: readonly string[];
  readonly range: Range;
}

/** The variables that an expression takes from its scope, each with as many steps as are constant. */
export function referencesOf(expression: Expression): Reference[] {
  const found: Reference[] = [];
  const collect = (root: Expression, bound: readonly (string | undefined)[]): void =>
    walk(root, (node) => {
      const path = staticPath(node);
      if (path && !bound.includes(path[0])) found.push({ path, range: node });
      if (node.kind !== "for") return path === undefined;
      for (const child of childrenOf(node)) {
        collect(child, child === node.collection ? bound : [...bound, node.keyName, node.valueName]);
      }
      return false;
    });
  collect(expression, []);
  return found;
}

/** Those of its attributes and of its blocks', at any depth. */
export function expressionsIn({ attributes, blocks }: Body): Expression[] {
  const own = Array.from(attributes.values(), ({ expression }) => expression);
  return [...own, ...blocks.flatMap(({ body }) => expressionsIn(body))];
}
