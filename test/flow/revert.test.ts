import { expect, test } from "vitest";
import { comments, edit, lastComment, module, red, story, unit } from "./support/story.ts";

const ZONE = 'output "zone" { value = "-zone" }\n';
/** Reads an output that only the pull request's `net` has, with no mock to stand in for it. */
const CACHE = unit("cache", {
  config: 'dependency "net" { config_path = "../net" }\ninputs = { upstream = dependency.net.outputs.zone }\n',
});
/** Fails its apply while the file `broken` is there. */
const fragile = (name) => `resource "terraform_data" "${name}" {
  provisioner "local-exec" { command = "test ! -e $STATE_DIR/broken" }
}\n`;
const filesOf = (name) => Object.keys(unit(name));
const reverted = (units) => red(`${units} reverted: close this pull request, or comment /plan`);
const openWork = async (repo) =>
  [...(await repo.ledgerRows()).values()].filter(({ apply }) => apply && !apply.closed).map(({ label }) => label);

test("a revert restores, recreates and destroys in a safe order, and the close leaves nothing behind", async () => {
  const repo = await story({ ...unit("net"), ...unit("app", { uses: "net" }), ...unit("db") }, { withAzure: false });
  const live = () => ["net", "app", "db", "cache"].map((name) => repo.live(name));
  await repo.open({ pr: 1, write: { ...edit("net", "v2", ZONE), ...CACHE }, delete: filesOf("db") });
  expect(lastComment(await repo.say("/revert"))).toContain("this pull request has applied nothing");
  await repo.say("/destroy -p live/db");
  await repo.approve(1);
  await repo.say("/apply");
  expect(live()).toEqual(["v2", "v1v2", undefined, "v1-zone"]);

  expect(lastComment(await repo.say("/revert", 1, "reader"))).toContain("write");
  expect(lastComment(await repo.say("/revert -p live/net"))).toContain(
    "`/revert -p live/app -p live/cache -p live/net`",
  );
  const asked = await repo.say("/revert");
  expect(asked.gates[1]).toEqual(red("4 units with unapplied changes: comment /apply"));
  // The dependent is planned on the outputs that its upstream will have again.
  expect(lastComment(asked, "Plan succeeded: `live/app`")).toContain('"v1v2" -> "v1v1"');
  expect(lastComment(await repo.say("/replace -p live/net terraform_data.this"))).toContain("a revert stands");
  expect((await repo.say("/apply --force")).gates[1].title).toContain("the approval is older than the request");
  expect(live()).toEqual(["v2", "v1v2", undefined, "v1-zone"]);

  await repo.approve(1);
  const landed = await repo.say("/apply");
  expect([live(), landed.gates[1], landed.locks]).toEqual([["v1", "v1v1", "v1", undefined], reverted("4 units"), {}]);
  expect(lastComment(landed, "4 units reverted")).toContain("Nothing that this pull request applied is left");
  expect([await openWork(repo), comments(landed, "pinned"), comments(landed, "Revert requested")]).toEqual([
    [],
    [],
    [],
  ]);
  // The pull request's own code has no plan any more.
  expect([(await repo.say("/apply")).gates[1].conclusion, repo.live("net")]).toEqual(["failure", "v1"]);

  const closed = await repo.close(1);
  expect([comments(closed, "Closed with"), closed.locks, (await repo.drift()).issues]).toEqual([[], {}, []]);
});

test("a revert outlives pushes and a failure, follows a base that has moved, and /plan then returns to the head", async () => {
  const projects = "environments:\n  - { name: prod, units: [live/net], approvers: [admin] }\n";
  const net = edit("net", "v1", fragile("old"));
  const repo = await story({ ...unit("net"), ...net, "projects.yml": projects }, { withAzure: false });
  const live = () => ["net", "extra", "late"].map((name) => repo.live(name));
  const late = unit("late", { uses: "net" });
  await repo.open({ pr: 1, write: { ...edit("net", "v2", fragile("new")), ...unit("extra"), ...late } });
  await repo.approve(1, "admin");
  await repo.shell('touch "$STATE_DIR/broken"');
  expect([(await repo.say("/apply")).gates[1].title, live()]).toEqual([
    "Apply failed for 1 unit",
    ["v2", "v1", undefined],
  ]);

  const { repository } = repo.github.records;
  const write = { "live/net/main.tf": module("v3", fragile("old")) };
  repository.setRef("refs/heads/main", repository.commit(repository.tip("main"), { write }, "Change net"));
  await repo.say("/revert -p live/extra");
  const pushed = await repo.push({ pr: 1, write: { "live/net/main.tf": "broken {" }, delete: filesOf("extra") });
  expect(pushed.gates[1]).toEqual(red("1 unit with unapplied changes: comment /apply"));
  expect(lastComment(await repo.say("/revert"), "Plan succeeded: `live/net`")).toContain('"v2" -> "v3"');

  await repo.approve(1);
  expect((await repo.say("/apply")).gates[1].title).toContain("needs approval by admin for prod");
  await repo.approve(1, "admin");
  expect((await repo.say("/apply")).gates[1].title).toBe("Apply failed for 1 unit");
  expect(repo.runner.started).toContain("apply-1 prod-apply");
  await repo.shell('rm "$STATE_DIR/broken"');
  const landed = await repo.say("/apply");
  // `late` was never applied, and no apply of the revert took it on.
  expect([landed.gates[1], live(), await openWork(repo)]).toEqual([
    reverted("2 units"),
    ["v3", undefined, undefined],
    [],
  ]);

  const own = await repo.forcePush({ pr: 1, write: edit("net", "v4") });
  expect(lastComment(own, "Plan succeeded: `live/net`")).toContain('"v3" -> "v4"');
});

test("with the table, part of a chain is reverted alone, and no earlier apply turns the gate green", async () => {
  const repo = await story({ ...unit("net"), ...unit("app", { uses: "net" }) });
  await repo.openApproved({ ...edit("net", "v2"), ...edit("app", "v2") });
  await repo.say("/apply");
  const [{ head: applied }] = repo.github.records.pulls;
  await repo.say("/revert -p live/app");
  await repo.push({ pr: 1, write: { "README.md": "Later." } });
  await repo.approve(1);
  const landed = await repo.say("/apply");
  expect([repo.live("net"), repo.live("app"), await openWork(repo)]).toEqual(["v2", "v1v2", ["live/net"]]);
  expect(lastComment(landed, "1 unit reverted")).toContain("Still live as this pull request applied it: `live/net`");

  // That commit's journal says that both are applied.
  repo.runner.before.queue = () => "cancel";
  await repo.reset({ pr: 1, sha: applied });
  expect([(await repo.say("/apply")).gates[1].conclusion, repo.live("app")]).toEqual(["failure", "v1v2"]);
  expect(lastComment(await repo.say("/plan"), "Plan succeeded: `live/app`")).toContain('"v1v2" -> "v2v2"');
  expect([(await repo.say("/apply")).gates[1].conclusion, repo.live("app")]).toEqual(["success", "v2v2"]);
});

test("a created unit is not destroyed while a removed unit's state holds the same resources", async () => {
  const repo = await story(unit("old"), { withAzure: false });
  await repo.shell('cp -r "$STATE_DIR/old" "$STATE_DIR/new"');
  await repo.openApproved(unit("new", { value: "v2" }), 1, { delete: filesOf("old") });
  await repo.say("/apply");
  expect((await repo.say("/revert")).gates[1].title).toContain("its resources are not its own");
  await repo.approve(1);
  await repo.say("/apply --force");
  expect(repo.live("new")).toBe("v2");
});

test("a revert's plan hides what the head was given as a secret, and is not applied on a base that moved meanwhile", async () => {
  const vault = 'output "key" {\n  value = "hunter2-hunter2"\n  sensitive = true\n}\n';
  const repo = await story({ ...unit("vault", { extra: vault }), ...unit("app") }, { withAzure: false });
  const config = 'dependency "v" { config_path = "../vault" }\ninputs = { upstream = dependency.v.outputs.key }\n';
  await repo.openApproved(unit("app", { config }));
  await repo.say("/apply");
  const asked = await repo.say("/revert");
  expect(lastComment(asked, "Plan succeeded: `live/app` (revert)")).toContain('"v1***" -> "v1"');
  expect(JSON.stringify([asked.comments, asked.checks])).not.toContain("hunter2");

  await repo.approve(1);
  const { repository } = repo.github.records;
  repo.runner.before.apply = () =>
    repository.setRef(
      "refs/heads/main",
      repository.commit(repository.tip("main"), { write: edit("app", "v3") }, "Move"),
    );
  const refused = await repo.say("/apply");
  expect([refused.gates[1], repo.live("app")]).toEqual([
    red("Apply blocked: the version to go back to has changed"),
    "v1hunter2-hunter2",
  ]);
});
