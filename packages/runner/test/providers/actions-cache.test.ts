import { createHash } from "node:crypto";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { restoreProviders, saveProviders } from "../../src/providers/actions-cache.ts";
import { folderWith, serve, writeFiles } from "../downloads/loopback.ts";

// @actions/cache prints workflow commands, which a CI runner would act on.
beforeEach(() => {
  vi.spyOn(process.stdout, "write").mockReturnValue(true);
});
afterEach(() => vi.unstubAllEnvs().restoreAllMocks());

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");
const archive = (name: string) => `${sha256(name)}.zip`;
const lockFile = (names: string[]) =>
  names
    .map((name) => `provider "r.io/acme/${name}" {\n  version = "1.0.0"\n  hashes = ["zh:${sha256(name)}"]\n}\n`)
    .join("");

/** GitHub's cache service, as far as @actions/cache uses it, and a runner that is wiped between jobs. */
async function actions({ refuse = false, limit = "" } = {}) {
  const entries: { key: string; version: string; body?: Buffer }[] = [];
  const { url: service, requests } = await serve(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", service);
    const body = await buffer(request);
    const entry = entries[Number(pathname.split("/").at(-1)) - 1];
    if (refuse) return response.writeHead(403).end("{}");
    if (pathname.startsWith("/blobs/")) return response.end(entry.body);
    if (pathname.endsWith("/caches"))
      return response.end(JSON.stringify({ cacheId: entries.push(JSON.parse(`${body}`)) }));
    if (request.method === "PATCH") entry.body = body;
    if (request.method !== "GET") return response.writeHead(204).end();
    const [found] = `${searchParams.get("keys")}`
      .split(",")
      .flatMap(
        (prefix) =>
          entries.findLast(({ key, version }) => key.startsWith(prefix) && version === searchParams.get("version")) ??
          [],
      );
    if (!found) return response.writeHead(204).end();
    return response.end(
      JSON.stringify({ cacheKey: found.key, archiveLocation: `${service}/blobs/${entries.indexOf(found) + 1}` }),
    );
  });
  const root = folderWith();
  const variables = {
    ACTIONS_CACHE_URL: `${service}/`,
    ACTIONS_RUNTIME_TOKEN: "t",
    GITHUB_WORKSPACE: root,
    RUNNER_TEMP: folderWith(),
  };
  for (const [name, value] of Object.entries({ ...variables, ACTIONS_CACHE_SERVICE_V2: "", ACTIONS_CACHE_MODE: "" }))
    vi.stubEnv(name, value);
  const env = { TG_PROVIDER_CACHE_DIR: folderWith(), TFPR_CACHE_MAX_SIZE: limit };
  const archives = join(env.TG_PROVIDER_CACHE_DIR, "tfpr/archives");
  const warnings: string[] = [];

  /** Gives the archives that the job found waiting. */
  async function job(locked: string[], downloads: Record<string, string> = {}) {
    rmSync(archives, { recursive: true, force: true });
    writeFiles(root, { "unit/.terraform.lock.hcl": lockFile(locked) });
    const log = { info() {}, warn: (message: string) => warnings.push(message) };
    const restored = await restoreProviders({ root, unitDirs: ["unit", "no-lock-file"], env, log });
    const found = readdirSync(writeFiles(archives, { ".keep": "" })).filter((name) => name !== ".keep");
    writeFiles(archives, downloads);
    await saveProviders(restored);
    return found.sort();
  }
  return { job, entries, requests, warnings };
}

test("a later job finds the locked providers and nothing else, and saves nothing again", async () => {
  const { job, entries } = await actions();
  expect(
    await job(["a"], { [archive("a")]: "a", [archive("unlocked")]: "unlocked", "terraform.tfstate": "{}" }),
  ).toEqual([]);
  expect(await job(["a"])).toEqual([archive("a")]);
  expect(await job(["unlocked"])).toEqual([]);
  expect(entries).toHaveLength(1);
});

test("a changed lock file starts from the old entry, and an incomplete entry is completed", async () => {
  const { job } = await actions();
  await job(["a"], { [archive("a")]: "a" });
  expect(await job(["a", "b"])).toEqual([archive("a")]);
  await job(["a", "b"], { [archive("b")]: "b" });
  expect(await job(["a", "b"])).toEqual([archive("a"), archive("b")].sort());
});

test("no more is saved than fits the limit", async () => {
  const { job } = await actions({ limit: "5B" });
  await job(["a", "too long"], { [archive("a")]: "a", [archive("too long")]: "too long" });
  expect(await job(["a", "too long"])).toEqual([archive("a")]);
});

test("a file that only has a provider's name is not saved", async () => {
  const { job, entries, warnings } = await actions();
  await job(["a"], { [archive("a")]: "a secret" });
  expect([entries, warnings]).toEqual([[], [expect.stringContaining("is damaged")]]);
});

test("a service that refuses everything does not fail the job", async () => {
  const { job, requests } = await actions({ refuse: true });
  expect(await job(["a"], { [archive("a")]: "a" })).toEqual([]);
  expect(requests).toHaveLength(2);
});

test("with no lock file the service is not asked", async () => {
  const { job, requests } = await actions();
  await job([], { [archive("a")]: "a" });
  expect(requests).toEqual([]);
});
