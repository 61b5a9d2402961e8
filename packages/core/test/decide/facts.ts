import { fingerprintOf } from "@tf-pr-ops/core/decide/guard";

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

export const unitRef = (label) => ({ kind: "terragrunt", label, dir: label });
export const removed = (label, rest = {}) => ({
  unit: unitRef(label),
  excluded: false,
  preventDestroy: false,
  neededBy: [],
  after: [],
  ...rest,
});

/** `graph` maps each impacted unit to those that it follows. */
export function impactOf(graph, rest = {}) {
  return {
    units: Object.entries(graph).map(([label, after]) => ({ unit: unitRef(label), reasons: [], after })),
    removed: [],
    unattributed: [],
    problems: [],
    behind: [],
    orphaned: [],
    allLabels: Object.keys(graph),
    settings: { drift: { enabled: true, exclude: [] } },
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
