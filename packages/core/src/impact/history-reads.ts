import { basename } from "node:path/posix";
import { withNested } from "../terragrunt/stacks/component.ts";
import { absolute, fromRoot } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { takeInventory } from "../units/inventory.ts";
import { readProjectsFile } from "../units/projects-file.ts";
import { type JobWork, partsInReach, unitsEvaluated } from "./parts-read.ts";

// A job's checkout is one commit. These tell from their text which units need more, and err towards yes.

/** Only a file that holds one of these words can ask for history. */
export const HISTORY_WORDS: readonly string[] = ["git"];

const SUBCOMMANDS =
  "describe|log|shortlog|rev-list|tag|diff|diff-tree|show|show-ref|for-each-ref|name-rev|merge-base|blame|branch|" +
  "cat-file|ls-tree|archive|checkout|worktree|clone";
/** Between the program and its subcommand: flags and their values, in a shell line or in a list of any layout. */
const GAP = String.raw`["',\s\\]+`;
const FLAG = String.raw`(?:-[Cc]${GAP}(?:\$[{(][^})\n]*[})]|[^\s"',])+|--?[\w.=/-]+)`;
const ASKS_GIT = new RegExp(
  String.raw`(?<![\w.-])git(?:${GAP}${FLAG})*${GAP}(?:(?:${SUBCOMMANDS})(?![\w-])|rev-parse[^\n]{0,80}(?:origin/|[~^]))`,
);
const GIT_PROVIDER = /"metio\/git"/;
/** A source in a repository on this machine, which is the checkout. */
const LOCAL_SOURCE = /git::(file:|\.|\/)/;
/** Only its value tells where this one is. */
const COMPUTED_SOURCE = /git::\$\{/;
const COMMENT = /^[ \t]*(#|\/\/).*$/gm;
const CONFIGURATION = /\.(hcl|tf|tofu)(\.json)?$/;
const MAKEFILE = /^(GNUm|M|m)akefile$/;
/** As a command, since it is also a word. */
const RUNS_MAKE = /(^|["'&;|(])[ \t]*make(?![\w-])/m;
/** A hook may run a script that runs another, this many times over. */
const MOST_CALLS = 3;

export function asksForHistory(text: string): boolean {
  const code = text.replace(COMMENT, "");
  return [ASKS_GIT, GIT_PROVIDER, LOCAL_SOURCE].some((pattern) => pattern.test(code));
}

/** A search of the tree's text files. Paths are from the repository's root. */
export interface Search {
  /** The files that hold any of these words. */
  naming(words: readonly string[]): readonly string[];
  /** Those that hold any of `HISTORY_WORDS`. */
  readonly candidates: readonly string[];
}

/** What makes a job need the repository's history, such as `scripts/version.sh`. Undefined when nothing seems to. */
export function historyReader(tree: SourceTree, search: Search, { labels, steps, env }: JobWork): string | undefined {
  const textOf = (path: string): string => new TextDecoder().decode(tree.read(absolute(tree, path)));
  const { files, names } = withCallers(
    search.candidates.filter((path) => asksForHistory(textOf(path))),
    search,
    textOf,
  );
  const step = steps.find((each) => each.kind === "shell" && (asksForHistory(each.run) || runsAny(each.run, names)));
  if (step) return `the step ${step.name}`;
  if (files.length === 0 && !search.candidates.some((path) => COMPUTED_SOURCE.test(textOf(path)))) return undefined;

  const inventory = takeInventory(tree, readProjectsFile(tree), { env });
  // What a job would fetch if these files were in LFS is what it can reach of them.
  const parts = files.map((path) => ({ kind: "lfs" as const, path: absolute(tree, path) }));
  const templates = inventory.stacks.stacks.flatMap(withNested).flatMap(({ components }) => components);
  for (const unit of unitsEvaluated(labels, inventory)) {
    if (LOCAL_SOURCE.test(unit.source ?? "")) return `the source of ${unit.ref.label}`;
    const [file] = partsInReach(unit, inventory.tree, parts);
    if (file) return fromRoot(tree, file.path);
  }
  // A generated unit reads copies of its template's files.
  const copied = parts.find(({ path }) => templates.some(({ source }) => path.startsWith(`${source.path}/`)));
  return copied && fromRoot(tree, copied.path);
}

/** Adds the files that run one of these scripts, and gives the names by which all those scripts are run. */
function withCallers(
  readers: readonly string[],
  search: Search,
  textOf: (path: string) => string,
): { files: string[]; names: string[] } {
  const files = new Set(readers);
  const names = new Set<string>();
  for (let calls = 0; calls < MOST_CALLS; calls++) {
    const scripts = [...files].filter((path) => !CONFIGURATION.test(path)).map((path) => basename(path));
    const added = [...new Set(scripts.map((name) => name.replace(MAKEFILE, "make")))].filter(
      (name) => !names.has(name),
    );
    if (added.length === 0) break;
    for (const name of added) names.add(name);
    for (const path of search.naming(added)) if (runsAny(textOf(path), added)) files.add(path);
  }
  return { files: [...files], names: [...names] };
}

function runsAny(text: string, names: readonly string[]): boolean {
  const code = text.replace(COMMENT, "");
  return names.some((name) => (name === "make" ? RUNS_MAKE.test(code) : code.includes(name)));
}
