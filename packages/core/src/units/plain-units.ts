import { Buffer } from "node:buffer";
import { resolve } from "node:path/posix";
import { backendOf, moduleFileNames } from "../terraform/module-files.ts";
import { configFileIn } from "../terragrunt/parse/config-files.ts";
import { RecordingTree } from "../tree/recording-tree.ts";
import { absolute } from "../tree/repository-paths.ts";
import type { RootModule } from "./module-reads.ts";
import type { Project } from "./projects-schema.ts";
import { assignedValue, type Definition, type InventoryContext } from "./unit-definition.ts";
import { initReads, type StateSources, unitState } from "./unit-state.ts";

const TOOL_CACHES = new Set([".terraform", ".terragrunt-cache"]);
const BACKEND_HEADER = /\bbackend\s+"?\w+"?\s*\{|\bcloud\s*\{|"(backend|cloud)"\s*:/;

interface BackendDirectory {
  readonly directory: string;
  /** The block is empty, and cannot work unless something else fills it in. */
  readonly isPartial: boolean;
}

/** The directories at or below `top` that have a `backend` or `cloud` block and no Terragrunt configuration. */
export function findBackendDirectories(top: string, { tree, modules }: InventoryContext): BackendDirectory[] {
  const found: BackendDirectory[] = [];
  const directories = [top];
  for (const directory of directories) {
    for (const { name, kind } of tree.list(directory) ?? []) {
      if (kind === "directory" && !TOOL_CACHES.has(name)) directories.push(`${directory}/${name}`);
    }
    // A look at the text spares the parsing of most modules, and finds a root whose backend file is broken.
    const suspects = moduleFileNames(tree, directory).filter((name) =>
      BACKEND_HEADER.test(Buffer.from(tree.read(`${directory}/${name}`) ?? []).toString()),
    );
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

export function plainDefinition(
  { dependsOn, watch: _, workspaces: __, ...project }: Project,
  context: InventoryContext,
): Definition {
  const directory = absolute(context.tree, project.dir);
  const named = project.varFiles.map((path) => resolve(directory, path));
  const reads = new RecordingTree(context.tree);
  for (const path of named) reads.noteFile(path);
  const root: RootModule = {
    directory,
    overlay: [],
    workspace: project.workspace ?? (context.env.TF_WORKSPACE || "default"),
    argument: (name) => assignedValue(name, { directories: [directory], named }, context),
  };
  const sources: StateSources = { label: project.label, directory, root, isOpaque: false };
  return {
    ref: { kind: "plain", ...project },
    directory,
    dependsOn,
    readsOutputsOf: [],
    reads: [reads, ...initReads(sources, context)],
    rootModules: [root],
    source: undefined,
    preventDestroy: false,
    errors: [],
    outputSources: () => [],
    decrypted: new Set(),
    state: () => unitState(sources, context),
  };
}
