import { writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { checksumFault, fileNameOf, viaMirror } from "../../packages/runner/src/tools/releases.mjs";
import { Failure } from "./failure.mjs";
import { PROVIDER_PREFIX } from "./pins.mjs";
import { isOnPath, runQuietly } from "./programs.mjs";

/**
 * Puts a tool into an empty folder, and gives the path of its program.
 * @callback Fetcher
 * @param {import("./pins.mjs").Pin} pin
 * @param {import("../../packages/runner/src/tools/releases.mjs").Platform} platform
 * @param {string} folder
 * @returns {Promise<string>}
 */

/** @returns {{ origin: string, fetchTool: Fetcher }} */
export function chooseFetcher() {
  const mirror = process.env.TFPR_TOOLS_MIRROR;
  const conda = ["micromamba", "mamba", "conda"].find(isOnPath);
  if (conda && process.env.TFPR_TOOLS_FROM !== "releases")
    return { origin: "conda-forge", fetchTool: fromConda(conda) };
  return { origin: mirror ? "the mirror" : "its makers", fetchTool: fromRelease(mirror) };
}

/** @type {(conda: string) => Fetcher} */
const fromConda =
  (conda) =>
  async ({ name, condaName = name, condaExtras = [], version }, { os, arch }, folder) => {
    const prefix = join(folder, "env");
    const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
    await runQuietly(conda, [...args, `${condaName}==${version}`, ...condaExtras], {
      advice: "To use the makers' releases instead of conda-forge, set TFPR_TOOLS_FROM=releases.",
    });
    if (!name.startsWith(PROVIDER_PREFIX)) return join(prefix, "bin", name);
    const type = name.slice(PROVIDER_PREFIX.length);
    return join(
      prefix,
      "plugins/registry.terraform.io/hashicorp",
      type,
      version,
      `${os}_${arch}`,
      `${name}_v${version}`,
    );
  };

/** @type {(mirror: string | undefined) => Fetcher} */
const fromRelease = (mirror) => async (pin, platform, folder) => {
  if (typeof pin.release !== "function") return fromPip(`${pin.release.pip}==${pin.version}`, pin.name, folder);
  const release = pin.release(pin.version, platform);
  const file = fileNameOf(release.url);
  const checksums = await download(viaMirror(release.checksums, mirror));
  const bytes = await download(viaMirror(release.url, mirror));
  const fault = checksumFault(bytes, file, checksums.toString());
  if (fault) throw new Failure(`${pin.name} was not installed: ${fault}. Try again, or fix the mirror's copy.`);

  if (file.endsWith(".tar.gz")) {
    const archive = join(folder, file);
    writeFileSync(archive, bytes);
    await runQuietly("tar", ["-xzf", archive, "-C", folder]);
    await rm(archive);
    return join(folder, release.program);
  }
  const program = join(folder, basename(release.program));
  writeFileSync(program, file.endsWith(".zip") ? await unzipOne(bytes, release.program) : bytes, { mode: 0o755 });
  return program;
};

/** @type {(requirement: string, program: string, folder: string) => Promise<string>} */
async function fromPip(requirement, program, folder) {
  const bin = join(folder, "env", "bin");
  await runQuietly("python3", ["-m", "venv", join(folder, "env")]);
  await runQuietly(join(bin, "pip"), ["install", "--disable-pip-version-check", requirement]);
  return join(bin, program);
}

/** @type {(url: string) => Promise<Buffer>} */
async function download(url) {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return Buffer.from(await response.arrayBuffer());
  } catch (error) {
    const reason = error instanceof Error && error.cause ? error.cause : error;
    throw new Failure(`Could not download ${url} (${reason}). Put micromamba on PATH, or set TFPR_TOOLS_MIRROR.`);
  }
}

/** @type {(archive: Uint8Array, member: string) => Promise<Uint8Array>} */
async function unzipOne(archive, member) {
  const { unzipSync } = await import("fflate");
  const content = unzipSync(archive, { filter: ({ name }) => name === member })[member];
  if (!content) throw new Failure(`The archive holds no ${member}. Correct its entry in dev/setup/pins.mjs.`);
  return content;
}
