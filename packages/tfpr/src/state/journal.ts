import type { CheckContent } from "@tf-pr-ops/core/report/checks";
import type { JournalRecord } from "@tf-pr-ops/core/stored/journal";
import { journalMarker } from "@tf-pr-ops/core/stored/journal";
import { journalPages } from "@tf-pr-ops/core/stored/journal-pages";
import type { Check } from "../ports/github.ts";
import type { Job } from "../ports/job.ts";
import { readOrStop } from "./markers.ts";

/** Two pull requests can share a commit, and each has its own journal there. */
export function journalIn(checks: readonly Check[], pr: number | "any"): JournalRecord[] {
  return checks.flatMap(({ name, summary }) => {
    const page = readOrStop(
      journalMarker,
      summary,
      `the check "${name}"`,
      "Push a new commit, which starts a new journal.",
    );
    return page && (pr === "any" || page.pr === pr) ? page.records : [];
  });
}

export function isReadable({ summary }: Check): boolean {
  return journalMarker.read(summary).kind !== "unreadable";
}

/** For a job that only adds records: they will come after all that the commit has. */
export async function observeJournal(
  { checks, clock }: Pick<Job, "checks" | "clock">,
  { pr, head }: { pr: number; head: string },
): Promise<void> {
  clock.observe(journalIn(await checks.list(head), pr));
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
