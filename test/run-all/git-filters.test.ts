import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { estate, INCLUDE, ROOT } from "../execution/estate.ts";

const unit = (module: string, more = "") => `${INCLUDE}terraform { source = "../../modules/${module}" }\n${more}`;
const after = (name: string) => `dependencies { paths = ["../${name}"] }\n`;
const RESOURCE = 'resource "terraform_data" "it" {}\n';

/** On a branch that has just left main. */
function repository(more = {}) {
  const made = estate({
    "root.hcl": ROOT,
    "modules/net/main.tf": 'module "tags" { source = "../tags" }\n',
    "modules/tags/main.tf": "",
    "modules/app/main.tf": RESOURCE,
    "live/size.yml": "size: 1\n",
    "live/vpc/terragrunt.hcl": unit("net"),
    "live/db/terragrunt.hcl": unit("app", `${after("vpc")}inputs = yamldecode(file("../size.yml"))\n`),
    "live/dns/terragrunt.hcl": unit("app"),
    "live/old/terragrunt.hcl": unit("app", "# old\n"),
    ...more,
  });
  const git = (words: string) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...words.split(" ")], {
      cwd: made.root,
      env: made.env,
      stdio: "pipe",
    });
  const commit = (files = {}) => {
    made.write(files);
    git("add -A");
    git("commit -qm change");
  };
  git("init -q");
  made.write({ ".git/info/exclude": ".terragrunt-cache\n.terragrunt-stack\n" });
  commit();
  git("checkout -qb work");
  return {
    ...made,
    git,
    commit,
    all: (words: string, env = {}) => made.tfpr("live", `run --all --non-interactive --parallelism 1 ${words}`, env),
    found: async (words: string) => (await made.tfpr("live", `find ${words}`)).stdout.trim().replaceAll("\n", " "),
    ran: () =>
      made
        .calls()
        .filter(({ args }) => !args.startsWith("init"))
        .map(({ cwd, args }) => `${args.split(" ")[0]} ${/live\/(\w+)/.exec(cwd)?.[1]}`),
  };
}

const AFFECTED = { TG_FILTER_AFFECTED: "true" };

test("only what the branch affects is applied, whatever main has gained since", async () => {
  const { git, commit, all, ran, found } = repository();
  expect([(await all("-- apply", AFFECTED)).code, ran()]).toEqual([0, []]);
  git("checkout -q main");
  commit({ "live/new/terragrunt.hcl": unit("app"), "live/dns/terragrunt.hcl": unit("app", "# later\n") });
  git("checkout -q work");
  commit({ "modules/tags/main.tf": "# edited\n" });
  expect([(await all("--filter-allow-destroy -- apply", AFFECTED)).code, ran()]).toEqual([0, ["apply vpc"]]);
  expect(await found("--filter ...[main]")).toBe("db vpc");

  commit({ "live/size.yml": "size: 2\n", "live/dns/extra.tf": "" });
  expect(await found("--filter [HEAD~1...HEAD]")).toBe("db dns");
  const { stderr } = await all("--filter !./live/db -- apply", AFFECTED);
  expect(ran()).toEqual(["apply dns", "apply vpc"]);
  expect(stderr).toContain("main has changes that HEAD lacks, and an apply would undo them, in: dns");
  expect((await all("destroy", AFFECTED)).stderr).toContain("cannot choose units to destroy");
  git("branch -m main trunk");
  expect([(await all("apply", AFFECTED)).stderr, ran()]).toEqual([
    expect.stringContaining("has no main or master"),
    [],
  ]);
  git("update-ref refs/remotes/origin/trunk trunk");
  git("symbolic-ref refs/remotes/origin/HEAD refs/remotes/origin/trunk");
  git("branch -D trunk");
  expect(await found("--filter-affected")).toBe("db dns vpc");
});

test("what is not committed chooses nothing, and is never applied", async () => {
  const { commit, write, all, ran, git } = repository();
  commit({ "live/size.yml": "size: 2\n" });
  write({ "live/dns/extra.tf": "", "live/db/.terraform.lock.hcl": "" });
  expect((await all("apply", AFFECTED)).stderr).toContain("these differ on disk from HEAD: dns");
  expect(ran()).toEqual(["apply db"]);
  write({ "live/size.yml": "size: 3\n" });
  const refused = await all("apply", AFFECTED);
  expect([refused.code, ran()]).toEqual([1, []]);
  expect(refused.stderr).toContain("not on disk as HEAD has them: db.");
  expect([(await all("plan", AFFECTED)).code, ran()]).toEqual([0, ["plan db"]]);
  git("checkout -qf main");
  expect([(await all("--filter [main...work] apply")).code, ran()]).toEqual([1, []]);
});

test("a unit whose reads a fault hides is not guessed at", async () => {
  const { commit, all, ran } = repository({ "live/odd/terragrunt.hcl": "inputs = {" });
  commit({ "live/size.yml": "size: 2\n" });
  expect((await all("apply", AFFECTED)).stderr).toContain("cannot be told whether [main...HEAD] affects odd");
  expect([(await all("--filter !./odd apply", AFFECTED)).code, ran()]).toEqual([0, ["apply db"]]);
});

test("a removed unit is listed, and destroyed only on request", async () => {
  const { commit, remove, all, ran, found, state, read, top } = repository();
  const real = { TG_TF_PATH: "tofu" };
  await all("--filter old apply", real);
  remove("live/old");
  commit();
  expect(await found("--filter-affected")).toBe("old");
  expect(await found("--filter-affected --filter !source=**/app")).toBe("");
  const spared = await all("--report-file ../../r.json apply", AFFECTED);
  expect([spared.code, ran(), state("live/old").resources.length]).toEqual([0, [], 1]);
  expect(spared.stderr).toContain("[main...HEAD] removes old. Nothing of that is destroyed");
  expect(JSON.parse(read("../r.json"))).toMatchObject([{ Name: "old", Result: "excluded", Ref: "main" }]);

  const allowed = "--filter-affected --filter-allow-destroy --out-dir ../../plans";
  expect((await all(`${allowed} --json-out-dir ../../plans plan`, real)).code).toBe(0);
  expect(JSON.parse(read("../plans/old/tfplan.json")).resource_changes[0].change.actions).toEqual(["delete"]);
  expect([(await all(`${allowed} apply`, real)).code, state("live/old").resources]).toEqual([0, []]);
  expect(readdirSync(`${top}/tmp`)).toEqual([".keep"]);
});

test("removed units go last and in reverse, and not after a failure", async () => {
  const { commit, remove, all, ran, on } = repository();
  for (const name of ["vpc", "db"]) remove(`live/${name}`);
  commit({ "live/dns/extra.tf": "" });
  await all("--filter-allow-destroy apply", AFFECTED);
  expect(ran()).toEqual(["apply dns", "destroy db", "destroy vpc"]);
  on("apply", "exit 1");
  expect([(await all("--filter-allow-destroy apply", AFFECTED)).code, ran()]).toEqual([1, ["apply dns"]]);
});

test.each([
  ["it has prevent_destroy", { "live/old/terragrunt.hcl": unit("app", "prevent_destroy = true\n") }, {}],
  ["it is still needed by live/dns", { "live/dns/terragrunt.hcl": unit("app", after("old")) }, {}],
  ["it looks renamed to live/new", {}, { "live/new/terragrunt.hcl": unit("app", "# old\n") }],
  ["its state is a file in this checkout", { "root.hcl": ROOT.replace('get_env("STATE_DIR")', "get_repo_root()") }, {}],
])("a removed unit is not destroyed when %s", async (reason, before, change) => {
  const { commit, remove, all, ran } = repository(before);
  remove("live/old");
  commit(change);
  const { code, stderr } = await all("--filter-allow-destroy apply", AFFECTED);
  expect([code, ran(), stderr]).toEqual([1, [], expect.stringContaining(reason)]);
});

test("reading= follows modules and inputs, and source= the text as written", async () => {
  const { found, all, ran, tfpr } = repository();
  expect(await found("--filter reading=../modules/tags/*.tf")).toBe("vpc");
  expect(await found("--filter source=../../modules/a*")).toBe("db dns old");
  await all("plan", { TG_QUEUE_INCLUDE_UNITS_READING: "size.yml" });
  expect(ran()).toEqual(["plan db"]);
  await tfpr("live", "plan --filter type=unit|dns");
  expect(ran()).toEqual(["plan dns"]);
});

test("the filters know the units of a stack, also from a remote catalog", async () => {
  const template = `${INCLUDE}terraform { source = "\${get_repo_root()}/modules/app" }\ninputs = values\n`;
  const catalog = repository({ "unit/terragrunt.hcl": template });
  const block = (name: string, source: string, size: string) =>
    `unit "${name}" {\n  source = "${source}"\n  path = "${name}"\n  values = { size = ${size} }\n}\n`;
  const kept =
    block("a", `git::${pathToFileURL(catalog.root)}//unit?ref=main`, 'trimspace(file("size.txt"))') +
    block("b", "../../templates/unit", "1");
  const { commit, write, all, calls, found, tfpr } = repository({
    "templates/unit/terragrunt.hcl": template,
    "live/s/size.txt": "1",
    "live/s/terragrunt.stack.hcl": kept + block("c", "../../templates/unit", "2"),
  });
  const ran = () =>
    calls().flatMap(({ cwd, args }) =>
      args.startsWith("init") ? [] : `${args.split(" ")[0]} ${/-stack\/(\w)/.exec(cwd)?.[1]}`,
    );
  expect(await found("--filter reading=s/size.txt")).toBe("s s/.terragrunt-stack/a");
  await all("--filter reading=../templates/** plan");
  expect(ran()).toEqual(["plan b", "plan c"]);

  commit({ "live/s/size.txt": "2", "live/s/terragrunt.stack.hcl": kept });
  expect(await found("--filter [main]|type=stack")).toBe("s");
  expect(await found("--filter [main]|source=**/app")).toBe("s/.terragrunt-stack/a s/.terragrunt-stack/c");
  expect([(await all("apply", AFFECTED)).stderr, ran()]).toEqual([
    expect.stringContaining("removes s/.terragrunt-stack/c"),
    ["apply a"],
  ]);
  await all("--filter-allow-destroy apply", AFFECTED);
  expect(ran()).toEqual(["apply a", "destroy c"]);
  write({ "live/s/size.txt": "3" });
  expect([(await all("apply", AFFECTED)).code, ran()]).toEqual([1, []]);

  expect((await tfpr("live", "list -l --filter type=stack")).stdout).toBe("Type  Path\nstack s\n");
  write({ "live/s/terragrunt.stack.hcl": block("a", "../../templates/unit", "nope") });
  expect(await tfpr("live", "hcl validate")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("s/terragrunt.stack.hcl:4:"),
  });
});
