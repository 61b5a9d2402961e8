import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../process/run-child.ts";

/** A new directory outside the checkout, which only this user can read. The caller removes it. */
export function scratchDirectory(env: Environment): string {
  return mkdtempSync(join(env.RUNNER_TEMP || env.TMPDIR || "/tmp", "tfpr-"));
}
