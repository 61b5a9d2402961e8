import type { LedgerView } from "@tf-pr-ops/core/decide/ledger/lookup";
import type { StoredFacts } from "@tf-pr-ops/core/decide/pull-request-records";
import { requestedStrays, type Stray, straysInLedger, straysInList } from "@tf-pr-ops/core/decide/strays";
import type { ImpactedUnit } from "@tf-pr-ops/core/stored/impact";
import type { AppliedAt } from "@tf-pr-ops/core/stored/operation";
import type { Job } from "../ports/job.ts";
import { AppliedList } from "./applied-list.ts";
import { isReadable, journalIn } from "./journal.ts";
import { ledgerAccess } from "./ledger.ts";

/** Each costs a request, and a mistyped label costs them all. */
const MOST_CLOSED = 50;

type Ports = Pick<Job, "checks" | "comments" | "ledger" | "pulls">;

/**
 * What pull requests have applied and not merged, the best source first. Discovery cannot sign in to the Azure table, so
 * without a git ledger it reads the lists of closed pull requests, until it has found every label of `wanted`.
 */
export async function loadStrays(
  job: Ports,
  facts: StoredFacts,
  { rows }: LedgerView,
  wanted: readonly string[],
): Promise<Stray[]> {
  const requested = requestedStrays(facts);
  const found = [...requested, ...straysInLedger(rows), ...straysInList(facts.applied, facts.pr)];
  if ((await ledgerAccess(job)) !== "none") return found;

  const read = new Set([facts.pr]);
  const readList = async (pr: number, head?: string): Promise<void> => {
    if (read.has(pr)) return;
    read.add(pr);
    found.push(...straysInList((await AppliedList.load(job.comments, pr)).units, pr, head));
  };
  const isComplete = (): boolean => wanted.every((label) => found.some((stray) => stray.label === label));
  for (const { number, head } of isComplete() ? [] : (await job.pulls.listUnmerged()).slice(0, MOST_CLOSED)) {
    if (!isComplete()) await readList(number, head);
  }
  // An open pull request's copy holds up its original too, once its lock is gone.
  for (const pr of isComplete() ? [] : await job.pulls.listOpen()) {
    if (read.has(pr) || isComplete()) continue;
    const { units } = await AppliedList.load(job.comments, pr);
    found.push(...straysInList(units, pr).filter(({ copyOf }) => copyOf !== undefined));
  }
  // These name the strays that depend on those.
  for (const { from } of requested) await readList(from.pr);
  return found;
}

/** The same with no label to stop at. That costs a request for each pull request, so it is done only if `search` is set. */
export async function loadAllStrays(
  job: Ports,
  facts: StoredFacts,
  { rows }: LedgerView,
  { search }: { search: boolean },
): Promise<Stray[]> {
  const found = [...straysInLedger(rows), ...straysInList(facts.applied, facts.pr)];
  if (!search || (await ledgerAccess(job)) !== "none") return found;
  const closed = (await job.pulls.listUnmerged()).slice(0, MOST_CLOSED).map(({ number }) => number);
  for (const pr of [...closed, ...(await job.pulls.listOpen())].filter((other) => other !== facts.pr))
    found.push(...straysInList((await AppliedList.load(job.comments, pr)).units, pr));
  return found;
}

export const NOT_APPLIED = "No check of that commit records its apply.";

/** That commit's code will run, and a writer can edit the comment that names it. So the ledger or a check must agree. */
export async function wasApplied(
  { checks }: Ports,
  { rows }: LedgerView,
  { unit: { label }, state }: Pick<ImpactedUnit, "unit" | "state">,
  from: AppliedAt,
): Promise<boolean> {
  const own = [...rows.values()].filter((row) => row.id === state.id || row.label === label);
  if (own.some(({ apply }) => apply?.commit === from.commit)) return true;
  // A pull request that has taken up another's stray lists it as its own.
  const journal = journalIn((await checks.list(from.commit)).filter(isReadable), "any");
  return journal.some((record) =>
    record.kind === "applied"
      ? record.label === label || record.state?.id === state.id
      : record.kind === "apply-failed" && record.label === label,
  );
}
