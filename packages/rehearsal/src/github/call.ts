import type { Account, Records } from "./records.ts";
import type { Access } from "./tokens.ts";

/** One authenticated request, as a handler sees it. */
export interface ApiCall {
  readonly records: Records;
  readonly account: Account;
  /** Logs that the request needs this permission, and refuses it if the token lacks it. */
  need(scope: string, access: Access): void;
}

/** Issues and pull requests share endpoints, but not permissions. */
export function needThread(call: ApiCall, number: number, access: Access): void {
  call.need(call.records.pull(number) ? "pull-requests" : "issues", access);
}
