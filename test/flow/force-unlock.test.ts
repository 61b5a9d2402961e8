import { expect, test } from "vitest";
import { azurermStory } from "./support/azurerm.ts";
import { edit, lastComment, story, unit } from "./support/story.ts";

const ID = "5f0c1a52-7d1e-4c43-9a55-0d6f3b1c2e77";
const OTHER = "00000000-0000-4000-8000-000000000000";

test("on azurerm, a locked plan gives the command, which releases that very lock and no other", async () => {
  const repo = await azurermStory({ "projects.yml": "environments:\n  - { name: prod, units: [live/db] }\n" });
  await repo.open({ pr: 1, write: unit("db") });
  const info = { ID, Operation: "OperationTypeApply", Who: "runner@build-7", Created: "2026-03-01T09:30:12.5Z" };
  const before = await repo.blob("db");
  await repo.storage.lock("db.tfstate", info);
  const command = `/force-unlock -p live/db ${ID}`;
  const holder = "locked by `runner@build-7` since `2026-03-01 09:30:12 UTC` for `apply`";

  const failed = await repo.say("/plan");
  expect(lastComment(failed, "Plan failed", holder)).toContain(`\`${command}\``);
  const wrong = await repo.say(`/force-unlock -p live/db ${OTHER}`);
  expect(lastComment(wrong, "not released", "is not the ID of its lock", holder)).toContain(`\`${command}\``);
  expect(repo.runner.failedJobs).toEqual(["plan"]);

  const released = await repo.say(command);
  expect(lastComment(released)).toContain("State lock released: `live/db`");
  expect([repo.runner.started[1], released.gates, released.checks]).toEqual([
    "plan prod-plan",
    failed.gates,
    failed.checks,
  ]);
  expect(lastComment(await repo.say(command), "not released")).toContain("It may be gone already");
  expect((await repo.say("/plan")).gates[1].title).toContain("unapplied changes");
  expect(await repo.blob("db")).toEqual(before);
});

test.each([
  ["the git ledger", { withAzure: false }],
  ["the table", {}],
  ["no ledger", { withAzure: false, variables: { TFPR_DISABLE_LOCKS: "true" } }],
])("with %s, it is refused while a run applies the unit, and not once that run has died", async (_store, options) => {
  const repo = await story(unit("db"), { applied: false, ...options });
  await repo.openApproved(edit("db", "v2"));
  await repo.open({ pr: 2, write: { "README.md": "Nothing." } });
  const { concurrencyGroups, runs } = repo.github.records;
  const command = `/force-unlock -p live/db ${ID}`;

  const during = [];
  const openExecutor = async () => {
    repo.runner.ports = {};
    const runId = Math.max(...runs.keys());
    concurrencyGroups.set("tfpr-pr-1", [{ runId, runName: "apply", status: "in_progress" }]);
    during.push(await repo.say(command, 2));
    concurrencyGroups.clear();
    repo.runner.before.verdict = () => "cancel";
    throw new Error("The runner was lost.");
  };
  repo.runner.ports = { openExecutor };
  await repo.say("/apply");
  expect(lastComment(during[0])).toContain("A run of #1 is applying `live/db`");
  expect(lastComment(await repo.say(command, 2))).toContain("The state is a local file");
});
