import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Finding, Row } from "../bench.ts";
import { makePlan, type PlanKind } from "../make-plan.ts";
import { type Contender, compare, type Lab, measure } from "../measure.ts";

const MIB_IN_MB = 2 ** 20 / 1e6;
/** A plan on a state that would not last is refused. Nothing reads this one. */
const BACKEND = { type: "local", config: { path: "/srv/state/terraform.tfstate" } };

export const rows: readonly Row[] = [
  { kind: "counted", work: "A plan of 20,000 creates: memory", measure: (lab) => planRow(lab, "creates", 20_000, 500) },
  {
    kind: "counted",
    work: "A plan of 20,000 updates, all drifted: memory",
    measure: (lab) => planRow(lab, "updates", 20_000, 500),
  },
];

/** Prints what was prepared in `dir`. */
const replayingTool = (dir: string): string => `#!/bin/sh
case "$1" in
  --version | -version | version) echo "OpenTofu v1.11.5" ;;
  init) mkdir -p .terraform && echo '${JSON.stringify({ backend: BACKEND })}' > .terraform/terraform.tfstate ;;
  plan) cat "${dir}/plan.txt" ;;
  show) cat "${dir}/plan.json" ;;
esac
`;

/** The peak memory of a plan job's own process. It runs from the source, since only the action plans for review. */
async function planRow(lab: Lab, kind: PlanKind, resources: number, megabytes: number): Promise<Finding> {
  const dir = join(lab.dir, `plan-${kind}`);
  mkdirSync(dir);
  const tool = join(dir, "tool");
  writeFileSync(tool, replayingTool(dir), { mode: 0o755 });

  const cwd = join(dir, "repository");
  mkdirSync(join(cwd, "live"), { recursive: true });
  const git = (...args: string[]): string =>
    execFileSync("git", ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", ...args], {
      cwd,
      env: lab.env,
      encoding: "utf8",
    }).trim();
  const commit = (): string => {
    git("add", ".");
    git("commit", "--quiet", "--allow-empty", "--message=Change");
    return git("rev-parse", "HEAD");
  };
  git("init", "--quiet", "--initial-branch=main");
  const base = commit();
  git("checkout", "--quiet", "--detach");
  writeFileSync(join(cwd, "live/terragrunt.hcl"), "");
  writeFileSync(join(cwd, "live/main.tf"), `terraform {\n  backend "local" { path = "${BACKEND.config.path}" }\n}\n`);
  const head = commit();

  const jobOn = (size: number): Contender => {
    makePlan(dir, lab.env, kind, size);
    const title = kind === "creates" ? `${size} to add` : `${size} to change`;
    return {
      argv: [process.execPath, join(import.meta.dirname, "../plan-job.ts"), base, head],
      cwd,
      env: { TG_TF_PATH: tool, RUNNER_TEMP: dir, NODE_COMPILE_CACHE: join(lab.dir, "compiled") },
      didTheWork: (output) => output.includes(title) && /^Reported in \d{4,} /m.test(output),
    };
  };
  // Stripping the types takes memory that the bundle does not need, so a small plan fills the compile cache first.
  await measure(lab, jobOn(5));
  const { tfpr } = await compare(lab, { tfpr: jobOn(resources) });
  const peak = tfpr.memory * MIB_IN_MB;
  return {
    result: `${peak.toFixed(0)} MB, in ${tfpr.cpu.toFixed(0)} CPU seconds`,
    target: `under ${megabytes} MB`,
    met: peak > 0 && peak < megabytes,
  };
}
