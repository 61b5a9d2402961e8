import type { Block } from "../hcl/ast.ts";
import { HclError, orError, sourceOf } from "../hcl/diagnostics.ts";
import { parseFile } from "../hcl/parser.ts";
import { codeOf } from "./module.ts";

/** A fallback cannot be taken away, only replaced: here by a key that opens nothing. */
const NO_KEY = `key_provider "pbkdf2" "tfpr_none" {
passphrase = "this passphrase opens no state"
iterations = 200000
}
method "aes_gcm" "tfpr_none" { keys = key_provider.pbkdf2.tfpr_none }
`;

/**
 * A TF_ENCRYPTION under which only the main method opens the state. Undefined when there is no fallback. `inCode` are
 * the module's `encryption` blocks, over which the tool lays the variable.
 */
export function withoutFallback(inCode: readonly Block[], variable = ""): string | undefined {
  const given = orError(() => parseFile("TF_ENCRYPTION", variable));
  if (given instanceof HclError) return undefined;
  const states = [...inCode.flatMap(({ body }) => body.blocks), ...given.blocks].filter(({ type }) => type === "state");
  const method = states.flatMap(({ body }) => body.attributes.get("method") ?? []).at(-1);
  if (!method || !states.some(({ body }) => body.blocks.some(({ type }) => type === "fallback"))) return undefined;
  const rest = given.blocks.filter(({ type }) => type !== "state").map(codeOf);
  const state = `state {\nmethod = ${sourceOf(method.expression)}\nfallback { method = method.aes_gcm.tfpr_none }\n}\n`;
  return [...rest, NO_KEY, state].join("");
}

export function failedToDecrypt(stderr: string): boolean {
  return /decryption\s+failed|unencrypted\s+payload/.test(stderr);
}
