import { type Cloud, GCP_PROVIDER_VARIABLE, IDENTITY_VARIABLES, type Identity, identityOn } from "./cloud-identity.ts";

type Environment = Readonly<Record<string, string | undefined>>;

export interface SignInFacts {
  readonly identity: Identity;
  /** The job's variables, and over them TFPR_ENV. */
  readonly given: Environment;
  /** What the runner, or an earlier step of the job, has set. */
  readonly runner: Environment;
}

export interface AwsSignIn {
  readonly role: string;
  readonly audience: string;
}

export interface GcpSignIn {
  readonly provider: string;
  readonly serviceAccount: string | undefined;
  readonly audience: string;
}

/** How a job that has `id-token: write` asks GitHub for an ID token. */
export interface IdTokenService {
  readonly url: string;
  readonly token: string;
}

/** The variables by which the tools find other credentials, and would prefer them. */
export const OTHER_CREDENTIALS = {
  aws: ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"],
  gcp: ["GOOGLE_APPLICATION_CREDENTIALS", "GOOGLE_CREDENTIALS", "GOOGLE_OAUTH_ACCESS_TOKEN"],
} as const;

const ROLE = /^arn:aws[\w-]*:iam::\d{12}:role\/[\x21-\x7e]+$/;
const PROVIDER = /^projects\/\d+\/locations\/global\/workloadIdentityPools\/[\w-]+\/providers\/[\w-]+$/;
const SERVICE_ACCOUNT = /^[\w.-]+@[\w.-]+\.gserviceaccount\.com$/;

/** Undefined when the job names no role, or has credentials of its own. A malformed variable throws. */
export function awsSignIn(facts: SignInFacts): AwsSignIn | undefined {
  const { identity, given, runner } = facts;
  const role = identityOn("aws", identity, given);
  if (!role || hasOwnCredentials("aws", facts)) return undefined;
  // With a token file, AWS_ROLE_ARN is the SDK's own variable, and somebody else writes that file.
  const hasTokenFile = given.AWS_WEB_IDENTITY_TOKEN_FILE || runner.AWS_WEB_IDENTITY_TOKEN_FILE;
  if (hasTokenFile && !isExplicit("aws", facts)) return undefined;
  check(role.variable, role.value, ROLE, "a role's ARN, such as arn:aws:iam::111122223333:role/plan");
  return { role: role.value, audience: given.TFPR_AWS_AUDIENCE?.trim() || "sts.amazonaws.com" };
}

/** Undefined when the job names no provider, or has credentials of its own. A malformed variable throws. */
export function gcpSignIn(facts: SignInFacts): GcpSignIn | undefined {
  const { identity, given } = facts;
  const provider = given[GCP_PROVIDER_VARIABLE]?.trim().replace(/^(https:)?\/\/iam\.googleapis\.com\//, "") ?? "";
  if ((!provider && !isExplicit("gcp", facts)) || hasOwnCredentials("gcp", facts)) return undefined;
  const shape = "projects/NUMBER/locations/global/workloadIdentityPools/POOL/providers/PROVIDER";
  check(GCP_PROVIDER_VARIABLE, provider, PROVIDER, `${shape}, with the project's number and not its ID`);
  const account = identityOn("gcp", identity, given);
  if (account)
    check(account.variable, account.value, SERVICE_ACCOUNT, "an address such as plan@PROJECT.iam.gserviceaccount.com");
  const audience = given.TFPR_GCP_AUDIENCE?.trim() || `https://iam.googleapis.com/${provider}`;
  return { provider, serviceAccount: account?.value, audience };
}

/** Whether the identity is named by a variable that only this product reads. Other workflows may use the usual ones. */
export function isExplicit(cloud: Cloud, { identity, given }: SignInFacts): boolean {
  return identityOn(cloud, identity, given)?.variable === IDENTITY_VARIABLES[cloud][identity];
}

function hasOwnCredentials(cloud: keyof typeof OTHER_CREDENTIALS, facts: SignInFacts): boolean {
  const sources = isExplicit(cloud, facts) ? [facts.given] : [facts.given, facts.runner];
  return sources.some((env) => OTHER_CREDENTIALS[cloud].some((name) => env[name]));
}

export class MalformedVariable extends Error {
  readonly fault: string;
  readonly fix: string;

  constructor(variable: string, value: string, wanted: string) {
    const fault = `The variable ${variable} is ${value ? `"${value}"` : "not set"}`;
    const fix = `Set it to ${wanted}.`;
    super(`${fault}. ${fix}`);
    this.fault = fault;
    this.fix = fix;
  }
}

function check(variable: string, value: string, shape: RegExp, wanted: string): void {
  if (!shape.test(value)) throw new MalformedVariable(variable, value, wanted);
}

export function idTokenService(env: Environment): IdTokenService | undefined {
  const { ACTIONS_ID_TOKEN_REQUEST_URL: url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: token } = env;
  return url && token ? { url, token } : undefined;
}

export function idTokenUrl({ url }: IdTokenService, audience: string): string {
  return `${url}&audience=${encodeURIComponent(audience)}`;
}

/** The file with which Google's libraries ask GitHub for an ID token whenever they need one. */
export function gcpCredentials({ provider, serviceAccount, audience }: GcpSignIn, service: IdTokenService): string {
  return JSON.stringify({
    type: "external_account",
    audience: `//iam.googleapis.com/${provider}`,
    subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
    token_url: "https://sts.googleapis.com/v1/token",
    credential_source: {
      url: idTokenUrl(service, audience),
      headers: { Authorization: `Bearer ${service.token}` },
      format: { type: "json", subject_token_field_name: "value" },
    },
    ...(serviceAccount && {
      service_account_impersonation_url: `https://iamcredentials.googleapis.com/v1/projects/-/serviceAccounts/${serviceAccount}:generateAccessToken`,
    }),
  });
}
