/** Two races that chance gives once in hundreds of histories. It needs a ledger, and locks that only an apply takes. */
export async function playOpening(world, people, advance) {
  const { tree } = world.main;
  const changed = (change) => ({ ...tree, d: undefined, c: { ...tree.c, ...change } });
  for (const change of [{ label: "cx" }, { value: "c1" }]) {
    people.open();
    const pull = world.openPulls().at(-1);
    people.approve(pull);
    people.put(pull, changed(change));
    await advance(Infinity);
  }
  const [first, second] = world.openPulls();
  // The first one's empty plan is stale by the time that it asks for a verdict.
  for (const pull of [second, first]) {
    people.applyAll(pull);
    await advance(Infinity);
  }

  // The base moves while an apply waits for its runner.
  people.put(second, changed({ value: "c2" }));
  await advance(Infinity);
  people.applyAll(second);
  for (let step = 0; step < 100 && world.applyJobs.size === 0; step++) await advance(1);
  world.moveMain(changed({ value: "c3" }));
  await advance(Infinity);
}
