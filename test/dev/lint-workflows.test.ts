import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folderWith } from "../../packages/runner/test/tools/mirror.ts";

const checkout = fileURLToPath(new URL("../..", import.meta.url));

test.each([
  ["@actions/workflow-parser", "a wrong queue, which the staged copy hides", "queue: max", "queue: most"],
  ["actionlint", "an input that our own action lacks", "  env: ${{", "  evn: ${{"],
  ["zizmor", "an action that is not pinned by commit", /actions\/checkout@.*/, "actions/checkout@v6"],
])("%s alone catches %s", (linter, _, from, to) => {
  const cwd = folderWith({ "dist/action/index.js": "" });
  for (const folder of [".github", "actions", "workflows"])
    cpSync(join(checkout, folder), join(cwd, folder), { recursive: true });
  const file = join(cwd, ".github/workflows/plan.yml");
  writeFileSync(file, readFileSync(file, "utf8").replace(from, to));

  const { status, stdout } = spawnSync(process.execPath, [join(checkout, "dev/lint-workflows.mjs")], {
    cwd,
    encoding: "utf8",
  });
  expect(stdout.match(/^\S+(?=: FAILED$)/gm)).toEqual([linter]);
  expect(status).toBe(1);
});
