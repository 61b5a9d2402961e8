import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { RunSettings } from "@tf-pr-ops/core/stored/settings";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import type { Repository } from "@tf-pr-ops/tfpr/ports/job";
import { existing } from "./github.ts";

/** Three units: `b` reads the output of `a`, and `c` stands alone. */
export const LABELS = ["a", "b", "c"];
export const UPSTREAM: Readonly<Record<string, string>> = { b: "a" };

/** Each unit's one setting, or what is live in it. */
export type Values = Readonly<Record<string, string | undefined>>;

export interface Commit {
  readonly sha: string;
  readonly tree: Values;
  readonly mergeBase?: Commit | undefined;
}

/** What a unit holds once `tree` is applied on top of what is live. */
export function desired(tree: Values, label: string, live: Values): string | undefined {
  const upstream = UPSTREAM[label];
  return tree[label] && (upstream ? `${tree[label]}+${live[upstream]}` : tree[label]);
}

/** The units that differ between two trees, those that are pinned, and their dependents. */
export function touched(from: Values, to: Values, pinned: readonly string[] = []): string[] {
  const direct = (label = ""): boolean => from[label] !== to[label] || pinned.includes(label);
  return LABELS.filter((label) => direct(label) || direct(UPSTREAM[label]));
}

export interface History {
  readonly commits: ReadonlyMap<string, Commit>;
  readonly main: Commit;
  readonly settings: RunSettings;
}

export function memoryRepository(history: History): Repository {
  const commit = (sha: string): Commit => existing(history.commits.get(sha));
  return {
    tip: async () => history.main.sha,
    async assess(base, head, pinned) {
      const { tree, mergeBase } = commit(head);
      return impactOf({ fork: existing(mergeBase).tree, head: tree, tip: commit(base).tree }, pinned, history.settings);
    },
    assessAll: async (ref) => impactOf({ fork: {}, head: commit(ref).tree, tip: {} }, [], history.settings),
    unitsThatDiffer: async (from, to, labels) =>
      labels.filter((label) => commit(from).tree[label] !== commit(to).tree[label]),
  };
}

function impactOf(
  { fork, head, tip }: Record<"fork" | "head" | "tip", Values>,
  pinned: readonly string[],
  settings: RunSettings,
): Impact {
  const unitRef = (label: string): UnitRef => ({ kind: "terragrunt", label, dir: label });
  const labels = touched(fork, head, pinned);
  const present = labels.filter((label) => head[label]);
  return {
    units: present.map((label) => ({
      unit: unitRef(label),
      reasons: [label],
      after: present.filter((other) => other === UPSTREAM[label]),
    })),
    removed: labels
      .filter((label) => !head[label] && fork[label])
      .map((label) => ({ unit: unitRef(label), excluded: false, preventDestroy: false, neededBy: [], after: [] })),
    orphaned: pinned.filter((label) => !head[label]),
    behind: labels.filter((label) => tip[label] !== fork[label]).map((label) => ({ label, paths: [label] })),
    unattributed: [],
    problems: [],
    allLabels: LABELS.filter((label) => head[label]),
    settings,
    settingsChanges: [],
  };
}
