import { basename, dirname } from "node:path/posix";
import { isCodeFile } from "../../terraform/module-files.ts";
import { fitsPattern, type Mentions } from "../../terraform/scripts/mentions.ts";
import { WRITTEN_NAMES } from "../../terragrunt/stacks/written-files.ts";
import { append, getOrAdd } from "../../text/maps.ts";
import { parseLfsPointer } from "../../tree/external-parts.ts";
import type { Reads } from "../../tree/recording-tree.ts";
import { absolute, fromRoot, isAtOrBelow } from "../../tree/repository-paths.ts";
import type { SourceTree } from "../../tree/source-tree.ts";
import { type Area, areaBelow, areaOfReads } from "../../units/footprint.ts";
import type { Comparison } from "../comparison.ts";
import { mayName } from "./module-code.ts";
import type { Obstacle, Part } from "./proof.ts";
import type { BlindReader, Readers } from "./readers.ts";
import { sameCode } from "./same-code.ts";
import type { Version, Versions } from "./side.ts";

const PARSED_BY_THE_TOOL = /\.(tf|tofu|tfvars|tfbackend)$/;
const NO_DATA = /\.(tf|tofu|hcl)$|^\.github\/|^projects\.ya?ml$/;
const PROSE = /\.md$|\/(README|LICEN[CS]E|CHANGELOG|CODEOWNERS)(\.txt)?$/i;

/** The changed paths that concern one unit, by how they do. All are absolute. */
interface Uses {
  readonly all: Set<string>;
  /** Something may take in every byte. */
  readonly opened: Map<string, Part>;
  /** In the folders that make up the working copy. */
  readonly copied: Set<string>;
  /** Named on the tool's command line. */
  readonly loaded: Set<string>;
  /** Taken in by the evaluation, whose results are compared. */
  readonly evaluated: Set<string>;
}

interface Doubt {
  readonly by: BlindReader;
  readonly may: string;
}

/** Judges the changed files of one change. Each counts against a unit, unless it is shown to be harmless there. */
export class ChangedFiles {
  readonly #change: Comparison;
  readonly #submodules: ReadonlySet<string>;
  readonly #converted: ReadonlySet<string>;
  /** A changed file that is no infrastructure code and no prose, wherever it lies. A script may read that too. */
  readonly #someData: string | undefined;
  readonly #byName = new Map<string, string[]>();
  readonly #areas = new Map<string, readonly Area[]>();
  readonly #fitting = new Map<string, readonly string[]>();
  readonly #sameCode = new Map<string, { readonly isSame: boolean }>();

  constructor(change: Comparison) {
    const { after, difference } = change;
    this.#change = change;
    this.#submodules = new Set(
      difference.paths.flatMap(({ path, submodule }) => (submodule ? absolute(after.tree, path) : [])),
    );
    this.#converted = new Set(
      difference.paths.flatMap(({ path, isConverted }) => (isConverted ? absolute(after.tree, path) : [])),
    );
    this.#someData = difference.paths.find(({ path }) => !NO_DATA.test(path) && !PROSE.test(`/${path}`))?.path;
    for (const { path } of difference.paths) append(this.#byName, basename(path), absolute(after.tree, path));
  }

  obstacles(versions: Versions, readers: readonly Readers[]): Obstacle[] {
    const uses = this.#usesOf(versions, readers);
    const found = [...uses.all].flatMap((path): Obstacle[] => {
      const name = fromRoot(this.#change.after.tree, path);
      const isConfig = uses.evaluated.has(path) ? isConfigFile(path, versions) : isWrittenByStack(path, versions);
      const part = uses.opened.get(path) ?? (this.#isHarmless(path, uses, isConfig) ? undefined : partOf(path));
      if (part !== undefined) return [{ kind: "differs", part, names: [name] }];
      const doubt = this.#doubtAbout(path, uses, isConfig, readers);
      return doubt ? [{ kind: "unknown", part: doubt.by.part, cause: `${doubt.by.who} may ${doubt.may} ${name}` }] : [];
    });
    const reader = readers.flatMap(({ blind }) => blind).find(({ reach }) => reach === "anything");
    if (found.length > 0 || !reader || this.#someData === undefined) return found;
    return [{ kind: "unknown", part: reader.part, cause: `${reader.who} may read ${this.#someData}` }];
  }

  #isHarmless(path: string, { copied, loaded, evaluated }: Uses, isConfig: boolean): boolean {
    if (this.#submodules.has(path)) return false;
    if (this.#converted.has(path)) return copied.has(path) && PROSE.test(path) && !evaluated.has(path);
    const isParsed = PARSED_BY_THE_TOOL.test(path) || (loaded.has(path) && path.endsWith(".hcl"));
    if (isParsed && this.#isSameCode(path)) return true;
    if (loaded.has(path)) return false;
    if (copied.has(path)) return isConfig || PROSE.test(path);
    return evaluated.has(path) && !this.#trees().some((tree) => isPointer(tree, path));
  }

  /** A script is taken to leave Terragrunt's own files alone, unless it names them or runs among them. */
  #doubtAbout(path: string, uses: Uses, isConfig: boolean, readers: readonly Readers[]): Doubt | undefined {
    const blind = readers.flatMap((each) => each.blind);
    const reader = uses.copied.has(path) ? blind[0] : blind.find(({ reach }) => reach === "anything" && !isConfig);
    if (reader) return { by: reader, may: "read" };
    const writer = readers.find((each) => each.upsetsEvaluation)?.upsetsEvaluation;
    if (!writer || !uses.evaluated.has(path) || (isConfig && this.#isSameCode(path))) return undefined;
    return { by: writer, may: "change what comes of" };
  }

  #usesOf(versions: Versions, readers: readonly Readers[]): Uses {
    const uses: Uses = {
      all: new Set(),
      opened: new Map(),
      copied: new Set(),
      loaded: new Set(),
      evaluated: new Set(),
    };
    const open = (path: string, part: Part): void => {
      uses.all.add(path);
      if (!uses.opened.has(path)) uses.opened.set(path, part);
    };
    for (const version of versions) this.#addFootprint(version, uses, open);
    const concerned = [...uses.all];
    for (const { mentions, namedByScripts, namedByModules } of readers) {
      for (const [part, named] of namedByScripts) {
        const anywhere = [...named.names].flatMap((name) => this.#byName.get(name) ?? []);
        for (const path of [...this.#mentioned(named, concerned), ...anywhere]) open(path, part);
      }
      for (const [part, named] of mentions) {
        for (const path of this.#mentioned(named, concerned)) {
          if (part !== "arguments") open(path, "data-file");
          else for (const set of [uses.all, uses.loaded]) set.add(path);
        }
      }
      for (const path of concerned) if (namedByModules.some((code) => mayName(code, path))) open(path, "data-file");
    }
    for (const path of concerned) if (versions.some((version) => moduleMayOpen(path, version))) open(path, "data-file");
    return uses;
  }

  #addFootprint({ side, unit, rendering }: Version, uses: Uses, open: (path: string, part: Part) => void): void {
    const { difference } = this.#change;
    const discovered = side.inventory.discovered.get(unit.configPath ?? "")?.reads;
    for (const { area, via } of unit.footprint) {
      // The copy that a stack makes of a template is judged in its place.
      for (const path of area.kind === "template" ? [] : difference.within(area)) {
        uses.all.add(path);
        if (area.kind === "pins") open(path, "tool");
        else if (area.kind === "folder" || area.kind === "module") uses.copied.add(path);
        else if (area.kind === "watch" || via.length > 0) open(path, "data-file");
        else if (area.reads !== discovered && area.directories.length === 0) uses.loaded.add(path);
      }
    }
    if (!rendering) return;
    for (const path of difference.within(areaOfReads(rendering.reads)))
      for (const set of [uses.all, uses.evaluated]) set.add(path);
    if (!rendering.settings.some(({ key }) => key === "include_in_copy")) return;
    for (const { directory } of unit.rootModules)
      for (const path of difference.below(directory))
        if (path.slice(directory.length).includes("/.")) open(path, "data-file");
  }

  #mentioned(mentions: Mentions, concerned: readonly string[]): string[] {
    const { difference } = this.#change;
    const areasAt = (path: string): readonly Area[] =>
      getOrAdd(this.#areas, path, () => this.#trees().map((tree) => areaBelow(tree, path, () => false)));
    return [
      ...[...mentions.paths].flatMap((path) => [
        ...difference.below(path),
        ...areasAt(path).flatMap((area) => difference.within(area)),
      ]),
      ...mentions.patterns.flatMap((pattern) =>
        getOrAdd(this.#fitting, JSON.stringify(pattern), () => {
          const below = [
            ...difference.below(pattern.folder),
            ...areasAt(pattern.folder).flatMap((area) => difference.within(area)),
          ];
          return below.filter(
            (path) => fitsPattern(path, pattern) || this.#submodules.has(path) || this.#isLinked(path, pattern.folder),
          );
        }),
      ),
      ...concerned.filter((path) => mentions.fits(path)),
    ];
  }

  /** A symlink may give a file any name. */
  #isLinked(path: string, folder: string): boolean {
    return !isAtOrBelow(path, folder) || this.#trees().some((tree) => tree.links(path).length > 0);
  }

  #isSameCode(path: string): boolean {
    const [before, after] = this.#trees();
    return getOrAdd(this.#sameCode, path, () => ({ isSame: sameCode(before.read(path), after.read(path)) })).isSame;
  }

  #trees(): [SourceTree, SourceTree] {
    return [this.#change.before.tree, this.#change.after.tree];
  }
}

/** Whether a module's file functions may come upon a file of the working copy, which the tree has elsewhere or not at all. */
export function moduleMayOpen(path: string, { unit }: Version): boolean {
  const inCopy = isAtOrBelow(path, unit.directory)
    ? unit.rootModules.map(({ directory }) => directory + path.slice(unit.directory.length))
    : [];
  const byModules = unit.footprint.filter(({ area, via }) => via.length > 0 && area.kind === undefined);
  return [path, ...inCopy].some((place) => byModules.some(({ area }) => mayLeadTo(place, area.reads)));
}

function mayLeadTo(path: string, { files, probes, folders, globs }: Reads): boolean {
  if (probes.has(path)) return true;
  for (let at = path; at !== "/"; at = dirname(at)) if (files.has(at) || folders.has(at)) return true;
  return globs.some(
    ({ directory, pattern }) => isAtOrBelow(path, directory) && path.endsWith(pattern.replace(/^.*[*?\]}\\/]/s, "")),
  );
}

function isConfigFile(path: string, versions: Versions): boolean {
  return versions.some(({ side }) => side.evaluator.configFiles.has(path)) && !PARSED_BY_THE_TOOL.test(path);
}

/** Values that no expression asks for. */
function isWrittenByStack(path: string, versions: Versions): boolean {
  return WRITTEN_NAMES.has(basename(path)) && versions.some(({ side }) => side.inventory.tree.generated(path));
}

/** Its contents could not be had, so the evaluation saw something else. */
function isPointer(tree: SourceTree, path: string): boolean {
  const content = tree.read(path);
  return content !== undefined && parseLfsPointer(content) !== undefined;
}

function partOf(path: string): Part {
  if (isCodeFile(path) || basename(path) === ".terraform.lock.hcl") return "module-file";
  if (path.endsWith(".tfbackend")) return "backend";
  return /\.tfvars(\.json)?$/.test(path) ? "var-file" : "data-file";
}
