import { relative } from "node:path";
import { expect, test } from "vitest";
import { call, Estate, source } from "../../packages/tfpr/test/impact/estate.ts";
import { gitHost, pointerTo } from "../../packages/tfpr/test/impact/git-host.ts";
import { green, lastComment, module, story, unit } from "./support/story.ts";

const APP = "live/app/terragrunt.hcl";
const SEED = "db/seed.sql";
const db = (stateDir) => `terraform {
  backend "local" { path = "${stateDir}/db/terraform.tfstate" }
}
resource "terraform_data" "this" { input = "\${file("seed.sql")} \${module.called.value}" }
${call("../vendor/app")}`;

test("a submodule and an LFS file are applied, checked for drift and destroyed, or refused by name", async () => {
  const modules = new Estate({ "main.tf": module("v1") });
  const estate = new Estate({});
  estate.git("clone", "--quiet", modules.dir, "vendor/app");
  estate.git("config", "--file=.gitmodules", "submodule.app.path", "vendor/app");
  estate.git("config", "--file=.gitmodules", "submodule.app.url", relative(estate.dir, modules.dir));
  const lfs = await gitHost({ large: ["select 1;"] });
  const repo = await story(
    { ".lfsconfig": `[lfs]\n  url = ${lfs.url}/store\n` },
    { estate: estate.dir, applied: false, secrets: { TFPR_ENV: 'TF_VAR_upstream="-made-up" # rotated in March\n' } },
  );

  await repo.openApproved({
    "projects.yml": "projects: [{ dir: db, tool: terraform@1.15.5 }]",
    [APP]: unit("app", { config: source("../../vendor/app") })[APP],
    "db/main.tf": db(repo.surroundings.stateDir),
    [SEED]: pointerTo("select 1;"),
  });
  expect((await repo.say("/apply")).gates[1]).toMatchObject(green("2 units applied"));
  expect([repo.live("app"), repo.live("db")]).toEqual(["v1-made-up", "select 1; v1"]);
  await repo.merge(1);
  expect([(await repo.drift()).issues, repo.runner.failedJobs]).toEqual([[], []]);

  const refused = await repo.open({ pr: 2, write: { [SEED]: pointerTo("never pushed") } });
  expect(refused.gates[2].conclusion).toBe("failure");
  expect(lastComment(refused, "db reads the Git LFS file db/seed.sql")).toContain("git lfs push");
  await repo.close(2);

  await repo.open({ pr: 3, write: { "projects.yml": "projects: []" }, delete: ["db", "vendor/app", "live/app"] });
  await repo.say("/destroy -p db", 3);
  await repo.approve(3);
  await repo.say("/apply", 3);
  expect(repo.state("db").resources).toEqual([]);
});
