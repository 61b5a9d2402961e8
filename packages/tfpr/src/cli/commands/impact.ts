import type { ProvenImpact, WantsProofs } from "@tf-pr-ops/core/impact/compute";
import { type Forecast, forecastOf } from "@tf-pr-ops/core/impact/proof/forecast";
import { describeObstacle } from "@tf-pr-ops/core/report/obstacles";
import type { ImpactedUnit, RemovedUnit } from "@tf-pr-ops/core/stored/impact";
import { count } from "@tf-pr-ops/core/text/plural";
import { tuneForShortRun } from "@tf-pr-ops/runner/short-run";
import { assessChange } from "../../adapters/git/assess.ts";
import { localParts } from "../../adapters/git/local-parts.ts";
import { defineCommand } from "../command.ts";

/** Stands in for the number of units, which is known only when the work is done. */
const LARGE_ESTATE = 1000;
const WHY_LEFT_OUT = "all that reaches the tool is the same";

export const command = defineCommand({
  usage: "--base REF [--head REF] [--scope impacted|changed] [--json]",
  examples: [
    "tfpr impact --base origin/main",
    "tfpr impact --base origin/main --scope changed",
    "tfpr impact --base main --head my-branch --json",
  ],
  flags: {
    base: { type: "string", help: "The branch or commit that the change would merge into" },
    head: { type: "string", help: "The change's last commit (default HEAD); uncommitted edits do not count" },
    scope: { type: "string", choices: ["impacted", "changed"], help: "Try another plan.scope than the base's" },
    json: { type: "boolean", help: "Print JSON" },
  },
  async run({ flags, cwd, env, log, print }): Promise<number> {
    const { base, head = "HEAD", scope } = flags;
    if (!base) throw new Error("Name the branch to compare with, as in `tfpr impact --base origin/main`.");
    await tuneForShortRun(LARGE_ESTATE);
    const warnings = new Set<string>();
    const parts = localParts(env, (warning) => warnings.add(warning));
    const wantsProofs: WantsProofs = ({ plan }) => (scope ?? plan.scope) === "changed";
    const impact = await assessChange(cwd, { base, head, pinned: [], env, parts, wantsProofs });
    for (const warning of warnings) log.warn(warning);
    print(flags.json ? asJson(impact) : asText(impact, base));
    for (const { summary, message } of impact.problems) {
      log.error(message.includes(summary) ? message : `${summary}\n${message}`);
    }
    return impact.problems.length > 0 ? 1 : 0;
  },
});

function asJson(impact: ProvenImpact): string {
  const { planned, onStandby, leftOut } = forecastOf(impact.units, impact.proofs);
  const entryOf = ({ unit: { label }, reasons }: ImpactedUnit): object => ({
    label,
    reasons,
    obstacles: impact.proofs && planned.get(label),
    only_if_outputs_change: onStandby.get(label),
  });
  const isLeftOut = ({ unit }: ImpactedUnit): boolean => leftOut.has(unit.label);
  return JSON.stringify({
    units: impact.units.filter((entry) => !isLeftOut(entry)).map(entryOf),
    removed: impact.removed.map(({ unit }) => unit.label),
    unattributed: impact.unattributed,
    left_out:
      impact.proofs && impact.units.filter(isLeftOut).map((entry) => ({ ...entryOf(entry), why: WHY_LEFT_OUT })),
  });
}

function unitSections(units: readonly ImpactedUnit[], { planned, onStandby, leftOut }: Forecast): string[][] {
  const listed = (title: string, notesOn: (label: string) => readonly string[] | undefined): string[] => {
    const entries = units.flatMap(({ unit: { label }, reasons }) => {
      const notes = notesOn(label);
      return notes ? [[label, ...[...reasons, ...notes].map((line) => `  ${line}`)]] : [];
    });
    return section(`${count(entries.length, "unit")} ${title}`, entries.flat());
  };
  return [
    listed("to plan", (label) => planned.get(label)?.map(describeObstacle)),
    listed("to plan only if an upstream's outputs change", (label) =>
      onStandby.get(label)?.map((source) => `waits for the plan of ${source}`),
    ),
    listed(`left out, since ${WHY_LEFT_OUT}`, (label) => (leftOut.has(label) ? [] : undefined)),
  ];
}

function asText({ units, proofs, removed, unattributed, behind, problems }: ProvenImpact, base: string): string {
  const sections = [
    ...unitSections(units, forecastOf(units, proofs)),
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
