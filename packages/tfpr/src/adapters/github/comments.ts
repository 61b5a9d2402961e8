import type { Comment, Comments } from "../../ports/github.ts";
import { type Connection, createOnce, type Mutation, mutate, ONE_ATTEMPT, WORKFLOW_BOT } from "./client.ts";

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
