import type { Invocation } from "@tf-pr-ops/core/terragrunt/eval/host";
import { once } from "@tf-pr-ops/core/text/memoize";
import type { SourceTree } from "@tf-pr-ops/core/tree/source-tree";
import { mayHoldTemplates } from "@tf-pr-ops/core/units/catalog-folders";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import { FetchedCatalogs } from "@tf-pr-ops/runner/sources/catalogs";
import type { SourceStore } from "@tf-pr-ops/runner/sources/store";
import type { Overlay } from "./expand-live.ts";

/** The disk as it would be with its stacks generated. Catalogs are fetched, but nothing is written or run. */
export async function withOverlay<T>(
  disk: SourceTree,
  directory: string,
  invocation: Invocation & { readonly env: Environment },
  use: (overlay: Overlay) => Promise<T>,
): Promise<T> {
  const catalogs = new FetchedCatalogs(storeOnDemand(invocation.env));
  const base: SourceTree = Object.assign(disk, { catalogs });
  // Telling stacks from templates takes half of the code that a listing loads, and most estates have neither.
  const expand = mayHoldTemplates(base, directory) ? (await import("./expand-live.ts")).expandLive : expandNothing;
  // The units may lead to further stacks, outside the directory.
  return catalogs.settle(async () => use(await catalogs.settle(() => expand(base, directory, invocation))));
}

/** A stack may still lie outside the directory, unless that is the whole repository. */
async function expandNothing(disk: SourceTree, directory: string, invocation: Invocation): Promise<Overlay> {
  const stackTree =
    directory === disk.root
      ? undefined
      : new (await import("@tf-pr-ops/core/terragrunt/stacks/stack-tree")).StackTree(disk, { invocation });
  return { stackTree, faults: [], isTemplate: () => false };
}

function storeOnDemand(env: Environment): Pick<SourceStore, "fetch"> {
  const store = once(async () => new (await import("@tf-pr-ops/runner/sources/store")).SourceStore({ env }));
  return { fetch: async (source, options) => (await store()).fetch(source, options) };
}
