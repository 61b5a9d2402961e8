import { HclError, type Range } from "../../hcl/diagnostics.ts";
import { type Binding, lookup, type Namespace } from "../../hcl/scope.ts";
import { namedSymbol } from "../../hcl/symbols.ts";
import { findUnknown, isMapping, NULL, unknown, type Value } from "../../hcl/values.ts";
import type { PlannedOutputs } from "../../terraform/planned-outputs.ts";
import { likelyName } from "../../text/nearest.ts";
import { resolveFrom } from "../../text/paths.ts";
import { configFileAt } from "../parse/config-files.ts";
import { emptyPath, missingUnit, stackUnitsAt } from "./edges.ts";
import type { Evaluation, Run, StackUnit } from "./evaluation.ts";
import { mergeDeeply } from "./merge.ts";
import { entriesOf, itemsOf, type Section } from "./section.ts";

const ALLOWED_COMMANDS = "mock_outputs_allowed_terraform_commands";
const MERGE_STRATEGY = "mock_outputs_merge_strategy_with_state";

/** The file in which a reference to a dependency stands. */
interface ReferringLayer {
  readonly evaluation: Evaluation;
  readonly configuration: { readonly directory: string };
  expectsFailure(range: Range): boolean;
}

/** One reference to the outputs of one `dependency` block, in a run. */
interface OutputsRequest {
  readonly block: Section;
  readonly layer: ReferringLayer;
  readonly run: Run;
  readonly configPath: string;
  readonly range: Range;
  /** Whoever asks can do without. */
  readonly optional: boolean;
}

/** What `dependency.NAME` is. */
export function dependencyBinding(block: Section, layer: ReferringLayer): Namespace {
  return lookup(
    () => ["outputs"],
    (name, range) => {
      if (name === "inputs") {
        const fix = "Make it an output of the dependency's module, and read that.";
        throw new HclError({ range, summary: "A dependency's inputs cannot be read", fix });
      }
      return name === "outputs" ? outputsOf(block, layer, range) : undefined;
    },
  );
}

/** Undefined when the block gives none: it reads no state, and has no mocks for this command. */
export function outputsOf(block: Section, layer: ReferringLayer, range: Range, optional = false): Binding | undefined {
  const { evaluation, configuration } = layer;
  const { run, tree } = evaluation.shared;
  if (evaluation.shared.interpret) return outputsSymbol(block, layer);
  const notKnown = unknown(`the outputs of dependency "${block.name}"`, range);
  const enabled = block.value("enabled");
  if (enabled === false) return block.value("mock_outputs");
  const path = block.value("config_path") ?? "";
  const skip = block.value("skip_outputs");
  if (path === "") throw emptyPath(block.rangeOf("config_path"));
  if (typeof path !== "string") return notKnown;
  const target = resolveFrom(configuration.directory, path);
  const units = skip === true ? undefined : stackUnitsAt(target, evaluation)?.filter(({ isNested }) => !isNested);
  if (skip !== true)
    for (const { directory } of units ?? [{ directory: target }]) evaluation.outputsRead.add(directory);
  if (run === undefined) return skip === true ? (block.value("mock_outputs") ?? notKnown) : notKnown;
  if (Object.keys(block.schema.attributes).some((name) => findUnknown(block.value(name) ?? NULL))) return notKnown;
  if (skip === true) return mocksAllowed(block, run) ? block.value("mock_outputs") : undefined;

  const asked = { block, layer, run, range, optional: optional || layer.expectsFailure(range) };
  const unfetched = (units?.map(({ directory }) => directory) ?? [target]).flatMap((directory) => {
    const configPath = configFileAt(tree, directory);
    if (tree.kind(configPath) !== "file") throw missingUnit(directory, block.rangeOf("config_path"));
    return run.host.outputs(configPath) === undefined ? [configPath] : [];
  });
  for (const configPath of unfetched) run.pending.add(configPath);
  if (unfetched.length > 0) return notKnown;
  return units ? ofStack(asked, units) : ofUnit({ ...asked, configPath: configFileAt(tree, target) });
}

/** All of the block counts, since its mocks may stand in. So do the names that a stack gives its units. */
function outputsSymbol(block: Section, { evaluation, configuration }: ReferringLayer): Value {
  const path = block.value("config_path");
  const units = typeof path === "string" ? stackUnitsAt(resolveFrom(configuration.directory, path), evaluation) : [];
  const context = [
    configuration.directory,
    ...Object.keys(block.schema.attributes).map((name) => block.value(name) ?? NULL),
    ...(units ?? []).flatMap(({ name, directory }) => [name, directory]),
  ];
  return namedSymbol(`the outputs of dependency "${block.name}"`, { operator: "#outputs", operands: [], context });
}

function ofUnit(request: OutputsRequest): Binding | undefined {
  const { run, configPath } = request;
  const state = run.host.outputs(configPath) ?? new Map<string, Value>();
  const planned = run.host.plannedOutputs?.(configPath);
  if (planned) return withPlan(request, planned, state);
  return state.size === 0 ? withoutState(request) : withState(request, state);
}

/** A stack's outputs and mocks are keyed by unit name. Read whole, they leave out a unit that has none. */
function ofStack(asked: Omit<OutputsRequest, "configPath">, units: readonly StackUnit[]): Namespace {
  const { block, layer, run } = asked;
  const paths = new Map(
    units.map(({ name, directory }) => [name, configFileAt(layer.evaluation.shared.tree, directory)]),
  );
  const mocks = entriesOf(block.value("mock_outputs"));
  const hasOutputs = (path: string): boolean => {
    const planned = run.host.plannedOutputs?.(path);
    return (planned ? planned.values.size + planned.unknown.size : (run.host.outputs(path)?.size ?? 0)) > 0;
  };
  return lookup(
    () => [...paths].filter(([name, path]) => mocks.has(name) || hasOutputs(path)).map(([name]) => name),
    (name, range) => {
      const configPath = paths.get(name);
      const forUnit: Section = {
        schema: block.schema,
        name: block.name,
        value: (attribute) => (attribute === "mock_outputs" ? mocks.get(name) : block.value(attribute)),
        rangeOf: (attribute) => block.rangeOf(attribute),
        blocks: () => [],
      };
      return configPath === undefined ? undefined : ofUnit({ ...asked, block: forUnit, configPath, range });
    },
  );
}

/** An output that the plan does not know yet stays as it is now, or else is its mock. No mock hides one that will be gone. */
function withPlan(request: OutputsRequest, planned: PlannedOutputs, state: ReadonlyMap<string, Value>): Namespace {
  const { block, layer, run } = request;
  const expected = new Map([...[...state].filter(([name]) => planned.unknown.has(name)), ...planned.values]);
  const mayMock = mocksAllowed(block, run) && (state.size === 0 || mergeStrategy(block) !== "no_merge");
  const mocks = entriesOf(mayMock ? block.value("mock_outputs") : undefined);
  const standIns = new Map([...mocks].filter(([name]) => planned.unknown.has(name) && !expected.has(name)));
  noteUse(request, new Map(), false);
  return lookup(
    () =>
      new Set([
        ...expected.keys(),
        ...standIns.keys(),
        ...(state.size === 0 && mocks.size === 0 ? planned.unknown.keys() : []),
      ]),
    (name, range) => {
      const value = expected.get(name) ?? standIns.get(name);
      if (value !== undefined) {
        noteUse(request, new Map([[name, value]]), standIns.has(name));
        return value;
      }
      if (planned.unknown.has(name)) {
        // Also under `try`, whose other value would be reviewed and never applied.
        const fix = "Apply that unit first, or give the dependency block a mock for it.";
        return noteMissing({ ...request, range }, `will know its output "${name}" only once it is applied`, fix);
      }
      if (layer.expectsFailure(range)) return undefined;
      const likely = likelyName(name, [...planned.values.keys(), ...planned.unknown.keys()]);
      const summary = `The dependency "${block.name}" (${request.configPath}) will have no output "${name}"`;
      const fix = likely ? `Did you mean "${likely}"?` : "Add it to that unit's module.";
      const ifNull = "Its value will be null, and a state keeps no such output. Read it with try(…, null).";
      throw new HclError({ range, summary, fix: planned.nulls.has(name) ? ifNull : fix });
    },
  );
}

/** A plan that will be applied may use only what `apply` may. */
function mocksAllowed(block: Section, { host }: Run): boolean {
  const commands = itemsOf(block.value(ALLOWED_COMMANDS));
  const command = host.mockMissingState ? host.command : "apply";
  return commands.length === 0 || commands.includes(command) || command === "render";
}

function withoutState(request: OutputsRequest): Binding | undefined {
  const { block, layer, run } = request;
  const mocks = block.value("mock_outputs");
  if (mocks !== undefined && run.host.mockMissingState && mocksAllowed(block, run)) {
    noteUse(request, entriesOf(mocks), true);
    if (run.host.command !== "render" || !isMapping(mocks)) return mocks;
    const unmocked = (name: string, at: Range): Value | undefined =>
      layer.expectsFailure(at)
        ? undefined
        : noteMissing({ ...request, range: at }, `has no mock for "${name}"`, "Add it to mock_outputs.");
    return lookup(
      () => mocks.entries.keys(),
      (name, at) => mocks.entries.get(name) ?? unmocked(name, at),
    );
  }
  if (run.host.command === "render" && request.optional) return undefined;
  let fix = "Apply that unit first.";
  if (mocks === undefined) fix = "Apply that unit first, or give the dependency block mock_outputs to plan with.";
  else if (run.host.mockMissingState)
    fix = `Apply that unit first, or add "${run.host.command}" to ${ALLOWED_COMMANDS}.`;
  return noteMissing(request, "has no outputs yet", fix);
}

function withState(request: OutputsRequest, state: ReadonlyMap<string, Value>): Namespace {
  const { block, layer, run } = request;
  const strategy = mergeStrategy(block);
  const commands = itemsOf(block.value(ALLOWED_COMMANDS));
  const allowed = run.host.mockMissingState && (commands.length === 0 || commands.includes(run.host.command));
  const mocks = entriesOf(allowed && strategy !== "no_merge" ? block.value("mock_outputs") : undefined);
  noteUse(request, new Map(), false);
  return lookup(
    () => new Set([...state.keys(), ...mocks.keys()]),
    (name, range) => {
      const [real, mock] = [state.get(name), mocks.get(name)];
      if (real === undefined && mock === undefined && !layer.expectsFailure(range)) {
        // The change that adds this reference may add the output too.
        const likely = likelyName(name, state.keys());
        const fix = likely ? `Did you mean "${likely}"? If not, apply that unit first.` : "Apply that unit first.";
        return noteMissing({ ...request, range }, `has no output "${name}" yet`, fix);
      }
      if (mock === undefined || !(strategy === "shallow" ? real === undefined : addsKeys(mock, real))) {
        if (real !== undefined) noteUse(request, new Map([[name, real]]), false);
        return real;
      }
      const value = real === undefined ? mock : mergeDeeply(mock, real, "replace");
      noteUse(request, new Map([[name, value]]), true);
      return value;
    },
  );
}

/** Whether a mock has a key, at any depth of maps, that the real value lacks. */
function addsKeys(mock: Value, real: Value | undefined): boolean {
  if (real === undefined) return true;
  return (
    isMapping(mock) &&
    isMapping(real) &&
    [...mock.entries].some(([key, inner]) => addsKeys(inner, real.entries.get(key)))
  );
}

function mergeStrategy(block: Section): "no_merge" | "shallow" | "deep_map_only" {
  const strategy =
    block.value(MERGE_STRATEGY) ?? (block.value("mock_outputs_merge_with_state") ? "shallow" : "no_merge");
  if (strategy === "no_merge" || strategy === "shallow" || strategy === "deep_map_only") return strategy;
  if (block.value("mock_outputs") === undefined) return "no_merge";
  const fix = "Use one of: no_merge, shallow, deep_map_only.";
  throw new HclError({
    range: block.rangeOf(MERGE_STRATEGY),
    summary: "This is not a way to merge mocks with state",
    fix,
    fatal: true,
  });
}

function noteUse(
  { block, run, configPath }: OutputsRequest,
  outputs: ReadonlyMap<string, Value>,
  mocked: boolean,
): void {
  const key = `${block.name} ${configPath}`;
  const earlier = run.uses.get(key);
  run.uses.set(key, {
    name: block.name,
    configPath,
    mocked: mocked || (earlier?.mocked ?? false),
    outputs: new Map([...(earlier?.outputs ?? []), ...outputs]),
  });
}

function noteMissing({ block, run, configPath, range }: OutputsRequest, lack: string, fix: string): Value {
  const error = new HclError({ range, summary: `The dependency "${block.name}" (${configPath}) ${lack}`, fix });
  if (!run.missing.has(configPath)) run.missing.set(configPath, error);
  return unknown(`the outputs of dependency "${block.name}"`, range);
}
