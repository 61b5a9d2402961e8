import { readdirSync } from "node:fs";
import { applyMain } from "@tf-pr-ops/rehearsal/world/apply-main";
import { expect, test } from "vitest";
import { scratch } from "../../packages/rehearsal/test/github/fixture.ts";
import { edit, story, unit } from "./support/story.ts";
import { writeStates } from "./support/values.ts";

const comparable = (state) => JSON.stringify(state).replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, "ID");

test("the states that a story starts with are those that the tool writes", async () => {
  const files = { ...unit("a"), ...unit("b", { uses: "a", value: "b-" }) };
  const [written, applied] = [await story(files, { applied: false }), await story(files, { applied: false })];
  await applyMain(applied);
  expect(writeStates(files, written.surroundings.stateDir)).toBe(true);
  for (const name of ["a", "b"]) expect(comparable(written.state(name))).toBe(comparable(applied.state(name)));
});

test.each([
  ["a further resource", unit("b", { extra: 'resource "terraform_data" "more" {}' })],
  ["a further setting", unit("b", { config: "skip = true" })],
  ["a further file", { "live/a/more.tf": "" }],
  ["a root of its own", { "live/root.hcl": "" }],
  ["a missing dependency", unit("b", { uses: "nowhere" })],
  ["listed projects", { "projects.yml": "projects: []" }],
])("an estate with %s is left to the tool", (_name, files) => {
  const stateDir = scratch();
  expect([writeStates({ ...unit("a"), ...files }, stateDir), readdirSync(stateDir)]).toEqual([false, []]);
});

test("a story without the tool shows the same gates, locks and values as with it", async () => {
  const play = async (tool) => {
    const repo = await story({ ...unit("a"), ...unit("same") }, { tool });
    const write = { ...edit("a", "v2"), ...edit("same", "v1", "# words"), ...unit("new") };
    const steps = [await repo.openApproved(write), await repo.say("/apply")];
    const shown = steps.map(({ gates, locks, checks }) => [gates, locks, checks.map(({ title }) => title)]);
    return [shown, ["a", "same", "new"].map(repo.live)];
  };
  expect(await play(false)).toEqual(await play(true));
});
