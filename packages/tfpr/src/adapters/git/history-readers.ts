import { HISTORY_WORDS, historyReader } from "@tf-pr-ops/core/impact/history-reads";
import type { JobWork } from "@tf-pr-ops/core/impact/parts-read";
import { askGit } from "./git.ts";
import type { PartSource } from "./part-source.ts";
import { Repository } from "./repository.ts";
import { withParts } from "./supply-parts.ts";

/** What, of all that a job runs in the checkout at `dir`, seems to ask git for history. */
export async function findHistoryReader(dir: string, source: PartSource, work: JobWork): Promise<string | undefined> {
  const naming = (words: readonly string[]): string[] => {
    const flags = ["-lIwFz", "--no-color", "--no-recurse-submodules", ...words.flatMap((word) => ["-e", word])];
    const listing = askGit(dir, ["grep", ...flags, "--", ":!*.md", ":!.github/workflows"])?.toString() ?? "";
    return listing.split("\0").filter(Boolean);
  };
  const candidates = naming(HISTORY_WORDS);
  if (candidates.length === 0 && work.steps.length === 0) return undefined;
  const repository = new Repository(dir);
  const tree = repository.tree(repository.commit("HEAD"));
  return withParts([tree], source, () => historyReader(tree, { naming, candidates }, work));
}
