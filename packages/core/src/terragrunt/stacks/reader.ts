import { NULL, object, type Value } from "../../hcl/values.ts";
import type { Evaluation, StackReader, StackUnit } from "../eval/evaluation.ts";
import { untyped } from "../eval/section.ts";
import { configFileIn, STACK_FILE } from "../parse/config-files.ts";
import { type ComponentBlock, type StackFile, stackFileAt } from "./stack-file.ts";

const SHOWN = ["source", "path", "values", "no_dot_terragrunt_stack", "no_validation"];

/** It goes by the files alone, so it answers alike on an expansion and on a disk where the stack is generated. */
export const STACK_READER: StackReader = {
  units: unitsOf,
  document: (path, evaluation) => reading(path, evaluation, documentOf),
};

function reading<T>(path: string, evaluation: Evaluation, read: (file: StackFile) => T): T {
  const file = stackFileAt(evaluation.shared, path);
  try {
    if (file.faults[0]) throw file.faults[0];
    return read(file);
  } finally {
    evaluation.absorb(file.evaluation);
  }
}

function unitsOf(path: string, evaluation: Evaluation): StackUnit[] {
  const { tree } = evaluation.shared;
  return reading(path, evaluation, (file) =>
    file.blocks().flatMap((block): StackUnit[] => {
      const directory = file.destination(block);
      const nested = `${directory}/${STACK_FILE}`;
      if (block.type === "stack" && nested !== path && tree.kind(nested) === "file")
        return unitsOf(nested, evaluation).map((unit) => ({ ...unit, isNested: true }));
      // Such a block may only copy files. Any other that lacks its unit is an error for whoever depends on it.
      const mayLackUnit = file.flag(block, "no_validation") || file.flag(block, "no_dot_terragrunt_stack");
      const isLeftOut = mayLackUnit && configFileIn(tree, directory) === undefined;
      return isLeftOut ? [] : [{ name: block.name, directory, isNested: false }];
    }),
  );
}

function documentOf(file: StackFile): Value {
  const describe = (block: ComponentBlock): [string, Value] => {
    const settings = SHOWN.flatMap((name): [string, Value][] => {
      const value = file.section(block).value(name);
      return value === undefined ? [] : [[name, value]];
    });
    return [block.name, object([["name", block.name], ...settings])];
  };
  const locals = file.locals();
  const names = [...(locals?.body.attributes.keys() ?? [])];
  const parts = new Map<string, Value>([
    ["local", untyped(object(names.map((name) => [name, locals?.valueOrNull(name) ?? NULL] as const)))],
  ]);
  for (const kind of ["unit", "stack"]) {
    const blocks = file.blocks().filter(({ type }) => type === kind);
    if (blocks.length > 0) parts.set(kind, object(blocks.map(describe)));
  }
  return object(parts);
}
