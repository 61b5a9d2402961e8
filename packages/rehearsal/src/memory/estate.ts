import type { Impact, ImpactedUnit } from "@tf-pr-ops/core/stored/impact";
import type { RunSettings } from "@tf-pr-ops/core/stored/settings";
import { type StateRef, stateRef } from "@tf-pr-ops/core/stored/state";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import type { Repository } from "@tf-pr-ops/tfpr/ports/job";
import { existing } from "./github.ts";

/** A unit with one resource, whose value is also its output. */
export interface MemoryUnit {
  readonly label: string;
  /** Its state's address. */
  readonly key: string;
  readonly value: string;
  /** The key of the unit whose output it reads. That one reads none. */
  readonly reads?: string | undefined;
  readonly excluded?: boolean | undefined;
}

/** The units of a commit, each under a name that outlasts a rename. An unchanged unit is the same object. */
export type Tree = Readonly<Record<string, MemoryUnit | undefined>>;
/** The value in each state, by its key. */
export type Live = Readonly<Record<string, string | undefined>>;

export interface Commit {
  readonly sha: string;
  readonly tree: Tree;
  readonly mergeBase?: Commit | undefined;
}

export function unitsOf(tree: Tree): MemoryUnit[] {
  return Object.values(tree).filter((unit) => unit !== undefined);
}

/** What a unit holds once it is applied on top of what is live. */
export function desired({ value, reads }: MemoryUnit, live: Live): string {
  return reads ? `${value}+${live[reads]}` : value;
}

/** Whether two versions say the same, as after an edit of a comment. */
export function isAlike(unit: MemoryUnit, other: MemoryUnit | undefined): boolean {
  const fields = ["label", "key", "value", "reads", "excluded"] as const;
  return fields.every((field) => unit[field] === other?.[field]);
}

/** The units of `to` that differ from `from` or are pinned, and their dependents. */
export function touched(from: Tree, to: Tree, isPinned: (unit: MemoryUnit) => boolean): MemoryUnit[] {
  const before = unitsOf(from);
  const direct = unitsOf(to).filter((unit) => !before.includes(unit) || isPinned(unit));
  return unitsOf(to).filter((unit) => direct.some((other) => other === unit || other.key === unit.reads));
}

export interface Commits {
  readonly commits: ReadonlyMap<string, Commit>;
  readonly main: Commit;
  readonly settings: RunSettings;
}

type Pinned = Parameters<Repository["assess"]>[2];

export function memoryRepository(history: Commits): Repository {
  const commit = (sha: string): Commit => existing(history.commits.get(sha));
  return {
    tip: async () => history.main.sha,
    async assess(base, head, pinned) {
      const { tree, mergeBase } = commit(head);
      return impactOf(
        { fork: base === head ? tree : existing(mergeBase).tree, head: tree, tip: commit(base).tree },
        pinned,
        history.settings,
      );
    },
    assessAll: async (ref) => impactOf({ fork: {}, head: commit(ref).tree, tip: {} }, [], history.settings),
    assessApplied: async (sha) => impactOf({ fork: {}, head: commit(sha).tree, tip: {} }, [], history.settings),
    settingsAt: async () => history.settings,
    unitsThatDiffer: async (from, to, labels) =>
      touched(commit(from).tree, commit(to).tree, () => false)
        .map(({ label }) => label)
        .filter((label) => labels.includes(label)),
  };
}

const states = new Map<string, StateRef>();
export const stateAt = (key: string): StateRef => getOrAdd(states, key, () => stateRef(key));

function impactOf(
  { fork, head, tip }: Record<"fork" | "head" | "tip", Tree>,
  pinned: Pinned,
  settings: RunSettings,
): Impact {
  const ref = ({ label }: MemoryUnit): UnitRef => ({ kind: "terragrunt", label, dir: label });
  const entry = (unit: MemoryUnit): Pick<ImpactedUnit, "unit" | "state" | "reads"> => ({
    unit: ref(unit),
    state: stateAt(unit.key),
    reads: unit.reads ? [stateAt(unit.reads).id] : [],
  });
  const baseOf = ({ label, key }: MemoryUnit): MemoryUnit | undefined =>
    unitsOf(fork).find((unit) => unit.label === label) ?? unitsOf(fork).find((unit) => unit.key === key);
  const selected = touched(fork, head, (unit) =>
    pinned.some(({ label, states }) => label === unit.label || states.includes(stateAt(unit.key).id)),
  );
  const removed = unitsOf(fork).filter((unit) => !unitsOf(head).map(baseOf).includes(unit));
  const covered = [...selected, ...removed];
  const concerns = (unit: MemoryUnit | undefined): boolean =>
    covered.some(
      (own) =>
        own.label === unit?.label ||
        own.key === unit?.key ||
        own.key === unit?.reads ||
        (own.reads && own.reads === unit?.key),
    );
  const moved = Object.keys({ ...fork, ...tip }).filter((name) => fork[name] !== tip[name]);
  return {
    units: selected.map((unit) => {
      const base = baseOf(unit);
      const isSame = settings.plan.scope === "changed" && isAlike(unit, base);
      return {
        ...(isSame && { same: true as const }),
        ...entry(unit),
        reasons: [unit.label],
        after: selected.filter(({ key }) => key === unit.reads).map(({ label }) => label),
        base: base && { unit: ref(base), state: stateAt(base.key), lostReads: false },
      };
    }),
    removed: removed.map((unit) => ({
      ...entry(unit),
      excluded: false,
      renamedTo: head[Object.keys(fork).find((name) => fork[name] === unit) ?? ""]?.label,
      preventDestroy: false,
      neededBy: [],
      after: [],
    })),
    behind: moved
      .filter((name) => [fork[name], tip[name]].some((unit) => unit && concerns(unit)))
      .map((name) => ({ label: name, paths: [name] })),
    unattributed: [],
    problems: [],
    allLabels: unitsOf(head).map(({ label }) => label),
    states: Object.fromEntries(unitsOf(head).map(({ label, key }) => [label, stateAt(key).id])),
    settings,
    settingsChanges: [],
  };
}
