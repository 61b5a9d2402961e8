import type { Body, Expression } from "../../hcl/ast.ts";
import { isMapping } from "../../hcl/values.ts";
import type { ParsedConfig } from "../parse/parse-config.ts";

/**
 * A unit's file without the dependencies and inputs that its autoinclude replaces. They need not be sound: a template
 * may read a value or an output there that this stack does not give it.
 */
export function withoutReplaced(own: ParsedConfig, { attributes, blocks }: Body): ParsedConfig {
  const dependencies = new Set(blocks.filter(({ type }) => type === "dependency").map(({ labels }) => labels[0]));
  const kept = new Map(own.body.attributes);
  const inputs = kept.get("inputs");
  if (inputs?.expression.kind === "object") {
    const replaced = keysOf(attributes.get("inputs")?.expression);
    const items = inputs.expression.items.filter(({ key }) => key.kind !== "literal" || !replaced.includes(key.value));
    kept.set("inputs", { ...inputs, expression: { ...inputs.expression, items } });
  }
  const others = own.body.blocks.filter(({ type, labels }) => type !== "dependency" || !dependencies.has(labels[0]));
  return { ...own, body: { ...own.body, attributes: kept, blocks: others } };
}

function keysOf(node: Expression | undefined): readonly unknown[] {
  if (node?.kind === "object") return node.items.flatMap(({ key }) => (key.kind === "literal" ? [key.value] : []));
  return node?.kind === "literal" && isMapping(node.value) ? [...node.value.entries.keys()] : [];
}
