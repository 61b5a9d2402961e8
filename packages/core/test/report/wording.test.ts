import { foreignCommand } from "@tf-pr-ops/core/decide/foreign-command";
import { openRequests } from "@tf-pr-ops/core/decide/request-ends";
import { isShortOfWrites } from "@tf-pr-ops/core/decide/write-budget";
import { MOVE_ERROR } from "@tf-pr-ops/core/plan/apply-log";
import { errorsIn } from "@tf-pr-ops/core/plan/plan-text";
import { destroyByHand } from "@tf-pr-ops/core/report/destroy-by-hand";
import { groupComment } from "@tf-pr-ops/core/report/group-comment";
import { requestComment } from "@tf-pr-ops/core/report/ledger-notices";
import { TAKES_OVER_STATE } from "@tf-pr-ops/core/report/moves";
import { unitComment } from "@tf-pr-ops/core/report/unit-comment";
import { unlockComment } from "@tf-pr-ops/core/report/unlock";
import { describeVerdict } from "@tf-pr-ops/core/report/verdicts";
import { describe, expect, test } from "vitest";
import { applied, change, impactOf, planned, removed, result } from "../decide/facts.ts";
import { contextOf } from "./context.ts";

const UPDATE = [change("x.y")];
const DELETE = [change("x.y", "delete")];
const MATCH = { kind: "applied", basis: { kind: "match" } };
const CHANGED = { kind: "plan-changed", objection: { kind: "unreviewed", why: "no-plan" } };

function withPlan(label, changes = UPDATE, outcome = { kind: "planned" }, rest = {}) {
  const of = (action) => changes.filter((each) => each.action === action).length;
  const counts = { import: 0, add: 0, change: of("update"), destroy: of("delete"), forget: 0, move: 0, outputs: 0 };
  const plan = {
    summary: { changes, counts },
    fingerprint: planned(label, changes).fingerprint,
    engine: { name: "native", tool: "tofu" },
    warnings: [],
    mocked: [],
    readsOutputsOf: [],
  };
  return result(label, outcome, { plan, output: `the plan of ${label}`, ...rest });
}

const comment = (context, each) =>
  unitComment(context, { reasons: [], operation: context.operations.get(each.label) }, each);
const environment = (name, after = []) => ({ name, units: [`${name}/*`], plan: name, approvers: [], after });
const staged = (graph) =>
  impactOf(graph, { settings: { environments: [environment("prod", ["test"]), environment("test")] } });
const chain = impactOf({ net: [], app: ["net"] }, { removed: [removed("db"), removed("web", { after: ["db"] })] });

test("a plan that would create a renamed unit a second time leads with no tick", () => {
  const context = { ...contextOf({ impact: chain }), renamedFrom: new Map([["net", "db"]]) };
  const each = withPlan("net");
  for (const text of [comment(context, each), groupComment(context, { results: [each], provisional: [] })])
    expect(text).toMatch(/^### ⚠️ Plan succeeded.*\n\n(.+\n)*.*looks like a rename of `db`/);
});

const renamed = (label) => ({ renamedFrom: new Map([[label, "db"]]) });

const STATE_LOCK = "Error: Error acquiring the state lock\n\nLock Info:\n  ID:        5f0c\n  Who:       ci@build\n";
const COPY = change("state", "copy");

test.each([
  ["", false],
  ["x.y: Creating...\n", true],
])("a move that fails after %j says that changes may be live: %s", (progress, mayBeLive) => {
  const output = `${progress}${MOVE_ERROR}\n\nCannot read the state of db: no.\n\n${STATE_LOCK}`;
  const failed = withPlan("net", [COPY], { ...MATCH, kind: "apply-failed", error: errorsIn(output) }, { output });
  const text = comment(contextOf({ mode: "apply", impact: chain, movesFrom: new Map([["net", "db"]]) }), failed);
  expect(text).toContain("`/force-unlock -p db 5f0c`");
  expect([text.includes("may be live"), text.split(MOVE_ERROR).length - 1]).toEqual([mayBeLive, mayBeLive ? 2 : 1]);
});

test.each([
  ["db", "`net`: takes over the state of `db`"],
  ["net", "`net`: takes its state to its new address"],
])("the request to move %s to net reads: %s", (old, line) => {
  expect(requestComment([{ label: "net", state: "id", operation: { kind: "move", old, askedAt: 1 } }])).toContain(line);
});

test("an unlock names the requests that it withdraws, and none that has landed", () => {
  const move = { kind: "move", old: "db", askedAt: 1 };
  const requests = ["net", "app", "web"].map((label) => ({ label, state: label, operation: move }));
  const facts = { requests, journal: [{ ...applied("app"), operation: move }], earlierJournal: [] };
  const ended = openRequests(new Set(["net", "app"]), facts);
  const unlocked = { pr: { state: "open" }, released: [], withdrawn: ["net"], live: [], copies: [], ended };
  expect(unlockComment(unlocked)).toContain("The request to move `net` is withdrawn too");
  expect(unlockComment({ ...unlocked, ended: [] })).not.toContain("withdrawn too");
});

test("a revert says where it moves the state back from", () => {
  const operations = new Map([["net", { kind: "revert" }]]);
  const context = contextOf({ impact: chain, operations, movesFrom: new Map([["net", "sales"]]) });
  const each = withPlan("net", [...UPDATE, COPY]);
  expect(comment(context, each)).toContain("**moves the state back** from `sales`");
  expect(groupComment(context, { results: [each], provisional: [] })).toContain("state moves back from `sales` |");
  expect(comment(context, withPlan("net"))).not.toContain("sales");
});

test.each([
  [{ kind: "move", old: "db" }, { kind: "planned" }, true],
  [{ kind: "update" }, { kind: "refused", refusal: { kind: "state-moved", label: "net", ownApply: false } }, false],
  [{ kind: "abandon", old: "db" }, { kind: "planned" }, false],
])("earlier work is undone by a plan for %j that ends as %j: %s", (operation, outcome, undoes) => {
  const context = contextOf({ impact: chain, operations: new Map([["net", operation]]) });
  const each = withPlan("net", UPDATE, outcome, { earlierWork: { pr: 2, kind: "unmerged" } });
  const [own, shared] = [comment(context, each), groupComment(context, { results: [each], provisional: [] })];
  expect(own).toContain("**#2 applied this unit, and that change is not on `main`.**");
  // It may have had another label then.
  expect(shared.includes("**#2 applied a change to the resources of `net`, and")).toBe(outcome.kind === "planned");
  expect([own, shared].map((text) => text.includes("This plan undoes"))).toEqual([undoes, undoes]);
});

test.each([
  ["plan", withPlan("net"), "✅ Plan succeeded"],
  ["plan", withPlan("net", DELETE), "⚠️ Plan succeeded"],
  ["plan", withPlan("net", [change("x.y", "replace")]), "⚠️ Plan succeeded"],
  ["plan", withPlan("net", [change("output.x", "delete")]), "✅ Plan succeeded"],
  ["apply", withPlan("net", UPDATE, CHANGED), "⛔ Apply blocked"],
  ["apply", withPlan("net", UPDATE, { ...MATCH, kind: "apply-failed", error: "no" }), "❌ Apply failed"],
  ["apply", withPlan("web", DELETE, MATCH), "⚠️ Destroy succeeded"],
  ["apply", withPlan("web", DELETE, { kind: "applied", basis: { kind: "forced" } }), "⚠️ Destroy succeeded"],
  ["apply", withPlan("web", DELETE, CHANGED), "⛔ Destroy blocked"],
])("%s %#: a unit's comment and a summary lead with the same words", (mode, each, headline) => {
  const context = contextOf({ mode, impact: chain, destroys: ["web"] });
  for (const text of [comment(context, each), groupComment(context, { results: [each], provisional: [] })]) {
    expect(text.split(":")[0]).toBe(`### ${headline}`);
    if (each.label === "web") expect(text).not.toMatch(/applied/i);
  }
});

const FAILED = { kind: "failed", error: "no" };
const SKIPPED = { kind: "skipped", because: "a" };

test.each([
  ["❌ Apply failed: 1 of 3 units", [FAILED, SKIPPED, SKIPPED]],
  ["❌ Apply failed: 3 units", [FAILED, FAILED, FAILED]],
  ["⛔ Apply blocked: 1 of 3 units", [CHANGED, SKIPPED, MATCH]],
  ["⛔ Apply blocked: 2 of 3 units", [CHANGED, { kind: "locked", owner: 2 }, MATCH]],
  [
    "⏸️ Apply waiting: 1 of 3 units",
    [MATCH, MATCH, { kind: "refused", refusal: { kind: "destroys-last", labels: ["d"] } }],
  ],
  ["✅ Apply succeeded: 3 units", [MATCH, MATCH, { kind: "unchanged" }]],
])("a summary's heading counts the units that it is true of: %s", (heading, outcomes) => {
  const context = contextOf({ mode: "apply", impact: impactOf({ a: [], b: [], c: [] }) });
  const results = outcomes.map((outcome, index) => withPlan("abc"[index], UPDATE, outcome));
  expect(groupComment(context, { results, provisional: [] }).split("\n")[0]).toBe(`### ${heading}`);
});

test.each([
  [{ kind: "destroy", created: true }, "Revert succeeded"],
  [{ kind: "destroy" }, "Apply succeeded"],
])("a summary of a restored unit and of %j leads with %s", (operation, headline) => {
  const operations = new Map(Object.entries({ net: { kind: "revert" }, web: operation }));
  const context = contextOf({ mode: "apply", impact: chain, destroys: ["web"], operations });
  const results = [withPlan("net", UPDATE, MATCH), withPlan("web", DELETE, MATCH)];
  expect(groupComment(context, { results, provisional: [] }).split("\n")[0]).toBe(`### ⚠️ ${headline}: 2 units`);
});

test.each([
  [["created by this pull request"], "Reason: created by this pull request."],
  [["renamed from live/db", "left behind by #3"], "Reasons: renamed from `live/db`; left behind by #3."],
  [["a.tf → net", "applied by this pull request"], "Impacted by `a.tf → net`. Also: applied by this pull request."],
  [["changed inputs: max_size, @all, </sub>"], "Reason: changed inputs: max_size, `@all`, `</sub>`."],
  [
    [..."abcde"].map((file) => `${file} → net`).concat("and 7 more reasons"),
    "Impacted by `a → net`, `b → net`, `c → net` and 9 more.",
  ],
])("a report's foot tells paths from phrases: %j", (reasons, line) => {
  const text = unitComment(contextOf({ impact: chain }), { reasons, operation: { kind: "update" } }, withPlan("net"));
  expect(text).toContain(`<sub>${line}<br>`);
});

test("the gate counts destroys apart", () => {
  const applied = ["update", "update", "destroy"].map((kind) => ({ label: kind, operation: { kind } }));
  expect(describeVerdict({ kind: "settled", applied, unchanged: ["a"], excluded: [], removed: [] }).title).toBe(
    "2 units applied, 1 destroyed, 1 with no changes",
  );
});

test.each([
  ["net", {}, {}, ["/apply", "/apply -p net"]],
  ["app", {}, {}, ["/apply"]],
  ["app", {}, { secondLook: { waitsFor: [] } }, ["/apply", "/apply -p app"]],
  ["prod/a", { impact: staged({ "test/a": [], "prod/a": [] }) }, {}, ["/apply"]],
  ["web", { destroys: ["web"] }, {}, ["/apply"]],
  ["db", { destroys: ["db"] }, {}, ["/destroy -p web", "/apply"]],
  ["net", { behind: [{ label: "app", paths: ["a.tf"] }] }, {}, []],
  ["net", { misconfigured: true }, {}, []],
  ["app", renamed("net"), {}, ["/move -p db"]],
  ["net", renamed("app"), {}, ["/move -p db", "/apply -p net"]],
  ["net", renamed("net"), {}, ["/move -p db", "/abandon -p db", "/destroy -p db"]],
  ["net", { baseRefusal: { kind: "wrong-base", baseRef: "x", defaultBranch: "main" } }, {}, []],
])("case %#: the plan of %s offers only what would be accepted", (label, facts, rest, offered) => {
  const text = comment(contextOf({ impact: chain, ...facts }), withPlan(label, UPDATE, undefined, rest));
  expect([...new Set(text.match(/(?<=`)\/[^`]+/g))]).toEqual([...offered, "/unlock"]);
});

test.each(["match", "remainder", "provisional", "forced"])("an apply by %s notes only gates that exist", (kind) => {
  const applied = withPlan("net", UPDATE, { kind: "applied", basis: { kind } });
  const notesGates = (hasGates) =>
    /gate|post_plan/.test(comment(contextOf({ mode: "apply", impact: chain, hasGates }), applied));
  expect([true, false].map(notesGates)).toEqual([true, false]);
});

test("the by-hand destroy starts with a dependent, and brings back what that reads", () => {
  const text = destroyByHand([removed("a"), removed("b", { after: ["a"] }), removed("c", { after: ["b"] })], "main");
  expect(text).toMatch(/git checkout main -- c a b .*\ncd c\n[\s\S]*in this order, for `b`, `a`\./);
});

test.each([{ neededBy: ["app"] }, { copiedTo: { label: "new", pr: 2 } }, { copies: [{}] }])(
  "the by-hand destroy spares a unit with %j, and what that reads",
  (use) => {
    const inUse = [removed("a"), removed("b", { after: ["a"], ...use })];
    expect(destroyByHand(inUse, "main")).toBeUndefined();
    const text = destroyByHand([...inUse, removed("c")], "main");
    expect(text).toMatch(/Not if another unit's state holds the same resources[\s\S]*\ncd c\n/);
    expect(text).not.toContain("do the same");
  },
);

test("a summary gives the whole warning of a unit that takes over a state, which advises no deletion", () => {
  const each = withPlan("net", []);
  const results = [{ ...each, plan: { ...each.plan, warnings: [TAKES_OVER_STATE] } }];
  const text = groupComment(contextOf(), { results, provisional: [] });
  expect(text).toMatch(/takes over the state.*Only if another unit's state holds the same.*another address\./);
  expect(text).not.toMatch(/delete|destroy/);
});

test.each([
  ["/import aws_s3_bucket.logs logs", "/import"],
  ["\r\n/Import", "/import"],
  ["atlantis apply", "atlantis apply"],
  ["Atlantis plan -d live/a\nplease", "atlantis plan"],
  ["atlantis import aws_s3_bucket.logs logs", "atlantis import"],
  ["atlantis state rm x.y", "atlantis state"],
  ["Atlantis plan was slower", undefined],
  ["/important", undefined],
  ["> atlantis apply", undefined],
  ["    atlantis apply", undefined],
])("%j is another tool's command %s", (body, typed) => {
  expect(foreignCommand(body)?.typed).toBe(typed);
});

test("a run is short of writes by either of GitHub's limits", () => {
  const used = (length, requestsLeft) => ({ comments: Array(length).fill(""), requestsLeft });
  const uses = [used(0, undefined), used(100, 900), used(130, 900), used(0, 200)];
  expect(uses.map((use) => isShortOfWrites(use, 20))).toEqual([false, false, true, true]);
});

describe("a summary", () => {
  const rowsOf = (text) => text.match(/^\| \S+ \| \[.*/gm).map((row) => row.replace(/\[|\]\(job\)/g, ""));

  test("lists units in the order of an apply, with one next step and each plan", () => {
    const impact = { ...staged({ "prod/a": [], "test/a": ["test/z"], "test/z": [] }), removed: [removed("old")] };
    const results = [withPlan("old", DELETE), withPlan("prod/a"), withPlan("test/a"), withPlan("test/z", [])];
    const outlook = { verdict: { kind: "blocked", by: "unapplied", labels: ["old"] }, written: true };
    const text = groupComment(contextOf({ impact, destroys: ["old"] }), { results, provisional: [], outlook });
    expect(rowsOf(text)).toEqual([
      "| ✅ | `test/z` | `test` | No changes |  |",
      "| ✅ | `test/a` | `test` | 1 to change |  |",
      "| ✅ | `prod/a` | `prod` | 1 to change |  |",
      "| ⚠️ | `old` (destroy) | **none** | 1 to destroy | **1 delete** |",
    ]);
    expect(text.match(/`\/\w+/g)).toEqual(["`/apply"]);
    expect(text.match(/(?<=the plan of )\S+/g)).toEqual(["test/a", "prod/a", "old"]);
  });

  test("of many units hides neither a further attribute nor a late delete among those alike", () => {
    const touching = (...attributes) => [{ ...change("x.y"), attributes }];
    const results = [
      ...Array.from({ length: 40 }, (_, index) => withPlan(`alike-${index}`, touching("team"))),
      withPlan("wider", touching("cidr", "team")),
    ];
    const summary = (all) => groupComment(contextOf(), { results: all, provisional: [] });
    expect(rowsOf(summary(results))).toEqual([
      "| ✅ | `alike-0` and 39 alike | 1 to change · update `x.y` (`team`) |",
      "| ✅ | `wider` | 1 to change |",
    ]);
    expect(summary(results)).toContain("the plan of wider");
    const unlike = results.map(({ label }) => withPlan(label, touching(label)));
    expect(rowsOf(summary([...unlike, withPlan("last", DELETE)])).at(-1)).toMatch(/`last`.*1 delete/);
  });

  test("does not call a pull request ready whose gate a filtered run left red", () => {
    const verdict = { kind: "settled", applied: [], unchanged: ["a"], excluded: [], removed: [] };
    const report = { results: [withPlan("a", [])], provisional: [], outlook: { verdict, written: false } };
    expect(groupComment(contextOf(), report)).toContain("Comment `/plan` to update the merge gate");
  });

  const summaryOf = (verdict, report = {}, context = {}) =>
    groupComment(contextOf(context), {
      results: [withPlan("a")],
      provisional: [],
      outlook: { verdict, written: true },
      ...report,
    });
  const nextIn = (...given) => /\*\*Next:\*\* (.*)/.exec(summaryOf(...given))[1];
  const UNAPPLIED = { kind: "blocked", by: "unapplied", labels: ["a"] };

  test("asks for a review before an approver, unless it is an apply's", () => {
    const waits = [{ environment: "prod", approvers: ["ana"], obstacles: [] }];
    const verdict = { ...UNAPPLIED, kind: "awaiting-approvers", waits };
    expect(nextIn(verdict)).toMatch(/^Review the plan\. .*`ana`.*Then comment `\/apply`/);
    expect(nextIn(verdict, {}, { mode: "apply" })).not.toContain("Review the plan");
  });

  test("names the units of a second look, and the approval that they need", () => {
    const report = { results: [withPlan("a", UPDATE, undefined, { secondLook: { waitsFor: [] } })] };
    expect(nextIn({ ...UNAPPLIED, by: "second-look" }, report, { mode: "apply", freshApproval: true })).toMatch(
      /^A second look at `a`, of which nothing is applied yet and which needs a new approval\. .*`\/apply`/,
    );
  });

  test.each([
    ["apply", ["a"], /Then comment `\/apply`\.$/],
    ["plan", ["a"], /Then comment `\/plan`\.$/],
    ["apply", ["a", "b"], /Read the report, fix the cause/],
  ])("shows a state's lock in its row and its next step (%s, %j failed)", (mode, labels, end) => {
    const report = { results: [result("a", { kind: "failed", error: STATE_LOCK })] };
    const given = [{ kind: "blocked", by: `${mode}-failed`, labels }, report, { mode }];
    expect(rowsOf(summaryOf(...given))[0]).toContain("failed: **the state is locked**");
    expect(nextIn(...given)).toMatch(/^The state of `a` is locked by `ci@build`.*`\/force-unlock -p a 5f0c`/);
    expect(nextIn(...given)).toMatch(end);
  });

  test("warns of what unlocking another pull request may undo", () => {
    expect(nextIn({ ...UNAPPLIED, by: "locked" })).toMatch(/been unlocked.*has applied.*undo/);
  });

  test("says when the merge gate is older than its advice", () => {
    const outlook = { verdict: { ...UNAPPLIED, by: "unplanned" }, written: false };
    expect(nextIn(undefined, { outlook })).toContain("does not update the merge gate");
    expect(nextIn(outlook.verdict)).not.toContain("merge gate");
  });

  test("offers no command for a broken configuration", () => {
    expect(nextIn({ kind: "misconfigured", summaries: ["x"], inQueue: false })).toBe(
      "Fix the configuration, and push.",
    );
  });

  test("advises no close after a revert of some units", () => {
    const next = nextIn({ ...UNAPPLIED, by: "reverted-in-part" });
    expect(next).toMatch(
      /^`1 unit reverted, and others still applied: comment \/plan`.*a close would leave those behind/,
    );
  });

  test("says which plans are provisional, and why the units share a comment", () => {
    const text = summaryOf(UNAPPLIED, { provisional: ["a"], shortOfWrites: true });
    expect(text).toMatch(/\*\*Provisional plan:\*\* `a`\..*near GitHub's hourly limit/s);
    expect(summaryOf(UNAPPLIED)).not.toMatch(/Provisional|hourly/);
  });

  test("keeps a label from closing its fold", () => {
    const text = groupComment(contextOf(), { results: [withPlan("</summary>")], provisional: [] });
    expect(text).toContain("<code>&#60;/summary&#62;</code>");
  });
});
