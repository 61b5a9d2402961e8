import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test, vi } from "vitest";
import { makeEstate } from "../../bench/make-estate.ts";
import { estate } from "../execution/estate.ts";

const MAIN = join(import.meta.dirname, "../../packages/tfpr/src/cli/main.ts");
const after = (...paths: string[]) => `dependencies {\n  paths = ${JSON.stringify(paths)}\n}\n`;
const inUnit = (name: string, script: string) => `case "$PWD" in */${name}/.terragrunt-cache/*) ${script} ;; esac\n`;

/** Units by their configurations, each with an empty module. */
function units(configs: Record<string, string>, files: Record<string, string> = {}) {
  const pairs = Object.entries(configs).flatMap(([dir, text]) => [
    [`${dir}/terragrunt.hcl`, text],
    [`${dir}/main.tf`, ""],
  ]);
  const made = estate({ ...Object.fromEntries(pairs), ...files });
  const calls = () => made.calls().filter(({ args }) => !args.startsWith("init"));
  return {
    ...made,
    arguments: () => calls().map(({ args }) => args),
    /** The units that have run since the last look, in order. */
    ran: () =>
      calls()
        .map(({ cwd }) => relative(made.root, cwd).replace(/\/\.terragrunt-cache.*/, ""))
        .join(" "),
    all: (words: string, dir = ".") => made.tfpr(dir, `run --all --non-interactive --parallelism 1 ${words}`),
    /** The real process, for what concerns standard input and signals. */
    start(words: string) {
      const child = spawn(process.execPath, [MAIN, ...words.split(" ")], { cwd: made.root, env: made.env });
      const chunks: Buffer[] = [];
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => chunks.push(chunk));
      return { child, ended: once(child, "close").then(([code]) => ({ code, output: `${Buffer.concat(chunks)}` })) };
    },
  };
}

const CHAIN = { vpc: "", db: after("../vpc"), app: after("../db"), dns: "" };

test("units run after their dependencies, longest chain first, and are destroyed before them", async () => {
  const { all, ran } = units(CHAIN);
  expect((await all("apply")).code).toBe(0);
  expect(ran()).toBe("vpc db app dns");
  for (const words of ["destroy", "-- apply -destroy"]) {
    await all(words);
    expect(ran()).toBe("app db dns vpc");
  }
  await all("--queue-ignore-dag-order plan");
  expect(ran()).toBe("app db dns vpc");
});

test("a unit starts while a stranger at its dependency's depth is still running", async () => {
  const { tfpr, on } = units({ slow: "", dns: "", cache: after("../dns") });
  const waitForCache = 'for i in $(seq 600); do [ -f "$TOP/cache-ran" ] && exit 0; sleep 0.1; done; exit 1';
  on("plan", inUnit("slow", waitForCache) + inUnit("cache", 'touch "$TOP/cache-ran"'));
  expect((await tfpr(".", "plan --all --parallelism 2")).code).toBe(0);
});

test("a failure skips only its descendants, and the table says why", async () => {
  const { all, ran, on } = units(CHAIN);
  on("plan", inUnit("vpc", "echo broken >&2; exit 3"));
  const { code, stdout, stderr } = await all("plan");
  expect([code, ran()]).toEqual([1, "vpc dns"]);
  expect(stderr).toMatch(/\[vpc\] \w+: broken/);
  expect(stdout.replace(/ +\d+\.\ds/g, " T")).toBe(`
Unit  Result        Time
dns   succeeded T
db    skipped             because vpc failed
app   skipped             because vpc failed
vpc   failed T  exit code 3
4 units in T: 1 succeeded, 2 skipped, 1 failed
`);
  expect((await all("--fail-fast plan")).stdout).toMatch(/dns +skipped +because of --fail-fast/);
  expect(ran()).toBe("vpc");
  expect([(await all("--queue-ignore-errors plan")).code, ran()]).toEqual([1, "vpc db app dns"]);
});

test("the detailed exit code is 2 for any change, and 1 for any failure", async () => {
  const { all, ran, on } = units(CHAIN);
  expect((await all("-- plan -detailed-exitcode")).code).toBe(0);
  ran();
  on("plan", inUnit("vpc", "exit 2"));
  expect([(await all("-- plan -detailed-exitcode")).code, ran()]).toEqual([2, "vpc db app dns"]);
  expect((await all("plan")).code).toBe(1);
  on("plan", inUnit("vpc", "exit 2") + inUnit("app", "exit 1"));
  expect((await all("-- plan -detailed-exitcode")).code).toBe(1);
});

test("changes are no failure when a unit asks for the detailed exit code itself", async () => {
  const detailed =
    'terraform {\n  extra_arguments "d" {\n    commands = ["plan"]\n    arguments = ["-detailed-exitcode"]\n  }\n}\n';
  const { all, ran, on } = units({ vpc: detailed, db: after("../vpc") });
  on("plan", inUnit("vpc", "exit 2"));
  expect([(await all("plan")).code, ran()]).toEqual([2, "vpc db"]);
});

test("no unit can wait for an answer, and saved plans are applied from where they were written", async () => {
  const made = units({ vpc: "" });
  await made.all("apply");
  await made.all("--out-dir plans plan");
  await made.all("--out-dir plans apply");
  const plan = made.path("plans/vpc/tfplan.tfplan");
  expect(made.arguments()).toEqual([
    "apply -auto-approve -input=false",
    `plan -input=false -out=${plan}`,
    `apply -auto-approve -input=false ${plan}`,
  ]);
});

test("Go collects garbage less often in an init, but not in a plan or against the user's setting", async () => {
  const { tfpr, on, env: machine } = units({ vpc: "" });
  delete machine.GOGC;
  for (const command of ["init", "plan"]) on(command, `echo "${command} GOGC=$GOGC."`);
  const printed = async (words: string, env = {}) =>
    Object.values(await tfpr(".", words, env))
      .join()
      .match(/\w+ GOGC=\d*/g)
      ?.sort();
  expect(await printed("plan --all")).toEqual(["init GOGC=400", "plan GOGC="]);
  expect(await printed("init --all", { GOGC: "50" })).toEqual(["init GOGC=50"]);
});

test("order holds through a unit that is filtered out or excluded", async () => {
  const exclude = 'exclude {\n  if = run_cmd("--terragrunt-quiet", "echo", "yes") == "yes"\n  actions = ["plan"]\n}\n';
  const { all, ran } = units({ z: "", m: after("../z") + exclude, a: after("../m") });
  expect((await all("plan")).stdout).toMatch(/^m +excluded$/m);
  expect(ran()).toBe("z a");
  await all("--filter !m apply");
  expect(ran()).toBe("z a");
});

test("an exclude block can take the unit's dependencies with it", async () => {
  const exclude = 'exclude {\n  if = true\n  actions = ["all"]\n  exclude_dependencies = true\n}\n';
  const { all, ran } = units({ ...CHAIN, db: CHAIN.db + exclude });
  await all("plan");
  expect(ran()).toBe("app dns");
});

test("a dependency that only a command can name still orders the units", async () => {
  const { all, ran } = units({
    z: "",
    a: 'dependencies {\n  paths = [run_cmd("--terragrunt-quiet", "echo", "../z")]\n}\n',
  });
  await all("plan");
  expect(ran()).toBe("z a");
});

test("a dependency outside the working directory runs only when asked for", async () => {
  const { all, ran } = units({ shared: "", "live/app": after("../../shared") });
  expect((await all("destroy", "live")).stderr).toContain("--queue-include-external: ../shared");
  expect(ran()).toBe("live/app");
  await all("--queue-include-external plan", "live");
  expect(ran()).toBe("shared live/app");
});

test("--graph runs a unit and all that depend on it, anywhere in the repository", async () => {
  const { tfpr, ran } = units({ ...CHAIN, "far/away": after("../../app") });
  await tfpr("db", "run --graph plan");
  expect(ran()).toBe("db app far/away");
  await tfpr("db", "destroy --graph --non-interactive");
  expect(ran()).toBe("far/away app db");
});

test("Terragrunt's files of filters and excludes are obeyed", async () => {
  const { all, ran } = units(CHAIN, {
    ".terragrunt-filters": "# frozen\r\n!./db\r\n",
    ".terragrunt-excludes": "dns\n",
  });
  await all("plan");
  expect(ran()).toBe("vpc app");
  await all("--no-filters-file --queue-exclude-dir vpc plan");
  expect(ran()).toBe("db app");
});

test("a terragrunt.hcl that is only included is no unit", async () => {
  const { all, ran } = units({ vpc: "include {\n  path = find_in_parent_folders()\n}\n" }, { "terragrunt.hcl": "" });
  expect([(await all("plan")).code, ran()]).toEqual([0, "vpc"]);
});

test("--config names the file that makes a directory a unit", async () => {
  const { all, ran } = units({ vpc: "" }, { "dns/other.hcl": "", "dns/main.tf": "" });
  await all("--config other.hcl plan");
  expect(ran()).toBe("dns");
});

test("a broken unit stops the run before it starts, unless it is filtered out", async () => {
  const { all, ran } = units({ ...CHAIN, dns: "dependencies {" });
  expect(await all("destroy")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/cannot be read: dns\n.*dns\/terragrunt.hcl:1/),
  });
  expect(ran()).toBe("");
  expect([(await all("--filter !dns plan")).code, ran()]).toEqual([0, "vpc db app"]);
});

test.each([
  ["destroy", { vpc: after("../app") }, {}, "app -> db -> vpc -> app"],
  ["-- import a.b c", {}, {}, "import is for one unit at a time"],
  ["--parallelism 0 plan", {}, {}, "--parallelism must be 1 or more"],
  ["--graph plan", {}, {}, "either --all or --graph"],
  ["--filter [main...HEAD] plan", {}, {}, "is not a commit"],
  ["--filters-file gone plan", {}, {}, "gone does not exist"],
  ["plan", {}, { "s/terragrunt.stack.hcl": 'unit "a" {}' }, "1 stack cannot be generated"],
])("%s is refused before anything runs (%#)", async (words, configs, files, message) => {
  const { all, ran } = units({ ...CHAIN, ...configs }, files);
  expect(await all(words)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(ran()).toBe("");
});

test("standard output stays fit for a script", async () => {
  const { all } = units({ a: "", b: "" });
  expect((await all("-- output -json")).stdout).toBe("{}\n{}\n");
  const { stdout, stderr } = await all("--log-format json plan");
  const messages = `${stdout}${stderr}`
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).msg);
  expect(messages.at(-1)).toMatch(/^2 units in .*: 2 succeeded$/);
});

test.each([
  ["y\n", 0, "vpc"],
  ["no\n", 0, ""],
  ["", 1, ""],
])("an apply asks first, and the answer %j gives exit code %i", async (answer, code, expected) => {
  const { start, ran } = units({ vpc: "" });
  const { child, ended } = start("apply --all");
  child.stdin.end(answer);
  expect(await ended).toEqual({
    code,
    output: expect.stringContaining('- vpc\nAre you sure you want to run "apply" in 1 unit'),
  });
  expect(ran()).toBe(expected);
});

test("an interrupt waits for the running unit, and starts no other", async () => {
  const { start, ran, on, top } = units(CHAIN);
  on("apply", `trap 'touch "$TOP/unlocked"; exit 1' INT; touch "$TOP/started"; while :; do sleep 0.1; done`);
  const { child, ended } = start("apply --all --non-interactive --parallelism 1");
  await vi.waitUntil(() => existsSync(join(top, "started")), 60_000);
  child.kill("SIGINT");
  expect(await ended).toEqual({ code: 130, output: expect.stringMatching(/dns +skipped +the run was interrupted/) });
  expect([ran(), existsSync(join(top, "unlocked"))]).toEqual(["vpc", true]);
});

test("real OpenTofu plans with mocks, applies with fresh outputs, and destroys a whole estate", async () => {
  const { root, tfpr, state } = estate({});
  makeEstate(root, 4);
  const run = async (words: string) =>
    (await tfpr("live", `run --all --non-interactive --tf-path tofu -- ${words}`)).code;
  const network = () => state("sub-000-prod/westeurope/network");
  expect(await run("plan -detailed-exitcode")).toBe(2);
  expect(await run("apply")).toBe(0);
  expect(JSON.stringify(network())).toContain("/westeurope/resource-group");
  expect(await run("plan -detailed-exitcode")).toBe(0);
  expect([await run("destroy"), network().resources]).toEqual([0, []]);
});
