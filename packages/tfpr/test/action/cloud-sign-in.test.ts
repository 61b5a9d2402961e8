import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { signInToClouds } from "@tf-pr-ops/tfpr/action/cloud-sign-in";
import { idTokens } from "@tf-pr-ops/tfpr/adapters/github/id-token";
import { expect, onTestFinished, test, vi } from "vitest";
import { listen, stop } from "../../../rehearsal/src/http.ts";

const role = (name) => `arn:aws:iam::111122223333:role/${name}`;
const PROVIDER = "projects/123/locations/global/workloadIdentityPools/github/providers/acme";
const ACCOUNT = "apply@acme.iam.gserviceaccount.com";

/** A job with its own service of ID tokens, which are numbered. */
async function job(runner = {}) {
  const service = { issued: 0, isDown: false };
  const server = createServer(({ url, headers }, response) => {
    if (service.isDown || headers.authorization !== "Bearer request-token") return response.writeHead(403).end();
    const audience = new URLSearchParams(url).get("audience");
    response.end(JSON.stringify({ value: `${audience} ${++service.issued}` }));
  });
  const env = {
    RUNNER_TEMP: mkdtempSync(join(tmpdir(), "tfpr-job-")),
    GITHUB_RUN_ID: "7",
    ACTIONS_ID_TOKEN_REQUEST_URL: `http://127.0.0.1:${await listen(server)}/token?api-version=2.0`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: "request-token",
    ...runner,
  };
  onTestFinished(() => stop(server).then(() => rmSync(env.RUNNER_TEMP, { recursive: true })));
  const log = { info: vi.fn(), warn: vi.fn() };
  return {
    service,
    log,
    files: () => readdirSync(env.RUNNER_TEMP),
    async signIn(given) {
      const runtime = { env, second: 0.5, idToken: idTokens(env) };
      const signIn = await signInToClouds({ runtime, identity: "apply", given, log });
      onTestFinished(signIn.close);
      return signIn;
    },
  };
}

test("the token for AWS is renewed, also after an outage, in silence, and is then removed", async () => {
  const { service, log, files, signIn } = await job();
  const printed = vi.spyOn(process.stdout, "write");
  onTestFinished(() => printed.mockRestore());
  const { env, close } = await signIn({ AWS_ROLE_ARN: role("apply") });
  const token = () => readFileSync(env.AWS_WEB_IDENTITY_TOKEN_FILE, "utf8");
  expect(token()).toBe("sts.amazonaws.com 1");
  expect(env.AWS_ROLE_SESSION_NAME).toBe("tfpr-7");
  await vi.waitFor(() => expect(token()).not.toBe("sts.amazonaws.com 1"), 30_000);
  expect(statSync(env.AWS_WEB_IDENTITY_TOKEN_FILE).mode & 0o777).toBe(0o600);

  service.isDown = true;
  await vi.waitFor(() => expect(log.warn).toHaveBeenCalledWith(expect.stringContaining("answered 403")), 30_000);
  const stale = token();
  service.isDown = false;
  await vi.waitFor(() => expect(token()).not.toBe(stale), 30_000);
  expect(log.warn).toHaveBeenCalledOnce();
  expect(JSON.stringify([printed.mock.calls, log.info.mock.calls, log.warn.mock.calls])).not.toMatch(
    /com \d|request-t/,
  );
  close();
  expect(files()).toEqual([]);
});

test("Google's file leads to a fresh token, and to the service account if there is one", async () => {
  const { signIn } = await job();
  const fileFor = async (given) => JSON.parse(readFileSync((await signIn(given)).env.GOOGLE_APPLICATION_CREDENTIALS));
  const file = await fileFor({ GCP_WORKLOAD_IDENTITY_PROVIDER: PROVIDER, TFPR_APPLY_GCP_SERVICE_ACCOUNT: ACCOUNT });
  expect(file).toMatchObject({
    type: "external_account",
    audience: `//iam.googleapis.com/${PROVIDER}`,
    service_account_impersonation_url: expect.stringContaining(`/serviceAccounts/${ACCOUNT}:generateAccessToken`),
  });
  const { url, headers, format } = file.credential_source;
  const answer = await (await fetch(url, { headers })).json();
  expect(answer[format.subject_token_field_name]).toBe(`https://iam.googleapis.com/${PROVIDER} 1`);

  const direct = await fileFor({ GCP_WORKLOAD_IDENTITY_PROVIDER: ` //iam.googleapis.com/${PROVIDER}\r\n` });
  expect(direct.audience).toBe(file.audience);
  expect(direct).not.toHaveProperty("service_account_impersonation_url");
});

const USUAL = { AWS_ROLE_ARN: role("usual") };
const OWN = { ...USUAL, TFPR_APPLY_AWS_ROLE_ARN: role("apply") };

test.each([
  ["nothing", {}, {}],
  ["the other job's role", { TFPR_PLAN_AWS_ROLE_ARN: role("plan") }, {}],
  ["a token file that a step writes", { ...USUAL, AWS_WEB_IDENTITY_TOKEN_FILE: "/tmp/token" }, {}],
  ["a token file of the runner's", USUAL, { AWS_WEB_IDENTITY_TOKEN_FILE: "/var/token" }],
  ["keys of the runner's", USUAL, { AWS_ACCESS_KEY_ID: "key" }],
  ["keys in TFPR_ENV", { ...OWN, AWS_ACCESS_KEY_ID: "key" }, {}],
  [
    "a file of its own for Google",
    { GCP_WORKLOAD_IDENTITY_PROVIDER: PROVIDER, GOOGLE_APPLICATION_CREDENTIALS: "f" },
    {},
  ],
  ["no right to a token", USUAL, { ACTIONS_ID_TOKEN_REQUEST_URL: "" }],
])("a job with %s is left as it is", async (_, given, runner) => {
  const { signIn, files } = await job(runner);
  expect([(await signIn(given)).env, files()]).toEqual([{}, []]);
});

test("the job's own role beats the usual variable, and the runner's keys", async () => {
  const { signIn } = await job({ AWS_ACCESS_KEY_ID: "key" });
  expect((await signIn(OWN)).env).toMatchObject({ AWS_ROLE_ARN: role("apply"), AWS_ACCESS_KEY_ID: "" });
});

test.each([
  [{ AWS_ROLE_ARN: "apply" }, {}, 'The variable AWS_ROLE_ARN is "apply". Set it to a role\'s ARN'],
  [{ GCP_WORKLOAD_IDENTITY_PROVIDER: PROVIDER.replace("123", "acme") }, {}, "the project's number"],
  [{ TFPR_APPLY_GCP_SERVICE_ACCOUNT: ACCOUNT }, {}, "GCP_WORKLOAD_IDENTITY_PROVIDER is not set"],
  [{ GCP_WORKLOAD_IDENTITY_PROVIDER: PROVIDER, GCP_SERVICE_ACCOUNT: "apply" }, {}, 'GCP_SERVICE_ACCOUNT is "apply"'],
  [OWN, { ACTIONS_ID_TOKEN_REQUEST_URL: "" }, '"id-token: write"'],
  [OWN, { ACTIONS_ID_TOKEN_REQUEST_TOKEN: "stale" }, "answered 403"],
])("%j on a runner with %j stops the job", async (given, runner, message) => {
  const { signIn, files } = await job(runner);
  await expect(signIn(given)).rejects.toThrow(message);
  expect(files()).toEqual([]);
});
