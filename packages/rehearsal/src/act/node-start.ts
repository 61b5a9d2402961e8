import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";

/** A step ends within a second, too soon for collecting garbage or optimizing the HTTP parser to pay. */
const FLAGS = ["--min-semi-space-size=32", "--liftoff-only"];

/** Act asks the Node on PATH this, once a job, and runs the job's actions with the answer. */
const ACTS_QUESTION = "--no-warnings -e console.log(process.execPath)";

const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/**
 * A PATH on which act finds a Node that starts sooner. Whatever else runs `node` gets this one as it is.
 * Starting Node is most of what a rehearsal costs, so what it compiles is kept where NODE_COMPILE_CACHE says.
 */
export function pathWithQuickNode(scratch: string): string {
  const dir = join(scratch, "node");
  const bin = join(dir, "bin");
  if (!existsSync(bin)) {
    mkdirSync(bin, { recursive: true });
    const forActions = join(dir, "node");
    const kept = process.env.NODE_COMPILE_CACHE ? resolve(process.env.NODE_COMPILE_CACHE) : dir;
    const cache = join(kept, `act-${process.version}-${statSync(process.execPath).mtimeMs}${FLAGS.join("")}`);
    const command = [process.execPath, ...FLAGS, ...snapshotFlags(cache)].map(quote).join(" ");
    // Node keeps only the functions that a file's first run compiled, so each of the engine's steps has its own cache.
    writeScript(forActions, `NODE_COMPILE_CACHE=${quote(cache)}/"step-$INPUT_STEP" exec ${command} "$@"`);
    writeScript(
      join(bin, "node"),
      `[ "$*" = ${quote(ACTS_QUESTION)} ] || exec ${quote(process.execPath)} "$@"\necho ${quote(forActions)}`,
    );
  }
  return `${bin}${delimiter}${process.env.PATH ?? ""}`;
}

/** Some builds, such as conda-forge's, come without a snapshot and compile Node's own modules at every start. */
function snapshotFlags(cache: string): string[] {
  if (Reflect.get(process.config.variables, "node_use_node_snapshot")) return [];
  const flagIn = (folder: string): string => `--snapshot-blob=${join(folder, "snapshot.blob")}`;
  if (!existsSync(cache)) {
    mkdirSync(dirname(cache), { recursive: true });
    const draft = mkdtempSync(`${cache}-`);
    try {
      const builder = join(draft, "empty.cjs");
      writeFileSync(builder, "");
      execFileSync(process.execPath, [...FLAGS, flagIn(draft), "--build-snapshot", builder], { env: {} });
      renameSync(draft, cache);
    } catch (error) {
      rmSync(draft, { recursive: true, force: true });
      // Another rehearsal may have been first.
      if (!existsSync(cache)) throw error;
    }
  }
  return [flagIn(cache)];
}

/** In bash, because dash drops a variable such as `INPUT_APP-KEY`. */
function writeScript(file: string, text: string): void {
  writeFileSync(file, `#!/usr/bin/env bash\n${text}\n`, { mode: 0o755 });
}
