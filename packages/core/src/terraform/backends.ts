import { join } from "node:path/posix";

/** One state's backend settings, as text. A setting that is not set is "". */
export interface BackendSettings {
  /** Empty for the default workspace. */
  readonly workspace: string;
  /** A setting, such as `key` or `endpoints.s3`, or else the first of the environment variables that is set. */
  get(name: string, ...variables: string[]): string;
  /** The same for a setting without which there is no address. */
  need(name: string, ...variables: string[]): string;
}

type Locate = (settings: BackendSettings) => string | undefined;

/** For each backend, where it keeps a workspace's state. */
export const BACKENDS: ReadonlyMap<string, Locate> = new Map(
  Object.entries({ local, s3, azurerm, gcs, http, consul, pg, kubernetes, oss, cos, oci, remote, cloud }),
);

function local({ get, workspace }: BackendSettings): string | undefined {
  const path = workspace ? join(get("workspace_dir"), workspace, "terraform.tfstate") : join(get("path"));
  return path.startsWith("/") || path.startsWith("${") ? path : undefined;
}

function s3({ get, need, workspace }: BackendSettings): string {
  const key = workspace ? join(get("workspace_key_prefix") || "env:", workspace, need("key")) : need("key");
  return `${need("bucket")}/${key}`;
}

function azurerm({ need, workspace }: BackendSettings): string {
  return `${need("storage_account_name")}/${need("container_name")}/${need("key")}${workspace && `env:${workspace}`}`;
}

function gcs({ get, need, workspace }: BackendSettings): string {
  return join(need("bucket"), get("prefix"), `${workspace || "default"}.tfstate`);
}

function http({ need }: BackendSettings): string {
  return need("address", "TF_HTTP_ADDRESS").replace(/(?<=\/\/)[^/]*@/, "");
}

function consul({ need, workspace }: BackendSettings): string {
  return `${need("path")}${workspace && `-env:${workspace}`}`;
}

function pg({ get, need, workspace }: BackendSettings): string {
  const server = need("conn_str", "PG_CONN_STR").replace(/(?<=\/\/)[^/]*@|\bpassword=\S*/g, "");
  return `${server}/${get("schema_name") || "terraform_remote_state"}/${workspace || "default"}`;
}

function kubernetes({ get, need, workspace }: BackendSettings): string {
  return `${get("namespace") || "default"}/tfstate-${workspace || "default"}-${need("secret_suffix")}`;
}

function oss({ get, need, workspace }: BackendSettings): string {
  return join(need("bucket"), get("prefix") || "env:", workspace, get("key") || "terraform.tfstate");
}

function cos({ get, need, workspace }: BackendSettings): string {
  return join(need("bucket"), get("prefix"), workspace, get("key") || "terraform.tfstate");
}

function oci({ get, need, workspace }: BackendSettings): string {
  const prefix = workspace && join(get("workspace_key_prefix") || "tf-state-env", workspace);
  return join(need("namespace"), need("bucket"), prefix, get("key") || "terraform.tfstate");
}

function remote({ get, need, workspace }: BackendSettings): string {
  const name = get("workspaces.name") || `${need("workspaces.prefix")}${workspace}`;
  return `${get("hostname") || "app.terraform.io"}/${need("organization")}/${name}`;
}

function cloud({ get, need, workspace }: BackendSettings): string {
  return `${get("hostname") || "app.terraform.io"}/${need("organization")}/${get("workspaces.name") || workspace}`;
}
