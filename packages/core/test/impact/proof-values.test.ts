import { describe, expect, test } from "vitest";
import { DATA, estate, MODULE_COMMENT, OTHER_KEY, ROOT_COMMENT, verdicts } from "./proving.ts";

const APP = "live/app/terragrunt.hcl";
const X = "dependency.net.outputs.x";
const DIFFERS = "changed inputs: a";

/** The verdict when `local.k` goes from "one" to "two". */
function withNewLocal(inputs: string, env = {}) {
  const files = { "live/app/t.tpl": "${v}", "live/app/s.yaml": "a: ENC" };
  const app = `locals {\n  k = "one"\n}\ninputs = ${inputs}`;
  return verdicts(estate({ app, files }), { [APP]: ['k = "one"', 'k = "two"'] }, env)["live/app"];
}

/** Each passes K through something that only a run knows. */
const THROUGH_UNKNOWNS = [
  `"\${${X}}-\${K}"`,
  `"%{ if ${X} }\${K}%{ endif }"`,
  `"%{ for v in ${X} }\${v}\${K}%{ endfor }"`,
  `${X} ? K : "no"`,
  `${X} ? "yes" : K`,
  `${X} == K`,
  `${X} && K == "one"`,
  `!(${X} == K)`,
  `${X}[K]`,
  `${X}[*][K]`,
  `{ one = K, two = 2 }[${X}]`,
  `{ (${X}) = K }`,
  `{ (K) = ${X} }`,
  `[for v in ${X} : "\${v}\${K}"]`,
  `[for v in ${X} : v if v != K]`,
  `[for v in [K] : v if ${X}]`,
  `{ for v in ${X} : K => v... }`,
  `merge(${X}, { k = K })`,
  `merge({ k = K }, ${X})`,
  `merge({ k = K }, ${X}).k`,
  `merge(concat(${X}, [{ k = K }])...)`,
  `concat(${X}, [K])`,
  `lookup(${X}, "k", K)`,
  `coalesce(${X}, K)`,
  `format("%s-%s", ${X}, K)`,
  `join("-", [${X}, K])`,
  `replace(${X}, "a", K)`,
  `jsonencode({ x = ${X}, k = K })`,
  `toset([${X}, K])`,
  `try(${X}, K)`,
  `try(${X}.deeper, ${X}, K)`,
  `try({ sure = 1, not = ${X} }.sure, K)`,
  `try(length([for v in [${X}] : 0]), K)`,
  `can(${X}[K])`,
  `templatefile("t.tpl", { v = "\${${X}}\${K}" })`,
  `templatefile("t.tpl", merge({ v = K }, ${X}))`,
  'get_env("UNSET", K)',
  'try(get_env("UNSET"), K)',
  'get_env("STAGE", "dev") == "prod" ? K : "dev"',
  '{ dev = "dev", prod = K }[get_env("STAGE")]',
  '"${get_aws_account_id()}${K}"',
  'get_terraform_command() == "apply" ? K : ""',
  'yamldecode(sops_decrypt_file("s.yaml"))[K]',
  '"${pathexpand("~")}/${K}"',
  'file("/etc/${K}")',
  'file("not-committed-${K}")',
];

describe.each(THROUGH_UNKNOWNS)("%s", (expression) => {
  test("differs when what it refers to does, and only then", () => {
    const given = (k: string) => `{ a = ${expression.replaceAll(/\bK\b/g, k)} }`;
    expect(withNewLocal(given("local.k"), { STAGE: "dev" })).toBe(DIFFERS);
    expect(withNewLocal(given('"one"'), { STAGE: "dev" })).toBe("same");
  });
});

function rewritten(before: string, after: string) {
  return verdicts(estate({ app: `inputs = { a = ${before} }` }), { [APP]: [`a = ${before} }`, `a = ${after} }`] })[
    "live/app"
  ];
}

test.each([
  ["1", '"1"'],
  ["true", '"true"'],
  ["null", '""'],
  ["[]", "{}"],
  ["[1, 2]", "[2, 1]"],
  ["0.1", "0.10000000000000000001"],
  ["{ k = null }", "{}"],
  [X, "dependency.net.outputs.y"],
  [X, `"\${""}\${${X}}"`],
  [`${X} + 1`, `${X} - 1`],
  [`upper(${X})`, `lower(${X})`],
  [`true ? 1 : ${X}`, "1"],
  [`[for k, v in ${X} : k]`, `[for k, v in ${X} : v]`],
  [`[for v in ${X} : [for w in ${X} : v]]`, `[for v in ${X} : [for w in ${X} : w]]`],
  [`{ for v in ${X} : v => v }`, `{ for v in ${X} : v => v... }`],
  [`max(${X}...)`, `max(${X})`],
  ['get_env("A", "")', 'get_env("B", "")'],
  ["get_aws_account_id()", "get_aws_account_alias()"],
  ['"{\\"x\\":1,\\"y\\":2}"', '"{\\"y\\":2,\\"x\\":1}"'],
])("%s is not %s", (before, after) => {
  expect(rewritten(before, after)).toBe(DIFFERS);
});

test.each([
  ["{ x = 1, y = 2 }", "{ y = 2, x = 1 }"],
  ["jsonencode({ x = 1, y = 2 })", "jsonencode({ y = 2, x = 1 })"],
  ["1.0", "1"],
  ['["x"]', 'toset(["x"])'],
  [`"a-\${${X}}"`, `"\${lower("A")}-\${${X}}"`],
  [`[for v in ${X} : v]`, `[for w in ${X} : w]`],
  [X, 'dependency.net.outputs["x"]'],
  [`true ? ${X} : null`, X],
])("%s is %s", (before, after) => {
  expect(rewritten(before, after)).toBe("same");
});

test.each([
  ["timestamp()", "timestamp(), which differs between runs"],
  ['"id-${substr(uuid(), 0, 4)}"', "uuid(), which differs between runs"],
  ['get_env("GITHUB_SHA", "")', 'get_env("GITHUB_SHA"), which differs between runs'],
  ['run_cmd("./version.sh")', "the output of run_cmd()"],
])("%s is never the same, unless it goes unused", (expression, reason) => {
  const verdict = (app: string) => verdicts(estate({ app }), ROOT_COMMENT)["live/app"];
  expect(verdict(`inputs = { a = ${expression} }`)).toBe(`not shown to be the same: a depends on ${reason}`);
  expect(verdict(`locals {\n  unused = ${expression}\n}`)).toBe("same");
});

test.each(['"${L}${L}"', "merge(L, L)", 'L == "" ? L : L'])(
  "a chain of 40 locals, each %s, is compared at once",
  (step) => {
    const chain = Array.from({ length: 40 }, (_, n) => `l${n + 1} = ${step.replaceAll("L", `local.l${n}`)}`);
    const app = `locals {\nl0 = get_env("A", "")\n${chain.join("\n")}\n}\ninputs = { a = local.l40, b = local.l40.b }`;
    expect(verdicts(estate({ app }), ROOT_COMMENT)["live/app"]).toBe("same");
  },
);

describe("an input that the module does not declare", () => {
  test.each([
    "{ a = 1, extra = local.k }",
    `merge({ extra = local.k }, { a = ${X} })`,
    'merge({ extra = local.k }, yamldecode(sops_decrypt_file("s.yaml")))',
    `merge(${X}, { extra = local.k })`,
  ])("does not count in %s", (inputs) => {
    expect(withNewLocal(inputs)).toBe("same");
  });

  const generate = (contents: string, more = "") =>
    `generate "g" {\n  path = "g.tf"\n  if_exists = "overwrite"\n  contents = ${contents}\n  ${more}\n}\n`;
  const hook = (execute: string) => `before_hook "h" {\n commands = ["plan"]\n execute = ${execute}\n}`;
  test.each([
    ["the unit's own file declares it", { files: { "live/app/more.tf": 'variable "extra" {}' } }],
    ["a JSON file declares it", { files: { "modules/app/v.tf.json": '{"variable": {"extra": {}}}' } }],
    ["a generated file declares it", { root: generate('"variable \\"extra\\" {}"') }],
    ["a run may generate that", { root: generate('get_env("S", "") == "" ? "" : "variable \\"extra\\" {}"') }],
    ["a run may enable that", { root: generate('"variable \\"extra\\" {}"', 'disable = get_env("S", "") == ""') }],
    ["generated code comes from outside", { root: generate(X) }],
    ["a hook prints it", { terraform: hook('["sh", "-c", "echo $TF_VAR_extra > f"]') }],
    ["a hook may read it", { terraform: hook('["make"]') }],
    ["a module's program may read it", { module: 'data "external" "e" { program = ["make"] }' }],
  ])("counts when %s", (_, parts) => {
    const files = estate({ ...parts, app: "inputs = { extra = 1 }" });
    expect(verdicts(files, { [APP]: ["extra = 1", "extra = 2"] })["live/app"]).toContain("changed inputs: extra");
  });

  test("counts when the module is not in the repository", () => {
    const files = estate({ app: `inputs = { extra = ${DATA}.app }` });
    files[APP] = files[APP].replace("../../modules/app", "git::https://example.com/app.git?ref=v1");
    expect(verdicts(files, OTHER_KEY)["live/app"]).toBe("same");
    expect(verdicts(files, { "data/all.yaml": ["app: 1", "app: 2"] })["live/app"]).toBe("changed inputs: extra");
    expect(verdicts(files, { [APP]: ["v1", "v2"] })["live/app"]).toContain("changed source: source");
  });

  test.each([X, 'get_env("NEW")'])("must not break the unit, as %s may", (added) => {
    const edit = { [APP]: ["a = 1", `a = 1, extra = ${added}`] };
    expect(verdicts(estate({ app: "inputs = { a = 1 }" }), edit)["live/app"]).toContain(`${added} is new`);
  });
});

describe.each(["shallow", "deep"])("under a %s merge", (strategy) => {
  const verdict = (root: string, app: string, change: [string, string]) => {
    const files = estate({ root, app });
    files[APP] = files[APP].replace('"root.hcl")', `"root.hcl")\n  merge_strategy = "${strategy}"`);
    const path = root.includes(change[0]) ? "live/root.hcl" : APP;
    return verdicts(files, { [path]: change })["live/app"];
  };
  const UNKNOWN = 'jsondecode(get_env("INPUTS", "{}"))';

  test("neither side's inputs hide behind the other's unknown", () => {
    expect(verdict(`inputs = ${UNKNOWN}`, "inputs = { a = 1 }", ["a = 1", "a = 2"])).toBe(DIFFERS);
    expect(verdict("inputs = { a = 1 }", `inputs = ${UNKNOWN}`, ["a = 1", "a = 2"])).toBe(DIFFERS);
    expect(verdict("inputs = { z = 1 }", `inputs = ${UNKNOWN}`, ["z = 1", "z = 2"])).toBe("same");
  });

  test("an overridden input counts only where it is merged", () => {
    const expected = strategy === "deep" ? DIFFERS : "same";
    expect(verdict("inputs = { a = { k = 1 } }", `inputs = { a = ${UNKNOWN} }`, ["k = 1", "k = 2"])).toBe(expected);
  });

  test("an included setting counts where the unit's may be blank", () => {
    const change: [string, string] = ["role/one", "role/two"];
    expect(verdict('iam_role = "role/one"', 'iam_role = get_env("ROLE", "")', change)).toContain(
      "changed settings: iam_role",
    );
  });
});

test("a value counts through read_terragrunt_config, an exposed include and a feature flag", () => {
  const files = estate({
    root: 'locals {\n  fromRoot = "r1"\n  spare = "s1"\n}\n',
    app: `feature "on" {\n  default = false\n}
locals {\n  common = read_terragrunt_config("../common.hcl").locals\n}
inputs = { a = [local.common.used, include.root.locals.fromRoot], b = feature.on.value ? "f1" : "" }`,
    files: { "live/common.hcl": 'locals {\n  used = "${get_env("E", "")}-u1"\n  unused = "n1"\n}\n' },
  });
  files[APP] = files[APP].replace('"root.hcl")', '"root.hcl")\n  expose = true');
  const verdict = (path: string, name: string) => verdicts(files, { [path]: [`${name}1`, `${name}2`] })["live/app"];
  expect([verdict("live/common.hcl", "n"), verdict("live/root.hcl", '"s')]).toEqual(["same", "same"]);
  expect([verdict("live/common.hcl", "u"), verdict("live/root.hcl", '"r')]).toEqual([DIFFERS, DIFFERS]);
  expect(verdict(APP, "f")).toBe("changed inputs: b");
});

const hook = (name: string) => `before_hook "${name}" {\n commands = ["plan"]\n execute = ["echo", "${name}"]\n}\n`;
const SETTINGS = estate({
  terraform: `${hook("one")}${hook("two")}extra_arguments "e" {
    commands  = ["plan"]
    arguments = ["-lock=true"]
    env_vars  = { NAME = "value" }
  }`,
  root: `generate "provider" {
  path      = "provider.tf"
  if_exists = "overwrite"
  contents  = <<EOF
# Generated from root.hcl.
locals { region = "north" }
EOF
}
generate "notes" {
  path      = "notes.txt"
  if_exists = "overwrite"
  contents  = "# A note for \${get_env("TEAM", "")}."
}
prevent_destroy = false
terraform_version_constraint = ">= 1"
exclude {
  if      = get_env("SKIP", "") == "yes"
  actions = ["plan"]
}
errors {
  retry "r" {
    retryable_errors   = ["timeout"]
    max_attempts       = 2
    sleep_interval_sec = 1
  }
}\n`,
  files: { "modules/other/main.tf": "", "live/db/terragrunt.hcl": "", "live/db/main.tf": "" },
});

test.each([
  ["# The root.", "\n\n/* Other */", "same"],
  ["Generated from", "Made from", "same"],
  ["north", "south", 'changed generated files: generate "provider"'],
  ["A note", "The note", 'changed generated files: generate "notes"'],
  ['"provider.tf"', '"main.tf"', 'changed generated files: generate "provider"'],
  ["state-", "states-", "changed backend: remote_state, the state's address"],
  ["{ bucket", "{ encrypt = true, bucket", "changed backend: remote_state"],
  ["= false", "= true", "changed settings: prevent_destroy"],
  ['"yes"', '"no"', "changed settings: exclude"],
  ["timeout", "reset", "changed settings: errors"],
  [">= 1", ">= 2", "changed tool: terraform_version_constraint"],
  ["-lock=true", "-lock=false", 'changed arguments: extra_arguments "e"'],
  ['"value"', '"other"', 'changed arguments: extra_arguments "e"'],
  ['"echo", "one"', '"echo", "1"', 'changed hooks and scripts: before_hook "one"'],
  [hook("one") + hook("two"), hook("two") + hook("one"), "changed hooks and scripts: the order of the blocks"],
  ["modules/app", "modules/other", "changed source: source"],
  ['"mock"', '"other"', 'changed dependencies: dependency "net"'],
  ['"../net"', '"../db"', 'changed dependencies: dependency "net", the states that it reads'],
])("the edit of %j to %j gives: %s", (before, after, expected) => {
  const path = SETTINGS[APP].includes(before) ? APP : "live/root.hcl";
  expect(verdicts(SETTINGS, { [path]: [before, after] })["live/app"]).toBe(expected);
});

test.each([
  ['engine {\n  source = "example.com/engine"\n}', "it is handed to Terragrunt, for the engine block"],
  ["locals {\n  a = quite_another_function()\n}", "it is handed to Terragrunt, for quite_another_function()"],
  ['generate = get_env("G", "") == "" ? {} : {}', "which blocks there are depends on the value of get_env()"],
  ['include "more" {\n  path = get_env("MORE", "../more.hcl")\n}', "cannot tell which file is included"],
])("nothing is shown of a unit with %j", (app, cause) => {
  const files = estate({ app, files: { "live/more.hcl": "" } });
  expect(verdicts(files, MODULE_COMMENT)["live/app"]).toContain(cause);
});

describe("a stack's units", () => {
  const STACK = "live/terragrunt.stack.hcl";
  const [ONE, TWO] = ["live/.terragrunt-stack/one", "live/.terragrunt-stack/two"];
  const unit = (name: string, more = "") => `unit "${name}" {
  source = "../catalog/app"
  path   = "${name}"
  values = { a = "\${get_env("STAGE", "dev")}-${name}-a", spare = "${name}-spare", b = get_env("STAGE", "dev") == "prod" ? "${name}-big" : "small" }
  ${more}
}\n`;
  const autoinclude = `autoinclude {
    dependency "one" {\n config_path = unit.one.path\n }
    inputs = { b = "\${dependency.one.outputs.x}-suffix" }
  }`;
  const files = {
    [STACK]: unit("one") + unit("two", autoinclude),
    "catalog/app/terragrunt.hcl": "# A template.\ninputs = { a = values.a, b = values.b }\n",
    "catalog/app/main.tf": '# Code.\nvariable "a" {}\nvariable "b" {}\n',
  };

  test.each([
    ["catalog/app/terragrunt.hcl", "A template", "The template", "same", "same"],
    ["catalog/app/main.tf", "Code", "The code", "same", "same"],
    ["catalog/app/main.tf", '"b" {}', '"b" { default = 1 }', "changed module files", "changed module files"],
    [STACK, "one-spare", "other", "same", "same"],
    [STACK, "one-a", "other", DIFFERS, "same"],
    [STACK, "one-big", "other", "changed inputs: b", "same"],
    [STACK, "-suffix", "-other", undefined, "changed inputs: b"],
  ])("after an edit in %s of %j", (path, before, after, ...expected) => {
    const found = verdicts(files, { [path]: [before, after] });
    expect([found[ONE], found[TWO]].map((verdict) => verdict?.replace(/: live.*/, ""))).toEqual(expected);
  });

  test("are compared for the variables that only a job has", () => {
    const edit = { [STACK]: ["one-big", "other"], "catalog/app/main.tf": ["Code", "The code"] };
    expect(verdicts(files, edit, { STAGE: "dev" })).toEqual({ [ONE]: "changed inputs: b", [TWO]: "same" });
  });
});
