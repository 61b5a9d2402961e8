import { existsSync, mkdirSync, readFileSync, utimesSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DiskCache } from "../../src/downloads/disk-cache.ts";
import { folderWith } from "./loopback.ts";

test("an entry whose making failed halfway never appears", async () => {
  const diskCache = new DiskCache(folderWith());
  const halfway = async (draft: string) => {
    await writeFile(draft, "ha");
    throw new Error("cut");
  };
  await expect(diskCache.obtain("entry", halfway)).rejects.toThrow("cut");
  expect(existsSync(diskCache.path("entry"))).toBe(false);
  expect(readFileSync(await diskCache.obtain("entry", (draft) => writeFile(draft, "whole")), "utf8")).toBe("whole");
});

test("a held lock is waited for, until its holder has been silent too long", async () => {
  const dir = folderWith();
  const lock = join(dir, ".work", "entry.lock");
  mkdirSync(lock, { recursive: true });
  const make = (draft: string) => writeFile(draft, "");
  await expect(new DiskCache(dir, AbortSignal.timeout(200)).obtain("entry", make)).rejects.toThrow("aborted");
  utimesSync(lock, 0, 0);
  expect(existsSync(await new DiskCache(dir).obtain("entry", make))).toBe(true);
});

test("a maker whose lock was taken over still gets the entry", async () => {
  const dir = folderWith();
  const entry = await new DiskCache(dir).obtain("entry", async (draft) => {
    utimesSync(join(dir, ".work", "entry.lock"), 0, 0);
    await new DiskCache(dir).obtain("entry", (other) => writeFile(other, "same"));
    await writeFile(draft, "same");
  });
  expect(readFileSync(entry, "utf8")).toBe("same");
});
