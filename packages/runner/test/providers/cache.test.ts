import { existsSync, readFileSync, rmSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { runChild } from "../../src/process/run-child.ts";
import { ProviderCache, type ProviderCacheOptions, type ToolVersion } from "../../src/providers/cache.ts";
import { cutShort, folderWith, newUser, writeFiles } from "../downloads/loopback.ts";
import { ARCHIVE, ARCHIVE_NAME, moduleUsing, providerRegistry, SHASUM, unpackedCopies } from "./registry.ts";

const TOFU = { name: "tofu", version: "1.11.5" } as const;
const TERRAFORM = { name: "terraform", version: "1.15.5" } as const;
const LOCK = ".terraform.lock.hcl";

/** A machine with a home, under which its units live too. */
function machine(tool: ToolVersion, mode: ProviderCacheOptions["mode"], files: Record<string, string>, extra = {}) {
  const env = newUser(extra);
  writeFiles(env.HOME, files);
  const warnings: string[] = [];
  let made = 0;
  const units = (count: number, unit: Record<string, string> = {}) =>
    Array.from({ length: count }, () => writeFiles(join(env.HOME, `${made++}`), { "main.tf": moduleUsing(), ...unit }));
  const run = (cwd: string, command: string, childEnv: Record<string, string> = env) =>
    runChild({ command: tool.name, args: [command, "-no-color"], cwd, env: childEnv });
  /** One run, in which all of `dirs` initialize at once. Gives what each failure printed. */
  const initAll = async (dirs: string[]) => {
    const cache = new ProviderCache({ env, mode, warn: (message) => warnings.push(message) });
    const results = await Promise.all(
      dirs.map((dir) => cache.initialize({ tool, dir, env }, (given) => run(dir, "init", given))),
    );
    await cache.close();
    return results.filter(({ exitCode }) => exitCode !== 0).map(({ output }) => output);
  };
  return { env, warnings, units, run, initAll, copies: () => unpackedCopies(env.HOME) };
}

const lockOf = (dir: string) => ({ [LOCK]: readFileSync(join(dir, LOCK), "utf8") });

describe.each([
  [TERRAFORM, "server"],
  [TOFU, "safest"],
  [TOFU, "auto"],
] as const)("%j in mode %s", (tool, mode) => {
  test("six units that initialize at once cause one download and one unpacked copy", async () => {
    const registry = await providerRegistry();
    const { units, initAll, copies, run, warnings } = machine(tool, mode, { ".terraformrc": registry.cliConfig });
    const dirs = units(6);
    expect(await initAll(dirs)).toEqual([]);
    expect([registry.downloads(), copies().length, warnings]).toEqual([1, 1, []]);
    expect((await run(dirs[5], "plan")).stdout).toContain("1 to add");
    expect(lockOf(dirs[5])[LOCK]).toContain(`zh:${SHASUM}`);

    const cold = machine(tool, mode, { ".terraformrc": registry.cliConfig });
    expect(await cold.initAll(cold.units(4, lockOf(dirs[0])))).toEqual([]);
    expect([registry.downloads(), cold.copies().length]).toEqual([2, 1]);
  });

  test("a download that is cut short is never used, and a copy that was damaged is replaced", async () => {
    const registry = await providerRegistry({
      sendArchive: (response, attempt) => (attempt === 1 ? cutShort(response, ARCHIVE) : response.end(ARCHIVE)),
    });
    const { units, initAll, copies, run } = machine(tool, mode, { ".terraformrc": registry.cliConfig });
    const dirs = units(3);
    expect(await initAll(dirs)).toEqual([]);
    expect(registry.downloads()).toBe(2);

    truncateSync(copies()[0], 1000);
    expect(await initAll(units(2, lockOf(dirs[0])))).toEqual([]);
    expect(copies()).toHaveLength(1);
    expect((await run(dirs[0], "plan")).stdout).toContain("1 to add");
  });
});

describe.each([TERRAFORM, TOFU])("the server under %j", (tool) => {
  test("leaves the tool to refuse a bad signature, and stores no copy", async () => {
    const registry = await providerRegistry({ signsOtherSums: true });
    const { units, initAll, copies } = machine(tool, "server", { ".terraformrc": registry.cliConfig });
    expect(await initAll(units(1))).toEqual([expect.stringMatching(/signature/)]);
    expect(copies()).toEqual([]);
  });

  test("leaves the tool to refuse a stored provider that the lock file does not accept", async () => {
    const registry = await providerRegistry();
    const { units, initAll } = machine(tool, "server", { ".terraformrc": registry.cliConfig });
    const [first] = units(1);
    await initAll([first]);
    const other = lockOf(first)
      [LOCK].replace(/"h1:.{8}/, '"h1:AAAAAAAA')
      .replace(SHASUM, "0".repeat(64));
    expect(await initAll(units(1, { [LOCK]: other }))).toEqual([
      expect.stringMatching(/match\s+any\s+of\s+the\s+checksums/),
    ]);
  });

  test("serves a private registry with the token of a login", async () => {
    const registry = await providerRegistry({ tls: true, token: "right" });
    const login = (token: string) => ({
      ".terraform.d/credentials.tfrc.json": JSON.stringify({ credentials: { [registry.host]: { token } } }),
    });
    const { env, units, initAll, copies } = machine(tool, "server", login("right"), {
      SSL_CERT_FILE: registry.certificate,
    });
    const unit = { "main.tf": moduleUsing(`${registry.host}/hashicorp/null`) };
    expect(await initAll(units(2, unit))).toEqual([]);
    expect([registry.downloads(), copies().length]).toEqual([1, 1]);
    writeFiles(env.HOME, login("wrong"));
    expect(await initAll(units(1, unit))).toEqual([expect.stringMatching(/credentials/)]);
  });
});

test("a later run needs no download, replaces a damaged archive, and never unpacks through a link", async () => {
  const registry = await providerRegistry();
  const { env, units, initAll, copies } = machine(TERRAFORM, "server", { ".terraformrc": registry.cliConfig });
  const [dir] = units(1);
  await initAll([dir]);
  const written = statSync(copies()[0]).mtimeMs;
  rmSync(join(dir, LOCK));
  expect(await initAll([dir])).toEqual([]);
  expect([registry.downloads(), copies().map((copy) => statSync(copy).mtimeMs)]).toEqual([1, [written]]);

  truncateSync(join(env.HOME, `.cache/terragrunt/providers/tfpr/archives/${SHASUM}.zip`), 1000);
  expect(await initAll(units(1))).toEqual([]);
  expect(registry.downloads()).toBe(2);
});

test("when the server cannot get an archive whole, the tool fetches it itself", async () => {
  const registry = await providerRegistry({
    sendArchive: (response, attempt) => response.end(attempt <= 3 ? ARCHIVE.subarray(0, 1000) : ARCHIVE),
  });
  const { units, initAll, warnings } = machine(TERRAFORM, "server", { ".terraformrc": registry.cliConfig });
  expect(await initAll(units(1))).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining("its SHA-256 is not the one that the registry gives")]);
});

test("the user's mirror stays in force, and the user's plugin cache is left out", async () => {
  const mirror = folderWith();
  const plugins = folderWith();
  writeFiles(mirror, { [`registry.terraform.io/hashicorp/null/${ARCHIVE_NAME}`]: ARCHIVE });
  const config = `plugin_cache_dir = "${plugins}"\nprovider_installation {\n  filesystem_mirror { path = "${mirror}" }\n}\n`;
  const { units, initAll, copies } = machine(
    TERRAFORM,
    "server",
    { ".terraformrc": config },
    { TF_PLUGIN_CACHE_DIR: plugins },
  );
  expect(await initAll(units(2))).toEqual([]);
  expect([copies().length, unpackedCopies(plugins)]).toEqual([1, []]);
});

test("the copy of the CLI configuration is private, and goes with the run", async () => {
  const env = newUser();
  const cache = new ProviderCache({ env, mode: "server", warn: expect.unreachable });
  const file = await cache.initialize(
    { tool: TERRAFORM, dir: folderWith(), env },
    async (given) => given.TF_CLI_CONFIG_FILE,
  );
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readFileSync(file, "utf8")).toContain('"modules.v1" = "https://registry.terraform.io/v1/modules/"');
  await cache.close();
  expect(existsSync(file)).toBe(false);
});

test("the automatic cache is for OpenTofu 1.10 and later, unless it is off or the user has one", () => {
  const home = folderWith();
  const folder = (tool: ToolVersion, options: Partial<ProviderCacheOptions> = {}) =>
    new ProviderCache({ env: { HOME: home }, mode: "auto", warn: expect.unreachable, ...options }).environment(tool)
      .TF_PLUGIN_CACHE_DIR;
  expect(folder({ name: "tofu", version: "1.10.0" })).toMatch(RegExp(`^${home}/.*/terragrunt/providers$`));
  expect(folder(TOFU, { dir: join(home, "fast") })).toBe(join(home, "fast"));
  expect(existsSync(join(home, "fast"))).toBe(true);
  expect(folder({ name: "tofu", version: "1.9.4" })).toBeUndefined();
  expect(folder(TERRAFORM)).toBeUndefined();
  expect(folder(TOFU, { mode: "off" })).toBeUndefined();
  expect(folder(TOFU, { env: { HOME: home, TF_PLUGIN_CACHE_DIR: "/mine" } })).toBeUndefined();
});

test("Terraform's inits take turns in a plugin cache that the user has set", async () => {
  const env = newUser({ TF_PLUGIN_CACHE_DIR: folderWith() });
  const warnings: string[] = [];
  const cache = new ProviderCache({ env, mode: "auto", warn: (message) => warnings.push(message) });
  const events: string[] = [];
  const init = () =>
    cache.initialize({ tool: TERRAFORM, dir: folderWith(), env }, async () => {
      events.push("start");
      events.push(await sleep(10, "end"));
    });
  await Promise.all([init(), init(), init()]);
  expect(events.join(" ")).toBe("start end start end start end");
  expect(warnings).toEqual([expect.stringContaining("--provider-cache")]);
});
