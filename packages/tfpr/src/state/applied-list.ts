import { appliedInLedger, mergeApplied, relabelled } from "@tf-pr-ops/core/decide/applied";
import type { LedgerView } from "@tf-pr-ops/core/decide/ledger/lookup";
import { appliedComment } from "@tf-pr-ops/core/report/notices";
import { type AppliedUnit, appliedMarker } from "@tf-pr-ops/core/stored/comment-markers";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import { append } from "@tf-pr-ops/core/text/maps";
import type { Comment, Comments } from "../ports/github.ts";
import type { Job } from "../ports/job.ts";
import { RESTORE_COMMENT, readOrStop } from "./markers.ts";

/** What a comment can hold beside its visible text. */
const MARKER_LIMIT = 55_000;

interface Page {
  readonly id: string;
  readonly units: readonly AppliedUnit[];
}

/** The units which a pull request has applied: one comment, or several for thousands of units. */
export class AppliedList {
  readonly #comments: Comments;
  readonly #pr: number;
  #pages: readonly Page[];
  units: readonly AppliedUnit[];

  constructor(comments: Comments, pr: number, existing: readonly Comment[]) {
    this.#comments = comments;
    this.#pr = pr;
    this.#pages = existing.flatMap(({ id, body, url }) => {
      const units = readOrStop(appliedMarker, body, url, RESTORE_COMMENT)?.units;
      return units ? [{ id, units }] : [];
    });
    this.units = mergeApplied(...this.#pages.map(({ units }) => units));
  }

  static async load(comments: Comments, pr: number): Promise<AppliedList> {
    return new AppliedList(comments, pr, await comments.list(pr));
  }

  /** An empty list with comments of its own, for a job that runs beside others. A comment cannot be swapped safely. */
  apart(): AppliedList {
    return new AppliedList(this.#comments, this.#pr, []);
  }

  /** Joins such lists into one comment, if it holds them. That is the last one, so that a reader meanwhile misses none. */
  async gather(): Promise<void> {
    const last = this.#pages.at(-1);
    const others = this.#pages.slice(0, -1);
    if (!last || others.length === 0 || inPieces([...this.units]).length > 1) return;
    await this.#comments.edit([{ id: last.id, body: appliedComment(this.units) }]);
    for (const { id } of others) await this.#comments.remove(id);
    this.#pages = [{ id: last.id, units: this.units }];
  }

  /** An entry stays on its page, and new pages come first, so that a write that is cut short loses none. */
  async write(units: readonly AppliedUnit[]): Promise<void> {
    const homes = new Map(this.#pages.flatMap((page) => page.units.map((unit) => [keyOf(unit), page.id] as const)));
    const byHome = new Map<string | undefined, AppliedUnit[]>();
    for (const unit of units) append(byHome, homes.get(keyOf(unit)) ?? this.#pages.at(-1)?.id, unit);
    const edited: Page[] = [];
    const posted: Page[] = [];
    for (const [id, group] of byHome) {
      for (const [index, piece] of inPieces(group).entries()) {
        if (index === 0 && id !== undefined) edited.push({ id, units: piece });
        else posted.push({ id: (await this.#comments.post(this.#pr, appliedComment(piece))).id, units: piece });
      }
    }
    await this.#comments.edit(edited.map((page) => ({ id: page.id, body: appliedComment(page.units) })));
    for (const { id } of this.#pages) if (!byHome.has(id)) await this.#comments.remove(id);
    this.#pages = [...edited, ...posted];
    this.units = units;
  }
}

function keyOf({ states, label }: AppliedUnit): string {
  return states[0] ?? label;
}

function inPieces(units: AppliedUnit[]): AppliedUnit[][] {
  if (units.length === 1 || appliedMarker.write({ units }).length <= MARKER_LIMIT) return [units];
  const half = Math.ceil(units.length / 2);
  return [...inPieces(units.slice(0, half)), ...inPieces(units.slice(half))];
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
    const { units } = await AppliedList.load(comments, pr);
    for (const { label } of relabelled([...units, ...appliedInLedger(rows, pr)], impact)) appliedBy.set(label, pr);
  }
  return appliedBy;
}
