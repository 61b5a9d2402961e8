import type { HclError } from "@tf-pr-ops/core/hcl/diagnostics";
import type { Invocation } from "@tf-pr-ops/core/terragrunt/eval/host";
import { STACK_DIRECTORY } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import type { StackTree } from "@tf-pr-ops/core/terragrunt/stacks/stack-tree";
import { parentOf } from "@tf-pr-ops/core/text/paths";
import { fromRoot } from "@tf-pr-ops/core/tree/repository-paths";
import type { SourceTree } from "@tf-pr-ops/core/tree/source-tree";
import { LiveStacks } from "@tf-pr-ops/core/units/live-stacks";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import { FetchedCatalogs } from "@tf-pr-ops/runner/sources/catalogs";
import { SourceStore } from "@tf-pr-ops/runner/sources/store";

export interface Overlay {
  readonly tree: StackTree;
  /** Of the stacks at or below the directory that was asked about. */
  readonly faults: readonly HclError[];
  isTemplate(path: string): boolean;
}

/** As under Terragrunt, the working directory says where to look, and `projects.yml` has no say. */
export function liveStacksIn(disk: SourceTree, directory: string, invocation: Partial<Invocation>): LiveStacks {
  return new LiveStacks(disk, { values: { terragrunt: { root: fromRoot(disk, directory), exclude: [] } } }, invocation);
}

/** The disk as it would be with its stacks generated. Catalogs are fetched, but nothing is written or run. */
export function withOverlay<T>(
  disk: SourceTree,
  directory: string,
  invocation: Invocation & { readonly env: Environment },
  use: (overlay: Overlay) => Promise<T>,
): Promise<T> {
  const catalogs = new FetchedCatalogs(new SourceStore({ env: invocation.env }));
  const base: SourceTree = Object.assign(disk, { catalogs });
  const expand = (): Overlay => {
    const live = liveStacksIn(base, directory, invocation);
    const faults = live.faults();
    // What a broken stack generated before is still worth listing.
    const broken = new Set(faults.map(({ stack }) => stack.file.path));
    const showsDisk = (path: string): boolean =>
      broken.has(path) && disk.kind(`${parentOf(path)}/${STACK_DIRECTORY}`) === "directory";
    live.tree.leaveAlone((path) => live.isLeftAlone(path) || showsDisk(path));
    return { tree: live.tree, faults: faults.map(({ error }) => error), isTemplate: (path) => live.isTemplate(path) };
  };
  // The units may lead to further stacks, outside the directory.
  return catalogs.settle(async () => use(await catalogs.settle(expand)));
}
