import { blindSpots, plannedFirst } from "@tf-pr-ops/core/decide/chains";
import { claimOf } from "@tf-pr-ops/core/decide/ledger/lookup";
import { unitStatuses } from "@tf-pr-ops/core/decide/unit-status";
import { expect, test } from "vitest";
import { clean, idOf, impactOf, ledgerOf, planned, row } from "./facts.ts";

const impact = impactOf({ shared: [], net: ["shared"], app: ["net"] });
const settings = { ...impact.settings, environments: [{ name: "prod", units: ["net", "app"] }] };

test("a job plans no upstream of another environment, and none on a branch", () => {
  const upstreams = (pr) =>
    impact.units.map((unit) => plannedFirst({ request: { pr }, impact: { ...impact, settings } }, unit));
  expect([upstreams(1), upstreams(undefined)]).toEqual([
    [[], [], ["net"]],
    [[], [], []],
  ]);
});

test("what follows a provisional plan is provisional, though that one shows no change", () => {
  const reading = (label, upstream) => ({
    label,
    plan: { engine: { name: "native" }, mocked: [], readsOutputsOf: [upstream] },
  });
  const spotsWith = (changesOutputs) => {
    const statuses = unitStatuses([{ ...planned("shared"), changesOutputs }, clean("net"), clean("app")]);
    return Object.fromEntries(
      blindSpots({ ...impact, settings }, [reading("app", "net"), reading("net", "shared")], statuses),
    );
  };
  expect([spotsWith(true), spotsWith(false)]).toEqual([
    { net: [{ label: "shared", why: "environment" }], app: [{ label: "net", why: "upstream-unsure" }] },
    {},
  ]);
});

test("a plan is told that the outputs which it reads come from a pull request that never merged", () => {
  const workWith = (net) =>
    claimOf(ledgerOf(row("net", net)), [{ label: "app", ids: [idOf("app")], reads: [idOf("net")] }], {
      pr: 2,
      heedLocks: true,
    }).units.app?.earlierWork;
  const outputsChanged = { pr: 1, serial: 1, before: 0 };
  expect(workWith({ apply: { pr: 1 }, outputsChanged })).toEqual({ pr: 1, kind: "unmerged", upstream: "net" });
  expect(workWith({ apply: { pr: 1 } })).toBeUndefined();
});
