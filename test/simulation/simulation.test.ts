import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { playHistory } from "./history.ts";

const HISTORIES = Number(process.env.SIMULATION_HISTORIES ?? 200);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);

test(`${HISTORIES} random histories break no promise, and the advice of each red gate leads out`, {
  timeout: 600 * HISTORIES,
}, async () => {
  let applies = 0;
  let guardedApplies = 0;
  let greens = 0;
  const landed = new Set();
  const followed = [];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + HISTORIES; seed++) {
    const history = await playHistory(seed);
    expect(history.broken, `seed ${seed}:\n${history.acts.join("\n")}`).toEqual([]);
    applies += history.applies;
    guardedApplies += history.guardedApplies;
    greens += history.greens;
    for (const request of history.landed) landed.add(request);
    followed.push(...history.followed);
  }
  expect(applies).toBeGreaterThan(HISTORIES);
  expect(guardedApplies).toBeGreaterThan(HISTORIES / 20);
  expect(greens).toBeGreaterThan(HISTORIES / 2);
  expect([...landed].sort()).toEqual(["abandon", "add", "destroy", "move", "replace", "revert"]);
  for (const gate of [
    "locked by",
    "behind its base",
    "needs approval by",
    "no longer in it",
    "address has changed",
    "added again",
    "moved before",
    "holds an outdated state",
    "Plan failed",
    "reverted: close",
  ])
    expect(followed.join("\n")).toContain(gate);
});

// Longer runs found these.
test.each([
  265, 327, 658, 697, 719, 971, 978, 1_083, 1_119, 1_313, 1_433, 1_469, 1_560, 1_630, 1_670, 1_840, 2_334, 2_868, 3_189,
  3_344, 3_442, 4_003, 4_043, 4_241, 4_462, 4_595, 4_614, 4_751, 5_583, 5_675, 5_738, 5_932, 6_039, 6_084, 6_343, 6_400,
  6_494, 6_844, 7_195, 7_677, 8_126, 9_972, 25_130, 87_250, 90_974,
])("history %i breaks no promise", async (seed) => {
  expect((await playHistory(seed)).broken).toEqual([]);
});

const UNAPPROVED = "applied without approval";
const NO_APPROVER = "ran without its approver";
const UNREVIEWED = "applied unreviewed";
const FALSE_GREEN = "green gate hides a difference";

/** Where each search starts. It goes on from there if that history changes. */
const FIRST_TO_FAIL = {
  "the approval gate": 3,
  "the approval's second check": 521,
  "the permission check": 87,
  "the guard's view of values": 220,
  "the report's age": 29,
  "the pinned commit": 113,
  "the lock": 3,
  "the running holder's lock": 188,
  "the second look at the base": 50,
  "the memory of applied units": 6,
  "the downstream re-plan": 25,
  "the need for evidence": 1,
  "the lock sweep": 1,
  "the red gate for others": 145,
  "the ledger's serials": 50,
  "the look at the old state": 44,
  "the look at its own old state": 561,
  "the orphan rule": 36,
  "the report of stray states": 1,
  "the excluded unit's name": 36,
  "the approval after a request": 46,
  "the approvers": 9,
  "the approver of an empty plan": 201,
  "a job for each environment": 1,
  "the second look": 10,
  "the logical clock": 81,
  "the advice to plan again": 1,
  "the advice for a lock": 3,
  "the label in the advice": 26,
  "the look for a running apply": 614,
  "the choice of an environment": 45,
  "the newest copy": 73,
  "the end of a revert": 34,
  "the ledger's mark of a leftover": 2,
};

test.each([
  ["the approval gate", "decide/approval.ts", "switch (decision)", 'switch ("APPROVED")', UNAPPROVED],
  ["the approval's second check", "shared/apply-claim.ts", "if (unapproved)", "if (false)", UNAPPROVED],
  ["the permission check", "decide/admission.ts", "rulesFor(command).needsWrite", "false", UNAPPROVED],
  [
    "the guard's view of values",
    "decide/guard.ts",
    "expected[mode] === found[mode]",
    "expected.actions === found.actions",
    UNREVIEWED,
  ],
  ["the report's age", "decide/guard.ts", "(commandAt ?? Infinity)", "Infinity", UNREVIEWED],
  ["the pinned commit", "decide/admission.ts", " && last.at <= commentedAt", "", "pushed after the command"],
  [
    "the lock",
    "decide/pull-request-records.ts",
    "holderOf(ledger.rows, ids, pr)",
    "undefined",
    /owning the unit|green gate/,
  ],
  ["the running holder's lock", "decide/admission.ts", " && !holder.running", "", "without owning the unit"],
  ["the second look at the base", "shared/behind-base.ts", "tip === base", "true", "applied over merged work"],
  ["the memory of applied units", "decide/applied.ts", "return latest.sort", "return [].sort", /green gate|twice/],
  ["the downstream re-plan", "decide/pull-request-records.ts", "status.at >= latest", "true", FALSE_GREEN],
  ["the need for evidence", "decide/merge-gate.ts", "settled.has(label) ?", "true ?", FALSE_GREEN],
  ["the lock sweep", "drift/drift.ts", "!open.has(pr)", "false", "a lock outlived the sweep"],
  ["the red gate for others", "publish/other-pull-requests.ts", "of concerned)", "of [])", FALSE_GREEN],
  ["the ledger's serials", "ledger/lookup.ts", "change !== undefined &&", "false &&", FALSE_GREEN],
  [
    "the look at the old state",
    "decide/state-checks.ts",
    "found.id !== base.id) return true",
    "found.id !== base.id) return false",
    "created a unit twice",
  ],
  [
    "the look at its own old state",
    "decide/state-checks.ts",
    "stranded && {",
    "undefined && {",
    "created a unit twice",
  ],
  [
    "the orphan rule",
    "decide/applied.ts",
    "return !removed.some",
    "return false && !removed.some",
    /dropped unit|advice/,
  ],
  ["the report of stray states", "drift/drift.ts", "= strayStates(", "= ((..._) => [])(", "forgotten"],
  [
    "the excluded unit's name",
    "decide/records.ts",
    'outcome.kind === "excluded" || undefined',
    "undefined",
    "excluded unit",
  ],
  ["the approval after a request", "decide/requests.ts", "(approvedAt ?? 0) > at", "true", "earlier approval"],
  ["the approvers", "decide/approvers.ts", "if (wait) waiting", "if (false) waiting", NO_APPROVER],
  [
    "the approver of an empty plan",
    "decide/approvers.ts",
    "return need && waitFor",
    "return need && mayChange(label, records) && waitFor",
    NO_APPROVER,
  ],
  [
    "a job for each environment",
    "decide/jobs.ts",
    "environmentOf(label, settings)?.name",
    "environmentOf(labels[0], settings)?.name",
    "another's identity",
  ],
  [
    "the second look",
    "apply/second-look.ts",
    "return wasReviewedInPart(",
    "return false && wasReviewedInPart(",
    "second look was due",
  ],
  ["the logical clock", "decide/clock.ts", "Math.max(this.#latest, at)", "0", /green gate|advice|unreviewed/],
  [
    "the advice to plan again",
    "report/verdicts.ts",
    "Comment `/plan`, review the new plan, then",
    "Comment",
    "in a circle",
  ],
  ["the advice for a lock", "report/verdicts.ts", "Comment `/plan` once that pull", "That pull", "names nothing"],
  [
    "the label in the advice",
    "report/moves.ts",
    "code(commandFor(name, label))",
    'code("/" + name)',
    "advice is refused",
  ],
  ["the look for a running apply", "shared/running-apply.ts", "active !== undefined &&", "false &&", "a running apply"],
  [
    "the choice of an environment",
    "commands/apply.ts",
    "&& request.environments",
    "&& false",
    "outside the environment",
  ],
  ["the newest copy", "shared/old-state.ts", "if (!first) return", "if (true) return", "moved an outdated state"],
  ["the end of a revert", "revert/finish.ts", "!entries.includes(entry)", "true", "an advised close left"],
  [
    "the ledger's mark of a leftover",
    "shared/old-state.ts",
    "claim.units[unit.label]?.movedTo",
    "unit.label",
    "deleted the only state",
  ],
])("without %s, the simulation fails", async (name, file, rule, without, broken) => {
  const promise = new RegExp(broken).source;
  const mutation = JSON.stringify({ file, rule, without, promise, first: FIRST_TO_FAIL[name], seeds: 1_500 });
  const { stdout } = await promisify(execFile)(process.execPath, [join(import.meta.dirname, "mutant.ts"), mutation]);
  expect(stdout).toMatch(broken);
});
