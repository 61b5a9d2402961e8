import { noteCleanPlans } from "@tf-pr-ops/core/decide/drift";
import { assignJobs } from "@tf-pr-ops/core/decide/jobs";
import { LedgerDraft } from "@tf-pr-ops/core/decide/ledger/draft";
import { claimOf, ledgerUnits, NO_LEDGER } from "@tf-pr-ops/core/decide/ledger/lookup";
import { beginApply, closePullRequest, endApplies, notePlan } from "@tf-pr-ops/core/decide/ledger/transitions";
import { missedByDiscovery, narrowedTo, widenedBy } from "@tf-pr-ops/core/decide/left-out/impact";
import { noteUnitsBehind } from "@tf-pr-ops/core/decide/left-out/ledger";
import { neededUnits } from "@tf-pr-ops/core/decide/left-out/needs";
import { Standby } from "@tf-pr-ops/core/decide/left-out/standby";
import { scopeRun } from "@tf-pr-ops/core/decide/left-out/targets";
import { NO_FACTS } from "@tf-pr-ops/core/decide/pull-request-records";
import { impactedTargets, labelsOf } from "@tf-pr-ops/core/decide/targets";
import { valuesInEffect } from "@tf-pr-ops/core/impact/settings-in-effect";
import { leftOutLog } from "@tf-pr-ops/core/report/left-out";
import { earlierWorkText } from "@tf-pr-ops/core/report/run-context";
import { parseProjectsFile } from "@tf-pr-ops/core/units/projects-file";
import { describe, expect, test } from "vitest";
import {
  applied,
  change,
  clean,
  idOf,
  impactOf,
  ledgerOf,
  pin,
  planned,
  recordsOf,
  result,
  row,
  unplanned,
} from "./facts.ts";

/** Only `edited` differ from the base. Each unit reads the output `id` of those that it follows. */
function scoped(graph, edited = [], settings = {}) {
  const impact = impactOf(graph);
  const units = impact.units.map((entry) => ({
    ...entry,
    base: { unit: entry.unit, state: entry.state },
    same: edited.includes(entry.unit.label) ? undefined : true,
    plansOn: entry.after,
    outputsRead: Object.fromEntries(entry.reads.map((id) => [id, ["id"]])),
  }));
  return { ...impact, units, settings: { ...impact.settings, plan: { maxJobs: 20, scope: "changed" }, ...settings } };
}
const CHAIN = { net: [], app: ["net"], web: ["app"], dns: [] };
const known = ({ ledger = NO_LEDGER, ...facts } = {}) => ({ ledger, stored: { ...NO_FACTS, pr: 1, ...facts } });
const needed = (impact, facts, startsPlans = true) => [...neededUnits(impact, known(facts), { startsPlans }).keys()];
const changing = (label, output) => planned(label, [change(`output.${output}`)], { changesOutputs: true });
const apply = (pr, rest) => ({ pr, commit: "c", ended: "applied", reads: [], ...rest });
const requestOf = (command, patterns = []) => ({ command, pr: 1, patterns, trigger: { kind: "comment" } });
function run(impact, { command = "plan", patterns, isLedgerHidden = false, ...facts } = {}) {
  const request = requestOf(command, patterns);
  const found = scopeRun(request, impact, impactedTargets(impact), { ...known(facts), isLedgerHidden });
  return {
    impact: found.impact,
    ...assignJobs(found.targets, { request, impact: found.impact, records: recordsOf(found.impact, []) }),
  };
}

test("the scope is the base branch's, whichever way a pull request edits it", () => {
  const file = (scope) => parseProjectsFile("projects.yml", new TextEncoder().encode(`plan: { scope: ${scope} }`));
  expect(valuesInEffect(file("changed"), file("impacted")).plan.scope).toBe("impacted");
  expect(valuesInEffect(file("impacted"), file("changed")).plan.scope).toBe("changed");
});

describe("what this pull request has done to an upstream", () => {
  test.each([
    ["no plan yet", {}, []],
    ["a plan that changes the output", { journal: [changing("net", "id")] }, ["app"]],
    ["a plan that changes another", { journal: [changing("net", "tag")] }, []],
    ["a plan that changes one whose name is redacted", { journal: [changing("net", "***")] }, ["app"]],
    ["a plan too long to list", { journal: [{ ...changing("net", "tag"), changes: undefined }] }, ["app"]],
    ["a failed plan", { journal: [unplanned("net", "failed")] }, []],
    ["a deferred plan", { journal: [unplanned("net", "deferred")] }, ["app"]],
    [
      "an earlier commit's apply of the output",
      { journal: [clean("net")], applied: [pin("net", 5, { outputs: ["id"] })] },
      ["app"],
    ],
    ["an apply of another", { applied: [pin("net", 5, { outputs: ["tag"] })] }, []],
    ["an apply under the other scope", { applied: [pin("net", 5)] }, ["app"]],
    ["an apply whose comment is gone", { journal: [changing("net", "tag"), applied("net")] }, ["app"]],
  ])("%s", (_name, facts, readers) => {
    expect(needed(scoped(CHAIN, ["net"]), facts)).toEqual(["net", ...readers]);
  });

  test("another state address", () => {
    const impact = scoped(CHAIN, ["net"]);
    impact.units[0].base.state = { id: "old", address: "old" };
    expect(needed(impact, { journal: [clean("net")] })).toEqual(["net", "app"]);
  });
});

test("a unit stays once it is applied, asked for or planned, but not for a plan that never ran", () => {
  const requests = [{ label: "app", state: idOf("app"), operation: { kind: "add" }, at: 1 }];
  const journal = [clean("web"), unplanned("net", "locked")];
  expect(needed(scoped(CHAIN), { requests, journal, applied: [pin("dns", 5)] })).toEqual(["app", "web", "dns"]);
});

describe("the ledger", () => {
  const running = { pr: 2, run: 1, commit: "c", reads: [], changesOutputs: true };
  const outputsChanged = { pr: 2, serial: 1, before: 0 };
  const merged = apply(2, { closed: "merged" });
  test.each([
    ["a lock alone", { lock: 2 }, []],
    ["a merged apply", { apply: merged }, []],
    ["a closed pull request's apply", { apply: apply(2) }, ["net"]],
    ["an open one's", { apply: apply(2, { ended: "failed" }), lock: 2 }, ["net"]],
    ["a running apply", { running }, ["net", "app"]],
    ["a merge that skipped its apply", { unapplied: 2 }, ["net"]],
    ["an output that changed", { apply: merged, outputSerials: { id: 1 } }, ["app"]],
    ["one that nobody reads", { apply: merged, outputSerials: { tag: 1 } }, []],
    ["outputs of version 3, merged", { apply: merged, outputsChanged }, []],
    ["outputs of version 3, not merged", { apply: apply(2), outputsChanged }, ["net", "app"]],
  ])("%s", (_name, fields, labels) => {
    expect(needed(scoped(CHAIN), { ledger: ledgerOf(row("net", fields)) })).toEqual(labels);
  });

  test("a damaged row counts for its state and its readers, or for all if that is not known", () => {
    const damaged = (id) => needed(scoped(CHAIN), { ledger: { rows: new Map(), damaged: [{ id, place: "there" }] } });
    expect([damaged(idOf("app")), damaged(undefined).length]).toEqual([["app", "web"], 4]);
  });

  test("a holder answers for its own apply, once this pull request is past its plans or has applied", () => {
    const held = row("net", { apply: apply(2), lock: 2, outputsChanged, outputSerials: { id: 1 } });
    const ledger = ledgerOf(held);
    expect(needed(scoped(CHAIN), { ledger }, false)).toEqual([]);
    expect(needed(scoped(CHAIN), { ledger, journal: [unplanned("net", "locked")] }, false)).toEqual(["net"]);
    expect(needed(scoped(CHAIN), { ledger, applied: [pin("dns", 5)] })).toEqual(["dns"]);
    expect(needed(scoped(CHAIN), { ledger: ledgerOf({ ...held, lock: undefined }) }, false)).toEqual(["net", "app"]);
  });

  const impact = scoped(CHAIN);
  const units = ledgerUnits(impact);
  const author = { pr: 2, commit: "c" };
  const merge = (draft) => closePullRequest(draft, { number: 2, state: "merged", head: "c" });
  function afterApply() {
    const draft = new LedgerDraft(NO_LEDGER);
    beginApply(draft, { ...author, run: 1 }, units.get("net"), true);
    endApplies(draft, 2, () => ({ ended: "applied", outputs: ["id"] }));
    notePlan(draft, author, units.get("net"), { settled: true, waits: false });
    return draft;
  }

  const workOn = (label, ledger) => claimOf(ledger, [units.get(label)], { pr: 1 }).units[label]?.earlierWork;

  test.each([
    [{ id: 2 }, "net"],
    [{ tag: 2 }, undefined],
    [{ id: 1, tag: 2 }, undefined],
    [undefined, "net"],
  ])(
    "a plan builds on an apply that is not merged only if it reads what that changed: %j",
    (outputSerials, upstream) => {
      const net = row("net", { apply: apply(2), outputsChanged: { pr: 2, serial: 2, before: 1 }, outputSerials });
      expect(workOn("app", ledgerOf(net))?.upstream).toBe(upstream);
    },
  );

  test.each([
    [apply(2), "#2 applied it, and that was out of date by its merge"],
    [apply(2, { ended: "failed" }), "#2 was merged without applying it"],
    [apply(3, { closed: "merged" }), "#2 was merged without applying it"],
  ])("a merge past a red gate is told by what it had applied: %j", (last, words) => {
    const ledger = ledgerOf(row("dns", { unapplied: 2, apply: last }));
    expect(neededUnits(impact, known({ ledger }), { startsPlans: true }).get("dns")).toBe(words);
    const text = earlierWorkText(workOn("dns", ledger), { baseRef: "main", acts: true });
    expect(text).toContain(words.replace(" it", " this unit"));
  });

  test("a reader is doubted until a merge or a drift run shows it up to date", () => {
    const [skipped, covered] = [afterApply(), afterApply()];
    notePlan(covered, author, units.get("app"), { settled: true, waits: false });
    for (const draft of [skipped, covered]) merge(draft);
    expect([skipped, covered].map((ledger) => needed(impact, { ledger }))).toEqual([["app"], []]);
    expect([...covered.finish().changes.keys()]).toEqual([idOf("net"), idOf("app")]);
    expect(covered.finish().changes.get(idOf("app")).follows).toEqual({ [idOf("net")]: 1 });

    const drift = (seen) => noteCleanPlans(skipped, impact, [result("app", { kind: "planned" }, { seen })], new Set());
    drift({});
    expect(needed(impact, { ledger: skipped })).toEqual(["app"]);
    drift({ [idOf("net")]: 1 });
    expect(needed(impact, { ledger: skipped })).toEqual([]);
  });

  test("a merge while the base has moved under a unit that is left out leaves it unapplied", () => {
    const ledger = new LedgerDraft(NO_LEDGER);
    noteUnitsBehind(ledger, author, { ...narrowedTo(impact, new Set()), behind: [{ label: "dns", paths: ["x"] }] });
    merge(ledger);
    expect(needed(impact, { ledger })).toEqual(["dns"]);
  });
});

describe("a run", () => {
  test("has the readers of its plans on standby in their job, and an apply has none", () => {
    const { targets, standby, jobs } = run(scoped(CHAIN, ["net", "dns"]));
    expect([labelsOf(targets), standby.map(({ watches }) => watches)]).toEqual([
      ["net", "dns"],
      [["net"], ["app"]],
    ]);
    expect(jobs.map(({ units }) => units)).toEqual([["dns"], ["net", "app", "web"]]);
    expect(run(scoped(CHAIN, ["net"]), { command: "apply" }).jobs).toMatchObject([{ units: ["net"] }]);
  });

  test("logs a condition only for a unit that has one", () => {
    const logOf = (...edited) => leftOutLog(run(scoped(CHAIN, edited))).map(({ lines }) => lines);
    expect(logOf()).toEqual([["net", "app", "web", "dns"]]);
    expect(logOf("app")).toEqual([["web (if an output that it reads of app changes)"], ["net", "dns"]]);
  });

  test("says why it plans a unit that is the same", () => {
    const reasons = (options, settings) =>
      run(scoped(CHAIN, ["net"], settings), options).targets.map(({ reasons }) => reasons);
    expect(reasons({ journal: [changing("net", "id"), clean("dns")] })).toEqual([
      [],
      ["changed outputs of net: id"],
      ["an earlier plan at this commit"],
    ]);
    expect(reasons({ patterns: ["dns"] })).toEqual([[], ["named with -p"]]);
    expect(reasons({}, { environments: [{ name: "prod", units: ["app", "web"], after: [] }] })).toEqual([
      [],
      ["outputs of net that may change"],
    ]);
  });

  test("keeps the order through a unit that is left out, and gives it back with that unit", () => {
    const { impact } = run(scoped(CHAIN, ["net", "web"]));
    const orderOf = ({ units }) => units.map(({ after }) => after);
    expect([orderOf(impact), orderOf(widenedBy(impact, ["app"]))]).toEqual([
      [[], ["net"]],
      [[], ["net"], ["app"]],
    ]);
  });

  test("keeps in one job the units that one reader watches", () => {
    expect(run(scoped({ a: [], b: [], c: ["a", "b"] }, ["a", "b"])).jobs).toMatchObject([{ units: ["a", "b", "c"] }]);
  });

  test("plans a reader in another environment, and one that its upstream waits for", () => {
    const environments = [{ name: "prod", units: ["app", "web"], after: [] }];
    const apart = run(scoped(CHAIN, ["net"], { environments }));
    expect([labelsOf(apart.targets), labelsOf(apart.standby)]).toEqual([["net", "app"], ["web"]]);
    const mutual = scoped({ a: [], b: ["a"] }, ["b"]);
    mutual.units[0].reads = [idOf("b")];
    expect(labelsOf(run(mutual).targets)).toEqual(["a", "b"]);
  });

  test("starts no job when all is left out, or one to read a ledger that discovery cannot", () => {
    expect([run(scoped(CHAIN)).jobs, run(scoped(CHAIN), { isLedgerHidden: true }).jobs.length]).toEqual([[], 1]);
  });

  test("plans what -p names, applies it only if needed, and leaves nothing out of a revert", () => {
    const named = (command) => labelsOf(run(scoped(CHAIN), { command, patterns: ["dns"] }).targets);
    expect([named("plan"), named("apply")]).toEqual([["dns"], []]);
    expect(run({ ...scoped(CHAIN), revert: { liveReads: {} } }).targets).toHaveLength(4);
  });

  test("is told of a unit that only a job's variables show to differ", () => {
    expect(missedByDiscovery(run(scoped(CHAIN, ["net"])).impact, scoped(CHAIN, ["net", "dns"]))).toEqual(["dns"]);
  });
});

describe("a plan job", () => {
  const plan = (outputs, rest) => ({
    outcome: { kind: "planned" },
    plan: {
      summary: { changes: outputs.map((name) => change(`output.${name}`)) },
      mocked: [],
      readsOutputsOf: [],
      ...rest,
    },
  });
  const onNet = { readsOutputsOf: ["net"], plannedOn: ["net"] };
  test.each([
    ["no output that is read", { net: plan(["tag"]) }, []],
    ["one, and no further", { net: plan(["id"]), app: plan([], onNet) }, ["app"]],
    ["one after another", { net: plan(["id"]), app: plan(["id"], onNet) }, ["app", "web"]],
    [
      "one that its reader took as it is now",
      { net: plan(["id"]), app: plan([], { readsOutputsOf: ["net"] }) },
      ["app", "web"],
    ],
    ["nothing, on mocks", { net: plan([], { mocked: ["x"] }), app: plan([], onNet) }, ["app"]],
    ["nothing, in a part", { net: plan([], { narrowedBy: ["-target"] }), app: plan([], onNet) }, ["app"]],
    ["what is deferred", { net: { outcome: { kind: "deferred" } }, app: plan([], onNet) }, ["app"]],
    ["what fails", { net: { outcome: { kind: "failed" } } }, []],
  ])("whose upstream changes %s", async (_name, plans, expected) => {
    const impact = scoped(CHAIN, ["net"]);
    const { targets, standby } = run(impact);
    const asked = [];
    const job = new Standby({
      manifest: { impact, targets: [...targets, ...standby] },
      own: new Set(["net", "app", "web"]),
      isDoubted: () => false,
      plan: async ({ unit }) => asked.push(unit.label) && plans[unit.label],
    });
    const found = [];
    for (const label of ["app", "web"]) if (!(await job.isLeftOut(label))) found.push(label);
    expect([found, asked]).toEqual([expected, Object.keys(plans)]);
  });
});
