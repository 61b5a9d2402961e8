import { derived, oneOf, perhaps } from "../hcl/unknowns.ts";
import { isUnknown, NULL, type Unknown, type Value } from "../hcl/values.ts";
import { parseVarFile } from "../terraform/module-files.ts";
import type { Configuration } from "../terragrunt/eval/configuration.ts";
import { collecting } from "../terragrunt/eval/evaluation.ts";
import { partialCode } from "../terragrunt/eval/partial-template.ts";
import { entriesOf, itemsOf, type Section } from "../terragrunt/eval/section.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { constantScope, valueIn } from "./module-scope.ts";
import { AUTOMATIC_VAR_FILES } from "./unit-definition.ts";

const VAR_ARGUMENT = /^--?var[=\n]([\w-]+)=(.*)$/gm;

type Assignment = readonly [name: string, value: Value];

/** What a Terragrunt unit gives its module. */
export interface GivenVariables {
  readonly named: ReadonlyMap<string, Value>;
  /** What any other variable gets: null, which leaves it its default, unless the inputs are not all known. */
  readonly others: Value;
}

/** The inputs, and over them what generated var files and `extra_arguments` set. */
export function givenVariables(configuration: Configuration, tree: SourceTree): GivenVariables {
  const { merged } = configuration;
  const inputs = inputsOf(merged);
  const extras = merged.blocks("terraform").flatMap((terraform) => terraform.blocks("extra_arguments"));
  const from = (blocks: readonly Section[], assignments: (block: Section) => Assignment[]): Assignment[] =>
    blocks.flatMap((block) => collecting([], () => assignments(block)) ?? []);
  return {
    named: new Map([
      ...(isUnknown(inputs) ? possibleInputs(configuration, inputs) : entriesOf(inputs)),
      ...from(extras, inEnvironment),
      ...from(collecting([], () => merged.blocks("generate")) ?? [], (block) => inGeneratedFile(block, tree)),
      ...from(extras, inArguments),
    ]),
    others: isUnknown(inputs) ? perhaps(derived(inputs), NULL) : NULL,
  };
}

function inputsOf(file: Section): Value | undefined {
  return collecting([], () => file.value("inputs"));
}

/** Inputs that are merged with secrets are unknown as a whole, but each file still shows what they may hold. */
function possibleInputs({ own, autoinclude, includes }: Configuration, gap: Unknown): Map<string, Value> {
  const possible = new Map<string, Value>();
  for (const layer of [...includes.map((include) => include.layer), own, ...(autoinclude ? [autoinclude] : [])]) {
    const inputs = inputsOf(layer.root);
    for (const option of isUnknown(inputs) ? (inputs.options ?? []) : [inputs]) {
      for (const [name, value] of entriesOf(option)) {
        possible.set(name, oneOf(gap, [possible.get(name) ?? derived(gap), value]));
      }
    }
  }
  return possible;
}

function inEnvironment(block: Section): Assignment[] {
  return [...entriesOf(block.value("env_vars"))]
    .filter(([name]) => name.startsWith("TF_VAR_"))
    .map(([name, value]) => [name.slice("TF_VAR_".length), value]);
}

function inArguments(block: Section): Assignment[] {
  const words = itemsOf(block.value("arguments")).filter((word) => typeof word === "string");
  return Array.from(words.join("\n").matchAll(VAR_ARGUMENT), ([, name = "", value = ""]) => [name, value]);
}

function inGeneratedFile(block: Section, tree: SourceTree): Assignment[] {
  const path = block.value("path");
  if (typeof path !== "string" || block.value("disable") === true) return [];
  if (!AUTOMATIC_VAR_FILES.some((pattern) => pattern.test(path))) return [];
  const attributes = parseVarFile(path, partialCode(block, "contents") ?? "") ?? [];
  return [...attributes].map(([name, { expression }]) => [name, valueIn(expression, constantScope(tree))]);
}
