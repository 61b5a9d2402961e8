import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { type Bench, estate, lead, type Row, type TimedFinding, times, withRareGc } from "../bench.ts";
import { makeEstate } from "../make-estate.ts";
import { type Contender, compare } from "../measure.ts";

export const rows: readonly Row[] = [
  { kind: "timed", work: "`find`, 1,000 units", measure: (bench) => findRow(bench, 1_000, 7) },
  { kind: "timed", work: "`find`, 5,000 units", measure: (bench) => findRow(bench, 5_000, 14, 250) },
  { kind: "timed", work: "`find`, 10,000 units", measure: scalingRow },
  { kind: "timed", work: "`find`, 1,000 units in stacks", measure: (bench) => stacksRow(bench, 1_000, 5) },
  { kind: "timed", work: "`impact`, 5,000 units", measure: (bench) => impactRow(bench, 5_000) },
];

function find(program: readonly string[], cwd: string, units: number): Contender {
  const isWhole = (unit: { type: string; reading?: string[] }): boolean =>
    unit.type === "unit" && (unit.reading?.length ?? 0) >= 4;
  return {
    argv: [...program, "find", "--json", "--dependencies", "--reading"],
    cwd,
    didTheWork: (output) => JSON.parse(output).filter(isWhole).length === units,
  };
}

/** Without `memory`, the target is to use less than Terragrunt. */
async function findRow(bench: Bench, units: number, speedUp: number, memory?: number): Promise<TimedFinding> {
  const cwd = estate(bench, "find", units);
  const costs = await compare(bench, {
    tfpr: find(bench.tfpr, cwd, units),
    terragrunt: find(["terragrunt"], cwd, units),
    tuned: withRareGc(find(["terragrunt"], cwd, units)),
    limit: {
      argv: [process.execPath, join(import.meta.dirname, "../read-all.mjs")],
      cwd,
      didTheWork: (output) => Number(output) === units,
    },
  });
  const { ratio, result } = lead(costs);
  return {
    ...costs,
    result,
    target: `${speedUp} times, ${memory ? `under ${memory} MiB` : "less memory"}`,
    met: ratio >= speedUp && costs.tfpr.memory <= (memory ?? costs.terragrunt.memory),
  };
}

/** Both start each round with nothing generated. Terragrunt finds a stack's units only once it has written them. */
async function stacksRow(bench: Bench, units: number, speedUp: number): Promise<TimedFinding> {
  makeEstate(join(bench.dir, "stacks"), units, { stacks: true });
  const cwd = join(bench.dir, "stacks/live");
  const before = (): unknown =>
    execFileSync("find", [cwd, "-name", ".terragrunt-stack", "-prune", "-exec", "rm", "-rf", "{}", "+"]);
  execFileSync("git", ["init", "--quiet", join(bench.dir, "stacks")], { env: bench.env });
  const generateFirst = ["sh", "-c", 'terragrunt stack generate >&2 && exec terragrunt "$@"', "sh"];
  const costs = await compare(bench, {
    tfpr: { ...find(bench.tfpr, cwd, units), before },
    terragrunt: { ...find(generateFirst, cwd, units), before },
    tuned: withRareGc({ ...find(generateFirst, cwd, units), before }),
  });
  const { ratio, result } = lead(costs);
  return { ...costs, result, target: `${speedUp} times`, met: ratio >= speedUp };
}

async function scalingRow(bench: Bench): Promise<TimedFinding> {
  const sized = (units: number): Contender => find(bench.tfpr, estate(bench, "find", units), units);
  const { small, large } = await compare(bench, { small: sized(1_000), large: sized(10_000) });
  const ratio = large.cpu / small.cpu;
  return { tfpr: large, result: `${times(ratio)} 1,000 units`, target: "at most 12 times", met: ratio <= 12 };
}

/** The change is to the file that every unit includes, so no unit can be passed over. */
async function impactRow(bench: Bench, units: number): Promise<TimedFinding> {
  const cwd = estate(bench, "impact", units);
  const identity = ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0"];
  const git = (...args: string[]): unknown =>
    execFileSync("git", [...identity, ...args], { cwd, env: bench.env, stdio: "pipe" });
  git("init");
  git("add", ".");
  git("commit", "--quiet", "--message=Base");
  appendFileSync(join(cwd, "live/root.hcl"), "\nprevent_destroy = false\n");
  git("commit", "--quiet", "--all", "--message=Head");
  git("repack", "-adq");
  const { impact, found } = await compare(bench, {
    impact: {
      argv: [...bench.tfpr, "impact", "--base", "HEAD~1", "--json"],
      cwd,
      didTheWork: (output) => JSON.parse(output).units.length === units,
    },
    found: find(bench.tfpr, cwd, units),
  });
  const ratio = impact.cpu / found.cpu;
  return { tfpr: impact, result: `${times(ratio)} \`find\``, target: "at most 2.5 times", met: ratio <= 2.5 };
}
