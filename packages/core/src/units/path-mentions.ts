import { resolve } from "node:path/posix";
import { childrenOf, type Expression } from "../hcl/ast.ts";
import type { Scope } from "../hcl/scope.ts";
import { isKnown, isMapping, isSequence, isUnknown, type Value } from "../hcl/values.ts";
import { folderOf } from "../text/paths.ts";
import type { RecordingTree } from "../tree/recording-tree.ts";
import { isAtOrBelow } from "../tree/repository-paths.ts";
import { turnsOf, valueIn } from "./module-scope.ts";

/** Stands for the unknown part of a text. */
const GAP = "\0";
const WORD = /[^\s"'`;|&<>(),:=]*/y;
/** A text may be one relative path, or a command with paths such as `../x` in it. */
const RELATIVE_START = /^(?=[\w.][\w./-]*$)|(?<![\w./\0-])(?=\.\.?\/)/g;

/** Where a text is used, which says how to understand the paths in it. */
interface Usage {
  /** Where a relative path starts. Without it, only absolute paths count. */
  readonly workingDirectory?: string | undefined;
  /** A path that leads here, or to a directory above, names a place to work in and no files. */
  readonly home?: string | undefined;
}

/**
 * The texts that an expression gives. Where its value is not wholly known, its parts are evaluated one by one, so
 * that no unknown or fault hides a file function or a path beside it.
 */
export function textsOfExpression(expression: Expression, scope: Scope): string[] {
  const value = valueIn(expression, scope);
  if (isKnown(value)) return textsOf(value);
  if (expression.kind === "for") {
    const [collection, ...body] = childrenOf(expression);
    if (collection) textsOfExpression(collection, scope);
    return turnsOf(expression, scope).flatMap((turn) => body.flatMap((part) => textsOfExpression(part, turn)));
  }
  if (expression.kind !== "template") {
    return [...textsOf(value), ...childrenOf(expression).flatMap((child) => textsOfExpression(child, scope))];
  }
  const inner: string[] = [];
  const pieces = expression.parts.map((part) => {
    const piece = valueIn(part, scope);
    if (typeof piece === "string") return piece;
    inner.push(...textsOfExpression(part, scope));
    return GAP;
  });
  return isUnknown(value) && value.options ? textsOf(value) : [pieces.join(""), ...inner];
}

export function textsOf(value: Value): string[] {
  if (typeof value === "string") return [value];
  if (isUnknown(value)) return value.options?.flatMap(textsOf) ?? [value.prefix + GAP];
  if (isMapping(value)) return [...value.entries.values()].flatMap(textsOf);
  return isSequence(value) ? value.items.flatMap(textsOf) : [];
}

/** Providers and provisioners open files too: a folder to zip, a chart, a script. Notes those that a text names. */
export function noteMentions(tree: RecordingTree, text: string, { workingDirectory, home }: Usage): void {
  const starts: number[] = [];
  for (let at = text.indexOf(tree.root); at !== -1; at = text.indexOf(tree.root, at + 1)) starts.push(at);
  if (workingDirectory !== undefined) starts.push(...[...text.matchAll(RELATIVE_START)].map(({ index }) => index));

  const locate = (spelled: string): string => resolve(workingDirectory ?? tree.root, spelled);
  for (const start of starts) {
    WORD.lastIndex = start + (text.startsWith(tree.root, start) ? tree.root.length : 0);
    WORD.test(text);
    const hasSpaces = WORD.lastIndex < text.length && tree.unrecorded.kind(locate(text.slice(start))) !== undefined;
    const spelled = text.slice(start, hasSpaces ? undefined : WORD.lastIndex);
    const [known = "", ...rest] = spelled.split(/[\0*?$]/);
    const path = locate(rest.length > 0 ? folderOf(known) : known);
    if (!isAtOrBelow(path, tree.root)) continue;
    if (rest.length === 0 && home !== undefined && isAtOrBelow(home, path)) continue;
    if (rest.length > 0 || tree.kind(path) === "directory") tree.noteFolder(path);
    else tree.noteFile(path);
  }
}
