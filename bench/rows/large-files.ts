import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Bench, estate, type Finding, type Row } from "../bench.ts";
import { type Contender, compare } from "../measure.ts";

const [UNITS, FILES, FILE_BYTES] = [100, 600, 2_000_000];
const AT_ONCE = 50;

export const rows: readonly Row[] = [
  {
    kind: "counted",
    work: "`impact`, 100 units beside 600 JSON files of 2 MB: memory",
    measure: (bench) => memoryRow(bench, "json", ["data/N.json"], 1.25),
  },
  {
    kind: "counted",
    work: "The same as YAML, `.tfvars`, `.tf.json` and a module's data",
    measure: (bench) =>
      memoryRow(bench, "mixed", ["live/N.yaml", "live/N.tfvars", "live/code/N.tf.json", "modules/app/N.json"], 1.25),
  },
];

type Git = (args: readonly string[], input?: string) => string;

/** The estate, whose units read small files of these kinds too, with a change to the file that all of them include. */
function repository(bench: Bench): { cwd: string; git: Git } {
  const cwd = estate(bench, "large-files", UNITS);
  const settings = ["user.name=Bench", "user.email=bench@example.com", "gc.auto=0", "core.compression=1"];
  const git: Git = (args, input = "") =>
    execFileSync("git", [...settings.flatMap((each) => ["-c", each]), ...args], {
      cwd,
      env: bench.env,
      input,
      encoding: "utf8",
    }).trim();
  if (existsSync(join(cwd, ".git"))) return { cwd, git };

  for (const kind of ["json", "tfvars"]) writeFileSync(join(cwd, `live/small.${kind}`), "{}\n");
  const reads = ["json", "tfvars"].map((kind) => `file("\${get_repo_root()}/live/small.${kind}") == ""`);
  appendFileSync(join(cwd, "live/root.hcl"), `\nprevent_destroy = ${reads.join(" || ")}\n`);
  git(["init", "--quiet"]);
  git(["add", "."]);
  git(["commit", "--quiet", "--message=Base"]);
  appendFileSync(join(cwd, "live/root.hcl"), "\n# A change\n");
  git(["commit", "--quiet", "--all", "--message=Head"]);
  // They are never checked out: `impact` reads commits.
  const filler = '"0123456789abcdef",'.repeat(FILE_BYTES / 19);
  for (let first = 0; first < FILES; first += AT_ONCE) {
    const blobs = Array.from({ length: AT_ONCE }, (_, index) => {
      const text = `{"locals":{"n${first + index}":[${filler}0]}}`;
      return `blob\nmark :${index + 1}\ndata ${text.length}\n${text}\nget-mark :${index + 1}\n`;
    });
    appendFileSync(
      join(cwd, ".git/large"),
      `${git(["fast-import", "--quiet", "--big-file-threshold=1m"], blobs.join(""))}\n`,
    );
  }
  return { cwd, git };
}

async function memoryRow(bench: Bench, branch: string, places: readonly string[], most: number): Promise<Finding> {
  const { cwd, git } = repository(bench);
  const ids = readFileSync(join(cwd, ".git/large"), "utf8").trim().split("\n");
  const files = ids.map((id, n) => `M 100644 ${id} ${places[n % places.length]?.replace("N", `large-${n}`)}\n`);
  const commit = `commit refs/heads/${branch}\ncommitter Bench <bench@example.com> 0 +0000\ndata 0\n`;
  const change = `M 100644 ${git(["rev-parse", "HEAD:live/root.hcl"])} live/root.hcl\n`;
  git(
    ["fast-import", "--quiet"],
    `${commit}from ${git(["rev-parse", "HEAD~1"])}\n${files.join("")}\n${commit}${change}`,
  );

  const impact = (head: string): Contender => ({
    argv: [...bench.tfpr, "impact", "--base", `${head}~1`, "--head", head, "--json"],
    cwd,
    didTheWork: (output) => JSON.parse(output).units.length === UNITS,
  });
  const { beside, alone } = await compare(bench, { beside: impact(branch), alone: impact("HEAD") });
  return {
    result: `${beside.memory.toFixed(0)} MiB, and ${alone.memory.toFixed(0)} without them`,
    target: `at most ${most} times`,
    met: beside.memory > 0 && beside.memory <= most * alone.memory,
  };
}
