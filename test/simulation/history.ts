import { setImmediate as settle } from "node:timers/promises";
import { LABELS } from "@tf-pr-ops/rehearsal/memory/estate";
import { falseGreens } from "./invariants.ts";
import { SimulatedWorld } from "./world.ts";

const ACTS_PER_HISTORY = 20;

function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** Plays one random history, then shows that it can be recovered from. Gives the promises broken, and its acts. */
export async function playHistory(seed) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const world = new SimulatedWorld(random, { locks: seed % 8 !== 0, maxJobs: seed % 5 === 0 ? 1 : 20 });
  const people = peopleOf(world, random, pick);
  const acts = [];
  let greens = 0;
  let raceRate = pick([0, 0.05, 0.15]);
  const act = (name, pull) => {
    const mayOpen = world.locks ? world.openPulls().length < 3 : world.openPulls().length + world.holders.size === 0;
    if (name === "open" ? mayOpen : pull) acts.push(`${name} #${pull?.number ?? ""} ${people[name](pull) ?? ""}`);
  };
  const advance = async (most) => {
    await settle();
    for (let step = 0; step < most && world.broken.length === 0 && (await world.advance()); step++) {
      world.broken.push(...falseGreens(world));
      if (world.applyJobs.size > 0 && random() < raceRate) act(pick(RACES), pick(world.openPulls()));
    }
  };

  world.faultRate = pick([0, 0, 0.003, 0.01]);
  // How often people wait for the runs to finish before they act again.
  const patience = pick([0.3, 0.6, 0.9]);
  for (let count = 0; count < ACTS_PER_HISTORY && world.broken.length === 0; count++) {
    const pull = pick(world.openPulls());
    // Left to chance, a pull request would seldom get as far as an apply while another is green.
    for (const body of pull && random() < 0.1 ? ["/plan", `/apply${pick(["", "", " --force"])}`] : []) {
      acts.push(`say #${pull.number} ${people.say(pull, body)}`);
      await advance(Infinity);
    }
    if (pull && pull.state !== "open") continue;
    act(!pull || random() < 0.15 ? "open" : pick(ACTS), pull);
    await advance(random() < patience ? Infinity : pick([0, 0, 1, 2, 4, 6, 8, 12]));
    greens += world
      .openPulls()
      .filter((each) => each.applied.size > 0 && world.gateOf(each)?.conclusion === "success").length;
  }
  raceRate = 0;
  await advance(Infinity);
  world.faultRate = 0;
  if (world.broken.length === 0) await recover(world, people, advance);
  return { broken: world.broken, acts, applies: world.applies, greens };
}

/** The sweep frees every closed pull request's locks, and `/plan` then `/apply` turns the one that is left green. */
async function recover(world, people, advance) {
  const [pull, ...others] = world.openPulls();
  for (const other of others) other.state = "closed";
  world.start("drift", { kind: "drift", scheduled: true });
  await advance(Infinity);
  if ([...(world.locks?.values() ?? [])].some(({ pr }) => pr !== pull?.number))
    world.broken.push("a lock outlived the sweep");
  if (!pull || world.broken.length > 0) return;

  people.approve(pull);
  if (pull.head.mergeBase !== world.main) people.update(pull);
  // A dependent whose empty plan the first apply overturns needs one more review.
  for (const body of ["/plan", "/apply", "/plan", "/apply"]) {
    await advance(Infinity);
    people.say(pull, body);
  }
  await advance(Infinity);
  const { conclusion, title } = world.gateOf(pull);
  if (conclusion !== "success" && !title.includes("no longer in it")) world.broken.push(`no recovery: ${title}`);
  if (world.checks.some((check) => check.sha === pull.head.sha && !check.conclusion))
    world.broken.push("a spinner is left");
}

/** What people do while an apply job waits or works. */
const RACES = ["dismiss", "merge", "land", "close", "replace", "push", "open", "plan", "unlock"];

const ACTS = Object.entries({
  push: 4,
  revert: 2,
  update: 1,
  plan: 3,
  approve: 2,
  dismiss: 1,
  apply: 8,
  unlock: 3,
  remove: 1,
  merge: 2,
  close: 1,
  tamper: 1,
}).flatMap(([act, weight]) => Array(weight).fill(act));

function peopleOf(world, random, pick) {
  // Few units in play make pull requests meet.
  const inPlay = pick([["a"], ["b"], ["a", "b"], ["a", "b"], LABELS, LABELS]);
  const moveHead = (pull, tree, mergeBase = pull.head.mergeBase) => {
    const previous = pull.head?.sha;
    pull.head = world.commit(tree, mergeBase);
    world.start("plan", { kind: "push", pr: pull.number, head: pull.head.sha, baseRef: "main", previous });
    return JSON.stringify(tree);
  };
  const edited = (tree) => {
    const label = pick(inPlay.filter((each) => tree[each]));
    return { ...tree, [label]: `${label}${pick([1, 2, 3])}` };
  };
  const merged = ({ tree, mergeBase }) =>
    Object.fromEntries(
      LABELS.map((label) => [label, tree[label] === mergeBase.tree[label] ? world.main.tree[label] : tree[label]]),
    );
  const say = (pull, body, actor = "writer") => {
    const at = world.now();
    world.start(
      "ops",
      { kind: "comment", pr: pull.number, id: at, at, body, actor, association: "MEMBER" },
      { head: pull.head },
    );
    return body;
  };
  const filter = () => (random() < 0.3 ? ` -p ${pick(LABELS)}` : "");
  const end = (pull, state) => {
    pull.state = state;
    // GitHub sometimes sends no event.
    if (random() < 0.8) world.start("unlock", { kind: "close", pr: pull.number, head: pull.head.sha, baseRef: "main" });
  };
  const open = () => {
    const memory = { dismissedAt: 0, applied: new Set(), tampered: new Set() };
    const pull = { number: world.pulls.size + 1, state: "open", approved: random() < 0.7, ...memory };
    world.pulls.set(pull.number, pull);
    return moveHead(pull, edited(world.main.tree), world.main);
  };

  return {
    say,
    open,
    /** An administrator pushes to the default branch. */
    land: () => world.moveMain(edited(world.main.tree)),
    replace(pull) {
      end(pull, "closed");
      if (world.locks) open();
    },
    push: (pull) => moveHead(pull, edited(pull.head.tree)),
    revert: (pull) => moveHead(pull, pull.head.mergeBase.tree),
    update: (pull) => moveHead(pull, merged(pull.head), world.main),
    remove: (pull) =>
      pull.head.tree.c ? moveHead(pull, { ...pull.head.tree, c: undefined }) : say(pull, "/destroy -p c"),
    plan: (pull) => say(pull, `/plan${filter()}`),
    apply: (pull) =>
      say(pull, `/apply${filter()}${random() < 0.3 ? " --force" : ""}`, random() < 0.1 ? "reader" : "writer"),
    unlock: (pull) => say(pull, `/unlock${filter()}`),
    approve(pull) {
      Object.assign(pull, { approved: true, approvedAt: world.now() });
    },
    dismiss(pull) {
      if (pull.approved) Object.assign(pull, { approved: false, dismissedAt: world.now() });
    },
    merge(pull) {
      if (world.gateOf(pull)?.conclusion !== "success" && random() < 0.4) return "(held by the gate)";
      world.moveMain(merged(pull.head));
      end(pull, "merged");
    },
    close: (pull) => end(pull, "closed"),
    tamper() {
      const label = pick(LABELS);
      world.live[label] = `outside${world.now()}`;
      for (const pull of world.pulls.values()) pull.tampered.add(label).add(label === "a" ? "b" : label);
      return label;
    },
  };
}
