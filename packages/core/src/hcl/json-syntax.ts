import { type Attribute, type Block, type Body, type Expression, type ObjectItem, walk } from "./ast.ts";
import { attempt, HclError, type Range } from "./diagnostics.ts";
import { parseTemplate } from "./parser.ts";
import { memberName, parseJson } from "./syntax/json.ts";
import { sourceFile } from "./syntax/source.ts";
import { isNull } from "./values.ts";

/** JSON cannot show whether a key is a block, so the reader says. Every other key is an attribute. */
export interface BlockSchema {
  readonly [type: string]: { readonly labels: number; readonly blocks?: BlockSchema };
}

/** A string's escapes shift its offsets, so every node of its template points at the whole string. */
function moveTo(range: Range, root: Expression): Expression {
  walk(root, (node) => void Object.assign(node, { file: range.file, start: range.start, end: range.end }));
  return root;
}

function withTemplates(node: Expression): Expression {
  if (node.kind === "tuple") return { ...node, items: node.items.map(withTemplates) };
  if (node.kind === "object") {
    const items = node.items.map((item) => ({
      ...item,
      key: withTemplates(item.key),
      value: withTemplates(item.value),
    }));
    return { ...node, items };
  }
  if (node.kind !== "literal" || typeof node.value !== "string" || !/[$%]\{/.test(node.value)) return node;
  const text = node.value;
  const template = attempt(() => parseTemplate({ path: node.file.path, text }));
  if (template instanceof HclError) throw new HclError({ range: node, summary: template.summary, fix: template.fix });
  return moveTo(node, template);
}

/** An array of objects stands for all their members. */
function membersOf(node: Expression): readonly ObjectItem[] {
  if (node.kind === "object") return node.items;
  if (node.kind === "tuple") return node.items.flatMap(membersOf);
  if (node.kind === "literal" && isNull(node.value)) return [];
  throw new HclError({
    range: node,
    summary: "Expected a JSON object",
    fix: "A block, and each of its labels, is an object.",
  });
}

function bodyOf(node: Expression, schema: BlockSchema, templates: boolean): Body {
  const attributes = new Map<string, Attribute>();
  const blocks: Block[] = [];
  for (const member of membersOf(node)) {
    const name = memberName(member);
    const { file, start, end } = member.key;
    const shape = Object.hasOwn(schema, name) ? schema[name] : undefined;
    if (shape) {
      const collect = (value: Expression, labels: readonly string[]): void => {
        if (labels.length < shape.labels) {
          for (const inner of membersOf(value)) collect(inner.value, [...labels, memberName(inner)]);
        } else if (value.kind !== "literal" || !isNull(value.value)) {
          for (const item of value.kind === "tuple" ? value.items : [value]) {
            blocks.push({ file, start, end, type: name, labels, body: bodyOf(item, shape.blocks ?? {}, templates) });
          }
        }
      };
      collect(member.value, []);
    } else if (attributes.has(name)) {
      throw new HclError({ range: member.key, summary: `"${name}" is already set`, fix: "Remove one of the two." });
    } else if (name !== "//") {
      attributes.set(name, {
        file,
        start,
        end,
        name,
        expression: templates ? withTemplates(member.value) : member.value,
      });
    }
  }
  return { file: node.file, start: node.start, end: node.end, attributes, blocks };
}

/** HCL's JSON syntax. Strings are templates, except in variable files: pass `templates: false` for those. */
export function parseJsonFile(
  path: string,
  content: Uint8Array | string,
  schema: BlockSchema,
  { templates = true }: { readonly templates?: boolean } = {},
): Body {
  return bodyOf(parseJson(sourceFile(path, content)), schema, templates);
}
