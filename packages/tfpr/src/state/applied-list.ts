import { mergeApplied } from "@tf-pr-ops/core/decide/locks";
import { appliedComment } from "@tf-pr-ops/core/report/notices";
import { type AppliedUnit, appliedMarker } from "@tf-pr-ops/core/stored/comment-markers";
import type { Comment, Comments } from "../ports/github.ts";

/** The comment that lists the units which a pull request has applied. */
export class AppliedList {
  readonly #comments: Comments;
  readonly #pr: number;
  #commentId: string | undefined;
  units: readonly AppliedUnit[];

  constructor(comments: Comments, pr: number, existing: readonly Comment[]) {
    const lists = existing.flatMap(({ id, body }) => {
      const units = appliedMarker.read(body)?.units;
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
