import { descendants, restrict } from "../../graph/dag.ts";
import type { BaseUnit, Impact, ImpactedUnit, RemovedUnit } from "../../stored/impact.ts";
import type { LedgerRows } from "../../stored/ledger.ts";
import type { Refusal } from "../../stored/refusal.ts";
import type { UnitRef } from "../../stored/unit.ts";
import { append } from "../../text/maps.ts";
import { rowsAt } from "../ledger/lookup.ts";
import { lackedBy } from "../strays.ts";
import { type Choice, chooseLabels, labelsOf } from "../targets.ts";
import { firstOfTwoSteps } from "./order.ts";
import { type TouchedUnit, type Versions, type Way, wayBack } from "./versions.ts";

export interface RevertFacts extends Versions {
  readonly pr: number;
  readonly applied: readonly TouchedUnit[];
  /** What the standing requests name. */
  readonly asked: readonly TouchedUnit[];
  readonly rows: LedgerRows;
}

/** A touched unit under the label that the revert knows it by. */
interface Candidate {
  readonly label: string;
  readonly touched: TouchedUnit;
  readonly way: Way;
}

/**
 * What a pull request's runs cover while its revert stands, in place of its own impact: the base branch's version of
 * the units that are taken back and of their dependents, and as removed units those that it created.
 */
export function standingRevert(facts: RevertFacts): Impact {
  const scope = new RevertScope(facts);
  const covered = scope.covering(scope.asked);
  return scope.impactOf(covered, scope.obstacleIn(covered));
}

/** The same with what `/revert` adds: the applied units that `patterns` match, or all. */
export function requestedRevert(facts: RevertFacts, patterns: readonly string[]): Choice<Impact> {
  const scope = new RevertScope(facts);
  const names = new Map([...scope.candidates.values()].flatMap(namesOf));
  if (names.size === 0) return { kind: "refused", refusal: { kind: "nothing-to-revert" } };
  const matched = chooseLabels(patterns, [...names.keys()].sort(), "applied");
  if (matched.kind === "refused") return matched;
  const named = new Set([...scope.asked, ...[...matched.chosen].flatMap((name) => names.get(name) ?? [])]);
  const covered = scope.covering(named);
  const labels = [...covered].filter((label) => scope.candidates.has(label)).sort();
  const missing = labels.filter((label) => !named.has(label));
  const refusal: Refusal | undefined =
    scope.obstacleIn(covered) ?? (missing.length > 0 ? { kind: "revert-needs", labels, missing } : undefined);
  if (refusal) return { kind: "refused", refusal };

  const impact = scope.impactOf(covered, undefined);
  const first = firstOfTwoSteps(impact);
  return first.length > 0
    ? { kind: "refused", refusal: { kind: "revert-in-two-steps", labels: first } }
    : { kind: "chosen", chosen: impact };
}

/** The pull request's versions in which a unit that it created may have taken over a state of the base branch. */
export function possibleMovers({ head, earlier }: Pick<Versions, "head" | "earlier">): Impact[] {
  return [...(head.removed.length > 0 ? [head] : []), ...[...earlier.values()].map(({ impact }) => impact)];
}

/** A renamed unit answers to both of its labels. */
function namesOf({ label, touched, way }: Candidate): [string, string][] {
  const own = way.kind === "restore" ? way.own?.unit.label : undefined;
  return [label, touched.label, own ?? label].map((name) => [name, label]);
}

/** Of two states under one label, the one that cannot be taken back speaks, and else the copy that a move made. */
function weightOf(way: Way): number {
  if (way.kind === "refused") return 2;
  return way.kind === "restore" && way.copy ? 1 : 0;
}

/** Every unit that a revert could cover, and what each reads. */
class RevertScope {
  /** The applied units. */
  readonly candidates = new Map<string, Candidate>();
  readonly asked: ReadonlySet<string>;
  readonly #facts: RevertFacts;
  /** With those that are only asked for. */
  readonly #all = new Map<string, Candidate>();
  readonly #labels = new Map<string, string>();

  constructor(facts: RevertFacts) {
    this.#facts = facts;
    const note = (touched: TouchedUnit): Candidate => {
      const way = wayBack(touched, facts);
      return { label: way.kind === "refused" ? touched.label : way.entry.unit.label, touched, way };
    };
    for (const candidate of facts.applied.map(note)) {
      const other = this.candidates.get(candidate.label);
      if (!other || weightOf(candidate.way) >= weightOf(other.way)) this.candidates.set(candidate.label, candidate);
    }
    // A dependent that was never applied has nothing to take back once the base branch has dropped it.
    const asked = facts.asked
      .map(note)
      .filter(({ label, way }) => way.kind === "restore" || this.candidates.has(label));
    this.asked = new Set(asked.map(({ label }) => label));
    for (const candidate of [...asked, ...this.candidates.values()]) this.#all.set(candidate.label, candidate);
    for (const { unit, state } of facts.base.units) this.#labels.set(state.id, unit.label);
    for (const { label, touched } of this.#all.values()) for (const id of touched.states) this.#labels.set(id, label);
  }

  /** `labels`, all that reads them in either version, and what the pull request destroyed or moved and they will read again. */
  covering(labels: ReadonlySet<string>): Set<string> {
    const { base, head } = this.#facts;
    const moved = [...this.candidates.values()].flatMap(({ way }) =>
      way.kind === "restore" && way.copy ? way.entry : [],
    );
    const left = new Set([...head.removed, ...moved].map(({ state }) => state.id));
    const follows = new Map([...this.#all.keys()].map((label) => [label, this.#liveReads(label)]));
    for (const { unit } of base.units) if (!follows.has(unit.label)) follows.set(unit.label, []);
    for (const { unit, after, reads } of base.units) {
      for (const label of [...after, ...this.#named(reads)]) append(follows, unit.label, label);
      for (const label of this.#named(reads.filter((id) => left.has(id))))
        if (this.candidates.has(label)) append(follows, label, unit.label);
    }
    return new Set([...labels, ...descendants(follows, labels)]);
  }

  obstacleIn(covered: ReadonlySet<string>): Refusal | undefined {
    for (const { label, way } of this.#all.values())
      if (way.kind === "refused" && covered.has(label)) return way.refusal;
    return undefined;
  }

  /** With a refusal, nothing runs. */
  impactOf(labels: ReadonlySet<string>, refusal: Refusal | undefined): Impact {
    const { head, headCommit, base, asked, pr } = this.#facts;
    const covered = refusal ? new Set<string>() : labels;
    const order = restrict(new Map(base.units.map(({ unit, after }) => [unit.label, after])), covered);
    const units = base.units
      .filter(({ unit }) => covered.has(unit.label))
      .map(
        (entry): ImpactedUnit => ({
          ...entry,
          base: this.#copyOf(entry.unit.label) ?? entry.base,
          reasons: [
            this.candidates.has(entry.unit.label) ? "applied by this pull request" : "its upstream is reverted",
          ],
          after: order.get(entry.unit.label) ?? [],
          plansOn: entry.plansOn?.filter((label) => covered.has(label)),
        }),
      );
    const applied = [...this.candidates.values()].filter(({ label }) => covered.has(label));
    const liveReads = new Map(
      applied.map(({ label }) => [label, this.#liveReads(label).filter((up) => covered.has(up))]),
    );
    const removed = applied.flatMap(({ way }) => (way.kind === "destroy" ? [asRemoved(way, pr)] : []));
    const [restored, created] = [new Set(labelsOf(units)), new Set(labelsOf(removed))];
    const isSound = ({ unit }: ImpactedUnit): boolean => !head.problems.some(({ label }) => label === unit.label);
    const copies = units.flatMap((entry) => entry.base ?? []);
    const ids = new Set([...units, ...copies, ...removed].map(({ state }) => state.id));
    const others = Object.entries(head.states).filter(([label, id]) => !ids.has(id) && !created.has(label));
    return {
      ...head,
      units,
      removed,
      unattributed: [],
      // The base branch's version runs, so neither a fault in the pull request's own nor being behind stands in the way.
      problems: [
        ...base.problems.filter(({ label }) => label === undefined || restored.has(label)),
        ...head.problems.filter(({ label }) =>
          removed.some(({ unit, from }) => unit.label === label && from?.commit === headCommit),
        ),
      ],
      behind: [],
      catalogs: base.catalogs ? { ...head.catalogs, ...base.catalogs } : head.catalogs,
      states: Object.fromEntries([...others, ...units.map(({ unit, state }) => [unit.label, state.id])]),
      revert: {
        asked: asked.map(({ label }) => label),
        liveReads: Object.fromEntries(liveReads),
        replaced: Object.fromEntries(
          applied.flatMap(({ label, way }) =>
            way.kind === "restore" && way.own && isSound(way.own) ? [[label, way.own.unit]] : [],
          ),
        ),
        mayBeCopied: removed.length > 0 ? this.#leftStates() : [],
        refusal,
      },
    };
  }

  /** The revert of a move is a move from the copy. */
  #copyOf(label: string): BaseUnit | undefined {
    const way = this.candidates.get(label)?.way;
    if (way?.kind !== "restore" || !way.copy) return undefined;
    const { entry, commit } = way.copy;
    const from = { pr: this.#facts.pr, commit };
    return { unit: entry.unit, state: entry.state, from, lostReads: false, leaving: "move" };
  }

  /** They are read at the base branch's tip, so it names them, whatever the pull request began with. */
  #leftStates(): UnitRef[] {
    const left = possibleMovers(this.#facts).flatMap((impact) => lackedBy(impact, this.#facts.base));
    return [...new Map(left.map(({ unit }) => [unit.label, unit])).values()];
  }

  /** What the pull request's version of an applied unit reads: at the head, and when it was last applied. */
  #liveReads(label: string): string[] {
    const { rows, pr } = this.#facts;
    const candidate = this.candidates.get(label);
    if (!candidate) return [];
    const { touched, way } = candidate;
    const own = way.kind === "restore" ? way.own : way.kind === "destroy" ? way.entry : undefined;
    const recorded = rowsAt(rows, touched.states).flatMap(({ apply }) => (apply?.pr === pr ? apply.reads : []));
    return this.#named([...(own?.reads ?? []), ...recorded]).filter((other) => other !== label);
  }

  #named(ids: readonly string[]): string[] {
    return [...new Set(ids.flatMap((id) => this.#labels.get(id) ?? []))].sort();
  }
}

function asRemoved({ entry, commit }: Extract<Way, { kind: "destroy" }>, pr: number): RemovedUnit {
  const { unit, state, reads } = entry;
  // The runner refuses a unit that sets `prevent_destroy`, and `revert.liveReads` gives the order.
  return {
    unit,
    state,
    reads,
    from: { pr, commit },
    created: true,
    excluded: false,
    preventDestroy: false,
    neededBy: [],
    after: [],
  };
}
