import { type CheckContent, GATE_NAME } from "@tf-pr-ops/core/report/checks";
import { clip } from "@tf-pr-ops/core/report/fit";
import type { Checks, MergeGate } from "../../ports/github.ts";
import { type Connection, WORKFLOW_BOT } from "./client.ts";

const DESCRIPTION_LIMIT = 140;

export function checkGate(checks: Checks): MergeGate {
  return {
    list: async (sha) => (await checks.list(sha)).filter(({ name }) => name === GATE_NAME),
    async add(sha, content) {
      await checks.create(sha, GATE_NAME, content);
    },
    finish: (_sha, { id }, content) => checks.update(id, content),
  };
}

/** A status cannot be edited. The newest one stands, so that is the only entry listed. */
export function statusGate({ octokit, repo, redact }: Connection): MergeGate {
  async function add(sha: string, { conclusion, title, url }: CheckContent): Promise<void> {
    const state = conclusion === undefined ? "pending" : conclusion === "success" ? "success" : "failure";
    const description = clip(redact(title), DESCRIPTION_LIMIT);
    await octokit.rest.repos.createCommitStatus({
      ...repo,
      sha,
      context: GATE_NAME,
      state,
      description,
      target_url: url,
    });
  }
  return {
    async list(ref) {
      const newestFirst = await octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, {
        ...repo,
        ref,
        per_page: 100,
      });
      const status = newestFirst.find(
        ({ context, creator }) => context === GATE_NAME && creator?.login === WORKFLOW_BOT,
      );
      if (!status) return [];
      const runId = Number(/\/runs\/(\d+)/.exec(status.target_url ?? "")?.[1]);
      return [{ id: status.id, runId, conclusion: status.state === "pending" ? undefined : status.state }];
    },
    add,
    finish: (sha, _entry, content) => add(sha, content),
  };
}
