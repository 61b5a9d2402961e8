import type { Reply } from "../http.ts";
import type { ApiCall } from "./call.ts";
import { found, mustExist } from "./error-response.ts";
import type { Team } from "./records.ts";

type TeamCall = ApiCall & { readonly parameters: Readonly<Record<string, unknown>> };

/** No workflow's token has the scope `members`. Only an App's can. */
function teamOf({ need, records, parameters }: TeamCall): Team {
  need("members", "read");
  mustExist(String(parameters.org).toLowerCase() === records.owner);
  return found(records.teams.get(String(parameters.team_slug)));
}

/** The endpoints that read the organization's teams, by their operation id. */
export const TEAM_HANDLERS: Readonly<Record<string, (call: TeamCall) => Reply>> = {
  "teams/get-by-name": (call) => {
    teamOf(call);
    return { status: 200, body: { slug: call.parameters.team_slug } };
  },
  "teams/get-membership-for-user-in-org": (call) => {
    const state = found(teamOf(call)[String(call.parameters.username)]);
    return { status: 200, body: { role: "member", state } };
  },
};
