import { Buffer } from "node:buffer";
import { resolve } from "node:path/posix";
import { backendOf, moduleFileNames } from "../terraform/module-files.ts";
import { configFileIn } from "../terragrunt/parse/config-files.ts";
import { RecordingTree } from "../tree/recording-tree.ts";
import { absolute } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { directoriesFrom, type PlainProject } from "./listed-projects.ts";
import type { RootModule } from "./module-reads.ts";
import { filesListedBy, watchedArea } from "./stage-files.ts";
import { environmentReads, pinArea } from "./tool-reads.ts";
import { assignedValue, type Definition, type InventoryContext } from "./unit-definition.ts";
import { type StateSources, unitState } from "./unit-state.ts";

const BACKEND_HEADER = /\bbackend\s+"?\w+"?\s*\{|\bcloud\s*\{|"(backend|cloud)"\s*:/;

interface BackendDirectory {
  readonly directory: string;
  /** The block is empty, and cannot work unless something else fills it in. */
  readonly isPartial: boolean;
}

/** The directories at or below `top` that have a `backend` or `cloud` block and no Terragrunt configuration. */
export function findBackendDirectories(top: string, { tree, modules }: InventoryContext): BackendDirectory[] {
  const found: BackendDirectory[] = [];
  for (const directory of directoriesFrom(top, tree)) {
    // A look at the text spares the parsing of most modules, and finds a root whose backend file is broken.
    const suspects = moduleFileNames(tree, directory).filter((name) => mayHoldBackend(tree, `${directory}/${name}`));
    if (suspects.length === 0 || configFileIn(tree, directory)) continue;
    const files = modules.filesIn(directory);
    const backend = backendOf(files);
    if (!backend && !files.some(({ name, error }) => error && suspects.includes(name))) continue;
    const isPartial =
      backend?.type === "backend" && backend.labels[0] !== "local" && backend.body.attributes.size === 0;
    found.push({ directory, isPartial });
  }
  return found;
}

function mayHoldBackend(tree: SourceTree, path: string): boolean {
  // JSON is generated, and can be very large.
  if (path.endsWith(".json") && tree.mayHold?.(path, ['"backend"', '"cloud"']) === false) return false;
  return BACKEND_HEADER.test(Buffer.from(tree.read(path) ?? []).toString());
}

export function plainDefinition({ ref, dependsOn, watch }: PlainProject, shared: InventoryContext): Definition {
  const context = ref.env ? { ...shared, env: { ...shared.env, ...ref.env } } : shared;
  const { tree, env } = context;
  const { label, dir, backendConfig, tool } = ref;
  const directory = absolute(tree, dir);
  const named = ref.varFiles.map((path) => resolve(directory, path));
  const reads = new RecordingTree(tree);
  for (const path of filesListedBy(ref, tree)) reads.noteFile(path);
  const root: RootModule = {
    directory,
    overlay: [],
    workspace: ref.workspace ?? (env.TF_WORKSPACE || "default"),
    argument: (name) => assignedValue(name, { directories: [directory], named }, context),
  };
  const binary = (): string | undefined => tool?.name ?? shared.env.TG_TF_PATH;
  const sources: StateSources = { label, directory, root, isOpaque: false, backendConfig };
  return {
    ref,
    directory,
    dependsOn,
    readsOutputsOf: [],
    reads: [reads, ...environmentReads(env, [directory], tree)],
    areas: [
      ...(tool?.version ? [] : [pinArea({ dir, isTerragrunt: false, binary })]),
      ...watch.map((pattern) => watchedArea(dir, pattern, tree)),
    ],
    watch,
    env,
    rootModules: [root],
    source: undefined,
    preventDestroy: false,
    errors: [],
    outputSources: () => [],
    decrypted: new Set(),
    state: () => unitState(sources, context),
  };
}
