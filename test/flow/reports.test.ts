import { memoryExecutor, memoryPlan } from "@tf-pr-ops/rehearsal/memory/executor";
import { expect, test } from "vitest";
import { comments, edit, green, lastComment, reactions, story, unit } from "./support/story.ts";

/** Units whose plans take no time. */
async function instant(names, files = {}) {
  const repo = await story(Object.assign(files, ...names.map((name) => unit(name))), {
    applied: false,
    withAzure: false,
  });
  const apply = async () => ({ exitCode: 0, output: "" });
  const plan = async ({ unit: { label } }) => memoryPlan({ key: label, before: "old", after: "new" }, apply);
  const readState = async () => ({ address: undefined, resources: [] });
  repo.runner.sharedCheckout = true;
  repo.runner.ports = { openExecutor: async () => memoryExecutor({ readState, plan }) };
  return repo;
}
const edits = (names, value) => Object.assign({}, ...names.map((name) => edit(name, value)));

test("pushes of 20 units take three writes a unit, until the hour's writes run short and they share a summary", async () => {
  const names = Array.from({ length: 20 }, (_, index) => `u${index}`);
  const repo = await instant(names);
  const { records } = repo.github;
  const skipAnHour = records.skipAnHour.bind(records);
  records.skipAnHour = () => {};

  const pushes = [await repo.open({ pr: 1, write: edits(names, "v2") })];
  for (let push = 3; push <= 8; push++) pushes.push(await repo.push({ pr: 1, write: edits(names, `v${push}`) }));
  expect(pushes.map((seen) => comments(seen).length)).toEqual([20, 40, 60, 80, 100, 120, 121]);
  const writes = pushes.map((seen) => seen.writes);
  expect(Math.max(...writes)).toBeLessThanOrEqual(20 * 3 + 9);
  expect(writes.reduce((sum, each) => sum + each)).toBeLessThan(450);
  expect(comments(pushes.at(-1)).filter(({ minimized }) => !minimized)).toMatchObject([
    { body: expect.stringMatching(/Plan succeeded: 20 units[\s\S]*hourly limit/) },
  ]);

  skipAnHour();
  expect(comments(await repo.say("/plan -p live/u1 -p live/u2"))).toHaveLength(123);
});

test("with report.style summary, each run has one report, and none hides what another apply landed", async () => {
  const repo = await instant(["a", "b"], { "projects.yml": "report: { style: summary }\n" });
  const headlines = (seen) =>
    comments(seen, "### ").flatMap(({ body, minimized }) => (minimized ? [] : /^### (.*)/.exec(body)[1]));
  await repo.openApproved(edits(["a", "b"], "v2"));
  expect(lastComment(await repo.say("/apply -p live/a"), "Apply succeeded")).toContain("then comment `/apply`");
  expect(lastComment(await repo.say("/apply -p live/b"), "Apply succeeded")).toContain(
    "`/plan` to update the merge gate",
  );
  const seen = await repo.say("/apply");
  expect([seen.gates[1], headlines(seen)]).toEqual([
    green("2 units applied"),
    ["✅ Plan succeeded: 2 units", "✅ Apply succeeded: 1 unit", "✅ Apply succeeded: 1 unit", "💤 Nothing to apply"],
  ]);

  const imported = await repo.say("/import x.y id");
  expect([lastComment(imported), reactions(imported)]).toEqual([expect.stringContaining("import {"), ["confused"]]);
  expect(lastComment(await repo.say("atlantis apply"))).toContain("Comment `/apply` instead");
  expect((await repo.say("atlantis apply", 1, "outsider")).writes).toBe(0);
});
