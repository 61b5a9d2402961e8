// The tools cannot be given an unknown value, so a copy of the module that is only ever reviewed makes its own.
import { type Attribute, type Block, expressionsIn, referencesOf } from "../hcl/ast.ts";
import { sourceOf } from "../hcl/diagnostics.ts";
import { isKnown, isMapping, isSequence, object, tuple, type Value } from "../hcl/values.ts";
import { quoteHcl } from "../hcl/write.ts";
import { codeOf } from "./module.ts";
import { byPrecedence, type ModuleFile, parseModuleFile } from "./module-files.ts";
import { reachOf } from "./reach.ts";
import { type Edit, rewrite } from "./rewrite.ts";

const KNOWN_PARTS = "tfpr_known";
const CALLS_FILE = "tfpr_waiting.tf";
const MODULES = ".tfpr-waiting";
/** Unknown until an apply, and known not to be null, so that `count = var.id != null ? 1 : 0` can be planned. */
const UNKNOWN_STRING = '(timestamp() == "" ? "a" : "b")';
const UNKNOWN_OF_ANY_TYPE = "jsondecode(timestamp())";

/** What stands for a variable in the copy. */
export function standInFor(variable: string): string {
  return `module.tfpr_waiting_${variable}.value`;
}

/** The names of the inputs that are not wholly known. */
export function waitingInputs(inputs: ReadonlyMap<string, Value>): string[] {
  return [...inputs].filter(([, value]) => !isKnown(value)).map(([name]) => name);
}

/** The inputs for the copy. What is known of a waiting one still goes in as a variable, so no secret enters its code. */
export function inputsForReview(inputs: ReadonlyMap<string, Value>): ReadonlyMap<string, Value> {
  const given = (value: Value): Value => {
    const parts: Value[] = [];
    assemble(value, (part) => String(parts.push(part)));
    return object([[KNOWN_PARTS, tuple(parts)]]);
  };
  return new Map([...inputs].map(([name, value]) => [name, isKnown(value) ? value : given(value)]));
}

/**
 * The files to change or add, by their path from the module. Each waiting variable's references go to a child module
 * that declares it as the root did, so the tool itself converts its type, fills in its defaults and validates it.
 */
export function reviewCopy(code: ReadonlyMap<string, string>, inputs: ReadonlyMap<string, Value>): Map<string, string> {
  const files = byPrecedence([...code].map(([name, text]) => parseModuleFile(".", name, text)));
  for (const { error } of files) if (error) throw error;
  const names = waitingInputs(inputs).filter((name) => files.some((file) => declarations(file, [name]).length > 0));
  if (names.length === 0) return new Map();
  const seeds = names.map((name) => `var.${name}`);
  const [provider] = reachOf(new Map([["", files]]), seeds).providers;
  // Some providers take an unknown setting for an unset one, and would read from another account or cluster.
  if (provider !== undefined) throw new Error(`The settings of the provider "${provider}" depend on them.`);

  const replacer = (name: string): string | undefined => (names.includes(name) ? standInFor(name) : undefined);
  const copy = new Map<string, string>();
  for (const file of files) {
    const edits = declarations(file, names).map((block) => loosened(block, file));
    copy.set(file.name, rewrite(file.name, code.get(file.name) ?? "", replacer, edits));
  }
  const calls = names.map((name) => {
    const blocks = files.flatMap((file) => declarations(file, [name]));
    copy.set(`${MODULES}/${name}/main.tf`, childModule(name, blocks));
    return callOf(name, inputs.get(name) ?? "", typeOf(blocks));
  });
  return copy.set(CALLS_FILE, calls.join("\n"));
}

function declarations({ blocks }: ModuleFile, names: readonly string[]): Block[] {
  return blocks.filter(({ type, labels }) => type === "variable" && names.includes(labels[0] ?? ""));
}

function isJson({ file }: Block | Attribute): boolean {
  return file.path.endsWith(".json");
}

/** An override file declares a variable again, in part. */
function setting(blocks: readonly Block[], name: string): Attribute | undefined {
  return blocks.findLast(({ body }) => body.attributes.has(name))?.body.attributes.get(name);
}

function flagsOf(blocks: readonly Block[]): string[] {
  return ["sensitive", "ephemeral"].filter((name) => {
    const expression = setting(blocks, name)?.expression;
    return expression?.kind === "literal" && String(expression.value) === "true";
  });
}

function typeOf(blocks: readonly Block[]): string | undefined {
  const type = setting(blocks, "type");
  if (!type) return undefined;
  return isJson(type) ? String(JSON.parse(sourceOf(type.expression))) : sourceOf(type.expression);
}

/** The root's variable now takes the known parts, in whatever shape. */
function loosened(block: Block, { name }: ModuleFile): Edit {
  const { start, end } = block.body;
  const flags = flagsOf([block]);
  if (name.endsWith(".json"))
    return { start, end, text: JSON.stringify({ type: "any", ...Object.fromEntries(flags.map((f) => [f, true])) }) };
  return { start, end, text: `\n${lines([...flags.map((flag) => `${flag} = true`), "", "type = any"])}` };
}

function childModule(name: string, blocks: readonly Block[]): string {
  const flags = flagsOf(blocks).map((flag) => `${flag} = true`);
  const type = typeOf(blocks);
  const isAboutItself = ({ body }: Block): boolean =>
    expressionsIn(body)
      .flatMap(referencesOf)
      .every(({ path }) => path[0] === "var" && path[1] === name);
  const rules = blocks.flatMap(({ body }) => body.blocks).filter((rule) => !isJson(rule) && isAboutItself(rule));
  const declaration = [...flags, ...(type === undefined ? [] : [`type = ${type}`]), ...rules.map(codeOf)];
  return `variable "${name}" {\n${lines(declaration)}}\n\noutput "value" {\n${lines([`value = var.${name}`, "", ...flags])}}\n`;
}

function callOf(name: string, value: Value, type: string | undefined): string {
  let parts = 0;
  // A variable of a simple type, or of none, is given its input as text.
  const isText = type === undefined || /^(string|number|bool)$/.test(type);
  const waiting = isText ? UNKNOWN_STRING : assemble(value, () => `try(var.${name}.${KNOWN_PARTS}[${parts++}], null)`);
  // A var file or TF_VAR_ that sets the variable beats the input, here as in the apply.
  const chosen = `[${waiting}, var.${name}][can(var.${name}.${KNOWN_PARTS}) ? 0 : 1]`;
  const [, label] = standInFor(name).split(".");
  return `module "${label}" {\n${lines([`source = "./${MODULES}/${name}"`, "", `${name} = ${chosen}`])}}\n`;
}

/** An expression for the value. `known` gives the one for each of its largest known parts, in order. */
function assemble(value: Value, known: (part: Value) => string): string {
  if (isKnown(value)) return known(value);
  if (isSequence(value)) return `[${value.items.map((item) => assemble(item, known)).join(", ")}]`;
  if (!isMapping(value)) return UNKNOWN_OF_ANY_TYPE;
  return `{ ${[...value.entries].map(([key, item]) => `${quoteHcl(key)} = ${assemble(item, known)}`).join(", ")} }`;
}

function lines(texts: readonly string[]): string {
  return texts.map((text) => (text === "" ? "\n" : `  ${text}\n`)).join("");
}
