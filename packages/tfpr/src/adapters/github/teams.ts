import type { TeamAnswer } from "@tf-pr-ops/core/decide/approvers";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { type Connection, statusOf, unlessMissing } from "./client.ts";

export interface TeamReader {
  /** Signs in as the checks App, if there is one. No workflow's own token can read a team. */
  readonly app: (() => Promise<{ readonly connection: Connection }>) | undefined;
  warn(message: string): void;
}

export async function membersAmong(
  { app, warn }: TeamReader,
  team: string,
  logins: readonly string[],
): Promise<TeamAnswer> {
  if (!app) return { kind: "unchecked", why: "no-app" };
  const [org = "", team_slug = ""] = team.toLowerCase().split("/");
  try {
    const { teams } = (await app()).connection.octokit.rest;
    // A membership is also missing when the team is, or is hidden.
    if (!(await unlessMissing(teams.getByName({ org, team_slug })))) return { kind: "unchecked", why: "not-found" };
    const members: string[] = [];
    for (const username of logins) {
      const membership = await unlessMissing(teams.getMembershipForUserInOrg({ org, team_slug, username }));
      if (membership?.data.state === "active") members.push(username);
    }
    return { kind: "checked", members };
  } catch (error) {
    warn(`Could not read the team ${team}: ${messageOf(error)}`);
    return { kind: "unchecked", why: statusOf(error) === 403 ? "forbidden" : "failed" };
  }
}
