import { randomBytes } from "node:crypto";
import { HclError, type Range } from "../../src/hcl/diagnostics.ts";
import { evaluate } from "../../src/hcl/evaluate.ts";
import { TERRAFORM_FUNCTIONS } from "../../src/hcl/functions/library.ts";
import { encodeJson } from "../../src/hcl/json.ts";
import { type Binding, type Host, lookup, type Scope } from "../../src/hcl/scope.ts";
import { expression } from "../../src/hcl/syntax/expressions.ts";
import { Scanner } from "../../src/hcl/syntax/scanner.ts";
import { sourceFile } from "../../src/hcl/syntax/source.ts";
import { unknown } from "../../src/hcl/values.ts";
import type { SourceTree } from "../../src/tree/source-tree.ts";

export const SYSTEM = { home: "/home/me", workingDirectory: "/repo", now: () => new Date(1e12 + 5), randomBytes };

/** Files by absolute path, in a repository at /repo. */
export function treeOf(files: Record<string, string>): SourceTree {
  const below = (path: string) => Object.keys(files).filter((file) => file.startsWith(`${path}/`));
  const kind = (path: string) => (path in files ? "file" : below(path).length > 0 ? "directory" : undefined);
  const names = (path: string) => new Set(below(path).map((file) => file.slice(path.length + 1).split("/")[0]));
  return {
    root: "/repo",
    kind,
    read: (path) => (path in files ? Buffer.from(files[path]) : undefined),
    list: (path) => [...names(path)].sort().map((name) => ({ name, kind: kind(`${path}/${name}`) ?? "file" })),
    links: () => [],
    covers: (path) => `${path}/`.startsWith("/repo/"),
  };
}

type Members = Record<string, Binding | ((range: Range) => Binding)>;

/** A member that is a function is called each time it is touched. */
export function lazy(members: Members) {
  return lookup(
    () => Object.keys(members),
    (name, range) => {
      const member = Object.hasOwn(members, name) ? members[name] : undefined;
      return typeof member === "function" ? member(range) : member;
    },
  );
}

export function parseExpression(path: string, text: string) {
  const s = new Scanner(sourceFile(path, text));
  s.newlinesCount = false;
  const parsed = expression(s);
  if (s.peek() !== "") s.unexpected("the end of the expression", "Remove what follows it.");
  return parsed;
}

/** A scope in /repo/unit, where `later` is unknown. */
export function scopeOf(host: Partial<Host> = {}, variables: Members = {}): Scope {
  return {
    variables: lazy({ later: (range) => unknown("a later value", range), ...variables }),
    functions: TERRAFORM_FUNCTIONS,
    directory: "/repo/unit",
    host: { tree: treeOf({}), ...host },
  };
}

export function run(source: string, scope = scopeOf()) {
  return evaluate(parseExpression("test.hcl", source), scope);
}

export function json(source: string, scope = scopeOf()) {
  return encodeJson(run(source, scope));
}

export function errorOf(action: () => unknown) {
  try {
    action();
  } catch (error) {
    if (error instanceof HclError) return error;
    throw error;
  }
  throw new Error("Expected an HclError, but nothing was thrown");
}
