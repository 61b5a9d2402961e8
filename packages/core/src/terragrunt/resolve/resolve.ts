import type { HclError } from "../../hcl/diagnostics.ts";
import type { SourceTree } from "../../tree/source-tree.ts";
import { Configuration } from "../eval/configuration.ts";
import { collecting, Evaluation, type OutputsUse, type Run } from "../eval/evaluation.ts";
import { FUNCTIONS } from "../eval/functions/table.ts";
import type { Lookup, RunHost } from "../eval/host.ts";
import type { FallbackReason, UnitConfig } from "../eval/unit-config.ts";
import { noteFallbackSettings } from "../fallback/triggers.ts";
import { ParseCache } from "../parse/parse-cache.ts";
import type { ParsedConfig } from "../parse/parse-config.ts";
import type { BlockSchema } from "../parse/schema.ts";
import { STACK_READER } from "../stacks/reader.ts";
import { type StackOptions, StackTree } from "../stacks/stack-tree.ts";
import { renderJson } from "./render.ts";
import { typedConfig } from "./typed-config.ts";
import { checkUpstream } from "./upstream.ts";

export type Resolution<T> =
  | {
      readonly kind: "resolved";
      readonly value: T;
      readonly uses: readonly OutputsUse[];
      readonly warnings: readonly string[];
    }
  /** Fetch the outputs of these configuration files, then ask again. */
  | { readonly kind: "needs-outputs"; readonly configPaths: readonly string[] }
  /** Fetch these, then ask again. */
  | { readonly kind: "needs-lookups"; readonly lookups: readonly Lookup[] }
  /** These dependencies have no outputs yet, and no mock may stand in. */
  | { readonly kind: "no-outputs"; readonly configPaths: readonly string[]; readonly message: string }
  | { readonly kind: "fallback"; readonly reasons: readonly FallbackReason[] };

/** Evaluates units for running. One serves a whole run. A fault in a configuration is thrown as a `HclError`. */
export interface Resolver {
  resolve(configPath: string, host: RunHost): Resolution<UnitConfig>;
  /** Evaluates only what `pick` looks at, so that reading a backend needs no outputs that only the inputs use. */
  resolvePart<T>(configPath: string, host: RunHost, pick: (config: UnitConfig) => T): Resolution<T>;
  /** The document of `render --format json`. An input that needs a missing output is "", with a warning. */
  render(configPath: string, host: RunHost): Resolution<string>;
  /** Expands the stacks of `base` for generating them: their commands run. Only what `pick` looks at is evaluated. */
  expand<T>(
    base: SourceTree,
    host: RunHost,
    pick: (stacks: StackTree) => T,
    options?: Pick<StackOptions, "skipsValidation">,
  ): Resolution<T>;
}

export function createResolver(tree: SourceTree): Resolver {
  const commandOutputs = new Map<string, string>();
  const parses = new ParseCache(tree);
  const parse = (path: string, schema?: BlockSchema): ParsedConfig | undefined => parses.current(path, schema);
  const verified = new Set<string>();

  function load(configPath: string, host: RunHost, run?: Run): Configuration {
    const shared = {
      tree,
      invocation: host,
      functions: FUNCTIONS,
      stacks: STACK_READER,
      run,
      parse,
      readConfigs: new Map(),
      searches: new Map(),
    };
    return new Configuration(new Evaluation(shared, [configPath]), configPath);
  }

  function runOn(host: RunHost): Run {
    return { host, commandOutputs, pending: new Set(), lookups: new Map(), missing: new Map(), uses: new Map() };
  }

  function settle<T>(configPath: string, host: RunHost, produce: (configuration: Configuration) => T): Resolution<T> {
    const run = runOn(host);
    const configuration = load(configPath, host, run);
    const { faults, evaluation } = configuration;
    if (host.command !== "render") noteFallbackSettings(configuration);
    // A unit that falls back to Terragrunt is evaluated no further, so that its commands do not run twice.
    const failures: HclError[] = [];
    const produced =
      evaluation.fallbackReasons.length > 0
        ? undefined
        : collecting(failures, () => ({ value: produce(configuration) }));
    if (evaluation.fallbackReasons.length > 0) return { kind: "fallback", reasons: evaluation.fallbackReasons };
    // Any fault may be an echo of a value that is yet to come.
    if (run.lookups.size > 0) return { kind: "needs-lookups", lookups: [...run.lookups.values()] };
    const shownAsBlank = host.command === "render" && produced !== undefined;
    const waiting = waitingFor(run, shownAsBlank);
    if (waiting && (faults.length === 0 || !configuration.isWhole())) return waiting;
    if (faults.length > 0 || produced === undefined) throw faults[0] ?? failures[0];
    return { kind: "resolved", value: produced.value, uses: [...run.uses.values()], warnings: messagesOf(run) };
  }

  function evaluateWhole(configuration: Configuration, host: RunHost): void {
    if (configuration.faults[0]) throw configuration.faults[0];
    configuration.evaluateAll();
    // The units upstream are only looked at, as in discovery: none of their commands runs.
    collecting(configuration.faults, () => checkUpstream(configuration, verified, (path) => load(path, host)));
  }

  return {
    resolve: (configPath, host) =>
      settle(configPath, host, (configuration) => {
        evaluateWhole(configuration, host);
        return { ...typedConfig(configuration) };
      }),
    resolvePart: (configPath, host, pick) =>
      settle(configPath, host, (configuration) => pick(typedConfig(configuration))),
    render: (configPath, host) =>
      settle(configPath, host, (configuration) => {
        evaluateWhole(configuration, host);
        return renderJson(configuration);
      }),
    expand(base, host, pick, options) {
      const run = runOn(host);
      const failures: HclError[] = [];
      const produced = collecting(failures, () => ({ value: pick(new StackTree(base, { ...options, run })) }));
      if (run.lookups.size > 0) return { kind: "needs-lookups", lookups: [...run.lookups.values()] };
      const waiting = waitingFor(run, false);
      if (waiting) return waiting;
      if (produced === undefined) throw failures[0];
      return { kind: "resolved", value: produced.value, uses: [...run.uses.values()], warnings: [] };
    },
  };
}

function waitingFor(run: Run, mayLackOutputs: boolean): Resolution<never> | undefined {
  if (run.pending.size > 0) return { kind: "needs-outputs", configPaths: [...run.pending] };
  if (run.missing.size === 0 || mayLackOutputs) return undefined;
  return { kind: "no-outputs", configPaths: [...run.missing.keys()], message: messagesOf(run).join("\n") };
}

function messagesOf({ missing }: Run): string[] {
  return Array.from(missing.values(), (error) => error.message);
}
