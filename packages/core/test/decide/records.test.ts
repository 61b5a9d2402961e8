import { Clock } from "@tf-pr-ops/core/decide/clock";
import { recordOf } from "@tf-pr-ops/core/decide/records";
import { withPast } from "@tf-pr-ops/core/decide/scope";
import { expect, test } from "vitest";
import { idOf, impactOf, pin, planned, recordsOf, removed, result, unitRef } from "./facts.ts";

const BEFORE = { state: { id: "1" }, code: { tool: "1" } };

test.each([
  ["the same state and code", BEFORE, {}, 10],
  ["another state", BEFORE, { state: { id: "2" } }, 99],
  ["other code", BEFORE, { code: { tool: "2" } }, 99],
  ["a record of version 1 before it", {}, {}, 10],
])("the age of a plan with the same rows and %s", (_name, stored, changed, since) => {
  const earlier = planned("a", undefined, stored);
  const targets = [{ unit: unitRef("a"), operation: { kind: "update" } }];
  const [target] = withPast(targets, [earlier], recordsOf(impactOf({ a: [] }), []));
  const summary = { changes: earlier.changes, counts: {} };
  const plan = { summary, fingerprint: earlier.fingerprint, mocked: [], ...BEFORE, ...changed };
  expect(recordOf("plan", target, result("a", { kind: "planned" }, { plan, report: { at: 99 } })).since).toBe(since);
});

test("a slow runner still stamps after all that it has read", () => {
  const clock = new Clock(() => 5);
  clock.observe([{ at: 40 }, { at: 20 }]);
  expect([clock.now(), clock.now()]).toEqual([41, 42]);
});

test("a unit that was renamed, applied and then given another key is still held to the state that it applied", () => {
  const impact = impactOf({ renamed: [] }, { removed: [removed("old")] });
  const records = recordsOf(impact, [], { applied: [pin("renamed", 1, { states: [idOf("old")] })] });
  const [{ applied }] = withPast([{ unit: unitRef("renamed") }], [], records);
  expect(applied).toEqual([{ states: [idOf("old")] }]);
});
