import { sameValue } from "../../hcl/same-value.ts";
import { object, tuple, type Value } from "../../hcl/values.ts";
import { entriesOf } from "../../terragrunt/eval/section.ts";
import { append } from "../../text/maps.ts";
import { obstaclesFor } from "./differing.ts";
import type { Obstacle, Part } from "./proof.ts";
import type { Rendering, Setting } from "./rendering.ts";
import { sameCode } from "./same-code.ts";

/** Compares all of a Terragrunt configuration but its inputs. `mayBeOpened` is asked of a generated file's path. */
export function settingObstacles(
  before: Rendering,
  after: Rendering,
  mayBeOpened: (path: string) => boolean,
): Obstacle[] {
  const isSame = (a: Setting, b: Setting | undefined): boolean =>
    a.name === b?.name &&
    (sameValue(a.value, b.value) || (a.key === "generate" && sameGeneratedCode(a.value, b.value, mayBeOpened)));
  const [old, current] = [byPart(before), byPart(after)];
  return [...new Set([...old.keys(), ...current.keys()])].flatMap((part) => {
    const [earlier = [], later = []] = [old.get(part), current.get(part)];
    if (earlier.length === later.length && earlier.every((setting, at) => isSame(setting, later[at]))) return [];
    const unmatched = (some: readonly Setting[], others: readonly Setting[]): Setting[] =>
      some.filter((setting) => !others.some((other) => isSame(setting, other)));
    const changed = [...unmatched(earlier, later), ...unmatched(later, earlier)];
    if (changed.length === 0) return [{ kind: "differs", part, names: ["the order of the blocks"] } satisfies Obstacle];
    const pairs = changed.map(({ name }) => ({
      name,
      before: valueNamed(name, earlier),
      after: valueNamed(name, later),
    }));
    return obstaclesFor(part, pairs);
  });
}

/** A unit may stop working over a value that it never uses. */
export function newNeeds(before: Rendering, after: Rendering): Obstacle[] {
  const added = [...after.needs].filter((need) => !before.needs.has(need));
  return added.map((need) => ({ kind: "unknown", part: "setting", cause: `${need} is new, and may fail in a run` }));
}

function byPart({ settings }: Rendering): Map<Part, Setting[]> {
  const groups = new Map<Part, Setting[]>();
  for (const setting of settings) append(groups, setting.part, setting);
  return groups;
}

function valueNamed(name: string, settings: readonly Setting[]): Value | undefined {
  const values = settings.filter((setting) => setting.name === name).map(({ value }) => value);
  return values.length > 0 ? tuple(values) : undefined;
}

/** Only for a text that is wholly known: an unknown part of a comment may hold a line break. */
function sameGeneratedCode(a: Value, b: Value, mayBeOpened: (path: string) => boolean): boolean {
  const [old, current] = [entriesOf(a), entriesOf(b)];
  const [path, earlier, later] = [current.get("path"), old.get("contents"), current.get("contents")];
  if (typeof path !== "string" || typeof earlier !== "string" || typeof later !== "string") return false;
  if (!/^[^/]+\.(tf|tofu)$/.test(path) || mayBeOpened(path)) return false;
  return sameValue(object([...old, ["contents", later]]), b) && sameCode(earlier, later);
}
