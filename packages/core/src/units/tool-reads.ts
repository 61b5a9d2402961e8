import { resolve } from "node:path/posix";
import type { ToolChoice } from "../stored/unit.ts";
import { pathsInEnvironment } from "../terraform/init-arguments.ts";
import { folderOf } from "../text/paths.ts";
import { binaryPins, nearestPin, type Pin, PinError, type PinLevels, pinsAbove } from "../tools/pins.ts";
import { type Reads, RecordingTree } from "../tree/recording-tree.ts";
import { absolute } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { type Area, NO_READS } from "./footprint.ts";
import type { InventoryContext } from "./unit-definition.ts";

/** The files that `TF_CLI_ARGS*` and the like name, found or not. A relative path may start from any of `bases`. */
export function environmentReads(env: InventoryContext["env"], bases: readonly string[], tree: SourceTree): Reads[] {
  const paths = pathsInEnvironment(env);
  if (paths.length === 0) return [];
  const reads = new RecordingTree(tree);
  for (const path of paths) {
    const [known = "", ...rest] = path.split("${");
    for (const base of bases) {
      if (rest.length > 0) {
        if (folderOf(known) !== "") reads.noteFolder(resolve(base, folderOf(known)));
      } else if (tree.kind(resolve(base, path)) === "directory") reads.noteFolder(resolve(base, path));
      else reads.noteFile(resolve(base, path));
    }
  }
  return [reads];
}

/** What decides which of the pins above a unit it runs on. */
export interface PinUser {
  readonly dir: string;
  readonly isTerragrunt: boolean;
  /** The name or path that its configuration gives the binary, if any. It is asked for only when a pin has changed. */
  binary(): string | undefined;
}

/**
 * The pin files that give a unit its tools. Only what they say of those counts, so a new version of Node in
 * `.tool-versions` selects nothing, and nor does a pin that a nearer one outranks.
 */
export function pinArea(user: PinUser): Area {
  const pick: Area["pick"] = ({ before, after, paths }) => {
    const sides = [before, after].map((tree) => levelsOrFault(tree, user.dir));
    if (JSON.stringify(sides[0]) === JSON.stringify(sides[1])) return [];
    const named = user.binary();
    const [old = [], current = []] = sides.map((side) =>
      side instanceof PinError ? [faulty(side)] : used(side, named, user),
    );
    const lacking = (pins: readonly Pin[], others: readonly Pin[]): Pin[] =>
      pins.filter((pin) => !others.some(({ tool, text }) => tool === pin.tool && text === pin.text));
    const sources = [...lacking(current, old), ...lacking(old, current)].map(({ source }) => absolute(after, source));
    const edited = sources.filter((source) => paths.has(source));
    return edited.length > 0 ? edited : sources;
  };
  return { kind: "pins", reads: NO_READS, directories: [], pick };
}

function levelsOrFault(tree: SourceTree, dir: string): PinLevels | PinError {
  try {
    return pinsAbove(tree, dir);
  } catch (error) {
    if (error instanceof PinError) return error;
    throw error;
  }
}

/** A file that cannot be read selects the units below it, whose plans then say what is wrong. */
function faulty({ summary, source }: PinError): Pin {
  return { tool: "tofu", text: summary, source };
}

function used(levels: PinLevels, named: string | undefined, { isTerragrunt }: PinUser): Pin[] {
  const isTool = (name: string | undefined): name is ToolChoice["name"] => name === "tofu" || name === "terraform";
  return [
    ...(isTool(named) ? [nearestPin(levels, named)] : binaryPins(levels)),
    isTerragrunt ? nearestPin(levels, "terragrunt") : undefined,
  ].filter((pin) => pin !== undefined);
}
