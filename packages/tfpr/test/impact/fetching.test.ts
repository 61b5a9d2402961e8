import { execFile, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { impactOfAll } from "@tf-pr-ops/core/impact/compute";
import { expect, test, vi } from "vitest";
import { checkout } from "../../src/action/checkout.ts";
import { assessChange } from "../../src/adapters/git/assess.ts";
import { exportTree } from "../../src/adapters/git/export-tree.ts";
import { git } from "../../src/adapters/git/git.ts";
import { JobClone } from "../../src/adapters/git/job-clone.ts";
import { localParts } from "../../src/adapters/git/local-parts.ts";
import { sureMergeBase } from "../../src/adapters/git/merge-base.ts";
import { Repository } from "../../src/adapters/git/repository.ts";
import { workingTree } from "../../src/adoption/working-tree.ts";
import { Estate, resource, temporaryDirectory } from "./estate.ts";
import { gitHost } from "./git-host.ts";

const TOKEN = "made-up-token-7731";
/** JSON that neither compression nor a delta makes small. */
const large = (seed) => `"${createHash("shake256", { outputLength: 150_000 }).update(seed).digest("hex")}"`;
const labelsOf = (units) => units.map(({ unit, label }) => label ?? unit.label).sort();
const numbered = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, n) => entry(n)));
const unit = (name, config = "") => ({ [`${name}/terragrunt.hcl`]: config, [`${name}/main.tf`]: resource("") });

/** Adds commits that change nothing to a branch. */
function lengthen(estate, branch, count) {
  const commit = (n) =>
    `commit refs/heads/${branch}\ncommitter T <t@example.com> ${2e9 + n} +0000\ndata ${branch.length}\n${branch}\n`;
  const commits = Array.from({ length: count }, (_, n) => commit(n) + (n ? "" : `from refs/heads/${branch}^0\n`));
  git(estate.dir, ["fast-import", "--quiet"], commits.join(""));
}

/** A job whose workspace holds `pr` as `fetch` leaves it, with no credential. Without `fetch` it is empty. */
async function jobOn(estate, fetch, token = TOKEN) {
  const host = await gitHost({ token: TOKEN, repositories: { "acme/live": estate.dir } });
  const [workspace, scratch, url] = [temporaryDirectory(), temporaryDirectory(), `${host.url}/acme/live.git`];
  const env = { PATH: process.env.PATH, HOME: scratch };
  const head = estate.git("rev-parse", "pr");
  if (fetch) {
    const header = `http.extraHeader=Authorization: Basic ${btoa(`x:${TOKEN}`)}`;
    await promisify(execFile)("git", ["-c", header, "clone", "--quiet", "--branch=pr", ...fetch, url, workspace], {
      env,
    });
  }
  host.packs.length = 0;
  const clone = new JobClone({ url, token, env, second: 1, workspace, scratch, someCommit: head });
  const repository = checkout(clone, {}, localParts({}));
  const assess = async () => repository.assess(await repository.tip("main"), head, []);
  return { clone, assess, head, workspace, scratch, packs: host.packs };
}

/** Main and the branch have both moved on since they parted, and both have rewritten a large file that no unit reads. */
function diverged() {
  const reader = 'inputs = { size = length(jsondecode(file("../read.json"))) }';
  const files = { ...unit("a"), ...unit("b", reader), ...unit("gone"), "read.json": large("read 1") };
  const estate = new Estate({ ...files, "unread.json": large("1") });
  estate.git("config", "uploadpack.allowFilter", "true");
  estate.branch({ gone: null, "unread.json": large("2") });
  estate.commit({ "a/main.tf": resource("input = 1"), "read.json": large("read 2") });
  estate.moveMain({ "a/extra.tf": "", "unread.json": large("3") });
  return estate;
}

test("a job finds the same impact from any checkout or none, and leaves no token", async () => {
  const estate = diverged();
  lengthen(estate, "main", 70);
  for (const fetch of [["--depth=1"], [], ["--filter=blob:none"], ["--filter=tree:0"], undefined]) {
    const job = await jobOn(estate, fetch);
    const { units, removed, behind, problems } = await job.assess();
    expect([labelsOf(units), labelsOf(removed), labelsOf(behind), problems], String(fetch)).toEqual([
      ["a", "b"],
      ["gone"],
      ["a"],
      [],
    ]);
    // Each version of a large file is 170 kB on the wire, and only those of read.json are due.
    const bytes = job.packs.reduce((sum, size) => sum + size, 0);
    expect(Math.round(bytes / 170_000), String(fetch)).toBe(fetch === undefined ? 2 : Math.min(fetch.length, 1));
    for (const secret of [TOKEN, btoa(`x-access-token:${TOKEN}`)])
      expect(spawnSync("grep", ["-rlF", secret, job.scratch, job.workspace]).stdout.toString()).toBe("");
  }
});

test("a server without filters, or one that bans some, is still served", async () => {
  const estate = diverged();
  for (const setting of ["uploadpackfilter.allow", "uploadpack.allowFilter"]) {
    estate.git("config", setting, "false");
    const { units, behind } = await (await jobOn(estate, ["--depth=1"])).assess();
    expect([labelsOf(units), labelsOf(behind)]).toEqual([["a", "b"], ["a"]]);
  }
});

test("a commit that no branch leads to is exported whole, and what cannot be fetched is named", async () => {
  const estate = diverged();
  const job = await jobOn(estate, ["--depth=1"]);
  const base = await job.clone.tip("main");
  estate.git("reset", "--quiet", "--hard", "HEAD~1");
  const into = temporaryDirectory();
  await job.clone.export(base, into);
  expect(readFileSync(join(into, "unread.json"), "utf8")).toBe(large("3"));

  await expect(job.clone.tip("deleted")).rejects.toThrow("The branch deleted cannot be fetched. It was deleted");
  await expect(job.clone.with(["1".repeat(40)])).rejects.toThrow(/The commit 1+ cannot be fetched. It was deleted/);
  await expect(job.clone.with(["main"])).rejects.toThrow('"main" is not the id of a commit');
  await expect((await jobOn(estate, undefined, "expired")).assess()).rejects.toThrow("needs `contents: read`");
});

test("a shallow history does not pass an older ancestor off as the merge base", () => {
  const estate = new Estate({ a: "" });
  estate.git("branch", "side");
  estate.commit({ b: "" });
  const fork = estate.git("rev-parse", "HEAD");
  estate.branch({ c: "" });
  lengthen(estate, "main", 10);
  estate.git("checkout", "--quiet", "main");
  estate.git("update-ref", "HEAD", estate.git("commit-tree", "-m", "Merge", "-p", "main", "-p", "side", "main^{tree}"));
  const commits = ["main", "pr"].map((name) => estate.git("rev-parse", name));
  const shallow = temporaryDirectory();
  git(shallow, ["clone", "--quiet", "--bare", "--depth=4", "--no-single-branch", `file://${estate.dir}`, "."]);
  git(shallow, ["fetch", "--quiet", "--depth=4", "origin", "pr"]);
  expect(
    git(shallow, ["merge-base", ...commits])
      .toString()
      .trim(),
  ).toBe(estate.git("rev-parse", "side"));
  expect([sureMergeBase(shallow, commits), sureMergeBase(join(estate.dir, ".git"), commits)]).toEqual([
    undefined,
    fork,
  ]);
});

test("in a blobless clone, impact fetches a few batches, and no file that it does not read", async () => {
  const loop = 'inputs = { all = [for f in fileset("../teams", "*/*.yaml") : yamldecode(file("../teams/${f}")).id] }';
  const unread = (seed) =>
    Object.fromEntries(
      ["data/x.json", "data/x.yaml", "u0/other.tfvars", "u1/x.json"].map((path) => [path, `${seed}: ${path}`]),
    );
  const units = (value) => ({
    ...numbered(20, (n) => [
      `u${n}/terragrunt.hcl`,
      `inputs = merge(jsondecode(file("in.json")), { n = "${n} ${value}" })`,
    ]),
    ...numbered(20, (n) => [`u${n}/in.json`, `{"v": "${n} ${value}"}`]),
  });
  const teams = numbered(20, (n) => [`teams/${n}/t${n}.yaml`, `id: ${n}`]);
  const estate = new Estate({ ...units("old"), ...teams, ...unit("all", loop), ...unread("old") });
  estate.git("config", "uploadpack.allowFilter", "true");
  estate.branch({ ...units("new"), teams: null, ...unread("new") });
  const dir = temporaryDirectory();
  git(dir, ["clone", "--quiet", "--filter=blob:none", "--no-checkout", `file://${estate.dir}`, "."]);
  spawnSync("git", ["checkout", "--quiet", "pr"], { cwd: dir });
  const packs = () => readdirSync(join(dir, ".git/objects/pack")).filter((name) => name.endsWith(".pack")).length;
  const before = packs();

  const impact = await assessChange(dir, { base: "origin/main", head: "HEAD", pinned: [], env: {} });
  expect([impact.units.length, impact.problems]).toEqual([21, []]);
  expect(packs() - before).toBeLessThanOrEqual(4);
  const lacking = git(dir, ["rev-list", "--objects", "--missing=print", "--quiet", "origin/main"]).toString();
  const old = Object.keys(unread("old")).map((path) => `?${estate.git("rev-parse", `main:${path}`)}`);
  expect(lacking.trim().split("\n").sort()).toEqual(old.sort());

  utimesSync(join(dir, "data/x.json"), 1, 1);
  writeFileSync(join(dir, "data/x.yaml"), "edited");
  expect(new Repository(dir).diffWithDisk("origin/main").map(({ path }) => path)).toContain("data/x.yaml");
  const into = temporaryDirectory();
  git(dir, ["remote", "set-url", "origin", join(into, "gone")]);
  await expect(exportTree(dir, "origin/main", into)).rejects.toThrow(
    "This is a partial clone, and origin did not give",
  );
  git(dir, ["remote", "set-url", "origin", `file://${estate.dir}`]);
  await exportTree(dir, "origin/main", into);
  expect(readFileSync(join(into, "data/x.json"), "utf8")).toBe("old: data/x.json");
});

test("a large file is not read for lying beside a small one of its kind", async () => {
  const kinds = ["json", "yaml", "tfvars", "hcl"];
  const unread = numbered(8, (n) => [`${n < 4 ? "a" : "data"}/large-${n}.${kinds[n % 4]}`, large(String(n))]);
  const reads = kinds.map((kind) => `${kind} = file("small.${kind}")`).join("\n");
  const small = Object.fromEntries(kinds.map((kind) => [`a/small.${kind}`, kind]));
  const estate = new Estate({ ...unit("a", `inputs = {\n${reads}\n}`), ...small, ...unread });
  estate.branch({ "a/small.json": "new" });
  // Such a file's start tells its size. Reading on would fail.
  for (const path of Object.keys(unread)) {
    const object = join(estate.dir, ".git/objects", estate.git("rev-parse", `main:${path}`).replace(/^../, "$&/"));
    const start = readFileSync(object).subarray(0, 1000);
    rmSync(object);
    writeFileSync(object, start);
  }
  expect(labelsOf((await estate.assess()).units)).toEqual(["a"]);
  expect(() => new Repository(estate.dir).tree("main").read(join(estate.dir, "a/large-0.json"))).toThrow();
});

test("a large .tf.json is searched for a backend where it lies, in a commit and on disk", async () => {
  // The key lies across two chunks of the file.
  const padded = (rest) => `{"//": "${"x".repeat(5 * 65_536 - 28)}", "terraform": {${rest}}}`;
  const backend = '"backend": {"s3": {"bucket": "b", "key": "k"}}';
  const estate = new Estate({ "root/cdk.tf.json": padded(backend), "module/cdk.tf.json": padded("") });
  for (const tree of [new Repository(estate.dir).tree("main"), workingTree(estate.dir)]) {
    const read = vi.spyOn(tree, "read");
    expect(impactOfAll(tree, {}).allLabels).toEqual(["root"]);
    expect(read.mock.calls.flat()).not.toContain(join(estate.dir, "module/cdk.tf.json"));
  }
});
