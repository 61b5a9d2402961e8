import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { PROJECTS_FILE_NAMES } from "@tf-pr-ops/core/units/projects-file";
import type { Environment } from "../process/run-child.ts";
import { readText } from "../read-file.ts";

/** The pull request's files and the base branch's. A gate runs in one of them, and finds its rules there. */
export interface Trees {
  readonly root: string;
  readonly baseRoot: string;
}

/** A pull request's own policies count only while the base branch has none, when they can only add to the rules. */
export function conftestHome({ root, baseRoot }: Trees, env: Environment): string | undefined {
  return [baseRoot, root].find(
    (tree) => namesItsPolicies(tree) || holdsRego(resolve(tree, env.CONFTEST_POLICY || "policy")),
  );
}

/**
 * checkov is strictest with no configuration, so a pull request may not bring the first one,
 * unless it brings the first `projects.yml` too, and with it the gate itself.
 */
export function checkovHome({ root, baseRoot }: Trees): string {
  const baseHasRules = [...PROJECTS_FILE_NAMES, ".checkov.yaml", ".checkov.yml"].some((name) =>
    existsSync(join(baseRoot, name)),
  );
  return baseHasRules ? baseRoot : root;
}

function namesItsPolicies(tree: string): boolean {
  return /^\s*"?(?:policy|update)"?\s*=/m.test(readText(join(tree, "conftest.toml")) ?? "");
}

function holdsRego(path: string): boolean {
  if (!existsSync(path)) return false;
  const files = statSync(path).isDirectory() ? readdirSync(path, { recursive: true, encoding: "utf8" }) : [path];
  return files.some((file) => file.endsWith(".rego"));
}
