// Each run tells the ledger which states its pull request leaves and has not settled. A merge past the red gate takes
// their units out of every later diff, so only that note can bring them back: see `red-merges.ts`.
import type { Impact } from "../../stored/impact.ts";
import type { Departure } from "../../stored/ledger.ts";
import type { Manifest } from "../../stored/manifest.ts";
import type { LedgerDraft } from "../ledger/draft.ts";
import type { PullRequestRecords } from "../pull-request-records.ts";
import { evidenceOf } from "../unit-status.ts";
import type { LeftState } from "./impact.ts";

type Run = Pick<Manifest, "impact" | "base" | "writesLedger">;

interface Unsettled extends LeftState {
  readonly to: Departure["to"];
}

/** At the end of a run, which knows all that the pull request covers. */
export function noteDepartures(
  draft: LedgerDraft,
  author: { readonly pr: number; readonly commit: string },
  run: Run,
  { requested, statuses }: PullRequestRecords,
  settled: ReadonlySet<string>,
): void {
  const { units, removed } = run.impact;
  const isDone = (label: string): boolean => settled.has(label) || requested.get(label)?.landed === true;
  // Its job has accepted a plan, and so has found the old state empty or copied.
  const cleared = units.filter(
    ({ unit: { label }, base }) =>
      isDone(label) || (base?.leaving !== "move" && base?.leaving !== "abandon" && evidenceOf(statuses.get(label))),
  );
  const open = removed.flatMap((entry) => {
    const { unit, renamedTo, excluded, copyOf } = entry;
    if (isDone(unit.label) || excluded || copyOf !== undefined) return [];
    const to = successorIn(run.impact, renamedTo);
    return to || requested.has(unit.label) ? { ...entry, to } : [];
  });
  const waiting = new Set(units.filter((entry) => !cleared.includes(entry)).map(({ unit }) => unit.label));
  const all = [...open.filter(({ from }) => !from), ...readdressed(run.impact, waiting)];
  draft.editAll(
    ({ plans }) =>
      plans.some(({ pr, leaves }) => pr === author.pr && leaves) && {
        plans: plans.map((plan) => (plan.pr === author.pr ? { ...plan, leaves: undefined } : plan)),
      },
  );
  note(draft, author, run, all);
}

/** Before these units are planned, in case the run dies and the pull request is merged as it is. */
export function claimDepartures(
  draft: LedgerDraft,
  author: { readonly pr: number; readonly commit: string },
  run: Run & Pick<Manifest, "renames">,
  labels: readonly string[],
): void {
  const { impact, renames = [] } = run;
  const open = impact.removed.flatMap((entry) => {
    const isOpen = labels.includes(entry.unit.label) || renames.some(({ label }) => label === entry.unit.label);
    return isOpen && !entry.from ? { ...entry, to: successorIn(impact, entry.renamedTo) } : [];
  });
  note(draft, author, run, [...open, ...readdressed(impact, new Set(labels))]);
}

function successorIn({ units }: Impact, label: string | undefined): Departure["to"] {
  const entry = units.find(({ unit, base }) => unit.label === label && !base);
  return entry && { label: entry.unit.label, id: entry.state.id };
}

function readdressed({ units }: Impact, labels: ReadonlySet<string>): Unsettled[] {
  return units.flatMap(({ unit: { label }, state: { id }, base }) =>
    base && !base.from && base.state.id !== id && labels.has(label) ? { ...base, to: { label, id } } : [],
  );
}

function note(
  draft: LedgerDraft,
  { pr, commit }: { readonly pr: number; readonly commit: string },
  { impact, base, writesLedger }: Run,
  unsettled: readonly Unsettled[],
): void {
  if (impact.revert) return;
  const inUse = new Set(Object.values(impact.states));
  for (const { unit, state, to } of unsettled.filter((each) => !inUse.has(each.state.id))) {
    const { label, leftBy } = unit;
    const leaves = { label, to, commit: writesLedger === undefined ? undefined : (leftBy?.commit ?? base) };
    draft.editUnit({ label, states: [state], ids: [state.id], reads: [] }, ({ plans }) => {
      const own = plans.find((plan) => plan.pr === pr) ?? { pr, commit, label, reads: [] };
      const others = plans.filter((plan) => plan.pr !== pr);
      return { plans: [...others, { ...own, settled: false, leaves }].sort((a, b) => a.pr - b.pr) };
    });
  }
}
