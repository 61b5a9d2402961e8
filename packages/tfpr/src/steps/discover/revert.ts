import { type LedgerView, rowsAt } from "@tf-pr-ops/core/decide/ledger/lookup";
import type { StoredFacts } from "@tf-pr-ops/core/decide/pull-request-records";
import { possibleMovers, requestedRevert, standingRevert } from "@tf-pr-ops/core/decide/revert/impact";
import { revertFacts } from "@tf-pr-ops/core/decide/revert/records";
import { type TouchedUnit, type Versions, versionIn } from "@tf-pr-ops/core/decide/revert/versions";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { type Choice, labelsOf } from "@tf-pr-ops/core/decide/targets";
import type { AppliedUnit } from "@tf-pr-ops/core/stored/comment-markers";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { JournalRecord } from "@tf-pr-ops/core/stored/journal";
import type { PullRequestRequest } from "@tf-pr-ops/core/stored/request";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Job } from "../../ports/job.ts";
import { isReadable, journalIn } from "../../state/journal.ts";

export interface Discovered {
  /** The base branch's tip. */
  readonly base: string;
  readonly head: Impact;
  readonly applied: readonly AppliedUnit[];
  readonly facts: StoredFacts;
  readonly ledger: LedgerView;
}

/** The impact of the revert that stands or is being asked for. Undefined when the run works on the head's. */
export async function revertImpact(
  job: Job,
  request: PullRequestRequest,
  { base: tip, head, applied: listed, facts, ledger: { rows } }: Discovered,
): Promise<Choice<Impact> | undefined> {
  const { pr, patterns } = request;
  const { onRevert } = policyFor(request);
  const asked = revertFacts(facts).requests.map(({ label, state }) => ({ label, states: [state] }));
  // A fault that belongs to no unit may hide units, and stops every run.
  if ((asked.length === 0 && onRevert !== "starts") || head.problems.some(({ label }) => label === undefined))
    return undefined;
  if (onRevert === "refused" || request.added) return { kind: "refused", refusal: { kind: "revert-stands" } };

  // Of two copies of one state, the later one is moved back.
  const applied = listed
    .toSorted((a, b) => a.at - b.at)
    .map((unit) => ({
      ...unit,
      copyOf: unit.copyOf ?? rowsAt(rows, unit.states).find(({ copyOf }) => copyOf)?.copyOf,
    }));
  const pins = [
    ...applied.map(({ label, states, copyOf }) => ({ label, states: [...states, copyOf ?? []].flat() })),
    ...asked,
  ];
  const base = await job.repository.assess(tip, tip, pins);
  const unreadable = base.problems.filter(({ label }) => label === undefined);
  if (unreadable.length > 0) return { kind: "chosen", chosen: { ...head, problems: unreadable } };
  const gone = applied.filter((unit) => !versionIn(head, unit) && !versionIn(base, unit));
  const { earlier, foreign } = await earlierVersions(job, pr, gone, rows);
  const own = applied.filter((unit) => !foreign.has(unit));

  // With the units that one of its commits lacked, whose state it may have taken over.
  const lacked = lacking(possibleMovers({ head, earlier }), base);
  const whole = lacked.length > 0 ? await job.repository.assess(tip, tip, [...pins, ...lacked]) : base;

  const found = { head, headCommit: request.head, base: whole, earlier, pr, applied: own, asked, rows };
  if (onRevert === "starts") return requestedRevert(found, patterns);
  const impact = standingRevert(found);
  const isNamed = labelsOf([...impact.units, ...impact.removed]).some((label) => patterns.includes(label));
  return onRevert === "follows" || isNamed ? { kind: "chosen", chosen: impact } : undefined;
}

/** As `lackedBy`, but among all units: that looks only among the selected ones, and these pins select them. */
function lacking(versions: readonly Impact[], { states }: Impact): TouchedUnit[] {
  return versions.flatMap((impact) => {
    const kept = new Set(Object.values(impact.states));
    return Object.entries(states).flatMap(([label, id]) => (kept.has(id) ? [] : { label, states: [id] }));
  });
}

/**
 * The commits that applied these units. Such a commit's code will run, and a writer can edit the comment that names
 * it, so its checks must show the unit in this pull request. The others are `foreign`, such as another's that it destroyed.
 */
async function earlierVersions(
  { repository, checks, log }: Job,
  pr: number,
  units: readonly AppliedUnit[],
  rows: LedgerView["rows"],
): Promise<{ earlier: Versions["earlier"]; foreign: Set<AppliedUnit> }> {
  const impactAt = memoize((commit: string) => repository.assessApplied(commit));
  const journalAt = memoize(async (commit: string) => journalIn((await checks.list(commit)).filter(isReadable), pr));
  const earlier = new Map<string, { commit: string; impact: Impact }>();
  const foreign = new Set<AppliedUnit>();
  for (const unit of units) {
    const inLedger = rowsAt(rows, unit.states).find(({ apply }) => apply?.pr === pr)?.apply?.commit;
    // A move back that failed has given the copy the label and the commit of its original.
    const commit = unit.copyOf === undefined ? (inLedger ?? unit.commit) : (unit.commit ?? inLedger);
    const isAbout = (record: JournalRecord): boolean =>
      record.label === unit.label || ("state" in record && unit.states.includes(record.state?.id ?? ""));
    if (commit === undefined) continue;
    try {
      if ((await journalAt(commit)).some(isAbout)) earlier.set(unit.label, { commit, impact: await impactAt(commit) });
      else foreign.add(unit);
    } catch (error) {
      log.warn(`Cannot read ${unit.label} at ${commit}: ${messageOf(error)}`);
    }
  }
  return { earlier, foreign };
}
