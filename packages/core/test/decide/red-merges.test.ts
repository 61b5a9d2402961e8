import { behindRedMerges, leftRows, metBy, withLeftUnit } from "@tf-pr-ops/core/decide/moves/red-merges";
import { refuseMove } from "@tf-pr-ops/core/decide/state-checks";
import { mergedOnRedComment } from "@tf-pr-ops/core/report/ledger-notices";
import { describeRefusal } from "@tf-pr-ops/core/report/refusals";
import { stateRef } from "@tf-pr-ops/core/stored/state";
import { expect, test } from "vitest";

const entry = (label, rest) => ({
  unit: { kind: "terragrunt", label, dir: label },
  state: stateRef(label),
  reads: [],
  after: [],
  ...rest,
});
const kept = (label) => entry(label, { base: entry(label) });
const impactOf = (units, removed = []) => ({
  units,
  removed,
  allLabels: units.map(({ unit }) => unit.label),
  states: Object.fromEntries(units.map(({ unit, state }) => [unit.label, state.id])),
});
/** The ledger after #1 has renamed `db` to `orders` past a red gate. */
function ledger(fields) {
  const left = { pr: 1, label: "db", commit: "before", to: { label: "orders", id: stateRef("orders").id } };
  return new Map([[stateRef("db").id, { ...stateRef("db"), label: "db", plans: [], serial: 0, left, ...fields }]]);
}
const takeUp = (impact, rows = ledger()) =>
  withLeftUnit(impact, leftRows(rows)[0], { earlier: impactOf([entry("db")]), gained: [] }, rows);
const refusalsIn = (impact, rows = ledger()) => Object.fromEntries(behindRedMerges(rows, impact, new Map()));
const skipped = (to, nameable) => ({ [to]: { kind: "move-skipped", label: "db", to, pr: 1, nameable } });

test("a second rename is one of the unit that has the resources, and is refused with either store", () => {
  const again = impactOf([entry("sales")], [entry("orders", { renamedTo: "sales" })]);
  const taken = takeUp(again);
  expect(taken.removed.map(({ unit, renamedTo }) => [unit.label, renamedTo, unit.leftBy?.commit])).toEqual([
    ["orders", undefined, undefined],
    ["db", "sales", "before"],
  ]);
  expect([refusalsIn(taken), refusalsIn(again)]).toEqual([skipped("sales", true), skipped("sales", false)]);
});

test("a branch from before the merge, which makes that rename itself, is left as it is", () => {
  const own = impactOf([entry("orders")], [entry("db", { renamedTo: "orders" })]);
  expect([takeUp(own), refusalsIn(own)]).toEqual([own, {}]);
});

test("the new unit stays refused when another unit has taken the old label", () => {
  const impact = impactOf([kept("orders"), entry("db", { state: stateRef("elsewhere") })]);
  expect(refusalsIn(takeUp(impact))).toEqual(skipped("orders", false));
});

test.each([{ abandonedBy: 2 }, { apply: { pr: 2, ended: "destroyed", reads: [] } }])(
  "an old state with %o holds nothing up",
  (fields) => {
    const impact = impactOf([kept("orders")]);
    expect([metBy(ledger(fields), impact), refusalsIn(impact, ledger(fields))]).toEqual([[], {}]);
  },
);

test("without a ledger, the comment on the merge warns of a rename", () => {
  const warns = (left) => mergedOnRedComment(["orders"], "main", [], [], left).includes("takes that back");
  expect([warns(undefined), warns([])]).toEqual([true, false]);
});

test("a new address that has resources is not said to create them a second time", () => {
  const adviceWith = (resources) =>
    describeRefusal(
      refuseMove(entry("db"), { state: stateRef("old"), resources: ["a"] }, { state: stateRef("new"), resources }),
    ).advice;
  expect([adviceWith([]), adviceWith(["b"])].map((advice) => advice.includes("a second time"))).toEqual([true, false]);
});
