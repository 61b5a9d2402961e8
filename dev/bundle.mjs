import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Failure, runScript } from "./setup/failure.mjs";

const TARGETS = ["cli", "action"];
const USAGE = `Usage: npm run bundle -- [--target ${TARGETS.join("|")}] [--out FOLDER] [--check]`;
const SHEBANG = "#!/usr/bin/env node\n";

await runScript(async () => {
  const { target, out, check } = readOptions();
  const scratch = mkdtempSync(join(tmpdir(), "tfpr-bundle-"));
  try {
    for (const name of target) {
      const built = join(scratch, name);
      build(name, built);
      if (check) requireSame(built, join(out, name));
      else replace(join(out, name), built);
    }
    return 0;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
});

/** @returns {{ target: string[], out: string, check: boolean }} */
function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        target: { type: "string", multiple: true, default: TARGETS },
        out: { type: "string", default: "dist" },
        check: { type: "boolean", default: false },
      },
    });
    if (values.target.every((name) => TARGETS.includes(name))) return values;
  } catch (error) {
    throw new Failure(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  }
  throw new Failure(USAGE);
}

/** @type {(target: string, folder: string) => void} */
function build(target, folder) {
  const entry = `packages/tfpr/src/${target}/main.ts`;
  const flags = [
    "--out",
    folder,
    "--license",
    "licenses.txt",
    "--target",
    "es2022",
    "--transpile-only",
    "--no-cache",
    "--quiet",
  ];
  const { status } = spawnSync("node_modules/.bin/ncc", ["build", entry, ...flags], { stdio: "inherit" });
  if (status !== 0) throw new Failure(`ncc could not bundle ${entry}.`);

  const leak = filesOf(folder).find((file) =>
    readFileSync(join(folder, file), "utf8").includes(`${process.cwd()}/packages`),
  );
  if (leak) throw new Failure(`${target}/${leak} names this checkout's path, so it would differ on another machine.`);
  if (target === "cli") makeExecutable(join(folder, "index.js"));
}

/** @type {(file: string) => void} */
function makeExecutable(file) {
  const code = readFileSync(file, "utf8");
  if (!code.startsWith(SHEBANG)) writeFileSync(file, SHEBANG + code);
  chmodSync(file, 0o755);
}

/** @type {(folder: string, built: string) => void} */
function replace(folder, built) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(built, folder, { recursive: true });
  console.log(`Wrote ${folder}`);
}

/** @type {(built: string, committed: string) => void} */
function requireSame(built, committed) {
  /** @type {(folder: string, file: string) => string | undefined} */
  const content = (folder, file) =>
    existsSync(join(folder, file)) ? readFileSync(join(folder, file), "latin1") : undefined;
  const files = new Set([...filesOf(built), ...filesOf(committed)]);
  const stale = [...files].filter((file) => content(built, file) !== content(committed, file));
  if (stale.length > 0)
    throw new Failure(`${committed} is stale (${stale.join(", ")}). Run "npm run bundle" and commit it.`);
  console.log(`${committed} is fresh`);
}

/** @type {(folder: string) => string[]} */
function filesOf(folder) {
  return existsSync(folder) ? readdirSync(folder) : [];
}
