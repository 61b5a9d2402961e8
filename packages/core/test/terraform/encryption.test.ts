import { expect, test } from "vitest";
import { parseFile } from "../../src/hcl/parser.ts";
import { withoutFallback } from "../../src/terraform/encryption.ts";

const state = (fallback) =>
  `state {\nmethod = method.aes_gcm.new\n${fallback ? "fallback { method = method.aes_gcm.old }" : ""}\n}\n`;
const inCode = (body) => parseFile("main.tf", `encryption {\n${body}}\n`).blocks;

test("a state with no fallback needs no look", () => {
  expect([withoutFallback(inCode(state(false))), withoutFallback([])]).toEqual([undefined, undefined]);
});

test("a fallback in TF_ENCRYPTION is replaced, and its keys are kept", () => {
  const strict = withoutFallback(inCode(""), `key_provider "pbkdf2" "new" { passphrase = "p" }\n${state(true)}`);
  const { blocks } = parseFile("TF_ENCRYPTION", strict);
  expect(blocks.map(({ type, labels }) => labels[1] ?? type)).toEqual(["new", "tfpr_none", "tfpr_none", "state"]);
  expect(strict).toContain("method = method.aes_gcm.new");
  expect(strict).not.toContain("aes_gcm.old");
});
