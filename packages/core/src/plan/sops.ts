import { parseAllDocuments } from "yaml";
import { childOf, isContainer, keysOf, scalarsIn } from "./json-tree.ts";

const CIPHERTEXT = "ENC[AES256_GCM,";

export function isSopsFile(text: string): boolean {
  return text.includes(CIPHERTEXT);
}

/** The values that sops had encrypted in a file. Those that it left readable, as under `_unencrypted`, are no secrets. */
export function sopsSecrets(path: string, encrypted: string, decrypted: string): string[] {
  if (/\.(json|ya?ml)$/.test(path)) return encryptedIn(documentsIn(decrypted), documentsIn(encrypted));
  const readable = new Set(encrypted.split("\n").map(valueInLine));
  const values = decrypted.split("\n").flatMap((line) => valueInLine(line) ?? []);
  // sops takes any other kind of file as one value.
  return /\.(env|ini)$/.test(path) ? values.filter((value) => !readable.has(value)) : [decrypted, ...values];
}

function documentsIn(text: string): unknown[] {
  return parseAllDocuments(text, { schema: "failsafe", logLevel: "silent" }).map((document) => document.toJS());
}

function encryptedIn(plain: unknown, stored: unknown): string[] {
  if (!isContainer(plain) || !isContainer(stored)) return plain === stored ? [] : scalarsIn(plain);
  return keysOf(plain).flatMap((key) => encryptedIn(childOf(plain, key), childOf(stored, key)));
}

/** From `NAME=value`, `name = "value"` or `name: value`. */
function valueInLine(line: string): string | undefined {
  return /^\s*(?:export\s+)?[\w.-]+\s*[=:]\s*(["']?)(.+)\1$/.exec(line.trimEnd())?.[2];
}
