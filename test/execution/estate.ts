import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createPlanner } from "@tf-pr-ops/runner/saved-plan/create-planner";
import { dispatch } from "@tf-pr-ops/tfpr/cli/dispatch";
import { onTestFinished } from "vitest";

export const TOOLS = ["tofu", "terraform"];

export const TOOLS_AND_ENGINES = TOOLS.flatMap((tool) => ["native", "terragrunt"].map((engine) => [tool, engine]));

/** Stands in for the tool, and for hooks. It notes each call, then runs the script `on-COMMAND` if there is one. */
const RECORDER = `#!/bin/sh
[ "$1" = --version ] || [ "$1" = -version ] && echo "OpenTofu v1.11.5" && exit
printf '%s\\t%s\\t%s\\n' "$PWD" "$*" "$(env | grep -E '^(TF_VAR_|TG_CTX_|TF_WORKSPACE|EXTRA)' | sort | tr '\\n' '\\t')" >>"$TOP/calls"
[ -f "$TOP/on-$1" ] && . "$TOP/on-$1"
[ "$1" != output ] || echo '{}'
`;

/** A root file that keeps each unit's state in $STATE_DIR. */
export const ROOT = `
remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite_terragrunt" }
  config   = { path = "\${get_env("STATE_DIR")}/\${path_relative_to_include()}/terraform.tfstate" }
}
`;
export const INCLUDE = 'include "root" { path = find_in_parent_folders("root.hcl") }\n';

/** A repository whose path has a space and an accent, removed when the test ends. */
export function estate(files: Record<string, string>) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "tfpr-engine-")));
  onTestFinished(() => rmSync(top, { recursive: true, force: true }));
  const root = join(top, "équipe (a)");
  const path = (name) => join(root, name);
  const write = (more: Record<string, string>) => {
    for (const [name, text] of Object.entries(more)) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
    }
  };
  write({
    ".git/HEAD": "ref: refs/heads/main\n",
    ".git/refs/.keep": "",
    ".git/objects/.keep": "",
    "../bin/recorder": RECORDER,
    "../tmp/.keep": "",
    ...files,
  });
  const recorder = join(top, "bin/recorder");
  const env = {
    PATH: process.env.PATH,
    HOME: top,
    TOP: top,
    TMPDIR: join(top, "tmp"),
    STATE_DIR: join(top, "state"),
    CHECKPOINT_DISABLE: "1",
    AWS_EC2_METADATA_DISABLED: "true",
    // The tools end within moments, and Go's collector would take a quarter of their time.
    GOGC: "800",
    TG_TF_PATH: recorder,
  };
  const calls = () => {
    const file = join(top, "calls");
    const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
    rmSync(file, { force: true });
    return lines.map((line) => {
      const [cwd, args, ...variables] = line.split("\t");
      return { cwd, args, env: Object.fromEntries(variables.filter(Boolean).map((pair) => pair.split(/=(.*)/s))) };
    });
  };
  return {
    top,
    root,
    path,
    env,
    write,
    recorder,
    read: (name) => readFileSync(path(name), "utf8"),
    remove: (name) => rmSync(path(name), { recursive: true }),
    /** What the recorder has been asked since the last look. */
    calls,
    commands: () => calls().map(({ args }) => args.split(" ")[0]),
    on: (command, script) => write({ [`../on-${command}`]: script }),
    state: (unit) => JSON.parse(readFileSync(join(top, "state", unit, "terraform.tfstate"), "utf8")),

    async tfpr(dir, words, more = {}) {
      const streams = { stdout: "", stderr: "" };
      const code = await dispatch(typeof words === "string" ? words.split(" ") : words, {
        cwd: path(dir),
        env: { ...env, ...more },
        isTerminal: false,
        write: (text, stream) => {
          streams[stream] += text;
        },
        onSignal() {},
      });
      return { code, ...streams };
    },

    terragrunt: (dir, words, more = {}) =>
      new Promise((resolve) => {
        const options = { cwd: path(dir), env: { ...env, TG_NON_INTERACTIVE: "true", ...more } };
        execFile("terragrunt", words.split(" "), options, (error, stdout, stderr) =>
          resolve({ code: error?.code ?? 0, stdout, stderr }),
        );
      }),

    planner(more = {}, options = {}) {
      const planner = createPlanner({
        root,
        env: { ...env, ...more },
        engine: "auto",
        signal: new AbortController().signal,
        ...options,
      });
      onTestFinished(() => planner.close());
      const refOf = (unit) => (typeof unit === "string" ? { kind: "terragrunt", label: unit, dir: unit } : unit);
      const plan = (unit, purpose = "review", destroy = false, rest = {}) =>
        planner.plan({ unit: refOf(unit), purpose, operation: { kind: destroy ? "destroy" : "update" }, ...rest });
      return Object.assign(plan, {
        readState: (unit) => planner.readState(refOf(unit)),
        stateOf: (unit) => (how) => planner.pullState(refOf(unit), how),
        readSecrets: (unit) => planner.readSecrets(refOf(unit)),
      });
    },
  };
}

export const hook = (kind, name, commands, more = "") =>
  `${kind}_hook "${name}" {\n commands = ${JSON.stringify(commands)}\n execute = [get_env("TG_TF_PATH"), "${name}"]\n ${more}\n}\n`;
