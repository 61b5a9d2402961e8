import { expect, test } from "vitest";
import { azurermStory } from "./support/azurerm.ts";
import { edit, story, unit } from "./support/story.ts";

const issues = (seen) => seen.issues.map(({ title, state }) => `${state}: ${title}`);

test("drift opens an issue, refreshes it in place, keeps it through a failed plan, and closes it when clean", async () => {
  const repo = await story({ ...unit("a"), ...unit("b"), "projects.yml": "drift: { exclude: [live/b] }\n" });
  await repo.tamper("b", "v1", "ignored");
  expect((await repo.drift()).issues).toEqual([]);

  await repo.tamper("a", "v1", "first");
  const found = await repo.drift();
  expect([issues(found), found.locks, repo.live("a")]).toEqual([["open: Drift detected: live/a"], {}, "first"]);
  expect(found.log).toMatch(/Units in this run:\s+live\/a$/m);
  expect(repo.runner.summaries.join()).toMatch(/0 failed, 1 drifted[\s\S]*\| drifted \| Plan: 0 to add, 1 to change/);

  await repo.tamper("a", "first", "second");
  expect((await repo.drift()).issues.map(({ body }) => body.includes('"second" -> "v1"'))).toEqual([true]);

  await repo.tamper("a", '"resources"', "broken");
  const failed = await repo.drift();
  expect([issues(failed), repo.runner.failedJobs]).toEqual([["open: Drift detected: live/a"], ["plan", "report"]]);
  expect(repo.runner.summaries.join()).toContain("| plan failed |");

  await repo.tamper("a", "broken", '"resources"');
  await repo.tamper("a", "second", "v1");
  expect(issues(await repo.drift())).toEqual(["closed: Drift detected: live/a"]);
});

test.each([{}, { TFPR_DISABLE_LOCKS: "true" }])(
  "a unit that an open pull request has applied is ahead, not drifted, with %o",
  async (variables) => {
    const repo = await story(unit("a"), { variables });
    await repo.openApproved(edit("a", "v2"));
    await repo.say("/apply");
    expect((await repo.drift()).issues).toEqual([]);
    expect(repo.runner.summaries.join()).toContain("ahead in #1");
  },
);

test("drift leaves the state's lock alone, even for a unit whose arguments ask for it", async () => {
  const config =
    'terraform {\n  extra_arguments "lock" {\n    commands = ["plan"]\n    arguments = ["-lock=true"]\n  }\n}\n';
  const repo = await azurermStory(unit("db", { config }));
  await repo.drift();
  await repo.storage.lock("db.tfstate", { ID: "5f0c1a52-7d1e-4c43-9a55-0d6f3b1c2e77" });
  expect([issues(await repo.drift()), repo.runner.failedJobs]).toEqual([["open: Drift detected: live/db"], []]);
});

test("a broken unit does not hide another unit's drift", async () => {
  const repo = await story({ ...unit("a"), "live/b/terragrunt.hcl": "inputs = {\n" }, { applied: false });
  expect(issues(await repo.drift())).toEqual(["open: Drift detected: live/a"]);
  expect(repo.runner.summaries.join()).toMatch(/`live\/b` \| plan failed \| .*terragrunt\.hcl:\d/);
});
