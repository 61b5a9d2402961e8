// The only file that loads the AWS SDK. Import it on demand.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { IAMClient, ListAccountAliasesCommand } from "@aws-sdk/client-iam";
import {
  AssumeRoleCommand,
  AssumeRoleWithWebIdentityCommand,
  GetCallerIdentityCommand,
  STSClient,
  type STSClientConfig,
} from "@aws-sdk/client-sts";
import { fromHttp } from "@aws-sdk/credential-provider-http";
import { fromIni } from "@aws-sdk/credential-provider-ini";
import { parseKnownFiles } from "@smithy/core/config";
import { buildQueryString } from "@smithy/core/protocols";
import { fromInstanceMetadata } from "@smithy/credential-provider-imds";
import type { AwsCredentialIdentity, HttpRequest, HttpResponse, IniSection } from "@smithy/types";
import type { IamRole } from "@tf-pr-ops/core/terragrunt/eval/iam-role";
import { homeOf } from "../downloads/cache-home.ts";
import { Http } from "../downloads/http.ts";
import type { Environment } from "../process/run-child.ts";

export type Keys = AwsCredentialIdentity;
export type RoleKeys = Keys & { readonly sessionToken: string; readonly expiration: Date };

export interface Caller {
  readonly accountId: string;
  readonly arn: string;
  readonly userId: string;
}

/** Trust policies that ask for Terragrunt's prefix accept it, and an ARN that holds it is the same in every run. */
const SESSION_NAME = "terragrunt-tfpr";
const CREDENTIAL_SETTINGS = /^(aws_access_key_id|role_arn|credential_process|sso_(session|start_url)|login_session)$/;

// The SDK is bundled, so its advice on versions of Node is nothing that a user can act on.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";

export function configFileOf(env: Environment): string {
  return env.AWS_CONFIG_FILE || join(homeOf(env), ".aws", "config");
}

function profileSource(env: Environment): Parameters<typeof parseKnownFiles>[0] & { profile: string } {
  return {
    profile: env.AWS_PROFILE || env.AWS_DEFAULT_PROFILE || "default",
    configFilepath: configFileOf(env),
    filepath: env.AWS_SHARED_CREDENTIALS_FILE || join(homeOf(env), ".aws", "credentials"),
    ignoreCache: true,
  };
}

/** The settings of the profile that `env` selects. Undefined when there is none of that name. */
export async function profileOf(env: Environment): Promise<IniSection | undefined> {
  const source = profileSource(env);
  return (await parseKnownFiles(source))[source.profile];
}

/** AWS as the Go tools reach it from `env`. The SDK's defaults would go by this process's own environment. */
export class Aws {
  readonly #env: Environment;
  readonly #http: Http;

  constructor(env: Environment) {
    this.#env = env;
    this.#http = new Http(env.AWS_CA_BUNDLE ? { ...env, SSL_CERT_FILE: env.AWS_CA_BUNDLE } : env);
  }

  async caller(keys?: Keys): Promise<Caller> {
    const sts = new STSClient(await this.#settings("STS", keys));
    const { Account = "", Arn = "", UserId = "" } = await sts.send(new GetCallerIdentityCommand());
    return { accountId: Account, arn: Arn, userId: UserId };
  }

  async accountAlias(keys?: Keys): Promise<string> {
    const iam = new IAMClient(await this.#settings("IAM", keys));
    return (await iam.send(new ListAccountAliasesCommand())).AccountAliases?.[0] ?? "";
  }

  async assume({ arn, durationSeconds = 3600, sessionName, webIdentityToken: token }: IamRole): Promise<RoleKeys> {
    const sts = new STSClient(await this.#settings("STS"));
    const input = { RoleArn: arn, RoleSessionName: sessionName || SESSION_NAME, DurationSeconds: durationSeconds };
    const WebIdentityToken = token && existsSync(token) ? readFileSync(token, "utf8").trim() : token;
    const { Credentials } = await (WebIdentityToken === undefined
      ? sts.send(new AssumeRoleCommand(input))
      : sts.send(new AssumeRoleWithWebIdentityCommand({ ...input, WebIdentityToken })));
    const { AccessKeyId, SecretAccessKey, SessionToken, Expiration } = Credentials ?? {};
    if (!AccessKeyId || !SecretAccessKey || !SessionToken || !Expiration) throw new Error("STS gave no credentials.");
    return {
      accessKeyId: AccessKeyId,
      secretAccessKey: SecretAccessKey,
      sessionToken: SessionToken,
      expiration: Expiration,
    };
  }

  async #settings(service: "STS" | "IAM", keys?: Keys): Promise<ClientSettings> {
    return { ...(await this.#connection(service)), credentials: keys ?? (() => this.#ownKeys()) };
  }

  async #connection(service: string): Promise<ClientSettings> {
    const env = this.#env;
    const profile = await profileOf(env);
    const endpoint = env[`AWS_ENDPOINT_URL_${service}`] || env.AWS_ENDPOINT_URL || profile?.endpoint_url;
    return {
      region: env.AWS_REGION || env.AWS_DEFAULT_REGION || profile?.region || "us-east-1",
      useFipsEndpoint: (env.AWS_USE_FIPS_ENDPOINT || profile?.use_fips_endpoint) === "true",
      ...(endpoint && { endpoint }),
      requestHandler: { handle: (request: HttpRequest) => this.#send(request) },
    };
  }

  async #send(request: HttpRequest): Promise<{ response: HttpResponse }> {
    const { protocol, hostname, port, path, query = {}, method, headers, body } = request;
    const url = new URL(`${protocol}//${hostname}${port ? `:${port}` : ""}${path}`);
    url.search = buildQueryString(query);
    const reply = await this.#http.send(url, { method, headers, body });
    const answered = Object.entries(reply.headers).map(([name, value]) => [name, String(value)]);
    return { response: { statusCode: reply.statusCode, headers: Object.fromEntries(answered), body: reply.body } };
  }

  /** In the order of the Go SDK, which differs from this one's: the identity must be the one that the tool gets. */
  async #ownKeys(): Promise<Keys> {
    const env = this.#env;
    const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey, AWS_SESSION_TOKEN: session } = env;
    if (accessKeyId && secretAccessKey)
      return { accessKeyId, secretAccessKey, ...(session && { sessionToken: session }) };
    if (env.AWS_WEB_IDENTITY_TOKEN_FILE) {
      if (!env.AWS_ROLE_ARN) throw new Error("AWS_WEB_IDENTITY_TOKEN_FILE is set, and AWS_ROLE_ARN is not.");
      const webIdentityToken = readFileSync(env.AWS_WEB_IDENTITY_TOKEN_FILE, "utf8").trim();
      return this.assume({ arn: env.AWS_ROLE_ARN, sessionName: env.AWS_ROLE_SESSION_NAME, webIdentityToken });
    }
    const profile = await profileOf(env);
    if (!profile && env.AWS_PROFILE) throw new Error(`There is no AWS profile "${env.AWS_PROFILE}".`);
    if (Object.keys(profile ?? {}).some((name) => CREDENTIAL_SETTINGS.test(name))) {
      // Single sign-on has a region and an endpoint of its own, so only the chain of roles is told of ours.
      const { requestHandler, ...connection } = await this.#connection("STS");
      const clientConfig = { requestHandler, ...(profile?.role_arn && !profile.sso_session && connection) };
      return fromIni({ ...profileSource(env), clientConfig })();
    }
    if (env.AWS_CONTAINER_CREDENTIALS_RELATIVE_URI || env.AWS_CONTAINER_CREDENTIALS_FULL_URI) return fromHttp()();
    if (env.AWS_EC2_METADATA_DISABLED?.toLowerCase() === "true") throw new Error(NO_CREDENTIALS);
    return fromInstanceMetadata()().catch(() => Promise.reject(new Error(NO_CREDENTIALS)));
  }
}

type ClientSettings = Pick<STSClientConfig, "region" | "useFipsEndpoint" | "requestHandler" | "credentials"> & {
  readonly endpoint?: string;
};

const NO_CREDENTIALS = "There are no AWS credentials in the environment, in a profile or on this machine.";
