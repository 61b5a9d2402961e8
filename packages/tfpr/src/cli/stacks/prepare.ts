import { dirname, resolve } from "node:path";
import { parseQuery, rangesIn } from "@tf-pr-ops/core/graph/filter-query";
import { findConfigFiles } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import { pathBetween } from "@tf-pr-ops/core/text/paths";
import { count } from "@tf-pr-ops/core/text/plural";
import { isAtOrBelow } from "@tf-pr-ops/core/tree/repository-paths";
import type { RunContext } from "@tf-pr-ops/runner/execution/context";
import type { Logger } from "@tf-pr-ops/runner/log";
import {
  type EvaluatedStack,
  type EvaluatedStacks,
  evaluateStacks,
  isLeftOver,
  writeStacks,
} from "@tf-pr-ops/runner/stacks/generate";
import type { FilterFlags } from "../filters/flags.ts";
import { filtersOf } from "../filters/queries.ts";

export interface StackInvocation {
  readonly cwd: string;
  readonly log: Logger;
  readonly flags: FilterFlags & {
    readonly "no-stack-generate"?: boolean;
    readonly "no-stack-validate"?: boolean;
    readonly "graph-root"?: string | undefined;
  };
}

export interface PreparedStacks extends EvaluatedStacks {
  /** The directories of the stacks that a filter left out. */
  readonly leftOut: ReadonlySet<string>;
  isTemplate(path: string): boolean;
}

/** Generates the stacks that concern the working directory. If one has a fault, it throws and writes nothing. */
export async function prepareStacks(
  invocation: StackInvocation,
  context: RunContext,
  args: readonly string[],
  { templatesToo = false } = {},
): Promise<PreparedStacks> {
  const { cwd, flags, log } = invocation;
  const leftOut = await stacksLeftOut(invocation, context);
  const skipsValidation = flags["no-stack-validate"];
  const { tree, stacks: all } = await evaluateStacks(context, { directory: cwd, args, leftOut, skipsValidation });
  const isTemplate = all.length > 0 ? await templatesIn(cwd, context) : () => false;
  // A template need not make sense where it lies.
  const stacks = all.filter(({ stack, faults }) => !isTemplate(stack.file.path) || (templatesToo && !faults[0]));
  refuseFaults(stacks, cwd);
  if (!flags["no-stack-generate"]) {
    writeStacks({ tree, stacks }, context.settings.sourceUpdate);
    for (const { stack, components } of stacks) {
      const units = components.filter(({ kind }) => kind === "unit").length;
      log.info(`Generated ${count(units, "unit")} from ${pathBetween(cwd, stack.file.path)}.`);
    }
  }
  return { tree, stacks, leftOut, isTemplate };
}

/**
 * For a run that may reach beyond the working directory. A stack out there that has a fault is not generated, and the
 * answer throws for a unit of it.
 */
export async function prepareOutside(
  { cwd, flags }: { readonly cwd: string; readonly flags: Pick<StackInvocation["flags"], "graph-root"> },
  context: RunContext,
  args: readonly string[],
  { leftOut }: Pick<PreparedStacks, "leftOut">,
): Promise<PreparedStacks & { refuseUngenerated(units: readonly string[]): void }> {
  const directory = resolve(cwd, flags["graph-root"] ?? context.tree.root);
  const { tree, stacks: all } = await evaluateStacks(context, { directory, args, leftOut });
  const isTemplate = all.length > 0 ? await templatesIn(directory, context) : () => false;
  const real = all.filter(({ stack }) => !isTemplate(stack.file.path));
  const stacks = real.filter(({ faults }) => faults.length === 0);
  writeStacks({ tree, stacks });
  const refuseUngenerated = (units: readonly string[]): void =>
    refuseFaults(
      real.filter(({ stack }) => units.some((unit) => isAtOrBelow(unit, stack.file.directory))),
      cwd,
    );
  return { tree, stacks, leftOut, isTemplate, refuseUngenerated };
}

/** Generates a fresh checkout, in which `units` are about to run. */
export async function generateAround(
  context: RunContext,
  units: readonly string[],
  args: readonly string[],
): Promise<void> {
  const outside = await prepareOutside({ cwd: context.tree.root, flags: {} }, context, args, { leftOut: new Set() });
  outside.refuseUngenerated(units);
}

/** Why a unit that is on disk must not run, if it must not. */
export function whyNotRun(prepared: PreparedStacks, configPath: string): string | undefined {
  if (prepared.isTemplate(configPath)) return "they are templates for stacks";
  if ([...prepared.leftOut].some((stack) => isAtOrBelow(configPath, `${stack}/.terragrunt-stack`)))
    return "a filter leaves their stack out";
  if (!isLeftOver(prepared, configPath)) return undefined;
  return "no stack declares them any more. Destroy each from its own folder if it is live and no other unit has its state or a copy of it. Then delete that folder";
}

/** By the same rules as in a pull request. */
async function templatesIn(directory: string, context: RunContext): Promise<(path: string) => boolean> {
  const { tree, catalogs, invocation } = context;
  const { liveStacksIn } = await import("./expand-live.ts");
  const live = await catalogs.settle(() => liveStacksIn({ ...tree, catalogs }, directory, invocation));
  return (path) => live.isTemplate(path);
}

function refuseFaults(stacks: readonly EvaluatedStack[], cwd: string): void {
  const broken = stacks.filter(({ faults }) => faults.length > 0);
  if (broken.length === 0) return;
  const faults = new Set(broken.flatMap(({ faults }) => faults.map((fault) => fault.render(cwd))));
  throw new Error(
    [`Nothing was done, because ${count(broken.length, "stack")} cannot be generated.`, ...faults].join("\n"),
  );
}

/** As in Terragrunt, filters narrow the stacks only once one says `type=stack`: a stack can generate anywhere. */
async function stacksLeftOut({ cwd, flags, log }: StackInvocation, context: RunContext): Promise<Set<string>> {
  const given = await filtersOf({ ...flags, "filter-affected": false }, cwd);
  const filters = given.filter((text) => rangesIn([parseQuery(text)]).length === 0);
  const terms = filters.flatMap(parseQuery);
  if (!terms.some(({ negated, target }) => !negated && target.kind === "type" && target.isStack)) return new Set();
  const { choose } = await import("../filters/choose.ts");
  const { createDiscoverer } = await import("@tf-pr-ops/core/terragrunt/discover/discover");
  const { tree, options } = context;
  const stacks = findConfigFiles(tree, cwd)
    .stacks.map((path) => dirname(path))
    .filter((path) => !pathBetween(cwd, path).split("/").includes(".terragrunt-stack"));
  const none = (): Set<string> => new Set();
  const { present } = await choose(filters, {
    cwd,
    env: options.env,
    log,
    discoverer: createDiscoverer(tree),
    units: [],
    stacks,
    configOf: () => undefined,
    dependenciesOf: none,
    dependentsOf: none,
  });
  return new Set(stacks.filter((stack) => !present.includes(stack)));
}
