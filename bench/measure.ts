import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface Cost {
  /** Seconds, user and system, with children. */
  readonly cpu: number;
  readonly wall: number;
  /** The peak of the program's own process, in MiB. Zero where there is no /proc. */
  readonly memory: number;
}

export interface Contender {
  readonly argv: readonly string[];
  readonly cwd: string;
  /** Besides the variables of the lab. */
  readonly env?: Readonly<Record<string, string>>;
  /** Runs before each round, off the clock. */
  readonly before?: () => void;
  /** Whether the standard output shows that all the work was done. */
  readonly didTheWork: (output: string) => boolean;
}

export interface Lab {
  readonly dir: string;
  readonly env: Readonly<Record<string, string>>;
  readonly rounds: number;
}

/** The shell reports its child's number, then the CPU time of all that it waited for. */
const TIMED = '"$@" >&3 2>&4 3>&- 4>&- & echo $!; wait $!; status=$?; times; exit $status';
/** A slow program varies little, so it sits out the later rounds once it has used this many CPU seconds for each. */
const SECONDS_A_ROUND = 3;
const SAMPLE_MS = 10;

/** Runs the contenders in turn, round after round, so that a change in load hits all alike. Gives their medians. */
export async function compare<Name extends string>(
  lab: Lab,
  contenders: Record<Name, Contender>,
): Promise<Record<Name, Cost>> {
  const entries = Object.entries<Contender>(contenders).map(([name, contender]) => ({
    name,
    contender,
    costs: [] as Cost[],
  }));
  for (let round = 0; round < lab.rounds; round++) {
    for (const { contender, costs } of entries) {
      const used = costs.reduce((sum, { cpu }) => sum + cpu, 0);
      if (used < SECONDS_A_ROUND * lab.rounds) costs.push(await measure(lab, contender));
    }
  }
  const medians = entries.map(({ name, costs }) => {
    const median = (key: keyof Cost): number => {
      const sorted = costs.map((cost) => cost[key]).sort((a, b) => a - b);
      return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
    };
    return [name, { cpu: median("cpu"), wall: median("wall"), memory: median("memory") }];
  });
  return Object.fromEntries(medians);
}

export async function measure(lab: Lab, contender: Contender): Promise<Cost> {
  const { argv, cwd, before, didTheWork } = contender;
  const env = { ...lab.env, ...contender.env };
  before?.();
  const [stdout, stderr] = [join(lab.dir, "stdout"), join(lab.dir, "stderr")];
  const files = [stdout, stderr].map((path) => openSync(path, "w"));
  const began = performance.now();
  const shell = spawn("sh", ["-c", TIMED, "sh", ...argv], { cwd, env, stdio: ["ignore", "pipe", "inherit", ...files] });
  let report = "";
  let memory = 0;
  shell.stdout?.on("data", (chunk) => {
    report += chunk;
  });
  const sampler = setInterval(() => {
    memory = Math.max(memory, peakMemory(Number.parseInt(report, 10)));
  }, SAMPLE_MS);
  const [exitCode] = await once(shell, "close");
  const wall = (performance.now() - began) / 1000;
  clearInterval(sampler);
  for (const file of files) closeSync(file);
  if (exitCode !== 0 || !didTheWork(readFileSync(stdout, "utf8"))) {
    throw new Error(
      `${argv.join(" ")} did not do the work (exit code ${exitCode}):\n${readFileSync(stderr, "utf8").slice(-2000)}`,
    );
  }
  const children = [...report.matchAll(/(\d+)m([\d.]+)s/g)].slice(2);
  return {
    cpu: children.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0),
    wall,
    memory,
  };
}

function peakMemory(pid: number): number {
  try {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024;
  } catch {
    return 0;
  }
}
