import { expect, test } from "vitest";
import { edit, lastCheck, lastComment, story, unit } from "./support/story.ts";

const TEAM = 9;
const requiredReviewers = [{ reviewer: { id: TEAM, type: "Team" }, file_patterns: ["live/**"], minimum_approvals: 1 }];

test("a ruleset's required team must approve, although GitHub gives no review decision", async () => {
  const variables = { TFPR_ALLOW_UNREVIEWED_APPLY: "true" };
  const repo = await story(unit("a"), { applied: false, tool: false, requiredReviews: 0, variables });
  const { records } = repo.github;
  records.settings = { requiredReviewers };
  await repo.open({ pr: 1, write: edit("a", "v2") });
  expect(lastComment(await repo.say("/apply"))).toContain("not approved yet");
  await repo.approve(1);
  expect([lastComment(await repo.say("/apply")), repo.live("a")]).toEqual([
    expect.stringContaining("not approved yet"),
    undefined,
  ]);
  delete repo.surroundings.variables.TFPR_ALLOW_UNREVIEWED_APPLY;
  await repo.play(() => repo.activity.review(1, "APPROVED", { team: TEAM }));
  expect([(await repo.say("/apply")).gates[1].conclusion, repo.live("a")]).toEqual(["success", "v2"]);

  repo.activity.open({ pr: 2, write: { "README.md": "words" } });
  for (const settings of [{ requiredReviewers }, { freePlan: true }]) {
    records.settings = settings;
    expect(lastCheck(await repo.approve(2), "approval").title).toContain("requires no approval");
    expect(repo.runner.failedJobs).toEqual([]);
  }
});
