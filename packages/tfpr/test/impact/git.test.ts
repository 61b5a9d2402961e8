import { readdirSync, readFileSync, readlinkSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { confinedFolderTree } from "@tf-pr-ops/runner/folder-tree";
import { expect, test } from "vitest";
import { assessChange } from "../../src/adapters/git/assess.ts";
import { exportTree } from "../../src/adapters/git/export-tree.ts";
import { git } from "../../src/adapters/git/git.ts";
import { Repository } from "../../src/adapters/git/repository.ts";
import { Estate, temporaryDirectory } from "./estate.ts";

const text = (bytes: Uint8Array | undefined) => bytes && Buffer.from(bytes).toString();

test("a commit's tree answers as its checkout does", () => {
  const estate = new Estate({
    "a/b/file": "one",
    "a/b.txt": "two",
    "a/empty": "",
    "a/up": { link: ".." },
    "to-dir": { link: "a/b" },
    "to-link": { link: "to-dir/../b.txt" },
    dangling: { link: "nowhere" },
  });
  const [commit, folder] = [new Repository(estate.dir).tree("main"), confinedFolderTree(estate.dir)];
  const paths = [
    "a",
    "a/empty",
    "a/b.txt/x",
    "a/up/a/up/to-dir",
    "to-dir/file",
    "to-dir/no",
    "to-link",
    "dangling",
    "no",
  ];
  for (const path of paths.map((name) => join(estate.dir, name))) {
    const [actual, expected] = [commit, folder].map((tree) => ({
      kind: tree.kind(path),
      text: text(tree.read(path)),
      list: tree.list(path)?.map(({ name, kind }) => [name, kind]),
      links: tree.links(path),
      covers: tree.covers(path),
    }));
    expect(actual, path).toEqual(expected);
  }
});

test("a commit lacks a name only if no folder, link or submodule may have it", () => {
  const estate = new Estate({ "a/b/file": "", "a/link": { link: "b/file" } });
  const lacking = () =>
    ["b", "file", "link", "no"].filter((name) => new Repository(estate.dir).tree("HEAD").lacksName(name));
  expect(lacking()).toEqual(["no"]);
  git(estate.dir, ["update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},vendor`]);
  git(estate.dir, ["-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--quiet", "-m", "Vendor"]);
  expect(lacking()).toEqual([]);
});

test("nothing outside the commit can be read, through .. or a symlink", () => {
  const outside = join(temporaryDirectory(), "secret");
  writeFileSync(outside, "secret");
  const estate = new Estate({ absolute: { link: outside }, relative: { link: `../../../../..${outside}` } });
  writeFileSync(join(estate.dir, "uncommitted"), "");
  const tree = new Repository(estate.dir).tree("main");
  for (const path of [outside, `${estate.dir}/absolute`, `${estate.dir}/relative`]) {
    expect([tree.read(path), tree.kind(path), tree.covers(path)]).toEqual([undefined, undefined, false]);
  }
  expect([tree.kind(`${estate.dir}/uncommitted`), tree.kind(`${estate.dir}/.git`)]).toEqual([undefined, undefined]);
});

test("files come back whole across batches", () => {
  const files = Object.fromEntries(Array.from({ length: 80 }, (_, n) => [`${n}.txt`, `é\n${n} blob 3\n`.repeat(n)]));
  const estate = new Estate(files);
  const tree = new Repository(estate.dir).tree("main");
  const read = Object.keys(files).map((name) => [name, text(tree.read(join(estate.dir, name)))]);
  expect(Object.fromEntries(read)).toEqual(files);
});

test("a missing commit, merge base or repository is a clear error", async () => {
  const estate = new Estate({ a: "" });
  estate.branch({ b: "" });
  estate.moveMain({ c: "" });
  const shallow = temporaryDirectory();
  git(shallow, ["clone", "--quiet", "--depth=1", "--no-single-branch", `file://${estate.dir}`, "."]);
  const assess = (dir: string, base: string) => assessChange(dir, { base, head: "HEAD", pinned: [], env: {} });

  await expect(assess(estate.dir, "mian")).rejects.toThrow('"mian" is not a commit in this repository');
  await expect(assess(estate.dir, "--all")).rejects.toThrow('"--all" is not a commit');
  await expect(assess(estate.dir, "1".repeat(40))).rejects.toThrow("is not a commit");
  await expect(assess(shallow, "origin/pr")).rejects.toThrow(/no common ancestor.*fetch --unshallow/);
  await expect(assess(temporaryDirectory(), "main")).rejects.toThrow(/not a git repository/);
});

test("an exported commit is a repository of its own, with every file and none of the configuration", async () => {
  const estate = new Estate({ "a/run.sh": "old", link: { link: "a" }, ".gitattributes": "a export-ignore" });
  estate.git("update-index", "--chmod=+x", "a/run.sh");
  estate.git("commit", "--quiet", "--message=Executable");
  estate.git("config", "http.extraheader", "token");
  estate.git("checkout", "--quiet", "--force", "main");
  estate.branch({ "a/run.sh": "new" });
  const into = join(temporaryDirectory(), "base");
  await exportTree(join(estate.dir, "a"), "main", into);

  expect(readdirSync(into).sort()).toEqual([".git", ".gitattributes", "a", "link"]);
  expect([readFileSync(join(into, "a/run.sh"), "utf8"), readlinkSync(join(into, "link"))]).toEqual(["old", "a"]);
  expect(statSync(join(into, "a/run.sh")).mode & 0o100).toBe(0o100);
  expect(new Repository(join(into, "a")).root).toBe(into);
  expect(readFileSync(join(into, ".git/config"), "utf8")).not.toContain("token");
  expect(estate.git("status", "--porcelain")).toBe("");
});
