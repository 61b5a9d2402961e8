import type { StoredFacts } from "@tf-pr-ops/core/decide/pull-request-records";
import { type AppliedUnit, revertedMarker } from "@tf-pr-ops/core/stored/comment-markers";
import type { JournalRecord } from "@tf-pr-ops/core/stored/journal";
import type { Check, Comment } from "../ports/github.ts";
import type { Job } from "../ports/job.ts";
import { AppliedList } from "./applied-list.ts";
import { isReadable, journalIn } from "./journal.ts";
import { RESTORE_COMMENT, readOrStop } from "./markers.ts";
import { RequestList } from "./requests.ts";

export type StatePorts = Pick<Job, "checks" | "comments" | "clock">;

interface Listed {
  readonly checks: readonly Check[];
  readonly comments: readonly Comment[];
}

/** What one pull request remembers: its journal at one commit, and what it has applied and been asked for at any. */
export class PullRequestState {
  readonly pr: number;
  /** The listings that the facts were read from, so that publishing need not ask for them again. */
  readonly listed: Listed;
  readonly appliedList: AppliedList;
  readonly requests: RequestList;
  readonly #reverts: readonly { readonly at: number }[];
  #journal: readonly JournalRecord[];
  #earlierJournal: readonly JournalRecord[] = [];
  #checksAtHead: readonly Check[] = [];

  private constructor({ comments }: StatePorts, pr: number, listed: Listed) {
    this.pr = pr;
    this.listed = listed;
    this.appliedList = new AppliedList(comments, pr, listed.comments);
    this.requests = new RequestList(comments, pr, listed.comments);
    this.#reverts = listed.comments.flatMap(
      ({ body, url }) => readOrStop(revertedMarker, body, url, RESTORE_COMMENT) ?? [],
    );
    this.#journal = journalIn(listed.checks, pr);
  }

  /** With `previous`, the journal begins with that of the commit before a push. Throws `UnreadableRecord`. */
  static async load(
    ports: StatePorts,
    { pr, head, previous }: { pr: number; head: string; previous?: string | undefined },
  ): Promise<PullRequestState> {
    // A push is the way out of a damaged check, so one on the commit before it is passed over.
    const before = previous === undefined ? [] : (await ports.checks.list(previous)).filter(isReadable);
    const atHead = await ports.checks.list(head);
    const checks = [...before, ...atHead];
    const state = new PullRequestState(ports, pr, { checks, comments: await ports.comments.list(pr) });
    state.#checksAtHead = atHead;
    const { units } = state.appliedList;
    const commitOf = ({ requestAt, destroyAt }: AppliedUnit): string => requestAt ?? destroyAt ?? head;
    for (const commit of new Set(units.map(commitOf).filter((each) => each !== head))) {
      // A unit that has been renamed since is known by its state.
      const names = new Set(units.flatMap((unit) => (commitOf(unit) === commit ? [unit.label, ...unit.states] : [])));
      const journal = journalIn((await ports.checks.list(commit)).filter(isReadable), pr).filter(
        (record) => names.has(record.label) || (record.kind === "applied" && names.has(record.state?.id ?? "")),
      );
      state.#earlierJournal = [...state.#earlierJournal, ...journal];
    }
    ports.clock.observe([...state.#journal, ...state.#earlierJournal, ...units, ...state.#reverts]);
    return state;
  }

  get facts(): StoredFacts {
    const { pr, appliedList, requests } = this;
    return {
      pr,
      journal: this.#journal,
      earlierJournal: this.#earlierJournal,
      applied: appliedList.units,
      requests: requests.all,
      revertedAt: this.#reverts.at(-1)?.at,
    };
  }

  /** Without the journal of the commit before a push. */
  get factsAtHead(): StoredFacts {
    return { ...this.facts, journal: journalIn(this.#checksAtHead, this.pr) };
  }

  /** Counts this run's records, which its checks may not hold yet. */
  include(records: readonly JournalRecord[]): void {
    this.#journal = [...this.#journal, ...records];
  }
}
