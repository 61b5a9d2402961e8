import type { UnitResult } from "../stored/results.ts";

/** Above this many drifted units, one issue stands for all. */
export const MOST_DRIFT_ISSUES = 20;

export type DriftState =
  | { readonly kind: "clean"; readonly label: string }
  | { readonly kind: "drifted"; readonly label: string; readonly result: UnitResult }
  | { readonly kind: "ahead"; readonly label: string; readonly pr: number }
  | { readonly kind: "failed"; readonly label: string; readonly result: UnitResult | undefined };

export function hasChanges(result: UnitResult | undefined): boolean {
  return result?.outcome.kind === "planned" && (result.plan?.summary.changes.length ?? 0) > 0;
}

/** `appliedBy` gives the open pull request that has applied a unit. */
export function driftState(
  label: string,
  result: UnitResult | undefined,
  appliedBy: ReadonlyMap<string, number>,
): DriftState {
  if (!result || !["planned", "excluded"].includes(result.outcome.kind)) return { kind: "failed", label, result };
  if (!hasChanges(result)) return { kind: "clean", label };
  const pr = appliedBy.get(label);
  return pr === undefined ? { kind: "drifted", label, result } : { kind: "ahead", label, pr };
}

export interface DriftIssue {
  readonly number: number;
  readonly all: boolean;
  readonly labels: readonly string[];
}

export type IssueAction =
  /** Opens an issue, or refreshes `number`. `undecided` are units of that issue which this run could not judge. */
  | {
      readonly kind: "write";
      readonly number: number | undefined;
      readonly all: boolean;
      readonly drifted: readonly UnitResult[];
      readonly undecided: readonly string[];
    }
  | { readonly kind: "close"; readonly number: number; readonly why: "clean" | "unwatched" | "moved" };

export function driftActions(states: readonly DriftState[], open: readonly DriftIssue[]): IssueAction[] {
  const kinds = new Map(states.map(({ label, kind }) => [label, kind]));
  const isUndecided = (label: string): boolean => kinds.get(label) === "failed" || kinds.get(label) === "ahead";
  const drifted = states.flatMap((state) => (state.kind === "drifted" ? [state.result] : []));
  const shared = open.find((issue) => issue.all);
  const undecided = shared?.labels.filter(isUndecided) ?? [];

  const writes: IssueAction[] =
    drifted.length > MOST_DRIFT_ISSUES || undecided.length > 0
      ? [{ kind: "write", number: shared?.number, all: true, drifted, undecided }]
      : drifted.map((result) => {
          const issue = open.find(({ all, labels }) => !all && labels[0] === result.label);
          return { kind: "write", number: issue?.number, all: false, drifted: [result], undecided: [] };
        });

  const kept = new Set(writes.map(({ number }) => number));
  const closes = open
    .filter(({ number, labels }) => !kept.has(number) && !labels.some(isUndecided))
    .map(({ number, labels }): IssueAction => {
      const has = (kind: DriftState["kind"]): boolean => labels.some((label) => kinds.get(label) === kind);
      return { kind: "close", number, why: has("drifted") ? "moved" : has("clean") ? "clean" : "unwatched" };
    });
  return [...writes, ...closes];
}
