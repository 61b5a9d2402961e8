import { assessAll, assessChange, unitsThatDiffer } from "../adapters/git/assess.ts";
import { Repository as GitRepository } from "../adapters/git/repository.ts";
import type { Repository } from "../ports/job.ts";

/** The job's checkout, which holds every branch with its history. */
export function checkout(dir: string, env: Readonly<Record<string, string>>): Repository {
  return {
    tip: async (branch) => new GitRepository(dir).commit(`refs/remotes/origin/${branch}`),
    assess: (base, head, pinned) => assessChange(dir, { base, head, pinned, env }),
    assessAll: (ref) => assessAll(dir, { ref, env }),
    unitsThatDiffer: (from, to, labels) => unitsThatDiffer(dir, { from, to, labels, env }),
  };
}
