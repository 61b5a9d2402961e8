import type { Verdict } from "@tf-pr-ops/core/decide/verdict";
import { isGreen } from "@tf-pr-ops/core/decide/verdict";
import { mergeGateCheck } from "@tf-pr-ops/core/report/checks";
import { describeVerdict } from "@tf-pr-ops/core/report/verdicts";
import type { Job } from "../ports/job.ts";
import { bestEffort } from "./best-effort.ts";

type GateJob = Pick<Job, "mergeGate" | "run" | "url" | "log">;

/** From here until the run's verdict, an earlier green no longer counts. */
export function openGate({ mergeGate: gate, run }: GateJob, sha: string): Promise<void> {
  return gate.add(sha, { title: "In progress", summary: `[Open the run](${run.url}).`, url: run.url });
}

/**
 * Publishes a verdict. GitHub shows the newest entry, so a later run that is still waiting keeps the gate pending,
 * and a verdict that another run published since this one began is replaced by a new entry.
 */
export async function closeGate(
  { mergeGate: gate, run, url, log }: GateJob,
  sha: string,
  verdict: Verdict,
): Promise<void> {
  const content = mergeGateCheck(verdict, url);
  const entries = await gate.list(sha);
  const pending = entries.filter(({ conclusion }) => conclusion === undefined);
  const own = pending.findLast(({ runId }) => runId === run.id);
  const inPlace = own !== undefined && entries.at(-1)?.conclusion === undefined;
  if (inPlace) await gate.finish(sha, own, content);
  else await gate.add(sha, content);

  const { title, subjects } = describeVerdict(verdict);
  log.info([`Merge gate: ${isGreen(verdict) ? "green" : "red"}: ${title}`, ...subjects].join("\n  "));
  for (const entry of pending) {
    if (own === undefined || entry.id > own.id || (inPlace && entry === own)) continue;
    await bestEffort(log, "close an earlier gate entry", () => gate.finish(sha, entry, content));
  }
}

/** Ends this run's pending entry, and leaves the gate to whatever was published after it. */
export async function yieldGate({ mergeGate: gate, run, url }: GateJob, sha: string, verdict: Verdict): Promise<void> {
  const own = (await gate.list(sha)).findLast(({ runId, conclusion }) => runId === run.id && conclusion === undefined);
  if (own) await gate.finish(sha, own, mergeGateCheck(verdict, url));
}
