import { existsSync, linkSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { thisPlatform } from "../../packages/runner/src/tools/releases.mjs";
import { Failure } from "./failure.mjs";
import { chooseFetcher } from "./fetch.mjs";
import { withLock } from "./lock.mjs";
import { PROVIDER_PREFIX } from "./pins.mjs";

/** @import { Pin } from "./pins.mjs" */

const REGISTRIES = ["registry.opentofu.org", "registry.terraform.io"];

/**
 * The folder that holds a tool's program and nothing else: a conda environment brings a Python, an OpenSSL and more.
 * @type {(tools: string, pin: Pin) => string}
 */
export const binFolder = (tools, { name, version }) => join(tools, `${name}-${version}`, "on-path");

/**
 * Runs `install` unless `isDone`, and never beside another command's installation.
 * @param {string} tools
 * @param {() => boolean} isDone
 * @param {() => Promise<void>} install
 * @returns {Promise<void>}
 */
export async function unlessDone(tools, isDone, install) {
  if (isDone()) return;
  mkdirSync(tools, { recursive: true });
  await withLock(join(tools, "setup.lock"), async () => (isDone() ? undefined : install()));
}

/** @type {(tools: string, pin: Pin) => Promise<void>} */
export async function ensureTool(tools, pin) {
  // Made last, so an installation that was cut short starts again.
  const link = join(binFolder(tools, pin), pin.name);
  const folder = dirname(dirname(link));
  await unlessDone(
    tools,
    () => existsSync(link),
    async () => {
      const platform = thisPlatform();
      if (!platform) throw new Failure("The tools run on Linux and macOS, on x64 and arm64. On Windows, use WSL.");
      const { origin, fetchTool } = chooseFetcher();
      console.error(`Installing ${pin.name} ${pin.version} from ${origin}`);
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(dirname(link), { recursive: true });
      const program = await fetchTool(pin, platform, folder);
      if (!existsSync(program)) throw new Failure(`${program} was not installed. Correct dev/setup/pins.mjs.`);
      if (pin.name.startsWith(PROVIDER_PREFIX)) addToMirror(tools, pin, `${platform.os}_${platform.arch}`, program);
      symlinkSync(relative(dirname(link), program), link);
    },
  );
}

/**
 * `.tools/providers` is a filesystem mirror for both OpenTofu and Terraform.
 * @type {(tools: string, pin: Pin, target: string, program: string) => void}
 */
function addToMirror(tools, { name, version }, target, program) {
  for (const registry of REGISTRIES) {
    const versions = join(tools, "providers", registry, "hashicorp", name.slice(PROVIDER_PREFIX.length));
    rmSync(versions, { recursive: true, force: true });
    mkdirSync(join(versions, version, target), { recursive: true });
    linkSync(program, join(versions, version, target, `${name}_v${version}`));
  }
}
