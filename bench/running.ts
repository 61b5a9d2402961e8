import { execFileSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Bench, estate, type Finding, times } from "./bench.ts";
import { type Contender, compare, measure } from "./measure.ts";

const PARALLELISM = "2";
const PLANNED = "No changes.";

const IDLE_TOOL = `case "$1" in
  -version | --version | version) echo "OpenTofu v1.11.5" ;;
  output) echo '{"id": {"sensitive": false, "type": "string", "value": "id"}}' ;;
  plan) echo "${PLANNED}" ;;
esac`;

/** Leaves each plan's variables in its working copy, and notes where that is, for the bare limit to use. */
const recordingTool = (tool: string): string =>
  `[ "$1" = plan ] && export -p > .bench-env && pwd >> "$HOME/prepared"\nexec "${tool}" "$@"`;

function script({ dir }: Bench, name: string, body: string): string {
  const path = join(dir, name);
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return path;
}

function runAll(program: readonly string[], cwd: string, units: number, tool: string, command = "plan"): Contender {
  return {
    argv: [
      ...program,
      "run",
      "--all",
      "--non-interactive",
      "--parallelism",
      PARALLELISM,
      "--tf-path",
      tool,
      "--",
      command,
    ],
    cwd,
    didTheWork: (output) => output.split(command === "plan" ? PLANNED : "Apply complete!").length - 1 === units,
  };
}

/** The three contenders, each in its own copy of one estate. Cold ones start every round with no working copies. */
async function contenders(
  bench: Bench,
  units: number,
  tool: string,
  cold: boolean,
): Promise<Record<"tfpr" | "terragrunt" | "limit", Contender>> {
  const folder = (name: string): string => estate(bench, name, units);
  const prepared = join(bench.dir, "prepared");
  rmSync(prepared, { force: true });
  await measure(
    bench,
    runAll(bench.tfpr, folder("limit"), units, script(bench, "recording-tool", recordingTool(tool))),
  );
  const perUnit = script(
    bench,
    "bare-unit",
    `cd "$1" && . ./.bench-env && ${cold ? `"${tool}" init && ` : ""}exec "${tool}" plan`,
  );
  const bare = ["sh", "-c", `xargs -P ${PARALLELISM} -I DIR "${perUnit}" DIR < "${prepared}"`];
  const wiping = (cwd: string, name: string): Pick<Contender, "before"> => ({
    before: () => cold && execFileSync("find", [cwd, "-name", name, "-prune", "-exec", "rm", "-rf", "{}", "+"]),
  });
  const orchestrated = (name: string, program: readonly string[]): Contender => ({
    ...runAll(program, folder(name), units, tool),
    ...wiping(folder(name), ".terragrunt-cache"),
  });
  return {
    tfpr: orchestrated("tfpr", bench.tfpr),
    terragrunt: orchestrated("terragrunt", ["terragrunt"]),
    limit: { ...runAll([], bench.dir, units, tool), argv: bare, ...wiping(folder("limit"), ".terraform") },
  };
}

export async function idleToolRow(bench: Bench, units: number, speedUp: number): Promise<Finding> {
  const costs = await compare(bench, await contenders(bench, units, script(bench, "idle-tool", IDLE_TOOL), true));
  const ratio = costs.terragrunt.cpu / costs.tfpr.cpu;
  return { ...costs, result: `${times(ratio)} less`, target: `${speedUp} times`, met: ratio >= speedUp };
}

export async function realToolRow(
  bench: Bench,
  units: number,
  start: "cold" | "warm",
  percent: number,
): Promise<Finding> {
  if (!existsSync(join(bench.dir, "state"))) {
    await measure(bench, runAll(bench.tfpr, estate(bench, "limit", units), units, "tofu", "apply"));
  }
  const all = await contenders(bench, units, "tofu", start === "cold");
  if (start === "warm") for (const contender of [all.tfpr, all.terragrunt]) await measure(bench, contender);
  const costs = await compare(bench, all);
  const saved = 100 * (1 - costs.tfpr.cpu / costs.terragrunt.cpu);
  return { ...costs, result: `${saved.toFixed(0)}% less`, target: `${percent}% less`, met: saved >= percent };
}
