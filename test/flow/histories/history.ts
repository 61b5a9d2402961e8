import { chanceOf } from "./chance.ts";
import { Diary } from "./diary.ts";
import { judge } from "./judge.ts";
import { peopleOf } from "./people.ts";
import { startEstate } from "./start.ts";

const ACTS_PER_HISTORY = 6;
const MOST_PULLS = 3;
/** By the number of pull requests that are open. */
const OPEN_WEIGHTS = [1, 70, 2];

/** Plays one random history to its end. Gives the judge's findings, and the diary. */
export async function playHistory(seed) {
  const chance = chanceOf(seed);
  const setting = {
    shape: chance.weighted({ chain: 3, apart: 1, plain: 1 }),
    store: chance.pick(["git", "table"]),
    mode: chance.pick(["plan", "apply"]),
  };
  const repo = await startEstate(setting);
  const diary = new Diary(repo.surroundings.stateDir);
  const people = peopleOf(repo, diary, chance);
  diary.acts.push(`seed ${seed}: ${JSON.stringify(setting)}`);
  try {
    for (let count = 0; count < ACTS_PER_HISTORY; count++) {
      const choices = diary.open.flatMap((pull) =>
        Object.entries(weightsFor(pull, people, diary)).map(([act, weight]) => [`${act} ${pull.pr}`, weight]),
      );
      const open = diary.pulls.size < MOST_PULLS ? OPEN_WEIGHTS[diary.open.length] : 0;
      const choice = chance.weighted({ open, ...Object.fromEntries(choices) });
      if (!choice) break;
      const [act, pr] = choice.split(" ");
      await people[act](diary.pulls.get(Number(pr)));
    }
    await finish(repo, people, diary);
    return { findings: await judge(repo, diary), diary };
  } catch (cause) {
    throw new Error(diary.acts.join("\n"), { cause });
  }
}

/** Runs are costly, so people mostly do what the gate asks for, or what puts applied work at risk. */
function weightsFor(pull, people, diary) {
  const title = diary.seen.gates[pull.pr]?.title ?? "";
  const green = people.isGreen(pull);
  const conflicts = people.conflicts(pull);
  const applied = pull.applied.size > 0;
  const due = /comment \/apply|Apply failed/.test(title);
  const behind = conflicts || /behind/i.test(title);
  const held = Object.values(diary.seen.locks).some((pr) => pr !== pull.pr);
  return {
    approve: pull.approved ? 0 : 250,
    apply: due ? 60 : green ? 0 : 1,
    applyOne: due ? 4 : 0,
    force: due ? 6 : green ? 0 : 1,
    failApply: due ? 8 : 0,
    plan: /\/plan|changed since/.test(title) ? 25 : /locked/.test(title) ? (held ? 1 : 40) : green ? 0 : 1,
    destroy: !due && people.removed(pull).length > 0 ? 25 : 0,
    push: 3,
    rewrite: applied ? 5 : 1,
    revert: applied ? 4 : 0,
    update: behind ? 40 : people.lacksMain(pull) ? 10 : 0,
    unlock: applied ? 4 : 1,
    unlockOne: applied ? 1 : 0,
    close: applied ? 4 : 1,
    merge: conflicts ? 0 : green ? 6 : 1,
  };
}

async function finish(repo, people, diary) {
  for (;;) {
    const pull = diary.open.find((each) => people.isGreen(each) && !people.conflicts(each));
    if (!pull) break;
    await people.merge(pull);
  }
  // Closing one that applied nothing only frees its locks, which the drift run does too.
  for (const pull of diary.open) await people.close(pull, { withRun: pull.applied.size > 0 });
  await diary.record("drift", undefined, () => repo.drift());
}
