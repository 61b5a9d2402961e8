import type { CheckContent } from "@tf-pr-ops/core/report/checks";
import type { JournalRecord } from "@tf-pr-ops/core/stored/journal";
import { journalMarker } from "@tf-pr-ops/core/stored/journal";
import { journalPages } from "@tf-pr-ops/core/stored/journal-pages";
import type { Check } from "../ports/github.ts";
import type { Job } from "../ports/job.ts";

/** Two pull requests can share a commit, and each has its own journal there. */
export function journalIn(checks: readonly Check[], pr: number): JournalRecord[] {
  return checks.flatMap(({ summary }) => {
    const page = journalMarker.read(summary);
    return page?.pr === pr ? page.records : [];
  });
}

export interface JournalEntry {
  readonly pr: number;
  readonly head: string;
  readonly records: readonly JournalRecord[];
  /** The open check that takes the first page, if there is one. */
  readonly checkId?: number | undefined;
  /** The name of a new check, from page 1 on. */
  name(page: number): string;
  /** What a check shows around its page of records. */
  content(marker: string): CheckContent;
}

/** Adds records to a commit's journal, in as few checks as hold them. */
export async function appendToJournal({ checks }: Pick<Job, "checks">, entry: JournalEntry): Promise<void> {
  for (const [index, marker] of journalPages(entry.pr, entry.records).entries()) {
    if (index === 0 && entry.checkId !== undefined) await checks.update(entry.checkId, entry.content(marker));
    else await checks.create(entry.head, entry.name(index + 1), entry.content(marker));
  }
}
