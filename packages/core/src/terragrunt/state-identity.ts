import { normalize } from "node:path/posix";
import type { Body } from "../hcl/ast.ts";
import { asString } from "../hcl/convert.ts";
import { attempt, HclError } from "../hcl/diagnostics.ts";
import { parseFile } from "../hcl/parser.ts";
import { isNull, isNumber, type Value } from "../hcl/values.ts";
import { entriesOf, type Section } from "./section.ts";

interface Address {
  /** The settings that tell one state of a backend from another. */
  readonly required: readonly string[];
  readonly optional?: readonly string[];
}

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
  if (backend !== "local") return `${backend} ${parts.join("/").replace(/\/\/[^/@]*@|\bpassword=\S*/g, "")}`;
  // A relative path lies in the unit's own working copy.
  return path.startsWith("/") ? `local ${normalize(path).replace(/^\/(?=\$\{)/, "")}` : undefined;
}

/** The state that `remote_state` names, or else a `backend` block in one of the generated files. */
export function unitStateIdentity(
  file: Section,
  generated: readonly { path: string; contents: string }[],
): string | undefined {
  const [remoteState] = file.blocks("remote_state");
  const backend = remoteState?.value("backend");
  if (remoteState)
    return typeof backend === "string" ? stateIdentityOf(backend, entriesOf(remoteState.value("config"))) : undefined;
  for (const { path, contents } of generated) {
    const body = contents.includes("backend")
      ? attempt(() =>
          parseFile(
            path,
            contents.replaceAll("/${", () => "/$${"),
          ),
        )
      : undefined;
    const blocks = body === undefined || body instanceof HclError ? [] : body.blocks;
    const found = blocks
      .flatMap((block) => (block.type === "terraform" ? block.body.blocks : []))
      .find(({ type }) => type === "backend");
    if (found) return stateIdentityOf(found.labels[0] ?? "", literalsIn(found.body));
  }
  return undefined;
}

function literalsIn({ attributes }: Body): Map<string, Value> {
  return new Map(
    [...attributes].flatMap(([name, { expression }]) =>
      expression.kind === "literal" ? [[name, expression.value] as const] : [],
    ),
  );
}
