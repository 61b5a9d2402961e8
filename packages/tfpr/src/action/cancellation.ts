import type { JobLog } from "../ports/job.ts";
import type { Runtime } from "./runtime.ts";

/** GitHub ends a cancelled job within five minutes. The rest of them is for saving the state, and for the report. */
const GRACE_SECONDS = 210;

/** Aborts when the tools are to be interrupted: with the job, or in an apply once its unit has had time to finish. */
export function interruption(
  { input, signal, second }: Pick<Runtime, "input" | "signal" | "second">,
  log: Pick<JobLog, "info">,
): AbortSignal {
  if (input("step") !== "apply") return signal;
  const late = new AbortController();
  signal.addEventListener("abort", () => {
    log.info(`Cancelled. No further unit starts, and one that is being applied has ${GRACE_SECONDS} s to finish.`);
    setTimeout(() => late.abort(), GRACE_SECONDS * second).unref();
  });
  return late.signal;
}
