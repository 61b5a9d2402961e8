import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dependency, Estate } from "./estate.ts";

const MAIN = join(import.meta.dirname, "../../src/cli/main.ts");
const impact = (cwd: string, ...args: string[]) =>
  spawnSync(process.execPath, [MAIN, "impact", ...args], { cwd, encoding: "utf8", env: { PATH: process.env.PATH } });

function changedEstate() {
  const estate = new Estate({
    "live/vpc/terragrunt.hcl": 'locals {\n  a = run_cmd("touch", "ran")\n}\n',
    "live/app/terragrunt.hcl": dependency("../vpc"),
    "live/old/terragrunt.hcl": "",
  });
  estate.branch({ "live/vpc/main.tf": "", "live/old": null, "stray.tf": "" });
  return estate;
}

test("--json prints the contract from a subdirectory, and runs none of the change's code", () => {
  const { dir } = changedEstate();
  const { status, stdout, stderr } = impact(join(dir, "live/app"), "--base", "main", "--json");
  expect([status, stderr, existsSync(join(dir, "live/vpc/ran"))]).toEqual([0, "", false]);
  expect(JSON.parse(stdout)).toEqual({
    units: [
      { label: "live/vpc", reasons: ["live/vpc/main.tf → live/vpc"] },
      { label: "live/app", reasons: ["live/vpc/main.tf → live/vpc → live/app"] },
    ],
    removed: ["live/old"],
    unattributed: ["stray.tf"],
  });
});

test("the text says what would be planned and why, for any head", () => {
  const estate = changedEstate();
  estate.moveMain({ "live/app/main.tf": "" });
  expect(impact(estate.dir, "--base", "main", "--head", "pr").stdout).toBe(`2 units to plan:
  live/vpc
    live/vpc/main.tf → live/vpc
  live/app
    live/vpc/main.tf → live/vpc → live/app

1 unit removed:
  live/old

1 Terraform path changed outside the planned units:
  stray.tf

Behind main, which must be merged in before an apply:
  live/app: live/app/main.tf
`);
});

test("a broken unit fails the command with its line, beside the result", () => {
  const estate = changedEstate();
  estate.commit({ "live/app/terragrunt.hcl": "\ninputs = {{" });
  const { status, stdout, stderr } = impact(estate.dir, "--base", "main", "--json");
  expect([status, JSON.parse(stdout).units.length]).toEqual([1, 2]);
  expect(stderr).toContain("live/app/terragrunt.hcl:2:");
});

test("without --base it says what to type", () => {
  expect(impact(import.meta.dirname)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--base origin/main"),
  });
});

test("--scope changed, or the base's plan.scope, tells the units to plan from those that wait for outputs and those left out", () => {
  const unit = (name: string, more = "") => ({
    [`${name}/terragrunt.hcl`]: `${more}inputs = { size = yamldecode(file("../sizes.yaml")).${name} }\n`,
    [`${name}/main.tf`]: 'variable "size" {}\n',
  });
  const sizes = (vpc: number) => ({ "sizes.yaml": `{ vpc: ${vpc}, app: 1, dns: 1 }` });
  const estate = new Estate({ ...unit("vpc"), ...unit("app", dependency("../vpc")), ...unit("dns"), ...sizes(1) });
  estate.branch(sizes(2));
  expect(impact(estate.dir, "--base", "main", "--scope", "changed").stdout).toBe(`1 unit to plan:
  vpc
    sizes.yaml → vpc
    changed inputs: size

1 unit to plan only if an upstream's outputs change:
  app
    sizes.yaml → app
    sizes.yaml → vpc → app
    waits for the plan of vpc

1 unit left out, since all that reaches the tool is the same:
  dns
    sizes.yaml → dns
`);
  estate.moveMain({ "projects.yml": "plan: { scope: changed }" });
  expect(JSON.parse(impact(estate.dir, "--base", "main", "--head", "pr", "--json").stdout)).toEqual({
    units: [
      {
        label: "vpc",
        reasons: ["sizes.yaml → vpc"],
        obstacles: [{ kind: "differs", part: "inputs", names: ["size"] }],
      },
      { label: "app", reasons: ["sizes.yaml → app", "sizes.yaml → vpc → app"], only_if_outputs_change: ["vpc"] },
    ],
    removed: [],
    unattributed: [],
    left_out: [{ label: "dns", reasons: ["sizes.yaml → dns"], why: "all that reaches the tool is the same" }],
  });
});
