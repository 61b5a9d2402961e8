import { createHash, createHmac } from "node:crypto";
import { childOf, isContainer, keysOf } from "./json-tree.ts";
import type { Plan, PlannedChange } from "./plan-json.ts";
import { relativeToPlanTime, withoutTimes } from "./plan-time.ts";
import type { PlanSecrets } from "./secrets.ts";

const DIGEST_LENGTH = 32;

/** One attribute at any depth. A collection is one of these for its kind, and one for each thing in it. */
interface Attribute {
  readonly kind: "unknown" | "sensitive" | "list" | "object" | "string" | "scalar";
  readonly text: string;
}

interface Masks {
  readonly unknown: unknown;
  readonly sensitive: readonly unknown[];
}

export type Digester = (change: PlannedChange, movedFrom?: string) => string;

/**
 * Digests are published, and a weak secret could be guessed from one. So a secret counts only as an HMAC under
 * `key`; without a key a digest tells that it changes, but not to what.
 */
export function digesterFor(plan: Plan, key: string | undefined, { redactor }: PlanSecrets): Digester {
  const withoutPlanTime = relativeToPlanTime(plan.timestamp);

  const describe = (attribute: Attribute | undefined, steady: (text: string) => string): string[] => {
    if (!attribute) return [];
    const { kind, text } = attribute;
    const open = kind === "sensitive" ? "" : redactor.redact(text);
    const sealed = key && open !== text ? createHmac("sha256", key).update(steady(text)).digest("hex") : "";
    return [kind, steady(open), sealed];
  };

  return (change, movedFrom) => {
    const sensitive = [change.before_sensitive, change.after_sensitive];
    // Forgetting leaves the object as it is, whatever its attributes have become.
    const forgets = change.actions.includes("forget");
    const before = flatten(forgets ? null : change.before, { unknown: false, sensitive });
    const after = flatten(change.after, { unknown: change.after_unknown, sensitive });
    const attributes = changingPaths(before, after).map((path) => [
      path,
      describe(before.get(path), withoutTimes),
      describe(after.get(path), withoutPlanTime),
    ]);
    const imported = [...flatten(change.importing, { unknown: false, sensitive: [] })].map(([path, attribute]) => [
      path,
      describe(attribute, withoutPlanTime),
    ]);
    const facts = JSON.stringify([change.actions, movedFrom, imported, attributes]);
    return createHash("sha256").update(facts).digest("hex").slice(0, DIGEST_LENGTH);
  };
}

/** Names what a change alters, down to but not into a value that is sensitive or unknown. */
export function changingAttributes(change: PlannedChange): string[] {
  const sensitive = [change.before_sensitive, change.after_sensitive];
  const before = flatten(change.before, { unknown: false, sensitive });
  const after = flatten(change.after, { unknown: change.after_unknown, sensitive });
  const names: string[] = [];
  let outermost: string | undefined;
  for (const path of changingPaths(before, after)) {
    if (outermost !== undefined && path.startsWith(`${outermost}.`)) continue;
    outermost = path;
    if (after.get(path)?.kind !== "unknown") names.push(path.replaceAll('"', "").slice(1));
  }
  return names;
}

function changingPaths(before: Map<string, Attribute>, after: Map<string, Attribute>): string[] {
  const paths = [...before.keys()].filter((path) => !after.has(path));
  for (const [path, planned] of after) {
    const old = before.get(path);
    if (old?.kind !== planned.kind || old.text !== planned.text) paths.push(path);
  }
  return paths.sort();
}

/** Attributes by path, in the order of their keys. A null attribute is the same as an absent one. */
function flatten(value: unknown, masks: Masks, path = "", into = new Map<string, Attribute>()): Map<string, Attribute> {
  if (masks.unknown === true) return into.set(path, { kind: "unknown", text: "" });
  const keys = (
    isContainer(masks.unknown) ? [...new Set([...keysOf(value), ...keysOf(masks.unknown)])] : keysOf(value)
  ).sort();
  if ((value === null || value === undefined) && keys.length === 0) return into;
  if (masks.sensitive.includes(true)) {
    const whole = flatten(value, { unknown: masks.unknown, sensitive: [] });
    return into.set(path, { kind: "sensitive", text: JSON.stringify([...whole]) });
  }
  into.set(path, attributeOf(value));
  for (const key of keys) {
    const inner = {
      unknown: childOf(masks.unknown, key),
      sensitive: masks.sensitive.map((mask) => childOf(mask, key)),
    };
    flatten(childOf(value, key), inner, `${path}.${JSON.stringify(key)}`, into);
  }
  return into;
}

function attributeOf(value: unknown): Attribute {
  if (Array.isArray(value)) return { kind: "list", text: String(value.length) };
  if (isContainer(value)) return { kind: "object", text: "" };
  return { kind: typeof value === "string" ? "string" : "scalar", text: String(value) };
}
