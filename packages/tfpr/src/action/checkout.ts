import { leavesUnitsOut, withProofs } from "@tf-pr-ops/core/decide/left-out/impact";
import { describeObstacle } from "@tf-pr-ops/core/report/obstacles";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import { pathsInEnvironment } from "@tf-pr-ops/core/terraform/init-arguments";
import { assessAll, assessChange, settingsAt, unitsThatDiffer } from "../adapters/git/assess.ts";
import { FetchedParts } from "../adapters/git/fetched-parts.ts";
import { JobClone } from "../adapters/git/job-clone.ts";
import type { PartSource } from "../adapters/git/part-source.ts";
import type { Repository } from "../ports/job.ts";
import { type Runtime, requiredEnv } from "./runtime.ts";

type Values = Readonly<Record<string, string>>;

/** The job's commits. Nothing is fetched before a step asks for one that the checkout lacks. */
export function cloneForJob(runtime: Runtime): JobClone {
  const inherited = Object.entries(runtime.env).flatMap(([name, value]) =>
    value === undefined || name.startsWith("INPUT_") ? [] : [[name, value]],
  );
  return new JobClone({
    url: `${requiredEnv(runtime, "GITHUB_SERVER_URL")}/${requiredEnv(runtime, "GITHUB_REPOSITORY")}`,
    token: runtime.input("token"),
    env: Object.fromEntries(inherited),
    second: runtime.second,
    workspace: requiredEnv(runtime, "GITHUB_WORKSPACE"),
    scratch: requiredEnv(runtime, "RUNNER_TEMP"),
    someCommit: requiredEnv(runtime, "GITHUB_SHA"),
  });
}

export function checkout(clone: JobClone, env: Values, parts: PartSource): Repository {
  const all = async (ref: string): Promise<Impact> => assessAll(await clone.with([ref]), { ref, env, parts });
  return {
    tip: (branch) => clone.tip(branch),
    async assess(base, head, pinned) {
      const fork = await clone.mergeBase(base, head);
      const request = { base, head, fork, pinned, env, parts, wantsProofs: leavesUnitsOut };
      return withProofs(await assessChange(await clone.with([fork]), request), describeObstacle);
    },
    readsArgumentFiles: pathsInEnvironment(env).length > 0,
    pinCatalogs: (pins) => parts.catalogs?.pin(pins),
    assessAll: all,
    assessApplied: all,
    settingsAt: async (ref) => settingsAt(await clone.with([ref]), ref),
    unitsThatDiffer: async (from, to, labels) =>
      unitsThatDiffer(await clone.with([from, to]), { from, to, labels, env, parts }),
  };
}

/** Fetches a job's submodules and LFS files. The workflow's own token reads only this repository and public ones. */
export function partsForJob(runtime: Runtime, env: Values, secrets: Values, clone: JobClone): PartSource {
  const server = requiredEnv(runtime, "GITHUB_SERVER_URL");
  return new FetchedParts({
    server,
    url: `${server}/${requiredEnv(runtime, "GITHUB_REPOSITORY")}`,
    tokens: [secrets.TFPR_GIT_TOKEN ?? "", runtime.input("token")].filter((token) => token !== ""),
    scratch: requiredEnv(runtime, "RUNNER_TEMP"),
    env,
    signal: runtime.signal,
    beforeLocalCatalog: clone.completeHistory,
  });
}
