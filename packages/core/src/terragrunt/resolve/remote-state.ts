import { formatGenerated } from "../../hcl/format.ts";
import { encodeJson } from "../../hcl/json.ts";
import { isNull, object, sortedEntries, type Value } from "../../hcl/values.ts";
import { quoteHcl, writeHcl } from "../../hcl/write.ts";
import type { RemoteState } from "../eval/unit-config.ts";

/** Settings that only tell Terragrunt how to create a bucket. The backend would reject them. */
const BOOTSTRAP_ONLY: Readonly<Record<string, RegExp>> = {
  s3: /^((s3_bucket|dynamodb_table)_tags|accesslogging_.*|skip_(accesslogging_)?bucket_.*|bucket_sse_.*|disable_bucket_update|disable_aws_client_checksums|enable_lock_table_ssencryption)$/,
  gcs: /^(project|location|gcs_bucket_labels|skip_bucket_(versioning|creation)|enable_bucket_policy_only)$/,
};
const S3_BOOLEANS = /^(encrypt|use_lockfile|(force|use)_path_style|skip_.*)$/;

/** The backend's own settings, sorted by name. */
function settingsOf({ backend, config }: RemoteState): [string, Value][] {
  const settings = new Map([...config].filter(([name]) => !BOOTSTRAP_ONLY[backend]?.test(name)));
  if (backend === "s3") {
    const table = settings.get("lock_table");
    if (table !== undefined) settings.set("dynamodb_table", table);
    settings.delete("lock_table");
    for (const [name, value] of settings) {
      if (S3_BOOLEANS.test(name) && (value === "true" || value === "false")) settings.set(name, value === "true");
    }
  }
  return sortedEntries(object(settings));
}

/** What `init` is told when the backend block is the module's own. */
export function backendArguments(state: RemoteState | undefined): string[] {
  if (!state || state.generate) return [];
  return settingsOf(state)
    .filter(([, value]) => !isNull(value))
    .map(([name, value]) => `-backend-config=${name}=${typeof value === "string" ? value : encodeJson(value)}`);
}

/** A `terraform` block with the backend and the state's encryption. */
export function backendCode(state: RemoteState): string {
  const backend = block(`backend ${quoteHcl(state.backend)}`, settingsOf(state).map(assignment));
  return formatGenerated(`${block("terraform", [backend, ...encryptionCode(state.encryption)])}\n`);
}

function encryptionCode(encryption: ReadonlyMap<string, Value> | undefined): string[] {
  if (!encryption || encryption.size === 0) return [];
  const provider = encryption.get("key_provider");
  if (typeof provider !== "string") {
    throw new Error('The encryption of remote_state names no key_provider. Add one, such as key_provider = "pbkdf2".');
  }
  const settings = sortedEntries(object(encryption)).filter(
    ([name, value]) => name !== "key_provider" && value !== "" && !isNull(value),
  );
  return [
    block("encryption", [
      block(`key_provider ${quoteHcl(provider)} "default"`, settings.map(assignment)),
      block('method "aes_gcm" "default"', [`keys = key_provider.${provider}.default`]),
      block("state", ["method = method.aes_gcm.default"]),
      block("plan", ["method = method.aes_gcm.default"]),
    ]),
  ];
}

function block(header: string, lines: readonly string[]): string {
  return [`${header} {`, ...lines, "}"].join("\n");
}

function assignment([name, value]: [string, Value]): string {
  return `${name} = ${writeHcl(value)}`;
}
