import type { DriftState } from "@tf-pr-ops/core/decide/drift";
import { driftActions } from "@tf-pr-ops/core/decide/drift";
import { closedDriftIssue, driftIssue } from "@tf-pr-ops/core/report/drift";
import { driftMarker } from "@tf-pr-ops/core/stored/comment-markers";
import type { RunLink } from "@tf-pr-ops/core/stored/run-marker";
import type { Job } from "../ports/job.ts";
import { readOrStop } from "../state/markers.ts";

export async function updateDriftIssues({ issues }: Job, states: readonly DriftState[], run: RunLink): Promise<void> {
  const open = (await issues.listOpen()).flatMap(({ number, body }) => {
    const marker = readOrStop(
      driftMarker,
      body,
      `issue #${number}`,
      "Close the issue, and the next run opens a new one.",
    );
    return marker ? [{ number, body, ...marker }] : [];
  });
  for (const action of driftActions(states, open)) {
    if (action.kind === "close") {
      const body = open.find(({ number }) => number === action.number)?.body ?? "";
      await issues.close(action.number, closedDriftIssue(body, action.why, run));
      continue;
    }
    const { title, body } = driftIssue(action, run);
    await (action.number === undefined ? issues.open(title, body) : issues.refresh(action.number, title, body));
  }
}
