import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { HclError, orError } from "@tf-pr-ops/core/hcl/diagnostics";
import { STACK_DIRECTORY, STACK_FILE } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import { type Component, faultsOf, type Stack, withNested } from "@tf-pr-ops/core/terragrunt/stacks/component";
import type { StackTree } from "@tf-pr-ops/core/terragrunt/stacks/stack-tree";
import { isAtOrBelow } from "@tf-pr-ops/core/tree/repository-paths";
import type { RunContext } from "../execution/context.ts";
import { readOutputs } from "../execution/dependency-outputs.ts";
import { evaluate } from "../execution/evaluate.ts";
import { fallbackFor } from "../execution/fallback.ts";
import { clearDirectory } from "../execution/file-sync.ts";
import { MANIFEST } from "./manifest.ts";
import { type GeneratedFolder, type StackContent, writeFolders } from "./write.ts";

export interface GenerateRequest {
  /** What is generated at or below it is evaluated, whichever stack declares it. */
  readonly directory: string;
  /** What the stack files are told is being run. */
  readonly args: readonly string[];
  /** The directories of committed stacks to pass over. */
  readonly leftOut?: ReadonlySet<string> | undefined;
  readonly skipsValidation?: boolean | undefined;
}

/** A committed stack, evaluated in full: its commands have run, and its catalogs are fetched. */
export interface EvaluatedStack {
  readonly stack: Stack;
  /** Its blocks at every depth that concern the request's directory, parents first. */
  readonly components: readonly Component[];
  readonly faults: readonly HclError[];
}

export interface EvaluatedStacks {
  readonly tree: StackTree;
  readonly stacks: readonly EvaluatedStack[];
}

/** Writes nothing, so that a fault in one stack can stop all. */
export async function evaluateStacks(context: RunContext, request: GenerateRequest): Promise<EvaluatedStacks> {
  const { directory, args, skipsValidation } = request;
  const { catalogs, resolver, options } = context;
  const evaluation = {
    configPath: join(directory, STACK_FILE),
    args,
    log: options.log,
    mockMissingState: true,
    readOutputs: (path: string) => readOutputs(context, path),
  };
  const base = { ...context.tree, catalogs };
  const answer = await catalogs.settle(() =>
    evaluate(context, evaluation, (host) =>
      resolver.expand(base, host, (tree) => ({ tree, stacks: stacksFor(tree, request) }), { skipsValidation }),
    ),
  );
  if (answer.kind === "resolved") return answer.value;
  throw new Error(`The stacks cannot be generated, because ${fallbackFor(context, answer.reasons).reason}.`);
}

function stacksFor(tree: StackTree, { directory, leftOut }: GenerateRequest): EvaluatedStack[] {
  if (leftOut) tree.leaveAlone((path) => leftOut.has(dirname(path)));
  const below = tree.stacksIn(directory);
  tree.stackAt(directory);
  const above = tree
    .expanded()
    .filter((stack) => !below.includes(stack) && isAtOrBelow(directory, stack.file.directory));
  return [...above, ...below].flatMap((stack) => {
    const components = withNested(stack)
      .flatMap((each) => each.components)
      .filter((each) => isAtOrBelow(each.directory, directory) || isAtOrBelow(directory, each.directory));
    const isInside = isAtOrBelow(directory, join(stack.file.directory, STACK_DIRECTORY));
    if (above.includes(stack) && components.length === 0 && !isInside) return [];
    const faults = faultsOf(stack);
    const gaps = faults.length > 0 ? [] : components.map((each) => orError(() => each.check()));
    return { stack, components, faults: [...faults, ...gaps.filter((gap) => gap instanceof HclError)] };
  });
}

/** Puts stacks that have no faults on disk. With `afresh`, all but state files is removed from their folders first. */
export function writeStacks({ tree, stacks }: EvaluatedStacks, afresh = false): void {
  for (const { stack, components } of afresh ? stacks : []) {
    const isWhole = components.length === withNested(stack).flatMap((each) => each.components).length;
    if (isWhole) clearDirectory(join(stack.file.directory, STACK_DIRECTORY));
  }
  writeComponents(
    tree,
    stacks.flatMap(({ components }) => components),
  );
}

export function writeComponents(tree: StackTree, components: readonly Component[]): void {
  const folders = components.map((component) => folderOf(tree, component));
  writeFolders(folders, (path) => tree.generated(path) !== undefined);
}

function folderOf(tree: StackTree, component: Component): GeneratedFolder {
  const [{ stack: top } = component] = component.chain();
  const contentOf = (path: string): StackContent => {
    const from = tree.generated(path)?.template?.path;
    // The source in a unit's own file may have been rewritten.
    if (from !== undefined && basename(path) !== "terragrunt.hcl") return { from };
    return { from, bytes: tree.read(path) ?? new Uint8Array() };
  };
  const paths = tree.filesOf(component).filter((path) => basename(path) !== MANIFEST);
  const files = new Map(paths.map((path) => [path, contentOf(path)]));
  return { directory: component.directory, top: top.file.directory, files };
}

/** Whether an earlier generation wrote this unit's file, for a block that is gone. */
export function isLeftOver({ tree, stacks }: EvaluatedStacks, configPath: string): boolean {
  if (!stacks.some(({ stack }) => isAtOrBelow(configPath, stack.file.directory))) return false;
  if (tree.generated(configPath)) return false;
  const directory = dirname(configPath);
  return tree.hides(configPath) || (!tree.componentAt(directory) && existsSync(join(directory, MANIFEST)));
}
