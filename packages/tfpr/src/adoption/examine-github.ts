import { readWorkflows } from "@tf-pr-ops/core/adoption/callers";
import { checkCallers } from "@tf-pr-ops/core/adoption/check-callers";
import { checkGitHub } from "@tf-pr-ops/core/adoption/check-github";
import { checkLocks } from "@tf-pr-ops/core/adoption/check-locks";
import { type Finding, problem, warning } from "@tf-pr-ops/core/adoption/finding";
import { type GitHubSettings, isHidden, type Variables } from "@tf-pr-ops/core/adoption/github-settings";
import type { SourceTree } from "@tf-pr-ops/core/tree/source-tree";
import { readProjectsFile } from "@tf-pr-ops/core/units/projects-file";
import type { Logger } from "@tf-pr-ops/runner/log";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import { askGit, GitError } from "../adapters/git/git.ts";
import { shippedCallers } from "./shipped-callers.ts";

interface GitHubReading {
  readonly settings?: GitHubSettings;
  /** Why there are no settings. */
  readonly findings: readonly Finding[];
  /** What a plan job sees, when that could be read. */
  readonly variables?: Variables | undefined;
}

const NAME_IT = "Name it with --repo OWNER/NAME.";

interface Context {
  readonly env: Environment;
  readonly log: Logger;
}

/** `labels` are those of all units. `env` stands for a job's variables where GitHub's could not be read. */
export function examineGitHub(
  tree: SourceTree,
  { settings, findings, variables }: GitHubReading,
  labels: readonly string[],
  env: Environment,
): Finding[] {
  const { callers } = checkCallers(shippedCallers(), readWorkflows(tree));
  const locks = checkLocks({ callers, variables: variables ?? env, fromGitHub: variables !== undefined });
  return [...findings, ...(settings ? checkGitHub(settings, labels) : []), ...locks];
}

export async function readGitHub(
  tree: SourceTree,
  named: string | undefined,
  { env, log }: Context,
): Promise<GitHubReading> {
  const token = env.GH_TOKEN || env.GITHUB_TOKEN;
  if (!token) {
    const summary =
      "With no token, the required check, the reviews, the environments and the identities were not checked.";
    return { findings: [warning(summary, "Run: GH_TOKEN=$(gh auth token) tfpr doctor")] };
  }
  const fullName = named ?? originOf(tree.root);
  const [, owner, repo] = /^([\w-]+)\/([\w.-]+)$/.exec(fullName ?? "") ?? [];
  if (!owner || !repo) {
    const summary =
      named === undefined
        ? "The remote origin is not a repository on GitHub."
        : `"${named}" is not a repository's name.`;
    return { findings: [(named === undefined ? warning : problem)(summary, NAME_IT)] };
  }
  try {
    const { readGitHubSettings } = await import("./github-settings.ts");
    const apiUrl = env.GITHUB_API_URL || "https://api.github.com";
    const { environments = [] } = readProjectsFile(tree).values;
    const settings = await readGitHubSettings({ owner, repo }, environments, { token, apiUrl, warn: log.warn });
    const { variables } = settings.standard.plan;
    return { settings, findings: [], variables: isHidden(variables) ? undefined : variables.values };
  } catch (error) {
    if (!(error instanceof Error && "status" in error)) throw error;
    const fix =
      error.status === 404
        ? `Use a token that can see it. If the name is wrong: ${NAME_IT}`
        : "Check the token and the network.";
    return { findings: [problem(`Could not read ${fullName} on GitHub: ${error.message}`, fix)] };
  }
}

/** The host may be an alias from ~/.ssh/config, such as `github-work`. */
function originOf(root: string): string | undefined {
  try {
    const url = askGit(root, ["config", "--get", "remote.origin.url"])?.toString().trim();
    return /github[^/:]*(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/i.exec(url ?? "")?.[1];
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}
