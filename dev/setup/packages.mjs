import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNPM_VERSION } from "./pins.mjs";
import { runQuietly } from "./programs.mjs";
import { unlessDone } from "./tools.mjs";

/** @type {(tools: string) => string} */
const pnpmFolder = (tools) => join(tools, `pnpm-${PNPM_VERSION}`);

/**
 * Installs the lock file's packages, unless they were installed from these very manifests.
 * @type {(root: string, tools: string, env: NodeJS.ProcessEnv) => Promise<void>}
 */
export async function ensurePackages(root, tools, env) {
  const stamp = join(root, "node_modules/.installed-from");
  const wanted = manifestsDigest(root);
  await unlessDone(
    tools,
    () => existsSync(stamp) && readFileSync(stamp, "utf8") === wanted,
    async () => {
      const pnpm = join(pnpmFolder(tools), "node_modules/.bin/pnpm");
      if (!existsSync(pnpm)) await installPnpm(pnpmFolder(tools));
      console.error("Installing the packages");
      const settings = ["--config.confirm-modules-purge=false", "--config.update-notifier=false", "--loglevel=error"];
      await runQuietly(pnpm, ["install", "--frozen-lockfile", "--prod=false", ...settings], { cwd: root, env });
      writeFileSync(stamp, wanted);
    },
  );
}

/** @type {(folder: string) => Promise<void>} */
async function installPnpm(folder) {
  console.error(`Installing pnpm ${PNPM_VERSION}`);
  rmSync(folder, { recursive: true, force: true });
  const settings = ["--no-audit", "--no-fund", "--no-update-notifier", "--ignore-scripts", "--loglevel=error"];
  await runQuietly("npm", ["install", "--prefix", folder, `pnpm@${PNPM_VERSION}`, ...settings]);
}

/** @type {(root: string) => string} */
function manifestsDigest(root) {
  const members = readdirSync(join(root, "packages")).map((name) => `packages/${name}/package.json`);
  const files = ["pnpm-lock.yaml", "pnpm-workspace.yaml", "package.json", ...members].map((file) => join(root, file));
  const hash = createHash("sha256");
  for (const file of files.filter(existsSync)) hash.update(readFileSync(file));
  return hash.digest("hex");
}
