import { unitsOf } from "@tf-pr-ops/rehearsal/memory/estate";
import { REVIEWERS } from "./environments.ts";

/** What people can do to a pull request. Each act gives what a failing history prints of it. */
export function peopleOf(world, random, pick) {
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
  /** As a comment in a file that all include: every unit is impacted, and none differs. */
  const reworded = (tree) =>
    Object.fromEntries(Object.entries(tree).map(([name, unit]) => [name, unit && { ...unit }]));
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
    pull.askedAt[body.includes("--add") ? "add" : /\w+/.exec(body)[0]] ??= at;
    world.start(
      "ops",
      { kind: "comment", pr: pull.number, id: at, at, body, actor, association: "MEMBER" },
      { head: pull.head },
    );
    return body;
  };
  const anyLabel = (pull) => pick(unitsOf(pull.head.tree)).label;
  /** A label whose state the head has left, or that a pull request may have left behind. */
  const oldLabel = ({ head }) => {
    const applied = [...world.pulls.values()].flatMap((pull) => [...pull.applied]);
    const known = [...unitsOf(head.mergeBase.tree).map(({ key, label }) => [key, label]), ...applied];
    return pick(known.filter(([key]) => !unitsOf(head.tree).some((unit) => unit.key === key)))?.[1] ?? "c";
  };
  const filter = () => (random() < 0.3 ? ` -p ${pick(["a", "b", "c", "d", "ax"])}` : "");
  // GitHub sometimes sends no event.
  const end = (pull, state, isSent = random() < 0.8) => {
    Object.assign(pull, { state, endedAt: world.pushedAt });
    if (isSent) world.start("unlock", { kind: "close", pr: pull.number, head: pull.head.sha, baseRef: "main" });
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
      askedAt: {},
      applied: new Map(),
      everApplied: new Map(),
      tampered: new Set(),
      named: new Set(),
      commits: [],
    };
    const pull = { number: world.pulls.size + 1, state: "open", approved: random() < 0.7, ...memory };
    world.pulls.set(pull.number, pull);
    if (world.layout) for (const login of REVIEWERS) if (random() < 0.5) sign(pull, login);
    const tree = edited(world.main.tree);
    return moveHead(pull, world.leavesOut && random() < 0.5 ? reworded(tree) : tree, world.main);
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
    supersede(pull) {
      end(pull, "closed");
      if (world.ledger) open();
    },
    push: (pull) => moveHead(pull, edited(pull.head.tree)),
    /** Pushes these versions of units, each under its name in the tree. */
    put: (pull, units) => moveHead(pull, { ...pull.head.tree, ...units }),
    reword: (pull) => moveHead(pull, reworded(pull.head.tree)),
    undo: (pull) => moveHead(pull, pull.head.mergeBase.tree),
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
    relocate: (pull) =>
      moveHead(
        pull,
        changed(pull.head.tree, ({ label, key }, name) => ({ label: toggled(label, name), key: toggled(key, name) }), [
          "b",
          "c",
          "d",
        ]),
      ),
    move: (pull) => say(pull, `/move -p ${oldLabel(pull)}`),
    abandon: (pull) => say(pull, `/abandon -p ${oldLabel(pull)}`),
    destroy: (pull) => say(pull, `/destroy -p ${oldLabel(pull)}`),
    revert: (pull) => say(pull, `/revert${random() < 0.4 ? ` -p ${pick([...pull.applied.values()]) ?? "c"}` : ""}`),
    replace: (pull) => say(pull, `/replace -p ${anyLabel(pull)} terraform_data.${random() < 0.9 ? "this" : "that"}`),
    add: (pull) => say(pull, `/plan --add ${anyLabel(pull)}`),
    /** A tool dies elsewhere, and leaves its lock on a state. */
    jam(pull) {
      const { key } = pick(unitsOf(pull.head.tree));
      world.cloud.locks.set(key, `dead${world.now()}`);
      return key;
    },
    /** Someone takes a state's lock for a dead one, rightly or not. */
    pry(pull) {
      const [key, id] = pick([...world.cloud.heldLocks, ...world.cloud.locks]) ?? [];
      const unit = unitsOf(pull.head.tree).find((each) => each.key === key);
      return unit && say(pull, `/force-unlock -p ${unit.label} ${id}`);
    },
    applyAll: (pull) => say(pull, "/apply"),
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
    merge(pull, isSent) {
      if (world.gateOf(pull)?.conclusion !== "success" && random() < 0.4) return "(held by the gate)";
      world.moveMain(merged(pull.head));
      end(pull, "merged", isSent);
    },
    close: (pull, isSent) => end(pull, "closed", isSent),
    tamper() {
      const key = pick(Object.keys(world.live).filter((each) => world.live[each]));
      if (!key) return undefined;
      for (const each of world.cloud.tamper(key, `outside${world.now()}`))
        for (const pull of world.pulls.values()) pull.tampered.add(each);
      return key;
    },
  };
}
