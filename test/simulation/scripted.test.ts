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

  test("waits for a revert if the unit kept its label", async () => {
    const { notice, refusal } = await afterClose(REKEYED);
    expect(notice).toContain("only `/revert` undoes its move");
    expect(refusal).toContain("take that move back in #1");
  });
});
