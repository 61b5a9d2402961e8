import type { Comment, Comments } from "../../ports/github.ts";
import { type Connection, createOnce, type Mutation, mutate, ONE_ATTEMPT, WORKFLOW_BOT } from "./client.ts";

const HOUR = 3_600_000;

function toComment(data: {
  node_id: string;
  html_url: string;
  body?: string | undefined;
  created_at: string;
  updated_at: string;
}): Comment {
  return {
    id: data.node_id,
    url: data.html_url,
    body: data.body ?? "",
    at: Date.parse(data.created_at),
    editedAt: Date.parse(data.updated_at),
  };
}

export function comments(connection: Connection): Comments {
  const { octokit, repo, redact } = connection;
  const list = async (pr: number): Promise<Comment[]> => {
    const all = await octokit.paginate(octokit.rest.issues.listComments, { ...repo, issue_number: pr, per_page: 100 });
    return all.filter(({ user }) => user?.login === WORKFLOW_BOT).map(toComment);
  };
  return {
    list,

    async lastHour() {
      const bodies: string[] = [];
      let requestsLeft: number | undefined;
      const newestFirst = { ...repo, sort: "created", direction: "desc", per_page: 100 } as const;
      const pages = octokit.paginate.iterator(octokit.rest.issues.listCommentsForRepo, newestFirst);
      for await (const { data, headers } of pages) {
        // The hour is by GitHub's clock, as the comments' times are.
        const since = Date.parse(headers.date ?? "") - HOUR;
        const recent = data.filter(({ created_at }) => Date.parse(created_at) > since);
        bodies.push(...recent.flatMap(({ user, body = "" }) => (user?.login === WORKFLOW_BOT ? body : [])));
        const left = headers["x-ratelimit-remaining"];
        if (left !== undefined) requestsLeft = Number(left);
        if (recent.length < data.length) break;
      }
      return { comments: bodies, requestsLeft };
    },

    post(pr, text) {
      const body = redact(text);
      return createOnce(
        connection,
        async () =>
          toComment(
            (await octokit.rest.issues.createComment({ ...repo, issue_number: pr, body, ...ONE_ATTEMPT })).data,
          ),
        async () => (await list(pr)).findLast((comment) => comment.body === body),
      );
    },

    edit: (edits) =>
      mutate(
        connection,
        edits.flatMap(({ id, body, minimize }): Mutation[] => [
          { name: "updateIssueComment", input: { id, body: redact(body) } },
          ...(minimize ? [{ name: "minimizeComment", input: { subjectId: id, classifier: "OUTDATED" } } as const] : []),
        ]),
      ),

    remove: (id) => mutate(connection, [{ name: "deleteIssueComment", input: { id } }]),

    async react(commentId, content) {
      await octokit.rest.reactions.createForIssueComment({ ...repo, comment_id: commentId, content });
    },
  };
}
