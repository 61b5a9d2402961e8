import { HclError } from "../../hcl/diagnostics.ts";
import type { RunSettings } from "../../stored/settings.ts";
import { SymbolicEvaluator } from "../../terragrunt/symbolic/evaluator.ts";
import { type Inventory, type InventoryOptions, invocationIn, type Unit } from "../../units/inventory.ts";
import type { Comparison } from "../comparison.ts";
import type { Lineage } from "../lineage.ts";
import { readsUnnamedState } from "../state-reads.ts";
import { upstreamOf } from "../upstream.ts";
import { joined } from "./differing.ts";
import { ChangedFiles, moduleMayOpen } from "./files.ts";
import { inputObstacles } from "./inputs.ts";
import { mayName } from "./module-code.ts";
import type { Obstacle, Proof, Proofs } from "./proof.ts";
import { Readers } from "./readers.ts";
import { renderingOf } from "./rendering.ts";
import { newNeeds, settingObstacles } from "./settings.ts";
import type { Side, Version, Versions } from "./side.ts";
import { placeObstacles, sharedObstacles, whyIncomparable } from "./surroundings.ts";

const UNNAMED_STATE: Obstacle = {
  kind: "unknown",
  part: "dependencies",
  cause: "it reads a terraform_remote_state that only a plan can name",
};

interface Circumstances {
  readonly change: Comparison;
  readonly lineage: Lineage;
  /** Those that govern the pull request. */
  readonly settings: RunSettings;
  readonly env: InventoryOptions["env"];
}

/** For each of the head's impacted units: that it is the same as at the merge base, or why it must be planned. */
export function proveUnits(labels: readonly string[], { change, lineage, settings, env }: Circumstances): Proofs {
  const sideOf = (inventory: Inventory): Side => ({
    inventory,
    evaluator: new SymbolicEvaluator(inventory.tree, invocationIn(env)),
    commands: inventory.commands,
    steps: { early: settings.steps.pre_plan, late: [...settings.steps.post_plan, ...settings.steps.apply] },
  });
  const [before, after] = [sideOf(change.before), sideOf(change.after)];
  const files = new ChangedFiles(change);
  const shared = sharedObstacles(change, settings);

  const obstaclesOf = (unit: Unit): Obstacle[] => {
    const old = lineage.predecessors.get(unit.ref.label);
    if (!old) return [incomparable("it is new")];
    if (old.ref.label !== unit.ref.label) return [incomparable(`it is renamed from ${old.ref.label}`)];
    const later = versionOf(unit, after, settings);
    if ("cause" in later) return [later];
    const earlier = versionOf(old, before, settings);
    if ("cause" in earlier) return [earlier];
    return joined([...compare([earlier, later], files), ...placeObstacles(old, unit, change), ...shared]);
  };

  const units = labels.flatMap((label) => change.after.units.get(label) ?? []);
  const found = new Map(units.map((unit) => [unit.ref.label, obstaclesOf(unit)]));
  const outputsMayChange = [...found.values()].some(({ length }) => length > 0);
  const proofOf = (unit: Unit): Proof => {
    const obstacles = found.get(unit.ref.label) ?? [];
    if (obstacles.length > 0) return { kind: "unproven", obstacles };
    if (outputsMayChange && readsUnnamedState(unit)) return { kind: "unproven", obstacles: [UNNAMED_STATE] };
    const upstream = new Set(upstreamOf(unit, change.after).map(({ ref }) => ref.label));
    return { kind: "same", upstream: [...upstream].filter((label) => found.has(label)).sort() };
  };
  return new Map(units.map((unit) => [unit.ref.label, proofOf(unit)]));
}

type Unknown = Extract<Obstacle, { kind: "unknown" }>;

function incomparable(cause: string): Unknown {
  return { kind: "unknown", part: "unit", cause };
}

function versionOf(unit: Unit, side: Side, settings: RunSettings): Version | Unknown {
  const why = whyIncomparable(unit, side.inventory, settings);
  if (why !== undefined) return incomparable(why);
  if (unit.configPath === undefined) return { side, unit, rendering: undefined };
  const rendering = renderingOf(side.evaluator.evaluate(unit.configPath, unit.component));
  if (!(rendering instanceof HclError)) return { side, unit, rendering };
  return incomparable(rendering.summary.replace(/^./, (first) => first.toLowerCase()));
}

function compare(versions: Versions, files: ChangedFiles): Obstacle[] {
  const [{ rendering: before }, { rendering: after, unit }] = versions;
  const readers = versions.map((version) => new Readers(version));
  // The inputs come first, since the paths in them add to the readers.
  const inputs = before || after ? inputObstacles(versions, readers) : [];
  const mayBeOpened = (name: string): boolean =>
    readers.some(
      ({ blind, mentions, namedByScripts, namedByModules }) =>
        blind.length > 0 ||
        namedByModules.some((code) => mayName(code, name)) ||
        [...mentions.values(), ...namedByScripts.values()].some((each) => each.fits(name)),
    ) || versions.some((version) => moduleMayOpen(`${unit.directory}/${name}`, version));
  const obstacles = [
    ...inputs,
    ...(before && after ? settingObstacles(before, after, mayBeOpened) : []),
    ...files.obstacles(versions, readers),
    ...readers.flatMap((each) => each.obstacles),
  ];
  return obstacles.length === 0 && before && after ? newNeeds(before, after) : obstacles;
}
