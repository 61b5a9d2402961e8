import { desired, touched } from "@tf-pr-ops/rehearsal/memory/estate";

// Each check judges by the world's own record of what happened, never by what the product stored.

/** The promises that one apply breaks, just before it takes effect. */
export function brokenByApply(world, { run, started, head, label, before, after, upstream }) {
  const pull = world.pulls.get(run.pr);
  const isReported = (plan) =>
    world.comments.some(
      ({ runId, at, body }) => runId === plan.run.id && at <= run.at && body.includes(`\`${label}\``),
    );
  const plans = world.reviewed.filter((plan) => plan.run.pr === run.pr && plan.label === label);
  const sameChange = (plan) => plan.before === before && plan.after === after;
  // A dependent's values may follow an upstream that this pull request applied after the review.
  const followsUpstream = (plan) =>
    label === "b" && plan.before !== plan.after && plan.upstream !== upstream && pull.applied.has("a");
  const matching = plans.filter((plan) => sameChange(plan) || followsUpstream(plan));
  const reviewed =
    matching.some((plan) => plan.head === head) &&
    plans.some((plan) => isReported(plan) && matching.some(({ after }) => after === plan.after));
  const baseAtStart = world.mainHistory.findLast(({ at }) => at <= started).commit;

  return [
    (run.actor === "reader" || (!pull.approved && pull.dismissedAt < started)) && "applied without approval",
    !run.body.includes("--force") && !reviewed && "applied unreviewed",
    head !== run.head && "applied a commit pushed after the command",
    world.locks && world.locks.get(label)?.pr !== run.pr && "applied without owning the unit",
    baseAtStart.tree[label] !== head.mergeBase.tree[label] && "applied over merged work",
  ].filter(Boolean);
}

/** A green gate on an open pull request means that its units match what is live, outside changes aside. */
export function falseGreens(world) {
  return world.openPulls().flatMap((pull) => {
    const { head, applied } = pull;
    if (world.gateOf(pull)?.conclusion !== "success") return [];
    const differs = (label) =>
      head.tree[label] && !pull.tampered.has(label) && world.live[label] !== desired(head.tree, label, world.live);
    return touched(head.mergeBase.tree, head.tree, [...applied]).some(differs) ? ["green gate hides a difference"] : [];
  });
}
