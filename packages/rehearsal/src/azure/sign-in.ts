import { readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { createServer } from "node:https";
import { text } from "node:stream/consumers";
import { listen, type Reply, send, stop } from "../http.ts";
import type { Certificate } from "./certificate.ts";

export const TENANT_ID = "00000000-0000-4000-8000-000000000001";
export const CLIENT_IDS = {
  plan: "00000000-0000-4000-8000-00000000000a",
  apply: "00000000-0000-4000-8000-00000000000b",
} as const;

/** The environment that a job is bound to. act ignores environments, so its jobs have `any`. */
export type JobEnvironment = keyof typeof CLIENT_IDS | "any";

export interface SignIn {
  readonly url: string;
  stop(): Promise<void>;
}

const EXCHANGE_AUDIENCE = "api://AzureADTokenExchange";
const REQUEST_TOKEN_PREFIX = "id-token-request-for-";

/** What the runner gives a job that has `id-token: write`. */
export function idTokenEnv(signInUrl: string, environment: JobEnvironment): Record<string, string> {
  return {
    ACTIONS_ID_TOKEN_REQUEST_URL: `${signInUrl}/id-token?api-version=2.0`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: `${REQUEST_TOKEN_PREFIX}${environment}`,
  };
}

/** An access token that Azurite accepts. It checks the claims and not the signature. */
export function storageToken(): string {
  return jwt({ iss: `https://sts.windows.net/${TENANT_ID}/`, aud: "https://storage.azure.com", tid: TENANT_ID }, 3600);
}

/** Stands in for GitHub's ID-token service and for Entra, which exchanges those tokens. */
export async function startSignIn({ certPath, keyPath }: Certificate): Promise<SignIn> {
  const idTokens = new Map<string, { readonly audience: string | null; readonly environment: string }>();

  function issueIdToken(request: IncomingMessage, url: URL): Reply {
    const environment = request.headers.authorization?.split(REQUEST_TOKEN_PREFIX)[1];
    if (!environment) return { status: 401, body: { message: "The job has no id-token permission." } };
    const audience = url.searchParams.get("audience");
    const value = jwt({ iss: "https://token.actions.githubusercontent.com", aud: audience, environment }, 300);
    idTokens.set(value, { audience, environment });
    return { status: 200, body: { value } };
  }

  function exchange(form: URLSearchParams): Reply {
    const idToken = idTokens.get(form.get("client_assertion") ?? "");
    const client = Object.entries(CLIENT_IDS).find(([, id]) => id === form.get("client_id"))?.[0];
    if (idToken?.audience !== EXCHANGE_AUDIENCE) {
      return denied(`AADSTS700212: The assertion is not a GitHub ID token for ${EXCHANGE_AUDIENCE}.`);
    }
    if (idToken.environment !== "any" && idToken.environment !== client) {
      return denied(`AADSTS700213: No matching federated identity record for environment ${idToken.environment}.`);
    }
    return { status: 200, body: { token_type: "Bearer", expires_in: 3600, access_token: storageToken() } };
  }

  async function answer(request: IncomingMessage): Promise<Reply> {
    const url = new URL(request.url ?? "/", `https://${request.headers.host}`);
    if (url.pathname === "/id-token") return issueIdToken(request, url);
    if (url.pathname.endsWith("/oauth2/v2.0/token")) return exchange(new URLSearchParams(await text(request)));
    if (url.pathname.endsWith("/.well-known/openid-configuration")) return openIdConfiguration(url);
    return { status: 404, body: { error: "not_found" } };
  }

  const server = createServer({ cert: readFileSync(certPath), key: readFileSync(keyPath) }, (request, response) =>
    answer(request).then(
      (reply) => send(response, reply),
      () => response.destroy(),
    ),
  );
  return { url: `https://127.0.0.1:${await listen(server)}`, stop: () => stop(server) };
}

function denied(description: string): Reply {
  return { status: 401, body: { error: "invalid_client", error_description: description } };
}

function openIdConfiguration(url: URL): Reply {
  const tenant = `${url.origin}/${url.pathname.split("/")[1]}`;
  const body = {
    issuer: `${tenant}/v2.0`,
    authorization_endpoint: `${tenant}/oauth2/v2.0/authorize`,
    token_endpoint: `${tenant}/oauth2/v2.0/token`,
    jwks_uri: `${tenant}/discovery/v2.0/keys`,
  };
  return { status: 200, body };
}

function jwt(claims: Readonly<Record<string, unknown>>, seconds: number): string {
  const now = Math.floor(Date.now() / 1000);
  const parts = [
    { alg: "RS256", typ: "JWT" },
    { ...claims, iat: now - 60, nbf: now - 60, exp: now + seconds },
    "unsigned",
  ];
  return parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
}
