import { REVIEWERS } from "./environments.ts";

/**
 * A unit is moved and changed, and then gets a third name or address, in the same pull request or after a close. Random
 * renames only go back and forth between two names. Gives the pull request that has the third.
 */
export async function renameTwice(world, people, pick, advance) {
  const { tree } = world.main;
  const [first, second] = pick([
    ["cx", "cy"],
    ["cx", "cy"],
    ["c", "c"],
    ["c", "cy"],
  ]);
  const push = (pull, label, key, value) => {
    people.put(pull, { ...tree, d: undefined, c: { label, key, value } });
    return advance(Infinity);
  };
  const open = () => {
    people.open();
    return world.openPulls().at(-1);
  };

  let pull = open();
  await push(pull, first, "cx", "c1");
  people.say(pull, "/move -p c");
  await advance(Infinity);
  people.approve(pull);
  if (world.layout) for (const login of REVIEWERS) people.sign(pull, login);
  people.applyAll(pull);
  await advance(Infinity);
  if (pick([true, false])) {
    people.close(pull, true);
    await advance(Infinity);
    pull = open();
  }
  await push(pull, second, "cy", pick(["c1", "c2"]));
  return pull;
}
