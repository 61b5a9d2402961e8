import { collecting } from "../eval/evaluation.ts";
import { itemsOf, type Section } from "../eval/section.ts";
import { configFileAt } from "../parse/config-files.ts";
import type { Discoverer, UnitOutline } from "./discover.ts";

interface ExcludeBlock {
  readonly exclude_dependencies: boolean | null;
  readonly no_run: boolean | null;
  readonly actions: readonly string[];
  readonly if: boolean;
}

/** A unit in the output of `find --json`, in Terragrunt's shape: what is empty is left out. */
interface Listing {
  readonly type: "unit";
  readonly path: string;
  readonly exclude: ExcludeBlock | undefined;
  readonly include: Readonly<Record<string, string>> | undefined;
  readonly dependencies: readonly string[] | undefined;
  readonly reading: readonly string[] | undefined;
}

export function listingOf(
  unit: UnitOutline,
  discoverer: Discoverer,
  wanted: Readonly<Record<"exclude" | "include" | "dependencies" | "reading", boolean>>,
  shown: (path: string) => string,
): Listing {
  const configuration = wanted.exclude || wanted.include ? discoverer.open(unit.configPath) : undefined;
  const [exclude] = (wanted.exclude && configuration?.merged.blocks("exclude")) || [];
  const includes = (wanted.include && configuration?.includes) || [];
  const listed = (paths: readonly string[]): string[] | undefined =>
    paths.length > 0 ? paths.map(shown).sort() : undefined;
  return {
    type: "unit",
    path: shown(unit.directory),
    exclude: exclude && collecting([], () => excludeBlock(exclude)),
    include:
      includes.length > 0
        ? Object.fromEntries(includes.map(({ name, layer }) => [name, shown(layer.path)]))
        : undefined,
    dependencies: listed(wanted.dependencies ? unit.dependencyPaths : []),
    reading: listed(wanted.reading ? filesRead(unit, discoverer) : []),
  };
}

/** Terragrunt also counts what is read for the outputs that come in through `read_terragrunt_config`. */
function filesRead(unit: UnitOutline, discoverer: Discoverer): string[] {
  const ownReads = ({ reads, configPath }: UnitOutline): string[] =>
    [...reads.files].filter((path) => path !== configPath);
  if (unit.indirectDependencies.length === 0) return ownReads(unit);
  const files = new Set(ownReads(unit));
  const upstream = new Set(unit.indirectDependencies);
  for (const directory of upstream) {
    const other = discoverer.outline(configFileAt(discoverer.tree, directory));
    for (const path of ownReads(other)) files.add(path);
    for (const next of [...other.dependencies, ...other.indirectDependencies]) upstream.add(next);
  }
  return [...files];
}

function excludeBlock(block: Section): ExcludeBlock {
  const flag = (name: string): boolean | null => {
    const value = block.value(name);
    return typeof value === "boolean" ? value : null;
  };
  return {
    exclude_dependencies: flag("exclude_dependencies"),
    no_run: flag("no_run"),
    actions: itemsOf(block.value("actions")).filter((action) => typeof action === "string"),
    if: flag("if") ?? false,
  };
}
