import { createHash } from "node:crypto";
import { resourceIdentities, type State } from "./state-json.ts";

// A copy gets a lineage of its own, made from its source's lineage and contents. Applies keep a lineage, so the two
// states alone tell whether a move has landed, even after a job that was killed and left no record.
//
// A unit that is renamed again before its move is merged takes the first copy, and not the original. The second copy
// keeps all but the end of the first one's lineage, and so counts as a copy of both.

/** How many digits at the end of a lineage stand for the state that was last copied. */
const LAST_HOP = 8;
const UUID_LENGTH = 36;

/** Why a state may not be copied. */
export type MoveObstacle = "source-empty" | "source-changed" | "occupied";

/** Where a move stands. `digest` is of what is to be copied. */
export type MoveProgress =
  | { readonly kind: "pending"; readonly digest: string }
  | { readonly kind: "landed" }
  | { readonly kind: "refused"; readonly why: MoveObstacle };

/** With an `original`, the source is its newest copy, and so may replace whatever the original may. */
export function moveProgress(source: State, destination: State, original = source): MoveProgress {
  if (holdsNothing(source)) return { kind: "refused", why: "source-empty" };
  if (holdsNothing(destination) || [source, original].some((later) => isUntouchedSource(destination, later)))
    return { kind: "pending", digest: digestOf(source.lineage, contentsOf(source)) };
  // Once the move has landed its source counts no more, so a state that is merely alike must stand without it.
  const isAlike = [source, original].every((earlier) => succeeds(destination, earlier, original));
  if (isAlike || isUntouchedSource(source, destination)) return { kind: "landed" };
  return { kind: "refused", why: isCopyOf(destination, source) ? "source-changed" : "occupied" };
}

/**
 * Whether `later` has all that was applied to `earlier`. Only the original can be taken to be copied by hand: its
 * copies all have the same resources, and their serials say nothing about each other.
 */
function succeeds(later: State, earlier: State, original: State): boolean {
  if (isUntouchedSource(later, earlier)) return false;
  if (hasSameContents(earlier, later) || isUntouchedSource(earlier, later)) return true;
  return earlier === original && isCopiedByHand(earlier, later);
}

/** Whether `copy` began as exactly what `source` holds now. To replace `source` with it then loses nothing. */
export function isUntouchedSource(source: State, copy: State): boolean {
  return lineOf(copy.lineage) === lineOf(lineageOfCopy(source)) || isHandedOn(source, copy);
}

/** Of an original and its copies, the one that has all that was applied to any. Undefined if they have gone apart. */
export function newestOf<T extends { readonly state: State }>(original: T, copies: readonly T[]): T | undefined {
  const family = [original, ...copies].filter(({ state }) => !holdsNothing(state));
  const hasAll = (candidate: T): boolean => {
    const covered = new Set([candidate]);
    for (const later of covered)
      for (const earlier of family) if (succeeds(later.state, earlier.state, original.state)) covered.add(earlier);
    return covered.size === family.length;
  };
  return family.length === 0 ? original : family.find(hasAll);
}

/**
 * What a move has made of `own`, if `other` is its copy. It is `behind` when only the copy has changed since, and
 * `diverged` when it has changed itself.
 */
export function supersededBy(own: State, other: State): "same" | "behind" | "diverged" | undefined {
  if (holdsNothing(own) || holdsNothing(other) || !isCopyOf(other, own)) return undefined;
  if (!isUntouchedSource(own, other)) return "diverged";
  return hasSameContents(own, other) ? "same" : "behind";
}

/** Whether destroying what `source` holds would take resources from `other`. */
export function sharesResources(source: State, other: State): boolean {
  const [own, held] = [new Set(resourceIdentities(source)), new Set(resourceIdentities(other))];
  if (own.size === 0 || held.size === 0) return false;
  // A `moved` block changes an identity, and leaves the resource what it is.
  if (isCopyOf(other, source) || isCopyOf(source, other) || areCopiesOfOne(source, other)) return true;
  const common = [...own].filter((resource) => held.has(resource)).length;
  // Between strangers one match proves nothing: every `random_password` has the id "none".
  return source.lineage === other.lineage ? common > 0 : common === Math.min(own.size, held.size);
}

export function hasSameContents(a: State, b: State): boolean {
  return contentsOf(a) === contentsOf(b);
}

export interface CopySource {
  readonly text: string;
  readonly state: State;
  /** The base branch's state, if this one is a copy of it that was never merged. */
  readonly original?: State | undefined;
}

/** The text is edited in place, since reading it as JSON would round large numbers. */
export function textOfCopy({ text, state: source, original }: CopySource, lowestSerial = 0): string {
  const lineage = original && isUntouchedSource(original, source) ? lineageHandedOn(source) : lineageOfCopy(source);
  return text
    .replace(/"lineage"\s*:\s*"[^"]*"/, `"lineage": "${lineage}"`)
    .replace(/"serial"\s*:\s*\d+/, `"serial": ${Math.max(source.serial ?? 0, lowestSerial)}`);
}

/** The providers that a state's resources need, such as `registry.opentofu.org/hashicorp/random`. */
export function providersIn(text: string): string[] {
  const named = Array.from(text.matchAll(/provider\[\\"([^"\\]+)\\"\]/g), ([, address = ""]) => address);
  return [...new Set(named)].filter((address) => !address.startsWith("terraform.io/builtin/"));
}

/** What an earlier move left behind, however many moves ago, holds the same resources too, at a lower serial. */
function isCopiedByHand(source: State, destination: State): boolean {
  const isOlder = (destination.serial ?? 0) < (source.serial ?? 0);
  if (isOlder || isCopyOf(source, destination) || isCopyOf(destination, source)) return false;
  const held = new Set(resourceIdentities(destination));
  const resources = resourceIdentities(source);
  return resources.length > 0 && resources.every((resource) => held.has(resource));
}

export function holdsNothing({ resources, outputs }: State): boolean {
  return (resources ?? []).every(({ instances }) => instances.length === 0) && Object.keys(outputs ?? {}).length === 0;
}

/** Data sources are left out, since any refresh may change them. */
function contentsOf({ resources, outputs }: State): string {
  const instances = (resources ?? [])
    .filter(({ mode }) => mode === "managed")
    .flatMap(({ module, type, name, instances }) =>
      instances.map((each) => JSON.stringify([module, type, name, each])),
    );
  const values = Object.entries(outputs ?? {}).map((output) => JSON.stringify(output));
  return JSON.stringify([instances.sort(), values.sort()]);
}

/** In the form of a UUID, whose first three groups stand for the source's lineage. */
function lineageOfCopy(source: State): string {
  const digits = digestOf(source.lineage) + digestOf(source.lineage, contentsOf(source));
  return digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

function lineageHandedOn(source: State): string {
  return lineOf(source.lineage) + digestOf(source.lineage, contentsOf(source)).slice(0, LAST_HOP);
}

function lineOf(lineage = ""): string {
  return lineage.slice(0, -LAST_HOP);
}

function areCopiesOfOne(a: State, b: State): boolean {
  return a.lineage?.length === UUID_LENGTH && a.lineage !== b.lineage && lineOf(a.lineage) === lineOf(b.lineage);
}

function isHandedOn(source: State, copy: State): boolean {
  return areCopiesOfOne(source, copy) && copy.lineage === lineageHandedOn(source);
}

function isCopyOf(copy: State, source: State): boolean {
  return (copy.lineage ?? "").replaceAll("-", "").startsWith(digestOf(source.lineage)) || isHandedOn(source, copy);
}

/** Contents hold secrets, so they are always digested with the lineage, which only the state's readers know. */
function digestOf(...parts: readonly (string | undefined)[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}
