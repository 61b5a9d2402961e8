import { decideApply } from "@tf-pr-ops/core/decide/apply-decision";
import { pendingNeeds, waitFor } from "@tf-pr-ops/core/decide/approvers";
import { mergeGate } from "@tf-pr-ops/core/decide/merge-gate";
import { approvalCheck } from "@tf-pr-ops/core/report/checks";
import { groupComment } from "@tf-pr-ops/core/report/group-comment";
import { describeVerdict } from "@tf-pr-ops/core/report/verdicts";
import { describe, expect, test } from "vitest";
import { contextOf } from "../report/context.ts";
import {
  applied,
  clean,
  idOf,
  impactOf,
  ledgerOf,
  planned,
  recordsOf,
  removed,
  result,
  row,
  unplanned,
} from "./facts.ts";

const by = (login, at = 50, canWrite = true) => ({ login, at, canWrite });
const facts = (approvals, teams = {}) => ({ author: "writer", approvals, teams: new Map(Object.entries(teams)) });
const members = (...logins) => ({ kind: "checked", members: logins });
const NO_APP = { kind: "unchecked", why: "no-app" };

describe("whose approval counts", () => {
  test.each([
    ["one of several", ["ana", "bo"], facts([by("bo")]), {}, undefined],
    ["a login in another case", ["Ana"], facts([by("aNA")]), {}, undefined],
    ["anybody else's", ["ana"], facts([by("anabel")]), {}, []],
    ["the author's own", ["Writer"], facts([by("writer")]), {}, ["writer: author"]],
    ["one who cannot write", ["ana"], facts([by("ana", 50, false)]), {}, ["ana: read-only"]],
    ["one in the second of the plan", ["ana"], facts([by("ana")]), { plannedAt: 50 }, ["ana: before-plan"]],
    ["one before the request", ["ana"], facts([by("ana")]), { requestedAt: 50 }, ["ana: before-request"]],
    [
      "a stale one beside a stranger's",
      ["ana"],
      facts([by("ana"), by("x", 70)]),
      { plannedAt: 60 },
      ["ana: before-plan"],
    ],
    ["a stale one beside a fresh one", ["ana", "bo"], facts([by("ana"), by("bo", 70)]), { plannedAt: 60 }, undefined],
    ["a member's", ["o/t"], facts([by("ana")], { "o/t": members("ana") }), {}, undefined],
    ["a non-member's", ["o/t"], facts([by("ana")], { "o/t": members() }), {}, []],
    ["an unchecked team's", ["o/t"], facts([by("ana")], { "o/t": NO_APP }), {}, ["o/t: no-app"]],
    ["that of a team nobody asked about", ["o/t"], facts([by("ana")]), {}, ["o/t: failed"]],
    ["a login beside an unchecked team", ["o/t", "ana"], facts([by("ana")], { "o/t": NO_APP }), {}, undefined],
  ])("%s", (_name, approvers, given, times, obstacles) => {
    const wait = waitFor({ environment: "prod", approvers, ...times }, given);
    expect(wait?.obstacles.map(({ name, why }) => `${name}: ${why}`)).toEqual(obstacles);
  });
});

const environment = (name, approvers) => ({ name, units: [`${name}*`], approvers, after: [] });
const environments = [environment("dev", []), environment("prod", ["ana"]), environment("dr", ["o/t", "bo"])];

function situation(graph, journal, { fresh = false, destroys = [], requests = [], ledger } = {}) {
  const settings = { locks: { mode: "apply" }, apply: { freshApproval: fresh }, environments };
  const impact = impactOf(graph, { settings, removed: destroys.map((label) => removed(label)) });
  return { impact, records: recordsOf(impact, journal, { requests, ledger }) };
}

describe("an apply", () => {
  function decide(graph, journal, { approvals = [], force = false, ...rest } = {}) {
    const request = { command: "apply", pr: 1, trigger: { kind: "comment" }, patterns: [], force, askedAt: 100 };
    return decideApply({
      ...situation(graph, journal, rest),
      request,
      targets: [...Object.keys(graph), ...(rest.destroys ?? [])],
      // Somebody has just approved, or the base branch asks for no approval.
      approvedAt: { plan: 99, request: Infinity },
      approvers: facts(approvals),
    });
  }
  const [apart, chain] = [
    { dev: [], prod: [] },
    { dev: [], prod: ["dev"] },
  ];
  const both = [planned("dev"), planned("prod")];
  const onlyDev = [planned("dev"), clean("prod")];
  const destroy = {
    destroys: ["prod"],
    requests: [{ label: "prod", state: idOf("prod"), operation: { kind: "destroy" }, at: 60 }],
  };
  const destroyPlan = [planned("prod", undefined, { destroy: true, at: 61 })];
  const WAITS = "awaiting-approver";

  test.each([
    ["lands what it may", apart, both, {}, { dev: "run", prod: WAITS }],
    ["lands all with the approver", apart, both, { approvals: [by("ana")] }, { dev: "run", prod: "run" }],
    ["takes no other environment's approver", apart, both, { approvals: [by("bo")] }, { dev: "run", prod: WAITS }],
    ["needs none for an empty plan", apart, onlyDev, {}, { dev: "run", prod: "unchanged" }],
    ["needs none for what has landed", apart, [...both, applied("prod")], {}, { dev: "run", prod: "already-applied" }],
    ["does not plan an empty one again", chain, onlyDev, {}, { dev: "run", prod: WAITS }],
    ["nor a deferred one", chain, [planned("dev"), unplanned("prod", "deferred")], {}, { dev: "run", prod: WAITS }],
    [
      "names a failed plan first",
      apart,
      [planned("dev"), unplanned("prod", "failed")],
      {},
      { dev: "run", prod: "refused" },
    ],
    ["lets what follows wait too", { prod: [], dev: ["prod"] }, both, {}, { prod: WAITS, dev: WAITS }],
    ["cannot be forced", apart, both, { force: true }, { dev: "run", prod: WAITS }],
    ["nor forced on an empty plan", apart, onlyDev, { force: true }, { dev: "run", prod: WAITS }],
    ["nor on none", apart, [], { force: true }, { dev: "run", prod: WAITS }],
    ["takes an older approval", apart, both, { approvals: [by("ana", 5)] }, { dev: "run", prod: "run" }],
    ["unless it must be fresh", apart, both, { approvals: [by("ana", 5)], fresh: true }, { dev: "run", prod: WAITS }],
    ["takes a fresh one", apart, both, { approvals: [by("ana", 11)], fresh: true }, { dev: "run", prod: "run" }],
    ["destroys under no earlier approval", {}, destroyPlan, { ...destroy, approvals: [by("ana")] }, { prod: WAITS }],
    [
      "nor once the request is deleted",
      {},
      destroyPlan,
      { destroys: ["prod"], approvals: [by("ana")] },
      { prod: WAITS },
    ],
    ["destroys under a later one", {}, destroyPlan, { ...destroy, approvals: [by("ana", 70)] }, { prod: "run" }],
  ])("%s", (_name, graph, journal, options, expected) => {
    const { run, decided } = decide(graph, journal, options);
    const outcomes = [
      ...[...run].map((label) => [label, "run"]),
      ...[...decided].map(([label, { kind }]) => [label, kind]),
    ];
    expect(Object.fromEntries(outcomes)).toEqual(expected);
  });

  test("that goes around another pull request's lock still waits", () => {
    const ledger = ledgerOf(row("dev2", { lock: 2 }));
    const { run, decided } = decide({ ...apart, dev2: ["dev"] }, [...both, clean("dev2")], { ledger });
    expect([[...run], decided.get("prod").kind]).toEqual([["dev"], WAITS]);
  });

  test("neither claims nor locks a unit that waits", () => {
    const { mayChange, toLock } = decide(apart, both);
    expect([[...mayChange.keys()], toLock]).toEqual([["dev"], ["dev"]]);
  });

  test("of many units does not pass for a success while some wait", () => {
    const results = [...decide(chain, onlyDev).decided].map(([label, outcome]) => result(label, outcome));
    const context = contextOf({ mode: "apply" });
    const report = groupComment(context, {
      results: [...results, result("dev", { kind: "unchanged" })],
      provisional: [],
    });
    expect(report).toMatch(/^### ⏸️ Apply waiting: 1 of 2 units\n\n\*\*1 waiting for an approver, 1 with no changes/);
    expect(report).toContain("Comment `/plan` to check it");
  });
});

test("the gate and the approval row name every environment that is left to change", () => {
  const graph = { dev: [], prod1: [], prod2: [], prod3: [], dr: [] };
  const journal = [
    planned("dev"),
    planned("prod1", undefined, { at: 30 }),
    planned("prod2"),
    clean("prod3", 90),
    planned("dr"),
  ];
  const { impact, records } = situation(graph, journal, { fresh: true });
  const needs = pendingNeeds(impact, records);
  expect(needs.map(({ environment, plannedAt }) => [environment, plannedAt])).toEqual([
    ["prod", 30],
    ["dr", 10],
  ]);

  const waits = needs.map((need) => waitFor(need, facts([by("ana", 20)], { "o/t": NO_APP })));
  const gate = describeVerdict(mergeGate({ ...records, impact, expected: [], results: [], pinned: [], waits }));
  const who = "needs approval by ana for prod, and o/t or bo for dr (a team cannot be checked)";
  expect(gate.title).toBe(`4 units with unapplied changes: /apply ${who}`);
  expect(gate.advice).toMatch(/`ana` approved before the present plan.*`o\/t` cannot be checked.*Members: read/);
  expect(approvalCheck({ refusal: { kind: "unapproved" }, waits }, "url")).toMatchObject({
    conclusion: "neutral",
    title: `Waiting: the pull request is not approved yet; ${who}`,
  });
});

test.each([
  ["before its upstream has landed", [planned("dev"), clean("prod")], ["prod"]],
  ["and after", [clean("prod"), applied("dev")], ["prod"]],
  ["but not once it is planned again", [applied("dev"), clean("prod", 30)], []],
])("an empty plan's approver is foreseen %s", (_name, journal, expected) => {
  const { impact, records } = situation({ dev: [], prod: ["dev"] }, journal);
  expect(pendingNeeds(impact, records).map(({ environment }) => environment)).toEqual(expected);
});

test("the gate names the approver beside a second look", () => {
  const { impact, records } = situation({ prod: [] }, [planned("prod")]);
  const plan = { summary: { changes: [{ address: "x.y" }] } };
  const results = [result("prod", { kind: "planned" }, { secondLook: { waitsFor: [] }, plan })];
  const waits = pendingNeeds(impact, records).map((need) => waitFor(need, facts([])));
  expect(describeVerdict(mergeGate({ ...records, impact, expected: [], results, pinned: [], waits })).title).toBe(
    "1 unit with a new plan to review: /apply needs approval by ana for prod",
  );
});
