import { REVIEWERS } from "./environments.ts";

/**
 * A move is merged, the unit goes on to a third name or is removed, and a unit comes to the first address. Random renames
 * only go back and forth between two names. Gives the pull request that reuses the address.
 */
export async function reuseAddress(world, people, pick, advance) {
  const open = async (c) => {
    people.open();
    const pull = world.openPulls().at(-1);
    people.put(pull, { ...world.main.tree, d: undefined, c });
    await advance(Infinity);
    return pull;
  };
  const merge = async (c, ...commands) => {
    const pull = await open(c);
    for (const command of commands) {
      people.say(pull, command);
      await advance(Infinity);
      people.approve(pull);
      if (world.layout) for (const login of REVIEWERS) people.sign(pull, login);
      people.applyAll(pull);
      await advance(Infinity);
    }
    people.merge(pull, true);
    await advance(Infinity);
  };
  const at = (key, value) => ({ label: key, key, value });

  await merge(at("cx", "c1"), "/move -p c", ...pick([[], ["/replace -p cx terraform_data.this"]]));
  await merge(
    ...pick([
      [at("cy", "c2"), "/move -p cx"],
      [at("cy", "c2"), "/move -p cx"],
      [undefined, "/destroy -p cx"],
      [undefined, "/abandon -p cx"],
    ]),
  );
  return open(at("c", "c3"));
}
