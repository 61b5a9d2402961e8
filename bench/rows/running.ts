import { execFileSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Bench, estate, lead, type Row, type TimedFinding, withRareGc } from "../bench.ts";
import { type Contender, type Cost, compare, measure } from "../measure.ts";

export const rows: readonly Row[] = [
  { kind: "timed", work: "`run --all plan`, 300 units, idle tool", measure: (bench) => idleToolRow(bench, 300, 2.2) },
  { kind: "timed", work: "`run --all plan`, 30 units, cold", measure: (bench) => realToolRow(bench, 30, "cold", 5) },
  { kind: "timed", work: "`run --all plan`, 30 units, warm", measure: (bench) => realToolRow(bench, 30, "warm", 35) },
];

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

/** The contenders, each program in its own copy of one estate. Cold ones start every round with no working copies. */
async function contenders(
  bench: Bench,
  units: number,
  tool: string,
  cold: boolean,
): Promise<Record<"tfpr" | "terragrunt" | "tuned" | "limit", Contender>> {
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
    tuned: withRareGc(orchestrated("terragrunt", ["terragrunt"])),
    limit: { ...runAll([], bench.dir, units, tool), argv: bare, ...wiping(folder("limit"), ".terraform") },
  };
}

async function idleToolRow(bench: Bench, units: number, speedUp: number): Promise<TimedFinding> {
  const costs = await compare(bench, await contenders(bench, units, script(bench, "idle-tool", IDLE_TOOL), true));
  const { ratio, result } = lead(costs);
  return { ...costs, result, target: `${speedUp} times`, met: ratio >= speedUp };
}

async function realToolRow(
  bench: Bench,
  units: number,
  start: "cold" | "warm",
  percent: number,
): Promise<TimedFinding> {
  if (!existsSync(join(bench.dir, "state"))) {
    await measure(bench, runAll(bench.tfpr, estate(bench, "limit", units), units, "tofu", "apply"));
  }
  const all = await contenders(bench, units, "tofu", start === "cold");
  if (start === "warm") for (const contender of [all.tfpr, all.terragrunt]) await measure(bench, contender);
  const costs = await compare(bench, all);
  const saved = ({ cpu }: Cost): number => 100 * (1 - costs.tfpr.cpu / cpu);
  return {
    ...costs,
    result: `${saved(costs.terragrunt).toFixed(0)}% less (${saved(costs.tuned).toFixed(0)}%)`,
    target: `${percent}% less`,
    met: saved(costs.terragrunt) >= percent,
  };
}
