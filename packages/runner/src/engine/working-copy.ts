import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { generatedFiles } from "@tf-pr-ops/core/handoff/generate";
import { CODE_FILE } from "@tf-pr-ops/core/handoff/module";
import type { Logger } from "../log.ts";
import type { Binary } from "./binary.ts";
import type { RunContext } from "./context.ts";
import { filesToCopy } from "./copy-list.ts";
import { syncFiles, type WantedFile } from "./file-sync.ts";
import { withHooks } from "./hooks.ts";
import type { Layout } from "./layout.ts";
import type { PreparedUnit, RunConfig } from "./prepared-unit.ts";
import { readText } from "./read-text.ts";
import { StepFailure } from "./step.ts";

export interface Preparation {
  readonly configPath: string;
  readonly config: RunConfig;
  readonly layout: Layout;
  readonly binary: Binary;
  readonly log: Logger;
}

interface Package {
  readonly dir: string;
  readonly subdir: string;
  /** Changes when the source's content does. */
  readonly version: string;
  readonly files: Map<string, string>;
}

const VERSION_FILE = ".terragrunt-source-version";

/** Builds the unit's working copy: its source, its own files over that, and the generated files over those. */
export function prepareWorkingCopy(context: RunContext, preparation: Preparation): Promise<PreparedUnit> {
  const prepared = context.exclusively(dirname(preparation.configPath), () => assemble(context, preparation));
  context.prepared.set(preparation.configPath, prepared);
  return prepared;
}

async function assemble(context: RunContext, preparation: Preparation): Promise<PreparedUnit> {
  const { config, layout, binary, log } = preparation;
  const directory = dirname(preparation.configPath);
  if (context.settings.sourceUpdate) rmSync(layout.root, { recursive: true, force: true });
  let source = await obtain(context, preparation);
  const workingDir = join(layout.root, source.subdir);
  // Plans and generated files hold secrets.
  mkdirSync(layout.downloadDir, { recursive: true, mode: 0o700 });

  const { env, signal } = context.options;
  const scene = {
    command: "init-from-module",
    cwd: directory,
    env,
    tfPath: binary.path,
    signal,
    log,
    stdout: "aside",
  } as const;
  const hooked = [...config.terraform.beforeHooks, ...config.terraform.afterHooks].some(({ commands }) =>
    commands.includes(scene.command),
  );
  if (hooked && readText(join(layout.root, VERSION_FILE)) !== source.version) {
    const failure = await withHooks({ ...scene, hooks: config.terraform }, async () => undefined);
    if (failure) throw new StepFailure(failure);
    source = await obtain(context, preparation);
  }

  log.debug(`Copying files from ${directory} into ${workingDir}`);
  const wanted = wantedFiles(source, preparation);
  const codeBelow = (name: string): boolean =>
    join(layout.root, dirname(name)) === workingDir && CODE_FILE.test(name.slice(name.lastIndexOf("/") + 1));
  syncFiles(layout.root, wanted.set(VERSION_FILE, { text: source.version }));
  if (![...wanted.keys()].some(codeBelow)) {
    const place =
      config.terraform.source === undefined
        ? "the unit's directory, and it has no terraform.source"
        : `${join(source.dir, source.subdir)}`;
    throw new Error(`${context.label(directory)} has no module: there are no .tf or .tofu files in ${place}.`);
  }
  log.debug(`Setting working directory to ${workingDir}`);
  const module = context.inspectModule(workingDir);
  const backend = config.remoteState?.backend;
  if (backend !== undefined && module.variables && module.backend !== backend && !config.remoteState?.generate) {
    throw new Error(
      `${context.label(directory)} has a remote_state block, but its module has no backend "${backend}" block, so the state would not go there. Add generate = { path = "backend.tf", if_exists = "overwrite" } to remote_state, or an empty backend block to the module.`,
    );
  }
  return { directory, workingDir, config, binary, module };
}

async function obtain(context: RunContext, { config, layout, binary, log, configPath }: Preparation): Promise<Package> {
  const { source, downloadDir: skip } = layout;
  const { includeInCopy: include, excludeFromCopy: exclude } = config.terraform;
  log.debug(
    `Downloading Terraform configurations from ${source.kind === "local" ? source.path : source.display} into ${layout.root}`,
  );
  if (source.kind !== "local") {
    const { dir, subdir, id } = await context.sources.fetch(source, { tool: binary.name });
    return { dir, subdir, version: id, files: filesToCopy(dir, { include: ["*"], exclude: [], skip }) };
  }
  const module = join(source.path, source.subdir);
  if (!statSync(module, { throwIfNoEntry: false })?.isDirectory() || relative(source.path, module).startsWith("..")) {
    throw new Error(
      `${relative(context.tree.root, configPath)}: the source ${module} is not a directory. Correct terraform.source.`,
    );
  }
  const files = filesToCopy(source.path, { include, exclude, skip });
  const newest = [...files.values()].reduce((time, path) => Math.max(time, statSync(path).mtimeMs), 0);
  return { dir: source.path, subdir: source.subdir, version: `${files.size}-${newest}`, files };
}

function wantedFiles(source: Package, { config, layout, configPath }: Preparation): Map<string, WantedFile> {
  const { includeInCopy, excludeFromCopy: exclude } = config.terraform;
  const own = filesToCopy(dirname(configPath), {
    include: [...includeInCopy, ".tflint.hcl"],
    exclude,
    skip: layout.downloadDir,
  });
  const wanted = new Map<string, WantedFile>([...source.files].map(([name, from]) => [name, { from }]));
  for (const [name, from] of own) wanted.set(join(source.subdir, name), { from });

  const inCopy = (path: string): boolean => path.startsWith(`${layout.root}/`);
  const existing = (path: string): string | undefined => {
    const file = wanted.get(relative(layout.root, path));
    return inCopy(path) ? file && ("from" in file ? readFileSync(file.from, "utf8") : file.text) : readText(path);
  };
  for (const [path, text] of generatedFiles(config, join(layout.root, source.subdir), existing)) {
    if (inCopy(path)) {
      if (text === undefined) wanted.delete(relative(layout.root, path));
      else wanted.set(relative(layout.root, path), { text });
    } else if (text === undefined) rmSync(path);
    else if (text !== readText(path)) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
  }
  return wanted;
}
