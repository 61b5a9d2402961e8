// Runs Biome with the given arguments, then the check of imports, whatever Biome finds.
import { spawnSync } from "node:child_process";

const linters = [
  ["node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings", ...process.argv.slice(2)],
  ["dev/lint-imports.mjs"],
];
for (const args of linters) {
  if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
