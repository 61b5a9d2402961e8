import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { edit, green, module, story, unit } from "./support/story.ts";

const tag = ({ github }, name) => execFileSync("git", ["-C", github.records.repository.path, "tag", name, "main"]);
const fetchers = ({ github }) =>
  [
    ...new Set(github.requests.filter(({ operation }) => operation === "git-http/fetch").map(({ token }) => token)),
  ].sort();

test("a unit that asks git for history gets it, and the variable overrules what is noticed", async () => {
  const ask = (command) => `inputs = { upstream = run_cmd("--terragrunt-quiet", "sh", "-c", "${command}") }`;
  const repo = await story({ "modules/m/main.tf": module("tagged") }, { applied: false });
  tag(repo, "v7");
  const opened = await repo.openApproved({
    ...unit("told", { config: ask("git describe --tags --abbrev=0") }),
    "modules/m/main.tf": module("later"),
    "live/own/terragrunt.hcl": unit("own", {
      config: 'terraform { source = "git::${get_repo_root()}//modules/m?ref=v7" }',
    })["live/own/terragrunt.hcl"],
  });
  const applied = await repo.say("/apply");
  expect([repo.live("told"), repo.live("own")], opened.log).toEqual(["v1v7", "tagged"]);
  expect(applied.log).toContain("Fetching the whole history for");
  // The base has not moved, so the verdict reads no commit.
  expect(fetchers(repo)).toEqual(["ops.yml/prepare", "plan.yml/prepare", "run.yml/apply", "run.yml/plan"]);

  const unnoticed = unit("hidden", { config: ask("echo commits-$($(echo git) rev-list --count HEAD)") });
  await repo.open({ pr: 2, write: unnoticed }).then((seen) => expect(seen.comments.at(-1).body).toContain("commits-1"));
  repo.surroundings.variables.TFPR_FETCH_HISTORY = "true";
  expect((await repo.say("/plan", 2)).comments.at(-1).body).toContain("commits-3");
});

test("in a blobless checkout without credentials, a base that moves during the apply is compared with", async () => {
  const repo = await story({ ...unit("a"), ...unit("b") }, { applied: false });
  repo.runner.checkoutInputs = { "fetch-depth": 0, filter: "blob:none" };
  await repo.openApproved(edit("a", "v2"));
  const { repository } = repo.github.records;
  const moveMain = (write) =>
    repository.setRef("refs/heads/main", repository.commit(repository.tip("main"), { write }, "Move"));
  repo.runner.before.apply = () => moveMain(edit("b", "v2"));
  repo.runner.before.verdict = () => moveMain(edit("b", "v3"));
  expect((await repo.say("/apply")).gates[1]).toMatchObject(green("1 unit applied"));
  expect([repo.live("a"), repo.runner.failedJobs]).toEqual(["v2", []]);
});

test("a stack's catalog may be a tag of the repository itself", async () => {
  const { "live/app/terragrunt.hcl": config, "live/app/main.tf": code } = unit("app");
  const repo = await story(
    { "catalog/app/terragrunt.hcl": config, "catalog/app/main.tf": code, "projects.yml": "terragrunt: { root: live }" },
    { applied: false },
  );
  tag(repo, "v1");
  const stack = 'unit "app" {\n  source = "git::${get_repo_root()}//catalog/app?ref=v1"\n  path = "app"\n}\n';
  const seen = await repo.open({ pr: 1, write: { "live/prod/terragrunt.stack.hcl": stack } });
  expect([seen.comments.at(-1).body, repo.runner.failedJobs]).toEqual([
    expect.stringContaining("terraform_data.this"),
    [],
  ]);
});
