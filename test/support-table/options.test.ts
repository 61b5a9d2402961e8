import { namesOf, rowNamed, rowsOf } from "@tf-pr-ops/core/terragrunt/support/names";
import { EVERY_COMMAND } from "@tf-pr-ops/core/terragrunt/support/option-table";
import {
  concernsManyUnits,
  optionsOf,
  variablesOf,
  withCurrentNames,
} from "@tf-pr-ops/core/terragrunt/support/options";
import { SUPPORT } from "@tf-pr-ops/core/terragrunt/support/table";
import { reportIgnored } from "@tf-pr-ops/tfpr/action/ignored-settings";
import { unitEnvironment } from "@tf-pr-ops/tfpr/action/unit-environment";
import { Variables } from "@tf-pr-ops/tfpr/action/variables";
import { describe, expect, test } from "vitest";
import { estate, INCLUDE } from "../execution/estate.ts";

const OPTIONS = SUPPORT.filter(({ kind }) => kind === "option");
const ARGUMENTS = { run: ["--", "plan"], "stack run": ["--", "plan"], exec: ["--", "true"], render: ["--json"] };
const S3 = 'remote_state {\n  backend = "s3"\n  config  = {}\n}\n';

const STACK = {
  "app/terragrunt.stack.hcl": 'unit "a" {\n  source = "../template"\n  path = "a"\n}\n',
  "template/terragrunt.hcl": "",
  "template/main.tf": "",
};

const unit = (more = {}) => estate({ "app/main.tf": "", "app/terragrunt.hcl": "", ...more });
const valueFor = ({ flag, type }, name) =>
  name === undefined || !/^TERRAGRUNT_AUTO_/.test(name)
    ? type === "boolean"
      ? "true"
      : flag === "experiment"
        ? "cas"
        : "7"
    : "false";
const asFlag = (row) => (row.flag ? [`--${row.flag}=${valueFor(row)}`] : []);
const asVariables = (rows) =>
  Object.fromEntries(rows.flatMap((row) => variablesOf(row).map((name) => [name, valueFor(row, name)])));
const lineOf = (command, flags = []) => [...command.split(" "), ...flags, ...(ARGUMENTS[command] ?? [])];
const having = (support, command) => optionsOf(command).filter((row) => row.support === support);

/** Each way to give an option: its name, the flags and the variables. */
const spellingsOf = (row) => [
  ...asFlag(row).map((flag) => [`--${row.flag}`, [flag], {}]),
  ...variablesOf(row).map((name) => [name, [], { [name]: valueFor(row, name) }]),
];

test("the real Terragrunt's help names no command, flag or variable that the table lacks", async () => {
  const repo = unit();
  const everything = SUPPORT.flatMap(
    (row) => row.takes ?? (row.kind === "option" ? [`--${row.flag}`, row.variable] : []),
  );
  const lacking = [];
  const visited = [];
  const visit = async (command) => {
    const { stdout } = await repo.terragrunt(".", `${command} --help`.trim());
    const isRefused = command === "" || rowNamed("command", command.split(" ")[0])?.support === "refused";
    const sections = stdout.match(/^(\w+ )?(commands|shortcuts):\n( {3}.*\n)+/gim) ?? [];
    // The commands that `run` lists are the tool's.
    const below =
      command === "run"
        ? []
        : Array.from(sections.join("").matchAll(/^ {3}([\w-]+(?:, [\w-]+)*) /gm), ([, names]) => names.split(", "));
    if (below.length === 0 || command === "") {
      const known = isRefused
        ? everything
        : ["--version", ...optionsOf(command).flatMap((row) => [`--${row.flag}`, row.variable])];
      const named = stdout.match(/(?<=^ +)--[\w-]+|(?<=\$)(TG|TERRAGRUNT)_\w+/gm) ?? [];
      lacking.push(...named.filter((name) => !known.includes(name)).map((name) => `${command}: ${name}`));
      if (named.includes("TG_LOG_LEVEL")) visited.push(command);
    }
    for (const names of below) {
      const full = names.map((name) => `${command} ${name}`.trim());
      const isGroup = EVERY_COMMAND.some((each) => each.startsWith(`${full[0]} `));
      if (!isGroup && (command === "" || !isRefused))
        lacking.push(...full.filter((name) => !rowNamed("command", name)));
      const own = full.find((name) => EVERY_COMMAND.includes(name));
      if (own || rowNamed("command", full[0])?.support !== "works") await visit(own ?? full[0]);
    }
  };
  await visit("");
  expect(lacking).toEqual([]);
  expect(visited).toEqual(expect.arrayContaining([...EVERY_COMMAND, "backend delete", "scaffold"]));
});

test("each command works or is refused by name, as the table says", async () => {
  const repo = unit();
  for (const { names, support, note } of rowsOf("command")) {
    for (const name of names) {
      const { code, stdout, stderr } = await repo.tfpr(".", `${name} --help`);
      if (support === "works")
        expect([name, code, stdout]).toEqual([name, 0, expect.stringMatching(/^(Usage: )?tfpr /)]);
      else expect([code, stderr]).toEqual([1, expect.stringContaining(`${name} is not supported. ${note}`)]);
    }
  }
});

describe.each(EVERY_COMMAND)("tfpr %s", (command) => {
  test("has each option that works, under its variable, and no other of Terragrunt's", async () => {
    const { stdout } = await unit().tfpr(".", `${command} --help`);
    const shown = new Map(
      Array.from(stdout.matchAll(/^ {2}--([\w-]+).*?(?:\[(\w+)\])?$/gm), ([, flag, variable]) => [flag, variable]),
    );
    const wrong = optionsOf(command).filter(({ flag, variable, support, commands }) => {
      if (!shown.has(flag)) return flag && support === "works" && commands[0] === command;
      return !["works", "handed-over"].includes(support) || (variable !== undefined && shown.get(flag) !== variable);
    });
    expect(wrong.map(({ flag }) => flag)).toEqual([]);
  });

  test("does the same with every harmless option as without, and says nothing of them", async () => {
    const rows = having("harmless", command);
    const outcome = async (flags, env) => {
      const repo = command.startsWith("stack") ? estate(STACK) : unit();
      const { code, stdout, stderr } = await repo.tfpr(
        "app",
        lineOf(command, ["--log-format=bare", "--log-level=warn", ...flags]),
        env,
      );
      const calls = repo.calls().map(({ args }) => args);
      return { code, stderr, calls, stdout: stdout.replaceAll(repo.top, "").replace(/[\d.]+ ?m?s\b/g, "") };
    };
    const plain = await outcome([], {});
    expect(plain.code).toBe(0);
    expect(await outcome(rows.flatMap(asFlag), {})).toEqual(plain);
    expect(await outcome([], asVariables(rows))).toEqual(plain);
  });

  test("names each option that is refused or ignored, however it is given", async () => {
    const repo = unit();
    for (const row of [...having("refused", command), ...having("warned", command)]) {
      for (const [name, flags, env] of spellingsOf(row)) {
        const { code, stderr } = await repo.tfpr("app", lineOf(command, flags), env);
        const [wanted, what] = row.support === "refused" ? [1, "not supported"] : [0, "ignored"];
        expect([code, stderr]).toEqual([wanted, expect.stringContaining(`${name} is ${what}. ${row.note}`)]);
        if (repo.calls().length > 0) expect(row.support).toBe("warned");
      }
    }
  });
});

test("each option that is handed over needs Terragrunt", async () => {
  const repo = unit({ "app/terragrunt.hcl": S3 });
  for (const [name, flags, env] of having("handed-over", "run").flatMap(spellingsOf)) {
    const { stderr } = await repo.tfpr("app", ["destroy", "--engine=native", ...flags], env);
    expect([name, stderr]).toEqual([name, expect.stringContaining("This unit needs Terragrunt")]);
  }
  expect(repo.calls()).toEqual([]);
});

test("each experiment is taken in silence or named", async () => {
  const repo = unit();
  for (const name of [...namesOf("experiment"), "stakcs"]) {
    const { code, stderr } = await repo.tfpr(".", "find", { TG_EXPERIMENT: `cas,${name}` });
    const silent = rowNamed("experiment", name)?.support === "harmless";
    expect([code, stderr]).toEqual([0, silent ? "" : expect.stringContaining(`The experiment ${name} is ignored`)]);
  }
});

test("a deprecated name sets today's, and loses to it", async () => {
  for (const row of OPTIONS) {
    for (const name of variablesOf(row).slice(1)) {
      const env = { [name]: valueFor(row, name) };
      expect(withCurrentNames(env, row.commands[0])[row.variable]).toBe(valueFor(row));
      expect(withCurrentNames({ ...env, [row.variable]: "0" }, row.commands[0])[row.variable]).toBe("0");
    }
  }
  const repo = unit({ "other/main.tf": "", "other/terragrunt.hcl": "" });
  const env = {
    TG_TF_PATH: "",
    TERRAGRUNT_TFPATH: repo.recorder,
    TERRAGRUNT_EXCLUDE_DIR: "other",
    TERRAGRUNT_LOG_LEVEL: "DEBUG",
  };
  expect(await repo.tfpr(".", "run --all -- plan", env)).toMatchObject({ code: 0 });
  expect(repo.calls().map(({ cwd }) => cwd.startsWith(repo.path("app/")))).toEqual([true, true]);
});

test.each([
  ["plan", { TG_BUCKET_PREFIX: "x" }, 0, /INFO .*no such variable: TG_BUCKET_PREFIX\n/],
  ["plan", { TG_FILTER_AFECTED: "true" }, 0, /WARN .*no variable TG_FILTER_AFECTED. Did you mean TG_FILTER_AFFECTED\?/],
  ["plan --log-level warn", { TG_NO_HOOKS: "false", TG_UNITS_THAT_INCLUDE: "", TG_FORCE: "true" }, 0, /^$/],
  ["find", { TG_NO_HOOKS: "true" }, 0, /^$/],
  ["plan --no-hooks=false --log-level warn", { TG_NO_HOOKS: "true" }, 0, /^$/],
  ["render --json --out-dir x", {}, 0, /--out-dir is ignored. tfpr render has no use for it/],
])("tfpr %s with %o", async (words, env, code, stderr) => {
  expect(await unit().tfpr("app", words, env)).toMatchObject({ code, stderr: expect.stringMatching(stderr) });
});

test.each([
  ["--queue-excludes-file skipped.txt", ["app"]],
  ["--units-that-include root.hcl", ["other"]],
])("run --all %s", async (flags, units) => {
  const other = { "other/main.tf": "", "other/terragrunt.hcl": INCLUDE, "root.hcl": "", "skipped.txt": "other\r\n" };
  const repo = unit(other);
  expect(await repo.tfpr(".", `run --all ${flags} -- init`)).toMatchObject({ code: 0 });
  expect(repo.calls().map(({ cwd }) => cwd.slice(repo.root.length).split("/")[1])).toEqual(units);
});

test("a unit that falls back gets the flags that only Terragrunt acts on", async () => {
  const repo = unit({ "app/terragrunt.hcl": "inputs = deep_merge({ a = 1 }, { b = 2 })" });
  const { stdout } = await repo.tfpr("app", "render --json --experiment deep-merge");
  expect(JSON.parse(stdout).inputs).toEqual({ a: 1, b: 2 });
});

describe("in a job", () => {
  const inJob = (...supports) => optionsOf("run").filter((row) => supports.includes((row.job ?? row).support));
  const jobEnv = (variables, secret = {}) =>
    unitEnvironment({}, new Variables(JSON.stringify(variables)), secret, "plan");

  test("a refused variable fails a Terragrunt unit by its name, and no plain root", async () => {
    const repo = unit();
    for (const [name, value] of Object.entries(asVariables(inJob("refused")))) {
      const attempt = await repo.planner(jobEnv({}, { [name]: value }))("app");
      expect(attempt).toMatchObject({
        kind: "failed",
        error: expect.stringContaining(`${name} is not supported in a pull request`),
      });
    }
    expect(repo.calls()).toEqual([]);
    const plan = repo.planner(jobEnv({ TG_TF_PATH: "tofu", TG_FILTER: "x" }));
    expect(await plan({ kind: "plain", label: "app", dir: "app", varFiles: [] })).toMatchObject({ kind: "planned" });
  });

  test.each(["native", "terragrunt"])(
    "the %s engine plans that one unit with the harmless ones set",
    async (engine) => {
      const repo = unit({ "app/main.tf": 'resource "terraform_data" "a" {}', "app/below/terragrunt.hcl": "broken {" });
      // Terragrunt checks the values of those that reach it.
      const rows = inJob("harmless", "warned").filter((row) => engine === "native" || concernsManyUnits(row.variable));
      const env = jobEnv({ ...asVariables(rows), TG_CONFIG: "terragrunt.hcl", TERRAGRUNT_TFPATH: "terraform" });
      const attempt = await repo.planner(env, { engine })("app");
      expect(attempt).toMatchObject({
        kind: "planned",
        engine: { name: engine, tool: expect.stringContaining("Terraform") },
      });
      expect(attempt.output).toContain("1 to add");
    },
  );

  test("the log names what is ignored", () => {
    const repo = unit({ ".terragrunt-filters": "", "live/.terragrunt-excludes": "", "other/.terragrunt-filters": "" });
    const logged = (kind) => {
      const lines = [];
      const log = { info: (line) => lines.push(line), warn: (line) => lines.push(line) };
      const env = jobEnv({ ...asVariables(inJob("harmless", "warned")), TG_VERSION: "1" });
      reportIgnored([{ unit: { kind, dir: "live/app" } }], repo.root, env, log);
      return lines.map((line) => line.replace(/ is ignored.*|.*: /, ""));
    };
    expect(logged("terragrunt")).toEqual([
      "TERRAGRUNT_EXPERIMENT_MODE",
      ".terragrunt-filters",
      "live/.terragrunt-excludes",
      "TG_VERSION",
    ]);
    expect(logged("plain")).toEqual([]);
  });
});
