import { fingerprintOf } from "@tf-pr-ops/core/decide/guard";
import { NO_LEDGER } from "@tf-pr-ops/core/decide/ledger/lookup";
import { NO_FACTS, recordsFor } from "@tf-pr-ops/core/decide/pull-request-records";
import { stateRef } from "@tf-pr-ops/core/stored/state";

export const change = (address, action = "update", digest = "d1") => ({ address, action, digest });

export function planned(label, changes = [change("x.y")], { at = 10, inputs = "", ...rest } = {}) {
  const fingerprint = fingerprintOf(changes, inputs);
  return {
    kind: "planned",
    label,
    at,
    fingerprint,
    size: changes.length,
    changes,
    changesOutputs: false,
    mocked: false,
    since: at,
    ...rest,
  };
}
export const clean = (label, at = 10) => planned(label, [], { at });
export const applied = (label, at = 20) => ({ kind: "applied", label, at, changed: true });
export const unplanned = (label, why, at = 10) => ({ kind: "unplanned", label, at, why });

export const idOf = (label) => stateRef(label).id;
export const pin = (label, at, rest = {}) => ({ label, at, states: [idOf(label)], ...rest });
export const row = (label, rest = {}) => ({ ...stateRef(label), label, plans: [], serial: 0, ...rest });
export const ledgerOf = (...rows) => ({ rows: new Map(rows.map((each) => [each.id, each])), damaged: [] });

/** The records of pull request 1. */
export function recordsOf(impact, journal, { ledger = NO_LEDGER, ...facts } = {}) {
  return recordsFor(impact, { ...NO_FACTS, pr: 1, journal, ...facts }, ledger);
}

export const unitRef = (label) => ({ kind: "terragrunt", label, dir: label });
export const removed = (label, rest = {}) => ({
  unit: unitRef(label),
  state: stateRef(label),
  reads: [],
  excluded: false,
  preventDestroy: false,
  neededBy: [],
  after: [],
  ...rest,
});

/** `graph` maps each impacted unit to those that it follows. */
export function impactOf(graph, rest = {}) {
  return {
    units: Object.entries(graph).map(([label, after]) => ({
      unit: unitRef(label),
      state: stateRef(label),
      reads: after.map(idOf),
      reasons: [],
      after,
    })),
    removed: [],
    unattributed: [],
    problems: [],
    behind: [],
    states: Object.fromEntries(Object.keys(graph).map((label) => [label, idOf(label)])),
    allLabels: Object.keys(graph),
    settings: { locks: { mode: "plan" }, apply: {}, drift: { enabled: true, exclude: [] } },
    ...rest,
  };
}

export const result = (label, outcome, rest = {}) => ({
  label,
  at: 30,
  outcome,
  steps: [],
  output: "",
  jobUrl: "job",
  ...rest,
});
