// Three units in memory: `b` reads the output of `a`, and `c` stands alone. A tree maps each label to its setting.
const UPSTREAM = { b: "a" };
export const LABELS = ["a", "b", "c"];

const unitRef = (label) => ({ kind: "terragrunt", label, dir: label });

/** What a unit holds once `tree` is applied on top of what is live. */
export function desired(tree, label, live) {
  return tree[label] && (UPSTREAM[label] ? `${tree[label]}+${live[UPSTREAM[label]]}` : tree[label]);
}

/** The units that differ between two trees, those that are kept, and their dependents. */
export function touched(from, to, kept = []) {
  const direct = (label) => from[label] !== to[label] || kept.includes(label);
  return LABELS.filter((label) => direct(label) || (UPSTREAM[label] && direct(UPSTREAM[label])));
}

export function impactOf({ tree, mergeBase }, baseTip, kept, settings) {
  const labels = touched(mergeBase.tree, tree, kept);
  const present = labels.filter((label) => tree[label]);
  return {
    units: present.map((label) => ({
      unit: unitRef(label),
      reasons: [label],
      after: present.filter((other) => other === UPSTREAM[label]),
    })),
    removed: labels
      .filter((label) => !tree[label] && mergeBase.tree[label])
      .map((label) => ({ unit: unitRef(label), excluded: false, preventDestroy: false, neededBy: [], after: [] })),
    orphaned: kept.filter((label) => !tree[label]),
    behind: labels
      .filter((label) => baseTip.tree[label] !== mergeBase.tree[label])
      .map((label) => ({ label, paths: [label] })),
    unattributed: [],
    problems: [],
    allLabels: LABELS.filter((label) => tree[label]),
    settings,
    settingsChanges: [],
  };
}

/** A saved plan of one unit, with JSON in the tools' format. */
export function planOf(label, before, after, live) {
  const actions = before === after ? ["no-op"] : !before ? ["create"] : after ? ["update"] : ["delete"];
  const value = (input) => (input ? { input } : null);
  const change = { actions, before: value(before), after: value(after), after_unknown: {} };
  const upstream = UPSTREAM[label];
  const resource = { address: "terraform_data.this", mode: "managed", type: "terraform_data", name: "this", change };
  return {
    kind: "planned",
    engine: { name: "native", tool: "in memory" },
    commands: [],
    output: `${before} -> ${after}`,
    json: JSON.stringify({ format_version: "1.2", resource_changes: [resource], output_changes: { value: change } }),
    warnings: [],
    mocked: [],
    readsOutputsOf: upstream ? [upstream] : [],
    upstreamOutputs: JSON.stringify(upstream ? live[upstream] : null),
    upstreamSecrets: [],
    discard: async () => {},
  };
}
