import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { promisify } from "node:util";
import { World, type WorldOptions } from "@tf-pr-ops/rehearsal/world/world";
import type { Bench, Finding, Row } from "../bench.ts";

const UNITS = 300;

export const rows: readonly Row[] = [
  {
    kind: "counted",
    work: "Bytes that a plan job fetches, at 20,000 commits",
    measure: (bench) => fetchRow(bench, 20_000),
  },
];

const ROOT = `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATE_DIR")}/\${path_relative_to_include()}/terraform.tfstate" }
}
`;
const folderOf = (unit: number): string => `live/team-${unit % 15}/app-${unit}`;

/** A unit's configuration after an edit. No two are alike. */
function config(edit: number): string {
  const value = (key: number): string => createHash("sha1").update(`${edit} ${key}`).digest("hex");
  const inputs = Array.from({ length: 8 }, (_, key) => `  key_${key} = "${value(key)}"\n`);
  return `include "root" { path = find_in_parent_folders("root.hcl") }\ninputs = {\n${inputs.join("")}}\n`;
}

/** Adds commits to `main`, each of which edits one unit. */
function addHistory({ env }: Bench, gitDir: string, commits: number): void {
  const stream = Array.from({ length: commits }, (_, n) => {
    const [text, message] = [config(UNITS + n), `Change ${n}`];
    const header = `commit refs/heads/main\ncommitter Bench <bench@example.com> ${1.6e9 + 600 * n} +0000\n`;
    const edit = `M 100644 inline ${folderOf(n % UNITS)}/terragrunt.hcl\ndata ${text.length}\n${text}\n`;
    return `${header}data ${message.length}\n${message}\n${n === 0 ? "from refs/heads/main^0\n" : ""}${edit}`;
  });
  execFileSync("git", ["fast-import", "--quiet"], { cwd: gitDir, env, input: stream.join("") });
}

/**
 * The most that the git server sends to any one job, for its checkout, the engine's fetches and the ledger. The pull
 * request has two commits and removes a unit, so that a plan needs the base too, and the base moves before the apply.
 */
async function fetchRow(bench: Bench, commits: number): Promise<Finding> {
  // The tests have no types, so the compiler must not follow this import.
  const { InProcessRunner } = await import(new URL("../../test/flow/support/in-process.ts", import.meta.url).href);
  const runner = new InProcessRunner();
  runner.checkouts.remembers = false;
  const units = Array.from({ length: UNITS }, (_, unit) => [
    [`${folderOf(unit)}/terragrunt.hcl`, config(unit)],
    [`${folderOf(unit)}/main.tf`, 'resource "terraform_data" "this" {}\n'],
  ]);
  const files = { "live/root.hcl": ROOT, ...Object.fromEntries(units.flat()) };
  const azure = { certPath: "", signInUrl: "", tableUrl: undefined };
  const options: WorldOptions = { runner: runner.run, azure, withAzure: false, files };
  const repo = await World.create(options);
  try {
    const { github } = repo;
    const { repository, url, fullName } = github.records;
    addHistory(bench, repository.path, commits);

    const most = new Map<string, number>();
    const count = async <T>(work: () => Promise<T>): Promise<T> => {
      const first = github.requests.length;
      const result = await work();
      const sums = new Map<string, number>();
      for (const { token, bytes = 0 } of github.requests.slice(first)) sums.set(token, (sums.get(token) ?? 0) + bytes);
      for (const [token, bytes] of sums) {
        const job = token.replace(/.*\//, "");
        most.set(job, Math.max(most.get(job) ?? 0, bytes));
      }
      return result;
    };
    const clone = (name: string, ...flags: string[]): Promise<unknown> => {
      const header = `http.extraHeader=Authorization: token ${github.mintToken(name, { contents: "read" })}`;
      const args = ["-c", header, "clone", "--quiet", "--bare", ...flags, `${url}/${fullName}`, join(bench.dir, name)];
      return count(() => promisify(execFile)("git", args, { env: bench.env }));
    };
    await clone("shallow", "--depth=1");
    await clone("whole");

    repo.activity.open({ pr: 1, delete: [folderOf(1)] });
    await count(() => repo.push({ pr: 1, write: { [`${folderOf(0)}/terragrunt.hcl`]: config(-1) } }));
    await count(() => repo.comment({ pr: 1, body: `/destroy -p ${folderOf(1)}`, as: "writer" }));
    await repo.approve(1);
    runner.before.apply = (): void => moveMain(repo);
    const { gates, log } = await count(() => repo.comment({ pr: 1, body: "/apply", as: "writer" }));
    if (gates[1]?.conclusion !== "success") throw new Error(`The pull request was not applied:\n${log}`);

    const kB = (name: string): string => `${Math.round((most.get(name) ?? 0) / 1000).toLocaleString("en")} kB`;
    const ratio = (most.get("plan") ?? 0) / (most.get("shallow") ?? 0);
    const others = `Discovery ${kB("prepare")}, apply ${kB("apply")}, verdict ${kB("verdict")}; all history ${kB("whole")}`;
    return {
      result: `${kB("plan")}, ${ratio.toFixed(2)} times. ${others}`,
      target: "within twice a depth-1 clone",
      met: ratio > 0 && ratio <= 2,
    };
  } finally {
    await repo.dispose();
  }
}

function moveMain({ github }: World): void {
  const { repository } = github.records;
  const write = { [`${folderOf(2)}/terragrunt.hcl`]: config(-2) };
  repository.setRef("refs/heads/main", repository.commit(repository.tip("main"), { write }, "Move on"));
}
