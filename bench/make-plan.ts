// Large plans, made by multiplying a small real one: the tool would take many minutes over 20,000 resources.
import { execFileSync } from "node:child_process";
import { closeSync, openSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";

export type PlanKind = "creates" | "updates";

const SAMPLES = 5;
/** Stands in every name and secret of a sample, and gives way to the number of its copy. */
const COPY = "c0py";
const LIST = /"@list(\d+)"/;

/** Every resource has a password of its own, and an update rotates one in five. */
const configuration = (version: number): string => `
resource "terraform_data" "server_${COPY}" {
  count = ${SAMPLES}
  input = {
    name       = "server-${COPY}-\${count.index}"
    arn        = "arn:aws:rds:eu-west-1:123456789012:db:server-${COPY}-\${count.index}"
    class      = "db.m${version + 5}g.large"
    engine     = "postgres"
    port       = 5432
    encrypted  = true
    multi_az   = false
    subnets    = ["subnet-0a1b2c3d4e5f${COPY}", "subnet-1a2b3c4d5e6f${COPY}"]
    password   = sensitive("${COPY}\${substr(sha256("\${count.index}\${count.index == 0 ? ${version} : 0}"), 0, 20)}")
    storage    = [{ size = 100, type = "gp3", iops = 3000, throughput = 125 }]
    ingress    = [for port in [443, 5432] : { port = port, protocol = "tcp", cidrs = ["10.0.0.0/16"] }]
    tags       = { team = "platform", stage = "production", release = "v${version}", owner = "team-${COPY}" }
  }
}
`;

/** Writes `plan.txt` and `plan.json` in `dir`, as `plan` and `show -json` would print them. */
export function makePlan(dir: string, env: NodeJS.ProcessEnv, kind: PlanKind, resources: number): void {
  const tofu = (...args: string[]): string => execFileSync("tofu", args, { cwd: dir, env, encoding: "utf8" });
  if (kind === "updates") {
    writeFileSync(join(dir, "main.tf"), configuration(1));
    tofu("apply", "-auto-approve");
  }
  writeFileSync(join(dir, "main.tf"), configuration(2));
  const text = tofu("plan", "-no-color", "-out=saved");
  const plan = JSON.parse(tofu("show", "-json", "saved"));
  // This resource cannot drift, but drift has the form of a change.
  if (kind === "updates") plan.resource_drift = plan.resource_changes;

  const copies = resources / SAMPLES;
  const textParts = text.split(/((?:^.*: Refreshing state.*\n)+|^ {2}# [\s\S]*\n(?=Plan: ))/m);
  writeCopies(join(dir, "plan.txt"), textParts, copies, "");

  const lists: string[] = [];
  const outline = JSON.stringify(plan, (key, value) =>
    /^resource(s|_changes|_drift)$/.test(key) ? [`@list${lists.push(JSON.stringify(value).slice(1, -1)) - 1}`] : value,
  );
  const jsonParts = outline.split(LIST).map((part, at) => (at % 2 === 1 ? (lists[Number(part)] ?? "") : part));
  writeCopies(join(dir, "plan.json"), jsonParts, copies, ",");
}

/** Every second part is repeated. */
function writeCopies(path: string, parts: readonly string[], copies: number, separator: string): void {
  const file = openSync(path, "w");
  for (const [at, part] of parts.entries()) {
    for (let copy = 0; copy < (at % 2 === 1 ? copies : 1); copy++)
      writeSync(file, (copy > 0 ? separator : "") + part.replaceAll(COPY, String(copy).padStart(5, "0")));
  }
  closeSync(file);
}
