import type { Verdict } from "@tf-pr-ops/core/decide/merge-gate";
import { gateCheck } from "@tf-pr-ops/core/report/checks";
import { cosmetic } from "./errors.ts";
import type { Job } from "./ports.ts";

type GateJob = Pick<Job, "gate" | "run" | "url" | "log">;

/** From here until the run's verdict, an earlier green no longer counts. */
export function openGate({ gate, run }: GateJob, sha: string): Promise<void> {
  return gate.add(sha, { title: "In progress", summary: `[Open the run](${run.url}).`, url: run.url });
}

/**
 * Publishes a verdict. GitHub shows the newest entry, so a later run that is still waiting keeps the gate pending,
 * and a verdict that another run published since this one began is replaced by a new entry.
 */
export async function closeGate({ gate, run, url, log }: GateJob, sha: string, verdict: Verdict): Promise<void> {
  const content = gateCheck(verdict, url);
  const entries = await gate.list(sha);
  const pending = entries.filter(({ conclusion }) => conclusion === undefined);
  const own = pending.findLast(({ runId }) => runId === run.id);
  const inPlace = own !== undefined && entries.at(-1)?.conclusion === undefined;
  if (inPlace) await gate.finish(sha, own, content);
  else await gate.add(sha, content);

  log.info([`Merge gate: ${verdict.green ? "green" : "red"}: ${verdict.title}`, ...verdict.subjects].join("\n  "));
  for (const entry of pending) {
    if (own === undefined || entry.id > own.id || (inPlace && entry === own)) continue;
    await cosmetic(log, "close an earlier gate entry", () => gate.finish(sha, entry, content));
  }
}

/** Ends this run's pending entry, and leaves the gate to whatever was published after it. */
export async function yieldGate({ gate, run, url }: GateJob, sha: string, verdict: Verdict): Promise<void> {
  const own = (await gate.list(sha)).findLast(({ runId, conclusion }) => runId === run.id && conclusion === undefined);
  if (own) await gate.finish(sha, own, gateCheck(verdict, url));
}
