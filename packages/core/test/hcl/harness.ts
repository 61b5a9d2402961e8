import { randomBytes } from "node:crypto";
import { HclError } from "../../src/hcl/diagnostics.ts";
import { evaluate } from "../../src/hcl/evaluate.ts";
import { TERRAFORM_FUNCTIONS } from "../../src/hcl/functions/library.ts";
import { encodeJson } from "../../src/hcl/json.ts";
import { parseExpression } from "../../src/hcl/parser.ts";
import { type Host, namespace, type Scope } from "../../src/hcl/scope.ts";
import { unknown } from "../../src/hcl/values.ts";
import type { SourceTree } from "../../src/units/source-tree.ts";

export const WORLD = { home: "/home/me", workingDirectory: "/repo", now: () => new Date(1e12 + 5), randomBytes };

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

/** A scope in /repo/unit, where `later` is unknown. */
export function scopeOf(host: Partial<Host> = {}, variables: Parameters<typeof namespace>[0] = {}): Scope {
  return {
    variables: namespace({ later: (range) => unknown("a later value", range), ...variables }),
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
