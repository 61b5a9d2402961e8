import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { playHistory } from "./left-out-history.ts";

test.each([
  ["no ledger", 0, "No Terraform changes; 2 units left out"],
  ["the git ledger", 1, "2 units with unapplied changes: comment /apply"],
  ["the table", 2, "2 units with unapplied changes: comment /apply"],
])("with %s, what an apply has left half done is not left out", async (_store, seed, afterClose) => {
  const { broken, gates } = await playHistory(seed);
  expect(broken).toEqual([]);
  expect([gates[2], gates[4]]).toEqual(["1 unit with unapplied changes: comment /apply; 1 unit left out", afterClose]);
});

test.each([
  ["the readers of an earlier apply", "left-out/needs.ts", "readsChange ||", "", 0],
  ["the ledger's doubts", "ledger/doubts.ts", "{ rows, damaged } = ledger", "[rows, damaged] = [new Map(), []]", 2],
])("without %s, that history fails", async (_name, file, rule, without, first) => {
  const promise = "green gate hides a difference";
  const mutation = JSON.stringify({ file, rule, without, promise, first, seeds: 1, history: "./left-out-history.ts" });
  const { stdout } = await promisify(execFile)(process.execPath, [join(import.meta.dirname, "mutant.ts"), mutation]);
  expect(stdout).toContain(promise);
});
