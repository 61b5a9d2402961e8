import { childOf, isContainer, keysOf, scalarsIn, tryParseJson } from "./json-tree.ts";
import { type Plan, type PlannedChange, parsePartialPlan } from "./plan-json.ts";
import { Redactor } from "./redactor.ts";
import { isTrivial } from "./secret-forms.ts";
import { sensitiveValuesOf, underMask } from "./sensitive.ts";

/**
 * The old values that secrets replace. A password that was rotated is in no list of secrets any more, yet the plan
 * prints it beside the new one. The plan may be one that failed part-way.
 */
export function replacedSecrets(planJson: string, secrets: readonly string[]): string[] {
  return replacedSecretsOf(parsePartialPlan(planJson), secrets);
}

export function replacedSecretsOf(plan: Plan, secrets: readonly string[]): string[] {
  const known = new Redactor();
  known.learn([...secrets, ...sensitiveValuesOf(plan)]);
  const replacedIn = ({ before, after, after_sensitive }: PlannedChange): string[] => [
    ...scalarsIn(underMask(before, after_sensitive)),
    ...oldValues(before, after, known),
  ];
  const changes = [
    ...(plan.resource_changes ?? []).map(({ change }) => change),
    ...Object.values(plan.output_changes ?? {}),
  ];
  const planned = changes.flatMap(replacedIn);
  // Drift comes before the change: what it left may be one of those old values, with an older one behind it.
  known.learn(planned);
  const drifted = (plan.resource_drift ?? []).flatMap(({ change }) => replacedIn(change));
  return [...new Set([...planned, ...drifted])].filter((value) => !isTrivial(value));
}

function oldValues(before: unknown, after: unknown, known: Redactor): string[] {
  if (before === null || before === undefined || before === after) return [];
  if (isContainer(before) && isContainer(after))
    return pairsIn(before, after, known).flatMap(([old, next]) => oldValues(old, next, known));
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
function pairsIn(before: object, after: object, known: Redactor): [unknown, unknown][] {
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
  return [
    ...shared.map((key): [unknown, unknown] => [childOf(before, key), childOf(after, key)]),
    ...come.flatMap((next) => mostAlike(gone, next).map((old): [unknown, unknown] => [old, next])),
  ];
}

/** Those that share the most values with `model`, as `{ name = "PASSWORD", value = … }` does with its former self. */
function mostAlike(candidates: readonly unknown[], model: unknown): unknown[] {
  const values = new Set(scalarsIn(model));
  const scores = candidates.map((each) => new Set(scalarsIn(each).filter((value) => values.has(value))).size);
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  return candidates.filter((_, at) => scores[at] === best);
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
