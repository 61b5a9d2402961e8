// What a stack's block may come to in a job whose variables differ from those that are seen here.
import { isUnknown, type Value } from "../../hcl/values.ts";
import { getOrAdd } from "../../text/maps.ts";
import { resolveFrom } from "../../text/paths.ts";
import { RecordingTree } from "../../tree/recording-tree.ts";
import { ANY_NAME, noteWithAnyValues } from "../eval/any-value.ts";
import { collecting, type SharedContext } from "../eval/evaluation.ts";
import { ANY_ENVIRONMENT_FUNCTIONS } from "../eval/functions/any-environment.ts";
import { parseSource } from "../parse/source-address.ts";
import { type ComponentBlock, StackFile } from "./stack-file.ts";

export interface BlockInFile {
  readonly file: StackFile;
  readonly block: ComponentBlock;
}

const contexts = new WeakMap<SharedContext, SharedContext>();

/** The same block with nothing evaluated yet, in the pass "any-environment". */
export function inAnyEnvironment({ file, block }: BlockInFile): BlockInFile {
  const { shared } = file.evaluation;
  const context = getOrAdd(contexts, shared, () => ({
    ...shared,
    functions: ANY_ENVIRONMENT_FUNCTIONS,
    pass: "any-environment" as const,
    readConfigs: new Map(),
    searches: new Map(),
  }));
  if (!block.isInjected) return { file: file.afresh(context), block };
  // The stack above has put its values into this block's text, so that is written anew.
  const redeclared = new StackFile(context, file.path);
  return { file: redeclared, block: redeclared.block(block.type, block.name) ?? block };
}

/**
 * What such a block has read, and the templates and included files that it may have instead. A relative source starts
 * at one of `starts`.
 */
export function readsInAnyEnvironment({ file, block }: BlockInFile, starts: readonly string[]): RecordingTree {
  const { tree, shared } = file.evaluation;
  const named = new RecordingTree(shared.tree);
  for (const path of file.variableIncludes().flatMap(choicesOf)) named.noteFile(resolveFrom(file.directory, path));
  for (const address of sourcesOf({ file, block })) {
    for (const source of starts.map((start) => parseSource(address, start))) {
      if (source.kind === "remote") continue;
      if (source.directory.includes(ANY_NAME)) named.noteGlob(source.directory, "**");
      else named.noteFolder(source.directory);
    }
  }
  const reads = new RecordingTree(shared.tree);
  for (const each of [tree, named]) noteWithAnyValues(reads, each, file.directory);
  return reads;
}

/** What the `source` of such a block may be, if a variable goes into it. */
export function sourcesOf({ file, block }: BlockInFile): string[] {
  return choicesOf(collecting([], () => file.section(block).value("source")));
}

/** A path that comes whole from outside points to no folder of the repository. */
function choicesOf(path: Value | undefined): string[] {
  const options = isUnknown(path) ? (path.options ?? []) : [];
  return options.filter((option): option is string => typeof option === "string" && option !== ANY_NAME);
}
