import { sameValue } from "../../hcl/same-value.ts";
import { GAP, narrowed, OPERATOR, termOf, textsIn, textWithGaps } from "../../hcl/symbols.ts";
import { isMapping, isUnknown, object, type Value } from "../../hcl/values.ts";
import { isCodeFile } from "../../terraform/module-files.ts";
import { entriesOf, untyped } from "../../terragrunt/eval/section.ts";
import { type Differing, obstaclesFor } from "./differing.ts";
import type { Obstacle } from "./proof.ts";
import type { Readers } from "./readers.ts";
import type { Version, Versions } from "./side.ts";

/** How far generated code is followed through conditions. */
const MAX_DEPTH = 4;

/** Compares the inputs that can have an effect, and tells `readers` of the paths in them. */
export function inputObstacles(versions: Versions, readers: readonly Readers[]): Obstacle[] {
  const [before, after] = [inputsOf(versions[0]), inputsOf(versions[1])];
  // A file of null inputs lies in the working copy, so whatever reads that folder sees them too.
  const seesAll = readers.some(({ readsInputs, blind }) => readsInputs || blind.length > 0);
  const [old, current] = seesAll ? [] : versions.map(declaredVariables);
  const given = isMapping(before) && isMapping(after) ? [...before.entries.keys(), ...after.entries.keys()] : undefined;
  const names = old && current ? [...old, ...current] : given;
  const pairs: Differing[] = names
    ? Array.from(new Set(names), (name) => ({ name, before: narrowed(before, name), after: narrowed(after, name) }))
    : [{ name: "inputs", before, after }];
  for (const pair of pairs) readers.at(-1)?.addValue("inputs", pair.after ?? after);
  return obstaclesFor(
    "inputs",
    pairs.filter((pair) => !sameAsJson(pair)),
  );
}

function inputsOf({ rendering }: Version): Value {
  return rendering?.inputs ?? object([]);
}

/** Inputs reach the tool as JSON, in which a set is a list and a map an object. */
function sameAsJson({ before, after }: Differing): boolean {
  return (
    sameValue(before, after) || (isMapping(before) && isMapping(after) && sameValue(untyped(before), untyped(after)))
  );
}

/** The root module's variables, if no others can be declared. The tool ignores a `TF_VAR_` for any other. */
function declaredVariables({ side, unit, rendering }: Version): string[] | undefined {
  const [root, another] = unit.rootModules;
  if (!root || another || unit.isOpaque) return undefined;
  const files = [...side.inventory.modules.filesIn(root.directory), ...root.overlay];
  if (files.some(({ error, isUnparsed }) => error || isUnparsed)) return undefined;
  if (rendering?.settings.some(({ key, value }) => key === "generate" && mayHideVariable(entriesOf(value))))
    return undefined;
  return files.flatMap(({ blocks }) => blocks.flatMap(({ type, labels }) => (type === "variable" ? labels : [])));
}

/** The overlay holds the files that discovery expects, which need not be those of a run. */
function mayHideVariable(block: ReadonlyMap<string, Value>): boolean {
  const [path = "", contents = ""] = [block.get("path"), block.get("contents")];
  if (typeof path === "string" && !isCodeFile(path)) return false;
  const isCertain = typeof path === "string" && !isUnknown(contents) && !isUnknown(block.get("disable"));
  if (isCertain && block.get("if_exists") !== "skip") return false;
  return mayBeAnyCode(contents) || textsIn(contents).some((text) => /\bvariable\b/.test(text));
}

/** Whether a line starts with text from outside, such as a dependency's output. */
function mayBeAnyCode(contents: Value, depth = 0): boolean {
  if (!isUnknown(contents)) return false;
  const { operator, operands = [] } = termOf(contents) ?? {};
  if (depth > MAX_DEPTH) return true;
  if (operator === OPERATOR.conditional) return operands.slice(1).some((arm) => mayBeAnyCode(arm, depth + 1));
  if (operator !== OPERATOR.text) return true;
  return operands.some((piece, at) => {
    const preceding = operands.slice(0, at).map(textWithGaps).join("").replaceAll(GAP, "");
    return /(^|\n)[ \t]*$/.test(preceding) && mayBeAnyCode(piece, depth + 1);
  });
}
