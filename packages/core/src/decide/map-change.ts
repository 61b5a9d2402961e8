import type { ApproverNeed } from "../stored/approvers.ts";
import type { Impact } from "../stored/impact.ts";
import type { Environment } from "../stored/settings.ts";
import { getOrAdd } from "../text/maps.ts";
import { subtreeMatcher } from "../tree/repository-paths.ts";
import { environmentOf } from "../units/environments.ts";

const KEYS = ["units", "plan", "apply", "runner", "approvers", "after"] as const;
const IDENTITIES = ["plan", "apply", "runner"] as const;

/** Units that go from one environment to another. Undefined stands for none. */
export interface Reassignment {
  readonly from: string | undefined;
  readonly to: string | undefined;
  readonly labels: string[];
}

export interface EntryEdit {
  readonly before: Environment;
  /** Undefined once the entry is gone. */
  readonly after: Environment | undefined;
  readonly keys: readonly (typeof KEYS)[number][];
}

/** An entry that newly names a GitHub environment or the runner of another. */
export interface Borrowing {
  readonly by: string;
  readonly from: string;
  readonly identity: string;
}

/** What merging a pull request's `environments` would do. */
export interface MapChange {
  readonly moves: readonly Reassignment[];
  readonly edits: readonly EntryEdit[];
  readonly borrowings: readonly Borrowing[];
  /** The entries that would have no unit. */
  readonly empty: readonly string[];
  /** The globs of the other entries that would match none. */
  readonly idleGlobs: readonly { readonly name: string; readonly glob: string }[];
  /** The present environments whose approvers must agree. */
  readonly guarded: readonly Environment[];
}

export function mapChange({ settings, proposedEnvironments: proposed, allLabels }: Impact): MapChange | undefined {
  if (!proposed) return undefined;
  const { environments: present = [] } = settings;
  const moves = new Map<string, Reassignment>();
  const used = new Set<string | undefined>();
  for (const label of allLabels) {
    const [from, to] = [present, proposed].map((environments) => environmentOf(label, { environments })?.name);
    used.add(to);
    if (from !== to) getOrAdd(moves, JSON.stringify([from, to]), () => ({ from, to, labels: [] })).labels.push(label);
  }
  const edits = present.flatMap((before): EntryEdit[] => {
    const after = proposed.find(({ name }) => name === before.name);
    const keys = KEYS.filter((key) => after && comparable(before, key) !== comparable(after, key));
    return after && keys.length === 0 ? [] : [{ before, after, keys }];
  });
  const borrowings = proposed.flatMap((entry) => borrowingsBy(entry, present));
  const touched = new Set([
    ...[...moves.values(), ...borrowings].map(({ from }) => from),
    ...edits.map(({ before }) => before.name),
  ]);
  return {
    moves: [...moves.values()],
    edits,
    borrowings,
    empty: proposed.map(({ name }) => name).filter((name) => !used.has(name)),
    idleGlobs: proposed
      .filter(({ name }) => used.has(name))
      .flatMap(({ name, units }) => units.map((glob) => ({ name, glob })))
      .filter(({ glob }) => !allLabels.some(subtreeMatcher([glob]))),
    guarded: present.filter(({ name, approvers }) => approvers.length > 0 && touched.has(name)),
  };
}

/** Whose approval the merge needs. With `pushedAt`, it must be newer than that. */
export function mapNeeds(impact: Impact, pushedAt?: number): ApproverNeed[] {
  return (mapChange(impact)?.guarded ?? []).map(({ name, approvers }) => ({ environment: name, approvers, pushedAt }));
}

/** The order within a list means nothing. */
function comparable(entry: Environment, key: (typeof KEYS)[number]): string {
  return JSON.stringify([entry[key]].flat().toSorted());
}

function borrowingsBy(entry: Environment, present: readonly Environment[]): Borrowing[] {
  const old = present.find(({ name }) => name === entry.name);
  // GitHub ignores the case of an environment's name and of a runner's label.
  const same = (a: string | undefined, b: string): boolean => a?.toLowerCase() === b.toLowerCase();
  return IDENTITIES.flatMap((key) => {
    const identity = entry[key];
    if (identity === undefined || same(old?.[key], identity)) return [];
    const owns = (other: Environment): boolean =>
      (key === "runner" ? [other.runner] : [other.plan, other.apply]).some((name) => same(name, identity));
    return present
      .filter((other) => other !== old && owns(other))
      .map(({ name }) => ({ by: entry.name, from: name, identity }));
  });
}
