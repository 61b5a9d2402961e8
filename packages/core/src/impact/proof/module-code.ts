import { basename } from "node:path/posix";
import { type Block, childrenOf, type Expression, staticPath } from "../../hcl/ast.ts";
import { GAP } from "../../hcl/symbols.ts";
import type { ModuleFile } from "../../terraform/module-files.ts";
import { pathWordsIn } from "../../terraform/scripts/mentions.ts";
import { getOrAdd } from "../../text/maps.ts";
import { FILE_FUNCTION, PATH_ARGUMENT } from "../../units/module-reads.ts";

const PROSE_ARGUMENT = /^(description|error_message)$/;
/** Data sources and resources whose programs run while planning. */
const RUNS_A_PROGRAM = /^(\w+_)?external$|^shell_|^local_command$/;
/** They take a folder without reading its files. */
const NAMES_ONLY = /^(fileset|basename)$/;

/** What one file of a module may do that following its paths does not show. */
export interface CodeFacts {
  /** The last part of each word in its strings that may be a path. */
  readonly names: Set<string>;
  /** How the paths end that a variable completes, and that may lead out of the module. A job may set it otherwise. */
  readonly endings: Set<string>;
  /** Its provisioners' commands, with gaps. */
  readonly provisioners: string[];
  /** The type of a block that runs a program while planning. */
  program: string | undefined;
  /** It hands a module's whole folder to something, as in `path = path.module`. */
  handsOnFolder: boolean;
  readsInputs: boolean;
}

const facts = new WeakMap<ModuleFile, CodeFacts>();

export function codeFactsOf(file: ModuleFile, root: string): CodeFacts {
  return getOrAdd(facts, file, () => {
    const found: CodeFacts = {
      names: new Set(),
      endings: new Set(),
      provisioners: [],
      program: undefined,
      handsOnFolder: false,
      readsInputs: false,
    };
    for (const block of file.blocks) visitBlock(block, found, root);
    return found;
  });
}

export function mayName({ names, endings }: CodeFacts, path: string): boolean {
  return names.has(basename(path)) || [...endings].some((ending) => path.endsWith(ending));
}

function visitBlock({ type, labels: [label = ""], body }: Block, found: CodeFacts, root: string): void {
  const isResource = type === "data" || type === "resource" || type === "ephemeral";
  if (isResource && RUNS_A_PROGRAM.test(label)) found.program = label;
  for (const { name, expression } of body.attributes.values()) {
    if (PROSE_ARGUMENT.test(name)) continue;
    if (type === "provisioner") found.provisioners.push(textOf(expression));
    if (type !== "module" || name !== "source")
      found.handsOnFolder ||= PATH_ARGUMENT.test(name) && isHere(textOf(expression));
    visit(expression, found, root);
  }
  for (const block of body.blocks) visitBlock(block, found, root);
}

function visit(node: Expression, found: CodeFacts, root: string): void {
  if (node.kind === "literal" && typeof node.value === "string") {
    found.readsInputs ||= node.value.includes("TF_VAR");
    for (const word of pathWordsIn(node.value, root)) found.names.add(basename(word));
  }
  if (isFolder(node)) found.handsOnFolder = true;
  const children = childrenOf(node);
  const path = node.kind === "call" && FILE_FUNCTION.test(node.name) ? children[0] : undefined;
  const leadsOut = path?.kind === "template" && !path.parts.some(isFolder) ? path : undefined;
  if (leadsOut || (node.kind === "template" && textOf(node).includes("../"))) {
    const [ending] = /(?<=\0)[^/\0]*\.\w+$/.exec(textOf(leadsOut ?? node)) ?? [];
    if (ending) found.endings.add(ending);
  }
  for (const [at, child] of children.entries()) {
    const leadsOn =
      node.kind === "template"
        ? namesEntry(children.slice(at + 1))
        : node.kind === "call" && NAMES_ONLY.test(node.name);
    if (!isFolder(child) || !leadsOn) visit(child, found, root);
  }
}

function isFolder(node: Expression): boolean {
  return staticPath(node)?.[0] === "path";
}

/** Whether what follows a folder in a template goes on to something in it or beside it. */
function namesEntry(parts: readonly Expression[]): boolean {
  const [word = ""] = parts
    .map(textOf)
    .join("")
    .split(/[\s"']/, 1);
  return word.startsWith("/") && !isHere(word);
}

function isHere(text: string): boolean {
  return /^[./]+$/.test(text);
}

function textOf(node: Expression): string {
  if (node.kind === "template") return node.parts.map(textOf).join("");
  return node.kind === "literal" && typeof node.value === "string" ? node.value : GAP;
}
