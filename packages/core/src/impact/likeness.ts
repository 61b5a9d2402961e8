import { type Body, childrenOf, type Expression } from "../hcl/ast.ts";
import type { Inventory, Unit } from "../units/inventory.ts";
import { ownCodeOf } from "./declarations.ts";

/** With another value for one of these, a unit creates something else. */
const IDENTIFYING = new Set(["name", "name_prefix", "identifier", "bucket", "source"]);
const DESCRIPTIVE = new Set(["tags", "labels"]);

/** What is left of a unit's own code when its numbers, booleans and references are set aside. */
export interface Outline {
  /** Its source, the addresses of its resources and modules, and its names. Empty when it creates nothing. */
  readonly identity: ReadonlySet<string>;
  /** Every string, with the place where it stands. */
  readonly strings: ReadonlySet<string>;
}

export function outlineOf(unit: Unit, inventory: Inventory): Outline {
  const [identity, strings] = [new Set<string>(), new Set<string>()];
  const inExpression = (node: Expression, path: readonly string[]): void => {
    if (node.kind === "object") {
      for (const { key, value } of node.items) inExpression(value, [...path, textOf(key)]);
      return;
    }
    const text = textOf(node).trim();
    if (text !== "") {
      const entry = JSON.stringify([...path, text.replace(/^(\.\.?\/)+/, "")]);
      strings.add(entry);
      if (IDENTIFYING.has(path.at(-1) ?? "") && !path.some((key) => DESCRIPTIVE.has(key))) identity.add(entry);
    }
    for (const child of childrenOf(node)) inExpression(child, path);
  };
  const inBody = ({ attributes, blocks }: Pick<Body, "attributes" | "blocks">, path: readonly string[]): void => {
    for (const { name, expression } of attributes.values()) inExpression(expression, [...path, name]);
    for (const { type, labels, body } of blocks) {
      if (type === "resource" || type === "module") identity.add(JSON.stringify([type, ...labels]));
      inBody(body, [...path, type, ...labels]);
    }
  };
  const code = ownCodeOf(unit, inventory);
  if (!code) return { identity, strings };
  for (const part of [`source ${unit.source}`, ...code.json]) identity.add(part);
  inBody({ attributes: new Map(), blocks: code.blocks }, []);
  if (code.inputs) inExpression(code.inputs, ["inputs"]);
  return { identity, strings };
}

/** Whether `later` would create the same resources under the same names, though with some other values. */
export function isVariantOf(later: Outline, { identity, strings }: Outline): boolean {
  const kept = [...strings].filter((entry) => later.strings.has(entry));
  return (
    identity.size > 0 && [...identity].every((part) => later.identity.has(part)) && kept.length * 2 >= strings.size
  );
}

function textOf(node: Expression): string {
  return node.kind === "literal" && typeof node.value === "string" ? node.value : "";
}
