import type { Engine } from "./callers.ts";
import { type Finding, problem, warning } from "./finding.ts";

/** What an engine's ref names in its repository. */
export type EngineRef =
  | { readonly kind: "tag"; readonly commit: string; readonly isAnnotated: boolean }
  | { readonly kind: "commit" | "branch" | "missing" }
  | { readonly kind: "unknown"; readonly reason: string };

export function isCommit(ref: string): boolean {
  return /^[0-9a-f]{40}$/.test(ref);
}

export function looksLikeBranch(ref: string): boolean {
  return !isCommit(ref) && !/^v?\d+(\.\d+)*([-+].+)?$/.test(ref);
}

/** What to ask `git ls-remote` for. Only an annotated tag has the second, which is its commit. */
export function refNames(ref: string): [tag: string, peeled: string, branch: string] {
  return [`refs/tags/${ref}`, `refs/tags/${ref}^{}`, `refs/heads/${ref}`];
}

/** Reads the output of `git ls-remote`. A tag outranks a branch, as it does in a `uses` line. */
export function engineRefIn(listing: string, ref: string): EngineRef {
  const lines = listing.split("\n").map((line) => line.split("\t"));
  const [tag, peeled, branch] = refNames(ref).map((name) => lines.find(([, listed]) => listed === name)?.[0]);
  if (tag) return { kind: "tag", commit: peeled ?? tag, isAnnotated: peeled !== undefined };
  return { kind: branch ? "branch" : "missing" };
}

export function checkEngineRef({ repository, ref }: Engine, named: EngineRef): Finding[] {
  const engine = `${repository}@${ref}`;
  const pinIt = (commit: string): string => `Pin its commit: tfpr setup --engine ${repository}@${commit} --force`;
  if (named.kind === "tag" && named.isAnnotated) {
    const summary = `${engine} is an annotated tag, by which GitHub does not find the engine's own workflows, so every run fails.`;
    return [problem(summary, pinIt(named.commit))];
  }
  if (named.kind === "missing") {
    const fix = `Push it, or name a full commit: tfpr setup --engine ${repository}@COMMIT --force`;
    return [problem(`${repository} has no tag or branch ${ref}.`, fix)];
  }
  if (named.kind !== "unknown") return [];
  const summary = `Could not check that ${engine} is not an annotated tag, which would fail every run: ${named.reason}`;
  return [warning(summary, `${pinIt("COMMIT")}, where COMMIT is git rev-parse '${ref}^{commit}' in the engine.`)];
}
