import { decideApply } from "@tf-pr-ops/core/decide/apply-decision";
import { environmentProblems } from "@tf-pr-ops/core/decide/environment-problems";
import { idleApply } from "@tf-pr-ops/core/decide/idle-apply";
import { shareOf } from "@tf-pr-ops/core/decide/job-share";
import { assignJobs } from "@tf-pr-ops/core/decide/jobs";
import { mergeGate } from "@tf-pr-ops/core/decide/merge-gate";
import { parseComment } from "@tf-pr-ops/core/decide/parse-command";
import { chooseTargets } from "@tf-pr-ops/core/decide/scope";
import { labelsOf } from "@tf-pr-ops/core/decide/targets";
import { idleApplyComment } from "@tf-pr-ops/core/report/notices";
import { describeRefusal } from "@tf-pr-ops/core/report/refusals";
import { describeVerdict } from "@tf-pr-ops/core/report/verdicts";
import { stateRef } from "@tf-pr-ops/core/stored/state";
import { describe, expect, test } from "vitest";
import {
  applied,
  clean,
  idOf,
  impactOf,
  pin,
  planned,
  recordsOf,
  removed,
  result,
  unitRef,
  unplanned,
} from "./facts.ts";

/** `order` maps each environment to those that it follows. `dev/a` is in dev. */
function estate(order, graph, { maxJobs = 20, ...rest } = {}) {
  const environments = Object.entries(order).map(([name, after]) => ({
    name,
    units: [`${name}/*`],
    approvers: [],
    after,
  }));
  const impact = impactOf(graph, rest);
  return { ...impact, settings: { ...impact.settings, plan: { maxJobs }, environments } };
}
const apart = (...labels) => Object.fromEntries(labels.map((label) => [label, []]));
const request = (rest) => ({
  command: "apply",
  pr: 1,
  patterns: [],
  force: false,
  trigger: { kind: "comment" },
  ...rest,
});
const allPlanned = (impact) => labelsOf(impact.units).map((label) => planned(label));

function assign(impact, journal = [], rest = {}, facts = {}) {
  const records = recordsOf(impact, [...allPlanned(impact), ...journal], facts);
  return assignJobs(chooseTargets(request(rest), impact, records).chosen, { request: request(rest), impact, records });
}
const shown = ({ jobs }) => jobs.map(({ wave, units }) => `${wave}: ${units.join(" ")}`);
const DEV_PROD = { dev: [], prod: ["dev"] };
const THREE = { dev: [], test: ["dev"], prod: ["test"] };

describe("apply jobs", () => {
  test.each([
    ["unrelated environments", { eu: [], us: [] }, apart("eu/a", "us/a", "x"), ["0: eu/a", "0: us/a", "0: x"]],
    ["after", DEV_PROD, apart("dev/a", "dev/b", "prod/a"), ["0: dev/a dev/b", "1: prod/a"]],
    ["an idle environment in between", THREE, apart("dev/a", "prod/a"), ["0: dev/a", "1: prod/a"]],
    ["one job for an environment", DEV_PROD, { x: [], "dev/a": ["x"], "dev/b": [] }, ["0: x", "1: dev/a dev/b"]],
    [
      "a dependency against after",
      DEV_PROD,
      { "dev/a": [], "prod/dns": [], "dev/b": ["prod/dns"], "prod/a": [] },
      ["0: dev/a", "1: prod/dns", "2: dev/b", "3: prod/a"],
    ],
    [
      "a circle through two orders",
      { a: [], b: ["a"], c: [], d: ["c"] },
      { "b/1": [], "d/1": [], "a/1": ["d/1"], "c/1": ["b/1"] },
      ["0: d/1", "1: a/1", "2: b/1", "3: c/1"],
    ],
    ["no unit in an environment", DEV_PROD, { x: [], y: ["x"] }, ["0: x y"]],
  ])("%s", (_name, order, graph, expected) => {
    expect(shown(assign(estate(order, graph)))).toEqual(expected);
  });

  test("units that read each other in no order do not run side by side", () => {
    const impact = estate({ eu: [], us: [] }, apart("eu/a", "us/a"));
    impact.units[0].reads = [idOf("us/a")];
    expect(shown(assign(impact))).toEqual(["0: eu/a", "1: us/a"]);
  });

  test("an environment with nothing to do gets no job, unless the apply is forced or its inputs may change", () => {
    const impact = estate(DEV_PROD, apart("dev/a", "prod/a", "prod/b"));
    const journal = [applied("dev/a"), clean("prod/b", 11)];
    expect(shown(assign(impact, journal))).toEqual(["0: prod/a prod/b"]);
    expect(shown(assign(impact, journal, { force: true }))).toEqual(["0: dev/a", "1: prod/a prod/b"]);
    const reading = estate(DEV_PROD, { "dev/a": [], "prod/a": ["dev/a"] });
    expect(shown(assign(reading, [clean("prod/a", 11)]))).toEqual(["0: dev/a", "1: prod/a"]);
  });

  test("destroys come last, in the same order", () => {
    const impact = estate(DEV_PROD, apart("dev/a", "prod/a"), { removed: [removed("dev/x"), removed("prod/x")] });
    const requests = ["dev/x", "prod/x"].map((label) => ({
      label,
      state: idOf(label),
      operation: { kind: "destroy" },
      at: 1,
    }));
    expect(shown(assign(impact, [], {}, { requests }))).toEqual(["0: dev/a", "1: prod/a", "2: dev/x", "3: prod/x"]);
  });

  test("what needs a fifth wave is left to the next apply, and the gate says so", () => {
    const impact = estate({ a: [], b: ["a"], c: ["b"], d: ["c"], e: ["d"] }, apart("a/1", "b/1", "c/1", "d/1", "e/1"));
    const { targets, postponed } = assign(impact);
    expect([labelsOf(targets), postponed]).toEqual([["a/1", "b/1", "c/1", "d/1"], ["e/1"]]);
    const landed = labelsOf(targets).map((label) => applied(label));
    const records = recordsOf(impact, [...allPlanned(impact), ...landed]);
    const verdict = mergeGate({ ...records, impact, applying: true, expected: [], results: [], pinned: [], postponed });
    expect(describeVerdict(verdict).title).toBe("1 unit left for another apply: comment /apply");
    expect(shown(assign(impact, landed))).toEqual(["0: e/1"]);
  });
});

test.each([
  [20, ["dev/a", "dev/b", "dev/c", "prod/a", "x"]],
  [4, ["dev/a", "dev/b dev/c", "prod/a", "x"]],
  [1, ["dev/a dev/b dev/c", "prod/a", "x"]],
])("with max_jobs %i, no plan job holds two environments", (maxJobs, expected) => {
  const impact = estate(DEV_PROD, apart("dev/a", "dev/b", "dev/c", "prod/a", "x"), { maxJobs });
  expect(assign(impact, [], { command: "plan" }).jobs.map(({ units }) => units.join(" "))).toEqual(expected);
});

describe("promotion", () => {
  const impact = estate(THREE, { "dev/a": [], "prod/a": [], "prod/b": [], x: ["prod/a"], y: ["prod/b"] });
  const decide = (journal, targets = labelsOf(impact.units), rest = {}) => {
    const records = recordsOf(impact, [...allPlanned(impact), clean("prod/b", 11), ...journal]);
    return decideApply({
      request: request(rest),
      impact,
      targets,
      records,
      approvedAt: {},
      approvers: { approvals: [], teams: new Map() },
    });
  };
  const skipped = { kind: "skipped", because: "dev/a" };

  test("a unit that cannot be applied in dev holds back prod's changes and their dependents, and nothing else", () => {
    const { run, decided, mayChange } = decide([unplanned("dev/a", "failed", 11)]);
    expect([[...run], [...mayChange.keys()]]).toEqual([["y"], ["y"]]);
    expect(["prod/a", "x", "prod/b"].map((label) => decided.get(label))).toEqual([
      skipped,
      skipped,
      { kind: "unchanged" },
    ]);
  });

  test("prod alone is refused until dev has landed", () => {
    expect(decide([], ["prod/a"]).decided.get("prod/a").refusal).toEqual({
      kind: "promotion-pending",
      environment: "dev",
      label: "dev/a",
    });
    expect([...decide([applied("dev/a")], ["prod/a"]).run]).toEqual(["prod/a"]);
  });

  test.each([
    ["its record", [applied("dev/a")], [], {}, undefined],
    ["a job that left nothing", [], [], {}, skipped],
    ["a result without its record", [], [result("dev/a", { kind: "applied" })], {}, skipped],
    [
      "a forced plan that failed",
      [clean("dev/a", 11)],
      [result("dev/a", { kind: "failed" })],
      { force: true },
      skipped,
    ],
  ])("a later wave judges dev by %s", (_name, journal, earlier, rest, outcome) => {
    const share = shareOf(decide(journal, undefined, rest), { own: new Set(["prod/a"]), earlier }, impact.settings);
    expect([share.decided.get("prod/a"), [...share.mayChange.keys()]]).toEqual([outcome, outcome ? [] : ["prod/a"]]);
  });
});

test.each([
  ["/apply -e prod", ["prod/a", "prod/b"]],
  ["/apply -E=dev -e prod -p */a", ["dev/a", "prod/a"]],
  ["/apply -e", "missing-environment"],
  ["/apply -e --force", "missing-environment"],
  ["/apply\n-e prod", "flag-on-wrong-line"],
  ["/apply -e prd", "unknown-environment"],
  ["/apply -e test", "empty-environment"],
  ["/plan -e dev", "unknown-argument"],
])("%j gives %j", (body, expected) => {
  const impact = estate(THREE, apart("dev/a", "prod/a", "prod/b"));
  const parsed = parseComment(body);
  const choice = parsed.command ? chooseTargets(request(parsed.command), impact, recordsOf(impact, [])) : parsed;
  expect(choice.refusal?.kind ?? labelsOf(choice.chosen)).toEqual(expected);
});

describe("a unit cannot leave its environment", () => {
  const was = (label, state = label) => ({ unit: unitRef(label), state: stateRef(state) });
  const now = (label, state, base) => ({ ...was(label, state), base });
  test.each([
    ["by a new label", [now("dev/a", "prod/a", was("prod/a"))], {}, ["dev/a"]],
    ["for none", [now("x", "prod/a", was("prod/a"))], {}, ["x"]],
    [
      "by taking a removed unit's state",
      [now("dev/a", "prod/a", was("dev/a"))],
      { removed: [was("prod/a")] },
      ["dev/a"],
    ],
    [
      "by taking a state that was left",
      [now("dev/a", "prod/a", was("dev/a")), now("prod/a", "new", was("prod/a"))],
      {},
      ["dev/a"],
    ],
    ["after this pull request made it", [now("dev/a", "prod/a")], { pins: [pin("prod/a", 1)] }, ["dev/a"]],
    ["by a rename that leaves its state", [now("x", "x")], { removed: [removed("prod/a", { renamedTo: "x" })] }, ["x"]],
    [
      "but such a rename can stay inside",
      [now("prod/b", "prod/b")],
      { removed: [removed("prod/a", { renamedTo: "prod/b" })] },
      [],
    ],
    ["but it can be renamed inside it", [now("prod/b", "prod/a", was("prod/a"))], {}, []],
    ["and one from none can enter", [now("prod/a", "x", was("x"))], {}, []],
  ])("%s", (_name, units, { pins = [], ...rest }, refused) => {
    expect(environmentProblems(estate(DEV_PROD, {}, { units, ...rest }), pins).map(({ label }) => label)).toEqual(
      refused,
    );
  });

  test("and an unreadable map stops every change but its own fix", () => {
    const settings = { environmentsFault: "projects.yml:3:5" };
    expect(environmentProblems(impactOf({ a: [] }, { settings }), [])).toMatchObject([
      { message: expect.stringContaining("projects.yml:3:5") },
    ]);
    expect(environmentProblems(impactOf({}, { settings }), [])).toEqual([]);
  });
});

describe("an apply that comes too early says all that it waits for", () => {
  const impact = estate(
    THREE,
    { "dev/a": [], "test/a": [], "prod/a": [], x: ["dev/a"] },
    { removed: [removed("dev/old")] },
  );
  impact.settings.environments[2].approvers = ["ana"];
  const locked = [unplanned("dev/a", "locked", 11)];
  test.each([
    [
      "prod/a",
      [],
      /^it waits for the environments dev, test: `dev\/a` is not applied yet. Comment `\/apply -e dev -e test` first.*review by `ana`/,
    ],
    ["prod/a", [applied("dev/a")], /^it waits for the environment test: /],
    ["prod/a", locked, /no current plan of `dev\/a`, so comment `\/plan`/],
    ["x", locked, /^an upstream unit is not applied yet: There is no current plan of `dev\/a`/],
    ["dev/old", [], /^destroys go last: .*`prod\/a`/],
  ])("%s after %j", (label, journal, text) => {
    const records = recordsOf(impact, [...allPlanned(impact), ...journal]);
    const approvers = { author: "me", approvals: [], teams: new Map() };
    const { decided } = decideApply({
      request: request(),
      impact,
      targets: [label],
      records,
      approvedAt: {},
      approvers,
    });
    const { reason, advice } = describeRefusal(decided.get(label).refusal);
    expect(`${reason}: ${advice}`).toMatch(text);
  });
});

describe("an apply that runs no unit says why", () => {
  const impact = estate(DEV_PROD, { net: [], "dev/a": ["net"] });
  const reply = (journal, rest, results = [], targets = results) =>
    idleApply({ request: request(rest), impact, targets }, results, recordsOf(impact, journal));

  test("where -e leaves out its upstream", () => {
    expect(idleApplyComment(reply([planned("net"), clean("dev/a")], { environments: ["dev"] }))).toMatch(
      /no changes: `dev\/a`.*leaves out: `net`.*Comment `\/apply`/s,
    );
  });

  test("where all has landed, but not for a plan, a unit that ran or a job that was lost", () => {
    const journal = [applied("net"), clean("dev/a", 30)];
    const done = [result("net", { kind: "already-applied" })];
    expect(reply(journal, {}, done)).toMatchObject({ covered: ["net", "dev/a"], left: [] });
    expect(reply(journal, { command: "plan" })).toBeUndefined();
    expect(reply(journal, {}, [result("net", { kind: "applied" })])).toBeUndefined();
    expect(reply(journal, {}, [], done)).toBeUndefined();
  });
});
