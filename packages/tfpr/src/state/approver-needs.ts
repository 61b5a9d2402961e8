import { APPROVAL_NAME } from "@tf-pr-ops/core/report/checks";
import { type ApproverNeed, approversMarker } from "@tf-pr-ops/core/stored/approvers";
import type { Check } from "../ports/github.ts";

/** Whose approval the last run at a commit found to be needed. It is only ever shown: an apply works it out anew. */
export function needsIn(checks: readonly Check[], pr: number): readonly ApproverNeed[] {
  const found = checks.filter(({ name }) => name === APPROVAL_NAME).map(({ summary }) => approversMarker.find(summary));
  return found.findLast((stored) => stored?.pr === pr)?.needs ?? [];
}
