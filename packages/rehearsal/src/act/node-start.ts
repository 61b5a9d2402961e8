import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A step ends within a second, too soon for collecting garbage or optimizing the HTTP parser to pay. */
const FLAGS = ["--min-semi-space-size=32", "--liftoff-only"];

/** Act asks the Node on PATH this, once a job, and runs the job's actions with the answer. */
const ACTS_QUESTION = "--no-warnings -e console.log(process.execPath)";

const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/**
 * A PATH on which act finds a Node that starts sooner. Whatever else runs `node` gets this one as it is.
 * Starting Node is most of what a rehearsal costs.
 */
export function pathWithQuickNode(scratch: string): string {
  const dir = join(scratch, "node");
  const bin = join(dir, "bin");
  if (!existsSync(bin)) {
    mkdirSync(bin, { recursive: true });
    const forActions = join(dir, "node");
    const command = [process.execPath, ...FLAGS, ...snapshotFlags(dir)].map(quote).join(" ");
    writeScript(forActions, `NODE_COMPILE_CACHE=${quote(join(dir, "compiled"))} exec ${command} "$@"`);
    writeScript(
      join(bin, "node"),
      `[ "$*" = ${quote(ACTS_QUESTION)} ] || exec ${quote(process.execPath)} "$@"\necho ${quote(forActions)}`,
    );
  }
  return `${bin}${delimiter}${process.env.PATH ?? ""}`;
}

/** Some builds, such as conda-forge's, come without a snapshot and compile Node's own modules at every start. */
function snapshotFlags(dir: string): string[] {
  if (Reflect.get(process.config.variables, "node_use_node_snapshot")) return [];
  const flag = `--snapshot-blob=${join(dir, "snapshot.blob")}`;
  const builder = join(dir, "snapshot.cjs");
  writeFileSync(builder, "");
  execFileSync(process.execPath, [...FLAGS, flag, "--build-snapshot", builder], { env: {}, stdio: "pipe" });
  return [flag];
}

function writeScript(file: string, text: string): void {
  writeFileSync(file, `#!/bin/sh\n${text}\n`, { mode: 0o755 });
}
