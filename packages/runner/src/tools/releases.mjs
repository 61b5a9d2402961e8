// Plain JavaScript with no dependency, because dev/ loads it on Node 20 before anything is installed.
import { createHash } from "node:crypto";

/**
 * @typedef {{ readonly os: "linux" | "darwin", readonly arch: "amd64" | "arm64" }} Platform
 *
 * @typedef {object} Release One download from a tool's makers.
 * @property {string} url A zip, a tar.gz, or the program itself.
 * @property {string} checksums A `sha256sum` listing, or GitHub's JSON record of the release.
 * @property {string} program The program's path in the archive.
 *
 * @typedef {(version: string, platform: Platform) => Release} ReleaseOf
 */

/** The makers publish nothing that runs on this platform. */
export class NoBuild extends Error {}

/** @satisfies {Record<string, ReleaseOf>} */
export const RELEASES = {
  tofu: (version, { os, arch }) =>
    onGitHub("opentofu/opentofu", `v${version}`, {
      file: `tofu_${version}_${os}_${arch}.zip`,
      checksums: `tofu_${version}_SHA256SUMS`,
      program: "tofu",
    }),
  terraform: (version, platform) => onHashiCorp("terraform", version, platform, "terraform"),
  terragrunt: (version, { os, arch }) =>
    onGitHub("gruntwork-io/terragrunt", `v${version}`, {
      file: `terragrunt_${os}_${arch}`,
      checksums: "SHA256SUMS",
      program: "terragrunt",
    }),
  conftest: (version, platform) =>
    onGitHub("open-policy-agent/conftest", `v${version}`, {
      file: `conftest_${version}_${unameOf(platform)}.tar.gz`,
      checksums: "checksums.txt",
      program: "conftest",
    }),
  checkov(version, { os, arch }) {
    // Its one build for macOS has Intel's name, and runs only on arm64.
    if (os === "darwin" && arch === "amd64") throw new NoBuild("Checkov publishes no build for Intel Macs");
    return onGitHub("bridgecrewio/checkov", version, {
      file: `checkov_${os}_${os === "linux" && arch === "arm64" ? "arm64" : "X86_64"}.zip`,
      program: "dist/checkov",
    });
  },
  infracost: (version, { os, arch }) =>
    onGitHub("infracost/infracost", `v${version}`, {
      file: `infracost-${os}-${arch}.tar.gz`,
      checksums: `infracost-${os}-${arch}.tar.gz.sha256`,
      program: `infracost-${os}-${arch}`,
    }),
  sops: (version, { os, arch }) =>
    onGitHub("getsops/sops", `v${version}`, {
      file: `sops-v${version}.${os}.${arch}`,
      checksums: `sops-v${version}.checksums.txt`,
      program: "sops",
    }),
};

/**
 * Where the makers publish no checksum file, the digest that GitHub recorded at upload serves.
 * @param {string} repository
 * @param {string} tag
 * @param {{ file: string, checksums?: string, program: string }} assets
 * @returns {Release}
 */
export function onGitHub(repository, tag, { file, checksums, program }) {
  const folder = `https://github.com/${repository}/releases/download/${tag}`;
  const record = `https://api.github.com/repos/${repository}/releases/tags/${tag}`;
  return { url: `${folder}/${file}`, checksums: checksums ? `${folder}/${checksums}` : record, program };
}

/**
 * @param {string} product
 * @param {string} version
 * @param {Platform} platform
 * @param {string} program
 * @returns {Release}
 */
export function onHashiCorp(product, version, { os, arch }, program) {
  const stem = `https://releases.hashicorp.com/${product}/${version}/${product}_${version}`;
  return { url: `${stem}_${os}_${arch}.zip`, checksums: `${stem}_SHA256SUMS`, program };
}

/** @type {(platform: Platform) => string} */
export const unameOf = ({ os, arch }) =>
  `${os === "linux" ? "Linux" : "Darwin"}_${arch === "amd64" ? "x86_64" : "arm64"}`;

/** @returns {Platform | undefined} This machine, if releases are built for it. */
export function thisPlatform() {
  const { platform: os, arch } = process;
  if ((os !== "linux" && os !== "darwin") || (arch !== "x64" && arch !== "arm64")) return undefined;
  return { os, arch: arch === "x64" ? "amd64" : "arm64" };
}

/**
 * A mirror holds each file under its original host and path.
 * @type {(url: string, mirror: string | undefined) => string}
 */
export const viaMirror = (url, mirror) =>
  mirror ? `${mirror.replace(/\/+$/, "")}/${url.slice("https://".length)}` : url;

/** @type {(url: string) => string} */
export const fileNameOf = (url) => url.slice(url.lastIndexOf("/") + 1);

/**
 * Why a download must not be used, or nothing when it is the file that the makers published.
 * @param {Uint8Array} download
 * @param {string} file
 * @param {string} checksums
 * @returns {string | undefined}
 */
export function checksumFault(download, file, checksums) {
  const expected = (digestInListing(checksums, file) ?? digestInRecord(checksums, file))?.toLowerCase();
  if (expected === undefined) return `the published checksums do not list ${file}`;
  const actual = createHash("sha256").update(download).digest("hex");
  return actual === expected
    ? undefined
    : `${file} has the SHA-256 ${actual}, but its published checksum is ${expected}`;
}

/** @type {(listing: string, file: string) => string | undefined} */
const digestInListing = (listing, file) =>
  [...listing.matchAll(/^([0-9a-f]{64})[ \t]+\*?(?:\.\/)?(\S+)/gim)].find((line) => line[2] === file)?.[1];

/** @type {(record: string, file: string) => string | undefined} */
function digestInRecord(record, file) {
  try {
    /** @type {{ assets: { name: string, digest: string | null }[] }} */
    const { assets } = JSON.parse(record);
    return assets.find(({ name }) => name === file)?.digest?.match(/^sha256:([0-9a-f]{64})$/)?.[1];
  } catch {
    return undefined;
  }
}
