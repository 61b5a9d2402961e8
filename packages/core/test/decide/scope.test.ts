import { driftActions } from "@tf-pr-ops/core/decide/drift";
import { assignJobs } from "@tf-pr-ops/core/decide/jobs";
import { chooseTargets } from "@tf-pr-ops/core/decide/scope";
import { describeRefusal } from "@tf-pr-ops/core/report/refusals";
import { describe, expect, test } from "vitest";
import { impactOf, recordsOf, removed } from "./facts.ts";

const impact = impactOf(
  { "live/a": [], "live/b": [], "live/[c]": [] },
  {
    removed: [
      removed("old/free"),
      removed("old/needed", { neededBy: ["live/a"] }),
      removed("old/guarded", { preventDestroy: true }),
      removed("old/excluded", { excluded: true }),
    ],
  },
);

test.each([
  ["plan", [], ["live/a", "live/b", "live/[c]"]],
  ["plan", ["live/b", "live/{a,b}"], ["live/a", "live/b"]],
  ["plan", ["live/[c]"], ["live/[c]"]],
  ["apply", ["live/a", "live/bb"], "Did you mean `live/b`?"],
  ["apply", ["b"], "Did you mean `live/b`?"],
  ["apply", ["!live/a"], "matches none"],
  ["destroy", ["old/free"], ["old/free"]],
  ["destroy", ["live/a"], "Delete the directory"],
  ["destroy", ["old/excluded"], "Delete the directory"],
  ["destroy", ["old/needed"], "`live/a` still depends on"],
  ["destroy", ["old/free", "old/guarded"], "prevent_destroy"],
])("/%s with %j", (command, patterns, expected) => {
  const choice = chooseTargets(
    { command, patterns, pr: 1, trigger: { kind: "comment" } },
    impact,
    recordsOf(impact, []),
  );
  if (typeof expected === "string") expect(describeRefusal(choice.refusal).advice).toContain(expected);
  else expect(choice.chosen.map(({ unit }) => unit.label)).toEqual(expected);
});

test.each([
  [20, 20, 20, false],
  [21, 20, 20, true],
  [3_001, 20, 20, true],
  [300, 1_000, 256, true],
])("%i units with max_jobs %i take %i balanced jobs", (units, maxJobs, jobs, grouped) => {
  const labels = Array.from({ length: units }, (_, index) => `u${index}`);
  const impact = impactOf(Object.fromEntries(labels.map((label) => [label, []])), { settings: { plan: { maxJobs } } });
  const assign = (command) => assignJobs(impact.units, { request: { command }, impact });
  expect(assign("apply")).toMatchObject({ grouped, jobs: [{ id: 0, units: labels.toSorted() }] });
  const assigned = assign("plan");
  expect([assigned.jobs.length, assigned.grouped]).toEqual([jobs, grouped]);
  const shares = assigned.jobs.map((job) => job.units);
  const sizes = shares.map(({ length }) => length);
  expect([new Set(shares.flat()).size, shares.flat().length]).toEqual([units, units]);
  expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
});

describe("drift issues", () => {
  const state = (label, kind) => ({ label, kind, result: { label } });
  const drifted = (count) => Array.from({ length: count }, (_, index) => state(`u${index}`, "drifted"));
  const own = (number, label) => ({ number, all: false, labels: [label] });
  const shared = { number: 9, all: true, labels: ["u0", "u1"] };
  test.each([
    ["open one for each drifted unit", drifted(2), [], "open open"],
    ["are refreshed in place", drifted(1), [own(5, "u0")], "refresh:5"],
    ["close when clean", [state("u0", "clean")], [own(5, "u0")], "clean:5"],
    [
      "stay through a failed plan, and while a pull request is ahead",
      [state("u0", "failed"), state("u1", "ahead")],
      [own(5, "u0"), own(6, "u1")],
      "",
    ],
    ["close when the unit is gone", [], [own(5, "u0")], "unwatched:5"],
    ["stay apart up to 20 units", drifted(20), [], Array(20).fill("open").join(" ")],
    ["become one above 20 units", drifted(21), [own(5, "u0")], "open-all moved:5"],
    ["split again below that", [...drifted(1), state("u1", "clean")], [shared], "open moved:9"],
    [
      "stay one while a listed unit's plan fails",
      [state("u0", "clean"), state("u1", "failed")],
      [shared],
      "refresh-all:9",
    ],
  ])("%s", (_name, states, open, expected) => {
    const words = driftActions(states, open).map(({ kind, number, why, all }) =>
      kind === "close"
        ? `${why}:${number}`
        : `${number ? "refresh" : "open"}${all ? "-all" : ""}${number ? `:${number}` : ""}`,
    );
    expect(words.join(" ")).toBe(expected);
  });
});
