import type { PullRequests } from "../../ports/github.ts";
import { type Connection, unlessMissing } from "./client.ts";
import { reviews } from "./reviews.ts";
import { membersAmong, type TeamReader } from "./teams.ts";

export function pullRequests(connection: Connection, teams: TeamReader): PullRequests {
  const { octokit, repo } = connection;
  const permission: PullRequests["permission"] = async (username) => {
    const response = await unlessMissing(octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }));
    const level = response?.data.permission;
    return level === "admin" || level === "write" || level === "read" ? level : "none";
  };
  return {
    async get(pr) {
      const { data } = (await unlessMissing(octokit.rest.pulls.get({ ...repo, pull_number: pr }))) ?? {};
      if (!data) throw new Error(`This repository has no pull request #${pr}.`);
      // The head's repository is null once a fork has been deleted.
      const headRepository: typeof data.head.repo | null = data.head.repo;
      return {
        number: pr,
        state: data.merged ? "merged" : data.state,
        author: data.user.login,
        head: data.head.sha,
        branch: data.head.ref,
        baseRef: data.base.ref,
        fromFork: headRepository?.id !== data.base.repo.id,
        pushedAt: Date.parse(headRepository?.pushed_at ?? ""),
      };
    },

    listOpen: () =>
      octokit.paginate(octokit.rest.pulls.list, { ...repo, state: "open", per_page: 100 }, ({ data }) =>
        data.map(({ number }) => number),
      ),

    async listUnmerged() {
      const latest = { state: "closed", sort: "updated", direction: "desc", per_page: 100 } as const;
      const { data } = await octokit.rest.pulls.list({ ...repo, ...latest });
      return data.filter(({ merged_at }) => !merged_at).map(({ number, head }) => ({ number, head: head.sha }));
    },

    branchTip: async (branch) => (await octokit.rest.git.getRef({ ...repo, ref: `heads/${branch}` })).data.object.sha,

    async lastPush(branch) {
      const { data } = await octokit.rest.repos.listActivities({ ...repo, ref: `refs/heads/${branch}`, per_page: 1 });
      return data[0] && { after: data[0].after, at: Date.parse(data[0].timestamp) };
    },

    permission,
    ...reviews(connection, permission),
    membersAmong: (team, logins) => membersAmong(teams, team, logins),

    runCreatedAt: async (run_id) =>
      Date.parse((await octokit.rest.actions.getWorkflowRun({ ...repo, run_id })).data.created_at),

    async activeRun(pr) {
      const route = "GET /repos/{owner}/{repo}/actions/concurrency_groups/{concurrency_group_name}";
      const response = await unlessMissing(
        octokit.request(route, { ...repo, concurrency_group_name: `tfpr-pr-${pr}` }),
      );
      const members: { run_id: number; status: string }[] = response?.data.group_members ?? [];
      return members.find(({ status }) => status === "in_progress")?.run_id;
    },
  };
}
