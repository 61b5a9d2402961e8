import { setImmediate as settle } from "node:timers/promises";
import { LAYOUTS, REVIEWERS } from "./environments.ts";
import { followAdvice } from "./follow-advice.ts";
import { falseGreens, forgottenStates } from "./invariants.ts";
import { playOpening } from "./opening.ts";
import { peopleOf } from "./people.ts";
import { reuseAddress } from "./reuse.ts";
import { renameTwice } from "./second-rename.ts";
import { SimulatedWorld } from "./world.ts";

const ACTS_PER_HISTORY = 20;
/** What a history begins with, by its seed's remainder of 19. */
const PRELUDES = { 16: ["a second rename", renameTwice], 4: ["a reused address", reuseAddress] };

function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** Plays one random history, then follows the advice of each red gate. Gives the promises broken, and its acts. */
export async function playHistory(seed) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const hasOpening = seed % 100 === 50;
  const world = new SimulatedWorld(random, {
    store: seed % 9 === 0 ? undefined : pick(["git", "table"]),
    lockMode: hasOpening ? "apply" : pick(["plan", "apply"]),
    maxJobs: seed % 5 === 0 ? 1 : 20,
    skew: pick([0, 0, 300, 5_000]),
    layout: seed % 4 === 1 ? pick(LAYOUTS) : undefined,
    scope: [4, 5].includes(seed % 13) ? "changed" : "impacted",
  });
  const hasRequests = seed % 7 >= 4;
  const races = [
    ...RACES,
    ...(world.layout ? ["sign", "withdraw", "withdraw"] : []),
    ...(hasRequests ? REQUEST_RACES : []),
  ];
  const usual = [
    ...ACTS,
    ...(world.leavesOut ? SCOPE_ACTS : []),
    ...(world.layout ? ENVIRONMENT_ACTS : []),
    ...(hasRequests ? REQUEST_ACTS : []),
  ];
  const people = peopleOf(world, random, pick);
  const acts = [];
  let greens = 0;
  let raceRate = pick([0, 0.05, 0.15]);
  const act = (name, pull) => {
    const mayOpen = world.ledger ? world.openPulls().length < 3 : world.openPulls().length + world.holders.size === 0;
    if (name === "open" ? mayOpen : pull) acts.push(`${name} #${pull?.number ?? ""} ${people[name](pull) ?? ""}`);
  };
  const advance = async (most) => {
    await settle();
    for (let step = 0; step < most && world.broken.length === 0 && (await world.advance()); step++) {
      world.broken.push(...falseGreens(world));
      if (world.applyJobs.size > 0 && random() < raceRate) act(pick(races), pick(world.openPulls()));
    }
  };

  const runErrand = async (pull, names) => {
    for (const name of names) {
      if (pull.state !== "open" || world.broken.length > 0) return;
      act(name, pull);
      if (name === "approve" && world.layout) for (const login of REVIEWERS) people.sign(pull, login);
      await advance(Infinity);
    }
  };

  if (hasOpening && world.ledger) {
    raceRate = 0;
    acts.push("the opening");
    await playOpening(world, people, advance);
  }
  const followed = [];
  const follow = async (pull) => {
    const note = (text) => acts.push(`follow #${pull.number} ${text}`);
    followed.push(...(await followAdvice({ world, people, pull, pick, note, finish: () => advance(Infinity) })));
  };
  const [title, prelude] = PRELUDES[seed % 19] ?? [];
  if (prelude) {
    const rate = raceRate;
    raceRate = 0;
    acts.push(title);
    const pull = await prelude(world, people, pick, advance);
    if (pick([true, true, false]) && world.broken.length === 0) await follow(pull);
    raceRate = rate;
  }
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
    if (pull && hasRequests && random() < 0.2) {
      await runErrand(pull, pick(ERRANDS));
      continue;
    }
    act(!pull || random() < 0.15 ? "open" : pick(usual), pull);
    await advance(random() < patience ? Infinity : pick([0, 0, 1, 2, 4, 6, 8, 12]));
    greens += world
      .openPulls()
      .filter((each) => each.applied.size > 0 && world.gateOf(each)?.conclusion === "success").length;
  }
  // An errand that is given up half way leaves the gates that only a request can cause.
  const last = hasRequests && pick(world.openPulls());
  if (last) await runErrand(last, pick(ERRANDS).slice(0, pick([-2, -1, Infinity, Infinity])));
  raceRate = 0;
  await advance(Infinity);
  world.faultRate = 0;
  for (const pull of world.openPulls()) if (pull.state === "open" && world.broken.length === 0) await follow(pull);
  if (world.broken.length === 0 && world.ledger) {
    for (const pull of world.openPulls()) pull.state = "closed";
    world.start("drift", { kind: "drift", scheduled: true });
    await advance(Infinity);
    if ([...world.ledger.rows.values()].some(({ lock }) => lock)) world.broken.push("a lock outlived the sweep");
    world.broken.push(...forgottenStates(world));
  }
  const { broken, applies, guardedApplies, landed } = world;
  return { broken, acts, applies, guardedApplies, greens, followed, landed };
}

/** What people do while an apply job waits or works. */
const RACES = ["dismiss", "merge", "land", "close", "supersede", "push", "open", "plan", "unlock", "reset"];

const ACTS = Object.entries({
  push: 3,
  undo: 2,
  update: 1,
  plan: 3,
  approve: 2,
  dismiss: 1,
  apply: 10,
  unlock: 3,
  remove: 2,
  merge: 2,
  close: 1,
  tamper: 1,
  rename: 1,
  rekey: 1,
  depend: 1,
  exclude: 1,
  reset: 2,
  dispatch: 2,
}).flatMap(([act, weight]) => Array(weight).fill(act));

const REQUEST_ACTS = ["relocate", "move", "abandon", "destroy", "revert", "revert", "replace", "add", "jam", "pry"];
const REQUEST_RACES = ["revert", "replace", "abandon", "pry", "pry"];

/** A request lands only after several acts in order, which chance seldom gives. */
const ERRANDS = [
  ["rekey", "move"],
  ["relocate", "move"],
  ["relocate", "abandon"],
  ["rekey", "abandon"],
  ["relocate", "destroy"],
  ["depend", "applyAll", "undo", "destroy"],
  ["applyAll", "revert"],
  ["push", "applyAll", "revert"],
  ["depend", "push", "applyAll", "revert"],
  ["replace"],
  ["tamper", "add"],
].map((acts) => [...acts, "approve", "applyAll"]);

const ENVIRONMENT_ACTS = ["sign", "sign", "sign", "sign", "withdraw", "promote", "promote", "promote", "promote"];

const SCOPE_ACTS = ["reword", "reword", "reword", "reword", "supersede"];
