import { readFileSync, symlinkSync } from "node:fs";
import { COMMANDS } from "@tf-pr-ops/tfpr/cli/command-table";
import { GLOBAL_FLAGS } from "@tf-pr-ops/tfpr/cli/shared-flags";
import { expect, test } from "vitest";
import { estate } from "./estate.ts";

const projectFile = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), "utf8");

function unit() {
  const repo = estate({ "app/main.tf": "", "app/terragrunt.hcl": "" });
  repo.on("init", "echo initialized");
  repo.on("plan", "printf '\\033[1mplanned \"it\"\\033[0m\\n'; echo careful >&2");
  return repo;
}

test("every command has help with examples, and the version is the package's", async () => {
  const repo = unit();
  for (const name of COMMANDS.keys()) {
    expect((await repo.tfpr(".", `${name} --help`)).stdout).toMatch(
      new RegExp(`^Usage: tfpr ${name}[^]*Examples:\\n.*tfpr ${name}`),
    );
  }
  expect((await repo.tfpr(".", "help plan")).stdout).toContain("--tf-path VALUE");
  expect((await repo.tfpr(".", "--version")).stdout).toBe(`tfpr ${JSON.parse(projectFile("package.json")).version}\n`);
});

test("docs/cli.md names every command, flag and variable, and no other flag", async () => {
  const docs = projectFile("docs/cli.md");
  const tables = await Promise.all([...COMMANDS.values()].map(async (entry) => (await entry.load()).command.flags));
  const flags = [GLOBAL_FLAGS, ...tables].flatMap((table) => Object.entries(table));
  const words = new Set(docs.match(/--[a-z][a-z\d-]*|\b[A-Z][A-Z\d_]+/g));
  const implied = (name) => `TG_${name.toUpperCase().replaceAll("-", "_")}`;
  const expected = flags.flatMap(([name, { env }]) => [`--${name}`, ...(env && env !== implied(name) ? [env] : [])]);
  expect([...new Set(expected)].filter((word) => !words.has(word))).toEqual([]);
  expect([...words].filter((word) => word.startsWith("--") && !expected.includes(word))).toEqual(["--version"]);
  expect([...COMMANDS.keys()].filter((name) => !new RegExp(`\`${name}[ \`]`).test(docs))).toEqual([]);
});

test.each([
  ["--working-dir app --log-level warn plan -out x --lock=false", {}, "plan -out x -lock=false"],
  ["plan -parallelism=2 --non-interactive", { TG_WORKING_DIR: "app" }, "plan -parallelism=2"],
  ["plan --working-dir=app", { TG_WORKING_DIR: "elsewhere", NO_COLOR: "1" }, "plan -no-color"],
  ["run --working-dir app --experiment cas -- workspace select --log-level", {}, "workspace select -log-level"],
  ["--no-auto-init=false run validate --working-dir app", { TG_NO_AUTO_INIT: "true" }, "validate"],
])("tfpr %s", async (words, env, args) => {
  const repo = unit();
  expect(await repo.tfpr(".", words, env)).toMatchObject({ code: 0 });
  expect(repo.calls().at(-1).args).toBe(args);
});

test.each([
  ["paln", {}, 'Did you mean "plan"?'],
  ["run-all plan", {}, "tfpr run --all"],
  ["run plan -out x", {}, "go after --"],
  ["run --terragrunt-tf-path x plan", {}, "Did you mean --tf-path?"],
  ["plan --terragrunt-non-interactive", {}, "Did you mean --non-interactive?"],
  ["run", {}, "Name the command"],
  ["render extra", {}, 'takes no argument "extra"'],
  ["plan --tf-path", {}, "--tf-path needs a value"],
  ["plan --feature x", {}, "--feature takes NAME=VALUE"],
  ["plan", { TG_LOG_LEVEL: "loud" }, "TG_LOG_LEVEL must be one of"],
  ["plan --working-dir gone", {}, "gone does not exist"],
  ["plan", {}, "There is no terragrunt.hcl in"],
])("tfpr %s is refused in one line", async (words, env, message) => {
  const { code, stdout, stderr } = await unit().tfpr(".", words, env);
  expect([code, stdout, stderr.trimEnd().split("\n")]).toEqual([1, "", [expect.stringContaining(message)]]);
});

test.each([
  ["--log-format pretty", /^\d\d:\d\d:\d\d\.\d{3} STDOUT recorder: planned "it"\n$/],
  ["--log-format key-value", /^time=\S+ level=stdout tf-path=recorder msg="planned \\"it\\""\n$/],
  [
    "--log-format json",
    /^\{"time":"[^"]+","level":"stdout","tf-path":"recorder","tf-command-args":\["plan"\],"msg":"planned \\"it\\""\}\n$/,
  ],
  ["--tf-forward-stdout", /^.\[1mplanned "it".\[0m\n$/],
])("with %s, standard output holds only the command's own", async (flag, expected) => {
  const { stdout, stderr } = await unit().tfpr("app", `plan ${flag}`);
  expect(stdout).toMatch(expected);
  expect(stderr).toMatch(/initialized[\s\S]*careful/);
});

test("output that a script reads is never wrapped, even after an automatic init", async () => {
  expect((await unit().tfpr("app", "output -json")).stdout).toBe("{}\n");
});

test.each(["native", "terragrunt"])(
  "a unit reached through a symlink keeps that path, with the %s engine",
  async (TFPR_ENGINE) => {
    const repo = estate({
      "shared/main.tf": "",
      "shared/terragrunt.hcl": "inputs = { key = basename(get_terragrunt_dir()) }",
    });
    symlinkSync("shared", repo.path("prod"));
    await repo.tfpr("shared", "plan", { TFPR_ENGINE, PWD: repo.path("prod") });
    await repo.tfpr(".", "plan --working-dir prod", { TFPR_ENGINE, PWD: repo.top });
    expect(new Set(repo.calls().map(({ env }) => env.TF_VAR_key))).toEqual(new Set(["prod"]));
  },
);

test("render shows --no-color among the tool's arguments, as a run would", async () => {
  const repo = estate({ "app/terragrunt.hcl": "inputs = { args = get_terraform_cli_args() }" });
  const { stdout } = await repo.tfpr("app", "render --json --no-color");
  expect(JSON.parse(stdout).inputs).toEqual({ args: ["render", "-no-color"] });
});
