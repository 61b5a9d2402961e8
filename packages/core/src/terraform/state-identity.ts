import { normalize } from "node:path/posix";
import { asString } from "../hcl/convert.ts";
import { UNKNOWN_PLACEHOLDER } from "../hcl/unknowns.ts";
import { isNull, isNumber, type Value } from "../hcl/values.ts";

/** The settings that tell one state of a backend from another. */
interface LocatingSettings {
  readonly required: readonly string[];
  readonly optional?: readonly string[];
}

const CREDENTIALS = /(?<=\/\/)[^/@]*@|\bpassword=\S*/g;

const LOCATING_SETTINGS = new Map<string, LocatingSettings>(
  Object.entries({
    azurerm: { required: ["storage_account_name", "container_name", "key"] },
    s3: { required: ["bucket", "key"], optional: ["endpoint"] },
    gcs: { required: ["bucket"], optional: ["prefix"] },
    local: { required: ["path"] },
    http: { required: ["address"] },
    consul: { required: ["path"], optional: ["address"] },
    pg: { required: ["conn_str"], optional: ["schema_name", "table_name"] },
    kubernetes: { required: ["secret_suffix"], optional: ["namespace", "host", "config_context"] },
    oss: { required: ["bucket"], optional: ["prefix", "key"] },
    cos: { required: ["bucket"], optional: ["prefix", "key"] },
  }),
);

/** Equal for two backends only if they surely hold the same state. Undefined when that cannot be told. */
export function stateIdentityOf(backend: string, config: ReadonlyMap<string, Value>): string | undefined {
  const settings = LOCATING_SETTINGS.get(backend);
  if (settings === undefined) return undefined;
  const parts: string[] = [];
  for (const name of [...settings.required, ...(settings.optional ?? [])]) {
    const value = config.get(name);
    if ((value === undefined || isNull(value) || value === "") && !settings.required.includes(name)) continue;
    if ((typeof value !== "string" && !isNumber(value)) || value === "") return undefined;
    parts.push(asString(value));
  }
  const [path = ""] = parts;
  if (parts.some((part) => part.includes(UNKNOWN_PLACEHOLDER))) return undefined;
  if (backend !== "local") return `${backend} ${parts.join("/").replace(CREDENTIALS, "")}`;
  // A relative path lies in the unit's own working copy.
  return path.startsWith("/") || path.startsWith("${")
    ? `local ${/\/\.{0,2}\//.test(path) ? normalize(path) : path}`
    : undefined;
}
