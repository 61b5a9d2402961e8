import { GAP } from "../../hcl/symbols.ts";
import { isUnknown, NULL, type Value } from "../../hcl/values.ts";
import { noteCommandReads } from "../../terraform/scripts/command-reads.ts";
import { folderOf, resolveFrom } from "../../text/paths.ts";
import type { RecordingTree } from "../../tree/recording-tree.ts";
import { HOOK_TYPES } from "../parse/schema.ts";
import { ANY_NAME } from "./any-value.ts";
import type { Evaluation } from "./evaluation.ts";
import { entriesOf, itemsOf, type Section } from "./section.ts";

const WORD_BREAKS = /[\s"'`;|&<>()=,]+/;
const FILE_OPTION = /^--?(var-file|backend-config)(?:=|$)/;

/** Each string that a value may be: itself, or its options. */
function candidates(value: Value): readonly Value[] {
  return isUnknown(value) && value.options ? value.options.flatMap(itemsOf) : [value];
}

/** Notes the folder that a partly known path lies in. */
function noteKnownFolder(tree: RecordingTree, prefix: string, bases: readonly string[]): void {
  const folder = folderOf(prefix);
  if (folder === "") return;
  for (const base of bases) {
    const path = resolveFrom(base, folder);
    if (tree.covers(path)) tree.noteFolder(path);
  }
}

/**
 * Notes what a command line names: its script, and any other word that is a path in the repository.
 * A folder that holds the unit itself, such as the repository's root, is only a place to run in.
 */
export function noteCommandPaths({ tree, shared }: Evaluation, argv: readonly Value[], bases: readonly string[]): void {
  if (shared.commands) {
    const texts = argv.flatMap(candidates).flatMap((arg) => (typeof arg === "string" ? arg : []));
    const withGaps = texts.map((text) => text.replaceAll(ANY_NAME, GAP));
    // An unknown's last word is cut short, and is left to the rule below.
    const starts = argv.flatMap((arg) => (isUnknown(arg) ? arg.prefix.replace(/\S*$/, "") : []));
    noteCommandReads(tree, shared.commands.read([...withGaps, ...starts], bases), bases);
  }
  for (const arg of argv.flatMap(candidates)) {
    const known = isUnknown(arg) ? arg.prefix : arg;
    if (typeof known !== "string") continue;
    const words = known.split(WORD_BREAKS);
    if (isUnknown(arg)) noteKnownFolder(tree, words.pop() ?? "", bases);
    for (const word of new Set([known, ...words])) {
      for (const base of word === "" ? [] : bases) {
        const path = resolveFrom(base, word);
        const kind = tree.kind(path);
        if (kind === "file") tree.noteFile(path);
        else if (kind === "directory" && !isUnknown(arg) && !bases.some((inner) => `${inner}/`.startsWith(`${path}/`)))
          tree.noteFolder(path);
      }
    }
  }
}

/** The values of `-var-file` and `-backend-config` among a tool's arguments. */
function filesInArguments(args: readonly Value[]): { option: string; file: Value }[] {
  const each = args.flatMap((arg, at) => candidates(arg).map((option) => [option, at] as const));
  return each.flatMap(([arg, at]) => {
    const known = isUnknown(arg) ? arg.prefix : arg;
    const [flag, option] = (typeof known === "string" && FILE_OPTION.exec(known)) || [];
    if (typeof known !== "string" || flag === undefined || option === undefined) return [];
    const rest = known.slice(flag.length);
    const value = flag.endsWith("=") ? (isUnknown(arg) ? { ...arg, prefix: rest } : rest) : args[at + 1];
    return (value === undefined ? [] : candidates(value))
      .filter((file) => !(typeof file === "string" && option === "backend-config" && file.includes("=")))
      .map((file) => ({ option, file }));
  });
}

/**
 * Notes the files that the `terraform` block names, and gives the var files among them. The tool runs where the
 * unit's files lie over the module's, so a relative path may start from any of `bases`, the unit's directory first.
 */
export function noteTerraformPaths(evaluation: Evaluation, terraform: Section, bases: readonly string[]): string[] {
  const { tree } = evaluation;
  const listed = (block: Section, attribute: string): Value[] => itemsOf(block.value(attribute)).flatMap(candidates);
  const note = (file: Value): string[] => {
    if (isUnknown(file)) noteKnownFolder(tree, file.prefix, bases);
    if (typeof file !== "string" || file === "") return [];
    const paths = bases
      .map((base) => resolveFrom(base, file))
      .filter((path, at) => at === 0 || path.includes(ANY_NAME) || tree.kind(path) === "file");
    for (const path of paths) tree.noteFile(path);
    return paths;
  };

  const varFiles = new Set<string>();
  for (const block of terraform.blocks("extra_arguments")) {
    const fromEnvironment = [...entriesOf(block.value("env_vars"))].flatMap(([name, value]) =>
      (name.startsWith("TF_CLI_ARGS") ? candidates(value) : []).flatMap((text) =>
        typeof text === "string" ? text.replace(/["']/g, "").split(/\s+/) : [],
      ),
    );
    const named = [
      ...[...listed(block, "required_var_files"), ...listed(block, "optional_var_files")].map((file) => ({
        option: "var-file",
        file,
      })),
      ...filesInArguments([...itemsOf(block.value("arguments")), ...fromEnvironment]),
    ];
    for (const { option, file } of named) {
      for (const path of note(file)) if (option === "var-file") varFiles.add(path);
    }
  }
  for (const hook of HOOK_TYPES.flatMap((type) => terraform.blocks(type))) {
    const places = candidates(hook.value("working_dir") ?? NULL).flatMap((directory) =>
      typeof directory === "string" ? bases.map((base) => resolveFrom(base, directory)) : [],
    );
    noteCommandPaths(evaluation, itemsOf(hook.value("execute")), [...places, ...bases]);
  }
  return [...varFiles];
}
