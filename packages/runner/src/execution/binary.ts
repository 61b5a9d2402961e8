import { basename } from "node:path";
import type { BinaryName } from "../downloads/cli-config.ts";
import type { Logger } from "../log.ts";
import type { Environment } from "../process/run-child.ts";
import { hashFile } from "../read-file.ts";
import { askVersion } from "../tools/ask-version.ts";
import { findProgram } from "../tools/on-path.ts";

export interface Binary {
  /** Absolute, so that no later change to PATH can swap it. */
  readonly path: string;
  readonly name: BinaryName;
  readonly version: string;
  /** Such as `OpenTofu 1.11.5`. */
  readonly title: string;
}

export interface BinarySearch {
  readonly cwd: string;
  readonly env: Environment;
  readonly sha256: string | undefined;
  readonly log: Logger;
}

/** `wanted` is a name or a path. Without it, `tofu` is preferred to `terraform`. */
export async function resolveBinary(
  wanted: string | undefined,
  { cwd, env, sha256, log }: BinarySearch,
): Promise<Binary> {
  const names = wanted === undefined ? ["tofu", "terraform"] : [wanted];
  const [path] = names.flatMap((name) => findProgram(name, cwd, env) ?? []);
  if (path === undefined) {
    const fault = wanted === undefined ? "Neither tofu nor terraform is on PATH" : `There is no program ${wanted}`;
    throw new Error(`${fault}. Install OpenTofu or Terraform, or name the binary with --tf-path or TG_TF_PATH.`);
  }
  if (sha256 !== undefined) await verify(path, sha256);
  log.debug(`Running command: ${path} --version`);
  const { exitCode, stdout, stderr } = await askVersion(path, { cwd, env });
  const [, product, version] = /^(\S+) v?(\d+\.\d+\.\d+\S*)/m.exec(stdout) ?? [];
  if (exitCode !== 0 || version === undefined) {
    throw new Error(`${path} --version gave no version. Is it OpenTofu or Terraform?\n${stdout}${stderr}`.trimEnd());
  }
  log.info(`Using ${product} ${version} at ${path}`);
  return { path, name: product === "OpenTofu" ? "tofu" : "terraform", version, title: `${product} ${version}` };
}

async function verify(path: string, expected: string): Promise<void> {
  const actual = await hashFile(path);
  if (actual === expected.trim().toLowerCase()) return;
  throw new Error(
    `${path} has the SHA-256 ${actual}, not the pinned ${expected}, so it was not run. Install the intended ${basename(path)}, or update the pin.`,
  );
}
