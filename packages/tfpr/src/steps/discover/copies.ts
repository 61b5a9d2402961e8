import type { LedgerView } from "@tf-pr-ops/core/decide/ledger/lookup";
import { copiesAmong, mayCopy } from "@tf-pr-ops/core/decide/moves/copies";
import { leftStates } from "@tf-pr-ops/core/decide/moves/impact";
import type { StoredFacts } from "@tf-pr-ops/core/decide/pull-request-records";
import type { Stray } from "@tf-pr-ops/core/decide/strays";
import type { Impact, StateCopy } from "@tf-pr-ops/core/stored/impact";
import type { Request } from "@tf-pr-ops/core/stored/request";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Job } from "../../ports/job.ts";
import { loadAllStrays, wasApplied } from "../../state/strays.ts";
import { storedState } from "../shared/state-checks.ts";

type Found = StateCopy & Pick<Stray, "copyOf">;

/** The unmerged copies of the states that a pull request leaves. A move past one that cannot be read is refused later. */
export async function findCopies(
  job: Job,
  request: Request,
  impact: Impact,
  { facts, ledger }: { facts: StoredFacts; ledger: LedgerView },
): Promise<Found[]> {
  if (impact.problems.length > 0 || leftStates(impact).length === 0) return [];
  const strays = await loadAllStrays(job, facts, ledger, { search: mayCopy(request, facts) });
  const assess = memoize((commit: string) => job.repository.assessApplied(commit));
  const found = new Map<string, Found>();
  for (const stray of copiesAmong(strays, impact, ledger.rows, facts)) {
    const { label, states, from, copyOf } = stray;
    try {
      if (states.some((id) => found.has(id))) continue;
      const entry = (await assess(from.commit)).units.find(({ state }) => states.includes(state.id));
      if (entry && (await wasApplied(job, ledger, entry, from)))
        found.set(entry.state.id, { unit: entry.unit, state: storedState(job, entry.state), from, copyOf });
    } catch (error) {
      job.log.warn(job.redactor.redact(`Cannot read ${label} at ${from.commit}: ${messageOf(error)}`));
    }
  }
  return [...found.values()];
}
