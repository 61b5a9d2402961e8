// Lints the workflows, actions and callers of the working directory.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { register } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { STAGED_ENGINE, stageWorkflows } from "@tf-pr-ops/rehearsal/act/staging";

register("./json-imports.mjs", import.meta.url);
const { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } = await import("@actions/workflow-parser");
const { parseAction } = await import("@actions/workflow-parser/actions/action-parser");

/** GitHub has this key, and its published parser does not yet. */
const KNOWN_GAP = /: Unexpected value 'cache-mode'$/;

/** @type {(folder: string) => string[]} */
const within = (folder) => readdirSync(folder).map((name) => join(folder, name));
const workflows = [...within(".github/workflows"), ...within("workflows")];
const actions = within("actions").map((folder) => join(folder, "action.yml"));

const staged = mkdtempSync(join(tmpdir(), "tfpr-lint-"));
try {
  stage();
  const results = {
    "@actions/workflow-parser": await parserAccepts(),
    actionlint: accepts("actionlint", ["-shellcheck=", "-pyflakes=", ...workflows]),
    zizmor: accepts("zizmor", [
      "--offline",
      "--config=.github/zizmor.yml",
      "--quiet",
      "--no-progress",
      "--strict-collection",
      ...workflows,
      ...actions,
    ]),
  };
  for (const [linter, passed] of Object.entries(results)) console.log(`${linter}: ${passed ? "passed" : "FAILED"}`);
  process.exitCode = Object.values(results).every(Boolean) ? 0 : 1;
} finally {
  rmSync(staged, { recursive: true, force: true });
}

/** Our own actions and workflows become local ones, since actionlint checks the inputs and outputs of no others. */
function stage() {
  stageWorkflows(".", staged);
  const [repository, ref] = STAGED_ENGINE.split("@");
  const ours = new RegExp(`(?<=uses: )${repository}/(\\S+)@${ref}`, "g");
  for (const file of [...workflows, ...actions].map((path) => join(staged, path))) {
    writeFileSync(file, readFileSync(file, "utf8").replace(ours, "./$1"));
  }
  mkdirSync(join(staged, ".git"));
  for (const path of ["dist", ".github/zizmor.yml"]) symlinkSync(resolve(path), join(staged, path));
}

/** @type {(linter: string, args: readonly string[]) => boolean} */
function accepts(linter, args) {
  const { status, error } = spawnSync(linter, args, { cwd: staged, stdio: "inherit" });
  if (error) console.error(`${linter} did not start: ${error.message}`);
  return status === 0;
}

/** @returns {Promise<boolean>} Whether GitHub's own parser takes the files as they are shipped. */
async function parserAccepts() {
  const faults = [];
  for (const name of [...workflows, ...actions]) {
    const isAction = actions.includes(name);
    const parse = isAction ? parseAction : parseWorkflow;
    const { context, value } = parse({ name, content: readFileSync(name, "utf8") }, new NoOperationTraceWriter());
    if (value && !isAction) await convertWorkflowTemplate(context, value);
    faults.push(...context.errors.getErrors().filter(({ message }) => !KNOWN_GAP.test(message)));
  }
  for (const { message } of faults) console.error(message);
  return faults.length === 0;
}
