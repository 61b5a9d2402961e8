import type { HclError } from "@tf-pr-ops/core/hcl/diagnostics";
import { createDiscoverer, type Discoverer } from "@tf-pr-ops/core/terragrunt/discover/discover";
import type { Invocation } from "@tf-pr-ops/core/terragrunt/eval/host";
import { configFileIn, STACK_DIRECTORY } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import { type Stack, withNested } from "@tf-pr-ops/core/terragrunt/stacks/component";
import type { StackTree } from "@tf-pr-ops/core/terragrunt/stacks/stack-tree";
import { fromRoot } from "@tf-pr-ops/core/tree/repository-paths";
import type { SourceTree } from "@tf-pr-ops/core/tree/source-tree";
import { LiveStacks } from "@tf-pr-ops/core/units/live-stacks";
import { readProjectsFile } from "@tf-pr-ops/core/units/projects-file";

export interface Overlay {
  /** Absent where the repository is known to have no stack. */
  readonly stackTree: StackTree | undefined;
  /** Of the stacks at or below the directory that was asked about. */
  readonly faults: readonly HclError[];
  isTemplate(path: string): boolean;
}

/** As under Terragrunt, the working directory says where to look, and `projects.yml` only what is no template. */
export function liveStacksIn(disk: SourceTree, directory: string, invocation: Partial<Invocation>): LiveStacks {
  const { units } = readProjectsFile(disk).values.terragrunt;
  return new LiveStacks(
    disk,
    { values: { terragrunt: { root: fromRoot(disk, directory), exclude: [], units } } },
    invocation,
  );
}

/** Whether a unit cannot be placed without a value that only a run can work out, such as a `config_path` from `run_cmd`. */
function needsCommands(stack: Stack, discoverer: Discoverer): boolean {
  return withNested(stack)
    .flatMap(({ components }) => components)
    .filter((component) => component.isUncertain())
    .flatMap(({ directory }) => configFileIn(discoverer.tree, directory) ?? [])
    .some((configPath) => discoverer.discover(configPath).errors.length > 0);
}

export function expandLive(disk: SourceTree, directory: string, invocation: Invocation): Overlay {
  const live = liveStacksIn(disk, directory, invocation);
  const faults = live.faults();
  // Where the stack file alone does not tell, what was generated from it is the best answer.
  const broken = new Set(faults.map(({ stack }) => stack));
  const fromDisk = live.stacks
    .filter(({ file }) => disk.kind(`${file.directory}/${STACK_DIRECTORY}`) === "directory")
    .filter((stack) => broken.has(stack) || needsCommands(stack, createDiscoverer(live.tree, invocation)))
    .map(({ file }) => file.path);
  live.tree.leaveAlone((path) => live.isLeftAlone(path) || fromDisk.includes(path));
  return {
    stackTree: live.tree,
    faults: faults.map(({ error }) => error),
    isTemplate: (path) => live.isTemplate(path),
  };
}
