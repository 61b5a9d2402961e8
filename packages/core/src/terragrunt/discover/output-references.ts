import { type Body, type Expression, referencesOf, walk } from "../../hcl/ast.ts";
import { getOrAdd } from "../../text/maps.ts";
import type { Configuration } from "../eval/configuration.ts";
import { collecting } from "../eval/evaluation.ts";

/** One place where a unit's files refer to a `dependency` block. */
export interface OutputReference {
  /** The block's `config_path`, as written. */
  readonly path: string;
  /** Undefined when it takes more than one output by name. */
  readonly output: string | undefined;
}

/** Undefined when they cannot be told from the text. */
export function outputReferencesOf(configuration: Configuration): OutputReference[] | undefined {
  if (!configuration.isWhole()) return undefined;
  const blocks = collecting([], () => configuration.merged.blocks("dependency")) ?? [];
  const found: OutputReference[] = [];
  for (const layer of configuration.layers) {
    const { body } = layer.parsed;
    const references =
      layer === configuration.own
        ? dependencyReferences(body)
        : getOrAdd(byBody, body, () => dependencyReferences(body));
    if (references === "indirect") return undefined;
    for (const [, name, attribute, output] of references) {
      const path = collecting([], () => blocks.find((block) => block.name === name)?.value("config_path"));
      if (typeof path !== "string") return undefined;
      found.push({ path, output: attribute === "outputs" ? output : undefined });
    }
  }
  return found;
}

/** The steps of each reference to `dependency` in a file, or that it reaches one through an include or another file. */
type References = readonly (readonly string[])[] | "indirect";

/** For the files that many units include. */
const byBody = new WeakMap<Body, References>();

function dependencyReferences(file: Body): References {
  const found: (readonly string[])[] = [];
  let isIndirect = false;
  let isDirect = false;
  const look = (node: Expression): boolean => {
    if (node.kind === "variable") isDirect ||= node.name === "dependency";
    else if (node.kind === "attribute") isIndirect ||= node.name === "dependency";
    else if (node.kind === "index") isIndirect ||= node.key.kind === "literal" && node.key.value === "dependency";
    return true;
  };
  const visit = ({ attributes, blocks }: Body): void => {
    for (const { expression } of attributes.values()) {
      isDirect = false;
      walk(expression, look);
      if (isDirect) for (const { path } of referencesOf(expression)) if (path[0] === "dependency") found.push(path);
    }
    for (const { body } of blocks) visit(body);
  };
  visit(file);
  return isIndirect ? "indirect" : found;
}
