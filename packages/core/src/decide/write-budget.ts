import { subjectMarker } from "../stored/comment-markers.ts";

/** GitHub's limit on the writes of one account in an hour. It does not tell how many are left. */
const HOURLY_WRITES = 500;
/** Its check is opened, its comment posted and its check completed. */
const WRITES_PER_UNIT = 3;
/** The gate, the approval row, the ledger, and marking the run before as outdated. */
const WRITES_PER_RUN = 9;
/** Kept for the summaries and gates of the runs that follow. */
const SPARE_WRITES = 50;
/** A unit's writes, and what its job reads. */
const REQUESTS_PER_UNIT = 6;
const SPARE_REQUESTS = 100;

/** What the whole repository has used of GitHub's hourly limits. */
export interface RecentUse {
  /** The bodies of the workflow's comments of the last hour. */
  readonly comments: readonly string[];
  readonly requestsLeft: number | undefined;
}

/** Whether a report for each of `units` could use up a limit, so that a later gate could not be written. */
export function isShortOfWrites({ comments, requestsLeft = Infinity }: RecentUse, units: number): boolean {
  const runs = new Set(comments.flatMap((body) => subjectMarker.find(body)?.key ?? [])).size;
  const writes = (comments.length + units) * WRITES_PER_UNIT + (runs + 1) * WRITES_PER_RUN;
  return writes > HOURLY_WRITES - SPARE_WRITES || requestsLeft < units * REQUESTS_PER_UNIT + SPARE_REQUESTS;
}
