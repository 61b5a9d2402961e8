import { append } from "../text/maps.ts";
import { childOf, isContainer, keysOf, scalarsIn, tryParseJson } from "./json-tree.ts";
import type { Plan, PlannedChange } from "./plan-json.ts";
import type { Redactor } from "./redactor.ts";
import { isTrivial } from "./secret-forms.ts";
import { underMask } from "./sensitive.ts";

/**
 * The old values that the `known` secrets replace, which it then learns too. A password that was rotated is in no list
 * of secrets any more, yet the plan prints it beside the new one.
 */
export function replacedSecretsOf(plan: Plan, known: Redactor): string[] {
  const found = new Set<string>();
  const search = ({ before, after, after_sensitive }: PlannedChange): void => {
    for (const value of [...scalarsIn(underMask(before, after_sensitive)), ...oldValues(before, after, known)])
      if (!isTrivial(value)) found.add(value);
  };
  for (const { change } of plan.resource_changes ?? []) search(change);
  for (const change of Object.values(plan.output_changes ?? {})) search(change);
  // Drift comes before the change: what it left may be one of those old values, with an older one behind it.
  known.learn(found);
  for (const { change } of plan.resource_drift ?? []) search(change);
  known.learn(found);
  return [...found];
}

function oldValues(before: unknown, after: unknown, known: Redactor): string[] {
  if (before === null || before === undefined || before === after) return [];
  if (isContainer(before) && isContainer(after)) {
    const found = new Set<string>();
    for (const [old, next] of pairsIn(before, after, known))
      for (const value of oldValues(old, next, known)) found.add(value);
    return [...found];
  }
  const oldTexts = scalarsIn(before);
  const oldSecrets = new Set(oldTexts.flatMap((text) => secretsIn(text, known)));
  if (scalarsIn(after).every((text) => secretsIn(text, known).every((secret) => oldSecrets.has(secret)))) return [];
  return typeof before === "string" && typeof after === "string" ? oldParts(before, after, known) : oldTexts;
}

/** Each with the characters beside it, since the old value `hunter22` only seems to hold the new one, `hunter2`. */
function secretsIn(text: string, known: Redactor): string[] {
  return known.find(text).map(([start, end]) => text.slice(Math.max(0, start - 1), end + 1));
}

/** What took the place of what. A set's order follows its values, and a map's key may be renamed. */
function* pairsIn(before: object, after: object, known: Redactor): Generator<[unknown, unknown]> {
  const isList = Array.isArray(before) || Array.isArray(after);
  const shared = isList ? [] : keysOf(before).filter((key) => Object.hasOwn(after, key));
  const onlyIn = (one: object, other: object): unknown[] => {
    const others = new Set(isList ? Object.values(other).map((value) => JSON.stringify(value)) : []);
    return Object.entries(one)
      .filter(([key, value]) => (isList ? !others.has(JSON.stringify(value)) : !Object.hasOwn(other, key)))
      .map(([, value]) => value);
  };
  const gone = onlyIn(before, after);
  const come = (gone.length > 0 ? onlyIn(after, before) : []).filter((value) =>
    scalarsIn(value).some((text) => known.find(text).length > 0),
  );
  for (const key of shared) yield [childOf(before, key), childOf(after, key)];
  if (come.length === 0) return;
  const mostAlike = likenessAmong(gone);
  let hasBareSecret = false;
  for (const next of come) {
    const alike = mostAlike(next);
    // A text that is all secret, and like no old value, hides all of them. A second one would only do so again.
    if (!alike && typeof next === "string" && known.find(next)[0]?.join() === `0,${next.length}`) {
      if (hasBareSecret) continue;
      hasBareSecret = true;
    }
    for (const old of alike ?? gone) yield [old, next];
  }
}

/**
 * Finds those that share the most values with a model, as `{ name = "PASSWORD", value = … }` does with its former
 * self. It gives nothing when none shares any.
 */
function likenessAmong(candidates: readonly unknown[]): (model: unknown) => readonly unknown[] | undefined {
  const holders = new Map<string, number[]>();
  for (const [at, each] of candidates.entries())
    for (const value of new Set(scalarsIn(each))) append(holders, value, at);
  return (model) => {
    const held = [...new Set(scalarsIn(model))].map((value) => holders.get(value) ?? []);
    const scores = new Map<number, number>();
    // A value that all of them have tells none apart.
    for (const some of held.filter(({ length }) => length < candidates.length))
      for (const at of some) scores.set(at, (scores.get(at) ?? 0) + 1);
    if (scores.size === 0) return held.some(({ length }) => length > 0) ? candidates : undefined;
    const best = [...scores.values()].reduce((a, b) => Math.max(a, b));
    return [...scores].filter(([, score]) => score === best).map(([at]) => candidates[at]);
  };
}

/** A plan prints a document or a script piece by piece, and the pieces that hold no secret stay readable. */
function oldParts(before: string, after: string, known: Redactor): string[] {
  const open = openParts(after, known);
  if (open.every((part) => part === "")) return [before];
  const [oldDocument, newDocument] = [before, after].map(tryParseJson);
  if (isContainer(oldDocument) && isContainer(newDocument)) return oldValues(oldDocument, newDocument, known);
  const oldLines = before.split("\n");
  const newLines = new Set(after.split("\n"));
  const templates = [...newLines].map((line) => openParts(line, known)).filter((parts) => parts.length > 1);
  const exact = fillings(before, open);
  const changed = oldLines.filter((line) => !newLines.has(line));
  const inLines = changed.flatMap((line) => templates.flatMap((template) => fillings(line, template)));
  return [...changed, ...exact, ...inLines];
}

/** The text around the secrets: `user:SECRET@host` gives `user:` and `@host`. */
function openParts(text: string, known: Redactor): string[] {
  const spans = known.find(text);
  return [0, ...spans.map(([, end]) => end)].map((start, at) => text.slice(start, spans[at]?.[0]));
}

/** What `text` has between those parts, or nothing if it is not made of them. */
function fillings(text: string, [first = "", ...parts]: readonly string[]): string[] {
  const last = parts.pop() ?? "";
  if (!text.startsWith(first) || !text.endsWith(last)) return [];
  let rest = text.slice(first.length, text.length - last.length);
  const found: string[] = [];
  for (const part of parts) {
    const at = rest.indexOf(part);
    if (at === -1) return [];
    found.push(rest.slice(0, at));
    rest = rest.slice(at + part.length);
  }
  return [...found, rest];
}
