import { expect, test } from "vitest";
import { judgeReviews } from "../../src/decide/review-rules.ts";

const rule = (team = {}, rest = {}) => ({
  approvals: 0,
  particular: false,
  teams: [{ team: 9, patterns: ["live/**"], approvals: 1, ...team }],
  ...rest,
});
const judge = (facts) =>
  judgeReviews({
    decision: null,
    rules: [rule()],
    files: ["live/a/main.tf"],
    awaitedTeams: [],
    opinions: [],
    ...facts,
  });
const ONE = { opinions: ["APPROVED"] };

test.each([
  ["no review", {}, "REVIEW_REQUIRED"],
  ["a dismissed one", { opinions: ["DISMISSED"] }, "REVIEW_REQUIRED"],
  ["the team's approval", ONE, "APPROVED"],
  ["an approval from outside the team", { ...ONE, awaitedTeams: [9] }, "REVIEW_REQUIRED"],
  ["the same, where it satisfies the count", { ...ONE, awaitedTeams: [9], decision: "APPROVED" }, "REVIEW_REQUIRED"],
  ["another team still asked", { ...ONE, awaitedTeams: [10] }, "APPROVED"],
  ["one approval of two", { ...ONE, rules: [rule(), rule({ approvals: 2 })] }, "REVIEW_REQUIRED"],
  ["a request for changes", { opinions: ["APPROVED", "CHANGES_REQUESTED"] }, "CHANGES_REQUESTED"],
  ["GitHub's own no", { ...ONE, decision: "REVIEW_REQUIRED" }, "REVIEW_REQUIRED"],
  ["an optional team", { rules: [rule({ approvals: 0 })], awaitedTeams: [9] }, null],
  ["other files", { files: ["README.md"] }, null],
  ["too many files to list", { files: undefined }, "REVIEW_REQUIRED"],
  ["a count that GitHub left out", { rules: [rule({}, { teams: [], approvals: 1 })] }, "REVIEW_REQUIRED"],
  ["that count met", { ...ONE, rules: [rule({}, { teams: [], approvals: 1 })] }, "APPROVED"],
  ["that count with code owners", { ...ONE, rules: [rule({}, { approvals: 1, particular: true })] }, "REVIEW_REQUIRED"],
])("a ruleset's reviews, with %s", (_name, facts, expected) => {
  expect(judge(facts)).toBe(expected);
});

test.each([
  [["*"], true],
  [["*.tf"], true],
  [["**/*.tf"], true],
  [["/live/"], true],
  [["prod/"], true],
  [["live/*.tf"], true],
  [["live/prod"], true],
  [["live/**", "!live/prod/**"], true],
  [["docs/**", "!docs/old"], false],
  [["/prod"], false],
  [["*.md"], false],
  [[], false],
])("whether %j covers live/prod/.a/main.tf", (patterns, covers) => {
  expect(judge({ rules: [rule({ patterns })], files: ["live/prod/.a/main.tf"] }) !== null).toBe(covers);
});
