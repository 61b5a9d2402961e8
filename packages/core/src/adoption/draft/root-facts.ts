import { resolve } from "node:path/posix";
import { sourceOf } from "../../hcl/diagnostics.ts";
import { initArguments } from "../../terraform/init-arguments.ts";
import { backendOf } from "../../terraform/module-files.ts";
import { stateAddressOf } from "../../terraform/state-address.ts";
import { absolute } from "../../tree/repository-paths.ts";
import type { SourceTree } from "../../tree/source-tree.ts";
import { assignedBy, settingsOf, withPathsFrom } from "../../units/backend-settings.ts";
import { ModuleReader } from "../../units/module-reads.ts";
import { constantScope } from "../../units/module-scope.ts";

/** What a plain root's own code says. */
export interface RootFacts {
  readonly dir: string;
  readonly hasCode: boolean;
  /** Such as `s3` or `cloud`. */
  readonly backend: string | undefined;
  readonly variables: ReadonlySet<string>;
  /** Whether its code names `terraform.workspace`. */
  readonly readsWorkspace: boolean;
  readonly requiredVersions: readonly string[];
  /** The state's address with these values of `-backend-config`. Undefined while they do not locate one. */
  address(backendConfig: readonly string[], workspace?: string): string | undefined;
  /** Whether a path from `dir` is a file. */
  has(path: string): boolean;
}

export function rootFacts(tree: SourceTree, dir: string): RootFacts {
  const directory = absolute(tree, dir);
  const files = new ModuleReader(tree).filesIn(directory);
  const blocks = files.flatMap((file) => file.blocks);
  const block = backendOf(files);
  const backend = block && (block.labels[0] ?? "cloud");
  return {
    dir,
    hasCode: files.length > 0,
    backend,
    variables: new Set(blocks.filter(({ type }) => type === "variable").flatMap(({ labels }) => labels)),
    readsWorkspace: files.some(({ name }) =>
      new TextDecoder().decode(tree.read(`${directory}/${name}`)).includes("terraform.workspace"),
    ),
    requiredVersions: blocks
      .filter(({ type }) => type === "terraform")
      .flatMap(({ body }) => body.attributes.get("required_version")?.expression ?? [])
      .map((literal) => sourceOf(literal).replaceAll('"', "")),
    has: (path) => tree.kind(resolve(directory, path)) === "file",
    address(backendConfig, workspace = "default") {
      const flags = backendConfig.map((value) => `-backend-config=${value}`);
      const given = initArguments({}, flags).backend.map((assignment) => assignedBy(assignment, [directory], tree));
      if (!block || !backend || given.includes(undefined)) return undefined;
      const layers = [settingsOf(block.body, constantScope(tree)), ...given];
      const settings = new Map(layers.flatMap((layer) => [...(layer ?? [])]));
      const located = backend === "local" ? withPathsFrom(directory, settings) : settings;
      const address = stateAddressOf(backend, located, workspace, { checkout: tree.root });
      return address?.includes("${") ? undefined : address;
    },
  };
}
