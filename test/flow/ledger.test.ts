import { describe, expect, test } from "vitest";
import { comments, edit, green, lastComment, module, red, story, unit } from "./support/story.ts";

const OVERTAKEN = red("1 unit changed by another PR's apply: comment /plan");
const TWO = { ...unit("a"), ...unit("b") };
const openIssues = (seen) => seen.issues.filter(({ state }) => state === "open");

describe.each([
  ["git", { withAzure: false }],
  // What the tool does is the same with either store.
  ["the Azure table", { tool: false }],
])("with the ledger in %s", (_store, options) => {
  test("what a closed pull request applied is named by the next plan and the drift run, until it is put right", async () => {
    const repo = await story(unit("a"), options);
    await repo.openApproved({ ...edit("a", "v2"), ...unit("new") });
    await repo.say("/apply");
    expect(lastComment(await repo.close(1))).toMatch(/Closed with applied changes.*live\/a.*live\/new/s);
    const [drifted, stray] = openIssues(await repo.drift());
    expect([drifted.title, stray.title]).toEqual([
      "Drift detected: live/a",
      expect.stringMatching(/^Drift detected: live\/new \(local /),
    ]);
    for (const { body } of [drifted, stray]) expect(body).toContain("#1 applied it");

    const undoing = await repo.openApproved(edit("a", "v1", "# words"), 2);
    expect(lastComment(undoing, "Plan succeeded")).toContain("#1 applied this unit");
    await repo.say("/apply", 2);
    await repo.merge(2);
    await repo.say("/unlock -p live/new", 1);
    expect([openIssues(await repo.drift()), repo.live("a")]).toEqual([[], "v1"]);
  });

  test("with locks.mode apply, everyone plans, an apply takes all its locks or none, and a waiter is told", async () => {
    const repo = await story({ ...TWO, "projects.yml": "locks: { mode: apply }\n" }, { ...options, applied: false });
    await repo.openApproved(edit("a", "v2"), 1);
    const both = await repo.openApproved({ ...edit("a", "v3"), ...edit("b", "v3") }, 2);
    expect([both.locks, both.gates[2].title]).toEqual([{}, "2 units with unapplied changes: comment /apply"]);

    const first = await repo.say("/apply", 1);
    expect([first.locks, first.gates]).toEqual([{ "live/a": 1 }, { 1: green("1 unit applied"), 2: OVERTAKEN }]);
    expect(lastComment(await repo.say("/plan", 2), "Plan succeeded: `live/a`")).toContain("#1 applied this unit");
    const second = await repo.say("/apply", 2);
    expect([second.locks, second.gates[2], repo.live("b")]).toEqual([
      { "live/a": 1 },
      red("Unit locked by another PR"),
      undefined,
    ]);
    expect(comments(await repo.merge(1), "no longer locked")).toMatchObject([{ pr: 2 }]);
  });
});

const inGit = (files, options) => story(files, { withAzure: false, ...options });

test("a merge past a red gate is named at once, by the drift run, and by the plan that finishes it", async () => {
  const repo = await inGit(TWO, { tool: false });
  await repo.open({ pr: 1, write: { ...edit("a", "v2"), ...edit("b", "v1", "# words") } });
  const notice = lastComment(await repo.merge(1), "Merged while");
  expect([notice.includes("live/a"), notice.includes("live/b")]).toEqual([true, false]);
  expect(openIssues(await repo.drift())).toMatchObject([
    { body: expect.stringContaining("#1 was merged without applying it") },
  ]);
  expect(lastComment(await repo.open({ pr: 2, write: edit("a", "v2", "# words") }))).toContain(
    "#1 was merged without applying",
  );
});

test("a merge before the plan has run is named by that run", async () => {
  const repo = await inGit(unit("a"), { applied: false });
  repo.runner.before.queue = () => repo.merge(1);
  const seen = await repo.open({ pr: 1, write: edit("a", "v2") });
  expect([comments(seen, "Merged while", "live/a").length, seen.locks]).toEqual([1, {}]);
});

test("an apply that changes outputs turns red the pull request that has applied a new reader of them", async () => {
  const repo = await inGit(unit("net"));
  await repo.openApproved(unit("web", { uses: "net", value: "w-" }), 2);
  await repo.say("/apply", 2);
  await repo.openApproved(edit("net", "v1", 'resource "terraform_data" "more" {}'), 1);
  expect((await repo.say("/apply")).gates[2]).toEqual(green("1 unit applied"));
  await repo.push({ pr: 1, write: edit("net", "v2") });
  expect((await repo.say("/apply")).gates).toEqual({ 1: green("1 unit applied"), 2: OVERTAKEN });
  expect((await repo.say("/apply", 2)).gates[2]).toEqual(OVERTAKEN);
  await repo.say("/plan", 2);
  expect([(await repo.say("/apply", 2)).gates[2], repo.live("web")]).toEqual([green("1 unit applied"), "w-v2"]);
});

test("two pull requests that wait for each other are both told, once", async () => {
  const repo = await inGit(TWO, { applied: false, tool: false });
  await repo.open({ pr: 1, write: edit("a", "v2") });
  await repo.open({ pr: 2, write: { ...edit("a", "v3"), ...edit("b", "v3") } });
  await repo.push({ pr: 1, write: edit("b", "v2") });
  const told = comments(await repo.say("/plan", 2), "waiting for each other");
  expect(told.map(({ pr }) => pr)).toEqual([1, 2]);
  expect(comments(await repo.say("/unlock", 2), "no longer locked", "live/b")).toMatchObject([{ pr: 1 }]);
});

test("a damaged row stops its own unit by name, and no other", async () => {
  const repo = await inGit(TWO, { applied: false, tool: false });
  await repo.open({ pr: 1, write: edit("a", "v2") });
  await repo.shell(`git fetch -q origin refs/tfpr/ledger && git checkout -q FETCH_HEAD && sed -i 's/"plans"/"plan"/' ledger.txt
git -c user.name=t -c user.email=t@example.invalid commit -qam damage && git push -q origin HEAD:refs/tfpr/ledger`);
  const seen = await repo.say("/plan");
  expect(seen.gates[1]).toEqual(red("Plan refused: its row in the ledger cannot be read"));
  expect(lastComment(seen, "Plan refused")).toContain("refs/tfpr/ledger");
  await repo.openApproved(edit("b", "v2"), 2);
  expect((await repo.say("/apply", 2)).gates[2]).toEqual(green("1 unit applied"));
});

test("a merge turns red the green pull request that removes what it has begun to read, and no other", async () => {
  const repo = await inGit({ ...TWO, ...unit("other") });
  await repo.open({ pr: 1, delete: ["live/b"] });
  await repo.open({ pr: 3, write: edit("other", "v1", "# words") });
  await repo.openApproved(unit("c", { uses: "b" }), 2);
  await repo.say("/apply", 2);
  const behind = red("Merge blocked: branch is behind its base");
  expect((await repo.merge(2)).gates).toMatchObject({ 1: behind, 3: green("No changes in 1 unit") });
  expect((await repo.say("/plan", 1)).gates[1]).toEqual(behind);
});

test("a merge turns red the green pull request that meets it only in a module", async () => {
  const caller = (name) => ({
    [`live/${name}/terragrunt.hcl`]: `${unit(name)[`live/${name}/terragrunt.hcl`]}terraform { source = "../../shared" }\n`,
  });
  const repo = await inGit({ ...caller("a"), "shared/main.tf": module("v1") });
  await repo.open({ pr: 1, write: { "shared/main.tf": `${module("v1")}# words\n` } });
  await repo.openApproved(caller("c"), 2);
  expect((await repo.say("/apply", 2)).gates[2]).toEqual(green("1 unit applied"));
  expect((await repo.merge(1)).gates[2]).toEqual(red("Merge blocked: branch is behind its base"));
});

test("a red merge is not forgotten when the pull request that held its unit merges after it", async () => {
  const repo = await inGit(unit("a"));
  await repo.openApproved(edit("a", "v2"));
  await repo.say("/apply");
  await repo.open({ pr: 2, write: { "live/a/more.tf": 'resource "terraform_data" "more" {}\n' } });
  expect((await repo.merge(2)).gates[1].conclusion).toBe("failure");
  await repo.merge(1);
  expect(openIssues(await repo.drift())).toMatchObject([
    { body: expect.stringContaining("#1 applied it, and that was out of date by its merge") },
  ]);
});

test("a destroy that is merged unapplied stays in the drift issues until someone takes it over", async () => {
  const repo = await inGit(TWO);
  await repo.open({ pr: 1, delete: ["live/a"] });
  await repo.say("/destroy -p live/a");
  await repo.merge(1);
  expect(openIssues(await repo.drift())).toMatchObject([
    { title: expect.stringContaining("live/a"), body: expect.stringContaining("#1 was merged") },
  ]);
  await repo.say("/unlock -p live/a");
  expect(openIssues(await repo.drift())).toEqual([]);
});
