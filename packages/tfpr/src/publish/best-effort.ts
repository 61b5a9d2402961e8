import { messageOf } from "@tf-pr-ops/core/text/message";
import type { JobLog } from "../ports/job.ts";

/** Runs a write that no verdict depends on. Its failure is logged, and does not stop the step. */
export async function bestEffort(
  log: Pick<JobLog, "warn">,
  what: string,
  write: () => Promise<unknown>,
): Promise<void> {
  try {
    await write();
  } catch (error) {
    log.warn(`Could not ${what}: ${messageOf(error)}`);
  }
}
