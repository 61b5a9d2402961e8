import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir, totalmem } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { terragrunt } from "../dev/setup/pins.mjs";
import type { Bench, Row } from "./bench.ts";
import { poolTable } from "./pool-model.ts";
import { COUNTED_HEADER, countedCells, markdownTable, TIMED_HEADER, timedCells } from "./tables.ts";

const USAGE = "Usage: npm run bench -- [--cli PATH] [--only REGEX] [--rounds N]";

async function loadRows(): Promise<Row[]> {
  const files = readdirSync(join(import.meta.dirname, "rows")).sort();
  const modules: { rows?: readonly Row[] }[] = await Promise.all(files.map((file) => import(`./rows/${file}`)));
  return modules.flatMap(({ rows }, index) => {
    if (!rows) throw new Error(`bench/rows/${files[index]} must export "rows". Keep helpers outside that folder.`);
    return rows;
  });
}

function describeMachine({ env, rounds }: Bench): string {
  const version = (tool: string): string =>
    execFileSync(tool, ["--version"], { env, encoding: "utf8" }).replace(/\n.*/s, "");
  const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  const software = `${process.platform}, Node ${process.versions.node}, Terragrunt ${terragrunt.version}, ${version("tofu")}`;
  return `${hardware}; ${software}. CPU seconds in bold, then wall time and peak memory; medians of up to ${rounds}.`;
}

async function main(dir: string): Promise<void> {
  const { values } = parseArgs({
    options: { cli: { type: "string" }, only: { type: "string" }, rounds: { type: "string" } },
  });
  const cli = resolve(values.cli ?? join(import.meta.dirname, "../dist/cli/index.js"));
  const only = new RegExp(values.only ?? "");
  const rounds = Number(values.rounds ?? 3);
  const all = await loadRows();
  const rows = all.filter(({ work }) => only.test(work));
  if (!existsSync(cli)) throw new Error(`${cli} does not exist. Build it with: npm run bundle`);
  if (!(rounds >= 1)) throw new Error(USAGE);
  if (rows.length === 0 && !only.test("pool"))
    throw new Error(`--only matches none of: ${[...all.map(({ work }) => work), "pool"].join("; ")}`);

  const env = { PATH: process.env.PATH ?? "", HOME: dir, STATE_DIR: join(dir, "state"), CHECKPOINT_DISABLE: "1" };
  const bench: Bench = { dir, env, rounds, tfpr: [process.execPath, cli] };
  console.log(describeMachine(bench));
  const [timed, counted] = [[TIMED_HEADER], [COUNTED_HEADER]];
  for (const row of rows) {
    const began = performance.now();
    process.stderr.write(`Measuring ${row.work}: `);
    try {
      if (row.kind === "timed") timed.push(timedCells(row.work, await row.measure(bench)));
      else counted.push(countedCells(row.work, await row.measure(bench)));
      console.error(`${((performance.now() - began) / 1000).toFixed(0)} s`);
    } catch (error) {
      // The other rows took minutes, and are still worth printing.
      console.error(messageOf(error));
      process.exitCode = 1;
    }
  }
  const tables = [timed, counted, only.test("pool") ? await poolTable(bench, 300) : []];
  for (const table of tables) if (table.length > 1) console.log(`\n${markdownTable(table)}`);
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
