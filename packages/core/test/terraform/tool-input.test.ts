import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { formatGenerated } from "../../src/hcl/format.ts";
import { decodeJson } from "../../src/hcl/json.ts";
import { withArguments } from "../../src/terraform/arguments.ts";
import { encodeInputs, NULLS_FILE, OVERSIZE_FILE } from "../../src/terraform/inputs.ts";
import { parseOutputs } from "../../src/terraform/outputs.ts";
import { meetsConstraint } from "../../src/terraform/version-constraint.ts";
import { errorActionFor } from "../../src/terragrunt/resolve/error-rules.ts";
import { backendArguments, backendCode } from "../../src/terragrunt/resolve/remote-state.ts";

const entries = (json) => decodeJson(typeof json === "string" ? json : JSON.stringify(json)).entries;
const encode = (inputs, target = {}) =>
  encodeInputs(entries(inputs), { variables: undefined, env: {}, setByDefaultFile: () => false, ...target });

describe("the TF_VAR_ encoder", () => {
  test.each([
    ['"a ${b} <c>"', "a ${b} <c>"],
    ["1e30", "1000000000000000000000000000000"],
    ['{"b": [null, true], "a": "<"}', '{"a":"\\u003c","b":[null,true]}'],
    ['["${a}", "$${b}", "%{c}", "%%{d}"]', '["$${a}","$${b}","\\u0025{c}","%%{d}"]'],
    ['{"${a}": "\\":"}', '{"\\u0024{a}":"\\":"}'],
  ])("writes %s as %s", (json, text) => {
    expect(encode(`{"x": ${json}}`).env).toEqual({ TF_VAR_x: text });
  });

  test("gives a variable that takes its text literally exactly what Terragrunt gives", () => {
    const variables = new Map([["x", { parsed: false, sensitive: false }]]);
    expect(encode({ x: { "${a}": "${b} %{c}" } }, { variables }).env.TF_VAR_x).toBe('{"${a}":"$${b} %{c}"}');
  });

  test("lets a variable that is set beat an input, unless the input is null", () => {
    const { env, files } = encode({ a: 1, b: null }, { env: { TF_VAR_a: "", TF_VAR_b: "set" } });
    expect([env, [...files]]).toEqual([{}, [[NULLS_FILE, '{"b":null}']]]);
  });

  test("moves the largest inputs to a file once the environment is full", () => {
    const inputs = Object.fromEntries([..."abcdefgh"].map((name, at) => [name, "1".repeat(100_000 + at)]));
    const { env, files } = encode({ ...inputs, small: "1" });
    expect(Object.keys(env).sort()).toEqual([..."abcdefg", "small"].map((name) => `TF_VAR_${name}`));
    expect(files.get(OVERSIZE_FILE)).toMatch(/^h = /);
  });
});

test.each([
  ["plan -out x", "-lock=false", "plan -lock=false -out x"],
  ["state mv a b --dry-run", "-lock=false", "state mv -lock=false -dry-run a b"],
  ["apply -var a=1", "-var-file=x", "apply -var-file=x -var a=1"],
  ["apply saved", "-var a=1 -var-file x -parallelism=2 other", "apply -parallelism=2 saved"],
])("%s with the extra arguments %s", (args, extra, expected) => {
  expect(withArguments(args.split(" "), extra.split(" ")).join(" ")).toBe(expected);
});

test("an S3 backend gets none of the settings that only create its bucket", () => {
  const config = entries({
    bucket: "b",
    encrypt: "true",
    lock_table: "t",
    s3_bucket_tags: { a: "b" },
    skip_bucket_versioning: true,
    endpoints: { s3: "x" },
  });
  expect(backendArguments({ backend: "s3", config })).toEqual(
    ["bucket=b", "dynamodb_table=t", "encrypt=true", 'endpoints={"s3":"x"}'].map(
      (setting) => `-backend-config=${setting}`,
    ),
  );
  expect(backendCode({ backend: "s3", config })).toContain('    dynamodb_table = "t"\n    encrypt        = true\n');
});

test("generated code is laid out as tofu fmt does it", () => {
  const source = `provider "a" {
features{}
x=1 # one
longer=[ 1,-2 , 3-4,f( a,b... ) ] // two
o={a="b",c={}}
t="a  \${ b [ 0 ] .c }  $\${d} %{ if ! e }f%{ endif } \${{g=1}.g}"
c=a?b:-1
l=[for k,v in [1]:k if v!=2&&v>=1]
m={for k in x:k=>k...}
deep=f([{
a=provider::p::g(x[*].y)
}])
h=<<-EOT
  kept   as = is \${ a+b }
  EOT
z = "é" /* note */
}
`;
  expect(formatGenerated(source)).toBe(
    execFileSync("tofu", ["fmt", "-"], { input: source, encoding: "utf8", stdio: "pipe" }),
  );
  expect(formatGenerated('a="unclosed')).toBe('a="unclosed');
});

test.each([
  ["1.9.2", "~> 1.5", true],
  ["1.9.2", "~> 1.5.0", false],
  ["1.5.1", "1.5", false],
  ["1.10.0", ">= 1.9, < 2", true],
  ["1.6.0", ">= 1.5, != 1.6.0", false],
  ["1.2.3-beta", ">= 1.0", false],
  ["1.2.3-b", ">= 1.2.3-a", true],
])("%s against %s is %s", (version, constraint, expected) => {
  expect(meetsConstraint(version, constraint)).toBe(expected);
});

test("a transient error is tried three times by default, and any other once", () => {
  const text = "│ Error: Failed to query available provider packages\n│ \n│ i/o timeout";
  expect([1, 2, 3].map((attempt) => errorActionFor(text, attempt).kind)).toEqual(["retry", "retry", "fail"]);
  expect(errorActionFor("Error: Invalid reference", 1).kind).toBe("fail");
});

test.each([
  ["Error: Error loading state: failed to lock azure state: unexpected status 409 with LeaseAlreadyPresent", "retry"],
  ["Error: Error acquiring the state lock\nLock Info:\n  Operation: init", "retry"],
  ["Error: Error acquiring the state lock\nLock Info:\n  Operation: OperationTypeApply", "fail"],
])("whatever the unit's rules, %j means %s", (text, kind) => {
  expect(errorActionFor(text, 1, { retry: [], ignore: [] }).kind).toBe(kind);
});

test("outputs keep their types, and are found among a wrapper's lines", () => {
  const json = JSON.stringify({ a: { value: ["y", "x"], type: ["set", "string"], sensitive: true } }, null, 2);
  const { values, secrets } = parseOutputs(`Switching version\n${json}\ndone\n`);
  expect([values.get("a").kind, secrets]).toEqual(["set", ["x", "y"]]);
});
