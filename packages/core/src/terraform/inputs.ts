import { Buffer } from "node:buffer";
import { encodeJson } from "../hcl/json.ts";
import { isNull, object, type Value } from "../hcl/values.ts";
import { quoteHcl } from "../hcl/write.ts";
import type { Variable } from "./module.ts";

export const NULLS_FILE = ".terragrunt-null-vars.auto.tfvars.json";
export const OVERSIZE_FILE = ".terragrunt-large-vars.auto.tfvars";

/** Linux refuses one variable over 128 KiB, and macOS an environment over 1 MiB. */
const MAX_VARIABLE_BYTES = 128 * 1024 - 1;
const MAX_TOTAL_BYTES = 768 * 1024;

export interface EncodedInputs {
  readonly env: Readonly<Record<string, string>>;
  /** Files for the working directory, by name. They hold secrets, and must last only as long as the command. */
  readonly files: ReadonlyMap<string, string>;
}

export interface InputTarget {
  readonly variables: ReadonlyMap<string, Variable> | undefined;
  /** The environment so far. A TF_VAR_ that is already set beats an input that is not null. */
  readonly env: Readonly<Record<string, string>>;
  /** Whether `terraform.tfvars` sets the variable: it beats the environment, but would lose to our file. */
  setByDefaultFile(name: string): boolean;
}

export function encodeInputs(inputs: ReadonlyMap<string, Value>, target: InputTarget): EncodedInputs {
  const env: Record<string, string> = {};
  const oversize: string[] = [];
  const entries = [...inputs]
    .filter(([name, value]) => !isNull(value) && target.env[`TF_VAR_${name}`] === undefined)
    .map(([name, value]) => {
      const parsed = target.variables?.get(name)?.parsed ?? true;
      const text = typeof value === "string" ? value : encodeCollection(value, parsed);
      return { name, parsed, text, bytes: Buffer.byteLength(`TF_VAR_${name}=${text}`) };
    });
  let total = 0;
  for (const { name, parsed, text, bytes } of entries.sort((a, b) => a.bytes - b.bytes)) {
    total += bytes;
    if (bytes <= MAX_VARIABLE_BYTES && total <= MAX_TOTAL_BYTES && !text.includes("\0")) env[`TF_VAR_${name}`] = text;
    else if (target.variables?.has(name) !== false && !target.setByDefaultFile(name)) {
      oversize.push(`${name} = ${parsed ? `(\n${text}\n)` : quoteHcl(text)}\n`);
    }
  }
  const files = new Map<string, string>();
  const nulls = [...inputs].filter(([, value]) => isNull(value));
  if (nulls.length > 0) files.set(NULLS_FILE, encodeJson(object(nulls)));
  if (oversize.length > 0) files.set(OVERSIZE_FILE, oversize.join(""));
  return { env, files };
}

/**
 * JSON, which the tool reads as HCL, where `${` and `%{` would open a template. Terragrunt doubles the `$` in values
 * and leaves an existing `$${` alone; estates rely on both. The rest gets an escape that JSON and HCL read alike.
 */
function encodeCollection(value: Value, parsed: boolean): string {
  return encodeJson(value).replace(/("(?:[^"\\]+|\\.)*")(:?)/g, (_, literal: string, colon: string) => {
    const asTerragrunt = colon ? literal : literal.replace(/(?<!\$)\$\{/g, () => "$${");
    return (parsed ? asTerragrunt.replace(/(?<!\$)\$(?=\{)|(?<!%)%(?=\{)|\\./g, escapeForHcl) : asTerragrunt) + colon;
  });
}

const HCL_ESCAPES: Readonly<Record<string, string>> = {
  $: "\\u0024",
  "%": "\\u0025",
  "\\b": "\\u0008",
  "\\f": "\\u000c",
};

function escapeForHcl(text: string): string {
  return HCL_ESCAPES[text] ?? text;
}
