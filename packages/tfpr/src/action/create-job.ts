import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Clock } from "@tf-pr-ops/core/decide/clock";
import type { Identity } from "@tf-pr-ops/core/decide/cloud-identity";
import type { Redactor } from "@tf-pr-ops/core/plan/redactor";
import { mapVisibleText } from "@tf-pr-ops/core/stored/marker";
import { once } from "@tf-pr-ops/core/text/memoize";
import { appWriter, workflowWriter } from "../adapters/github/check-writer.ts";
import { checks } from "../adapters/github/checks.ts";
import { type Connection, clientMaker } from "../adapters/github/client.ts";
import { comments } from "../adapters/github/comments.ts";
import type { Payload } from "../adapters/github/event.ts";
import { issues } from "../adapters/github/issues.ts";
import { checkGate, statusGate } from "../adapters/github/merge-gate.ts";
import { mirroredGate } from "../adapters/github/mirrored-gate.ts";
import { pullRequests } from "../adapters/github/pull-requests.ts";
import { gitLedger } from "../adapters/ledger/git-ledger.ts";
import { tableLedger } from "../adapters/ledger/table-ledger.ts";
import type { Artifacts, Job, JobLog } from "../ports/job.ts";
import type { Ledger } from "../ports/ledger.ts";
import { withoutRegistration } from "./azure-registration.ts";
import { interruption } from "./cancellation.ts";
import { checkout, cloneForJob, partsForJob } from "./checkout.ts";
import { signInToClouds } from "./cloud-sign-in.ts";
import { loadVariables } from "./load-variables.ts";
import { type Runtime, requiredEnv } from "./runtime.ts";
import { parseEnvSecret, unitEnvironment } from "./unit-environment.ts";
import type { Variables } from "./variables.ts";

export interface JobSettings {
  readonly runtime: Runtime;
  readonly payload: Payload;
  readonly identity: Identity;
  readonly log: JobLog;
  readonly redactor: Redactor;
}

/** Connects a step to GitHub, the clouds, the checkout and the tools. */
export function createJob(given: JobSettings): Job {
  const settings = { ...given, runtime: hidingIdTokens(given) };
  const { runtime, identity, log, redactor } = settings;
  const variables = loadVariables(runtime);
  const secrets = parseEnvSecret(runtime.input("env"));
  const tokens = [
    runtime.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN ?? "",
    ...["token", "app-key", "digest-key"].map(runtime.input),
  ];
  redactor.learn([...Object.values(secrets), ...tokens]);
  const env = unitEnvironment(runtime.env, variables, secrets, identity);
  const clone = cloneForJob(runtime);
  const parts = partsForJob(runtime, env, secrets, clone);
  const history = variables.text("TFPR_FETCH_HISTORY") ? variables.flag("TFPR_FETCH_HISTORY", false) : undefined;

  const id = Number(requiredEnv(runtime, "GITHUB_RUN_ID"));
  const url = `${requiredEnv(runtime, "GITHUB_SERVER_URL")}/${requiredEnv(runtime, "GITHUB_REPOSITORY")}/actions/runs/${id}`;
  const jobId = runtime.input("job-id");
  const locksDisabled = variables.flag("TFPR_DISABLE_LOCKS", false);
  const interrupt = interruption(runtime, log);

  return {
    run: {
      id,
      url,
      number: Number(runtime.env.GITHUB_RUN_NUMBER),
      attempt: Number(runtime.env.GITHUB_RUN_ATTEMPT ?? 1),
    },
    url: jobId ? `${url}/job/${jobId}` : url,
    options: {
      allowUnreviewed: variables.flag("TFPR_ALLOW_UNREVIEWED_APPLY", false),
      minimizeOutdated: variables.flag("TFPR_MINIMIZE_OUTDATED", true),
      digestKey: runtime.input("digest-key") || undefined,
      secrets: Object.values(secrets),
      locksDisabled,
      parallelism: availableParallelism(),
    },
    ...gitHub(settings, variables, id),
    ledger: locksDisabled ? undefined : ledgerFor(settings, variables),
    repository: checkout(clone, env, parts),
    artifacts: artifactFolder(join(requiredEnv(runtime, "RUNNER_TEMP"), "tfpr")),
    log,
    redactor,
    signal: runtime.signal,
    async openExecutor(manifest, targets) {
      const { openExecutor } = await import("./unit-executor.ts");
      const toolEnv = withoutRegistration(env, identity, requiredEnv(runtime, "GITHUB_WORKSPACE"));
      const signIn = await signInToClouds({ runtime, identity, given: { ...variables.all, ...secrets }, log });
      try {
        const executor = await openExecutor({
          runtime: { ...runtime, signal: interrupt },
          env: { ...toolEnv, ...signIn.env },
          hide: (values) => redactor.learn(values),
          clone,
          history,
          parts,
          log,
          manifest,
          targets,
        });
        return { ...executor, close: () => executor.close().finally(signIn.close) };
      } catch (error) {
        signIn.close();
        throw error;
      }
    },
    clock: new Clock(Date.now),
    pause: (seconds) => sleep(Math.random() * seconds * runtime.second),
  };
}

function hidingIdTokens({ runtime, redactor }: JobSettings): Runtime {
  return {
    ...runtime,
    async idToken(audience) {
      const token = await runtime.idToken(audience);
      redactor.learn([token]);
      return token;
    },
  };
}

/** The steps whose jobs run the repository's code, and so never get a token that can push. */
const RUNS_CODE = ["plan", "apply"];
/** The steps whose jobs bind no environment, and so cannot sign in to Azure. */
const NO_ENVIRONMENT = ["gate", "discover", "claim", "abandon"];

function ledgerFor({ runtime, payload, identity }: JobSettings, variables: Variables): Ledger | undefined {
  const step = runtime.input("step");
  const endpoint = variables.tableEndpoint();
  const { second } = runtime;
  if (endpoint === undefined) {
    return gitLedger({
      url: `${requiredEnv(runtime, "GITHUB_SERVER_URL")}/${requiredEnv(runtime, "GITHUB_REPOSITORY")}`,
      token: runtime.input("token"),
      scratch: requiredEnv(runtime, "RUNNER_TEMP"),
      readOnly: RUNS_CODE.includes(step),
      second,
    });
  }
  if (NO_ENVIRONMENT.includes(step)) return undefined;
  return tableLedger({
    endpoint,
    table: variables.text("TFPR_LOCK_TABLE") ?? "tfprlocks",
    tenantId: variables.text("AZURE_TENANT_ID"),
    clientId: variables.clientId(identity),
    authorityHost: variables.text("AZURE_AUTHORITY_HOST"),
    repositoryId: String(payload.repository.id),
    idToken: () => runtime.idToken(variables.text("TFPR_AZURE_AUDIENCE") ?? "api://AzureADTokenExchange"),
    second,
  });
}

function gitHub(
  { runtime, payload, log, redactor }: JobSettings,
  variables: Variables,
  runId: number,
): Pick<Job, "pulls" | "comments" | "checks" | "mergeGate" | "issues"> {
  const { second } = runtime;
  const [owner = "", repo = ""] = requiredEnv(runtime, "GITHUB_REPOSITORY").split("/");
  const makeClient = clientMaker({ apiUrl: requiredEnv(runtime, "GITHUB_API_URL"), second, warn: log.warn });
  const connection: Connection = {
    octokit: makeClient({ auth: runtime.input("token") }),
    repo: { owner, repo },
    second,
    redact: (body) => mapVisibleText(body, (text) => redactor.redact(text)),
  };
  const app = variables.text("TFPR_CHECKS_APP_CLIENT_ID");
  const writer = once(async () =>
    app ? appWriter(connection, makeClient, app, runtime.input("app-key")) : workflowWriter(connection),
  );
  const checkRuns = checks({ connection, writer, repositoryNodeId: payload.repository.node_id, runId });
  const [check, status] = [checkGate(checkRuns), statusGate(connection)];
  // An App's checks have a suite of their own, which no run displaces.
  const usualGate = app ? check : mirroredGate(check, status);
  return {
    pulls: pullRequests(connection, { app: app ? writer : undefined, warn: log.warn }),
    comments: comments(connection),
    checks: checkRuns,
    mergeGate: variables.flag("TFPR_GATE_AS_STATUS", false) ? status : usualGate,
    issues: issues(connection),
  };
}

function artifactFolder(dir: string): Artifacts {
  return {
    read: async (name) => (existsSync(join(dir, name)) ? readFile(join(dir, name), "utf8") : undefined),
    async write(name, text) {
      await mkdir(dir, { recursive: true });
      await writeFile(join(dir, name), text);
    },
  };
}
