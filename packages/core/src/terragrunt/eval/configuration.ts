import { HclError, type Range } from "../../hcl/diagnostics.ts";
import { isUnknown, type Value } from "../../hcl/values.ts";
import { parentOf, resolveFrom } from "../../text/paths.ts";
import { AUTOINCLUDE_FILE, CONFIG_NAMES, STACK_FILE } from "../parse/config-files.ts";
import { type ParsedConfig, parseConfig } from "../parse/parse-config.ts";
import type { MergeStrategy } from "../parse/schema.ts";
import { filesLike } from "./any-value.ts";
import { withoutReplaced } from "./autoinclude.ts";
import { collecting, type Evaluation, startOf } from "./evaluation.ts";
import { Layer } from "./layer.ts";
import { MergedSection } from "./merge.ts";
import type { Section } from "./section.ts";
import { undecided } from "./unknowns.ts";
import type { SectionContext } from "./written-section.ts";

interface Include {
  /** "" for a bare include. */
  readonly name: string;
  readonly layer: Layer;
  readonly strategy: MergeStrategy | "no_merge";
  readonly expose: boolean;
}

/** A configuration file together with the files that it includes: a unit, or what `read_terragrunt_config` reads. */
export class Configuration {
  readonly evaluation: Evaluation;
  readonly path: string;
  readonly directory: string;
  readonly underWay: SectionContext["underWay"] = [];
  readonly own: Layer;
  /** The `terragrunt.autoinclude.hcl` beside a unit's file, which outranks it. */
  readonly autoinclude: Layer | undefined;
  /** Empty while the include blocks themselves are evaluated. One that cannot be loaded is among the faults. */
  readonly includes: readonly Include[] = [];
  readonly layers: readonly Layer[];
  readonly merged: Section;
  /** Those found so far: at first only in the files' shapes and in the include blocks. */
  readonly faults: HclError[] = [];

  /** `parsed` spares parsing the file again. */
  constructor(evaluation: Evaluation, path: string, parsed?: ParsedConfig) {
    this.evaluation = evaluation;
    this.path = path;
    this.directory = parentOf(path);
    this.autoinclude = collecting(this.faults, () => this.#loadAutoinclude());
    this.own =
      collecting(this.faults, () => this.#load(path, startOf(path), parsed, this.autoinclude)) ??
      new Layer(this, path, parseConfig(path, path.endsWith(".json") ? "{}" : ""));
    // What a function in an include block finds.
    this.merged = this.own.root;
    const includes: Include[] = [];
    for (const block of this.own.root.written("include"))
      collecting(this.faults, () => this.#addIncludes(block, includes));
    this.includes = includes;
    const { own, autoinclude } = this;
    this.layers = [own, ...(autoinclude ? [autoinclude] : []), ...this.includes.map(({ layer }) => layer)];
    // Later includes outrank earlier ones, so the last is merged first.
    this.merged = this.includes.reduceRight<Section>(
      (child, { layer, strategy }) =>
        strategy === "no_merge" ? child : new MergedSection(layer.root, child, strategy),
      autoinclude ? new MergedSection(own.root, autoinclude.root, "shallow") : own.root,
    );
  }

  /** Whether every file was found and parsed. */
  isWhole(): boolean {
    const allIncluded = this.includes.length === this.own.root.written("include").length;
    return allIncluded && !this.layers.some(({ parsed }) => parsed.hasSyntaxError);
  }

  /** Evaluates all that is written, as Terragrunt does: what is overridden or unused must be sound too. */
  evaluateAll(): void {
    // Whatever else fails beside a part that could not be loaded is likely an echo of that.
    const faults = this.isWhole() ? this.faults : [];
    for (const layer of this.layers) layer.root.evaluateAll(faults);
    collecting(faults, () => this.merged.blocks("generate"));
  }

  #loadAutoinclude(): Layer | undefined {
    const { chain, tree } = this.evaluation;
    const name = this.path.slice(this.directory.length + 1);
    const isUnit = chain.length === 1 ? name !== STACK_FILE && name !== AUTOINCLUDE_FILE : CONFIG_NAMES.includes(name);
    const path = `${this.directory}/${AUTOINCLUDE_FILE}`;
    if (!isUnit || tree.kind(path) !== "file") return undefined;
    const layer = this.#load(path, startOf(path));
    const [include] = layer.root.written("include");
    if (include) {
      const fix = "Move this include block into the unit's own file.";
      this.faults.push(
        new HclError({ range: include.rangeOf("path"), summary: "An autoinclude cannot include a file", fix }),
      );
    }
    return layer;
  }

  #load(path: string, askedAt: Range, given?: ParsedConfig, over?: Layer): Layer {
    const { evaluation } = this;
    evaluation.tree.noteFile(path);
    const parsed = given ?? evaluation.parse(path);
    if (parsed === undefined) {
      const summary = evaluation.tree.covers(path) ? `There is no file ${path}` : `${path} is outside the repository`;
      throw new HclError({ range: askedAt, summary, fix: "Correct the path, or add the file." });
    }
    this.faults.push(...parsed.faults);
    for (const { feature, range } of parsed.unrecognized) evaluation.leaveToTerragrunt(feature, range);
    return new Layer(this, path, over ? withoutReplaced(parsed, over.parsed.body) : parsed);
  }

  /** One, unless a variable that may have any value picks the file. Then each is included, to see what it reads. */
  #addIncludes(block: Section, includes: Include[]): void {
    const add = (path: Value | undefined): void => {
      const include = this.#include(block, path);
      if (include) includes.push(include);
    };
    const written = block.value("path");
    if (!isUnknown(written) || this.evaluation.shared.pass !== "any-environment") {
      add(written);
      return;
    }
    const paths = (written.options ?? []).flatMap((option) =>
      typeof option === "string" ? filesLike(resolveFrom(this.directory, option), this.evaluation.tree) : [],
    );
    for (const path of [...new Set(paths)].reverse()) collecting([], () => add(path));
  }

  #include(block: Section, written: Value | undefined): Include | undefined {
    const range = block.rangeOf("path");
    if (isUnknown(written)) {
      for (const option of written.options ?? []) {
        if (typeof option === "string") this.evaluation.tree.noteFile(resolveFrom(this.directory, option));
      }
      throw undecided("which file is included", written, range);
    }
    if (typeof written !== "string") return undefined;
    const path = resolveFrom(this.directory, written);
    if (path === this.path) {
      throw new HclError({
        range,
        summary: `The includes form a cycle: ${path} → ${path}`,
        fix: "Include another file.",
      });
    }
    const layer = this.#load(path, range);
    const nested = layer.root.written("include")[0];
    if (nested) this.faults.push(this.#nestedIncludeFault(layer, nested));
    const strategy = block.value("merge_strategy") ?? "shallow";
    if (isUnknown(strategy)) throw undecided("how the file is merged", strategy, block.rangeOf("merge_strategy"));
    return {
      name: block.name,
      layer,
      strategy: strategy === "deep" || strategy === "no_merge" ? strategy : "shallow",
      expose: (block.value("expose") ?? false) !== false,
    };
  }

  #nestedIncludeFault(layer: Layer, nested: Section): HclError {
    const target = collecting([], () => nested.value("path"));
    const cyclic = typeof target === "string" && resolveFrom(parentOf(layer.path), target) === this.path;
    return new HclError({
      range: nested.rangeOf("path"),
      summary: cyclic
        ? `The includes form a cycle: ${this.path} → ${layer.path} → ${this.path}`
        : `This file is included by ${this.path}, so it cannot include another`,
      fix: "Move this include block into the unit, or use read_terragrunt_config().",
    });
  }
}
