import { join } from "node:path/posix";
import { asString } from "../../../hcl/convert.ts";
import { ValueError } from "../../../hcl/diagnostics.ts";
import { quote } from "../../../hcl/functions/glob.ts";
import { coveredPath, reportUnknownRead } from "../../../hcl/functions/paths.ts";
import { compileRegex } from "../../../hcl/functions/regex.ts";
import { checkItems } from "../../../hcl/limits.ts";
import type { Call, HclFunction } from "../../../hcl/scope.ts";
import { derived } from "../../../hcl/unknowns.ts";
import { isUnknown, stringList } from "../../../hcl/values.ts";
import { resolveFrom } from "../../../text/paths.ts";
import type { SourceTree } from "../../../tree/source-tree.ts";
import { layerOf } from "./caller.ts";

const BOUNDARY = "--terragrunt-boundary";
const WILD = /[*?[{\\]/;
const TOKEN = /\\.|\*\*+|\[[^\]]+\]|./gsu;
/** Patterns to which `fileset` gives the same matches, or more. */
const AS_IN_FILESET = /^(?:(?:\*\*|(?:[\w.?-]|\*(?!\*))+)(?:\/|$))+$/;

/** `mark_glob_as_read`: the absolute paths of the files that match. It starts from the unit, even in an included file. */
export const markGlobAsRead: HclFunction = (args, call) => {
  const { tree, configuration } = layerOf(call);
  const { directory } = configuration;
  const last = args.at(-1);
  if (isUnknown(last)) {
    const { variables, functions, host } = call.scope;
    reportUnknownRead(last.prefix.split(WILD, 1)[0] ?? "", {
      ...call,
      scope: { variables, functions, host, directory },
    });
    return derived(last);
  }
  if (last === undefined) throw new ValueError("it needs a pattern", 'Write one like "*.yaml".');
  const segments = asString(last).split("/");
  const firstWild = segments.findIndex((segment) => WILD.test(segment));
  const wild = firstWild === -1 ? "" : segments.splice(firstWild).join("/");
  const base = resolveFrom(directory, segments.length === 0 ? "." : segments.join("/") || "/");
  const flags = args.slice(0, -1);
  if (!flags.some(isUnknown)) checkBoundary(base, flags.map(asString), call);
  const covered = coveredPath(base, call);
  if (isUnknown(covered)) return covered;

  if (wild !== "") tree.noteGlob(base, AS_IN_FILESET.test(wild) ? wild : "**");
  const found = wild === "" ? [base].filter((path) => tree.kind(path) === "file") : walk(tree.unrecorded, base, wild);
  for (const path of found) tree.noteFile(path);
  return stringList(found);
};

/** A variable that is empty by mistake must not start a walk of the whole machine. */
function checkBoundary(base: string, flags: readonly string[], call: Call): void {
  const { tree, configuration } = layerOf(call);
  const given = new RegExp(`^${BOUNDARY}[=\0]([^\0]+)$`).exec(flags.join("\0"))?.[1];
  if (flags.length > 0 && given === undefined)
    throw new ValueError("it takes one pattern", `Before it, give only "${BOUNDARY}=FOLDER".`);
  const repository = tree.unrecorded.kind(join(tree.root, ".git")) ? tree.root : "/";
  const boundary = given === undefined ? repository : resolveFrom(configuration.directory, given);
  if (!join(base, "/").startsWith(join(boundary, "/")))
    throw new ValueError(`the pattern leads outside ${boundary}`, `Correct it, or give "${BOUNDARY}=FOLDER" first.`);
}

/** A symlink counts as a file, and is not entered. */
function walk(tree: SourceTree, base: string, pattern: string): string[] {
  const matches = matcherFor(`/${pattern}`);
  const found: string[] = [];
  const visit = (folder: string, levels: number): void => {
    for (const { name, kind } of tree.list(join(base, folder)) ?? []) {
      const path = `${folder}/${name}`;
      if (kind === "directory" || kind === "submodule") {
        if (levels > 1) visit(path, levels - 1);
      } else if (matches(path)) checkItems(found.push(join(base, path)));
    }
  };
  visit("", pattern.includes("**") ? Infinity : pattern.split("/").length);
  return found;
}

/** Unlike in `fileset`, `**` is any text, so the slashes around it must both be there, unless it is the only wildcard. */
function matcherFor(pattern: string): (path: string) => boolean {
  const [head = "", tail, ...more] = pattern.split("**");
  if (tail !== undefined && more.length === 0 && !WILD.test(head + tail))
    return (path) => path.startsWith(head) && path.endsWith(tail);
  let braces = 0;
  const source = pattern.replace(TOKEN, (token) => {
    if (token.startsWith("*")) return token === "*" ? "[^/]*" : ".*";
    if (token === "?") return "[^/]";
    if (token === "[") throw new ValueError("the pattern has a [ that is never closed", "Close it, or write \\\\[.");
    if (token.startsWith("[")) return token.replace(/^\[\^/, "[\\^").replace(/^\[!/, "[^");
    if (token === "{" || (token === "}" && braces > 0)) braces += token === "{" ? 1 : -1;
    else if (token !== "," || braces === 0) return quote(token.replace(/^\\(?=.)/s, ""));
    return token === "{" ? "(?:" : token === "}" ? ")" : "|";
  });
  const regex = compileRegex(`(?s)${source}`);
  return (path) => regex.matches(path);
}
