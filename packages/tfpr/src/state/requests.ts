import { displacedBy } from "@tf-pr-ops/core/decide/request-ends";
import type { PostedRequest } from "@tf-pr-ops/core/decide/standing-requests";
import { requestComment } from "@tf-pr-ops/core/report/ledger-notices";
import type { RequestedUnit } from "@tf-pr-ops/core/stored/comment-markers";
import { requestMarker } from "@tf-pr-ops/core/stored/comment-markers";
import type { Comment, Comments } from "../ports/github.ts";
import { RESTORE_COMMENT, readOrStop } from "./markers.ts";

/** The comments that hold what a pull request has been asked to do. Each command posts its own, so none is lost to a race. */
export class RequestList {
  readonly #comments: Comments;
  readonly #pr: number;
  #posted: (Comment & { readonly units: readonly RequestedUnit[] })[];

  constructor(comments: Comments, pr: number, existing: readonly Comment[]) {
    this.#comments = comments;
    this.#pr = pr;
    this.#posted = existing.flatMap((comment) => {
      const units = readOrStop(requestMarker, comment.body, comment.url, RESTORE_COMMENT)?.units;
      return units ? [{ ...comment, units }] : [];
    });
  }

  /** Newest first. */
  get all(): PostedRequest[] {
    const requests = this.#posted.flatMap(({ units, editedAt }) => units.map((unit) => ({ ...unit, at: editedAt })));
    return requests.reverse().sort((a, b) => b.at - a.at);
  }

  /** Each takes the place of its unit's earlier request. */
  async add(units: readonly RequestedUnit[]): Promise<void> {
    if (units.length === 0) return;
    const posted = await this.#comments.post(this.#pr, requestComment(units));
    await this.withdraw(displacedBy(units, this.all));
    this.#posted.push({ ...posted, units });
  }

  async withdraw(labels: ReadonlySet<string>): Promise<void> {
    const kept = [];
    for (const comment of this.#posted) {
      const { id, units } = comment;
      const left = units.filter(({ label }) => !labels.has(label));
      if (left.length === 0) await this.#comments.remove(id);
      else if (left.length < units.length) await this.#comments.edit([{ id, body: requestComment(left) }]);
      if (left.length > 0) kept.push({ ...comment, units: left });
    }
    this.#posted = kept;
  }
}
