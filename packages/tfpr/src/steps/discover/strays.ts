import type { LedgerView } from "@tf-pr-ops/core/decide/ledger/lookup";
import type { StoredFacts } from "@tf-pr-ops/core/decide/pull-request-records";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { asRemoved, requestedStrays } from "@tf-pr-ops/core/decide/strays";
import { type Choice, labelsOf, matchingLabels } from "@tf-pr-ops/core/decide/targets";
import type { Impact, RemovedUnit } from "@tf-pr-ops/core/stored/impact";
import type { Request } from "@tf-pr-ops/core/stored/request";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Job } from "../../ports/job.ts";
import { loadStrays, wasApplied } from "../../state/strays.ts";

/** Counts as removed each stray that a request names. Only its exact label names one, so no glob can sweep it in. */
export async function withStrays(
  job: Job,
  request: Request,
  impact: Impact,
  { base, facts, ledger }: { base: string; facts: StoredFacts; ledger: LedgerView },
): Promise<Choice<Impact>> {
  const covered = [...impact.allLabels, ...labelsOf(impact.removed)];
  const named = policyFor(request).namesStrays ? request.patterns : [];
  const requested = requestedStrays(facts).map(({ label }) => label);
  const wanted = [...new Set([...requested, ...named])].filter((label) => matchingLabels(label, covered).length === 0);
  if (wanted.length === 0 || impact.problems.length > 0) return { kind: "chosen", chosen: impact };

  // A state that a unit of the head has taken up is no stray any more, so a request that stands for it lapses.
  const inUse = new Set(Object.values(impact.states));
  const strays = (await loadStrays(job, facts, ledger, wanted)).filter(
    ({ label, states }) => !covered.includes(label) && (named.includes(label) || !states.some((id) => inUse.has(id))),
  );
  // A unit that has moved has left its label on the old state too.
  const originals = new Set(strays.map(({ copyOf }) => copyOf));
  const found = wanted.flatMap((name) => {
    const named = strays.filter(({ label }) => label === name);
    const latest = named.filter(({ states }) => !states.some((id) => originals.has(id)));
    // Of two with one label, a copy goes first, since it holds up its original.
    const copy = requested.includes(name) ? undefined : latest.find(({ copyOf }) => copyOf);
    const first = copy ?? latest[0] ?? named[0];
    return first ? { ...first, copyOf: named.find(({ copyOf }) => copyOf)?.copyOf } : [];
  });
  if (found.length === 0) return { kind: "chosen", chosen: impact };
  const known = new Set([...strays.map(({ label }) => label), ...labelsOf(impact.removed)]);
  const now = { head: impact, base: await job.repository.assessAll(base) };
  const assess = memoize((commit: string) => job.repository.assessApplied(commit));
  const removed: RemovedUnit[] = [];
  for (const stray of found) {
    const { label, from } = stray;
    const refused = (error: string): Choice<Impact> => ({
      kind: "refused",
      refusal: { kind: "stray-unreadable", label, commit: from.commit, error },
    });
    try {
      if (!(await wasApplied(job, ledger, stray))) return refused("No check of that commit records its apply.");
      const unit = asRemoved(stray, { applied: await assess(from.commit), ...now, known });
      if (!unit) return refused("That commit has no such unit on that state.");
      removed.push(unit);
    } catch (error) {
      return refused(job.redactor.redact(messageOf(error)));
    }
  }
  return { kind: "chosen", chosen: { ...impact, removed: [...impact.removed, ...removed] } };
}
