import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Target } from "@tf-pr-ops/core/stored/manifest";
import { unreadFileWarnings } from "@tf-pr-ops/core/terragrunt/support/names";
import { remarksForJob } from "@tf-pr-ops/core/terragrunt/support/options";
import type { JobLog } from "../ports/job.ts";

/** Names the variables and files of Terragrunt's that this job does not act on. A refused one fails each unit instead. */
export function reportIgnored(
  targets: readonly Pick<Target, "unit">[],
  root: string,
  env: Readonly<Record<string, string>>,
  log: Pick<JobLog, "info" | "warn">,
): void {
  const dirs = targets.filter(({ unit }) => unit.kind === "terragrunt").map(({ unit }) => unit.dir.split("/"));
  if (dirs.length === 0) return;
  const above = new Set([".", ...dirs.flatMap((steps) => steps.map((_, at) => join(...steps.slice(0, at + 1))))]);
  const find = (name: string): string[] =>
    [...above].map((dir) => join(dir, name)).filter((path) => existsSync(join(root, path)));
  const { warnings, notes } = remarksForJob(env);
  for (const warning of [...warnings, ...unreadFileWarnings(find)]) log.warn(warning);
  for (const note of notes) log.info(note);
}
