import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { branchesOf, commitBetween } from "./branches.ts";
import { randomEdit } from "./edits.ts";
import { unitsIn } from "./estate.ts";

/** What people do to pull requests. Each act is written in the diary. */
export function peopleOf(repo, diary, chance) {
  const git = branchesOf(repo);
  const { activity } = repo;
  let values = 0;
  const edited = (files) => randomEdit(files, `v${++values}`, chance);
  const say = (pull, body, note = "") => diary.record(`${body}${note}`, pull, () => repo.say(body, pull.pr));
  const filter = (pull) =>
    ` -p ${chance.pick(pull.units.filter(({ key }) => pull.changed.includes(key)))?.label ?? "live/a"}`;
  const isGreen = ({ pr }) => diary.seen.gates[pr]?.conclusion === "success";

  const moveHead = (pull, words, act) =>
    diary.record(words, pull, () =>
      repo.play(() => {
        const event = act();
        diary.noteChange(pull, git.files(git.base(pull.pr)), git.files(git.head(pull.pr)));
        // GitHub starts no run for a branch that conflicts with its base.
        return git.conflicts(pull.pr) ? undefined : event;
      }),
    );
  const commit = (pull, how, from, change) => {
    const before = git.files(from);
    const { words, files } = change(before);
    return moveHead(pull, `${how}: ${words}`, () => activity[how]({ pr: pull.pr, ...commitBetween(before, files) }));
  };

  const people = {
    isGreen,
    conflicts: ({ pr }) => git.conflicts(pr),
    lacksMain: ({ pr }) => git.base(pr) !== repo.github.records.repository.tip("main"),
    removed: ({ pr, units }) =>
      unitsIn(git.files(git.base(pr))).filter(({ key, label }) =>
        units.every((unit) => unit.key !== key && unit.label !== label),
      ),
    async open() {
      const pull = diary.addPull();
      await commit(pull, "open", "main", edited);
      if (chance.random() < 0.95) people.approve(pull);
    },
    /** A review's run only writes a check that informs, so it is spared. */
    approve(pull) {
      activity.review(pull.pr, "APPROVED");
      pull.approved = true;
      diary.acts.push(`#${pull.pr} approve`);
    },
    push: (pull) => commit(pull, "push", git.head(pull.pr), edited),
    rewrite: (pull) => commit(pull, "forcePush", "main", edited),
    revert: (pull) =>
      commit(pull, "push", git.head(pull.pr), () => ({ words: "revert all", files: git.files(git.base(pull.pr)) })),
    update: (pull) => moveHead(pull, "update from main", () => activity.update(pull.pr)),
    plan: (pull) => say(pull, "/plan"),
    apply: (pull) => say(pull, "/apply"),
    applyOne: (pull) => say(pull, `/apply${filter(pull)}`),
    force: (pull) => say(pull, "/apply --force"),
    async failApply(pull) {
      const flag = join(repo.surroundings.stateDir, "fail");
      writeFileSync(flag, "");
      await say(pull, "/apply", ", which fails part-way");
      rmSync(flag);
    },
    async destroy(pull) {
      await say(pull, `/destroy -p ${chance.pick(people.removed(pull)).label}`);
      // A destroy needs an approval that is newer than its request.
      repo.github.skipAnHour();
      people.approve(pull);
    },
    unlock: (pull) => say(pull, "/unlock"),
    unlockOne: (pull) => say(pull, `/unlock${filter(pull)}`),
    close(pull, { withRun = true } = {}) {
      pull.end = "closed";
      const runs = withRun && !git.conflicts(pull.pr);
      return diary.record(runs ? "close" : "close, with no run", pull, () =>
        repo.play(() => {
          const event = activity.close(pull.pr);
          return runs ? event : undefined;
        }),
      );
    },
    async merge(pull) {
      pull.end = isGreen(pull) ? "merged green" : "merged red";
      const before = git.files("main");
      await diary.record(pull.end, pull, () => repo.merge(pull.pr));
      diary.noteChange(pull, before, git.files("main"));
    },
  };
  return people;
}
