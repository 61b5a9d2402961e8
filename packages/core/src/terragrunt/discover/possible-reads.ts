import { dirname } from "node:path/posix";
import { textsIn } from "../../hcl/symbols.ts";
import { isUnknown, NULL } from "../../hcl/values.ts";
import { noteCommandReads } from "../../terraform/scripts/command-reads.ts";
import type { CommandReader } from "../../terraform/scripts/commands.ts";
import { FILE_URL } from "../../terraform/scripts/mentions.ts";
import { globOf, noteMatches } from "../../terraform/scripts/wildcards.ts";
import type { RecordingTree } from "../../tree/recording-tree.ts";
import { ANY_NAME, noteWithAnyValues } from "../eval/any-value.ts";
import type { Configuration } from "../eval/configuration.ts";
import { collecting, Evaluation } from "../eval/evaluation.ts";
import { noteTerraformPaths } from "../eval/named-paths.ts";
import type { Section } from "../eval/section.ts";
import { moduleSourceOf } from "./module-source.ts";

/** An input such as `file://policy.json` is a path, whatever the module does with it. */
export function noteFileUrls(
  file: Section,
  bases: readonly string[],
  tree: RecordingTree,
  reader: CommandReader,
): void {
  for (const text of textsIn(collecting([], () => file.value("inputs")) ?? NULL)) {
    if (text.search(FILE_URL) === 0) noteCommandReads(tree, reader.read([text], bases), bases);
  }
}

/**
 * Notes what a unit may read in a job whose variables differ, and gives the local modules that it may have there.
 * `varied` is its configuration in the pass "any-environment", and `bases` are its directory and its known modules.
 */
export function noteOtherEnvironments(varied: Configuration, bases: readonly string[], tree: RecordingTree): string[] {
  varied.evaluateAll();
  // The merge alone would hide all but one of the files that an include may be.
  const blocks = [...varied.merged.blocks("terraform"), ...writtenTerraform(varied)];
  return noteTerraformBlocks(blocks, varied.evaluation, { directory: varied.directory, bases, tree });
}

/** The same for a configuration that reads alike anywhere, where only the blocks beneath the merged one are left. */
export function noteUnmerged(configuration: Configuration, bases: readonly string[], tree: RecordingTree): string[] {
  const { evaluation, merged, directory } = configuration;
  const [followed] = merged.blocks("terraform");
  const blocks = writtenTerraform(configuration).filter((block) => block !== followed);
  if (blocks.length === 0) return [];
  return noteTerraformBlocks(blocks, new Evaluation(evaluation.shared, evaluation.chain), { directory, bases, tree });
}

function writtenTerraform({ layers }: Configuration): Section[] {
  return layers.flatMap(({ root }) => root.blocks("terraform"));
}

function noteTerraformBlocks(
  blocks: readonly Section[],
  evaluation: Evaluation,
  { directory, bases, tree }: { directory: string; bases: readonly string[]; tree: RecordingTree },
): string[] {
  const modules = new Set<string>();
  for (const terraform of blocks) {
    const source = collecting([], () => terraform.value("source"));
    for (const module of isUnknown(source) ? moduleSourceOf(source, directory, evaluation.tree).possibleModules : []) {
      for (const each of modulesLike(module, evaluation.tree, tree)) modules.add(each);
    }
    collecting([], () => noteTerraformPaths(evaluation, terraform, bases));
  }
  noteWithAnyValues(tree, evaluation.tree, directory);
  return [...modules].filter((module) => !bases.includes(module));
}

function modulesLike(module: string, varied: RecordingTree, tree: RecordingTree): string[] {
  if (!module.includes(ANY_NAME)) return [module];
  varied.probes.add(module);
  const { directory, pattern } = globOf(module, ANY_NAME);
  return noteMatches(tree, { directory, pattern: `${pattern}/*.{tf,tofu}{,.json}` }).map((file) => dirname(file));
}
