import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { WorkflowFile } from "@tf-pr-ops/core/adoption/callers";

/** The files of `workflows/`, with their engine not yet filled in. */
export function shippedCallers(): WorkflowFile[] {
  const folder = callersAbove(fileURLToPath(import.meta.url));
  return readdirSync(folder)
    .filter((name) => name.endsWith(".yml"))
    .sort()
    .map((name) => ({ name, text: readFileSync(join(folder, name), "utf8") }));
}

/** Searched for, because the source and the bundle lie at different depths in the package. */
function callersAbove(path: string): string {
  const parent = dirname(path);
  if (parent === path)
    throw new Error("This copy of tfpr lacks its workflows folder. Install the whole package again.");
  const folder = join(parent, "workflows");
  return existsSync(join(folder, "tf-pr-ops.yml")) ? folder : callersAbove(parent);
}
