import { mapChange, mapNeeds } from "@tf-pr-ops/core/decide/map-change";
import { environmentNotes } from "@tf-pr-ops/core/report/environments";
import { assemble } from "@tf-pr-ops/core/report/fit";
import { settingsComment } from "@tf-pr-ops/core/report/notices";
import { expect, test } from "vitest";
import { impactOf } from "./facts.ts";

const entry = (name, rest = {}) => ({
  name,
  units: [`${name}/**`],
  plan: `${name}-plan`,
  apply: `${name}-apply`,
  approvers: [],
  after: [],
  ...rest,
});
const dev = entry("dev");
const prod = entry("prod", { approvers: ["ana", "bo"], after: ["dev"], runner: "vault" });
const proposing = (proposedEnvironments) =>
  impactOf(
    {},
    {
      allLabels: ["dev/a", "prod/a", "prod/b", "x"],
      settings: { environments: [dev, prod] },
      settingsChanges: [{ key: "environments", inEffect: false }],
      proposedEnvironments,
    },
  );

test.each([
  ["a glob that matches nothing", [dev, { ...prod, units: ["production/**"] }], true],
  ["a narrower glob that moves no unit yet", [dev, { ...prod, units: ["prod/a", "prod/b"] }], true],
  ["an earlier entry that takes a unit", [{ ...dev, units: ["dev/**", "prod/b"] }, prod], true],
  ["another approver", [dev, { ...prod, approvers: ["ana", "bo", "me"] }], true],
  ["another identity", [dev, { ...prod, apply: "apply" }], true],
  ["no order", [dev, { ...prod, after: [] }], true],
  ["a new name", [dev, { ...prod, name: "live" }], true],
  ["no map", [], true],
  ["prod's identity for dev", [{ ...dev, plan: "Prod-Apply" }, prod], true],
  ["prod's runner for a new entry", [dev, prod, entry("x", { runner: "vault" })], true],
  ["an edit of dev", [{ ...dev, units: ["x"] }, prod], false],
  ["a later entry for the rest", [dev, prod, entry("rest", { units: ["**"] })], false],
  ["the same in another order", [{ ...prod, approvers: ["bo", "ana"] }, dev], false],
  ["no edit", undefined, false],
])("%s needs prod's approver", (_name, proposed, needed) => {
  expect(mapNeeds(proposing(proposed))).toEqual(needed ? [{ environment: "prod", approvers: ["ana", "bo"] }] : []);
});

test("the comment says who moves, and what matches nothing", () => {
  const impact = proposing([
    { ...dev, units: ["dev/**", "x", "typo"] },
    { ...prod, units: ["prod/*/terragrunt.hcl"] },
  ]);
  expect(mapChange(impact)).toMatchObject({
    moves: [
      { from: "prod", to: undefined, labels: ["prod/a", "prod/b"] },
      { from: undefined, to: "dev", labels: ["x"] },
    ],
    empty: ["prod"],
    idleGlobs: [{ name: "dev", glob: "typo" }],
  });
  expect(settingsComment(impact)).toMatch(
    /2 units will go from `prod` to no environment:\*\* `prod\/a`, `prod\/b`.*`prod` gets no unit.*`typo` matches no unit.*`ana` or `bo`. Then comment `\/plan`/s,
  );
});

test.each([
  [["prod/a"], "apply", undefined, /^Environment `prod`, in the GitHub environment `prod-apply`\.$/],
  [
    ["x"],
    "plan",
    undefined,
    /^\*\*In no environment\*\*, so in the GitHub environment `plan`, with no environment's approver\.$/,
  ],
  [
    ["new/a"],
    "apply",
    [dev, prod, entry("new")],
    /In no environment.*put `new\/a` in `new`, \*\*but only after the merge/s,
  ],
])("a report on %j says where its %s job ran", ([label], jobs, proposed, text) => {
  expect(assemble(environmentNotes({ environments: { present: [dev, prod], proposed, jobs } }, label))).toMatch(text);
});
