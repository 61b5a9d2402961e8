import { attempt, HclError } from "@tf-pr-ops/core/hcl/diagnostics";
import { encodeJson } from "@tf-pr-ops/core/hcl/json";
import { isKnown } from "@tf-pr-ops/core/hcl/values";
import { expect, test } from "vitest";
import { run } from "../../packages/core/test/hcl/harness.ts";
import { generateExpressions, LEAVES } from "./grammar.ts";

const literals = [...LEAVES.text, ...LEAVES.list, ...LEAVES.map].filter((literal) => literal.length > 4);

/** Without quotes: an unknown arm that is not taken cannot turn the other's 1 into "1". */
function outcome(source: string) {
  const value = attempt(() => run(`jsonencode(${source})`));
  if (value instanceof HclError) return "fails";
  return isKnown(value) ? encodeJson(value).replace(/["\\]/g, "") : "unknown";
}

test("making part of an expression unknown brings neither an error nor another value", () => {
  const pairs = generateExpressions(2, 60).flatMap((source) => {
    const literal = [...literals, "true"].find((each) => source.includes(`(${each}`) || source.includes(`, ${each})`));
    const known = outcome(source);
    const mayHideAnError = source.includes("&&");
    if (literal === undefined || known === "fails" || mayHideAnError) return [];
    const blurred = source.replace(`(${literal}`, "(later").replace(`, ${literal})`, ", later)");
    return [{ blurred, known, partly: outcome(blurred) }];
  });
  expect(pairs.filter(({ partly }) => partly === "unknown").length).toBeGreaterThan(1000);
  expect(pairs.filter(({ known, partly }) => partly !== "unknown" && partly !== known)).toEqual([]);
});
