import { execFile, spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { folderWith, newUser, serve } from "../downloads/loopback.ts";
import { newRepository, newRun } from "./fetching.ts";

/** A user whose git commands can be counted. */
function tracedUser() {
  const GIT_TRACE = join(folderWith({ trace: "" }), "trace");
  const calls = (command: string) => readFileSync(GIT_TRACE, "utf8").split(`built-in: git ${command} `).length - 1;
  return { env: newUser({ GIT_TRACE }), calls };
}

test("a branch, a tag, a commit and a short commit each give their own files", async () => {
  const { git, commit, address } = newRepository();
  const first = commit({ "vpc/main.tf": "one" });
  git("tag", "--annotate", "--message=One", "v1");
  const second = commit({ "vpc/main.tf": "two" });
  git("branch", "feature/x");
  commit({ "vpc/main.tf": "three" });
  git("branch", "v1");
  const fetch = newRun(newUser());
  expect(await fetch(`${address}//vpc?ref=v1&depth=1`)).toMatchObject({ text: "one", id: first, subdir: "vpc" });
  expect(await fetch(`${address}//vpc?ref=${second.slice(0, 8)}`)).toMatchObject({ text: "two", id: second });
  expect((await fetch(`${address}//vpc?ref=feature/x`)).text).toBe("two");
  expect((await fetch(`${address}//vpc?ref=${first}`)).text).toBe("one");
  const head = await fetch(`${address}//vpc`);
  expect(head.text).toBe("three");
  expect(readdirSync(head.dir)).toEqual([".git", "vpc"]);
});

test("twenty units that name one commit in two ways cause one fetch", async () => {
  const { git, commit, address } = newRepository();
  commit({ "main.tf": "one" });
  git("tag", "v1");
  const { env, calls } = tracedUser();
  const fetch = newRun(env);
  const all = await Promise.all(
    Array.from({ length: 20 }, (_, at) => fetch(`${address}?ref=${["main", "v1"][at % 2]}`)),
  );
  expect(new Set(all.map(({ dir }) => dir)).size).toBe(1);
  expect([calls("fetch"), calls("ls-remote")]).toEqual([1, 2]);
});

test("several processes cause one fetch", async () => {
  const { commit, address } = newRepository();
  const id = commit({ "main.tf": "one" });
  const { env, calls } = tracedUser();
  const script = `
    import { parseSource } from "${new URL("../../src/sources/address.ts", import.meta.url)}";
    import { SourceStore } from "${new URL("../../src/sources/store.ts", import.meta.url)}";
    console.log((await new SourceStore({ env: process.env }).fetch(parseSource(process.argv[1]), { tool: "tofu" })).id);`;
  const run = () => promisify(execFile)(process.execPath, ["--input-type=module", "-e", script, address], { env });
  expect((await Promise.all([run(), run(), run()])).map(({ stdout }) => stdout.trim())).toEqual([id, id, id]);
  expect(calls("fetch")).toBe(1);
});

test("a branch holds still within a run, and is resolved again by the next", async () => {
  const { commit, address } = newRepository();
  commit({ "main.tf": "old" });
  const env = newUser();
  const fetch = newRun(env);
  await fetch(`${address}?ref=main`);
  commit({ "main.tf": "new" });
  expect((await fetch(`${address}?ref=main`)).text).toBe("old");
  expect((await newRun(env)(`${address}?ref=main`)).text).toBe("new");
});

test("with the repository gone, a stored commit still serves, but a branch is not guessed", async () => {
  const { dir, commit, address } = newRepository();
  const id = commit({ "main.tf": "one" });
  const env = newUser();
  await newRun(env)(`${address}?ref=main`);
  rmSync(dir, { recursive: true });
  expect((await newRun(env)(`${address}?ref=${id}`)).text).toBe("one");
  await expect(newRun(env)(`${address}?ref=main`)).rejects.toThrow("git ls-remote failed");
});

test("a stored commit that is damaged in any way is fetched again, and a whole one is not", async () => {
  const { commit, address } = newRepository();
  const id = commit({ "main.tf": "one", "more.tf": "two" });
  const { env, calls } = tracedUser();
  const fetch = () => newRun(env)(`${address}?ref=${id}`);
  const { dir } = await fetch();
  const damages = [
    () => rmSync(join(dir, "more.tf")),
    () => writeFileSync(join(dir, "main.tf"), "eno"),
    () => writeFileSync(join(dir, "extra.tf"), ""),
    () => rmSync(join(dir, ".git/objects"), { recursive: true }),
    () => rmSync(dir, { recursive: true }),
    () => writeFileSync(join(dir, "../digest"), ""),
    () => {},
  ];
  for (const damage of damages) {
    damage();
    expect([(await fetch()).text, readdirSync(dir)]).toEqual(["one", [".git", "main.tf", "more.tf"]]);
  }
  expect(calls("fetch")).toBe(damages.length);
});

test("submodules come too", async () => {
  const inner = newRepository();
  inner.commit({ "main.tf": "inner" });
  const outer = newRepository();
  outer.git("submodule", "add", inner.dir, "vendored module");
  outer.commit({});
  const { dir, text } = await newRun(newUser({ GIT_ALLOW_PROTOCOL: "file" }))(`${outer.address}//vendored module`);
  expect(text).toBe("inner");
  expect(readdirSync(join(dir, "vendored module"))).toEqual([".git", "main.tf"]);
});

test("a password works over plain HTTP, with no shallow fetch, and is never shown or stored", async () => {
  const { dir, git, commit } = newRepository();
  commit({ "main.tf": "one" });
  git("update-server-info");
  const { host } = await serve(({ url = "", headers }, response) => {
    const file = join(dir, url.replace(/\?.*/, ""));
    if (headers.authorization !== `Basic ${btoa("me:right")}`)
      response.writeHead(401, { "www-authenticate": "Basic" }).end();
    else if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
  const fetch = newRun(newUser());
  await expect(fetch(`git::http://me:wrong@${host}/.git`)).rejects.toThrow(/^(?!.*wrong).*Authentication failed/s);
  const fetched = await fetch(`git::http://me:right@${host}/.git`);
  expect(fetched.text).toBe("one");
  expect(spawnSync("grep", ["-r", "me:right", fetched.dir])).toMatchObject({ status: 1 });
});

test("an scp-like address goes through ssh, with the key that it carries", async () => {
  const { dir, commit } = newRepository();
  commit({ "main.tf": "one" });
  const bin = folderWith({ ssh: '#!/bin/sh\ncat "$2" > "$HOME/key"\nfor last; do :; done\nexec sh -c "$last"\n' });
  chmodSync(join(bin, "ssh"), 0o755);
  const env = newUser({ GIT_SSH_COMMAND: join(bin, "ssh") });
  expect((await newRun(env)(`git@example.invalid:${dir}?sshkey=${btoa("key>>>")}`)).text).toBe("one");
  expect(readFileSync(join(env.HOME, "key"), "utf8")).toBe("key>>>");
});

test("inside a git hook, the user's own repository is left alone", async () => {
  const [own, modules] = [newRepository(), newRepository()];
  const head = own.commit({ file: "mine" });
  modules.commit({ "main.tf": "one" });
  expect((await newRun(newUser({ GIT_DIR: join(own.dir, ".git") }))(modules.address)).text).toBe("one");
  expect([own.git("rev-parse", "HEAD"), own.git("remote")]).toEqual([head, ""]);
});

test("a missing ref or folder, and a folder that leads outside, are named", async () => {
  const { dir, commit, address } = newRepository();
  symlinkSync(folderWith({ "main.tf": "outside" }), join(dir, "link"));
  commit({ "a/main.tf": "", "b/main.tf": "" });
  const fetch = newRun(newUser());
  await expect(fetch(`${address}?ref=v9`)).rejects.toThrow("no branch or tag named v9");
  await expect(fetch(`${address}?ref=abcdef1`)).rejects.toThrow("no branch, tag or single commit named abcdef1");
  await expect(fetch(`${address}//c`)).rejects.toThrow("it has no folder c");
  await expect(fetch(`${address}//[ab]`)).rejects.toThrow("matches several folders: a, b");
  await expect(fetch(`${address}//link`)).rejects.toThrow("a link to a place outside it");
});

test("a home that cannot be written costs only the sharing between runs", async () => {
  const { commit, address } = newRepository();
  commit({ "main.tf": "one" });
  expect((await newRun(newUser({ HOME: folderWith({ ".cache": "a file" }) }))(address)).text).toBe("one");
});
