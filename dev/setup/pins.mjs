import { onGitHub, onHashiCorp, RELEASES, unameOf } from "../../packages/runner/src/tools/releases.mjs";

/**
 * @typedef {object} Pin
 * @property {string} name The program, or `terraform-provider-NAME`.
 * @property {string} version
 * @property {import("../../packages/runner/src/tools/releases.mjs").ReleaseOf | { pip: string }} release
 * @property {string} [condaName] When it differs from `name`.
 * @property {readonly string[]} [condaExtras] Further packages that the program needs.
 */

export const PNPM_VERSION = "10.34.10";

/** @type {Pin} */
export const node = {
  name: "node",
  condaName: "nodejs",
  version: "24.16.0",
  release(version, { os, arch }) {
    const folder = `https://nodejs.org/dist/v${version}`;
    const build = `node-v${version}-${os}-${arch === "amd64" ? "x64" : "arm64"}`;
    return { url: `${folder}/${build}.tar.gz`, checksums: `${folder}/SHASUMS256.txt`, program: `${build}/bin/node` };
  },
};

/** @type {Pin} */
export const tofu = { name: "tofu", condaName: "opentofu", version: "1.11.5", release: RELEASES.tofu };

/** @type {Pin} */
export const terraform = { name: "terraform", version: "1.15.5", release: RELEASES.terraform };

/** @type {Pin} */
export const terragrunt = { name: "terragrunt", version: "1.0.6", release: RELEASES.terragrunt };

/** @type {Pin} */
export const conftest = { name: "conftest", version: "0.68.0", release: RELEASES.conftest };

/** @type {Pin} */
export const checkov = { name: "checkov", version: "3.2.489", release: RELEASES.checkov };

/** @type {Pin} */
export const sops = { name: "sops", condaName: "go-sops", version: "3.13.1", release: RELEASES.sops };

/** @type {Pin} */
export const moto = {
  name: "moto_server",
  condaName: "moto",
  condaExtras: ["flask", "flask-cors"],
  version: "5.1.22",
  release: { pip: "moto[server]" },
};

/** @type {Pin} */
export const act = {
  name: "act",
  version: "0.2.87",
  release: (version, platform) =>
    onGitHub("nektos/act", `v${version}`, {
      file: `act_${unameOf(platform)}.tar.gz`,
      checksums: "checksums.txt",
      program: "act",
    }),
};

/** @type {Pin} */
export const gitLfs = {
  name: "git-lfs",
  version: "3.7.1",
  release: (version, { os, arch }) =>
    onGitHub("git-lfs/git-lfs", `v${version}`, {
      file: `git-lfs-${os}-${arch}-v${version}.${os === "linux" ? "tar.gz" : "zip"}`,
      program: `git-lfs-${version}/git-lfs`,
    }),
};

/** @type {Pin} */
export const actionlint = {
  name: "actionlint",
  version: "1.7.12",
  release: (version, { os, arch }) =>
    onGitHub("rhysd/actionlint", `v${version}`, {
      file: `actionlint_${version}_${os}_${arch}.tar.gz`,
      checksums: `actionlint_${version}_checksums.txt`,
      program: "actionlint",
    }),
};

/** @type {Pin} */
export const zizmor = {
  name: "zizmor",
  version: "1.23.1",
  release(version, { os, arch }) {
    const target = `${arch === "amd64" ? "x86_64" : "aarch64"}-${os === "linux" ? "unknown-linux-gnu" : "apple-darwin"}`;
    return onGitHub("zizmorcore/zizmor", `v${version}`, { file: `zizmor-${target}.tar.gz`, program: "zizmor" });
  },
};

export const PROVIDER_PREFIX = "terraform-provider-";

/** @type {(versions: Record<string, string>) => readonly Pin[]} */
const providerPins = (versions) =>
  Object.entries(versions).map(([type, version]) => {
    const name = `${PROVIDER_PREFIX}${type}`;
    return { name, version, release: (_, platform) => onHashiCorp(name, version, platform, `${name}_v${version}_x5`) };
  });

export const providers = providerPins({ null: "3.3.0", random: "3.9.0", local: "2.9.0", azurerm: "4.74.0" });

/** Only the tests of the bootstrap examples need these, and they take 1.5 GB. */
export const bootstrapProviders = providerPins({ aws: "6.46.0", google: "7.33.0" });
