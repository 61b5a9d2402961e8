import { changedKeys, unitsIn, upstreamsOf } from "./estate.ts";
import { madeObjects, readStates } from "./states.ts";

/** What really happened, taken from git, the state files and GitHub's pages, and never from the product's records. */
export class Diary {
  acts = [];
  /** By number: `end`, the keys of the states that it `applied`, and of those whose code it `changed`. */
  pulls = new Map();
  /** Every label under which each key has been seen. */
  labels = new Map();
  gateTitles = new Set();
  /** Objects that were made, and that no state file held afterwards. */
  lost = [];
  meetings = new Set();
  applies = 0;
  seen = { gates: {}, comments: [], issues: [], locks: {} };
  #stateDir;

  constructor(stateDir) {
    this.#stateDir = stateDir;
  }

  get open() {
    return [...this.pulls.values()].filter(({ end }) => !end);
  }

  addPull() {
    const pull = { pr: this.pulls.size + 1, applied: new Set(), changed: [], units: [] };
    this.pulls.set(pull.pr, pull);
    return pull;
  }

  noteChange(pull, before, after) {
    Object.assign(pull, { changed: changedKeys(before, after), units: unitsIn(after) });
    for (const { key, label } of [...unitsIn(before), ...pull.units])
      this.labels.set(key, new Set(this.labels.get(key)).add(label));
  }

  /** Plays one step, and puts each state that it changes down to `pull`. */
  async record(words, pull, step) {
    const before = readStates(this.#stateDir);
    const made = madeObjects(this.#stateDir).length;
    this.acts.push(pull ? `#${pull.pr} ${words}` : words);
    this.seen = await step();

    const after = readStates(this.#stateDir);
    const written = Object.keys(after).filter((key) => after[key] !== before[key]);
    for (const key of written) pull?.applied.add(key);
    if (written.length > 0) this.applies += 1;
    const held = Object.values(after).join();
    const fresh = madeObjects(this.#stateDir).slice(made);
    if (fresh.some((id) => !held.includes(id))) this.lost.push(this.acts.at(-1));
    for (const { title } of Object.values(this.seen.gates)) this.gateTitles.add(title);
    for (const one of this.open) for (const other of this.open) if (one !== other) this.#noteMeeting(one, other);

    const gates = this.open.map(({ pr }) => `#${pr}: ${this.seen.gates[pr]?.title ?? "no gate"}`);
    const effects = [...written.map((key) => `wrote ${key}`), ...gates];
    if (effects.length > 0) this.acts.push(`      ${effects.join(" | ")}`);
  }

  /** A meeting counts only once one of the two has applied something. */
  #noteMeeting(applier, other) {
    if (other.changed.some((key) => applier.applied.has(key))) this.meetings.add("state");
    for (const { units } of [applier, other])
      for (const unit of units)
        for (const { key } of upstreamsOf(unit, units)) {
          const meets = (applied, changed) => applier.applied.has(applied) && other.changed.includes(changed);
          if (meets(key, unit.key) || meets(unit.key, key)) this.meetings.add("edge");
        }
  }
}
