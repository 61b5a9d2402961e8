import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DiskCache } from "../../src/downloads/disk-cache.ts";
import { SOURCES } from "../../src/downloads/limit/layouts.ts";
import { LimitedCache } from "../../src/downloads/limit/limited-cache.ts";
import { cacheLimit } from "../../src/downloads/limit/setting.ts";
import { newRepository, newRun } from "../sources/fetching.ts";
import { folderWith, newUser, writeFiles } from "./loopback.ts";

const CONTENT = "x".repeat(100_000);
const nameOf = (letter: string) => `unpacked/${letter.repeat(64)}`;
const kept = (dir: string) => readdirSync(join(dir, "unpacked")).map((name) => name[0]);
const work = (dir: string) => readdirSync(join(dir, ".work")).map((name) => name.replace(/-.*/, ""));
const hoursAgo = (path: string, hours: number) =>
  utimesSync(path, new Date(), new Date(Date.now() - hours * 3_600_000));

/** One whole run, which uses these entries of 100 KB. */
async function run(dir: string, limit: string, letters = "") {
  const diskCache = new DiskCache(dir, undefined, LimitedCache.at(dir, SOURCES, { TFPR_CACHE_MAX_SIZE: limit }));
  diskCache.hold("nothing");
  for (const letter of letters) await diskCache.obtain(nameOf(letter), (draft) => writeFile(draft, CONTENT));
  LimitedCache.closeAll();
  // File times may be coarse.
  await new Promise((resolve) => setTimeout(resolve, 12));
  return kept(dir).join("");
}

/** Another process, once it has printed. */
async function elsewhere(dir: string, body: string) {
  const from = (path: string) => JSON.stringify(new URL(`../../src/downloads/${path}.ts`, import.meta.url));
  const script = `
    import * as fs from "node:fs";
    import { DiskCache } from ${from("disk-cache")};
    import { SOURCES } from ${from("limit/layouts")};
    import { whilePruning } from ${from("limit/leases")};
    import { LimitedCache } from ${from("limit/limited-cache")};
    const dir = ${JSON.stringify(dir)};
    const cache = new DiskCache(dir, undefined, LimitedCache.at(dir, SOURCES, { TFPR_CACHE_MAX_SIZE: "0" }));
    ${body}`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", script], { stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => void child.kill());
  const ended = once(child, "exit");
  await once(child.stdout, "data");
  return { child, ended };
}

test.each([
  [undefined, 5e9],
  [" 500MB\r", 5e8],
  ["1.5 gb", 1.5e9],
  ["10G", 1e10],
  ["512MiB", 2 ** 29],
  ["2Gi", 2 ** 31],
  ["0", 0],
  ["Unlimited", Number.POSITIVE_INFINITY],
])("the limit %j is %d bytes", (text, bytes) => {
  expect(cacheLimit({ TFPR_CACHE_MAX_SIZE: text })).toBe(bytes);
});

test.each(["10", "-1GB", "1,5GB", "GB", "5 gigs", "off"])("the limit %j is refused", (text) => {
  expect(() => cacheLimit({ TFPR_CACHE_MAX_SIZE: text })).toThrow(`TFPR_CACHE_MAX_SIZE is "${text}", which is not a`);
});

test("the entries that were used longest ago go first, and those of the last run stay whatever their size", async () => {
  const dir = folderWith();
  for (const letter of "abca") await run(dir, "350KB", letter);
  expect(await run(dir, "350KB", "d")).toBe("acd");
  expect(await run(dir, "250KB")).toBe("ad");
  expect(await run(dir, "1KB", "bc")).toBe("bc");
  expect([work(dir), readdirSync(join(dir, ".work/entries")).length]).toEqual([["entries"], 2]);
});

test("under the limit no entry is looked into again", async () => {
  const dir = folderWith();
  await run(dir, "150KB", "a");
  writeFileSync(join(dir, nameOf("a")), CONTENT.repeat(2));
  expect(await run(dir, "150KB")).toBe("a");
});

test("entries from before the limit go by their age, and old unfinished work goes with them", async () => {
  const files = [nameOf("a"), nameOf("b"), ".work/draft-aaaaaa", ".work/draft-bbbbbb", ".work/x.lock"];
  const dir = folderWith(Object.fromEntries(files.map((name) => [`${name}/files`, CONTENT])));
  for (const [at, hours] of [1, 2, 25, 1, 25].entries()) hoursAgo(join(dir, files[at]), hours);
  expect(await run(dir, "150KB")).toBe("a");
  expect(readdirSync(join(dir, ".work"))).toEqual(["draft-bbbbbb", "entries"]);
});

test("nothing is touched that is not ours, or that a link leads to", async () => {
  const commit = "c".repeat(40);
  const outside = folderWith({ [`${commit}/main.tf`]: CONTENT });
  const dir = folderWith({ "unpacked/notes.txt": "", "mine/file": "", [`${nameOf("a")}/file`]: "" });
  for (const link of ["commits", nameOf("b"), `${nameOf("a")}/link`]) symlinkSync(outside, join(dir, link));
  expect(await run(dir, "0")).toBe("bn");
  expect([existsSync(join(dir, "mine/file")), readdirSync(join(outside, commit))]).toEqual([true, ["main.tf"]]);
});

test("another process keeps what it uses and what it is making, until it is killed", async () => {
  const dir = folderWith();
  await run(dir, "1MB", "ab");
  const { child, ended } = await elsewhere(
    dir,
    `cache.hold("${nameOf("a")}");
    process.stdin.resume();
    await cache.obtain("${nameOf("c")}", () => new Promise(() => console.log("half")));`,
  );
  expect([await run(dir, "0"), work(dir)]).toEqual(["a", expect.arrayContaining(["draft", "lease"])]);
  child.kill("SIGKILL");
  await ended;
  expect(await run(dir, "0")).toBe("");
  expect(work(dir).filter((name) => !name.endsWith(".lock"))).toEqual(["entries"]);
});

test("a run on another machine keeps its entries until it has been silent for a day", async () => {
  const dir = folderWith();
  await run(dir, "1MB", "a");
  const lease = ".work/lease-000000000000.99999999.00000000";
  writeFiles(dir, { [lease]: `${nameOf("a")}\n` });
  expect(await run(dir, "0")).toBe("a");
  hoursAgo(join(dir, lease), 25);
  expect(await run(dir, "0")).toBe("");
});

test("a run waits for a pruner that has not seen its lease, and a process prunes as it ends", async () => {
  const dir = folderWith();
  await run(dir, "1MB", "ab");
  const { ended } = await elsewhere(
    dir,
    `whilePruning(dir + "/.work", () => {
      fs.writeSync(1, "decided");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
      fs.rmSync(cache.path("${nameOf("a")}"));
    });`,
  );
  const diskCache = new DiskCache(dir, undefined, LimitedCache.at(dir, SOURCES, {}));
  const entry = await diskCache.obtain(nameOf("a"), (draft) => writeFile(draft, "again"));
  await ended;
  expect([existsSync(entry), kept(dir)]).toEqual([true, ["a"]]);
});

test("a cache that is deleted during a run is not made again at its end", () => {
  const dir = join(folderWith(), "cache");
  mkdirSync(dir);
  LimitedCache.at(dir, SOURCES, {}).hold(nameOf("a"));
  rmSync(dir, { recursive: true });
  LimitedCache.closeAll();
  expect(existsSync(dir)).toBe(false);
});

test("a commit that was dropped is fetched again, also by its short name", async () => {
  const { commit, address } = newRepository();
  const short = commit({ "main.tf": "one" }).slice(0, 8);
  commit({ "main.tf": "two" });
  const env = newUser({ TFPR_CACHE_MAX_SIZE: "0" });
  const fetch = (ref: string) => newRun(env)(`${address}?ref=${ref}`).finally(LimitedCache.closeAll);
  const [first, second] = [await fetch(short), await fetch("main&depth=1")];
  expect([existsSync(first.dir), existsSync(second.dir)]).toEqual([false, true]);
  expect([(await fetch(short)).text, existsSync(second.dir)]).toEqual(["one", false]);
});
