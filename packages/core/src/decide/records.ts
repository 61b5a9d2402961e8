import type { PlanRecord } from "../stored/journal.ts";
import { type JournalRecord, reviewedChangeSchema } from "../stored/journal.ts";
import type { Target } from "../stored/manifest.ts";
import type { UnitResult } from "../stored/results.ts";
import { onlyCatalogs } from "./catalog-pins.ts";
import { madeOn, NO_CHANGES, rowDigests } from "./guard.ts";
import { replacedBy } from "./replace.ts";
import type { RunPolicy } from "./run-policy.ts";

/** What a result adds to its commit's journal. An apply that did not run leaves the reviewed plan standing. */
export function recordOf(mode: RunPolicy["mode"], target: Target, result: UnitResult): JournalRecord | undefined {
  const { label, at, outcome } = result;
  if (mode !== "apply") return planRecord(target, result);
  if (result.secondLook) {
    // One that broke down leaves the unit as it stood, so that the next apply looks again.
    const record = planRecord(target, result);
    return record?.kind === "unplanned" && record.why === "failed" && !record.refusal ? undefined : record;
  }
  switch (outcome.kind) {
    case "applied":
    case "confirmed":
    case "excluded":
      return {
        kind: "applied",
        label,
        at,
        ...requestIn(target),
        changed: outcome.kind === "applied",
        ...evidenceIn(result),
      };
    case "apply-failed": {
      // These rows have passed the guard, so they can stand in for the list that was too long to store.
      const changes = outcome.basis.kind === "forced" ? [] : (result.plan?.summary.changes ?? []);
      const replaced = replacedBy(target, result.output);
      return {
        kind: "apply-failed",
        label,
        at,
        ...(replaced && { ...requestIn(target), replaced }),
        rows: outcome.unlisted && changes.length > 0 ? changes.flatMap(rowDigests) : undefined,
      };
    }
    case "blocked": {
      // A gate that refused the real values stands against `--force`. A step of another stage may pass next time.
      const gated = result.steps.some(({ stage, blocks }) => blocks && stage === "post_plan");
      return gated ? planRecord(target, result) : undefined;
    }
    default:
      return undefined;
  }
}

function requestIn({ operation }: Target): Pick<PlanRecord, "operation"> {
  return operation.kind === "update" ? {} : { operation };
}

function evidenceIn({
  outcome,
  plan,
  seen,
}: UnitResult): Pick<PlanRecord, "seen" | "state" | "excluded" | "narrowedBy"> {
  return { seen, state: plan?.state, excluded: outcome.kind === "excluded" || undefined, narrowedBy: plan?.narrowedBy };
}

function planRecord(target: Target, result: UnitResult): JournalRecord | undefined {
  const { label, at, outcome, plan, report } = result;
  const entry = { label, at, ...requestIn(target) };
  switch (outcome.kind) {
    case "planned":
    case "excluded": {
      // A plan that nobody could read is not a reviewed plan.
      if (!report) return { kind: "unplanned", ...entry, why: "failed" };
      const fingerprint = plan?.fingerprint ?? NO_CHANGES;
      const changes = (plan?.summary.changes ?? []).map((change) => reviewedChangeSchema.parse(change));
      const code = changes.length > 0 ? plan?.code : onlyCatalogs(plan?.code);
      const { earlier } = target;
      const isSame =
        earlier?.values === fingerprint.values &&
        [undefined, madeOn({ state: plan?.state, code })].includes(earlier.madeOn);
      return {
        kind: "planned",
        ...entry,
        ...evidenceIn(result),
        fingerprint,
        code,
        afterHook: plan?.afterHook,
        size: changes.length,
        changes,
        changesOutputs: (plan?.summary.counts.outputs ?? 0) > 0,
        mocked: (plan?.mocked.length ?? 0) > 0,
        since: isSame ? earlier.since : report.at,
      };
    }
    case "failed":
    case "blocked":
    case "locked":
    case "deferred":
      return { kind: "unplanned", ...entry, why: outcome.kind };
    case "refused": {
      // What refuses a unit before its plan is asked again by every run, and may be gone by the next.
      const mayLift = !plan && outcome.refusal.kind !== "damaged-row";
      return { kind: "unplanned", ...entry, why: mayLift ? "withdrawn" : "failed", refusal: outcome.refusal };
    }
    default:
      return undefined;
  }
}
