import { execFile, execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import * as pins from "../../dev/setup/pins.mjs";
import { binFolder } from "../../dev/setup/tools.mjs";
import { DEFAULT_VERSIONS } from "../../packages/core/src/tools/versions.ts";
import { thisPlatform } from "../../packages/runner/src/tools/releases.mjs";
import { folderWith, programSaying, startMirror } from "../../packages/runner/test/tools/mirror.ts";

const platform = thisPlatform() ?? expect.fail("unsupported platform");
const everyPin = Object.values(pins)
  .flat()
  .filter((pin) => typeof pin.release === "function");

const INSTALL = `
  import { runScript } from "${new URL("../../dev/setup/failure.mjs", import.meta.url)}";
  import * as pins from "${new URL("../../dev/setup/pins.mjs", import.meta.url)}";
  import { ensureTool } from "${new URL("../../dev/setup/tools.mjs", import.meta.url)}";
  const [tools, ...names] = process.argv.slice(1);
  await runScript(async () => {
    for (const pin of Object.values(pins).flat()) if (names.includes(pin.name)) await ensureTool(tools, pin);
    return 0;
  });`;

async function machine() {
  const mirror = await startMirror();
  const tools = folderWith();
  const env = { ...process.env, TFPR_TOOLS_FROM: "releases", TFPR_TOOLS_MIRROR: mirror.url };
  return {
    mirror,
    tools,
    publish: (pin) => mirror.publish(pin.release(pin.version, platform), programSaying(pin.name)),
    install: (...names) =>
      promisify(execFile)(process.execPath, ["--input-type=module", "-e", INSTALL, tools, ...names], { env }),
    run: (pin) => execFileSync(join(binFolder(tools, pin), pin.name), { encoding: "utf8" }).trim(),
  };
}

test("every tool installs from its makers' release, with nothing on standard output", async () => {
  const { publish, install, run, tools } = await machine();
  everyPin.forEach(publish);
  const names = everyPin.map(({ name }) => name);
  expect((await install(...names)).stdout).toBe("");
  expect(everyPin.map(run)).toEqual(names);
  for (const registry of ["registry.opentofu.org", "registry.terraform.io"]) {
    const folder = join(tools, "providers", registry, "hashicorp/null/3.3.0", `${platform.os}_${platform.arch}`);
    expect(readdirSync(folder)).toEqual(["terraform-provider-null_v3.3.0"]);
  }
  expect(await install(...names)).toEqual({ stdout: "", stderr: "" });
});

test("commands that start at once download a tool once", async () => {
  const { publish, install, run, mirror } = await machine();
  publish(pins.tofu);
  await Promise.all([1, 2, 3].map(() => install("tofu")));
  expect(run(pins.tofu)).toBe("tofu");
  expect(mirror.requests).toHaveLength(2);
});

test("the lock of a command that died is taken over", async () => {
  const { publish, install, run, tools } = await machine();
  publish(pins.act);
  writeFileSync(join(tools, "setup.lock"), String(spawnSync("true").pid));
  await install("act");
  expect(run(pins.act)).toBe("act");
  expect(existsSync(join(tools, "setup.lock"))).toBe(false);
});

test("a corrupt download fails without a stack trace, and the next run starts afresh", async () => {
  const { publish, install, run, mirror } = await machine();
  publish(pins.node);
  mirror.files.set(pins.node.release(pins.node.version, platform).url, "half a downl");
  const { code, stderr } = await install("node").catch((error) => error);
  expect(code).toBe(1);
  expect(stderr).toMatch(/\nnode was not installed: .* but its published checksum is .*copy.\n$/);
  publish(pins.node);
  await install("node");
  expect(run(pins.node)).toBe("node");
});

test("the suite runs on the versions that jobs install by default", () => {
  const tested = [pins.tofu, pins.terraform, pins.terragrunt, pins.conftest, pins.checkov, pins.sops];
  expect(DEFAULT_VERSIONS).toMatchObject(Object.fromEntries(tested.map(({ name, version }) => [name, version])));
});
