import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GATE_NAME } from "@tf-pr-ops/core/report/checks";
import { expect, test } from "vitest";
import { Repository } from "../../src/github/repository.ts";
import { snapshot } from "../../src/world/observation.ts";
import { gitHubWithPull, scratch } from "../github/fixture.ts";

/** #2 has merged. It edited `edited` and `dropped`; #1 edits the one and deletes the other. */
async function withConflicts() {
  const fixture = await gitHubWithPull({ edited: "base", dropped: "base" });
  fixture.activity.push({ pr: 1, write: { edited: "one" }, delete: ["dropped"] });
  fixture.activity.open({ pr: 2, write: { edited: "two", dropped: "two", added: "two" } });
  fixture.activity.merge(2);
  const filesAt = (sha) => ["edited", "dropped", "added"].map((path) => fixture.records.repository.read(sha, path));
  return { ...fixture, filesAt };
}

test("an update takes main's work and settles conflicts for the branch; a second one does nothing", async () => {
  const { activity, records, filesAt } = await withConflicts();
  expect(activity.update(1).payload.action).toBe("synchronize");
  expect(filesAt(records.pull(1).head)).toEqual(["one", undefined, "two"]);
  expect(activity.update(1)).toBeUndefined();
});

test("a merge settles conflicts for the pull request, and its run starts on main", async () => {
  const { activity, records, filesAt } = await withConflicts();
  const event = activity.merge(1);
  expect(event).toMatchObject({
    workflow: "unlock",
    ref: "refs/heads/main",
    payload: { pull_request: { merged: true } },
  });
  expect(filesAt(records.repository.tip("main"))).toEqual(["one", undefined, "two"]);
  expect(() => activity.push({ pr: 1 })).toThrow("#1 is merged");
});

test("a pull request's run starts on its merge commit, and a comment's on main", async () => {
  const { activity, records } = await gitHubWithPull();
  const pushed = activity.push({ pr: 1, write: { a: "" } });
  expect(records.repository.resolve(`${pushed.sha}^2`)).toBe(pushed.payload.pull_request.head.sha);
  const commented = activity.comment({ pr: 1, body: "/plan", as: "outsider" });
  expect(commented).toMatchObject({
    sha: records.repository.tip("main"),
    payload: { comment: { author_association: "NONE" } },
  });
  expect(JSON.stringify(commented.payload)).not.toContain(records.pull(1).head);
});

test("a checkout has every branch, but no fork's commit and none that a force-push dropped", async () => {
  const { activity, records, head } = await gitHubWithPull();
  activity.forcePush({ pr: 1, write: { b: "" } });
  expect(activity.open({ pr: 2, fork: true }).fromFork).toBe(true);
  const dir = scratch();
  records.repository.checkOut(records.pull(1).head, dir);
  const git = (...args) => execFileSync("git", args, { cwd: dir, encoding: "utf8" });
  expect(git("branch", "--remotes")).toMatch(/origin\/change-1\s+origin\/main/);
  const objects = git("cat-file", "--batch-check", "--batch-all-objects");
  expect([head, records.pull(2).head].filter((sha) => objects.includes(sha))).toEqual([]);
});

test("an estate arrives without its ignored files and caches", () => {
  const estate = scratch();
  mkdirSync(join(estate, ".terragrunt-cache"));
  const files = { ".gitignore": "*.log", "main.tf": "kept", "run.log": "x", ".terragrunt-cache/copy.tf": "x" };
  for (const [path, text] of Object.entries(files)) writeFileSync(join(estate, path), text);
  const repository = new Repository(scratch(), estate, {});
  expect(Object.keys(files).filter((path) => repository.read("main", path))).toEqual([".gitignore", "main.tf"]);
});

test("the gate is the newest on the present head, and a red status outweighs a green check", async () => {
  const { activity, records, call, head } = await gitHubWithPull();
  for (const conclusion of ["failure", "success"]) {
    await call("POST check-runs", {
      name: GATE_NAME,
      head_sha: head,
      conclusion,
      output: { title: conclusion, summary: "" },
    });
  }
  expect(snapshot(records).gates).toEqual({ 1: { conclusion: "success", title: "success" } });
  await call(`POST statuses/${head}`, { context: GATE_NAME, state: "error", description: "broken" });
  expect(snapshot(records).gates).toEqual({ 1: { conclusion: "failure", title: "broken" } });
  activity.push({ pr: 1 });
  expect(snapshot(records)).toMatchObject({ checks: [{ pr: 1 }, { pr: 1 }] });
  expect(snapshot(records).gates).toEqual({});
});

test("a reset takes the branch back to an earlier head, and its activity lists every move, newest first", async () => {
  const { activity, records, github, as, call, clock, head } = await gitHubWithPull();
  activity.push({ pr: 1, write: { "new.tf": "# later" } });
  const later = records.pull(1).head;
  activity.open({ pr: 2 });
  clock.now += 60_000;
  expect(activity.reset({ pr: 1, sha: head }).payload).toMatchObject({ before: later, after: head });
  expect(records.repository.tip("change-1")).toBe(head);
  expect(() => activity.reset({ pr: 1, sha: records.pull(2).head })).toThrow("has never been the head of #1");

  const route = "GET activity?ref=refs/heads/change-1&per_page=2";
  expect((await call(route)).status).toBe(403);
  const read = as(github.mintToken("reader", { contents: "read" }));
  const first = await read(route);
  expect(first.body).toMatchObject([
    { before: later, after: head, activity_type: "force_push", timestamp: records.timestamp() },
    { before: head, after: later, activity_type: "push" },
  ]);
  const second = await read(`GET ${/(\/repos\/.*)>; rel="next"/.exec(first.headers.get("link"))[1]}`);
  expect(second.body).toMatchObject([{ before: "0".repeat(40), after: head, activity_type: "branch_creation" }]);
  expect(second.headers.get("link")).toBeNull();
});

test("a comment's updated_at follows its last edit", async () => {
  const { activity, records, call, clock } = await gitHubWithPull();
  const { id, created_at } = activity.comment({ pr: 1, body: "first" }).payload.comment;
  clock.now += 60_000;
  activity.editComment(id, "second");
  expect((await call("GET issues/1/comments")).body).toMatchObject([{ created_at, updated_at: records.timestamp() }]);
  expect(records.timestamp()).not.toBe(created_at);
});
