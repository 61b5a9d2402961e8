import { GATE_NAME } from "@tf-pr-ops/core/report/checks";
import { latestChecks } from "../github/checks.ts";
import { ACTIONS_BOT, type Records } from "../github/records.ts";

export interface CheckResult {
  /** Null while it is pending. */
  readonly conclusion: string | null;
  readonly title: string;
}

/** What a person would see on GitHub. */
export interface GitHubSnapshot {
  readonly gates: Record<string, CheckResult>;
  readonly checks: readonly (CheckResult & {
    readonly pr: number | null;
    readonly name: string;
    readonly summary: string;
  })[];
  readonly comments: readonly {
    readonly pr: number;
    readonly bot: boolean;
    readonly body: string;
    readonly minimized: boolean;
    readonly reactions: readonly string[];
  }[];
  readonly issues: readonly { readonly title: string; readonly state: string; readonly body: string }[];
}

/** The world after a step. The counts and the log are that step's alone. */
export interface Observation extends GitHubSnapshot {
  readonly locks: Record<string, number>;
  readonly jobs: number;
  readonly requests: number;
  readonly writes: number;
  readonly log: string;
}

const STATUS_CONCLUSIONS: Readonly<Record<string, string>> = {
  success: "success",
  failure: "failure",
  error: "failure",
};

/** The merge gate on a commit. Where both a check and a commit status bear its name, both must pass. */
function gateOn(records: Records, sha: string): CheckResult | undefined {
  const checks = latestChecks(records.checks.filter((check) => check.sha === sha && check.name === GATE_NAME));
  const results = checks
    .filter(({ app }) => app !== ACTIONS_BOT || !records.displacedSuites.has(sha))
    .map(({ conclusion, title }) => ({ conclusion, title: title ?? "" }));
  const status = records.statuses.findLast((each) => each.sha === sha && each.context === GATE_NAME);
  if (status)
    results.unshift({ conclusion: STATUS_CONCLUSIONS[status.state] ?? null, title: status.description ?? "" });
  return results.findLast(({ conclusion }) => conclusion !== "success") ?? results.at(-1);
}

export function snapshot(records: Records): GitHubSnapshot {
  const gates = records.pulls.flatMap(({ number, head }) => {
    const gate = gateOn(records, head);
    return gate ? [[number, gate] as const] : [];
  });
  return {
    gates: Object.fromEntries(gates),
    checks: records.checks.map(({ sha, name, conclusion, title, summary }) => ({
      pr: records.pulls.find((pull) => pull.pushes.some((push) => push.sha === sha))?.number ?? null,
      name,
      conclusion,
      title: title ?? "",
      summary: summary ?? "",
    })),
    comments: records.comments
      .filter(({ thread }) => records.pull(thread))
      .map(({ thread, author, body, minimizedAs, reactions }) => ({
        pr: thread,
        bot: author.type === "Bot",
        body,
        minimized: minimizedAs !== undefined,
        reactions: reactions.map(({ content }) => content),
      })),
    issues: records.issues.map(({ title, state, body }) => ({ title, state, body })),
  };
}
