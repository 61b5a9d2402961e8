import { code, commandFor } from "../report/markdown.ts";
import type { Impact } from "../stored/impact.ts";
import type { Refusal, UnitResult } from "../stored/results.ts";
import { count } from "../text/plural.ts";
import { behindRefusal } from "./admission.ts";
import { applyGraph, isDestroyed, pendingDestroys } from "./destroy.ts";
import { type History, type Standing, settledUnits } from "./standing.ts";

export interface Verdict {
  readonly green: boolean;
  readonly title: string;
  /** Markdown that says what to do next. */
  readonly advice: string;
  /** The units or paths concerned. */
  readonly subjects: readonly string[];
}

/** `standings` includes this run's own records. */
export interface GateFacts extends History {
  readonly applying: boolean;
  readonly baseRef: string;
  readonly impact: Impact;
  /** The units that this run was to cover. */
  readonly expected: readonly string[];
  readonly results: readonly UnitResult[];
  /** The applied units that discovery knew of. */
  readonly kept: readonly string[];
}

type Trouble =
  | "lost"
  | "locked"
  | "plan-failed"
  | "apply-failed"
  | "plan-changed"
  | "refused"
  | "unapplied"
  | "deferred"
  | "unplanned";

const REPLAN = "Comment `/plan`, review the new plan, then `/apply`.";

export function red(title: string, advice: string, subjects: readonly string[] = []): Verdict {
  return { green: false, title, advice, subjects };
}

export function refusedVerdict(prefix: string, { reason, advice }: Refusal, subjects: readonly string[] = []): Verdict {
  return red(`${prefix}: ${reason}`, advice, subjects);
}

export const UNFINISHED = red("The run did not finish", `It was cancelled or it crashed. ${REPLAN}`);

export function unlockedVerdict(labels: readonly string[]): Verdict {
  return red(
    `${count(labels.length, "unit")} unlocked: comment /plan`,
    `Another pull request may now change them. ${REPLAN}`,
    labels,
  );
}

/** Green needs evidence for every unit: whatever is not shown to match what is live is red. */
export function mergeGate(facts: GateFacts): Verdict {
  const { impact, standings } = facts;
  const [problem] = impact.problems;
  if (problem) {
    const title = `Configuration error: ${problem.summary}`;
    return red(
      title,
      "The comment on the pull request gives the place and the fix.",
      impact.problems.map((each) => each.summary),
    );
  }

  const graph = applyGraph(impact, pendingDestroys(impact, standings));
  const destroyed = impact.removed.map(({ unit }) => unit.label).filter((label) => isDestroyed(label, standings));
  const settled = new Set([...settledUnits(graph, facts), ...destroyed]);
  const results = new Map(facts.results.map((result) => [result.label, result]));
  const expected = new Set(facts.expected);
  const troubles = new Map<Trouble, string[]>();
  for (const label of new Set([...graph.keys(), ...expected])) {
    const result = results.get(label);
    const standing = standings.get(label);
    const trouble =
      expected.has(label) && !result
        ? "lost"
        : (troubleInRun(result, standing, facts.applying) ??
          (settled.has(label) ? undefined : troubleOnRecord(standing)));
    if (trouble) troubles.set(trouble, [...(troubles.get(trouble) ?? []), label]);
  }
  const when = (
    trouble: Trouble,
    title: (units: string, several: string) => string,
    advice: string,
  ): Verdict | undefined => {
    const labels = troubles.get(trouble);
    if (!labels) return undefined;
    const units = count(labels.length, "unit");
    return red(title(units, labels.length > 1 ? ` (${units})` : ""), advice, labels);
  };

  const deferred = when(
    "deferred",
    (units) => `${units} deferred: comment /plan`,
    `They can be planned once their upstream is applied. ${REPLAN}`,
  );

  return (
    behind(facts) ??
    when(
      "locked",
      (_, several) => `Unit locked by another PR${several}`,
      "Comment `/plan` once that pull request has merged, closed or been unlocked.",
    ) ??
    when(
      "apply-failed",
      (units) => `Apply failed for ${units}`,
      "Read the report, mend the cause, then comment `/apply` to finish.",
    ) ??
    when(
      "plan-failed",
      (units) => `Plan failed for ${units}`,
      "Read the report, mend the cause, then push or comment `/plan`.",
    ) ??
    when(
      "lost",
      (units) => `No result for ${units}: the run did not finish`,
      `A job was cancelled or crashed, or its result was lost. ${REPLAN}`,
    ) ??
    when("plan-changed", (_, several) => `Apply blocked: the plan changed since review${several}`, REPLAN) ??
    refusal(facts, troubles.get("refused")) ??
    unattributed(impact.unattributed) ??
    // After an apply, what is still unapplied waits behind a deferred unit, and another apply would not help.
    (facts.applying ? deferred : undefined) ??
    when(
      "unapplied",
      (units) => `${units} with unapplied changes: comment /apply`,
      "Review the plan, get the required approval, then comment `/apply`.",
    ) ??
    deferred ??
    when("unplanned", (units) => `${units} without a current plan: comment /plan`, REPLAN) ??
    forgotten(facts) ??
    orphaned(facts) ??
    green(facts, [...graph.keys(), ...destroyed])
  );
}

function troubleInRun(
  result: UnitResult | undefined,
  standing: Standing | undefined,
  applying: boolean,
): Trouble | undefined {
  // When only the last job of an old run is run again, the journal knows better.
  if (!result || result.at < (standing?.at ?? 0)) return undefined;
  const { kind } = result.outcome;
  switch (kind) {
    case "failed":
    case "blocked":
      return applying ? "apply-failed" : "plan-failed";
    case "superseded":
      return "refused";
    case "apply-failed":
    case "plan-changed":
    case "locked":
    case "deferred":
    case "refused":
      return kind;
    default:
      return undefined;
  }
}

function troubleOnRecord(standing: Standing | undefined): Trouble {
  if (standing?.kind === "planned") {
    if (standing.partly) return "apply-failed";
    if (standing.review.size > 0) return "unapplied";
  }
  if (standing?.kind !== "unplanned" || standing.why === "withdrawn") return "unplanned";
  return standing.why === "failed" || standing.why === "blocked" ? "plan-failed" : standing.why;
}

function behind({ impact, baseRef }: GateFacts): Verdict | undefined {
  if (impact.behind.length === 0) return undefined;
  return refusedVerdict(
    "Apply blocked",
    behindRefusal(baseRef),
    impact.behind.map(({ label }) => label),
  );
}

function refusal({ results, applying }: GateFacts, labels: readonly string[] | undefined): Verdict | undefined {
  const outcome = results.find(({ label }) => label === labels?.[0])?.outcome;
  if (!outcome || !("refusal" in outcome)) return undefined;
  return refusedVerdict(applying ? "Apply blocked" : "Plan skipped", outcome.refusal, labels);
}

export function unattributed(paths: readonly string[]): Verdict | undefined {
  if (paths.length === 0) return undefined;
  const title = `${paths.length} Terraform path(s) changed outside the planned units`;
  const named = `${title}: ${paths.join(", ")}`;
  const advice =
    "No unit reads them, so nothing planned them. Add the unit that should, or list them under `gate_ignore` in `projects.yml`.";
  return red(named.length <= 140 ? named : title, advice, paths);
}

/** Units that turned out to be applied after discovery had chosen what to plan. */
function forgotten({ impact, applied, kept }: GateFacts): Verdict | undefined {
  const known = new Set([...kept, ...[...impact.units, ...impact.removed].map(({ unit }) => unit.label)]);
  const labels = applied.map(({ label }) => label).filter((label) => !known.has(label));
  if (labels.length === 0) return undefined;
  return red(`${count(labels.length, "applied unit")} left out of this run: comment /plan`, REPLAN, labels);
}

function orphaned({ impact, applied }: GateFacts): Verdict | undefined {
  const accounted = new Set([
    ...impact.removed.map(({ unit }) => unit.label),
    ...applied.filter(({ released }) => released).map(({ label }) => label),
  ]);
  const labels = impact.orphaned.filter((label) => !accounted.has(label));
  const [first] = labels;
  if (first === undefined) return undefined;
  return red(
    `${count(labels.length, "unit")} applied by this PR but no longer in it`,
    `Their resources may still be live. Restore them, or destroy them by hand and then comment ${code(commandFor("unlock", first))} and \`/plan\`.`,
    labels,
  );
}

function green({ impact, standings }: GateFacts, covered: readonly string[]): Verdict {
  const left = impact.removed.map(({ unit }) => unit.label).filter((label) => !covered.includes(label));
  const removal = left.length > 0 && `${count(left.length, "unit")} removed; destroy by hand, see the PR comment`;
  const applied = covered.filter((label) => (standings.get(label)?.changedAt ?? 0) > 0).length;
  const rest = applied < covered.length ? `, ${covered.length - applied} with no changes` : "";
  const main =
    applied > 0
      ? `${count(applied, "unit")} applied${rest}`
      : covered.length > 0 && `No changes in ${count(covered.length, "unit")}`;
  return {
    green: true,
    title: [main, removal].filter(Boolean).join("; ") || "No Terraform changes",
    advice: "Nothing is left to apply. The pull request can be merged.",
    subjects: [...covered, ...left],
  };
}
