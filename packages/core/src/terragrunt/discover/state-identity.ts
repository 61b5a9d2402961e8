import { normalize } from "node:path/posix";
import type { Expression } from "../../hcl/ast.ts";
import { asString } from "../../hcl/convert.ts";
import { attempt, HclError, sourceOf } from "../../hcl/diagnostics.ts";
import { parseFile } from "../../hcl/parser.ts";
import { isNull, isNumber, type Value } from "../../hcl/values.ts";
import { GAP, sketchObject } from "../eval/partial-template.ts";
import { entriesOf, type Section } from "../eval/section.ts";

interface Address {
  /** The settings that tell one state of a backend from another. */
  readonly required: readonly string[];
  readonly optional?: readonly string[];
}

const CREDENTIALS = /(?<=\/\/)[^/@]*@|\bpassword=\S*/g;

const ADDRESSES = new Map<string, Address>(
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
  const address = ADDRESSES.get(backend);
  if (address === undefined) return undefined;
  const parts: string[] = [];
  for (const name of [...address.required, ...(address.optional ?? [])]) {
    const value = config.get(name);
    if ((value === undefined || isNull(value) || value === "") && !address.required.includes(name)) continue;
    if ((typeof value !== "string" && !isNumber(value)) || value === "") return undefined;
    parts.push(asString(value));
  }
  const [path = ""] = parts;
  if (parts.some((part) => part.includes(GAP))) return undefined;
  if (backend !== "local") return `${backend} ${parts.join("/").replace(CREDENTIALS, "")}`;
  // A relative path lies in the unit's own working copy.
  return path.startsWith("/") || path.startsWith("${")
    ? `local ${/\/\.{0,2}\//.test(path) ? normalize(path) : path}`
    : undefined;
}

/** The state that `remote_state` names, or else a `backend` block in one of the generated files. */
export function unitStateIdentity(
  file: Section,
  generated: readonly { path: string; contents: string }[],
): string | undefined {
  const [remoteState] = file.blocks("remote_state");
  if (remoteState === undefined) return generated.map(generatedIdentity).find(Boolean);
  const backend = remoteState.value("backend");
  return typeof backend === "string"
    ? stateIdentityOf(backend, entriesOf(sketchObject(remoteState, "config")))
    : undefined;
}

function generatedIdentity({ path, contents }: { path: string; contents: string }): string | undefined {
  const body = /\bbackend\s+"/.test(contents) ? attempt(() => parseFile(path, contents)) : undefined;
  if (body === undefined || body instanceof HclError) return undefined;
  const settings = body.blocks.flatMap((block) => (block.type === "terraform" ? block.body.blocks : []));
  const backend = settings.find(({ type }) => type === "backend");
  const config = Array.from(backend?.body.attributes ?? [], ([name, { expression }]): [string, Value] => [
    name,
    asWritten(expression),
  ]);
  return stateIdentityOf(backend?.labels[0] ?? "", new Map(config));
}

/** A backend block holds only literals, apart from the stand-ins for unknown parts. */
function asWritten(expression: Expression): Value {
  if (expression.kind === "literal") return expression.value;
  return expression.kind === "template" ? sourceOf(expression).slice(1, -1) : `\${${sourceOf(expression)}}`;
}
