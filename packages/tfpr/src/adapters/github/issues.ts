import type { Issues } from "../../ports/github.ts";
import { type Connection, createOnce, ONE_ATTEMPT, WORKFLOW_BOT } from "./client.ts";

export function issues(connection: Connection): Issues {
  const { octokit, repo, redact } = connection;
  const listOpen: Issues["listOpen"] = async () => {
    const query = { ...repo, state: "open", creator: WORKFLOW_BOT, per_page: 100 } as const;
    const all = await octokit.paginate(octokit.rest.issues.listForRepo, query);
    return all.filter((issue) => !issue.pull_request).map(({ number, body }) => ({ number, body: body ?? "" }));
  };
  return {
    listOpen,

    async open(title, text) {
      const body = redact(text);
      await createOnce(
        connection,
        async () =>
          (await octokit.rest.issues.create({ ...repo, title: redact(title), body, ...ONE_ATTEMPT })).data.number,
        async () => (await listOpen()).find((issue) => issue.body === body)?.number,
      );
    },

    async refresh(issue, title, body) {
      await octokit.rest.issues.update({ ...repo, issue_number: issue, title: redact(title), body: redact(body) });
    },

    async close(issue, body) {
      await octokit.rest.issues.update({ ...repo, issue_number: issue, body: redact(body), state: "closed" });
    },
  };
}
