import type { RunPolicy } from "../decide/run-policy.ts";
import { planAsDiff } from "../plan/plan-text.ts";
import { isOutput } from "../stored/changes.ts";
import type { UnitResult } from "../stored/results.ts";
import { count } from "../text/plural.ts";
import { dangerFirst, describeChange, isDestructive } from "./changes.ts";
import { code } from "./markdown.ts";
import { type Conclusion, errorOf, statusOf } from "./status.ts";

/** Units with the same outcome, and the same actions on the same attributes. */
export interface Group {
  readonly conclusion: Conclusion;
  readonly destructive: boolean;
  /** Markdown that completes "27 units: …". */
  readonly description: string;
  /** Stands for the group. */
  readonly first: UnitResult;
  readonly members: readonly UnitResult[];
}

function describe(mode: RunPolicy["mode"], result: UnitResult): string {
  const { outcome, plan } = result;
  const changes = plan?.summary.changes ?? [];
  if (outcome.kind === "locked" && outcome.applied) return `locked by #${outcome.owner}, which has applied it`;
  if (outcome.kind === "skipped" && outcome.because) return "skipped, as an upstream unit was not applied";
  if (outcome.kind === "confirmed" || (outcome.kind === "planned" && changes.length === 0)) return "no changes";
  if (outcome.kind !== "planned" && outcome.kind !== "applied") {
    const { title } = statusOf(mode, result);
    // Only a step's name is not our own words.
    return outcome.kind === "blocked" ? code(title.slice(0, 200)) : title;
  }
  const resources = dangerFirst(changes.filter((change) => !isOutput(change)));
  const outputs = changes.length - resources.length;
  const parts = [
    ...resources.slice(0, 3).map(describeChange),
    resources.length > 3 && `${resources.length - 3} more`,
    outputs > 0 && count(outputs, "output"),
    outcome.kind === "applied" && outcome.basis.kind !== "match" && `_${outcome.basis.kind}_`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** Failures first, then deletes and replaces, then other changes, then the rest; larger groups first within each. */
export function groupResults(mode: RunPolicy["mode"], results: readonly UnitResult[]): Group[] {
  const groups = new Map<string, Group & { members: UnitResult[] }>();
  for (const result of results) {
    const description = describe(mode, result);
    const attributes = result.plan?.summary.changes.map((change) => change.attributes);
    const key = [description, result.plan?.fingerprint.actions, JSON.stringify(attributes), errorOf(result)].join("\n");
    const { conclusion } = statusOf(mode, result);
    const destructive = result.plan?.summary.changes.some(isDestructive) ?? false;
    const group = groups.get(key) ?? { conclusion, destructive, description, first: result, members: [] };
    group.members.push(result);
    groups.set(key, group);
  }
  return [...groups.values()].sort((a, b) => urgency(a) - urgency(b) || b.members.length - a.members.length);
}

export function urgency({ conclusion, destructive, first }: Group): number {
  if (conclusion === "failure") return 0;
  if (destructive) return 1;
  if (first.outcome.kind === "excluded") return 4;
  return conclusion === "neutral" || (first.plan?.summary.changes.length ?? 0) > 0 ? 2 : 3;
}

export function examplePlan({ first }: Group): string | undefined {
  const changes = first.plan?.summary.changes.length ?? 0;
  return first.outcome.kind === "planned" && changes > 0 ? planAsDiff(first.output) : undefined;
}
