import { randomUUID } from "node:crypto";
import type { CheckContent } from "@tf-pr-ops/core/report/checks";
import type { Check, Checks } from "../../ports/github.ts";
import { type Connection, createOnce, mutate, ONE_ATTEMPT } from "./client.ts";

/** Who writes the checks: the workflow's token, or the checks App. */
export interface CheckWriter {
  readonly connection: Connection;
  owns(app: { readonly id: number; readonly slug?: string | undefined }): boolean;
}

export interface ChecksSettings {
  /** Reads with the workflow's token. */
  readonly connection: Connection;
  readonly writer: () => Promise<CheckWriter>;
  readonly repositoryNodeId: string;
  readonly runId: number;
}

interface Fields {
  status: "completed" | "in_progress";
  conclusion?: CheckContent["conclusion"];
  details_url: string;
  output: { title: string; summary: string };
}

/** `tfpr:RUN:NAME`, where the name is unique until the row is closed by another job. */
const EXTERNAL_ID = /^tfpr:(\d+):/;

export function checks({ connection, writer, repositoryNodeId, runId }: ChecksSettings): Checks {
  const { repo, redact } = connection;
  const fields = ({ conclusion, title, summary, url }: CheckContent): Fields => ({
    ...(conclusion ? { status: "completed", conclusion } : { status: "in_progress" }),
    details_url: url,
    output: { title: redact(title), summary: redact(summary) },
  });

  async function list(sha: string): Promise<(Check & { externalId: string })[]> {
    const { octokit } = connection;
    const { owns } = await writer();
    const runs = await octokit.paginate(octokit.rest.checks.listForRef, {
      ...repo,
      ref: sha,
      filter: "all",
      per_page: 100,
    });
    return runs
      .filter(({ app, external_id }) => app && owns(app) && EXTERNAL_ID.test(external_id ?? ""))
      .map((run) => ({
        id: run.id,
        nodeId: run.node_id,
        name: run.name,
        externalId: run.external_id ?? "",
        runId: Number(EXTERNAL_ID.exec(run.external_id ?? "")?.[1]),
        startedAt: Date.parse(run.started_at ?? ""),
        conclusion: run.conclusion ?? undefined,
        outdated: run.external_id?.endsWith(":outdated") ?? false,
        summary: run.output.summary ?? "",
      }))
      .sort((a, b) => a.id - b.id);
  }

  return {
    list,

    async create(sha, name, content) {
      const { octokit } = (await writer()).connection;
      const externalId = `tfpr:${runId}:${randomUUID()}`;
      const request = { ...repo, head_sha: sha, name, external_id: externalId, ...fields(content), ...ONE_ATTEMPT };
      return createOnce(
        connection,
        async () => (await octokit.rest.checks.create(request)).data.id,
        async () => (await list(sha)).find((check) => check.externalId === externalId)?.id,
      );
    },

    async update(id, content) {
      await (await writer()).connection.octokit.rest.checks.update({ ...repo, check_run_id: id, ...fields(content) });
    },

    async close(rows, as, title) {
      const shared = {
        repositoryId: repositoryNodeId,
        status: "COMPLETED",
        conclusion: as === "outdated" ? "NEUTRAL" : "FAILURE",
      };
      await mutate(
        (await writer()).connection,
        rows.map(({ nodeId, runId: owner, summary }) => ({
          name: "updateCheckRun",
          input: { ...shared, checkRunId: nodeId, externalId: `tfpr:${owner}:${as}`, output: { title, summary } },
        })),
      );
    },
  };
}
