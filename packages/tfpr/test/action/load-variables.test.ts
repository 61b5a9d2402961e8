import { loadVariables, VARIABLES_FILE } from "@tf-pr-ops/tfpr/action/load-variables";
import { expect, test } from "vitest";
import { folderWith } from "../../../runner/test/tools/mirror.ts";

function load(saved, input = "") {
  const files = saved ? { [VARIABLES_FILE]: JSON.stringify(saved) } : {};
  return loadVariables({ input: () => input, env: { RUNNER_TEMP: folderWith(files) } }).all;
}

test("variables come from the job's file, unless an action is given them", () => {
  const large = Object.fromEntries([..."ABCDE"].map((name) => [name, "'é\n".repeat(12_000)]));
  expect(load(large)).toEqual(large);
  expect([load(large, '{"A":"1"}'), load()]).toEqual([{ A: "1" }, {}]);
});

test.each(["2h", "0", "1.5", "090"])("a timeout of %s is refused by its variable's name", (value) => {
  expect(() => load({ TFPR_APPLY_TIMEOUT_MINUTES: value })).toThrow(`TFPR_APPLY_TIMEOUT_MINUTES is "${value}"`);
});
