import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathsInEnvironment } from "@tf-pr-ops/core/terraform/init-arguments";
import { exportApplied } from "../adapters/git/applied-commit.ts";
import { assessAll, assessChange, settingsAt, unitsThatDiffer } from "../adapters/git/assess.ts";
import { FetchedParts } from "../adapters/git/fetched-parts.ts";
import type { PartSource } from "../adapters/git/part-source.ts";
import { Repository as GitRepository } from "../adapters/git/repository.ts";
import type { Repository } from "../ports/job.ts";
import { type Runtime, requiredEnv } from "./runtime.ts";

type Values = Readonly<Record<string, string>>;

/** The job's checkout, which holds every branch with its history. */
export function checkout(dir: string, env: Values, parts: PartSource): Repository {
  return {
    tip: async (branch) => new GitRepository(dir).commit(`refs/remotes/origin/${branch}`),
    assess: (base, head, pinned) => assessChange(dir, { base, head, pinned, env, parts }),
    readsArgumentFiles: pathsInEnvironment(env).length > 0,
    pinCatalogs: (pins) => parts.catalogs?.pin(pins),
    assessAll: (ref) => assessAll(dir, { ref, env, parts }),
    async assessApplied(ref) {
      const scratch = await mkdtemp(join(tmpdir(), "tfpr-applied-"));
      try {
        await exportApplied(dir, ref, parts, scratch);
        return await assessAll(scratch, { ref, env, parts });
      } finally {
        await rm(scratch, { recursive: true, force: true });
      }
    },
    settingsAt: async (ref) => settingsAt(dir, ref),
    unitsThatDiffer: (from, to, labels) => unitsThatDiffer(dir, { from, to, labels, env, parts }),
  };
}

/** Fetches a job's submodules and LFS files. The workflow's own token reads only this repository and public ones. */
export function partsForJob(runtime: Runtime, env: Values, secrets: Values): PartSource {
  const server = requiredEnv(runtime, "GITHUB_SERVER_URL");
  return new FetchedParts({
    server,
    url: `${server}/${requiredEnv(runtime, "GITHUB_REPOSITORY")}`,
    tokens: [secrets.TFPR_GIT_TOKEN ?? "", runtime.input("token")].filter((token) => token !== ""),
    scratch: requiredEnv(runtime, "RUNNER_TEMP"),
    env,
    signal: runtime.signal,
  });
}
