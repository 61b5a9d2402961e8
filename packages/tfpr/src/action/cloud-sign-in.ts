import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  awsSignIn,
  gcpCredentials,
  gcpSignIn,
  idTokenService,
  isExplicit,
  OTHER_CREDENTIALS,
  type SignInFacts,
} from "@tf-pr-ops/core/decide/sign-in";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { NO_ID_TOKEN } from "../adapters/github/id-token.ts";
import type { JobLog } from "../ports/job.ts";
import { type Runtime, requiredEnv } from "./runtime.ts";

export interface CloudSignIn {
  /** To be laid over the units' environment. */
  readonly env: Readonly<Record<string, string>>;
  /** Stops the renewal, and removes the files. */
  close(): void;
}

interface SignInSettings extends Omit<SignInFacts, "runner"> {
  readonly runtime: Pick<Runtime, "env" | "second" | "idToken">;
  readonly log: Pick<JobLog, "info" | "warn">;
}

/** An ID token lasts about five minutes, and the tools read the file again each time that their session ends. */
const RENEW_SECONDS = 120;
const RETRY_SECONDS = 15;

/** Gives the tools what they need to sign in to AWS and Google Cloud by themselves, for as long as the job runs. */
export async function signInToClouds(settings: SignInSettings): Promise<CloudSignIn> {
  const { runtime, identity, given, log } = settings;
  const facts = { identity, given, runner: runtime.env };
  const [aws, gcp] = [awsSignIn(facts), gcpSignIn(facts)];
  const service = idTokenService(runtime.env);
  if (!service && (aws || gcp)) {
    if (isExplicit("aws", facts) || isExplicit("gcp", facts)) throw new Error(NO_ID_TOKEN);
    log.warn(`Not signing in to ${aws ? "AWS" : "Google Cloud"}. ${NO_ID_TOKEN}`);
  }
  if (!service || (!aws && !gcp)) return { env: {}, close: () => {} };

  const folder = mkdtempSync(join(requiredEnv(runtime, "RUNNER_TEMP"), "tfpr-sign-in-"));
  const closed = new AbortController();
  const close = (): void => {
    closed.abort();
    rmSync(folder, { recursive: true, force: true });
  };
  const env: Record<string, string> = {};
  const outrank = (names: readonly string[]): void => {
    for (const name of names) if (runtime.env[name]) env[name] = "";
  };
  try {
    if (aws) {
      const file = join(folder, "aws-id-token");
      await keepIdToken(file, aws.audience, settings, closed.signal);
      outrank(OTHER_CREDENTIALS.aws);
      env.AWS_ROLE_ARN = aws.role;
      env.AWS_WEB_IDENTITY_TOKEN_FILE = file;
      env.AWS_ROLE_SESSION_NAME = given.AWS_ROLE_SESSION_NAME || `tfpr-${requiredEnv(runtime, "GITHUB_RUN_ID")}`;
      log.info(`The tools sign in to AWS as ${aws.role}.`);
    }
    if (gcp) {
      const file = join(folder, "gcp-credentials.json");
      writeFileSync(file, gcpCredentials(gcp, service), { mode: 0o600 });
      outrank(OTHER_CREDENTIALS.gcp);
      env.GOOGLE_APPLICATION_CREDENTIALS = file;
      env.CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE = file;
      log.info(`The tools sign in to Google Cloud as ${gcp.serviceAccount ?? `a principal of ${gcp.provider}`}.`);
    }
  } catch (error) {
    close();
    throw new Error(`Cannot sign in by OIDC: ${messageOf(error)}\nRun the job again.`);
  }
  return { env, close };
}

/** Writes a token to `file`, and goes on replacing it in the background, whole, so that no reader sees half of one. */
async function keepIdToken(
  file: string,
  audience: string,
  { runtime, log }: SignInSettings,
  signal: AbortSignal,
): Promise<void> {
  const write = async (): Promise<void> => {
    const token = await runtime.idToken(audience);
    signal.throwIfAborted();
    writeFileSync(`${file}.new`, token, { mode: 0o600 });
    renameSync(`${file}.new`, file);
  };
  const renew = async (): Promise<void> => {
    for (let isFailing = false; !signal.aborted; ) {
      try {
        await sleep((isFailing ? RETRY_SECONDS : RENEW_SECONDS) * runtime.second, undefined, { signal, ref: false });
        await write();
        isFailing = false;
      } catch (error) {
        if (!isFailing && !signal.aborted)
          log.warn(`Cannot renew the ID token for AWS, and will keep trying: ${messageOf(error)}`);
        isFailing = true;
      }
    }
  };
  await write();
  void renew();
}
