import { falseGreens } from "./invariants.ts";
import { peopleOf } from "./people.ts";
import { SimulatedWorld } from "./world.ts";

const STORES = [undefined, "git", "table"];

/**
 * Under `plan.scope: changed`, an upstream is applied without its reader, and then closed with that still live. Chance
 * seldom gives it. The seed chooses the ledger's store. Gives the promises broken, and the gate after each act.
 */
export async function playHistory(seed) {
  const settings = { store: STORES[seed % STORES.length], lockMode: "plan", maxJobs: 20, skew: 0, scope: "changed" };
  const random = () => 0.9;
  const world = new SimulatedWorld(random, settings);
  const people = peopleOf(world, random, ([first]) => first);
  const gates = [];
  const finish = async (pull) => {
    await new Promise(setImmediate);
    while (await world.advance()) world.broken.push(...falseGreens(world));
    gates.push(world.gateOf(pull).title);
  };
  const openWith = async (a) => {
    people.open();
    const pull = world.openPulls().at(-1);
    people.approve(pull);
    people.put(pull, { a });
    await finish(pull);
    return pull;
  };

  const { a } = world.main.tree;
  const first = await openWith({ ...a, value: "a1" });
  for (const act of [
    () => people.say(first, "/apply -p a"),
    () => people.reword(first),
    () => people.close(first, true),
  ]) {
    act();
    await finish(first);
  }
  await openWith({ ...a });
  return { broken: world.broken, gates };
}
