import { appliedInLedger, mergeApplied, relabelled } from "@tf-pr-ops/core/decide/applied";
import type { LedgerView } from "@tf-pr-ops/core/decide/ledger/lookup";
import { appliedComment } from "@tf-pr-ops/core/report/notices";
import { type AppliedUnit, appliedMarker } from "@tf-pr-ops/core/stored/comment-markers";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { Comment, Comments } from "../ports/github.ts";
import type { Job } from "../ports/job.ts";
import { RESTORE_COMMENT, readOrStop } from "./markers.ts";

/** The comment that lists the units which a pull request has applied. */
export class AppliedList {
  readonly #comments: Comments;
  readonly #pr: number;
  #commentId: string | undefined;
  units: readonly AppliedUnit[];

  constructor(comments: Comments, pr: number, existing: readonly Comment[]) {
    const lists = existing.flatMap(({ id, body, url }) => {
      const units = readOrStop(appliedMarker, body, url, RESTORE_COMMENT)?.units;
      return units ? [{ id, units }] : [];
    });
    this.#comments = comments;
    this.#pr = pr;
    this.#commentId = lists.at(-1)?.id;
    this.units = mergeApplied(...lists.map(({ units }) => units));
  }

  async write(units: readonly AppliedUnit[]): Promise<void> {
    const id = this.#commentId;
    if (units.length === 0) {
      if (id !== undefined) await this.#comments.remove(id);
      this.#commentId = undefined;
    } else if (id === undefined) {
      this.#commentId = (await this.#comments.post(this.#pr, appliedComment(units))).id;
    } else {
      await this.#comments.edit([{ id, body: appliedComment(units) }]);
    }
    this.units = units;
  }
}

/** The open pull request that has applied each unit, by the labels of `impact`. The comments know also with locks off. */
export async function appliedByOpenPullRequests(
  { comments }: Pick<Job, "comments">,
  open: Iterable<number>,
  impact: Impact,
  { rows }: LedgerView,
): Promise<Map<string, number>> {
  const appliedBy = new Map<string, number>();
  for (const pr of open) {
    const { units } = new AppliedList(comments, pr, await comments.list(pr));
    for (const { label } of relabelled([...units, ...appliedInLedger(rows, pr)], impact)) appliedBy.set(label, pr);
  }
  return appliedBy;
}
