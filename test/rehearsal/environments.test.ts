import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../packages/rehearsal/test/github/fixture.ts";
import { commentsWith, rehearse, SLOW } from "./rehearse.ts";

const STAGES = ["dev", "prod"];

const PROJECTS = `environments:
  - { name: dev, units: live/dev }
  - { name: prod, units: live/prod, approvers: admin, after: dev, runner: production }
`;

/** Whenever it is planned or applied, it notes the variables and secrets of any environment that it can see. */
const unit = (stage) => `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATE_DIR")}/${stage}.tfstate" }
}
terraform {
  source = "../../module"
  before_hook "seen" {
    commands = ["plan", "apply"]
    execute  = ["sh", "-c", "echo ${stage} $(env | grep -Eo '(role|key)-of-[a-z-]+' | sort -u) >> $STATE_DIR/seen"]
  }
}
`;
const module = (value) => ({ "module/main.tf": `resource "terraform_data" "this" { input = "${value}" }\n` });

test(
  "a change is promoted from dev to prod, each under its own environment, once prod's approver agrees",
  SLOW,
  async () => {
    const dir = scratch();
    const files = {
      ...module("v1"),
      "projects.yml": PROJECTS,
      "live/dev/terragrunt.hcl": unit("dev"),
      "live/prod/terragrunt.hcl": unit("prod"),
    };
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(dir, "estate", path)), { recursive: true });
      writeFileSync(join(dir, "estate", path), text);
    }
    const names = ["plan", "apply", ...STAGES.flatMap((stage) => [`${stage}-plan`, `${stage}-apply`])];
    const environments = Object.fromEntries(
      names.map((name, index) => [
        name,
        { variables: { [`ROLE_${index}`]: `role-of-${name}` }, secrets: { TFPR_ENV: `KEY=key-of-${name}` } },
      ]),
    );
    const ownMap = 'environments: [{ name: dev, units: "live/**", plan: prod-apply, apply: prod-apply }]\n';
    const apply = { comment: { pr: 1, body: "/apply" } };
    const seen = { shell: 'cd "$STATE_DIR"; uniq seen | sort; rm seen' };
    const steps = await rehearse(dir, {
      estate: "estate",
      applied: true,
      azure: false,
      environments,
      steps: [
        seen,
        { open: { pr: 1, write: { ...module("v2"), "projects.yml": ownMap } } },
        seen,
        { approve: 1 },
        apply,
        seen,
        { approve: { pr: 1, as: "admin" } },
        apply,
        seen,
      ],
    });
    const [inMain, opened, inPlans, , first, inFirst, , second, inSecond] = steps;
    const lines = ({ log }) => log.trim().split("\n");
    const own = (stage, mode) => `${stage} key-of-${stage}-${mode} role-of-${stage}-${mode}`;

    expect(lines(inMain)).toEqual([own("dev", "apply"), own("prod", "apply")]);
    expect(lines(inPlans), opened.log).toEqual([own("dev", "plan"), own("prod", "plan")]);
    expect(commentsWith(opened, "`environments`: in effect after the merge")).toHaveLength(1);

    expect(lines(inFirst), first.log).toEqual([own("dev", "apply")]);
    expect(first.gates[1]).toEqual({ conclusion: "failure", title: expect.stringContaining("admin") });

    expect(lines(inSecond), second.log).toEqual([own("prod", "apply")]);
    expect(second.gates[1]).toEqual({ conclusion: "success", title: "2 units applied" });
    for (const stage of STAGES) expect(readFileSync(join(dir, "state", `${stage}.tfstate`), "utf8")).toContain('"v2"');
    expect([opened.log, first.log, second.log].join()).not.toContain("key-of-");
  },
);
