import { type GitRange, spellRange } from "@tf-pr-ops/core/graph/filter-query";
import { HclError, orError } from "@tf-pr-ops/core/hcl/diagnostics";
import type { Revision } from "@tf-pr-ops/core/impact/compute";
import { impactOfRange, type RangeImpact } from "@tf-pr-ops/core/impact/range";
import { StackTree } from "@tf-pr-ops/core/terragrunt/stacks/stack-tree";
import type { SourceTree } from "@tf-pr-ops/core/tree/source-tree";
import type { Logger } from "@tf-pr-ops/runner/log";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import type { CommitTree } from "../../adapters/git/commit-tree.ts";
import { localParts } from "../../adapters/git/local-parts.ts";
import { Repository } from "../../adapters/git/repository.ts";
import { withParts } from "../../adapters/git/supply-parts.ts";
import { workingTree } from "../../adoption/working-tree.ts";

export interface AssessedRange extends GitRange, RangeImpact {
  /** The commit at which `to` left `from`. */
  readonly fork: string;
  /** Where a unit that the disk lacks can be looked at. */
  treeWith(unit: string): StackTree;
  /** The units that are otherwise on disk than in `to`. */
  readonly differingOnDisk: ReadonlySet<string>;
  /** The units that `from` has changed since the fork. */
  movedOnBase(): Promise<ReadonlySet<string>>;
}

/** What a run writes by itself. Otherwise a plan would make its own unit look edited to the apply. */
const LEFT_BY_RUNS =
  /(^|\/)(\.terraform|\.terragrunt-cache|\.terragrunt-stack)\/|(^|\/)(\.terraform\.lock\.hcl|terragrunt\.rendered\.\w+|terragrunt-debug\.tfvars\.json|error-signals\.json|tfplan(\.json)?)$|\.(tfplan|tfstate|tfstate\.backup)$/;

/** As in a pull request, and in `git diff from...to`, what `from` has gained since the fork is not a change. */
export async function assessRange(
  range: GitRange,
  { cwd, env, log }: { readonly cwd: string; readonly env: Environment; readonly log: Logger },
): Promise<AssessedRange> {
  const repository = new Repository(cwd);
  const parts = localParts(env, log.warn);
  const fork = repository.mergeBase(range.from, range.to);
  const [from, to] = [repository.commit(range.from), repository.commit(range.to)];
  if (fork === to && from !== to) log.warn(`${spellRange(range)} is empty: ${range.from} holds all of ${range.to}.`);
  await repository.survey([fork, from, to]);
  const [earlier, later] = [repository.tree(fork), repository.tree(to)];
  const compare = async (first: CommitTree, second: Revision, others: readonly CommitTree[]): Promise<RangeImpact> => {
    // A stack's fault may only be the lack of a submodule or a catalog.
    const evaluate = (): RangeImpact | HclError => orError(() => impactOfRange(first, second, env));
    const answer = await withParts([first, ...others], parts, evaluate);
    if (answer instanceof HclError) throw answer;
    return answer;
  };
  const sinceFork = (commit: string, tree = repository.tree(commit)): Promise<RangeImpact> =>
    compare(earlier, { tree, changes: repository.diff(fork, commit) }, [tree]);
  const everyUnit = ({ changed, removed }: RangeImpact): Set<string> => new Set([...changed, ...removed.keys()]);

  const impact = await sinceFork(to, later);
  const changes = repository.diffWithDisk(to).filter(({ path }) => !LEFT_BY_RUNS.test(path));
  const onDisk =
    changes.length > 0 &&
    (await compare(later, { tree: { ...workingTree(cwd), catalogs: parts.catalogs }, changes }, []));
  const generated = (tree: SourceTree): StackTree => new StackTree(tree, { invocation: { env } });
  const [before, after] = [generated(earlier), generated(later)];
  return {
    ...range,
    ...impact,
    fork,
    treeWith: (unit) => (impact.removed.has(unit) ? before : after),
    differingOnDisk: onDisk ? everyUnit(onDisk) : new Set(),
    movedOnBase: async () => (from === fork ? new Set() : everyUnit(await sinceFork(from))),
  };
}
