// Histories that chance seldom gives, played step by step in the simulation's world.
import { setImmediate as settle } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { peopleOf } from "./people.ts";
import { SimulatedWorld } from "./world.ts";

const MOVED = { c: { label: "cx", key: "cx", value: "c1" } };
const REKEYED = { c: { label: "c", key: "cx", value: "c1" } };
const REMOVED = { c: undefined };

/** Each act waits for its runs, and gives the gate's title. */
function scene(store) {
  const world = new SimulatedWorld(() => 0.5, { store, lockMode: "plan", maxJobs: 20, skew: 0 });
  const people = peopleOf(
    world,
    () => 0.5,
    ([first]) => first,
  );
  onTestFinished(() => expect(world.broken).toEqual([]));
  const { tree } = world.main;
  async function open(units) {
    people.open();
    const pull = world.openPulls().at(-1);
    const done = async () => {
      await settle();
      while (await world.advance());
      return world.gateOf(pull).title;
    };
    const pr = {
      push: (changed) => done(people.put(pull, { ...tree, ...changed })),
      say: (body) => done(people.say(pull, body)),
      land: () => done(people.approve(pull), people.applyAll(pull)),
      close: () => done(people.close(pull, true)),
      drift: () => done(world.start("drift", { kind: "drift", scheduled: true })),
      merge: () => done(people.merge(pull)),
      shown: (part) =>
        world.comments
          .filter(({ pr, body }) => pr === pull.number && body.includes(part) && !body.includes("tfpr:outdated"))
          .map(({ body }) => body),
    };
    await pr.push(units);
    return pr;
  }
  return { world, open, c: tree.c };
}

describe("a request that a push leaves with nothing to do", () => {
  test.each([
    ["/move -p c", MOVED, {}, "Move `cx`: the branch no longer has that unit"],
    ["/destroy -p c", REMOVED, {}, "Destroy `c`: the branch has that unit"],
    ["/abandon -p c", REMOVED, {}, "Abandon `c`: the branch has that unit"],
    ["/replace -p c terraform_data.this", {}, REMOVED, "Replace `c`: the branch no longer has that unit"],
    ["/plan --add c", {}, REMOVED, "Plan `c`: the branch no longer has that unit"],
    ["/move -p c", MOVED, { d: MOVED.c }, "Move `cx`: `c` no longer leaves its state"],
  ])("%s is told of once, and comes back until it is withdrawn (%#)", async (command, asked, moot, words) => {
    const { world, open } = scene("git");
    const pr = await open(asked);
    const waiting = await pr.say(command);
    expect(pr.shown("set aside")).toEqual([]);
    await pr.push(moot);
    await pr.push(moot);
    await pr.say("/plan");
    expect(world.comments.filter(({ body }) => body.includes("set aside"))).toHaveLength(1);
    expect(pr.shown("set aside")[0]).toContain(words);

    expect([await pr.push(asked), pr.shown("set aside")]).toEqual([waiting, []]);
    await pr.push(moot);
    await pr.say(/\/unlock [^`]+/.exec(pr.shown("set aside")[0])[0]);
    await pr.say("/plan");
    expect([pr.shown("set aside"), pr.shown("requested")]).toEqual([[], []]);
  });

  test("is not one that has landed", async () => {
    const pr = await scene("git").open({});
    await pr.say("/replace -p c terraform_data.this");
    await pr.land();
    await pr.push(REMOVED);
    expect(pr.shown("set aside")).toEqual([]);
  });
});

describe("a request from before a rename", () => {
  const REPLACE = "/replace -p c terraform_data.this";

  test("is withdrawn under the new label", async () => {
    const { open, c } = scene();
    const pr = await open({});
    await pr.say(REPLACE);
    await pr.push({ c: { ...c, label: "cx" } });
    await pr.say("/unlock -p cx");
    expect(await pr.say("/plan")).toBe("No changes in 1 unit");
  });

  test("gives way to a later one", async () => {
    const { open, c } = scene();
    const pr = await open({});
    await pr.say("/plan --add c");
    await pr.push({ c: { ...c, label: "cx" } });
    await pr.say("/replace -p cx terraform_data.this");
    expect(pr.shown("requested")).toEqual([expect.stringContaining("Replace requested")]);
  });

  test("stays done when its unit is unlocked, so that the next plan holds", async () => {
    const { open, c } = scene("git");
    const pr = await open({});
    await pr.say(REPLACE);
    await pr.land();
    await pr.push({ c: { ...c, label: "cx", excluded: true } });
    await pr.say("/unlock -p cx");
    expect(await pr.land(await pr.say("/plan"))).toBe("1 unit excluded and not checked: cx");
  });
});

test("a move that was reverted must be asked for again", async () => {
  const pr = await scene("git").open(MOVED);
  for (const command of ["/move -p c", "/revert"]) await pr.land(await pr.say(command));
  expect(pr.shown("requested")).toEqual([]);
  expect(await pr.push(MOVED)).not.toContain("/apply");
});

describe("the gate of a closed pull request says to reopen it", () => {
  test.each([
    ["a plan", []],
    ["an unlock", ["/unlock"]],
    ["a whole revert", ["/apply", "/revert", "/apply"]],
  ])("after %s", async (_name, commands) => {
    const { open, c } = scene("git");
    const pr = await open({ c: { ...c, value: "c1" } });
    for (const command of commands) await (command === "/apply" ? pr.land() : pr.say(command));
    const closed = "#1 is closed: reopen it to go on";
    expect([await pr.close(), await pr.say("/unlock"), pr.shown("Closed with")]).toEqual([closed, closed, []]);
  });

  test("unless it was green with nothing to withdraw", async () => {
    const pr = await scene("git").open({});
    await pr.say("/plan");
    expect(await pr.close()).toBe("No Terraform changes");
  });
});

describe.each([
  ["locks off", undefined],
  ["the git ledger", "git"],
  ["the table", "table"],
])("with %s, the original of a move that was closed unmerged", (_name, store) => {
  async function afterClose(moved) {
    const { world, open } = scene(store);
    const mover = await open(moved);
    await mover.say("/move -p c");
    await mover.land();
    await mover.close();
    const remover = await open(REMOVED);
    await remover.say("/destroy -p c");
    await remover.land();
    expect(world.live.c).toBe("c1");
    return { world, open, remover, notice: mover.shown("Closed with")[0], refusal: remover.shown("refused")[0] };
  }

  test("is destroyed only once the copy is given up", async () => {
    const { world, remover, notice, refusal } = await afterClose(MOVED);
    expect(notice).toContain("`/move -p cx --to c` on another open pull request");
    expect([notice.includes("Nothing will stop an apply"), notice.includes("--add")]).toEqual([!store, false]);
    expect(refusal).toMatch(/#1 copied the state of `c` to `cx`.*`\/move -p cx --to c`.*`\/abandon -p cx` here/);
    await remover.say("/abandon -p cx");
    await remover.say("/destroy -p c");
    expect([await remover.land(), world.live.c]).toEqual(["1 unit destroyed, 1 abandoned", undefined]);
  });

  test("is destroyed once the move is undone", async () => {
    const { world, open, remover } = await afterClose(MOVED);
    await remover.close();
    const undoer = await open({});
    await undoer.say("/move -p cx --to c");
    expect(await undoer.land()).toBe("1 unit moved");
    await undoer.merge();
    const next = await open(REMOVED);
    // Only the git ledger tells discovery of the move back.
    if (store !== "git") await next.say("/abandon -p cx");
    await next.say("/destroy -p c");
    expect([await next.land(), world.live.c]).toEqual([expect.stringContaining("1 unit destroyed"), undefined]);
  });

  test("is not destroyed if the unit kept its label, and another pull request can move it back", async () => {
    const { world, open, remover, notice, refusal } = await afterClose(REKEYED);
    expect(notice).toContain("`/move -p c` on another open pull request");
    expect(refusal).toContain("land `/move -p c` and merge");
    await remover.close();
    const undoer = await open({});
    expect([await undoer.land(await undoer.say("/move -p c")), world.live.c]).toEqual(["1 unit moved", "c0"]);
    expect(world.cloud.keysAhead("cx")).toEqual(["c"]);
  });
});

const third = (label = "cy") => ({ c: { label, key: "cy", value: "c1" } });

describe.each([
  ["locks off", undefined],
  ["the git ledger", "git"],
  ["the table", "table"],
])("with %s", (_name, store) => {
  /** The move also replaces the resource, so that only the copy knows the live one. */
  async function moved(units = MOVED) {
    const { world, open } = scene(store);
    const pr = await open(units);
    for (const command of ["/move -p c", `/replace -p ${units.c.label} terraform_data.this`])
      await pr.land(await pr.say(command));
    return { world, open, pr, id: world.cloud.idIn("cx") };
  }

  test.each([
    ["/move -p c", MOVED, third()],
    ["/move -p cx --to cy", MOVED, third()],
    ["/move -p c", REKEYED, third("c")],
  ])(
    "after a second rename, %s takes the first copy, and a revert goes all the way back (%#)",
    async (command, first, second) => {
      const { world, pr, id } = await moved(first);
      expect(await pr.push(second)).toContain("Plan refused");
      await pr.say(command);
      expect(pr.shown("(move)").at(-1)).toContain("that #1 moved from `c`");
      expect([await pr.land(), world.cloud.idIn("cy")]).toEqual(["1 unit moved", id]);
      expect(pr.shown("pinned")[0]).toContain("1 unit pinned");
      expect(await pr.push(second)).toBe("No changes in 1 unit");
      expect(await pr.land(await pr.say("/revert"))).toContain("1 unit reverted: close");
      expect([world.cloud.idIn("c"), world.live.c]).toEqual([id, "c0"]);
    },
  );

  test("a unit goes back to its middle name", async () => {
    const { world, pr, id } = await moved();
    for (const units of [{ c: { ...third().c, value: "c2" } }, MOVED]) {
      await pr.push(units);
      expect(await pr.land(await pr.say("/move -p c"))).toBe("1 unit moved");
    }
    expect([world.cloud.idIn("cx"), world.live.cx]).toEqual([id, "c1"]);
  });

  test("a later pull request takes the copy that a closed one left, and drift is clean", async () => {
    const { world, open, pr, id } = await moved();
    await pr.close();
    const next = await open(third());
    if (store)
      expect(next.shown("Plan refused")[0]).toMatch(/#1 moved the state of `c` to `cx`.*`\/move -p c --to cy`/);
    expect([await next.land(await next.say("/move -p c")), world.cloud.idIn("cy")]).toEqual(["1 unit moved", id]);
    await next.merge();
    await next.drift();
    expect(world.issues).toEqual([]);
  });

  test("a later move passes over a copy that was moved back", async () => {
    const { world, open, pr } = await moved();
    await pr.close();
    const undoer = await open({});
    await undoer.land(await undoer.say("/move -p cx --to c"));
    await undoer.merge();
    const next = await open(third());
    await next.say("/move -p c");
    expect(next.shown("(move)").at(-1)).toContain("that `c` has on the base branch");
    expect([await next.land(), world.live.cy]).toEqual(["1 unit moved", "c1"]);
  });

  test("a unit that a closed pull request left is destroyed only once its reader has let go", async () => {
    const { world, open, c } = scene(store);
    const first = await open({ d: { label: "d", key: "d", value: "d0" }, c: { ...c, reads: "d" } });
    await first.land();
    await first.land();
    expect(world.live.c).toBe("c0+d0");
    await first.close();
    const pr = await open({});
    expect(await pr.say("/destroy -p d")).toBe("Plan refused: a live unit still reads it");
    expect(pr.shown("Plan refused")[0]).toContain("`/plan --add c`");
    await pr.say("/apply --force");
    expect([await pr.land(), world.live.d]).toEqual(["Apply blocked: a live unit still reads it", "d0"]);
    expect(await pr.land(await pr.say("/plan --add c"))).toBe("1 unit applied, 1 destroyed");
    expect([world.live.c, world.live.d]).toEqual(["c0", undefined]);
  });
});

test.each(["git", "table"])(
  "with the %s ledger, a hotfix on a state that was moved reads what its gate does",
  async (store) => {
    const { world, open, c } = scene(store);
    const mover = await open(MOVED);
    await mover.land(await mover.say("/move -p c"));
    const hotfix = await open({ c: { ...c, value: "c2" } });
    await mover.say("/unlock");
    expect(hotfix.shown("no longer locked")[0]).toContain("- `c`\n");
    expect(await hotfix.say("/plan")).toBe("Plan refused: a move has left an outdated state");
    expect([hotfix.shown("Plan succeeded"), hotfix.shown("Plan refused: `c`").length]).toEqual([[], 1]);
    expect(await hotfix.land(await hotfix.say("/move -p cx --to c"))).toBe("1 unit moved");
    expect(world.gateOf(world.pulls.get(1)).summary.match(/^- .*/gm)).toEqual(["- `cx`"]);
  },
);

test("a revert's gate counts the units that its comment does", async () => {
  const { world, open } = scene("git");
  const pr = await open({ a: { ...world.main.tree.a, value: "a1" } });
  await pr.say("/apply -p a");
  expect(await pr.land(await pr.say("/revert"))).toMatch(/^1 unit reverted/);
  expect(pr.shown("1 unit reverted")).toHaveLength(1);
});

describe.each([undefined, "git", "table"])("with the %s ledger, a unit that was applied", (store) => {
  test("and then renamed and dropped is destroyed under the label that the gate gives", async () => {
    const { world, open } = scene(store);
    const d = { label: "d", key: "d", value: "d0" };
    const pr = await open({ d });
    await pr.land();
    await pr.push({ d: { ...d, label: "dx" } });
    await pr.push({ d: undefined });
    await pr.say(/\/destroy [^`]+/.exec(world.gateOf(world.pulls.get(1)).summary)[0]);
    expect([await pr.land(), world.live.d]).toEqual(["1 unit destroyed", undefined]);
  });

  test.each(["destroy", "abandon"])("and whose label another unit has taken answers to /%s", async (command) => {
    const { world, open } = scene(store);
    const d = { label: "d", key: "d", value: "d0" };
    const pr = await open({ d });
    await pr.land();
    await pr.push({ d: { ...d, label: "dx" } });
    await pr.push({ d: { ...d, key: "dx", value: "d1" } });
    await pr.land(await pr.say(`/${command} -p dx`));
    expect(world.gateOf(world.pulls.get(1)).conclusion).toBe("success");
    expect([world.live.d, world.live.dx]).toEqual([command === "abandon" ? "d0" : undefined, "d1"]);
  });

  test("in place of one that was destroyed holds up that one's return", async () => {
    const { world, open } = scene(store);
    const pr = await open(MOVED);
    await pr.land(await pr.say("/destroy -p c"));
    await pr.push({});
    expect([await pr.land(), world.live.c]).toEqual([expect.stringContaining("no longer in it"), undefined]);
    await pr.land(await pr.say("/destroy -p cx"));
    expect([world.live.c, world.live.cx]).toEqual(["c0", undefined]);
  });

  test("at a second copy does not go on with the first", async () => {
    const { world, open } = scene(store);
    const pr = await open(REKEYED);
    await pr.land(await pr.say("/move -p c"));
    await pr.push({ c: { label: "cy", key: "cy", value: "c2" } });
    await pr.land(await pr.say("/move -p c --to cy"));
    await pr.push(REKEYED);
    expect([await pr.land(), world.live.cy]).toEqual([expect.stringContaining("moved before"), "c2"]);
    await pr.land(await pr.say("/move -p c"));
    expect([world.gateOf(world.pulls.get(1)).conclusion, world.live.cx]).toEqual(["success", "c1"]);
  });

  test("by a closed pull request is not abandoned while a renamed unit has its state", async () => {
    const { open, c } = scene(store);
    const first = await open({ c: { ...c, value: "c1" } });
    await first.land();
    await first.close();
    const pr = await open({ c: { ...c, label: "cx" } });
    await pr.say("/abandon -p c");
    expect([pr.shown("Command refused").length, pr.shown("requested")]).toEqual([1, []]);
    expect(await pr.land()).toBe("1 unit applied");
  });
});

test("a destroy that another pull request's apply has undone is asked for again", async () => {
  const { world, open, c } = scene("table");
  const pr = await open(REMOVED);
  await pr.land(await pr.say("/destroy -p c"));
  const other = await open({ c: { ...c, value: "c1" } });
  await pr.push(REMOVED);
  await pr.say("/unlock");
  await other.land(await other.say("/plan"));
  await other.close();
  await pr.push(REMOVED);
  expect(await pr.say("/plan")).toBe("1 unit changed by another PR's apply: comment /destroy");
  expect([await pr.land(await pr.say("/destroy -p c")), world.live.c]).toEqual(["1 unit destroyed", undefined]);
});

describe.each(["git", "table"])("with the %s ledger, a unit whose state an unmerged move has taken", (store) => {
  const REFUSED = "its state was moved before";
  /** The move also replaces the resource, so that only the copy knows the live one. */
  async function afterMove({ units = REKEYED, end = (mover) => mover.close() } = {}) {
    const { world, open, c } = scene(store);
    const mover = await open(units);
    for (const command of ["/move -p c", `/replace -p ${units.c.label} terraform_data.this`])
      await mover.land(await mover.say(command));
    await end(mover);
    return { world, open, fix: { c: { ...c, value: "c2" } }, id: world.cloud.idIn("cx") };
  }

  test.each([
    ["closed", undefined],
    ["unlocked", (mover) => mover.say("/unlock")],
  ])("under the same label is refused until it is moved back, once that pull request is %s", async (_name, end) => {
    const { world, open, fix, id } = await afterMove({ end });
    const hotfix = await open(fix);
    expect(hotfix.shown("Plan refused")[0]).toContain("#1 moved the state of `c` to another address");
    expect([await hotfix.land(), await hotfix.say("/apply --force")]).toEqual(
      Array(2).fill(expect.stringContaining(REFUSED)),
    );
    expect(await hotfix.land(await hotfix.say("/abandon -p c"))).toContain("a move has left an outdated state");
    expect(world.live.c).toBeUndefined();
    expect(await hotfix.land(await hotfix.say("/move -p c"))).toBe("1 unit moved");
    expect([await hotfix.say("/plan"), world.cloud.idIn("c"), world.live.c]).toEqual(["1 unit applied", id, "c2"]);
  });

  test.each(["cx", "cy"])("goes on from the copy at the address %s", async (key) => {
    const { world, open, fix, id } = await afterMove();
    const hotfix = await open(fix);
    await hotfix.push({ c: { ...fix.c, key } });
    expect(await hotfix.land(await hotfix.say("/move -p c"))).toBe("1 unit moved");
    await hotfix.drift(await hotfix.merge());
    expect([world.cloud.idIn(key), world.live[key], world.issues]).toEqual([id, "c2", []]);
  });

  test("is moved back under its own label if another unit has that of the copy", async () => {
    const { world, open, fix, id } = await afterMove({ units: MOVED });
    const hotfix = await open({ ...fix, d: { label: "cx", key: "d", value: "d0" } });
    expect(await hotfix.say("/plan")).toContain(REFUSED);
    await hotfix.land(await hotfix.say("/move -p c"));
    expect([await hotfix.say("/plan"), world.cloud.idIn("c"), world.live.c, world.live.d]).toEqual([
      "2 units applied",
      id,
      "c2",
      "d0",
    ]);
  });

  test("goes on without a copy to which nothing was applied, once any pull request has given that up", async () => {
    const { world, open, c } = scene(store);
    const mover = await open({ c: { ...c, key: "cx" } });
    await mover.land(await mover.say("/move -p c"));
    await mover.close();
    const [id, empty] = [world.cloud.idIn("c"), await open({})];
    expect(await empty.land(await empty.say("/abandon -p c"))).toBe("1 unit applied");
    await empty.drift(await empty.merge());
    const next = await open({ c: { ...c, value: "c2" } });
    expect([await next.land(), world.cloud.idIn("c"), world.issues]).toEqual(["1 unit applied", id, []]);
  });
});

test("a destroy is compared with the new units again once those have landed", async () => {
  const { world, open } = scene();
  const pr = await open({ ...REMOVED, d: { label: "d", key: "d", value: "c0" } });
  await pr.say("/destroy -p c");
  // After the review, someone copies the state by hand.
  world.cloud.push("d", { id: world.cloud.idIn("c"), value: "c0", lineage: "by hand" });
  await pr.say("/plan -p d");
  expect([await pr.land(), world.live.d]).toEqual(["Apply blocked: its resources have moved to another unit", "c0"]);
});

test("a revert reads no unit that the base branch has removed meanwhile", async () => {
  const { world, open } = scene("git");
  const pr = await open({ ...REMOVED, d: { label: "d", key: "d", value: "d0" } });
  await pr.land();
  world.moveMain({ ...world.main.tree, ...REMOVED });
  await pr.say("/revert");
  expect([await pr.land(), world.live.d]).toEqual([expect.stringContaining("reverted"), undefined]);
});

test("with the table, a unit that was left behind needs no check of its commit", async () => {
  const { world, open } = scene("table");
  const pr = await open({ d: { label: "d", key: "d", value: "d0" } });
  await pr.land();
  for (const check of world.checks) check.summary = "";
  await pr.push({ d: undefined });
  expect([await pr.land(await pr.say("/destroy -p d")), world.live.d]).toEqual(["1 unit destroyed", undefined]);
});

describe("with the table, a move back", () => {
  async function afterClose() {
    const { world, open } = scene("table");
    const mover = await open(MOVED);
    await mover.land(await mover.say("/move -p c"));
    await mover.close();
    return { world, undoer: await open({}), commit: world.pulls.get(1).head.sha };
  }

  test("needs no check of the commit that made the copy", async () => {
    const { world, undoer, commit } = await afterClose();
    for (const check of world.checks) if (check.sha === commit) check.summary = "";
    expect(await undoer.land(await undoer.say("/move -p cx --to c"))).toBe("1 unit moved");
    expect([await undoer.say("/plan"), world.live.c]).toEqual(["1 unit applied", "c0"]);
  });

  test("runs no commit that a comment alone names", async () => {
    const { world, undoer, commit } = await afterClose();
    const other = world.commit(world.commits.get(commit).tree, world.main).sha;
    const list = world.comments.find(({ body }) => body.includes("tfpr:applied:"));
    list.body = list.body.replaceAll(commit, other);
    const plans = world.reviewed.length;
    expect(await undoer.say("/move -p cx --to c")).toContain("No result for 1 unit");
    await undoer.land();
    await undoer.say("/apply --force");
    expect([world.reviewed.length, world.live.c]).toEqual([plans, "c1"]);
  });
});

test("a leftover at the middle name is not taken for the last copy, and the original stays outdated", async () => {
  const { open, c } = scene("git");
  const pr = await open(MOVED);
  await pr.land(await pr.say("/move -p c"));
  await pr.push(third());
  // After a move there and back, the last copy is no longer made from the middle one, and is equal to it all the same.
  for (const command of ["/move -p c", "/revert", "/move -p c"]) await pr.land(await pr.say(command));
  await pr.close();
  const next = await open(MOVED);
  expect(await next.say("/move -p c")).toBe("Plan refused: the new address holds other resources");
  await next.close();
  const hotfix = await open({ c: { ...c, value: "c2" } });
  expect(await hotfix.land()).toContain("a move has left an outdated state");
});

describe.each(["git", "table"])("with the %s ledger, a reader of a moved state", (store) => {
  const REFUSED = "Plan refused: it reads an outdated state";
  async function afterMove() {
    const { world, open } = scene(store);
    const { a, b } = world.main.tree;
    const mover = await open({ a: { ...a, label: "ax", key: "ax", value: "a1" }, b: { ...b, reads: "ax" } });
    await mover.say("/move -p a");
    await mover.land();
    await mover.say("/unlock -p b");
    return { world, open, mover, b };
  }

  test("waits for that one, and after its close for the move back", async () => {
    const { world, open, mover, b } = await afterMove();
    const live = world.live.b;
    const reader = await open({ b: { ...b, value: "b1" } });
    expect(reader.shown("Plan refused").at(-1)).toContain("Comment `/plan` once #1 has merged");
    await mover.close();
    expect(await reader.say("/plan")).toBe(REFUSED);
    expect(reader.shown("Plan refused").at(-1)).toContain("`/move -p ax --to a`");
    await reader.land();
    expect(world.live.b).toBe(live);
    await reader.say("/move -p ax --to a");
    expect(await reader.land()).toBe("1 unit with a new plan to review: comment /apply");
    expect([await reader.land(), world.live.b]).toEqual(["1 unit moved, 1 applied", "b1+a0"]);
  });

  test("can be destroyed", async () => {
    const { world, open, mover } = await afterMove();
    await mover.close();
    const remover = await open({ b: undefined });
    await remover.say("/destroy -p b");
    expect([await remover.land(), world.live.b]).toEqual(["1 unit destroyed", undefined]);
  });
});
