import { createHash } from "node:crypto";
import { join } from "node:path/posix";
import { UNKNOWN_PLACEHOLDER } from "../hcl/unknowns.ts";
import { parsePostgres, parseUrl } from "./connection-strings.ts";

/** One state's backend settings, as text. A setting that is not set is "". */
export interface BackendSettings {
  /** Empty for the default workspace. */
  readonly workspace: string;
  /** The first that is set among settings, such as `key` or `endpoints.s3`, and variables, such as `$PG_CONN_STR`. */
  get(...names: string[]): string;
  /** The same, for a part without which there is no address. */
  need(...names: string[]): string;
  /** Whether a setting is given as "", which is not always its default. */
  isBlank(name: string): boolean;
}

type Locate = (settings: BackendSettings) => string | undefined;

const STATE_FILE = "terraform.tfstate";
/** Regional, FIPS and VPC endpoints all lead to the same buckets. */
const AWS_HOST = /\.(amazonaws\.com(\.cn)?|api\.aws)$/;
/** Also the parts of a signed URL of S3, Google Cloud or Azure, which change with each signature. */
const CREDENTIAL_PARAMETER =
  /token|secret|passw|credential|signature|(api|access)[-_]?key|^(auth|user(name)?|expires|sig|s[eprtv]|spr|x-(amz|goog)-.*)$/i;

/** For each backend that OpenTofu or Terraform ships, where it keeps a workspace's state. */
export const BACKENDS: ReadonlyMap<string, Locate> = new Map(
  Object.entries({ local, s3, azurerm, gcs, http, consul, pg, kubernetes, oss, cos, oci, remote, cloud }),
);

function local({ get, workspace }: BackendSettings): string | undefined {
  const path = workspace ? join(get("workspace_dir"), workspace, STATE_FILE) : join(get("path"));
  return path.startsWith("/") || path.startsWith("${") ? path : undefined;
}

function s3({ get, need, isBlank, workspace }: BackendSettings): string | undefined {
  const prefix = workspace && !isBlank("workspace_key_prefix") ? get("workspace_key_prefix") || "env:" : "";
  const object = `${need("bucket")}/${workspace ? join(prefix, workspace, need("key")) : need("key")}`;
  const endpoint = get("endpoints.s3", "endpoint", "$AWS_ENDPOINT_URL_S3", "$AWS_S3_ENDPOINT", "$AWS_ENDPOINT_URL");
  const server = serverOf(endpoint);
  return at(object, server?.match(AWS_HOST) ? "" : server);
}

function azurerm({ get, need, workspace }: BackendSettings): string | undefined {
  const blob = `${need("storage_account_name")}/${need("container_name")}/${need("key")}`;
  // An account's name is unique only within one of Azure's clouds.
  const [sovereign = ""] = /china|usgovernment/.exec(get("environment", "$ARM_ENVIRONMENT").toLowerCase()) ?? [];
  return at(workspace ? `${blob}env:${workspace}` : blob, sovereign);
}

function gcs({ get, need, workspace }: BackendSettings): string {
  return join(need("bucket"), get("prefix"), `${workspace || "default"}.tfstate`);
}

function http({ need }: BackendSettings): string | undefined {
  const url = parseUrl(need("address", "$TF_HTTP_ADDRESS"));
  if (url === undefined) return undefined;
  const query = [...url.query].filter(([name]) => !CREDENTIAL_PARAMETER.test(name)).sort();
  if (query.length === 0) return `${url.server}${url.path}`;
  // What is left may name the state, or be a credential under another name.
  const text = JSON.stringify(query);
  const digest = createHash("sha256").update(text).digest("hex").slice(0, 12);
  return `${url.server}${url.path}?${digest}${text.includes("${") ? `\${${UNKNOWN_PLACEHOLDER}}` : ""}`;
}

function consul({ get, need, workspace }: BackendSettings): string | undefined {
  const server = serverOf(get("address", "$CONSUL_HTTP_ADDR") || "127.0.0.1:8500");
  const path = workspace ? `${need("path")}-env:${workspace}` : need("path");
  return at(path, server && join(server, get("datacenter")));
}

function pg({ get, workspace }: BackendSettings): string | undefined {
  const connection = get("conn_str", "$PG_CONN_STR");
  const schema = get("schema_name", "$PG_SCHEMA_NAME") || "terraform_remote_state";
  const row = `${schema}.${get("table_name", "$PG_TABLE_NAME") || "states"}/${workspace || "default"}`;
  if (/^\$\{[^}]*\}$/.test(connection)) return at(row, connection);
  const keywords = parsePostgres(connection);
  if (keywords === undefined) return undefined;
  const host = keywords.get("host") || get("$PGHOST");
  if (connection === "" && host === "") return undefined;
  const port = keywords.get("port") || get("$PGPORT") || "5432";
  // A database that is not named has the name of the user.
  const database = keywords.get("dbname") || get("$PGDATABASE") || keywords.get("user") || get("$PGUSER");
  return at(row, `${host || "localhost"}:${port}/${database}`);
}

function kubernetes({ get, need, workspace }: BackendSettings): string | undefined {
  const secret = `tfstate-${workspace || "default"}-${need("secret_suffix")}`;
  const host = get("host", "$KUBE_HOST");
  const cluster = host
    ? serverOf(host)
    : get("config_context_cluster", "$KUBE_CTX_CLUSTER", "config_context", "$KUBE_CTX");
  return at(`${get("namespace", "$KUBE_NAMESPACE") || "default"}/${secret}`, cluster);
}

function oss({ get, need, workspace }: BackendSettings): string {
  return join(need("bucket"), get("prefix") || "env:", workspace, get("key") || STATE_FILE);
}

function cos({ get, need, workspace }: BackendSettings): string {
  return join(need("bucket"), get("prefix"), workspace, get("key") || STATE_FILE);
}

function oci({ get, need, workspace }: BackendSettings): string {
  const prefix = workspace && join(get("workspace_key_prefix") || "tf-state-env", workspace);
  return join(need("namespace"), need("bucket"), prefix, get("key") || STATE_FILE);
}

function remote({ get, need, workspace }: BackendSettings): string | undefined {
  const prefix = get("workspaces.prefix");
  const name = get("workspaces.name") || (workspace && (workspace.startsWith(prefix) ? "" : prefix) + workspace);
  return hosted(get("hostname"), need("organization"), name);
}

function cloud({ get, need, workspace }: BackendSettings): string | undefined {
  const organization = need("organization", "$TF_CLOUD_ORGANIZATION");
  return hosted(get("hostname", "$TF_CLOUD_HOSTNAME"), organization, get("workspaces.name") || workspace);
}

function hosted(hostname: string, organization: string, workspace: string): string | undefined {
  const server = serverOf(hostname || "app.terraform.io");
  return server && workspace ? `${server}/${organization}/${workspace}` : undefined;
}

function serverOf(endpoint: string): string | undefined {
  const url = endpoint === "" ? { server: "", path: "" } : parseUrl(endpoint);
  return url && url.server + url.path.replace(/\/+$/, "");
}

/** `server` is "" where the backend has only one, and undefined where it cannot be told. */
function at(place: string, server: string | undefined): string | undefined {
  return server === "" ? place : server && `${place} at ${server}`;
}
