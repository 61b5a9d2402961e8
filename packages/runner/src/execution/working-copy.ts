import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { CODE_FILE, type ModuleFacts } from "@tf-pr-ops/core/terraform/module";
import { inputsForReview, waitingInputs } from "@tf-pr-ops/core/terraform/review-copy";
import { generatedFiles } from "@tf-pr-ops/core/terragrunt/resolve/generate";
import type { Logger } from "../log.ts";
import { LOCK_FILE } from "../providers/lock-file.ts";
import { readText } from "../read-file.ts";
import { lendRepository, type Repository } from "../sources/repository.ts";
import type { Binary } from "./binary.ts";
import type { RunContext } from "./context.ts";
import { filesToCopy } from "./copy-list.ts";
import { digest } from "./digest.ts";
import { clearDirectory, type Synced, syncFiles, type WantedFile } from "./file-sync.ts";
import { hasHooks, withHooks } from "./hooks.ts";
import type { Layout } from "./layout.ts";
import { ProcessFailure } from "./logged-process.ts";
import type { PreparedUnit, RunConfig } from "./prepared-unit.ts";
import { rewriteForReview } from "./review-files.ts";

export interface WorkingCopyRequest {
  readonly configPath: string;
  readonly config: RunConfig;
  readonly layout: Layout;
  readonly binary: Binary;
  readonly log: Logger;
}

interface Package {
  readonly subdir: string;
  readonly version: string;
  readonly files: ReadonlyMap<string, string>;
  readonly repository?: Repository | undefined;
}

interface Copy extends Synced {
  readonly workingDir: string;
  readonly hasCode: boolean;
  readonly sourceId: string | undefined;
}

/** Terragrunt copies the source again when this differs from what it would write, as ours always does. */
const VERSION_FILE = ".terragrunt-source-version";
const SOURCE_HOOKS = "init-from-module";

/** Builds the unit's working copy: its source, its own files over that, and the generated files over those. */
export function prepareWorkingCopy(context: RunContext, request: WorkingCopyRequest): Promise<PreparedUnit> {
  const { configPath, config, layout, binary, log } = request;
  const directory = dirname(configPath);
  const prepared = context.exclusively(directory, async () => {
    if (context.settings.sourceUpdate) clearDirectory(layout.root);
    // Plans and generated files hold secrets.
    mkdirSync(layout.downloadDir, { recursive: true, mode: 0o700 });
    const { workingDir, hasCode, revision, sourceId } = await (hasHooks(config.terraform, SOURCE_HOOKS)
      ? copyWithHooks
      : copy)(context, request);
    const label = context.label(directory);
    if (!hasCode)
      throw new Error(
        `${label} has no module: there are no .tf or .tofu files in it, or in its source. Check terraform.source.`,
      );
    log.debug(`Setting working directory to ${workingDir}`);
    const module = context.inspectModule(workingDir);
    checkBackend(label, config, module);
    const waiting = waitingInputs(config.inputs).filter((name) => module.variables?.has(name));
    const given = { ...config, inputs: inputsForReview(config.inputs) };
    return { directory, workingDir, config: given, binary, module, revision, sourceId, waitingInputs: waiting };
  });
  context.prepared.set(configPath, prepared);
  return prepared;
}

async function copy(context: RunContext, request: WorkingCopyRequest, keepEdits = false): Promise<Copy> {
  const { configPath, layout, log } = request;
  const source = await obtain(context, request);
  const workingDir = join(layout.root, source.subdir);
  log.debug(`Copying files from ${dirname(configPath)} into ${workingDir}`);
  const wanted = wantedFiles(source, request).set(VERSION_FILE, { text: source.version });
  rewriteForReview(wanted, source.subdir, request.config.inputs, request.binary);
  const hasCode = [...wanted.keys()].some(
    (name) => CODE_FILE.test(basename(name)) && join(layout.root, name).startsWith(`${workingDir}/`),
  );
  const lockFile = join(workingDir, LOCK_FILE);
  // One that an earlier run's `init` wrote would hold providers back that a new runner gets.
  if (context.fetchesAfresh(lockFile) && !wanted.has(join(source.subdir, LOCK_FILE))) rmSync(lockFile, { force: true });
  const sourceId = layout.source.kind === "local" ? undefined : source.version;
  const synced = syncFiles(layout.root, wanted, keepEdits);
  if (source.repository) lendRepository(source.repository, layout.root);
  return { ...synced, workingDir, hasCode, sourceId };
}

/** The hooks run whenever the copy has changed. They may add to the source, to the unit or to the copy. */
async function copyWithHooks(context: RunContext, request: WorkingCopyRequest): Promise<Copy> {
  const { configPath, config, layout, binary, log } = request;
  const versionFile = join(layout.root, VERSION_FILE);
  const earlier = existsSync(versionFile) ? await copy(context, request) : undefined;
  if (earlier && !earlier.changed) return earlier;
  const { env, signal } = context.options;
  const role = await context.aws.session(config.iamRole);
  const setup = { command: SOURCE_HOOKS, hooks: config.terraform, cwd: dirname(configPath), env, role, signal, log };
  const failure = await withHooks({ ...setup, tfPath: binary.path, stdout: "aside" }, async () => {
    await copy(context, request);
    return undefined;
  });
  if (!failure) return copy(context, request, true);
  rmSync(versionFile, { force: true });
  throw new ProcessFailure(failure);
}

async function obtain(
  context: RunContext,
  { config, layout, binary, log, configPath }: WorkingCopyRequest,
): Promise<Package> {
  const { source, downloadDir: skip } = layout;
  log.debug(
    `Downloading Terraform configurations from ${source.kind === "local" ? source.path : source.display} into ${layout.root}`,
  );
  if (source.kind !== "local") {
    const { dir, subdir, id, repository } = await context.sources.fetch(source, { tool: binary.name });
    const files = filesToCopy(dir, { include: ["*"], exclude: repository ? [".git"] : [], skip });
    return { subdir, version: id, files, repository };
  }
  const local = { subdir: source.subdir, version: digest(source.path) };
  // The way to undo a source that an included file sets.
  if (source.path === "/dev/null") return { ...local, files: new Map() };
  const module = join(source.path, source.subdir);
  const found = statSync(module, { throwIfNoEntry: false });
  if (found?.isFile() && source.subdir === "") return { ...local, files: new Map([[basename(module), module]]) };
  if (!found?.isDirectory() || relative(source.path, module).startsWith("..")) {
    throw new Error(`${context.label(configPath)}: the source ${module} is not a directory. Correct terraform.source.`);
  }
  const { includeInCopy: include, excludeFromCopy: exclude } = config.terraform;
  return { ...local, files: filesToCopy(source.path, { include, exclude, skip }) };
}

/** By path within the copy. A file that is generated outside the copy is written at once. */
function wantedFiles(source: Package, { config, layout, configPath }: WorkingCopyRequest): Map<string, WantedFile> {
  const { includeInCopy, excludeFromCopy: exclude } = config.terraform;
  const own = filesToCopy(dirname(configPath), {
    include: [...includeInCopy, ".tflint.hcl"],
    exclude,
    skip: layout.downloadDir,
  });
  const wanted = new Map<string, WantedFile>([...source.files].map(([name, from]) => [name, { from }]));
  for (const [name, from] of own) wanted.set(join(source.subdir, name), { from });

  const inCopy = (path: string): boolean => path.startsWith(`${layout.root}/`);
  const nameOf = (path: string): string => path.slice(layout.root.length + 1);
  const existing = (path: string): string | undefined => {
    if (!inCopy(path)) return readText(path);
    const file = wanted.get(nameOf(path));
    return file && ("from" in file ? readFileSync(file.from, "utf8") : file.text);
  };
  for (const [path, text] of generatedFiles(config, join(layout.root, source.subdir), existing)) {
    if (!inCopy(path)) writeOutside(path, text);
    else if (text === undefined) wanted.delete(nameOf(path));
    else wanted.set(nameOf(path), { text });
  }
  return wanted;
}

function writeOutside(path: string, text: string | undefined): void {
  if (text === undefined) rmSync(path);
  else if (text !== readText(path)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

/** Without a backend block the tool ignores `-backend-config`, and keeps the state in the working copy. */
function checkBackend(label: string, { remoteState }: RunConfig, module: ModuleFacts): void {
  if (!remoteState || remoteState.generate || !module.variables || module.backend === remoteState.backend) return;
  throw new Error(
    `${label} has a remote_state block, but its module has no backend "${remoteState.backend}" block, so the state would not go there. Add generate = { path = "backend.tf", if_exists = "overwrite" } to remote_state, or an empty backend block to the module.`,
  );
}
