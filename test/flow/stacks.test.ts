import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { green, lastComment, module, story } from "./support/story.ts";

const STACK = "live/prod/terragrunt.stack.hcl";
const at = (name) => `prod/.terragrunt-stack/${name}`;
const block = (name, tag, rest = "", template = "plain") => `unit "${name}" {
  source = "../../units/${template}"
  path   = "${name}"
  values = { tag = ${tag} }
  ${rest}
}
`;
const READS_NET = `autoinclude {
    dependency "net" { config_path = unit.net.path }
    inputs = { upstream = "\${local.joint}\${dependency.net.outputs.tag}" }
  }`;
const template = (name, config = "") => ({
  [`units/${name}/terragrunt.hcl`]: `include "root" { path = find_in_parent_folders("root.hcl") }\ninputs = { upstream = values.tag }\n${config}`,
  [`units/${name}/main.tf`]: module("t", 'output "tag" { value = var.upstream }\n'),
});
const LOCALS = 'locals { joint = "+" }\n';

test("a stack's units are applied, checked for drift and destroyed, whatever generated files are committed", async () => {
  const [net, app] = [block("net", 'file("tag.txt")'), block("app", '"own"', READS_NET)];
  const repo = await story({
    ...template("plain"),
    [STACK]: LOCALS + net + app + block("old", 'run_cmd("echo", "ran")'),
    "live/prod/tag.txt": "1",
    [`live/${at("net")}/terragrunt.values.hcl`]: 'tag = "stale"\n',
    [`live/${at("net")}/sub/stale.txt`]: "",
    [`live/${at("net")}/stale.tf`]: 'resource "terraform_data" "stale" {}\n',
  });
  const live = () => ["net", "app", "old"].map((name) => repo.live(at(name)));
  expect(live()).toEqual(["t1", "t+1", "tran"]);

  await repo.open({ pr: 1, write: { "live/prod/tag.txt": "2", [STACK]: LOCALS + net + app } });
  await repo.say(`/destroy -p live/${at("old")}`);
  await repo.approve(1);
  expect((await repo.say("/apply")).gates[1].conclusion).toBe("success");
  expect(live()).toEqual(["t2", "t+2", undefined]);
  expect(repo.state(at("net")).resources.map(({ name }) => name)).toEqual(["this"]);

  await repo.merge(1);
  await repo.tamper(at("app"), "t+2", "t+9");
  expect((await repo.drift()).issues.map(({ title }) => title)).toEqual([expect.stringContaining(at("app"))]);
  expect(repo.runner.failedJobs).toEqual([]);
});

test("a unit that Terragrunt runs gets its autoinclude and its stack's secret, and no other block's command runs", async () => {
  const sample = (name) => readFileSync(new URL(`../execution/sops/${name}`, import.meta.url), "utf8");
  const locked = block("locked", 'run_cmd("false")');
  const repo = await story(
    {
      ...template("plain"),
      [STACK]: locked,
      "live/prod/secrets.yaml": sample("secrets.yaml"),
      "projects.yml": "engine: terragrunt\nsteps:\n  pre_plan: [cat terragrunt.autoinclude.hcl]\n",
    },
    { applied: false, secrets: { TFPR_ENV: `SOPS_AGE_KEY=${/AGE-SECRET-KEY-\w+/.exec(sample("key.txt"))[0]}` } },
  );
  const password = 'yamldecode(sops_decrypt_file("secrets.yaml")).db.password';
  await repo.openApproved({
    [STACK]: locked + block("app", '"own"', `autoinclude {\n inputs = { upstream = ${password} }\n}`),
  });
  const seen = await repo.say("/apply");
  expect(seen.gates[1]).toMatchObject(green("1 unit applied"));
  expect(lastComment(seen, at("app"))).toContain("terragrunt engine");
  expect(repo.live(at("app"))).toBe("tmade-up-sops-Pw");
  expect(JSON.stringify([seen.comments, seen.checks])).not.toContain("made-up-sops-Pw");
});
