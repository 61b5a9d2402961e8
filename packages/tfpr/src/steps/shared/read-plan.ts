import { fingerprintOf } from "@tf-pr-ops/core/decide/guard";
import { digesterFor } from "@tf-pr-ops/core/plan/digest";
import { type PlanJson, parsePlan } from "@tf-pr-ops/core/plan/plan-json";
import { Redactor } from "@tf-pr-ops/core/plan/redactor";
import { startsWithResources } from "@tf-pr-ops/core/plan/refresh-only";
import { secretsOf } from "@tf-pr-ops/core/plan/secrets";
import { type SummaryOptions, summaryOf } from "@tf-pr-ops/core/plan/summarize";
import { openPathsOf } from "@tf-pr-ops/core/plan/waiting";
import type { Change, PlanSummary } from "@tf-pr-ops/core/stored/changes";
import type { PlanFacts } from "@tf-pr-ops/core/stored/results";
import { stateRef } from "@tf-pr-ops/core/stored/state";
import type { SavedPlan } from "@tf-pr-ops/runner/saved-plan/planner";
import type { Job } from "../../ports/job.ts";
import { storedState } from "./state-checks.ts";

export interface ReadPlan {
  readonly facts: PlanFacts;
  readonly hadResources: boolean;
  /** Its rows, with digests that leave out what waited for an upstream in these reviewed ones. */
  leavingOpen(reviewed: readonly Change[]): readonly Change[];
}

/** Learns a plan's secrets, and gives what may be stored and shown of it. */
export function readPlan(
  { redactor, options }: Job,
  saved: SavedPlan,
  json: PlanJson,
  formerSecrets: readonly string[],
  stateRow?: Change,
): ReadPlan {
  const { digestKey } = options;
  const secrets = [...options.secrets, ...saved.upstreamSecrets, ...formerSecrets];
  const plan = parsePlan(json);
  const found = secretsOf(plan, secrets);
  redactor.learnFrom(found.redactor);
  const digest = digesterFor(plan, digestKey, found);
  const redact = (text: string): string => redactor.redact(text);
  const summarize = (openIn: SummaryOptions["openIn"]): PlanSummary =>
    summaryOf(plan, digest, { reencrypts: saved.reencrypts, stateRow, openIn });
  const shown = ({ address, attributes, movedFrom, waiting, ...change }: Change): Change => ({
    address: redact(address),
    ...change,
    attributes: attributes?.map(redact),
    movedFrom: movedFrom && redact(movedFrom),
    waiting: waiting && {
      ...waiting,
      open: waiting.open.map((path) => path.map(redact)),
      ends: waiting.ends?.map((each) => ({ ...each, path: each.path.map(redact) })),
      attributes: waiting.attributes?.map(redact),
    },
  });

  const { changes, counts } = summarize((address, change) => openPathsOf(address, change, saved.awaited));
  const upstream = new Redactor();
  if (!digestKey) upstream.learn(secrets);
  const { engine, warnings, mocked, readsOutputsOf } = saved;
  return {
    hadResources: startsWithResources(plan),
    facts: {
      summary: { changes: changes.map(shown), counts },
      fingerprint: fingerprintOf(changes, upstream.redact(saved.upstreamOutputs), digestKey),
      engine,
      warnings,
      mocked,
      readsOutputsOf,
      plannedOn: saved.plannedOn.length > 0 ? saved.plannedOn : undefined,
      awaits: saved.awaits.length > 0 ? saved.awaits : undefined,
      noUnknowns: saved.noUnknowns && redact(saved.noUnknowns),
      state: saved.state.address === undefined ? undefined : storedState({ redactor }, stateRef(saved.state.address)),
      code: Object.fromEntries(Object.entries(saved.code).map((entry) => entry.map(redact))),
      narrowedBy: saved.narrowedBy.length > 0 ? saved.narrowedBy : undefined,
      afterHook: saved.afterHook || undefined,
    },
    leavingOpen(reviewed) {
      const waiting = new Map(reviewed.map(({ address, waiting }) => [address, waiting]));
      const summary = summarize((address) => {
        const { open, ends } = waiting.get(redact(address)) ?? {};
        return open && { open, ends, named: [] };
      });
      return summary.changes.map(shown);
    },
  };
}
