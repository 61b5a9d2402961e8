import { desired, isAlike, stateAt, touched, unitsOf } from "@tf-pr-ops/rehearsal/memory/estate";

const keysOf = ({ tree }) => unitsOf(tree).map(({ key }) => key);

/** Whether a state is only a spare copy, as after a move back: one of `keys` has its resource. */
const isSpare = ({ cloud }, key, keys) =>
  !keys.includes(key) && cloud.keysSharing(key).some((other) => keys.includes(other));

/** Whether a state was given up, itself or through a copy that has all of it, as after a second rename. */
const isGivenUp = ({ cloud, abandoned }, key) =>
  abandoned.has(key) ||
  cloud
    .keysSharing(key)
    .some((other) => abandoned.has(other) && `${cloud.pastOf(other)}/`.startsWith(`${cloud.pastOf(key)}/`));

// Each check judges by the world's own record of what happened, and reads of the product only what a person could.

/** What holds for every apply, even one that only gives a unit up. */
export function brokenByApproval(world, { run, started, head, request }) {
  const pull = world.pulls.get(run.pr);
  return [
    (run.actor === "reader" || (!pull.approved && pull.dismissedAt < started)) && "applied without approval",
    head !== run.head && "applied a commit pushed after the command",
    request &&
      !(Math.max(pull.approvedAt, pull.signedAt) > pull.askedAt[request]) &&
      `landed a request to ${request} under an earlier approval`,
  ].filter(Boolean);
}

/** The promises that one apply breaks, just before it takes effect. */
export function brokenByApply(world, change) {
  const { run, started, head, operation, request, unit, before, after, replaces, copies, upstream } = change;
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
    (plan.before !== plan.after || plan.replaces) && plan.upstream !== upstream && pull.everApplied.has(unit.reads);
  const matching = plans.filter(
    (plan) => (plan.replaces || !replaces) && (plan.copies || !copies) && (sameChange(plan) || followsUpstream(plan)),
  );
  const reviewed =
    matching.some((plan) => plan.head === head) &&
    plans.some((plan) => isReported(plan) && matching.some(({ after }) => after === plan.after));
  const baseAtStart = world.mainHistory.findLast(({ at }) => at <= started).commit;
  const inState = ({ tree }) => unitsOf(tree).find((each) => each.key === key);
  const formerKeys = [
    unitsOf(head.mergeBase.tree).find((each) => each.label === label)?.key,
    // A unit whose label has changed too may be made anew, once the old one's destroy has been asked for.
    !pull.askedAt.destroy && head.mergeBase.tree[label[0]]?.key,
    ...(pull.named.has(label) ? [] : [...pull.applied].filter(([, by]) => by === label).map(([applied]) => applied)),
  ];
  // What `/destroy` has planned at this commit goes after the new unit is made.
  const isToGo = (other) =>
    world.reviewed.some(
      (plan) => plan.run.pr === run.pr && plan.head === head && plan.unit.key === other && plan.request === "destroy",
    );
  const isManaged = (other) => unitsOf(head.tree).some((each) => each.key === other);
  const owner = world.ledger?.rows.get(stateAt(key).id)?.lock;

  // What the default branch must have in this state, for the apply not to undo merged work.
  const assumed = operation.from ? undefined : request === "revert" ? unit : inState(head.mergeBase);
  const isInUse = (other) =>
    isManaged(other) || (keysOf(baseAtStart).includes(other) && !keysOf(head.mergeBase).includes(other));
  const isKept = (other) => (operation.from ? keysOf(baseAtStart).includes(other) : isInUse(other));

  return [
    ...brokenByApproval(world, change),
    !run.body.includes("--force") && !reviewed && "applied unreviewed",
    world.ledger && (owner ?? (run.kind === "dispatch" && run.pr)) !== run.pr && "applied without owning the unit",
    inState(baseAtStart) !== assumed && inState(world.main) !== assumed && "applied over merged work",
    after &&
      !before &&
      request !== "revert" &&
      !pull.askedAt.abandon &&
      formerKeys.some((old) => old && old !== key && world.live[old] && !isManaged(old) && !isToGo(old)) &&
      "created a unit twice",
    !after &&
      world.cloud.keysSharing(key).some((other) => other !== key && isKept(other)) &&
      "destroyed what a move has given to another unit",
  ].filter(Boolean);
}

/** Only a spare state may go: another lists its live resource, and the default branch has no unit on it. */
export function brokenByDeletion({ cloud, main }, key) {
  return [
    cloud.keysSharing(key).join() === key && "deleted the only state of a live resource",
    cloud.live[key] && keysOf(main).includes(key) && "deleted a state that the default branch uses",
  ].filter(Boolean);
}

/**
 * Under `plan.scope: changed`, a pull request answers for a unit that it leaves as it is only if it has applied that
 * unit or changed what it reads, or if the ledger knew at its push that a closed pull request had.
 */
function mayBeLeftOut(world, pull, unit) {
  const { head, applied, everApplied } = pull;
  const isSame = unitsOf(head.mergeBase.tree).some((base) => isAlike(unit, base));
  if (!world.leavesOut || !isSame || applied.has(unit.key)) return false;
  if (
    applied.has(unit.reads) &&
    !pull.named.has(applied.get(unit.reads)) &&
    world.changes.get(unit.reads)?.pr === pull.number
  )
    return false;
  const run = world.runs.get(world.gateOf(pull).runId);
  const last = world.changes.get(unit.key);
  const other = world.pulls.get(last?.pr);
  const wasLeft = other?.state === "closed" && other.named.size === 0 && other.endedAt < pull.pushedAt - 1;
  const isKnown = world.ledger && wasLeft && run.kind === "push" && everApplied.size === 0;
  return !(isKnown && other.applied.has(unit.key) && last.at >= world.mainHistory.at(-1).at);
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
      !mayBeLeftOut(world, pull, unit) &&
      world.live[unit.key] !== desired(unit, world.live);
    const known = [...unitsOf(head.tree), ...unitsOf(head.mergeBase.tree)];
    const excluded = units.filter((unit) => unit.excluded);
    const isAsBefore = (unit) => (base) => (world.leavesOut ? isAlike(unit, base) : unit === base);
    const isDropped = ([key, label]) =>
      world.live[key] &&
      !named.has(label) &&
      !isGivenUp(world, key) &&
      !isSpare(world, key, [head, head.mergeBase].flatMap(keysOf)) &&
      !known.some((unit) => unit.key === key) &&
      !excluded.some((unit) => unit.label === label);
    return [
      units.some(differs) && "green gate hides a difference",
      [...applied].some(isDropped) && "green gate hides a dropped unit",
      unitsOf(head.tree).some((unit) => unit.excluded && !unitsOf(head.mergeBase.tree).some(isAsBefore(unit))) &&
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
    if (!world.live[key] || world.abandoned.has(key) || wasOnMain(key) || pulls.some(({ named }) => named.has(label)))
      return [];
    if (world.mainHistory.some(({ commit }) => isSpare(world, key, keysOf(commit)))) return [];
    const isNamed = world.issues.some(
      ({ open, body }) => open && body.includes(`\`${key}\``) && /#\d+ (applied|was merged)/.test(body),
    );
    return isNamed ? [] : ["a live state was forgotten"];
  });
}

/** A close that the product advised leaves no lock, no warning, and nothing live that differs from the default branch. */
export function leftBehind(world, pull, comments) {
  const since = world.mainHistory.findLastIndex(({ at }) => at < pull.askedAt.revert);
  const isOwn = (key) => world.appliedBy.get(key) === pull.number && !pull.tampered.has(key);
  const matches = ({ commit }, key) => {
    const unit = unitsOf(commit.tree).find((each) => each.key === key);
    if (!unit) return !world.live[key] || isSpare(world, key, keysOf(commit));
    if (!world.live[key]) return false;
    // What others have done to its upstream since is theirs to answer for.
    return isOwn(unit.reads) ? world.live[key] === desired(unit, world.live) : world.live[key].startsWith(unit.value);
  };
  const differs = ([key, label]) =>
    isOwn(key) &&
    !pull.named.has(label) &&
    !world.abandoned.has(key) &&
    !world.mainHistory.slice(since).some((main) => matches(main, key));
  return [
    [...pull.everApplied].some(differs) && "an advised close left live different from main",
    [...(world.ledger?.rows.values() ?? [])].some(({ lock }) => lock === pull.number) && "an advised close left a lock",
    comments.some(({ body }) => body.includes("Closed with applied changes")) && "an advised close left changes",
  ].filter(Boolean);
}
