import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import type { RunContext } from "../execution/context.ts";
import { type RemoteModule, remoteModulesIn } from "../execution/installed-modules.ts";
import { dataDirOf, type ToolRun } from "../execution/tool-run.ts";
import { runChild } from "../process/run-child.ts";
import { lockedProviders } from "../providers/lock-file.ts";
import { hashFile } from "../read-file.ts";

/** Which of a package's files came with it. */
export interface PackageFiles {
  /** A file that changed later was written by the run, as `archive_file` does. In milliseconds. */
  readonly until: number;
  /** Absolute paths of files that were added to it. */
  readonly except?: ReadonlySet<string>;
}

const BOOKKEEPING = /^\.(git$|terraform|terragrunt|tfpr-)|\.tfstate(\.backup)?$/;

/** The tool, providers and modules of a run. `source` is what the unit's own remote source resolved to. */
export async function fetchedCode(
  context: RunContext,
  run: ToolRun,
  source: string | undefined,
  until: number,
): Promise<Record<string, string>> {
  const code: Record<string, string> = { tool: run.binary.title, ...(source && { source }) };
  for (const { address, version } of lockedProviders(run.cwd)) code[`provider ${address}`] = version;
  const modules = remoteModulesIn(dataDirOf(run)).sort((a, b) => (a.key < b.key ? -1 : 1));
  for (const module of modules) {
    const directory = realpathSync(cloneOf(module, modules).directory);
    // An absolute path is installed as a link, and one into the checkout is part of the commit.
    if (!lstatSync(module.directory).isDirectory() && `${directory}/`.startsWith(`${context.tree.root}/`)) continue;
    const id = await getOrAdd(context.packageIds, `${directory} ${module.source} ${module.version}`, () =>
      packageId(context, directory, { until }),
    );
    code[`module ${module.key}`] = module.version === undefined ? id : `${module.version} (${id})`;
  }
  return code;
}

/** The tool fetches a package once, and copies it without `.git` for its other calls. */
function cloneOf(module: RemoteModule, all: readonly RemoteModule[]): RemoteModule {
  const packageOf = ({ source, version }: RemoteModule): string =>
    `${source.replace(/(?<!:)\/\/[^?]*/, "")} ${version}`;
  const same = [module, ...all.filter((other) => packageOf(other) === packageOf(module))];
  return same.find(({ directory }) => isClone(directory)) ?? module;
}

function isClone(directory: string): boolean {
  return lstatSync(directory).isDirectory() && existsSync(join(directory, ".git"));
}

/** A clone's commit, or else a digest of the files. */
export async function packageId({ options }: RunContext, directory: string, files: PackageFiles): Promise<string> {
  if (!isClone(directory)) return contentDigest(directory, files);
  const args = ["--git-dir=.git", "rev-parse", "--verify", "HEAD"];
  const { env, signal } = options;
  const { exitCode, stdout, stderr } = await runChild({ command: "git", args, cwd: directory, env, signal });
  if (exitCode !== 0) throw new Error(`Cannot tell which commit was fetched into ${directory}: ${stderr.trim()}`);
  return stdout.trim();
}

async function contentDigest(root: string, { until, except }: PackageFiles): Promise<string> {
  const hash = createHash("sha256");
  const add = async (folder: string): Promise<void> => {
    for (const name of readdirSync(join(root, folder)).sort()) {
      const path = join(root, folder, name);
      if (BOOKKEEPING.test(name) || except?.has(path)) continue;
      const stats = lstatSync(path);
      if (stats.isDirectory()) await add(join(folder, name));
      else if (stats.ctimeMs <= until && (stats.isFile() || stats.isSymbolicLink()))
        hash.update(JSON.stringify([join(folder, name), stats.isFile() ? await hashFile(path) : readlinkSync(path)]));
    }
  };
  await add("");
  return hash.digest("hex");
}
