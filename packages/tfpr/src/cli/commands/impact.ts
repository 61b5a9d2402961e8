import type { Impact, RemovedUnit } from "@tf-pr-ops/core/stored/impact";
import { count } from "@tf-pr-ops/core/text/plural";
import { tuneForShortRun } from "@tf-pr-ops/runner/short-run";
import { assessChange } from "../../adapters/git/assess.ts";
import { localParts } from "../../adapters/git/local-parts.ts";
import { defineCommand } from "../command.ts";

/** Stands in for the number of units, which is known only when the work is done. */
const LARGE_ESTATE = 1000;

export const command = defineCommand({
  usage: "--base REF [--head REF] [--json]",
  examples: ["tfpr impact --base origin/main", "tfpr impact --base main --head my-branch --json"],
  flags: {
    base: { type: "string", help: "The branch or commit that the change would merge into" },
    head: { type: "string", help: "The change's last commit (default HEAD); uncommitted edits do not count" },
    json: { type: "boolean", help: "Print JSON" },
  },
  async run({ flags, cwd, env, log, print }): Promise<number> {
    const { base, head = "HEAD" } = flags;
    if (!base) throw new Error("Name the branch to compare with, as in `tfpr impact --base origin/main`.");
    await tuneForShortRun(LARGE_ESTATE);
    const warnings = new Set<string>();
    const parts = localParts(env, (warning) => warnings.add(warning));
    const impact = await assessChange(cwd, { base, head, pinned: [], env, parts });
    for (const warning of warnings) log.warn(warning);
    print(flags.json ? asJson(impact) : asText(impact, base));
    for (const { summary, message } of impact.problems) {
      log.error(message.includes(summary) ? message : `${summary}\n${message}`);
    }
    return impact.problems.length > 0 ? 1 : 0;
  },
});

function asJson({ units, removed, unattributed }: Impact): string {
  return JSON.stringify({
    units: units.map(({ unit, reasons }) => ({ label: unit.label, reasons })),
    removed: removed.map(({ unit }) => unit.label),
    unattributed,
  });
}

function asText({ units, removed, unattributed, behind, problems }: Impact, base: string): string {
  const sections = [
    section(
      `${count(units.length, "unit")} to plan`,
      units.flatMap(({ unit, reasons }) => [unit.label, ...reasons.map((reason) => `  ${reason}`)]),
    ),
    section(`${count(removed.length, "unit")} removed`, removed.map(describeRemoval)),
    section(`${count(unattributed.length, "Terraform path")} changed outside the planned units`, unattributed),
    section(
      `Behind ${base}, which must be merged in before an apply`,
      behind.map(({ label, paths }) => `${label}: ${paths.join(", ")}`),
    ),
  ].flat();
  return sections.join("\n\n") || (problems.length > 0 ? "The impact cannot be told." : "No Terraform changes.");
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`${title}:\n${lines.map((line) => `  ${line}`).join("\n")}`] : [];
}

function describeRemoval({ unit, excluded, renamedTo }: RemovedUnit): string {
  if (renamedTo !== undefined)
    return `${unit.label} (looks like a rename to ${renamedTo}, which is not known to have its state)`;
  return excluded ? `${unit.label} (left out by projects.yml)` : unit.label;
}
