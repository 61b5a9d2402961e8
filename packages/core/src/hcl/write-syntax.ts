import type { Body, Expression, Node } from "./ast.ts";
import type { Value } from "./values.ts";
import { quoteHcl, writeHcl } from "./write.ts";

/** Gives the value to write for a literal. */
type Spell = (value: Value) => Value;

/** Text that parses to a body with the same meaning. Comments and layout are not kept. */
export function writeBody({ attributes, blocks }: Body, spell: Spell, indent = ""): string {
  const lines = Array.from(
    attributes.values(),
    ({ name, expression }) => `${indent}${name} = ${writeExpression(expression, spell, indent)}\n`,
  );
  for (const { type, labels, body } of blocks) {
    const header = [type, ...labels.map(quoteHcl)].join(" ");
    lines.push(`${indent}${header} {\n${writeBody(body, spell, `${indent}  `)}${indent}}\n`);
  }
  return lines.join("");
}

function writeExpression(node: Expression, spell: Spell, indent: string): string {
  const write = (inner: Expression): string => writeExpression(inner, spell, indent);
  const target = (inner: Expression): string =>
    inner.kind === "literal" || inner.kind === "splat" ? `(${write(inner)})` : write(inner);
  switch (node.kind) {
    case "literal":
      return writeHcl(spell(node.value), indent);
    case "variable":
      return node.name;
    case "element":
      return "";
    case "attribute":
      return `${target(node.target)}.${node.name}`;
    case "index":
      return `${target(node.target)}[${write(node.key)}]`;
    case "splat":
      return `${target(node.target)}[*]${write(node.each)}`;
    case "call":
      return `${node.name}(${node.args.map(write).join(", ")}${node.expand ? "..." : ""})`;
    case "unary":
      return `(${node.operator}${write(node.operand)})`;
    case "binary":
      return `(${write(node.left)} ${node.operator} ${write(node.right)})`;
    case "conditional":
      return `(${write(node.condition)} ? ${write(node.whenTrue)} : ${write(node.whenFalse)})`;
    case "tuple":
      return `[${node.items.map(write).join(", ")}]`;
    case "object": {
      const items = node.items.map(({ key, value }) => {
        const name = key.kind === "literal" ? write(key) : `(${write(key)})`;
        return `${indent}  ${name} = ${writeExpression(value, spell, `${indent}  `)}\n`;
      });
      return `{\n${items.join("")}${indent}}`;
    }
    case "for":
      return writeLoop(node, write);
    case "template": {
      const parts = node.parts.map((part) =>
        part.kind === "literal" && typeof part.value === "string" && !/[$%]/.test(part.value)
          ? quoteHcl(part.value).slice(1, -1)
          : `\${${write(part)}}`,
      );
      // One interpolation alone would keep its value's type.
      return `"${parts.join("")}${parts.filter((part) => part !== "").length === 1 ? `\${""}` : ""}"`;
    }
    case "join":
      return `join("", ${write(node.loop)})`;
  }
}

function writeLoop(node: Node<"for">, write: (node: Expression) => string): string {
  const names = node.keyName === undefined ? node.valueName : `${node.keyName}, ${node.valueName}`;
  const header = `for ${names} in ${write(node.collection)} : `;
  const result = `${write(node.value)}${node.group ? " ..." : ""}${node.filter ? ` if ${write(node.filter)}` : ""}`;
  return node.key ? `{${header}${write(node.key)} => ${result}}` : `[${header}${result}]`;
}
