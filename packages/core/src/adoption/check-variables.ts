import { remarksForJob } from "../terragrunt/support/options.ts";
import { type Finding, warning } from "./finding.ts";

/** Terragrunt's variables that a job would refuse or ignore. None is a problem, since it may be set only in this shell. */
export function checkVariables(env: Readonly<Record<string, string>>): Finding[] {
  const { refusals, warnings } = remarksForJob(env);
  const fix = "If it is one of the repository's variables, remove or correct it.";
  return [...refusals, ...warnings].map((summary) => warning(summary, fix));
}
