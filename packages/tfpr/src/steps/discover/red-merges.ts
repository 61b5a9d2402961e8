import type { LedgerView } from "@tf-pr-ops/core/decide/ledger/lookup";
import { type LeftRow, metBy, readersOf, takenUp, withLeftUnit } from "@tf-pr-ops/core/decide/moves/red-merges";
import type { StoredFacts } from "@tf-pr-ops/core/decide/pull-request-records";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { lackedBy } from "@tf-pr-ops/core/decide/strays";
import type { PinnedUnit } from "@tf-pr-ops/core/impact/compute";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { Request } from "@tf-pr-ops/core/stored/request";
import { memoize, once } from "@tf-pr-ops/core/text/memoize";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Job } from "../../ports/job.ts";

/** What merges past a red gate have left, as far as it concerns one run. */
export interface RedMerges {
  /** The units that wait for a state which the pull request names, or that read it. */
  readonly pins: readonly PinnedUnit[];
  takeUp(impact: Impact): Promise<Impact>;
}

/** Only the ledger names those commits, and the base branch had each. So no comment can choose the code that runs. */
export async function loadRedMerges(
  job: Job,
  request: Request,
  { facts, ledger: { rows } }: { facts: StoredFacts; ledger: LedgerView },
): Promise<RedMerges> {
  const assess = memoize((commit: string) =>
    job.repository.assessApplied(commit).catch((error: unknown) => {
      // The new unit stays refused, with another way out.
      job.log.warn(job.redactor.redact(`Cannot read the units of ${commit}: ${messageOf(error)}`));
      return undefined;
    }),
  );
  const unitsThen = async ({ left }: LeftRow): Promise<Impact | undefined> =>
    left.commit === undefined ? undefined : assess(left.commit);

  const tip = once(async () => job.repository.assessAll(await job.repository.tip(request.baseRef)));

  const own = takenUp(rows, policyFor(request).namesStrays ? request.patterns : [], facts);
  const pins: PinnedUnit[] = [];
  for (const row of own) {
    const { pr, to } = row.left;
    const earlier = await unitsThen(row);
    const readers = (earlier ? readersOf(row, earlier) : []).map(({ unit, state }) => ({ ...unit, ...state }));
    const reason = `left unfinished by #${pr}`;
    pins.push(...[...(to ? [to] : []), ...readers].map(({ label, id }) => ({ label, states: [id], reason })));
  }
  return {
    pins,
    async takeUp(found) {
      let impact = found;
      for (const row of found.problems.length > 0 ? [] : new Set([...own, ...metBy(rows, found)])) {
        const earlier = await unitsThen(row);
        if (earlier) impact = withLeftUnit(impact, row, { earlier, gained: lackedBy(earlier, await tip()) }, rows);
      }
      return impact;
    },
  };
}
