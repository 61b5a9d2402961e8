// The entry of every npm script: installs what the command lacks, then runs it. Needs only Node 20, npm and git.
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { runOffline } from "./offline.mjs";
import { Failure, runScript } from "./setup/failure.mjs";
import { ensurePackages } from "./setup/packages.mjs";
import * as pins from "./setup/pins.mjs";
import { binFolder, ensureTool } from "./setup/tools.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const tools = join(root, ".tools");

const engines = [pins.tofu, pins.terraform, pins.terragrunt];
const jobTools = [...engines, pins.conftest, pins.checkov, pins.sops, pins.gitLfs];
const linters = [pins.actionlint, pins.zizmor];

/**
 * @typedef {object} Command
 * @property {string} script What Node runs, from the repository's root.
 * @property {readonly string[]} [args]
 * @property {readonly pins.Pin[]} [needs] Besides Node and the packages.
 * @property {boolean} [takesPaths] Runs in the folder where npm was called, so that relative paths mean what they say.
 */

/** @type {Readonly<Record<string, Command>>} */
const COMMANDS = {
  test: {
    script: "node_modules/vitest/vitest.mjs",
    args: ["run"],
    needs: [...jobTools, pins.act, pins.moto, ...linters, ...pins.providers, ...pins.bootstrapProviders],
  },
  demo: { script: "packages/rehearsal/src/demo.ts", needs: [pins.tofu, pins.act], takesPaths: true },
  rehearse: { script: "packages/rehearsal/src/main.ts", needs: [...jobTools, pins.act], takesPaths: true },
  bench: { script: "bench/main.ts", needs: [...engines, ...pins.providers] },
  bundle: { script: "dev/bundle.mjs" },
  lint: { script: "dev/lint.mjs" },
  "lint:workflows": { script: "dev/lint-workflows.mjs", needs: linters },
  typecheck: { script: "node_modules/typescript/bin/tsc" },
};

await runScript(async () => {
  const [name = "", ...given] = process.argv.slice(2);
  const command = new Map(Object.entries(COMMANDS)).get(name);
  if (!command) throw new Failure(`Usage: node dev/run.mjs ${Object.keys(COMMANDS).join("|")} [ARGUMENT...]`);
  const { script, args = [], needs = [], takesPaths = false } = command;

  const folders = [pins.node, ...needs].map((pin) => binFolder(tools, pin));
  // The package test runs the CLI on MACHINE_NODE, which may be as old as a user's.
  const env = {
    ...process.env,
    PATH: [...folders, process.env.PATH].join(delimiter),
    MACHINE_NODE: process.execPath,
    // Each test file starts a Node of its own, which would compile the same source again.
    NODE_COMPILE_CACHE: join(tools, "compile-cache"),
  };
  // In this order: pnpm runs on this Node, and a package unzips the other tools.
  await ensureTool(tools, pins.node);
  await ensurePackages(root, tools, env);
  for (const pin of needs) await ensureTool(tools, pin);

  const calledFrom = (process.env.npm_lifecycle_event === name && process.env.INIT_CWD) || process.cwd();
  return runOffline(["node", join(root, script), ...args, ...given], { cwd: takesPaths ? calledFrom : root, env });
});
