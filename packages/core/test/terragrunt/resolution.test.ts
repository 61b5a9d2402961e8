import { describe, expect, test } from "vitest";
import { encodeJson } from "../../src/hcl/json.ts";
import { object } from "../../src/hcl/values.ts";
import { createResolver } from "../../src/terragrunt/resolve/resolve.ts";
import { errorOf } from "../hcl/harness.ts";
import { APP, dependency, discover, hostOf, INCLUDE, repository, resolve } from "./harness.ts";

const DB = "/repo/live/db/terragrunt.hcl";
const GENERATE = 'generate = { g = { path = "a", contents = "", if_exists = "skip" } }';
const inputsOf = (answer) =>
  answer.kind === "resolved" ? JSON.parse(encodeJson(object(answer.value.inputs))) : answer.kind;

describe("a dependency's outputs", () => {
  const mocks = 'mock_outputs = { id = "mock", tags = { a = "mock" } }\n';
  const only = (...commands) => `mock_outputs_allowed_terraform_commands = ${JSON.stringify(commands)}\n`;
  const merged = (strategy) => `mock_outputs_merge_strategy_with_state = "${strategy}"\n`;
  const [REVIEW, APPLY] = [true, false];

  test.each([
    ["are the state's", mocks, { id: "real" }, REVIEW, "real", false],
    ["are mocked without state", mocks + only("plan"), {}, REVIEW, "mock", true],
    ["are missing without state or mocks", "", {}, REVIEW, undefined],
    ["are missing when mocks are for other commands", mocks + only("validate"), {}, REVIEW, undefined],
    ["are filled in from mocks", mocks + merged("shallow"), { other: 1 }, REVIEW, "mock", true],
    [
      "are not called mocked when the state has what is used",
      mocks + merged("shallow"),
      { id: "real" },
      REVIEW,
      "real",
      false,
    ],
    ["are never mocked for missing state in an apply", mocks + only("plan", "apply"), {}, APPLY, undefined],
    ["are not filled in for an apply", mocks + merged("shallow"), { other: 1 }, APPLY, undefined],
    ["are missing when the state lacks the one that is used", mocks, { other: 1 }, REVIEW, undefined],
    ["are the mocks when skipped", `${mocks}skip_outputs = true`, undefined, APPLY, "mock"],
    ["are the mocks when disabled", `${mocks}enabled = false`, undefined, APPLY, "mock"],
  ])("%s", (_, settings, state, mockMissingState, id, mocked = undefined) => {
    const config = `${dependency("db", settings)}inputs = { id = dependency.db.outputs.id }`;
    const answer = resolve(config, {}, hostOf({ mockMissingState }, { db: state }));
    expect(inputsOf(answer)).toEqual(id === undefined ? "no-outputs" : { id });
    expect(answer.uses?.[0]?.mocked).toBe(mocked);
  });

  describe("that have been planned", () => {
    const planned = {
      values: new Map([["name", "planned"]]),
      unknown: new Map([["id", undefined]]),
      nulls: new Set(),
      secrets: [],
    };
    const read = (expression, settings, state) =>
      resolve(
        `${dependency("db", settings)}inputs = { x = ${expression.replace("#", "dependency.db.outputs")} }`,
        {},
        hostOf({ plannedOutputs: () => planned }, { db: state }),
      );

    test.each([
      ["#.name", mocks, { name: "old", id: "real" }, "planned", false],
      ["#.name", "", {}, "planned", false],
      ["#.id", mocks, { id: "real" }, "real", false],
      ["#.id", mocks, {}, "mock", true],
      ["#.id", "", {}, undefined, undefined],
      ['try(#.id, "none")', "", {}, undefined, undefined],
      ['try(#.gone, "none")', "", { gone: "old" }, "none", false],
      ["#", mocks, {}, { name: "planned", id: "mock" }, true],
      ["#", "", {}, undefined, undefined],
    ])("give %s, case %#", (expression, settings, state, x, mocked) => {
      const answer = read(expression, settings, state);
      expect([inputsOf(answer), answer.uses?.[0]?.mocked]).toEqual([x === undefined ? "no-outputs" : { x }, mocked]);
    });

    test.each([[{}], [{ nmae: "old" }]])(
      "name one that will not exist, and the nearest, over the state %j",
      (state) => {
        expect(errorOf(() => read("#.nmae", mocks, state)).message).toMatch(
          /will have no output "nmae"[\s\S]*mean "name"/,
        );
      },
    );

    test("count as inputs only where they are read", () => {
      expect([...read("#.name", "", { id: "real" }).uses[0].outputs]).toEqual([["name", "planned"]]);
    });
  });

  test("merge with mocks at every depth of maps", () => {
    const config = `${dependency("db", mocks + merged("deep_map_only"))}inputs = dependency.db.outputs.tags`;
    expect(inputsOf(resolve(config, {}, hostOf({}, { db: { tags: { b: "real" } } })))).toEqual({
      a: "mock",
      b: "real",
    });
  });

  test("that are missing are not hidden by try", () => {
    const answer = resolve(`${dependency("db")}inputs = { id = try(dependency.db.outputs.id, "none") }`);
    expect(answer).toMatchObject({
      kind: "no-outputs",
      configPaths: [DB],
      message: expect.stringContaining("terragrunt.hcl:5:21"),
    });
  });

  test("are asked for all at once, also from a file that is read, and only if used", () => {
    const config = `${dependency("db")}${dependency("unused")}
      inputs = merge(dependency.db.outputs, read_terragrunt_config("../shared/a.hcl").inputs)`;
    const files = {
      "unused/terragrunt.hcl": "",
      "shared/a.hcl": `${dependency("net")}inputs = dependency.net.outputs`,
    };
    expect(resolve(config, files, hostOf({}, {}))).toEqual({
      kind: "needs-outputs",
      configPaths: [DB, DB.replace("db", "net")],
    });
    expect(inputsOf(resolve(config, files, hostOf({}, { db: { a: 1 }, net: { b: 2 } })))).toEqual({ a: 1, b: 2 });
  });

  test("are not needed to read the backend", () => {
    const tree = repository(
      `${dependency("db")}inputs = dependency.db.outputs\nremote_state = { backend = "local", config = {} }`,
    );
    const answer = createResolver(tree).resolvePart(APP, hostOf({}, {}), ({ remoteState }) => remoteState.backend);
    expect(answer).toMatchObject({ kind: "resolved", value: "local" });
  });

  test("that are missing render as blanks, with a warning", () => {
    const tree = repository(`${dependency("db")}inputs = { id = dependency.db.outputs.id }`);
    const { value, warnings } = createResolver(tree).render(APP, hostOf({ command: "render" }));
    expect([JSON.parse(value).inputs, warnings]).toEqual([{ id: "" }, [expect.stringContaining("has no outputs yet")]]);
  });
});

describe("a fault is refused with its place", () => {
  test.each([
    [
      "locals {\n a = local.b\n b = local.a\n}",
      {},
      "app/terragrunt.hcl:2:2: These values form a cycle: local.a → local.b → local.a",
    ],
    ['locals { a = try(local.a, "") }', {}, "These values form a cycle: local.a → local.a"],
    ['include { path = "terragrunt.hcl" }', {}, "The includes form a cycle"],
    [
      INCLUDE,
      { "root.hcl": 'include { path = "app/terragrunt.hcl" }' },
      `root.hcl:1:18: The includes form a cycle: ${APP} → /repo/live/root.hcl → ${APP}`,
    ],
    [INCLUDE, { "root.hcl": 'include { path = "top.hcl" }', "top.hcl": "" }, "so it cannot include another"],
    ['terraform { source = "m" }\ninclude { path = get_working_dir() }', {}, "/cache/m is outside the repository"],
    [INCLUDE, {}, "app/terragrunt.hcl:2:9: There is no file /repo/live/root.hcl"],
    [
      'include "r" { path = "../root.hcl" }\ninputs = include.r.locals',
      { "root.hcl": "" },
      "This include is not exposed",
    ],
    [
      'locals { a = read_terragrunt_config("../a.hcl") }',
      { "a.hcl": 'locals { a = read_terragrunt_config("app") }' },
      "read each other in a cycle",
    ],
    [
      dependency("db"),
      { "db/terragrunt.hcl": dependency("app") },
      `The dependencies form a cycle: ${APP} → ${DB} → ${APP}`,
    ],
    [dependency("gone"), {}, "2:16: There is no unit at /repo/live/gone"],
    ['dependencies { paths = ["../gone"] }', {}, "There is no unit at /repo/live/gone"],
    [`${dependency("db")}inputs = dependency.db.inputs`, {}, "A dependency's inputs cannot be read"],
    [`${dependency("db")}locals { a = dependency.db.outputs }`, {}, 'There is no variable named "dependency" here'],
    ['inputs = { a = get_env("X") }', {}, "1:16: get_env(): the variable X is not set"],
    ['locals { unused = file("no.txt") }', {}, "there is no file at /repo/live/app/no.txt"],
    ['inputs = { a = uper("x") }', {}, 'Did you mean "upper"?'],
    ["input = {}", {}, 'Did you mean "inputs"?'],
    ["inputs {}", {}, "Write it as inputs = …"],
    ["inputs = []", {}, 'Invalid "inputs": it must be an object'],
    ["locals {}\nlocals {}", {}, "2:1: Only one locals block is allowed"],
    [INCLUDE + GENERATE, { "root.hcl": GENERATE }, 'Two generate blocks are named "g"'],
    ["dependencies { paths = [null] }", {}, "the list holds a null"],
    ['dependency "a" { config_path = null }', {}, "config_path is empty"],
    ["dependency {}", {}, "A dependency block takes one label"],
    ['generate "g" {\n path = "a"\n contents = ""\n}', {}, '"if_exists" is missing'],
    ['generate = { g = { path = "a", contents = "", if_exists = "no" } }', {}, "Use one of: error, skip, overwrite"],
    ['terraform {\n before_hook "h" {\n commands = []\n execute = []\n }\n}', {}, 'The hook "h" has no command'],
    [
      'include {\n path = "../root.hcl"\n merge_strategy = "deep"\n}\ninputs = { a = [] }',
      { "root.hcl": "inputs = { a = 1 }" },
      "a list cannot be appended to a number",
    ],
  ])("%s", (config, files, message) => {
    expect(errorOf(() => resolve(config, files)).render("/repo/live")).toContain(message);
  });
});

test.each([
  ['engine { source = "x" }', "the engine block"],
  ["inputs = brand_new_function()", "brand_new_function()"],
  ["brand_new {}", 'the block "brand_new"'],
  ['terraform { version = "1" }', 'the attribute "version"'],
])("%s falls back to Terragrunt, and discovery knows it", (root, feature) => {
  const reasons = [{ feature, file: "/repo/live/root.hcl", line: 2 }];
  const files = { "root.hcl": `\n${root}` };
  expect(resolve(INCLUDE, files)).toEqual({ kind: "fallback", reasons });
  expect(discover(INCLUDE, files)).toMatchObject({ fallbackReasons: reasons, errors: [] });
});

test("run_cmd runs once for each directory, unless told otherwise", () => {
  const ran = [];
  const runCommand = ({ argv, directory, quiet }) => ({
    ok: ran.push([argv[0], directory.split("/").at(-1), quiet]) > 0,
    stdout: "out\n\n",
  });
  const config = `inputs = {
    a = run_cmd("each")
    b = run_cmd("each")
    c = run_cmd("--terragrunt-global-cache", "--terragrunt-quiet", "once")
    d = [for _ in [1, 2] : run_cmd("--terragrunt-no-cache", "always")]
  }`;
  const resolver = createResolver(repository(config, { "db/terragrunt.hcl": config }));
  expect(inputsOf(resolver.resolve(APP, hostOf({ runCommand }))).a).toBe("out\n");
  resolver.resolve(DB, hostOf({ runCommand }));
  const always = (unit) => [
    ["always", unit, false],
    ["always", unit, false],
  ];
  expect(ran).toEqual([
    ["each", "app", false],
    ["once", "app", true],
    ...always("app"),
    ["each", "db", false],
    ...always("db"),
  ]);
});

test("a feature flag from the command line takes its default's type", () => {
  const flags = { on: "false", size: "1", name: '"a"', kept: "2" };
  const blocks = Object.entries(flags).map(([name, value]) => `feature "${name}" { default = ${value} }\n`);
  const features = new Map(Object.entries({ on: "true", size: "5", name: "7" }));
  const answer = resolve(
    `${blocks.join("")}inputs = { for name, flag in feature : name => flag.value }`,
    {},
    hostOf({ features }),
  );
  expect(inputsOf(answer)).toEqual({ on: true, size: 5, name: "7", kept: 2 });
});

test("the runner gets typed settings, with the place of each input", () => {
  const root = 'skip = true\nterraform { source = "m" }\ninputs = merge({}, {\n a = get_working_dir()\n b = 1\n})';
  const answer = resolve(`${INCLUDE}${dependency("db")}inputs = { b = tostring(null) }`, { "root.hcl": root });
  expect(inputsOf(answer)).toEqual({ a: "/cache/m", b: "" });
  expect(answer.value).toMatchObject({
    terraform: { source: "m", copyLockFile: true },
    dependencies: ["/repo/live/db"],
    exclusion: { actions: ["all"], noRun: true },
  });
  expect(["a", "b"].map(answer.value.inputLocation)).toEqual([
    { file: "/repo/live/root.hcl", line: 4 },
    { file: APP, line: 9 },
  ]);
});

test("the signals of one rule take one type, as in Terragrunt", () => {
  const answer = createResolver(
    repository('errors {\n ignore "a" {\n ignorable_errors = ["x"]\n signals = { page = false, team = "net" }\n }\n}'),
  ).render(APP, hostOf({ command: "render" }));
  expect(JSON.parse(answer.value).errors.ignore[0].signals).toEqual({ page: "false", team: "net" });
});
