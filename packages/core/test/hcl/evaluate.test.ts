import { constants, generateKeyPairSync, publicEncrypt } from "node:crypto";
import { compareSync } from "bcryptjs";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/hcl/limits.ts";
import { parseFile } from "../../src/hcl/parser.ts";
import { namespace } from "../../src/hcl/scope.ts";
import { RecordingTree } from "../../src/tree/recording-tree.ts";
import { errorOf, json, lazy, run, SYSTEM, scopeOf, treeOf } from "./harness.ts";

test.each([
  ["9007199254740993 + 0", "9007199254740993"],
  ["1e30", `1${"0".repeat(30)}`],
  ["0.1 + 0.2", "0.3"],
  ["1 / 3", `0.${"3".repeat(154)}5`],
  ['jsondecode("[12345678901234567890123.5]")', "[12345678901234567890123.5]"],
  ['true ? 1 : "a"', '"1"'],
  ["false && nope", "false"],
  ['toset(["b", "a", "b"])', '["a","b"]'],
  ['{ b = "<", a = null }', '{"a":null,"b":"\\u003c"}'],
  ['{ __proto__ = 1 }["__proto__"]', "1"],
  ['try({}.constructor, constructor, "neither")', '"neither"'],
])("%s is %s", (source, expected) => {
  expect(json(source)).toBe(expected);
});

test("only what an expression touches is worked out", () => {
  const touched = [];
  const local = lazy(Object.fromEntries(["a", "b", "c"].map((name) => [name, () => touched.push(name)])));
  expect(json('[local.c, local["a"]]', scopeOf({}, { local }))).toBe("[1,2]");
  expect(touched).toEqual(["c", "a"]);
});

test("try lets the host's own errors through", () => {
  const boom = () => {
    throw new TypeError("from the host");
  };
  expect(() => run("try(boom, 1)", scopeOf({}, { boom }))).toThrow(TypeError);
});

test.each([
  ["local.regoin", '1:1: local has no "regoin"', 'Did you mean "region"?'],
  ["[1, { a = 1, z = 2 }.name]", '1:5: This object has no "name"', "Choose from: a, z."],
  ['uper("a")', "1:1: There is no function named uper()", 'Did you mean "upper"?'],
  ['"a${null}"', "1:5: Expected a string, but got null", "coalesce()"],
  ['substr("a", [], 1)', "1:1: substr(): argument 2: expected a number, but got a tuple", "Give a number"],
  ["upper()", "1:1: upper(): expected 1 argument, but got 0", "Add"],
  ["true ? 1 : []", "1:1: The two results have no type in common", "same shape"],
  ['file("none")', "1:1: file(): there is no file at /repo/unit/none", "Relative paths start at /repo/unit"],
  ['templatefile("a.tpl", {})', 'a.tpl:2:3: The template needs "who"', "test.hcl:1:1"],
  ['yamldecode("a: b: c")', "1:1: yamldecode(): invalid YAML", "Correct the YAML"],
])("%s fails with its place and a fix", (source, start, fix) => {
  const scope = scopeOf({ tree: treeOf({ "/repo/unit/a.tpl": "hi\n${who}" }) }, { local: namespace({ region: "eu" }) });
  const error = errorOf(() => run(source, scope));
  expect(error.message).toContain(start);
  expect(error.fix).toContain(fix);
});

describe("the clock, randomness and the home folder come from the host", () => {
  const scope = scopeOf({ system: SYSTEM });

  test.each([
    ["timestamp()", /^2001-09-09T01:46:40Z$/],
    ["uuid()", /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/],
    ['pathexpand("~/.ssh")', /^\/home\/me\/\.ssh$/],
    ['bcrypt("a", 4)', /^\$2a\$04\$.{53}$/],
  ])("%s, which is unknown without one", (source, expected) => {
    expect(run(source, scope)).toMatch(expected);
    expect(run(source)).toMatchObject({ kind: "unknown" });
  });

  test("a bcrypt hash verifies", () => {
    expect(compareSync("secret", run('bcrypt("secret", 4)', scope))).toBe(true);
  });
});

test("rsadecrypt opens what the public key sealed, and only that", () => {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 1024 });
  const sealed = publicEncrypt({ key: publicKey, padding: constants.RSA_PKCS1_PADDING }, Buffer.from("héllo"));
  const scope = scopeOf(
    {},
    { sealed: sealed.toString("base64"), key: privateKey.export({ type: "pkcs1", format: "pem" }) },
  );
  expect(run("rsadecrypt(sealed, key)", scope)).toBe("héllo");
  expect(errorOf(() => run('rsadecrypt(sealed, "no key")', scope)).summary).toContain("does not decrypt");
});

describe("limits", () => {
  const doubled = (times: number, seed: string, step: string) =>
    Array.from({ length: times }).reduce((inner) => `[for x in [${inner}] : ${step}][0]`, seed);
  const aliases = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\\n");

  test.each([
    ["brackets", "[".repeat(100_000)],
    ["operators", `1${" + 1".repeat(100_000)}`],
    ["templates", '"${'.repeat(100_000)],
    ["an exponent", "1e999999999"],
    ["a growing number", doubled(40, "10", "x * x")],
    ["a range", "range(1e15)"],
    ["a product", "try(setproduct(range(1000), range(1000), range(1000)), [])"],
    ["nested loops", "[for r in [range(1000)] : [for a in r : [for b in r : [for c in r : c if false]]]]"],
    ["a doubling list", doubled(60, "1", "[x, x]")],
    ["a doubling string", doubled(60, '"a"', '"${x}${x}"')],
    ["a width", 'format("%999999999999s", "")'],
    ["YAML aliases", `yamldecode("a0: &a0 x\\n${aliases}")`],
    ["nested JSON", `jsondecode("${"[".repeat(100_000)}")`],
  ])("refuses too much: %s", (_, source) => {
    expect(errorOf(() => run(source)).summary).toContain("exceeds the limit");
  });

  test("refuses a file that is too large before reading it", () => {
    expect(errorOf(() => parseFile("f", new Uint8Array(LIMITS.fileBytes + 1))).summary).toContain("exceeds the limit");
  });

  test("refuses a template that includes itself", () => {
    const scope = scopeOf({ tree: treeOf({ "/repo/unit/a": '${templatefile("a", {})}' }) });
    expect(errorOf(() => run('try(templatefile("a", {}), "")', scope)).summary).toContain("too deep");
  });

  test("nesting just within the limit works", () => {
    const source = "[".repeat(LIMITS.nesting - 1) + "]".repeat(LIMITS.nesting - 1);
    expect(json(source)).toBe(source);
  });

  test("a pattern that backtracking engines choke on is matched at once", () => {
    expect(run(`can(regex("^(a+)+$", "${"a".repeat(5000)}!"))`)).toBe(false);
  });
});

test.each([
  ["jsondecode", "[".repeat(5000) + "]".repeat(5000), "limit of 500"],
  ["yamldecode", "[".repeat(5000) + "]".repeat(5000), "limit of 500"],
  ["yamldecode", Array.from({ length: 600 }, (_, depth) => `${" ".repeat(depth)}a:\n`).join(""), "limit of 500"],
  ["jsondecode", "\uFEFF{,}", "invalid JSON at line 1"],
  ["yamldecode", "a: b: c", "invalid YAML"],
])("%s names the file that it cannot read, case %#", (decode, content, fault) => {
  const tree = new RecordingTree(treeOf({ "/repo/unit/data": content, "/repo/unit/other": "" }));
  const { summary } = errorOf(() => run(`${decode}("\${file("data")}\${file("other")}")`, scopeOf({ tree })));
  expect(summary).toContain("in /repo/unit/data, ");
  expect(summary).toContain(fault);
});
