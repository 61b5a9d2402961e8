import { hasSameContents } from "@tf-pr-ops/core/plan/state-copy";
import { desired, unitsOf } from "@tf-pr-ops/rehearsal/memory/estate";
import {
  lockError,
  memoryExecutor,
  memoryMove,
  memoryPlan,
  memoryStateLock,
} from "@tf-pr-ops/rehearsal/memory/executor";
import { brokenByRunning } from "./environments.ts";

const DONE = { exitCode: 0, output: "" };
const failure = (output) => ({ exitCode: 1, output });

/** The command that must have asked for an operation. Undefined for an ordinary update. */
function requestOf({ kind, created }) {
  return kind === "update" ? undefined : created ? "revert" : kind;
}

/** One job's tool. `place` is the job with its commits, and `through` may delay, fail or kill each call. */
export function simulatedTool(world, place, through) {
  const { cloud } = world;
  const { run, head, base } = place;
  const find = ({ tree }, { dir }) => {
    // As the runner does. Here a unit's directory is the label that it has in that commit.
    const unit = unitsOf(tree).find((each) => each.label === dir);
    if (!unit) throw new Error(`That commit has no unit ${dir}.`);
    return unit;
  };
  const commitOf = ({ kind, from, old }) => {
    if (from) return world.commits.get(from.commit);
    return kind === "destroy" || kind === "revert" || (kind === "abandon" && !old) ? base : head;
  };
  const open = (commit, ref, request) => {
    world.broken.push(...brokenByRunning(world, { ...place, label: ref.label, request }));
    return find(commit, ref);
  };
  const side = (name) => ({ base, head })[name] ?? world.commits.get(name.commit);
  const contentsOf = ({ key }) => ({ address: key, resources: cloud.idIn(key) ? [cloud.idIn(key)] : [] });

  /** As the runner does it, in a call of its own, so that a job can die between the copy and the apply. */
  const copy = (change, old, now) => {
    const { move, lineage } = memoryMove(old, cloud.pull(change.unit.key));
    if (!hasSameContents(old.state, now.state) || move.kind !== "pending")
      return failure("Error: The state has changed");
    const { id, input: value } = old.state.resources[0].instances[0].attributes;
    const isGivenUp = (key) =>
      world.abandoned.has(key) || [...world.pulls.values()].some((pull) => pull.named.has(pull.everApplied.get(key)));
    if (!cloud.keysAhead(old.key).every(isGivenUp)) world.broken.push("moved an outdated state");
    world.copy(change, { id, value, lineage, serial: old.state.serial, past: cloud.pastOf(old.key) });
    return DONE;
  };
  const apply = (change) => {
    const { key } = change.unit;
    if (cloud.locks.has(key)) return failure(lockError(cloud.locks.get(key)));
    if (cloud.live[key] !== change.before) return failure("Error: Saved plan is stale");
    world.apply(change);
    return DONE;
  };

  const plan = ({ unit: ref, purpose, operation }, old, readOld) => {
    const commit = commitOf(operation);
    const request = requestOf(operation);
    const unit = open(commit, ref, request);
    if (unit.excluded) return { kind: "excluded" };
    const { key, reads } = unit;
    if (cloud.locks.has(key) && run.kind !== "drift")
      return { kind: "failed", error: lockError(cloud.locks.get(key)), commands: [], secrets: [] };
    const move = old && memoryMove(old, cloud.pull(key)).move;
    const copies = move?.kind === "pending";
    const before = copies ? cloud.valueOf(old.state.resources[0].instances[0].attributes.id) : cloud.live[key];
    const after = operation.kind === "destroy" ? undefined : desired(unit, cloud.live);
    const replaces = operation.kind === "replace" && operation.addresses.includes("terraform_data.this");
    const change = { ...place, operation, request, unit, before, after, replaces, copies, upstream: cloud.live[reads] };
    if (purpose === "review") world.reviewed.push(change);
    // A unit that matches the default branch already, or is gone as it is there, is taken back without an apply.
    if (request === "revert" && before === after && !copies) world.pulls.get(run.pr).applied.delete(key);
    const inputs = reads && { [unitsOf(commit.tree).find((other) => other.key === reads).label]: cloud.live[reads] };
    return memoryPlan({ key, before, after, inputs, move, replaces }, async () => {
      const now = copies && (await readOld({ unlocked: true }));
      const copied = copies ? await through(() => copy(change, old, now), { slow: true }) : DONE;
      if (copied !== DONE) return copied;
      cloud.heldLocks.set(key, `run${run.id}`);
      return through(() => apply(change), { slow: true }).finally(() => cloud.heldLocks.delete(key));
    });
  };

  const openStateLock = ({ unit, operation }) => {
    const { key } = open(commitOf(operation), unit);
    const lock = memoryStateLock(cloud.locks, key);
    const release = (id) => {
      if (cloud.heldLocks.get(key) === id) world.broken.push("released the state lock of a running apply");
      return lock.release(id);
    };
    return { ...lock, release: (id) => through(() => release(id)) };
  };

  const executor = memoryExecutor({
    async plan(request) {
      const old = await request.oldState?.({ unlocked: false });
      return through(() => plan(request, old, request.oldState));
    },
    readState: (name, ref) => through(() => contentsOf(open(side(name), ref))),
    pullState: (name, ref) =>
      through(() => {
        const { key } = open(side(name), ref);
        return { ...cloud.pull(key), key };
      }),
    openStateLock: (target) => through(() => openStateLock(target)),
  });
  return {
    ...executor,
    async plan(request) {
      const { unit, operation } = request;
      const saved = await executor.plan(request);
      if (operation.kind !== "abandon" || operation.old) return saved;
      const abandon = () => {
        world.abandon({ ...place, request: "abandon", unit: find(commitOf(operation), unit) });
        return DONE;
      };
      return { ...saved, apply: () => through(abandon) };
    },
  };
}
