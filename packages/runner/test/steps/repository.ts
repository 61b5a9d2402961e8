import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { runSteps } from "../../src/steps/run-steps.ts";

const PROJECT = join(import.meta.dirname, "../../../..");

export const shell = (run, more = {}) => ({
  kind: "shell",
  name: "step",
  run,
  timeoutSeconds: 150,
  advisory: false,
  ...more,
});
export const gate = (name, more = {}) => ({
  kind: "gate",
  name,
  gate: name,
  timeoutSeconds: 150,
  advisory: false,
  ...more,
});
export const script = (name) => `bash "$TFPR_ENGINE_DIR/scripts/${name}-gate.sh"`;

/** Azure cannot be planned offline, so this is the part of such a plan that the gates read. */
function storagePlan() {
  const resource = {
    address: "azurerm_storage_account.logs",
    mode: "managed",
    type: "azurerm_storage_account",
    name: "logs",
  };
  const values = { name: "logs", min_tls_version: "TLS1_0", primary_access_key: "canary" };
  return JSON.stringify({
    format_version: "1.2",
    terraform_version: "1.11.5",
    planned_values: { root_module: { resources: [{ ...resource, values }] } },
    resource_changes: [{ ...resource, change: { actions: ["create"], before: null, after: values } }],
    configuration: { root_module: {} },
  });
}

/** A folder with `head/`, `base/`, a plan, and an engine whose CLI is the source. `files` are written into it. */
export function repository(files = {}) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "tfpr steps ")));
  onTestFinished(() => rmSync(top, { recursive: true, force: true }));
  const all = {
    "base/projects.yml": "",
    "head/live/a/main.tf": "",
    "plan.json": storagePlan(),
    "engine/dist/cli/index.js": `import(${JSON.stringify(join(PROJECT, "packages/tfpr/src/cli/main.ts"))});`,
    ...files,
  };
  for (const [path, text] of Object.entries(all)) {
    mkdirSync(dirname(join(top, path)), { recursive: true });
    writeFileSync(join(top, path), text, { mode: 0o755 });
  }
  cpSync(join(PROJECT, "scripts"), join(top, "engine/scripts"), { recursive: true });

  const run = (steps, { env = {}, ...request } = {}) =>
    runSteps({
      stage: "post_plan",
      steps,
      label: "live/a",
      dir: join(top, "head/live/a"),
      root: join(top, "head"),
      baseRoot: async () => join(top, "base"),
      planJsonPath: join(top, "plan.json"),
      engineDir: join(top, "engine"),
      env: { PATH: `${top}/bin:${process.env.PATH}`, HOME: top, ...env },
      signal: new AbortController().signal,
      ...request,
    });
  return { top, run };
}

/** Each result as one line, for comparing a whole stage at a glance. */
export const verdicts = (results) =>
  results.map(({ name, status, blocks, headline }) => `${name} ${status}${blocks ? " BLOCKS" : ""}: ${headline}`);
