import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir, totalmem } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Bench, Finding } from "./bench.ts";
import { findRow, impactRow, scalingRow, stacksRow } from "./discovery.ts";
import type { Cost } from "./measure.ts";
import { poolTable } from "./pool-model.ts";
import { idleToolRow, realToolRow } from "./running.ts";

const USAGE = "Usage: npm run bench -- [--cli PATH] [--only REGEX] [--rounds N]";

const ROWS: Readonly<Record<string, (bench: Bench) => Promise<Finding>>> = {
  "`find`, 1,000 units": (bench) => findRow(bench, 1_000, 6),
  "`find`, 5,000 units": (bench) => findRow(bench, 5_000, 10, 250),
  "`find`, 10,000 units": scalingRow,
  "`find`, 1,000 units in stacks": (bench) => stacksRow(bench, 1_000, 5),
  "`impact`, 5,000 units": (bench) => impactRow(bench, 5_000),
  "`run --all plan`, 300 units, idle tool": (bench) => idleToolRow(bench, 300, 2.2),
  "`run --all plan`, 30 units, cold": (bench) => realToolRow(bench, 30, "cold", 5),
  "`run --all plan`, 30 units, warm": (bench) => realToolRow(bench, 30, "warm", 35),
};

function printTable([header = [], ...rows]: readonly (readonly string[])[]): void {
  if (rows.length === 0) return;
  console.log(`\n${[header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}

function cell(cost: Cost | undefined, withMemory = true): string {
  if (!cost) return "";
  const memory = withMemory && cost.memory > 0 ? `, ${cost.memory.toFixed(0)} MiB` : "";
  return `**${cost.cpu.toFixed(2)}** (${cost.wall.toFixed(1)} s${memory})`;
}

function describeMachine({ env, rounds }: Bench): string {
  const version = (tool: string): string =>
    execFileSync(tool, ["--version"], { env, encoding: "utf8" }).replace(/\n.*/s, "");
  const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  const software = `${process.platform}, Node ${process.versions.node}, ${version("terragrunt")}, ${version("tofu")}`;
  return `${hardware}; ${software}. CPU seconds in bold, then wall time and peak memory; medians of ${rounds}.`;
}

async function main(dir: string): Promise<void> {
  const { values } = parseArgs({
    options: { cli: { type: "string" }, only: { type: "string" }, rounds: { type: "string" } },
  });
  const cli = resolve(values.cli ?? join(import.meta.dirname, "../dist/cli/index.js"));
  const only = new RegExp(values.only ?? "");
  const rounds = Number(values.rounds ?? 3);
  const rows = Object.entries(ROWS).filter(([name]) => only.test(name));
  if (!existsSync(cli)) throw new Error(`${cli} does not exist. Build it with: npm run bundle`);
  if (!(rounds >= 1)) throw new Error(USAGE);
  if (rows.length === 0 && !only.test("pool"))
    throw new Error(`--only matches none of: ${[...Object.keys(ROWS), "pool"].join("; ")}`);

  const env = { PATH: process.env.PATH ?? "", HOME: dir, STATE_DIR: join(dir, "state"), CHECKPOINT_DISABLE: "1" };
  const bench: Bench = { dir, env, rounds, tfpr: [process.execPath, cli] };
  console.log(describeMachine(bench));
  const table = [["Work", "tfpr", "Terragrunt", "Bare limit", "Result", "Target"]];
  for (const [name, row] of rows) {
    console.error(`Measuring ${name}`);
    const { tfpr, terragrunt, limit, result, target, met } = await row(bench);
    table.push([
      name,
      cell(tfpr),
      cell(terragrunt),
      cell(limit, name.includes("find")),
      result,
      `${target}: ${met ? "met" : "MISSED"}`,
    ]);
  }
  printTable(table);
  if (only.test("pool")) printTable(await poolTable(bench, 300));
}

const dir = realpathSync(mkdtempSync(join(tmpdir(), "tfpr-bench-")));
try {
  await main(dir);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
} finally {
  rmSync(dir, { recursive: true, force: true });
}
