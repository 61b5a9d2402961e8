import { setImmediate as settle } from "node:timers/promises";
import { unitsOf } from "@tf-pr-ops/rehearsal/memory/estate";
import { LAYOUTS, REVIEWERS } from "./environments.ts";
import { falseGreens, forgottenStates } from "./invariants.ts";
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
  const world = new SimulatedWorld(random, {
    store: seed % 9 === 0 ? undefined : pick(["git", "table"]),
    lockMode: pick(["plan", "apply"]),
    maxJobs: seed % 5 === 0 ? 1 : 20,
    skew: pick([0, 0, 300, 5_000]),
    layout: seed % 4 === 1 ? pick(LAYOUTS) : undefined,
  });
  const races = world.layout ? [...RACES, "sign", "withdraw", "withdraw"] : RACES;
  const usual = world.layout ? [...ACTS, ...ENVIRONMENT_ACTS] : ACTS;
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
    act(!pull || random() < 0.15 ? "open" : pick(usual), pull);
    await advance(random() < patience ? Infinity : pick([0, 0, 1, 2, 4, 6, 8, 12]));
    greens += world
      .openPulls()
      .filter((each) => each.applied.size > 0 && world.gateOf(each)?.conclusion === "success").length;
  }
  raceRate = 0;
  await advance(Infinity);
  world.faultRate = 0;
  if (world.broken.length === 0) await recover(world, people, advance);
  if (world.broken.length === 0 && world.ledger) {
    for (const pull of world.openPulls()) pull.state = "closed";
    world.start("drift", { kind: "drift", scheduled: true });
    await advance(Infinity);
    world.broken.push(...forgottenStates(world));
  }
  return { broken: world.broken, acts, applies: world.applies, guardedApplies: world.guardedApplies, greens };
}

/** The sweep frees every closed pull request's locks, and `/plan` then `/apply` turns the one that is left green. */
async function recover(world, people, advance) {
  const [pull, ...others] = world.openPulls();
  for (const other of others) other.state = "closed";
  world.start("drift", { kind: "drift", scheduled: true });
  await advance(Infinity);
  if ([...(world.ledger?.rows.values() ?? [])].some(({ lock }) => lock && lock !== pull?.number))
    world.broken.push("a lock outlived the sweep");
  if (!pull || world.broken.length > 0) return;

  people.approve(pull);
  if (pull.head.mergeBase !== world.main) people.update(pull);
  // A dependent whose empty plan the first apply overturns needs one more review.
  // So does a unit that only the table remembers as applied, which discovery learns of from the first verdict.
  for (const [index, body] of ["/plan", "/apply", "/plan", "/apply", "/plan", "/apply"].entries()) {
    await advance(Infinity);
    // Nobody else acts any more, so a plan can differ only by its own upstream, which earns it a second look.
    if (index === 2 && world.gateOf(pull).title.includes("changed since review"))
      world.broken.push("an apply failed where a second look was due");
    if (index === 4 && world.gateOf(pull).conclusion === "success") break;
    people.approve(pull);
    if (world.layout) for (const login of REVIEWERS) people.sign(pull, login);
    people.say(pull, body);
  }
  await advance(Infinity);
  const { conclusion, title } = world.gateOf(pull);
  if (conclusion !== "success" && !/no longer in it|now excluded|state address has changed/.test(title))
    world.broken.push(`no recovery: ${title}`);
  if (world.checks.some((check) => check.sha === pull.head.sha && !check.conclusion))
    world.broken.push("a spinner is left");
}

/** What people do while an apply job waits or works. */
const RACES = ["dismiss", "merge", "land", "close", "replace", "push", "open", "plan", "unlock", "reset"];

const ACTS = Object.entries({
  push: 3,
  revert: 2,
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

const ENVIRONMENT_ACTS = ["sign", "sign", "sign", "sign", "withdraw", "promote", "promote", "promote", "promote"];

function peopleOf(world, random, pick) {
  // Few units in play make pull requests meet.
  const inPlay = pick([["a"], ["b"], ["a", "b"], ["a", "d"], ["a", "b", "c", "d"], ["c", "d"]]);
  const setHead = (pull, commit) => {
    const previous = pull.head?.sha;
    const reused = pull.commits.includes(commit);
    world.pushedAt = world.now();
    Object.assign(pull, { head: commit, pushedAt: world.pushedAt, commits: [...pull.commits, commit] });
    world.start("plan", { kind: "push", pr: pull.number, head: commit.sha, baseRef: "main", previous }, { reused });
    return `${commit.sha} ${unitsOf(commit.tree)
      .map((unit) => Object.values(unit).filter(Boolean).join(":"))
      .join(" ")}`;
  };
  const moveHead = (pull, tree, mergeBase = pull.head.mergeBase) => setHead(pull, world.commit(tree, mergeBase));
  const dependent = () => ({ label: "d", key: "d", value: "d0", reads: "a" });
  const changed = (tree, change, names = inPlay) => {
    const name = pick(names);
    const unit = tree[name] ?? (name === "d" ? dependent() : undefined);
    return unit ? { ...tree, [name]: { ...unit, ...change(unit, name) } } : tree;
  };
  const edited = (tree) => changed(tree, (_unit, name) => ({ value: `${name}${pick([1, 2, 3])}` }));
  const toggled = (text, name) => (text === name ? `${name}x` : name);
  const merged = ({ tree, mergeBase }) =>
    Object.fromEntries(
      ["a", "b", "c", "d"].map((name) => [
        name,
        tree[name] === mergeBase.tree[name] ? world.main.tree[name] : tree[name],
      ]),
    );
  const say = (pull, body, actor = "writer") => {
    const at = world.now();
    const [, named] = /^\/unlock -p (.+)/.exec(body) ?? [];
    // A renamed unit is released by any label that its state has had.
    const keys = pull.commits.flatMap(({ tree }) => unitsOf(tree).filter(({ label }) => label === named));
    if (named)
      for (const label of [named, ...keys.flatMap(({ key }) => pull.applied.get(key) ?? [])]) pull.named.add(label);
    if (body.startsWith("/destroy")) pull.destroyAskedAt ??= at;
    world.start(
      "ops",
      { kind: "comment", pr: pull.number, id: at, at, body, actor, association: "MEMBER" },
      { head: pull.head },
    );
    return body;
  };
  const filter = () => (random() < 0.3 ? ` -p ${pick(["a", "b", "c", "d", "ax"])}` : "");
  const end = (pull, state) => {
    pull.state = state;
    // GitHub sometimes sends no event.
    if (random() < 0.8) world.start("unlock", { kind: "close", pr: pull.number, head: pull.head.sha, baseRef: "main" });
  };
  const withdraw = (pull, login = pick([...pull.approvers.keys()])) => {
    pull.approvers.delete(login);
    for (const signature of pull.signatures.filter((each) => each.login === login))
      signature.until = Math.min(signature.until, world.now());
    return login;
  };
  const sign = (pull, login = pick(REVIEWERS)) => {
    withdraw(pull, login);
    const from = world.now();
    pull.approvers.set(login, from);
    pull.signatures.push({ login, from, until: Infinity });
    // It is a review like any other.
    if (login !== "reader") pull.signedAt = from;
    return login;
  };
  const open = () => {
    const memory = {
      dismissedAt: 0,
      approvedAt: 0,
      signedAt: 0,
      approvers: new Map(),
      signatures: [],
      applied: new Map(),
      tampered: new Set(),
      named: new Set(),
      commits: [],
    };
    const pull = { number: world.pulls.size + 1, state: "open", approved: random() < 0.7, ...memory };
    world.pulls.set(pull.number, pull);
    if (world.layout) for (const login of REVIEWERS) if (random() < 0.5) sign(pull, login);
    return moveHead(pull, edited(world.main.tree), world.main);
  };

  return {
    say,
    open,
    /** Somebody who may be an environment's approver approves, or takes that back. */
    sign,
    withdraw,
    promote: (pull) => say(pull, `/apply -e ${pick(world.layout).name}${random() < 0.2 ? " --force" : ""}`),
    /** An administrator pushes to the default branch. */
    land: () => world.moveMain(edited(world.main.tree)),
    replace(pull) {
      end(pull, "closed");
      if (world.ledger) open();
    },
    push: (pull) => moveHead(pull, edited(pull.head.tree)),
    revert: (pull) => moveHead(pull, pull.head.mergeBase.tree),
    update: (pull) => moveHead(pull, merged(pull.head), world.main),
    remove: (pull) =>
      pull.head.tree.c ? moveHead(pull, { ...pull.head.tree, c: undefined }) : say(pull, "/destroy -p c"),
    rename: (pull) =>
      moveHead(
        pull,
        changed(pull.head.tree, ({ label }, name) => ({ label: toggled(label, name) })),
      ),
    rekey: (pull) =>
      moveHead(
        pull,
        changed(pull.head.tree, ({ key }, name) => ({ key: toggled(key, name) }), ["b", "c", "d"]),
      ),
    depend: (pull) => moveHead(pull, { ...pull.head.tree, d: pull.head.tree.d ? undefined : dependent() }),
    exclude: (pull) =>
      moveHead(
        pull,
        changed(pull.head.tree, ({ excluded }) => ({ excluded: !excluded })),
      ),
    reset(pull) {
      const earlier = pick(pull.commits.filter((commit) => commit !== pull.head));
      return earlier && setHead(pull, earlier);
    },
    dispatch(pull) {
      const command = pick(["plan", "apply", "apply", "unlock"]);
      const event = {
        kind: "dispatch",
        inputs: { command, pr_number: pull.number },
        head: world.main.sha,
        branch: "main",
      };
      world.start("ops", event, { pr: pull.number, head: pull.head, at: world.now() + 1, body: command });
      return command;
    },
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
      const key = pick(Object.keys(world.live).filter((each) => world.live[each]));
      world.live[key] = `outside${world.now()}`;
      for (const pull of world.pulls.values()) pull.tampered.add(key);
      return key;
    },
  };
}
