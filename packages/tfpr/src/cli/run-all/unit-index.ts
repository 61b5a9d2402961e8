import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Graph } from "@tf-pr-ops/core/graph/dag";
import { HclError } from "@tf-pr-ops/core/hcl/diagnostics";
import { createDiscoverer, type Discoverer } from "@tf-pr-ops/core/terragrunt/discover/discover";
import type { Exclusion } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import { configFileIn, findConfigFiles } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import { includeOnlyParents } from "@tf-pr-ops/core/units/terragrunt-units";
import type { RunContext } from "@tf-pr-ops/runner/execution/context";
import { hostFor } from "@tf-pr-ops/runner/execution/evaluate";

/** What it takes to give a unit its place in the queue. */
export interface QueueEntry {
  readonly dependencies: readonly string[];
  readonly exclusion: Exclusion | undefined;
  /** Set when the configuration is broken, so that `dependencies` may be incomplete. */
  readonly fault?: HclError | undefined;
}

/** The units on disk, by directory. Each is evaluated only when asked for, and only as far as ordering needs. */
export class UnitIndex {
  readonly #context: RunContext;
  readonly args: readonly string[];
  readonly discoverer: Discoverer;
  readonly #configPaths = new Map<string, string | undefined>();
  readonly #queueEntries = new Map<string, QueueEntry>();
  #isPassedOver: (configPath: string) => boolean = () => false;

  constructor(context: RunContext, args: readonly string[]) {
    this.#context = context;
    this.args = args;
    this.discoverer = createDiscoverer(context.tree, { ...context.invocation, command: args[0] ?? "", args });
  }

  /** From now on, a search does not find these. */
  passOver(isPassedOver: (configPath: string) => boolean): void {
    this.#isPassedOver = isPassedOver;
  }

  /** The units at or below `directory`, and the stacks there whose units have not been generated. */
  search(directory: string): { units: string[]; ungeneratedStacks: string[] } {
    const { tree, settings } = this.#context;
    const names = settings.configName === undefined ? undefined : [settings.configName];
    const { units: found, stacks } = findConfigFiles(tree, directory, { names });
    const units = found.filter((path) => !this.#isPassedOver(path));
    for (const path of units) this.#configPaths.set(dirname(path), path);
    const parents = this.#includeOnlyParents(units);
    return {
      units: units.filter((path) => !parents.has(path)).map((path) => dirname(path)),
      ungeneratedStacks: stacks.filter((path) => !hasGenerated(dirname(path), found)),
    };
  }

  /** `units` and all that they depend on, however indirectly. */
  graphFrom(units: Iterable<string>): Graph {
    const graph = new Map<string, readonly string[]>();
    const reached = new Set(units);
    for (const unit of reached) {
      if (this.configPath(unit) === undefined) continue;
      const { dependencies } = this.queueEntry(unit);
      graph.set(unit, dependencies);
      for (const dependency of dependencies) reached.add(dependency);
    }
    return graph;
  }

  queueEntry(unit: string): QueueEntry {
    const queueEntry =
      this.#queueEntries.get(unit) ?? this.#place(this.configPath(unit) ?? this.#context.configFile(unit));
    this.#queueEntries.set(unit, queueEntry);
    return queueEntry;
  }

  /** The files that are there only to be included. Such a file includes nothing, which spares most estates the search. */
  #includeOnlyParents(configPaths: readonly string[]): Set<string> {
    if (configPaths.every((path) => /^include\b/m.test(readFileSync(path, "utf8")))) return new Set();
    const around = { tree: this.#context.tree, discoverer: this.discoverer };
    return includeOnlyParents(
      configPaths.map((path) => this.discoverer.discover(path)),
      around,
    );
  }

  configPath(unit: string): string | undefined {
    if (!this.#configPaths.has(unit)) {
      const { tree, settings } = this.#context;
      const named = settings.configName && join(unit, settings.configName);
      this.#configPaths.set(unit, named && existsSync(named) ? named : configFileIn(tree, unit));
    }
    return this.#configPaths.get(unit);
  }

  /** Evaluates for real, since `run_cmd` may decide a dependency. Discovery answers for what cannot be evaluated yet. */
  #place(configPath: string): QueueEntry {
    const { resolver, options } = this.#context;
    const host = hostFor(this.#context, { configPath, args: this.args, log: options.log, mockMissingState: true });
    let fault: HclError | undefined;
    try {
      const answer = resolver.resolvePart(configPath, host, ({ dependencies, exclusion }) => ({
        dependencies,
        exclusion,
      }));
      if (answer.kind === "resolved") return answer.value;
    } catch (error) {
      if (!(error instanceof HclError)) throw error;
      fault = error;
    }
    const { dependencies, exclusion, errors } = this.discoverer.discover(configPath);
    if (!fault && errors[0]) options.log.warn(`A unit may be queued too early: ${errors[0].message}`);
    return { dependencies, exclusion, fault };
  }
}

/** With `no_dot_terragrunt_stack`, its units lie beside the stack file. */
function hasGenerated(stack: string, configPaths: readonly string[]): boolean {
  return existsSync(join(stack, ".terragrunt-stack")) || configPaths.some((path) => path.startsWith(`${stack}/`));
}
