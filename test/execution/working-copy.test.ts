import { execFileSync } from "node:child_process";
import { existsSync, globSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { estate, hook } from "./estate.ts";

const source = (text, more = "") => `terraform {\n source = "${text}"\n ${more}\n}\n`;
const generate = (name, settings) =>
  `generate "${name}" {\n path = "${name}.tf"\n contents = "# new"\n ${settings}\n}\n`;

async function plan(repo, words = "plan") {
  expect(await repo.tfpr("app", words)).toMatchObject({ code: 0 });
  const { cwd } = repo.calls().at(-1);
  const entries = globSync(["**", "**/.*", ".*/**"], { cwd, withFileTypes: true }).filter((entry) => entry.isFile());
  const names = entries.map((entry) => relative(cwd, join(entry.parentPath, entry.name)));
  return {
    cwd,
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    files: names.filter((name) => !/tfpr-|\.terragrunt-/.test(name)).sort(),
  };
}

test("the unit's files are laid over the source, hidden ones only when asked for", async () => {
  const repo = estate({
    "modules/m/main.tf": "# module",
    "modules/m/notes.md": "",
    "modules/shared.txt": "beside",
    "app/main.tf": "# unit",
    "app/.env": "",
    "app/.keys/a": "",
    "app/.terraform.lock.hcl": "",
    "app/terragrunt.hcl": source("../modules//m", 'include_in_copy = [".keys"]\n exclude_from_copy = ["**/*.md"]'),
  });
  symlinkSync("../modules/shared.txt", repo.path("app/link"));
  symlinkSync("..", repo.path("app/loop"));
  symlinkSync("gone", repo.path("app/dangling"));
  const copy = await plan(repo);
  expect(copy.files).toEqual([".keys/a", ".terraform.lock.hcl", "link", "main.tf", "terragrunt.hcl"]);
  expect(["main.tf", "link", "../shared.txt"].map(copy.read)).toEqual(["# unit", "beside", "beside"]);
});

test("stale files go, edited copies are restored, and what the tool made stays", async () => {
  const repo = estate({
    "m/main.tf": "# module",
    "m/old.tf": "",
    "app/main.tf": "# unit",
    "app/terraform.tfstate": "first",
    "app/terragrunt.hcl": source("../m") + generate("made", 'if_exists = "error"'),
  });
  const { cwd } = await plan(repo);
  for (const name of ["terraform.tfstate", "saved.plan", "terragrunt.hcl"])
    writeFileSync(join(cwd, name), "by the tool");
  repo.remove("m/old.tf");
  repo.remove("app/main.tf");
  expect((await plan(repo)).read("terragrunt.hcl")).toContain("generate");
  repo.write({ "app/terragrunt.hcl": source("../m") });
  const copy = await plan(repo);
  expect(copy.files).toEqual(["main.tf", "saved.plan", "terraform.tfstate", "terragrunt.hcl"]);
  expect([copy.read("main.tf"), copy.read("terraform.tfstate")]).toEqual(["# module", "by the tool"]);
});

test("--source-update clears the copy, but never a state file", async () => {
  const repo = estate({ "app/main.tf": "", "app/terragrunt.hcl": "" });
  const { cwd } = await plan(repo);
  for (const name of ["terraform.tfstate", "junk"]) writeFileSync(join(cwd, name), "");
  expect((await plan(repo, "plan --source-update")).files).toEqual(["main.tf", "terraform.tfstate", "terragrunt.hcl"]);
});

test("--source, --source-map and --download-dir move the module and the copy", async () => {
  const repo = estate({
    "other/m/main.tf": "# other",
    "app/terragrunt.hcl": source("git::https://example.invalid/r.git//m?ref=v1"),
  });
  expect((await plan(repo, "plan --source ../other//m")).read("main.tf")).toBe("# other");
  const mapped = await plan(
    repo,
    "plan --source-map git::https://example.invalid/r.git=../other --download-dir copies",
  );
  expect(mapped.read("main.tf")).toBe("# other");
  expect(relative(repo.root, mapped.cwd)).toMatch(/^app\/copies\/[\w-]{27}\/[\w-]{27}\/m$/);
});

test("a branch is resolved again on each run, in a copy that Terragrunt can use in between", async () => {
  const repo = estate({ "../origin/m/main.tf": "# one", "../origin/m/old.tf": "", "../origin/m/.hidden": "" });
  const origin = join(repo.top, "origin");
  const commit = () =>
    execFileSync(
      "sh",
      ["-c", "git init -qb main && git add -A && git -c user.name=t -c user.email=t@example.invalid commit -qm change"],
      { cwd: origin, env: repo.env, stdio: "pipe" },
    );
  commit();
  repo.write({ "app/terragrunt.hcl": source(`git::file://${origin}//m?ref=main`) });
  const first = await plan(repo);
  expect(first.files).toContain(".hidden");
  writeFileSync(join(first.cwd, "terraform.tfstate"), "kept");
  expect(await repo.terragrunt("app", "plan")).toMatchObject({ code: 0 });
  expect(repo.calls().at(-1).cwd).toBe(first.cwd);
  repo.write({ "../origin/m/main.tf": "# two" });
  repo.remove("../origin/m/old.tf");
  commit();
  const second = await plan(repo);
  expect(["main.tf", "terraform.tfstate"].map(second.read)).toEqual(["# two", "kept"]);
  expect(second.files).not.toContain("old.tf");
});

const GIT_SETTINGS = '[user]\nname = t\nemail = t@example.invalid\n[protocol "file"]\nallow = always\n';

test("git answers for the module in the copy of a git source, as it does under Terragrunt", async () => {
  const repo = estate({ "../origin/m/main.tf": "", "../inner/a": "", "../.gitconfig": GIT_SETTINGS });
  const origin = join(repo.top, "origin");
  const sh = (cwd, script) => execFileSync("sh", ["-ec", script], { cwd, env: repo.env, stdio: "pipe" }).toString();
  sh(join(repo.top, "inner"), "git init -qb main; git add -A; git commit -qm inner; git tag inner-1");
  sh(origin, "git init -qb main; git submodule add -q ../inner m/inner; git add -A; git commit -qm one");
  sh(origin, "git tag -am one v1; git commit -q --allow-empty -m two");
  const ASK = "git describe --tags --dirty; git rev-parse --abbrev-ref HEAD; git -C inner describe --tags";
  const answers = async (query) => {
    repo.write({ "app/terragrunt.hcl": source(`git::file://${origin}//m${query}`) });
    return sh((await plan(repo)).cwd, ASK);
  };
  const native = await answers("?ref=main");
  expect(native).toMatch(/^v1-1-g\w+\nmain\ninner-1\n$/);
  repo.remove("app/.terragrunt-cache");
  expect(await repo.terragrunt("app", "plan")).toMatchObject({ code: 0 });
  expect(sh(repo.calls().at(-1).cwd, ASK)).toBe(native);
  expect(await answers("")).toBe(native);
  expect(await answers("?ref=v1&depth=1")).toBe("v1\nHEAD\ninner-1\n");
  sh(origin, "git tag v2");
  expect(await answers("?ref=v2")).toBe("v2\nHEAD\ninner-1\n");
});

const SIGNED = "# Generated by Terragrunt. Sig: nIlQXj57tbuaRZEa\n";

test.each([
  ['if_exists = "skip"', "# mine", "# mine"],
  ['if_exists = "overwrite"', "# mine", `${SIGNED}# new`],
  ['if_exists = "overwrite_terragrunt"\n disable_signature = true', `${SIGNED}# old`, "# new"],
  ['if_exists = "error"\n disable = true', "# mine", "# mine"],
  ['if_exists = "error"\n disable = true\n if_disabled = "remove"', "# mine", undefined],
  ['if_exists = "error"\n disable = true\n if_disabled = "remove_terragrunt"', SIGNED, undefined],
])("generate with %j over %j", async (settings, existing, expected) => {
  const repo = estate({ "app/main.tf": "", "app/x.tf": existing, "app/terragrunt.hcl": generate("x", settings) });
  const copy = await plan(repo);
  expect(copy.files.includes("x.tf") ? copy.read("x.tf") : undefined).toBe(expected);
  expect(repo.read("app/x.tf")).toBe(existing);
});

test.each([
  [generate("main", 'if_exists = "error"'), 'generate "main" may not replace main.tf'],
  [generate("main", 'if_exists = "overwrite_terragrunt"'), 'if_exists = "overwrite_terragrunt" protects it'],
  [generate("main", 'if_exists = "skip"\n disable = true\n if_disabled = "remove_terragrunt"'), "if_disabled"],
  ['remote_state {\n backend = "azurerm"\n config = {}\n}', 'its module has no backend "azurerm" block'],
  [source("../missing"), "missing is not a directory. Correct terraform.source."],
  ['terraform {\n exclude_from_copy = ["*.tf"]\n}', "app has no module"],
])("nothing runs for %j", async (config, message) => {
  const repo = estate({ "app/main.tf": "# mine", "app/terragrunt.hcl": config });
  expect(await repo.tfpr("app", "plan")).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(repo.calls()).toEqual([]);
});

test.each([true, false])("copy_terraform_lock_file = %s", async (wanted) => {
  const repo = estate({
    "m/main.tf": "",
    "app/terragrunt.hcl": source("../m", `copy_terraform_lock_file = ${wanted}`),
  });
  repo.on("init", "echo locked >.terraform.lock.hcl");
  await plan(repo);
  expect(existsSync(repo.path("app/.terraform.lock.hcl"))).toBe(wanted);
  await repo.tfpr("app", "plan");
  expect(repo.commands()).toEqual(["plan"]);
});

test("init-from-module hooks run when the copy changes, and what they add to the unit is copied", async () => {
  const repo = estate({
    "m/main.tf": "",
    "app/terragrunt.hcl": source("../m", hook("after", "fetched", ["init-from-module"])),
  });
  repo.on("fetched", "echo '# added' >added.tf");
  expect((await plan(repo)).files).toContain("added.tf");
  await repo.tfpr("app", "plan");
  expect(repo.commands()).toEqual(["plan"]);
  repo.write({ "m/main.tf": "# edited" });
  await repo.tfpr("app", "plan");
  expect(repo.commands()).toEqual(["fetched", "plan"]);
});

test("what a hook of init edits is still edited on the next run", async () => {
  const repo = estate({ "m/main.tf": "", "app/terragrunt.hcl": source("../m", hook("before", "patch", ["init"])) });
  repo.on("patch", "echo '# patched' >>main.tf");
  await plan(repo);
  expect((await plan(repo)).read("main.tf")).toBe("# patched\n");
});
