import { desired, stateAt, touched, unitsOf } from "@tf-pr-ops/rehearsal/memory/estate";

// Each check judges by the world's own record of what happened, and reads of the product only what a person could.

/** The promises that one apply breaks, just before it takes effect. */
export function brokenByApply(world, { run, started, head, unit, before, after, upstream }) {
  const pull = world.pulls.get(run.pr);
  const { label, key } = unit;
  const isReported = (plan) =>
    world.comments.some(
      ({ runId, at, body }) => runId === plan.run.id && at <= run.at && body.includes(`\`${plan.unit.label}\``),
    );
  const plans = world.reviewed.filter((plan) => plan.run.pr === run.pr && plan.unit.key === key);
  const sameChange = (plan) => plan.before === before && plan.after === after;
  // A dependent's values may follow an upstream that this pull request applied after the review.
  const followsUpstream = (plan) =>
    plan.before !== plan.after && plan.upstream !== upstream && pull.applied.has(unit.reads);
  const matching = plans.filter((plan) => sameChange(plan) || followsUpstream(plan));
  const reviewed =
    matching.some((plan) => plan.head === head) &&
    plans.some((plan) => isReported(plan) && matching.some(({ after }) => after === plan.after));
  const baseAtStart = world.mainHistory.findLast(({ at }) => at <= started).commit;
  const inState = ({ tree }) => unitsOf(tree).find((each) => each.key === key);
  const formerKeys = [
    unitsOf(head.mergeBase.tree).find((each) => each.label === label)?.key,
    ...(pull.named.has(label) ? [] : [...pull.applied].filter(([, by]) => by === label).map(([applied]) => applied)),
  ];
  const isManaged = (other) => unitsOf(head.tree).some((each) => each.key === other);
  const owner = world.ledger?.rows.get(stateAt(key).id)?.lock;

  return [
    (run.actor === "reader" || (!pull.approved && pull.dismissedAt < started)) && "applied without approval",
    !run.body.includes("--force") && !reviewed && "applied unreviewed",
    head !== run.head && "applied a commit pushed after the command",
    world.ledger && (owner ?? (run.kind === "dispatch" && run.pr)) !== run.pr && "applied without owning the unit",
    inState(baseAtStart) !== inState(head.mergeBase) && "applied over merged work",
    after &&
      !before &&
      formerKeys.some((old) => old && old !== key && world.live[old] && !isManaged(old)) &&
      "created a unit twice",
    !after &&
      !(Math.max(pull.approvedAt, pull.signedAt) > pull.destroyAskedAt) &&
      "destroyed under an earlier approval",
  ].filter(Boolean);
}

/** A green gate on an open pull request means that its units match what is live, outside changes aside. */
export function falseGreens(world) {
  return world.openPulls().flatMap((pull) => {
    const { head, applied, named, tampered } = pull;
    const gate = world.gateOf(pull);
    if (gate?.conclusion !== "success" || world.isCatchingUp(pull)) return [];
    const units = touched(
      head.mergeBase.tree,
      head.tree,
      ({ key }) => applied.has(key) && !named.has(applied.get(key)),
    );
    const differs = (unit) =>
      (!unit.excluded || (applied.has(unit.key) && !named.has(unit.label) && !named.has(applied.get(unit.key)))) &&
      !tampered.has(unit.key) &&
      !tampered.has(unit.reads) &&
      world.live[unit.key] !== desired(unit, world.live);
    const known = [...unitsOf(head.tree), ...unitsOf(head.mergeBase.tree)];
    const excluded = units.filter((unit) => unit.excluded);
    const isDropped = ([key, label]) =>
      world.live[key] &&
      !named.has(label) &&
      !known.some((unit) => unit.key === key) &&
      !excluded.some((unit) => unit.label === label);
    return [
      units.some(differs) && "green gate hides a difference",
      [...applied].some(isDropped) && "green gate hides a dropped unit",
      unitsOf(head.tree).some((unit) => unit.excluded && !unitsOf(head.mergeBase.tree).includes(unit)) &&
        !gate.title.includes("excluded") &&
        "green gate hides an excluded unit",
    ].filter(Boolean);
  });
}

/** Once all have closed, whatever they left live belongs to main, or was taken over by name, or is in a drift issue. */
export function forgottenStates(world) {
  const wasOnMain = (key) =>
    world.mainHistory.some(({ commit }) => unitsOf(commit.tree).some((unit) => unit.key === key));
  const pulls = [...world.pulls.values()];
  const applied = new Map(pulls.flatMap((pull) => [...pull.applied]));
  return [...applied].flatMap(([key, label]) => {
    if (!world.live[key] || wasOnMain(key) || pulls.some(({ named }) => named.has(label))) return [];
    const isNamed = world.issues.some(
      ({ open, body }) => open && body.includes(`\`${key}\``) && /#\d+ (applied|was merged)/.test(body),
    );
    return isNamed ? [] : ["a live state was forgotten"];
  });
}
