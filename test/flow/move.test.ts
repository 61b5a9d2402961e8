import { expect, test } from "vitest";
import { azurermStory } from "./support/azurerm.ts";
import { edit, golden, green, lastCheck, lastComment, module, red, story, unit } from "./support/story.ts";

const RENAMED = red("1 unit removed and added again: comment /move, /destroy or /abandon");
const PENDING = red("1 state still to move: comment /apply");
const OUTDATED = red("Plan refused: a move has left an outdated state");
const MOVED_BEFORE = red("Plan refused: its state was moved before, so comment /move");
const LEFTOVER = red("Plan refused: its address holds an outdated state");
const idIn = (state) => state.resources.find(({ name }) => name === "this").instances[0].attributes.id;
const inGit = (files, options) => story(files, { withAzure: false, ...options });
const at = (key, value = "v1", extra = "") => ({
  "live/db/terragrunt.hcl": `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATE_DIR")}/${key}/terraform.tfstate" }
}
`,
  "live/db/main.tf": module(value, extra),
});

async function approveAndApply(repo, pr = 1) {
  await repo.approve(pr);
  return repo.say("/apply", pr);
}

test("a renamed folder keeps its resources, and its dependent sees no change", async () => {
  const repo = await inGit({ ...unit("a"), ...unit("app", { uses: "a" }) });
  const [old, app] = [repo.state("a"), repo.state("app")];
  const renamed = { ...unit("b"), "live/b/main.tf": `# Reformatted.\n${module("v1").replaceAll(" = ", "=")}` };
  const opened = await repo.openApproved({ ...renamed, ...unit("app", { uses: "b" }) }, 1, { delete: ["live/a"] });
  expect(opened.gates[1]).toEqual(RENAMED);
  await golden("renamed-notice", lastComment(opened, "unit removed"));
  expect(lastComment(opened, "Plan succeeded: `live/b`")).not.toContain("/apply -p");
  expect([(await repo.say("/apply --force")).gates[1].conclusion, repo.state("b")]).toEqual(["failure", undefined]);

  const asked = await repo.say("/move -p live/a");
  expect([asked.gates[1], repo.state("b")]).toEqual([PENDING, undefined]);
  expect(["live/b", "live/app"].map((label) => lastCheck(asked, `move (${label})`).title)).toEqual([
    "No changes",
    "No changes",
  ]);
  await golden("move-plan", lastComment(asked, "Plan succeeded: `live/b`"));
  expect((await repo.say("/apply")).gates[1].title).toBe(
    "Apply blocked: the approval is older than the request to move",
  );
  expect((await repo.open({ pr: 2, write: edit("a", "v9") })).gates[2]).toEqual(
    red("Unit locked by another PR (2 units)"),
  );
  await repo.close(2);

  const moved = await approveAndApply(repo);
  expect(moved.gates[1]).toEqual(green("1 unit moved, 1 with no changes"));
  expect([idIn(repo.state("b")), repo.state("a"), repo.state("app")]).toEqual([idIn(old), old, app]);

  // Withdrawing the request takes back no copy.
  await repo.say("/unlock");
  expect(lastComment(await repo.say("/destroy -p live/a"))).toContain("its resources have moved to another unit");
  expect((await repo.say("/plan")).gates[1].conclusion).toBe("success");
  await repo.merge(1);
  expect((await repo.drift()).issues).toEqual([]);

  // The old state is still there, and would hand its resources to whatever unit took its address.
  const reused = await repo.open({ pr: 3, write: unit("a", { value: "other" }) });
  expect(reused.gates[3]).toEqual(LEFTOVER);
  expect(lastComment(reused, "Plan refused: `live/a`")).not.toContain("`/apply");

  await repo.approve(3);
  await repo.say("/apply --force", 3);
  expect(repo.state("a")).toEqual(old);

  await repo.shell('rm "$STATE_DIR"/a/terraform.tfstate*');
  await repo.say("/plan", 3);
  expect((await repo.say("/apply", 3)).gates[3]).toEqual(green("1 unit applied"));
  expect([repo.live("a"), idIn(repo.state("b"))]).toEqual(["other", idIn(old)]);
});

test("a new key moves together with a real change, whatever happens to the old state or to the apply", async () => {
  const repo = await inGit(at("old"));
  const id = idIn(repo.state("old"));
  const flaky =
    'resource "terraform_data" "flaky" {\n  provisioner "local-exec" { command = "test -f $STATE_DIR/ready" }\n}\n';
  const opened = await repo.open({ pr: 1, write: at("new", "v2", flaky) });
  expect(lastComment(opened, "Plan refused")).toContain("/move -p live/db");
  expect(lastComment(await repo.say("/move -p live/db"), "(move)")).toContain("1 to add, 1 to change");

  // No row of the plan shows this change.
  await repo.tamper("old", id, "another-id");
  const refused = await approveAndApply(repo);
  expect([refused.gates[1].title, repo.state("new")]).toEqual([
    "Apply blocked: the plan changed since review",
    undefined,
  ]);
  await repo.tamper("old", "another-id", id);

  expect((await repo.say("/apply")).gates[1]).toEqual(red("Apply failed for 1 unit"));
  await repo.shell('touch "$STATE_DIR/ready"');
  expect((await repo.say("/apply")).gates[1]).toEqual(green("1 unit moved"));
  expect([idIn(repo.state("new")), repo.live("new"), repo.live("old")]).toEqual([id, "v2", "v1"]);

  await repo.tamper("old", "v1", "v7");
  const pushed = await repo.push({ pr: 1, write: { "README.md": "words" } });
  expect(pushed.gates[1]).toEqual(red("Plan refused: the old state has changed since it was copied"));
  expect((await repo.say("/abandon -p live/db")).gates[1]).toEqual(red("1 state still to abandon: comment /apply"));
  expect((await approveAndApply(repo)).gates[1]).toEqual(green("1 unit applied"));
  expect((await repo.push({ pr: 1, write: { "README.md": "more" } })).gates[1]).toEqual(green("No changes in 1 unit"));
});

test("the copy of a move that was never merged is neither destroyed nor given up, and moves back", async () => {
  const repo = await inGit(unit("a"));
  const id = idIn(repo.state("a"));
  await repo.open({ pr: 1, write: unit("b", { value: "v2" }), delete: ["live/a"] });
  await repo.say("/move -p live/a --to live/b");
  await approveAndApply(repo);
  await repo.close(1);
  expect((await repo.drift()).issues).toMatchObject([{ body: expect.stringContaining("/abandon -p live/b") }]);

  await repo.open({ pr: 2, write: { "README.md": "words" } });
  const back = "/move -p live/b --to live/a";
  expect(lastComment(await repo.say("/destroy -p live/b", 2), "Command refused")).toContain(back);
  expect((await repo.say("/abandon -p live/b", 2)).gates[2]).toEqual(OUTDATED);
  expect(lastComment(await repo.say(back, 2), "(move)")).toContain('"v2" -> "v1"');
  expect((await approveAndApply(repo, 2)).gates[2]).toEqual(green("1 unit moved"));
  await repo.merge(2);
  expect((await repo.drift()).issues.filter(({ state }) => state !== "closed")).toEqual([]);
  expect([repo.live("a"), idIn(repo.state("a"))]).toEqual(["v1", id]);
});

test("a new key that was never merged holds up its unit, until any pull request moves the state back", async () => {
  const repo = await story(at("old"));
  const old = repo.state("old");
  const names = (key) => repo.state(key).resources.map(({ name }) => name);
  await repo.open({ pr: 1, write: at("new", "v2", 'resource "terraform_data" "added" {}\n') });
  await repo.say("/move -p live/db");
  await approveAndApply(repo);
  expect(lastComment(await repo.close(1), "Closed with")).toContain("`/move -p live/db` on another open pull request");
  const copy = repo.state("new");
  expect((await repo.drift()).issues).toMatchObject([{ body: expect.stringContaining("`/move -p live/db` on any") }]);

  await repo.openApproved({ "README.md": "words" }, 2);
  expect((await repo.say("/plan --add live/db", 2)).gates[2]).toEqual(MOVED_BEFORE);
  expect((await repo.say("/abandon -p live/db", 2)).gates[2]).toEqual(OUTDATED);
  await repo.approve(2);
  await repo.say("/apply --force", 2);
  expect([repo.state("old"), repo.state("new")]).toEqual([old, copy]);

  expect(lastComment(await repo.say("/move -p live/db", 2), "(move)")).toContain("1 to change, 1 to destroy");
  expect((await approveAndApply(repo, 2)).gates[2]).toEqual(green("1 unit moved"));
  await repo.merge(2);
  expect((await repo.drift()).issues.filter(({ state }) => state !== "closed")).toEqual([]);
  expect([repo.live("old"), idIn(repo.state("old")), names("old")]).toEqual(["v1", idIn(old), ["this"]]);
  expect([repo.state("old").serial > copy.serial, repo.state("new")]).toEqual([true, copy]);
});

test("with locks off, a move is undone before its merge and after, and neither state is destroyed", async () => {
  const repo = await inGit(unit("a"), { variables: { TFPR_DISABLE_LOCKS: "true" } });
  const id = idIn(repo.state("a"));
  const there = { write: unit("b", { value: "v2" }), delete: ["live/a"] };
  const back = { write: unit("a"), delete: ["live/b"] };
  await repo.open({ pr: 1, ...there });
  await repo.say("/move -p live/a");
  await approveAndApply(repo);
  expect((await repo.push({ pr: 1, ...back })).gates[1]).toEqual(OUTDATED);
  expect(lastComment(await repo.say("/revert"), "(revert)")).toContain('"v2" -> "v1"');
  expect(lastComment(await approveAndApply(repo), "1 unit reverted")).toContain("Nothing that this pull request");
  expect([repo.live("a"), idIn(repo.state("a")), idIn(repo.state("b"))]).toEqual(["v1", id, id]);

  // The same move again now replaces the copy that the revert has outdated.
  await repo.push({ pr: 1, ...there });
  await repo.say("/move -p live/a");
  await approveAndApply(repo);
  await repo.merge(1);
  expect((await repo.open({ pr: 2, ...back })).gates[2]).toEqual(OUTDATED);
  await repo.say("/destroy -p live/b", 2);
  await repo.approve(2);
  await repo.say("/apply --force", 2);
  expect(lastComment(await repo.say("/move -p live/b --to live/a", 2), "(move)")).toContain('"v2" -> "v1"');
  expect((await approveAndApply(repo, 2)).gates[2]).toEqual(green("1 unit moved"));
  expect([repo.live("a"), idIn(repo.state("a")), repo.live("b")]).toEqual(["v1", id, "v2"]);
});

test("a look-alike is not destroyed once it was copied by hand, and can be abandoned", async () => {
  const repo = await story(unit("a"));
  const old = repo.state("a");
  await repo.shell('cp -r "$STATE_DIR/a" "$STATE_DIR/b"');
  await repo.open({ pr: 1, write: unit("b"), delete: ["live/a"] });
  const refused = await repo.say("/destroy -p live/a");
  expect(refused.gates[1]).toEqual(red("Plan refused: its resources have moved to another unit"));

  await repo.shell('rm -r "$STATE_DIR/b"');
  await golden("abandon-plan", lastComment(await repo.say("/abandon -p live/a"), "(abandon)"));
  await repo.say("/plan");
  expect((await approveAndApply(repo)).gates[1]).toEqual(green("1 unit applied, 1 abandoned"));
  expect([repo.state("a"), idIn(repo.state("b")) === idIn(old)]).toEqual([old, false]);
  expect((await repo.push({ pr: 1, write: { "README.md": "words" } })).gates[1].conclusion).toBe("success");
});

test("on the azurerm backend, a move waits for the old state's lock and leaves that blob as it was, until it moves back", async () => {
  const repo = await azurermStory();
  await repo.openApproved(unit("a"));
  await repo.say("/apply");
  await repo.merge(1);
  const old = await repo.blob("a");
  await repo.open({ pr: 2, write: unit("b"), delete: ["live/a"] });
  expect((await repo.say("/move -p live/a", 2)).gates[2]).toEqual(PENDING);

  const lock = { ID: "11111111-2222-3333-4444-555555555555", Who: "someone@laptop", Operation: "OperationTypeApply" };
  await repo.storage.lock("a.tfstate", lock);
  expect(lastComment(await approveAndApply(repo, 2), "Move failed")).toContain(`/force-unlock -p live/a ${lock.ID}`);
  expect((await repo.blob("b")).resources).toEqual([]);

  await repo.say(`/force-unlock -p live/a ${lock.ID}`, 2);
  expect((await repo.say("/apply", 2)).gates[2]).toEqual(green("1 unit moved"));
  expect([idIn(await repo.blob("b")), await repo.blob("a")]).toEqual([idIn(old), old]);

  const copy = await repo.blob("b");
  await repo.say("/revert", 2);
  expect((await approveAndApply(repo, 2)).gates[2].title).toContain("1 unit reverted");
  const back = await repo.blob("a");
  expect([back.resources, await repo.blob("b")]).toEqual([old.resources, copy]);
  expect([old.lineage, copy.lineage]).not.toContain(back.lineage);
});
