import { dirname } from "node:path/posix";
import type { HclError } from "@tf-pr-ops/core/hcl/diagnostics";
import type { Invocation } from "@tf-pr-ops/core/terragrunt/eval/host";
import { faultsOf } from "@tf-pr-ops/core/terragrunt/stacks/component";
import { copiedBy } from "@tf-pr-ops/core/terragrunt/stacks/copied";
import { StackTree } from "@tf-pr-ops/core/terragrunt/stacks/stack-tree";
import type { SourceTree } from "@tf-pr-ops/core/tree/source-tree";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import { FetchedCatalogs } from "@tf-pr-ops/runner/sources/catalogs";
import { SourceStore } from "@tf-pr-ops/runner/sources/store";

export interface Overlay {
  readonly tree: StackTree;
  /** Of the stacks at or below the directory that was asked about, by that of each. */
  readonly faults: ReadonlyMap<string, readonly HclError[]>;
  isTemplate(path: string): boolean;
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
    const tree = new StackTree(base, { invocation });
    const stacks = tree.stacksIn(directory);
    const isTemplate = copiedBy(stacks);
    const real = stacks.filter(({ file }) => !isTemplate(file.path));
    const faults = new Map(real.map((stack) => [stack.file.directory, faultsOf(stack)]));
    // What a broken stack generated before is still worth listing.
    const isBroken = (stack: string): boolean =>
      Boolean(faults.get(stack)?.length) && disk.kind(`${stack}/.terragrunt-stack`) === "directory";
    tree.leaveAlone((path) => isTemplate(path) || isBroken(dirname(path)));
    return { tree, faults, isTemplate };
  };
  // The units may lead to further stacks, outside the directory.
  return catalogs.settle(async () => use(await catalogs.settle(expand)));
}
