import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { playHistory } from "./history.ts";

const HISTORIES = Number(process.env.SIMULATION_HISTORIES ?? 1_500);

test(`${HISTORIES} random histories break no promise, and each can be recovered from`, {
  timeout: 600 * HISTORIES,
}, async () => {
  let applies = 0;
  let greens = 0;
  for (let seed = 1; seed <= HISTORIES; seed++) {
    const history = await playHistory(seed);
    expect(history.broken, `seed ${seed}:\n${history.acts.join("\n")}`).toEqual([]);
    applies += history.applies;
    greens += history.greens;
  }
  expect(applies).toBeGreaterThan(HISTORIES);
  expect(greens).toBeGreaterThan(HISTORIES / 2);
});

const UNAPPROVED = "applied without approval";
const UNREVIEWED = "applied unreviewed";
const FALSE_GREEN = "green gate hides a difference";

test.each([
  ["the approval gate", "decide/approval.ts", "switch (decision)", 'switch ("APPROVED")', UNAPPROVED],
  ["the approval's second check", "apply/preflight.ts", " ?? (await refuseUnreviewed(job, pr))", "", UNAPPROVED],
  ["the permission check", "decide/admission.ts", "rulesFor(command).needsWrite", "false", UNAPPROVED],
  ["the guard's view of values", "decide/guard.ts", 'provisional ? "actions" : mode', '"actions"', UNREVIEWED],
  ["the report's age", "decide/guard.ts", "(commandAt ?? Infinity)", "Infinity", UNREVIEWED],
  [
    "the pinned commit",
    "decide/admission.ts",
    "pinned ? undefined :",
    "true ? undefined :",
    "pushed after the command",
  ],
  ["the lock", "state/locks.ts", "!(await isAbandoned(lock.pr))", "false", /owning the unit|green gate/],
  ["the running holder's lock", "decide/locks.ts", " && !holder.running", "", "without owning the unit"],
  ["the dependent's lock", "decide/apply-order.ts", "feedsLocked.has(label)", "false", FALSE_GREEN],
  ["the second look at the base", "shared/behind-base.ts", "tip === base", "true", "applied over merged work"],
  ["the memory of applied units", "decide/locks.ts", "lists.flat()", "[]", FALSE_GREEN],
  ["the red gate after /unlock", "unlock/unlock.ts", "withdrawn.length > 0) await", "false) await", FALSE_GREEN],
  [
    "the downstream re-plan",
    "decide/unit-status.ts",
    "status.at >= Math.max(latest,",
    "status.at >= Math.max(0,",
    FALSE_GREEN,
  ],
  ["the need for evidence", "decide/merge-gate.ts", "settled.has(label) ?", "true ?", FALSE_GREEN],
  ["the lock sweep", "state/repository.ts", "(await isAbandoned(lock.pr))", "(false)", "a lock outlived the sweep"],
])("without %s, the simulation fails", async (_name, file, rule, without, broken) => {
  const mutation = JSON.stringify({ file, rule, without, seeds: 1_500 });
  const { stdout } = await promisify(execFile)(process.execPath, [join(import.meta.dirname, "mutant.ts"), mutation]);
  expect(stdout).toMatch(broken);
});
