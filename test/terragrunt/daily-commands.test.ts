import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { estate, hook } from "../execution/estate.ts";

const MAIN = join(import.meta.dirname, "../../packages/tfpr/src/cli/main.ts");
const after = (...paths: string[]) => `dependencies { paths = ${JSON.stringify(paths)} }\n`;
const MOCKED = `dependency "vpc" {
  config_path  = "../vpc"
  mock_outputs = { id = "mock" }
  mock_outputs_allowed_terraform_commands = ["plan"]
}
inputs = { id = dependency.vpc.outputs.id }
`;
const UNITS = {
  "vpc/terragrunt.hcl": "",
  "dns/terragrunt.hcl": 'inputs = { zone = "a" }\n',
  "prod/db/terragrunt.hcl": after("../../vpc"),
  "prod/app/terragrunt.hcl": `${after("../db", "../../vpc")}exclude {\n  if = true\n  actions = ["plan"]\n}\n`,
};
const withModules = (units) =>
  estate({
    ...Object.fromEntries(Object.keys(units).map((path) => [path.replace("terragrunt.hcl", "main.tf"), ""])),
    ...units,
  });
const start = ({ path, env }, dir: string, words: string[], input = "") =>
  spawnSync(process.execPath, [MAIN, ...words], { cwd: path(dir), env, input });

test("list and dag graph print what Terragrunt prints", async () => {
  const { tfpr, terragrunt } = estate(UNITS);
  const commands = ["ls", "list -T", "list -T --dag", "list -l --dependencies", "list --format dot --as plan"];
  for (const words of [...commands, "dag graph", "dag graph --filter app...1"]) {
    const ours = await tfpr(".", words);
    expect([words, ours.code, ours.stdout]).toEqual([words, 0, (await terragrunt(".", words)).stdout]);
  }
  expect((await tfpr("prod", "find --filter db...")).stdout).toBe("../vpc\ndb\n");
  expect((await tfpr(".", "dag")).stderr).toContain("Use one of: dag graph");
});

test("render --all prints a line for each unit, and goes on past a broken one", async () => {
  const { tfpr, read, write } = estate(UNITS);
  write({ "bad/terragrunt.hcl": "inputs = {" });
  const { code, stdout, stderr } = await tfpr(".", "render --all --json");
  expect([code, stderr]).toEqual([1, expect.stringContaining("bad/terragrunt.hcl:1:10")]);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).inputs?.zone),
  ).toEqual(["a", undefined, undefined, undefined]);
  expect((await tfpr(".", "render --json -w --out out/r.json --filter !bad")).code).toBe(0);
  expect(JSON.parse(read("dns/out/r.json")).inputs).toEqual({ zone: "a" });
  expect((await tfpr(".", "render --all -w --out ../r.json")).stderr).toContain("would overwrite");
});

test("exec gives a program the inputs, the streams and the hooks, and hands back its exit code", () => {
  const repo = withModules({
    "app/terragrunt.hcl": `inputs = { a = [1] }\nterraform {\n${hook("before", "first", ["exec"])}}\n`,
  });
  repo.write({ "app/main.tf": 'variable "a" { type = list(number) }\n' });
  const ran = start(repo, "app", ["exec", "--", "sh", "-c", "pwd; echo $TF_VAR_a; cat; printf '\\377'; exit 3"], "in");
  expect([ran.status, repo.commands()]).toEqual([3, ["first"]]);
  expect(ran.stdout).toEqual(Buffer.concat([Buffer.from(`${repo.path("app")}\n[1]\nin`), Buffer.of(255)]));
  expect(`${start(repo, "app", ["exec", "--in-download-dir", "pwd"]).stdout}`).toMatch(
    /app\/.terragrunt-cache\/\S+\n$/,
  );
  expect(repo.commands()).toEqual(["init", "first"]);
});

test("hcl fmt writes what Terragrunt writes, and touches nothing else", async () => {
  const messy = `a=1\r\nlong =<<X\r\n  k=v \r\nX\r\n${"# same\n".repeat(8)}b {\nc=[1,2]\n}`;
  const spared = { "bad.hcl": "a={", "x.tf": "a=1", "skip/a.hcl": "a=1", ".terragrunt-stack/a.hcl": "a=1" };
  const repo = estate({ "a.hcl": messy, "../shared.txt": "a=1\n", ...spared });
  symlinkSync("../shared.txt", repo.path("link.hcl"));
  chmodSync(repo.path("a.hcl"), 0o660);
  const check = "hcl fmt --check --diff --file a.hcl";
  const checked = await repo.tfpr(".", check);
  expect([checked.code, checked.stdout]).toEqual([1, (await repo.terragrunt(".", check)).stdout]);
  expect([(await repo.tfpr(".", "hcl fmt --filter ./none/**")).code, repo.read("a.hcl")]).toEqual([0, messy]);

  const { code, stderr } = await repo.tfpr(".", "hcl format --exclude-dir skip");
  expect([code, stderr]).toEqual([1, expect.stringContaining("bad.hcl:1:3")]);
  expect((await repo.terragrunt(".", check)).code).toBe(0);
  expect(Object.keys(spared).map(repo.read)).toEqual(Object.values(spared));
  expect([statSync(repo.path("a.hcl")).mode & 0o777, lstatSync(repo.path("link.hcl")).isSymbolicLink()]).toEqual([
    0o660,
    true,
  ]);
  expect([repo.read("link.hcl"), readdirSync(repo.root).filter((name) => name.endsWith(".tmp"))]).toEqual([
    "a = 1\n",
    [],
  ]);
  expect(`${start(repo, ".", ["hcl", "fmt", "--stdin"], messy).stdout}`).toBe(repo.read("a.hcl"));
});

test("hcl validate finds each fault once, and reads no state", async () => {
  const byCommand = 'dependencies { paths = [run_cmd("echo", "../vpc")] }\n';
  const { tfpr, write, path, calls } = estate({ ...UNITS, "web/terragrunt.hcl": MOCKED + byCommand });
  expect(await tfpr(".", "hcl validate --json")).toMatchObject({ code: 0, stdout: "" });
  const shared = 'include { path = "../root.hcl" }\n';
  write({ "root.hcl": "inputs = { a = nope }\n", "a/terragrunt.hcl": shared, "b/terragrunt.hcl": shared });
  write({ "web/terragrunt.hcl": `${MOCKED}generate "g" {\n  path = "g"\n  contents = ""\n  if_exists = "x"\n}\n` });
  write({ "odd/terragrunt.hcl": "\nfrobnicate = 1\n", "newer/terragrunt.hcl": 'engine {\n  source = "x"\n}\n' });
  const { code, stdout } = await tfpr(".", "hcl validate --json");
  const places = JSON.parse(stdout).map(({ range }) => `${range.filename.slice(path(".").length)}:${range.start.line}`);
  expect([code, places]).toEqual([1, ["/odd/terragrunt.hcl:2", "/root.hcl:1", "/web/terragrunt.hcl:10"]]);
  expect(JSON.parse(stdout)[1]).toMatchObject({ severity: "error", snippet: { code: "inputs = { a = nope }" } });
  expect((await tfpr(".", "hcl validate --show-config-path --filter a")).stdout).toBe(`${path("root.hcl")}\n`);
  expect(calls()).toEqual([]);
});

test("hcl validate --inputs counts every way of giving a variable", async () => {
  const extra =
    'terraform {\n  extra_arguments "x" {\n    commands = ["plan"]\n    arguments = ["-var", "flag=1"]\n  }\n}\n';
  const { tfpr, calls } = withModules({
    "vpc/terragrunt.hcl": "",
    "web/terragrunt.hcl": MOCKED + extra,
    "web/a.auto.tfvars": "file = 1\n",
    "web/vars.tf": `${["id", "flag", "file", "env"].map((name) => `variable "${name}" {}\n`).join("")}variable "free" { default = null }\n`,
  });
  const validate = (words, env) => tfpr("web", `hcl validate --inputs${words}`, env);
  expect(await validate("", {})).toMatchObject({ code: 1, stderr: expect.stringContaining("are missing: env\n") });
  const env = { TF_VAR_env: "1", TF_VAR_spare: "1" };
  expect(await validate("", env)).toMatchObject({ code: 0, stderr: expect.stringContaining("are unused: spare\n") });
  expect([(await validate(" --strict", env)).code, calls()]).toEqual([1, []]);
});

test("the report has Terragrunt's rows, and a failed plan leaves no JSON", async () => {
  const repo = withModules({ ...UNITS, "json/vpc/tfplan.json": "{}" });
  repo.on("plan", 'case "$PWD" in */vpc/*) echo \'a "b", c\' >&2; exit 1 ;; esac');
  repo.on("show", 'echo \'{"format_version":"1.2"}\'');
  const run = (name) => `run --all --report-file ${name} --json-out-dir json -- plan -lock=false`;
  expect((await repo.tfpr(".", run("out/ours.json"))).code).toBe(1);
  expect([repo.read("json/dns/tfplan.json"), existsSync(repo.path("json/vpc/tfplan.json"))]).toEqual([
    '{"format_version":"1.2"}\n',
    false,
  ]);
  await repo.terragrunt(".", run("theirs.json"));
  const rows = (name) =>
    JSON.parse(repo.read(name))
      .map(({ Started, Ended, Cause, ...rest }) => ({
        ...rest,
        Cause: Cause?.includes('a "b", c') || Cause,
        inOrder: Ended >= Started,
      }))
      .sort((a, b) => a.Name.localeCompare(b.Name));
  expect(rows("out/ours.json")).toEqual(rows("theirs.json").map((row) => ({ ...row, inOrder: true })));

  await repo.tfpr("vpc", "plan -lock=false -refresh=false", { TG_REPORT_FILE: "report" });
  expect(
    repo.read("vpc/report").replace(/\d{4}-[\d-]+T[\d:]+Z/g, "T"),
  ).toBe(`Name,Started,Ended,Result,Reason,Cause,Ref,Cmd,Args
vpc,T,T,failed,run error,"recorder plan failed with exit code 1.
a ""b"", c",,plan,-lock=false|-refresh=false
`);
});

test.each(["native", "terragrunt"])("--json-out-dir saves a real plan with the engine %s", async (engine) => {
  const { tfpr, read } = withModules({
    "app/terragrunt.hcl": 'inputs = { a = "b" }\n',
    "app/main.tf": 'variable "a" {}\noutput "a" { value = var.a }\n',
  });
  const words = `run --all --tf-path tofu --engine ${engine} --json-out-dir out -- plan -detailed-exitcode`;
  expect((await tfpr(".", words)).code).toBe(2);
  expect(JSON.parse(read("out/app/tfplan.json")).output_changes.a.after).toBe("b");
});

test("the report tells a retry and an ignored error from a plain success", async () => {
  const rules = `errors {
  retry "again" {
    retryable_errors   = [".*flaky.*"]
    max_attempts       = 2
    sleep_interval_sec = 0
  }
  ignore "known" { ignorable_errors = [".*harmless.*"] }
}\n`;
  const { tfpr, on, read } = withModules({ "a/terragrunt.hcl": rules, "b/terragrunt.hcl": rules });
  const once = '[ -f "$TOP/tried" ] || { touch "$TOP/tried"; echo flaky >&2; exit 1; }';
  on("plan", `case "$PWD" in */a/.terragrunt-cache/*) ${once} ;; *) echo harmless >&2; exit 1 ;; esac`);
  await tfpr(".", "plan --all --parallelism 1 --report-file r --report-format json --report-schema-file s");
  expect(JSON.parse(read("r"))).toMatchObject([
    { Name: "a", Result: "succeeded", Reason: "retry succeeded" },
    { Name: "b", Result: "succeeded", Reason: "error ignored", Cause: "known" },
  ]);
  expect(JSON.parse(read("s")).items.required).toEqual(["Name", "Started", "Ended", "Result"]);
});
