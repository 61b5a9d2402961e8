import type { AzureEndpoints } from "../azure/azure.ts";
import type { GitHubStandIn } from "../github/stand-in.ts";
import type { View } from "../github/views.ts";
import type { Environments } from "./environments.ts";

/** The callers in `workflows/`. */
export const CALLERS = {
  plan: "tf-pr-ops-pr.yml",
  ops: "tf-pr-ops.yml",
  unlock: "tf-pr-ops-unlock.yml",
  drift: "tf-pr-ops-drift.yml",
} as const;

/** An event, with the run that it starts. */
export interface RunEvent {
  readonly name:
    | "pull_request"
    | "pull_request_review"
    | "issue_comment"
    | "merge_group"
    | "workflow_dispatch"
    | "schedule";
  readonly payload: View;
  /** The caller that listens for it. Each has its own run numbers. */
  readonly workflow: keyof typeof CALLERS;
  readonly runId: number;
  readonly runNumber: number;
  readonly actor: string;
  readonly ref: string;
  readonly sha: string;
  /** Such a run gets a read-only token, no secrets and no ID token. */
  readonly fromFork: boolean;
}

/** What every run of one world shares. */
export interface WorldContext {
  readonly github: GitHubStandIn;
  readonly azure: AzureEndpoints;
  readonly variables: Record<string, string>;
  readonly secrets: Record<string, string>;
  readonly environments: Environments;
  readonly stateDir: string;
  /** A folder that is deleted with the world. */
  readonly scratch: string;
  /** Aborting interrupts whatever is running. */
  readonly signal: AbortSignal;
}

export interface RunResult {
  /** Jobs that ran; skipped ones do not count. */
  readonly jobs: number;
  readonly log: string;
}

export type WorkflowRunner = (event: RunEvent, context: WorldContext) => Promise<RunResult>;

/** A runner's own environment. Nothing of the user's reaches it but PATH. */
export function machineEnv({ azure, stateDir, scratch }: WorldContext): Record<string, string> {
  return {
    PATH: process.env.PATH ?? "",
    HOME: scratch,
    CHECKPOINT_DISABLE: "1",
    // act and the tools end within moments here, and Go's collector would take a quarter of their time.
    GOGC: "800",
    // act's matrix jobs write to one map without a lock, which now and then crashes it if they run on two threads.
    GOMAXPROCS: "1",
    // A rehearsal has no network, so a submodule's URL may be a local path, which git otherwise refuses.
    GIT_ALLOW_PROTOCOL: "file:git:http:https:ssh",
    NODE_EXTRA_CA_CERTS: azure.certPath,
    STATE_DIR: stateDir,
  };
}

/** The variables that every job of the run starts with. */
export function runEnv(event: RunEvent, context: WorldContext): Record<string, string> {
  const { url, id, owner, fullName } = context.github.records;
  return {
    ...machineEnv(context),
    GITHUB_API_URL: url,
    GITHUB_GRAPHQL_URL: `${url}/graphql`,
    GITHUB_SERVER_URL: url,
    GITHUB_REPOSITORY: fullName,
    GITHUB_REPOSITORY_ID: String(id),
    GITHUB_REPOSITORY_OWNER: owner,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_ACTOR: event.actor,
    GITHUB_TRIGGERING_ACTOR: event.actor,
    GITHUB_REF: event.ref,
    GITHUB_SHA: event.sha,
    GITHUB_RUN_ID: String(event.runId),
    GITHUB_RUN_NUMBER: String(event.runNumber),
    GITHUB_RUN_ATTEMPT: "1",
  };
}
