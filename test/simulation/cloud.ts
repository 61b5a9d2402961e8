import { memoryState } from "@tf-pr-ops/rehearsal/memory/executor";

/** The resources, and the state files that point at them. After a move, two files point at one resource. */
export class Cloud {
  /** What a refresh of each state finds, by its key. */
  live = {};
  /** The id of the tool's own lock on each state. */
  locks = new Map();
  /** The same for the applies that are running. */
  heldLocks = new Map();
  #files = new Map();
  #resources = new Map();
  #serial = 0;
  #applies = 0;

  constructor(values) {
    for (const [key, value] of Object.entries(values)) this.apply(key, value);
  }

  idIn(key) {
    return this.#files.get(key)?.id;
  }

  valueOf(id) {
    return this.#resources.get(id);
  }

  pull(key) {
    const { value, id, lineage, serial } = this.#files.get(key) ?? {};
    return memoryState(value, lineage, id, serial);
  }

  /** The applies that a state has seen, also at the addresses that it was copied from. */
  pastOf(key) {
    return this.#files.get(key)?.past ?? "";
  }

  /** The keys of the states that have seen all that this one has, and more. */
  keysAhead(key) {
    const past = this.pastOf(key);
    return [...this.#files.keys()].filter((other) => this.live[other] && this.pastOf(other).startsWith(`${past}/`));
  }

  push(key, { serial = 0, ...file }) {
    this.#files.set(key, { ...file, serial: Math.max(serial, this.#files.get(key)?.serial ?? 0) + 1 });
    this.#refresh();
  }

  /** Without a value, it destroys. */
  apply(key, value, { replaces = false } = {}) {
    const { id: former, lineage = `lineage${++this.#serial}` } = this.#files.get(key) ?? {};
    if (replaces || !value) this.#resources.delete(former);
    const id = value && (this.#resources.has(former) ? former : `resource${++this.#serial}`);
    if (id) this.#resources.set(id, value);
    const isSame = id === former && value === this.#files.get(key)?.value;
    this.push(key, { value, id, lineage, past: this.pastOf(key) + (isSame ? "" : `/${++this.#applies}`) });
  }

  /** Deletes a state's file, and no resource. */
  delete(key) {
    this.#files.delete(key);
    delete this.live[key];
  }

  /** Changes a resource from outside. Gives the keys of the states that have it. */
  tamper(key, value) {
    this.#resources.set(this.idIn(key), value);
    this.#refresh();
    return this.keysSharing(key);
  }

  keysSharing(key) {
    return [...this.#files.keys()].filter((other) => this.live[other] && this.idIn(other) === this.idIn(key));
  }

  #refresh() {
    for (const [key, { id }] of this.#files) this.live[key] = this.#resources.get(id);
  }
}
