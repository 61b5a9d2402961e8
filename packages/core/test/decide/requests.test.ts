import { decideApply } from "@tf-pr-ops/core/decide/apply-decision";
import { NO_APPROVALS, pendingNeeds } from "@tf-pr-ops/core/decide/approvers";
import { replaceTargets } from "@tf-pr-ops/core/decide/commands/replace";
import { mergeGate } from "@tf-pr-ops/core/decide/merge-gate";
import { parseComment } from "@tf-pr-ops/core/decide/parse-command";
import { pendingOperation } from "@tf-pr-ops/core/decide/requests";
import { describe, expect, test } from "vitest";
import { applied, clean, idOf, impactOf, ledgerOf, planned, recordsOf, removed, row } from "./facts.ts";

const impact = impactOf({ a: [] });
const replace = (addresses = ["x.y"], askedAt = 5) => ({ kind: "replace", addresses, askedAt });
const asking = (operation, label = "a") => ({ requests: [{ label, state: idOf(label), operation, at: 6 }] });

function chosenBy(comment, records = recordsOf(impact, []), askedAt = 50) {
  const parsed = parseComment(comment);
  if (parsed.kind === "invalid") return parsed.refusal.kind;
  const choice = replaceTargets({ ...parsed.command, askedAt }, impact, records);
  return choice.kind === "refused" ? choice.refusal.kind : choice.chosen[0].operation;
}

describe("an address as people type it", () => {
  test.each([
    'm.n["k"]',
    "m.n[“k”]",
    "m.n[‘k’]",
    "m.n['k']",
    "m.n[k]",
    `'m.n["k"]'`,
    '"m.n["k"]"',
    '`m.n["k"]`',
    String.raw`"m.n[\"k\"]"`,
    String.raw`m.n\["k"\]`,
  ])("%s", (typed) => expect(chosenBy(`/replace -p a ${typed}`).addresses).toEqual(['m.n["k"]']));

  test("keeps indexes, and keys with spaces, dots and quotes, before or after the label", () => {
    const addresses = ['module.a["x y.z"].m.n[0]', String.raw`m.n["say\"hi\""]`];
    expect(chosenBy(`/Replace ${addresses[0]} -p=“a” ${addresses[1]}`).addresses).toEqual(addresses);
  });

  test.each([
    ["-p a", "missing-operand"],
    ["m.n", "missing-label"],
    ["-p a -replace=m.n", "unknown-argument"],
    ["-p b m.n", "unknown-label"],
    ...["module.a", "data.m.n", "m.n[*]", "m.n.id", "m.n please"].map((text) => [`-p a ${text}`, "not-an-address"]),
  ])("/replace %s is refused", (rest, kind) => expect(chosenBy(`/replace ${rest}`)).toBe(kind));
});

describe("a replace is done once", () => {
  const done = [{ ...applied("a"), operation: replace() }];

  test("also when its comment's workflow is run again, but a new comment asks anew", () => {
    const records = recordsOf(impact, [], { ...asking(replace()), earlierJournal: done });
    expect(pendingOperation("a", records)).toEqual({ kind: "update" });
    expect(chosenBy("/replace -p a x.y", records, 5)).toEqual({ kind: "update" });
    expect(chosenBy("/replace -p a x.y", records)).toEqual(replace(["x.y"], 50));
    const again = recordsOf(impact, done, asking(replace(["x.y"], 50)));
    expect(pendingOperation("a", again)).toEqual(replace(["x.y"], 50));
  });

  test("and asking twice before it lands costs no new approval", () => {
    expect(chosenBy("/replace -p a x.y", recordsOf(impact, [], asking(replace())))).toEqual(replace());
  });
});

describe("the gate is red for a request", () => {
  const gate = (of, records) => mergeGate({ ...records, impact: of, expected: [], results: [], pinned: [] });

  test("that has no plan of its own yet", () => {
    expect(gate(impact, recordsOf(impact, [clean("a")])).kind).toBe("settled");
    expect(gate(impact, recordsOf(impact, [clean("a")], asking(replace())))).toMatchObject({ by: "unplanned" });
  });

  test("that came after discovery", () => {
    const earlier = { ...impact, units: [] };
    expect(gate(earlier, recordsOf(earlier, [], asking({ kind: "add" })))).toMatchObject({ by: "unplanned" });
  });
});

test("an added unit's dependent needs its own environment's approver, after the request", () => {
  const environments = [{ name: "prod", units: ["b"], approvers: ["ana"], after: [] }];
  const chain = impactOf({ a: [], b: ["a"] }, { settings: { ...impact.settings, environments } });
  const records = recordsOf(chain, [planned("b")], asking({ kind: "add" }));
  expect(pendingNeeds(chain, records)).toEqual([{ environment: "prod", approvers: ["ana"], requestedAt: 6 }]);
});

describe("--force does not apply", () => {
  const refusalOf = (of, records, operation) =>
    decideApply({
      request: { command: "apply", pr: 1, patterns: [], force: true, trigger: { kind: "comment" } },
      impact: of,
      targets: ["a"],
      operations: new Map([["a", operation]]),
      records,
      approvedAt: { plan: 99, request: 99 },
      approvers: NO_APPROVALS,
    }).decided.get("a")?.refusal.kind;

  test("a replace that was withdrawn or changed while the run waited", () => {
    const plan = [planned("a", undefined, { operation: replace() })];
    expect(refusalOf(impact, recordsOf(impact, plan, asking(replace())), replace())).toBeUndefined();
    expect(refusalOf(impact, recordsOf(impact, []), replace())).toBe("request-changed");
    expect(refusalOf(impact, recordsOf(impact, plan, asking(replace(["x.z"]))), replace())).toBe("request-changed");
  });

  test("the destroy of a stray whose last apply the ledger has as merged", () => {
    const from = { pr: 2, commit: "c" };
    const [stray, destroy] = [impactOf({}, { removed: [removed("a", { from })] }), { kind: "destroy", from }];
    const refusalWith = (closed) => {
      const ledger = ledgerOf(row("a", { apply: { ...from, ended: "applied", reads: [], closed } }));
      return refusalOf(stray, recordsOf(stray, [], { ...asking(destroy), ledger }), destroy);
    };
    expect([undefined, "merged"].map(refusalWith)).toEqual([undefined, "stray-accounted-for"]);
  });
});
