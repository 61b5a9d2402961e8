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
    const { value, id, lineage } = this.#files.get(key) ?? {};
    return memoryState(value, lineage, id);
  }

  push(key, file) {
    this.#files.set(key, file);
    this.#refresh();
  }

  /** Without a value, it destroys. */
  apply(key, value, { replaces = false } = {}) {
    const { id: former, lineage = `lineage${++this.#serial}` } = this.#files.get(key) ?? {};
    if (replaces || !value) this.#resources.delete(former);
    const id = value && (this.#resources.has(former) ? former : `resource${++this.#serial}`);
    if (id) this.#resources.set(id, value);
    this.push(key, { value, id, lineage });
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
