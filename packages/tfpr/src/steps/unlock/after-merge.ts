import type { PullRequest } from "@tf-pr-ops/core/decide/admission";
import { labelsLeftBy, settledPullRequests } from "@tf-pr-ops/core/decide/ledger/lookup";
import { type Author, unsettlePlans } from "@tf-pr-ops/core/decide/ledger/transitions";
import { lackedAfterMerge, leftAfterMerge } from "@tf-pr-ops/core/decide/left-behind";
import { coveredBehind, leavesUnitsOut } from "@tf-pr-ops/core/decide/left-out/impact";
import { asLastRun, noteUnitsBehind } from "@tf-pr-ops/core/decide/left-out/ledger";
import { ownFacts } from "@tf-pr-ops/core/decide/revert/records";
import { unitStatuses } from "@tf-pr-ops/core/decide/unit-status";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Job } from "../../ports/job.ts";
import { bestEffort } from "../../publish/best-effort.ts";
import { reportRedMerge } from "../../publish/merged.ts";
import { markBehindBase } from "../../publish/other-pull-requests.ts";
import { readLedger, updateLedger } from "../../state/ledger.ts";
import { PullRequestState } from "../../state/pull-request.ts";

/** What a merge means for the other pull requests, and what it leaves unapplied. Its locks are already released. */
export async function afterMerge(job: Job, pr: PullRequest): Promise<void> {
  await compareWithNewBase(job, pr.baseRef);
  // A run that has not ended yet reports by itself, and knows more.
  if ((await job.mergeGate.list(pr.head)).at(-1)?.conclusion !== "failure") return;
  const state = await PullRequestState.load(job, { pr: pr.number, head: pr.head });
  const { journal, applied } = ownFacts(state.facts);
  const statuses = unitStatuses(journal);
  const dropped = applied.filter(({ label }) => !statuses.has(label));
  const left = leftAfterMerge(statuses, applied);
  const marked = labelsLeftBy((await readLedger(job)).rows, pr.number).filter((label) => !statuses.has(label));
  let lacked: string[] = [];
  let unplanned: string[] = [];
  if (dropped.length + marked.length > 0) {
    // An old caller grants this job no checkout.
    await bestEffort(job.log, `list the units of ${pr.baseRef}`, async () => {
      const merged = await job.repository.assessAll(await job.repository.tip(pr.baseRef));
      lacked = lackedAfterMerge(dropped, merged);
      unplanned = marked.filter((label) => Object.hasOwn(merged.states, label));
    });
  }
  await reportRedMerge(job, state, [...new Set([...left, ...unplanned])].sort(), pr.baseRef, lacked);
}

/** Two pull requests can meet in a file and in no state, as when one changes a module and the other adds its caller. */
async function compareWithNewBase(job: Job, baseRef: string): Promise<void> {
  const behind = new Map<number, string[]>();
  const shown = new Map<number, string[]>();
  const scoped: { author: Author; impact: Impact }[] = [];
  const { rows } = await readLedger(job);
  for (const number of new Set([...settledPullRequests(rows), ...(await mayLeaveUnitsOut(job, baseRef))])) {
    // An old caller grants this job no checkout.
    await bestEffort(job.log, `compare #${number} with ${baseRef}`, async () => {
      const other = await job.pulls.get(number);
      if (other.state !== "open" || other.baseRef !== baseRef || other.fromFork) return;
      const impact = await job.repository.assess(await job.repository.tip(baseRef), other.head, []);
      const labels = impact.behind.map(({ label }) => label);
      if (labels.length === 0) return;
      behind.set(number, labels);
      shown.set(number, coveredBehind(asLastRun(impact, rows, number)));
      if (leavesUnitsOut(impact.settings)) scoped.push({ author: { pr: number, commit: other.head }, impact });
    });
  }
  if (behind.size === 0) return;
  await markBehindBase(job, shown, baseRef);
  await updateLedger(job, (draft) => {
    for (const { author, impact } of scoped) noteUnitsBehind(draft, author, impact);
    unsettlePlans(draft, (id, { pr }) => behind.get(pr)?.includes(draft.rows.get(id)?.label ?? "") ?? false);
  });
}

/** The ledger knows nothing of a unit that is left out. A red pull request counts too, since it may be merged as it is. */
async function mayLeaveUnitsOut({ repository, pulls, log }: Job, baseRef: string): Promise<number[]> {
  try {
    return leavesUnitsOut(await repository.settingsAt(await repository.tip(baseRef))) ? await pulls.listOpen() : [];
  } catch (error) {
    // No warning, since with an old caller every merge would give it.
    log.info(`Could not look for pull requests whose units are left out: ${messageOf(error)}`);
    return [];
  }
}
