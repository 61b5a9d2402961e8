import { readFileSync } from "node:fs";
import { TERRAFORM_FUNCTIONS } from "@tf-pr-ops/core/hcl/functions/library";
import { expect, test } from "vitest";
import { ALLOWED_DIFFERENCES, explains } from "./allowed-differences.ts";
import { generateExpressions } from "./grammar.ts";
import { evaluateWithBoth, FAILS } from "./oracle.ts";

const SEED = Number(process.env.HCL_SEED ?? 1);
const generated = [...new Set(generateExpressions(SEED, 40))];
const edgeCases = readFileSync(new URL("fixtures/edge-cases.txt", import.meta.url), "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => line.replaceAll("⏎", "\n"));

test("the comparisons call every function whose result is repeatable", () => {
  const all = [...generated, ...edgeCases].join("\n");
  const uncalled = [...TERRAFORM_FUNCTIONS.keys()].filter((name) => !new RegExp(`\\b${name}\\(`).test(all));
  expect(uncalled.sort()).toEqual(["bcrypt", "rsadecrypt", "timestamp", "uuid"]);
});

test("edge cases give what Terragrunt gives, failures included", () => {
  expect(evaluateWithBoth(edgeCases).filter(({ ours, terragrunt }) => ours !== terragrunt)).toEqual([]);
});

test("generated expressions agree with Terragrunt, but for the allowed differences", () => {
  const results = evaluateWithBoth(generated);
  const values = results.filter(({ terragrunt }) => terragrunt !== FAILS);
  const differing = results.filter(({ ours, terragrunt }) => ours !== terragrunt);
  expect(values.length).toBeGreaterThan(results.length / 2);
  expect(differing.filter((result) => !ALLOWED_DIFFERENCES.some((allowed) => explains(allowed, result)))).toEqual([]);
});

test.each(ALLOWED_DIFFERENCES)("an allowed difference still occurs: $kind", (allowed) => {
  const [result] = evaluateWithBoth([allowed.example]);
  expect(explains(allowed, result), `${JSON.stringify(result)}\nIt was allowed because: ${allowed.reason}`).toBe(true);
});
