import { expect, test } from "vitest";
import { edit, green, lastComment, module, red, story, unit } from "./support/story.ts";

const SKIPPED = red("Plan refused: a merge has left its state behind");
const idIn = (state) => state.resources.find(({ name }) => name === "this").instances[0].attributes.id;
const inGit = (files, options) => story(files, { withAzure: false, ...options });
const at = (key, value = "v1") => ({
  "live/db/terragrunt.hcl": `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATE_DIR")}/${key}/terraform.tfstate" }
}
`,
  "live/db/main.tf": module(value),
});
const openIssues = ({ issues }) => issues.filter(({ state }) => state === "open").map(({ body }) => body);

async function approveAndApply(repo, pr) {
  await repo.approve(pr);
  return (await repo.say("/apply", pr)).gates[pr];
}

async function mergeRename(repo, ...commands) {
  await repo.openApproved(unit("orders"), 1, { delete: ["live/db"] });
  for (const command of commands) await repo.say(command);
  return lastComment(await repo.merge(1), "Merged while");
}

test("a rename that is merged with its move unapplied is refused everywhere, until any pull request moves it", async () => {
  const repo = await inGit(unit("db"));
  const old = repo.state("db");
  const comment = await mergeRename(repo, "/move -p live/db");
  const issues = openIssues(await repo.drift());
  expect(issues).toHaveLength(1);
  for (const text of [comment, ...issues]) {
    for (const name of ["move", "destroy", "abandon"]) expect(text).toContain(`\`/${name} -p live/db\``);
    expect(text).not.toMatch(/--add|by hand/);
  }

  await repo.openApproved({ "README.md": "words" }, 2);
  expect((await repo.say("/plan --add live/orders", 2)).gates[2]).toEqual(SKIPPED);
  await repo.approve(2);
  await repo.say("/apply --force", 2);
  expect(repo.state("orders")).toBeUndefined();

  await repo.say("/move -p live/db", 2);
  expect(await approveAndApply(repo, 2)).toEqual(green("1 unit moved"));
  expect([idIn(repo.state("orders")), repo.state("db")]).toEqual([idIn(old), old]);
  await repo.merge(2);
  expect(openIssues(await repo.drift())).toEqual([]);
  expect((await repo.open({ pr: 3, write: edit("orders", "v2") })).gates[3]).toEqual(
    red("1 unit with unapplied changes: comment /apply"),
  );
});

test("so is a new key that nobody asked to move, also when the key changes once more", async () => {
  const repo = await inGit(at("old"));
  const id = idIn(repo.state("old"));
  await repo.openApproved(at("new"));
  expect(lastComment(await repo.merge(1), "Merged while")).toContain("`/move -p live/db`");

  expect((await repo.open({ pr: 2, write: at("newer", "v2") })).gates[2]).toEqual(SKIPPED);
  await repo.say("/move -p live/db", 2);
  expect(await approveAndApply(repo, 2)).toEqual(green("1 unit moved"));
  expect([idIn(repo.state("newer")), repo.live("newer"), repo.state("new")]).toEqual([id, "v2", undefined]);
});

test("/destroy settles such a rename by making the resources anew", async () => {
  const repo = await inGit(unit("db"), { tool: false });
  await mergeRename(repo);
  await repo.open({ pr: 2, write: { "README.md": "words" } });
  await repo.say("/destroy -p live/db", 2);
  expect((await approveAndApply(repo, 2)).conclusion).toBe("success");
  expect([repo.live("orders"), repo.live("db")]).toEqual(["v1", undefined]);
});

test("/abandon settles it, and leaves the old state as it is", async () => {
  const repo = await inGit(unit("db"), { tool: false });
  const old = repo.state("db");
  await mergeRename(repo);
  expect((await repo.open({ pr: 2, write: edit("orders", "v2") })).gates[2]).toEqual(SKIPPED);
  await repo.say("/abandon -p live/db", 2);
  expect((await approveAndApply(repo, 2)).conclusion).toBe("success");
  expect([repo.live("orders"), repo.state("db")]).toEqual(["v2", old]);
});

test("renaming it back needs no request, and nothing speaks against the state that it returns to", async () => {
  const repo = await inGit(unit("db"));
  const old = repo.state("db");
  await mergeRename(repo);
  const back = await repo.open({ pr: 2, write: unit("db"), delete: ["live/orders"] });
  expect(back.gates[2].conclusion).toBe("success");
  const said = back.comments.filter(({ pr }) => pr === 2).map(({ body }) => body);
  expect(said.join()).not.toMatch(/second time|outdated/);
  await repo.merge(2);
  expect([openIssues(await repo.drift()), repo.state("db")]).toEqual([[], old]);
});

test("a destroy that is merged unapplied can be asked for on any pull request, unless a new unit has a copy", async () => {
  const repo = await inGit(unit("tmp"));
  await repo.open({
    pr: 1,
    write: { ...unit("other"), "live/other/main.tf": "# Nothing yet.\n" },
    delete: ["live/tmp"],
  });
  await repo.say("/destroy -p live/tmp");
  await repo.approve(1);
  const comment = lastComment(await repo.merge(1), "Merged while");
  expect([comment, ...openIssues(await repo.drift())]).toEqual([
    expect.stringContaining("`/destroy -p live/tmp`"),
    expect.stringContaining("`/destroy -p live/tmp`"),
  ]);
  await repo.open({ pr: 2, write: { "README.md": "words" } });
  await repo.shell('mkdir -p "$STATE_DIR/other" && cp "$STATE_DIR/tmp/terraform.tfstate" "$STATE_DIR/other"');
  expect((await repo.say("/destroy -p live/tmp", 2)).gates[2]).toEqual(
    red("Plan refused: its resources have moved to another unit"),
  );
  await repo.shell('rm -r "$STATE_DIR/other"');
  await repo.say("/plan", 2);
  expect(await approveAndApply(repo, 2)).toEqual(green("1 unit destroyed"));
  await repo.merge(2);
  expect([repo.live("tmp"), openIssues(await repo.drift())]).toEqual([undefined, []]);
});

test("with the Azure table the new unit is refused too, until someone takes the old state over", async () => {
  const repo = await story(unit("db"), { tool: false });
  const comment = await mergeRename(repo);
  expect(comment).toContain("renames it back");
  expect(comment).not.toContain("--add");
  expect((await repo.openApproved(edit("orders", "v2"), 2)).gates[2]).toEqual(SKIPPED);
  await repo.say("/apply --force", 2);
  expect(repo.state("orders")).toBeUndefined();

  await repo.say("/unlock -p live/db", 1);
  expect((await repo.say("/plan", 2)).gates[2]).toEqual(red("1 unit with unapplied changes: comment /apply"));
});
