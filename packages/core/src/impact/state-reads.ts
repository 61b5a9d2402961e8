import { type StateRef, stateRef } from "../stored/state.ts";
import { getOrAdd } from "../text/maps.ts";
import type { Inventory, Unit } from "../units/inventory.ts";
import { stateOf, usersOf } from "./states.ts";

const STAND_IN = /\$\{[^}]*\}/;
/** What `unitState` adds to an address that it can only guess at. */
const SCOPE = /(?<=\}\S*(?: at \S+)?) (?:as|for) .*| with \$\{.*/;
/** The last part, which names the state, is unknown as a whole. It could be any state at all. */
const UNNAMED = /[ /]\$\{[^}]*\}(\/default\.tfstate)?( at \S+)?$/;

/** The units whose state a unit reads through `terraform_remote_state`. */
export interface StateReads {
  /** Each is the only unit that some address fits. */
  readonly certain: readonly string[];
  /** Also those that share a partly known address with others. */
  readonly possible: readonly string[];
  /** The states that it names and that fit no unit. */
  readonly outside: readonly StateRef[];
}

const known = new WeakMap<Inventory, ReadonlyMap<string, StateReads>>();

export function stateReadsIn(inventory: Inventory): ReadonlyMap<string, StateReads> {
  return getOrAdd(known, inventory, () => findStateReads(inventory));
}

function findStateReads(inventory: Inventory): Map<string, StateReads> {
  const fitting = new Map<string, readonly Unit[]>();
  const readsOf = (unit: Unit): StateReads => {
    const addresses = unit.remoteStates().flatMap(({ address }) => address ?? []);
    const found = addresses.map((address) =>
      getOrAdd(fitting, address, () => unitsAt(address, inventory))
        .filter((other) => other !== unit)
        .map(({ ref }) => ref.label),
    );
    const outside = new Set(
      addresses.filter((address) => fitting.get(address)?.length === 0 && !UNNAMED.test(address)),
    );
    return {
      certain: found.filter(({ length }) => length === 1).flat(),
      possible: found.flat(),
      outside: [...outside].sort().map(stateRef),
    };
  };
  return new Map(Array.from(inventory.units, ([label, unit]) => [label, readsOf(unit)]));
}

/** Whether it reads a state that could be any unit's. */
export function readsUnnamedState(unit: Unit): boolean {
  return unit.remoteStates().some(({ address }) => address === undefined || UNNAMED.test(address));
}

/** Whether a reader names this very state. The two may be of different trees. */
export function readsStateOf(reader: Unit, unit: Unit): boolean {
  return reader.remoteStates().some(({ address }) => address !== undefined && address === stateOf(unit).address);
}

/** Whether what a reader names may be this state, by the same rule as makes an edge. */
export function mayBeOneState(read: StateRef, state: StateRef): boolean {
  return read.id === state.id || fits(read.address, state.address);
}

/** A part that only a credential or a plan gives, such as the account in a bucket's name, may be anything. */
function unitsAt(address: string, inventory: Inventory): readonly Unit[] {
  const exact = usersOf(address, inventory);
  if (exact.length > 0 || UNNAMED.test(address)) return exact;
  return [...inventory.units.values()].filter((unit) => fits(address, stateOf(unit).address));
}

function fits(read: string, address: string | undefined): boolean {
  const own = address?.replace(SCOPE, "");
  return own !== undefined && !UNNAMED.test(own) && mayBeEqual(read, own);
}

/** Whether one state could have both addresses. An unknown part stays between two slashes, or every key would fit it. */
function mayBeEqual(one: string, other: string): boolean {
  const [parts, others] = [one.split("/"), other.split("/")];
  return parts.length === others.length && parts.every((part, index) => partsFit(part, others[index] ?? ""));
}

/** With an unknown in it, a part is told only by how it starts and ends. */
function partsFit(one: string, other: string): boolean {
  const [a, b] = [one.split(STAND_IN), other.split(STAND_IN)];
  const covers = (pieces: readonly string[], them: readonly string[], at: 0 | -1): boolean =>
    pieces.length > 1 && (them.at(at) ?? "")[at === 0 ? "startsWith" : "endsWith"](pieces.at(at) ?? "");
  return one === other || ([0, -1] as const).every((at) => covers(a, b, at) || covers(b, a, at));
}
