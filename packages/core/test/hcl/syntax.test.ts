import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { referencesOf } from "../../src/hcl/ast.ts";
import { attempt, formatLocation, HclError } from "../../src/hcl/diagnostics.ts";
import { evaluate } from "../../src/hcl/evaluate.ts";
import { decodeJson, encodeJson } from "../../src/hcl/json.ts";
import { parseJsonFile } from "../../src/hcl/json-syntax.ts";
import { parseFile } from "../../src/hcl/parser.ts";
import { writeHcl } from "../../src/hcl/write.ts";
import { errorOf, json, parseExpression, scopeOf } from "./harness.ts";

const SAMPLE = `# a comment
include { path = "root.hcl" }
dependency "net work" east { // another
  /* and a third */ enabled = true
  inner {}
}
text = <<-EOT
    %{ for n in [1, 2] ~}
    line \${n}
    %{ endfor ~}
  EOT
inputs = {
  a = [for k, v in { x = 1.5 } : "\${k}=\${v}" if v > 0][*]
  "b" : max([1, 2]...) == 2 ? -1 : null,
}
`;

function contentOf(body) {
  const attributes = [...body.attributes].map(([name, { expression }]) => [
    name,
    JSON.parse(encodeJson(evaluate(expression, scopeOf()))),
  ]);
  const blocks = body.blocks.map(({ type, labels, body }) => [[type, ...labels].join("/"), contentOf(body)]);
  return Object.fromEntries([...attributes, ...blocks]);
}

describe("native syntax", () => {
  const content = {
    include: { path: "root.hcl" },
    "dependency/net work/east": { enabled: true, inner: {} },
    text: "    line 1\n    line 2\n",
    inputs: { a: ["x=1.5"], b: -1 },
  };

  test.each([
    ["clean", SAMPLE],
    ["saved with a byte-order mark and CRLF", `\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}`],
    ["without its last newline", SAMPLE.trimEnd()],
  ])("reads a file that is %s", (_, text) => {
    expect(contentOf(parseFile("a.hcl", Buffer.from(text)))).toEqual(content);
  });

  test("an error shows its place, its line and a fix", () => {
    const error = errorOf(() => parseFile("/repo/live/é.hcl", "a = 1\nb = { é = 'x' }\n"));
    expect(error.render("/repo")).toBe(
      [
        `live/é.hcl:2:11: Expected a value, but found "'"`,
        "  2 | b = { é = 'x' }",
        "    |           ^",
        '  Write strings in plain "double quotes".',
      ].join("\n"),
    );
  });

  test.each([
    ["a = 1 b = 2", "1:7", "Expected the end of the line"],
    ["a = 1\na = 2", "2:1", "already set on line 1"],
    ['a = "x\ny"', "1:5", "never closed"],
    ['a = "\\d"', "1:6", "not an escape"],
    ["a = [1,\n2", "1:5", "never closed"],
    ["x {\n  a = 1\n", "1:1", "never closed"],
    ["a = <<E\nx\n", "1:5", "never closed"],
    ["/* x", "1:1", "never closed"],
    ["}", "1:1", "closes nothing"],
    ["a = 1 +\n2", "1:8", "Expected a value"],
    ["a =\u00a01", "1:4", "U+00A0"],
    ["x { a = 1, b = 2 }", "1:10", 'Expected "}"'],
    ['x "${1}" {}', "1:6", "label"],
    ['a = "%{ if true }x"', "1:6", "no partner"],
    ['a = "%{ endfor }"', "1:6", "no partner"],
    ["a = 1.2.3", "1:5", "not a number"],
  ])("refuses %j at %s", (text, place, summary) => {
    const error = errorOf(() => parseFile("f", text));
    expect([formatLocation(error.range), error.summary]).toEqual([`f:${place}`, expect.stringContaining(summary)]);
    expect(error.fix).toBeTruthy();
  });

  test("refuses a file that is not UTF-8", () => {
    expect(errorOf(() => parseFile("f", Buffer.from('a = "é"', "latin1"))).message).toContain(
      "f:1:6: The file is not valid UTF-8",
    );
  });

  test("parses what only Terraform modules hold", () => {
    const body = parseFile("f", "providers = { aws.east = aws.east }\nx = provider::aws::arn_parse(var.arn)\n");
    expect(body.attributes.get("x")?.expression).toMatchObject({ kind: "call", name: "provider::aws::arn_parse" });
  });

  test("lists references, without the variables of a loop", () => {
    const expression = parseExpression(
      "f",
      '[for v in local.a["b"] : "${v.x}${dependency.d[v].outputs}" if feature.f.value]',
    );
    expect(referencesOf(expression).map(({ path }) => path.join("."))).toEqual([
      "local.a.b",
      "dependency.d",
      "feature.f.value",
    ]);
  });
});

describe("JSON syntax", () => {
  const schema = { dependency: { labels: 1 }, terraform: { labels: 0, blocks: { hook: { labels: 1 } } } };

  test("the schema tells blocks from attributes, and strings are templates", () => {
    const text = JSON.stringify({
      "//": "a comment",
      dependency: [{ a: { n: "${1 + 1}" } }, { b: [{ n: "x${1}" }] }],
      terraform: { hook: { h: {} } },
      inputs: { '${upper("k")}': ["$${kept}", null] },
    });
    expect(contentOf(parseJsonFile("f.json", `\uFEFF${text}`, schema))).toEqual({
      "dependency/a": { n: 2 },
      "dependency/b": { n: "x1" },
      terraform: { "hook/h": {} },
      inputs: { K: ["${kept}", null] },
    });
  });

  test("a variable file's strings are plain text", () => {
    expect(contentOf(parseJsonFile("f", '{"a": "${x}"}', {}, { templates: false }))).toEqual({ a: "${x}" });
  });

  test.each([
    ['{"a": 1,\n}', "f:2:1"],
    ['{"a": 1, "a": 2}', "f:1:10"],
    ['{\n"dependency": 1}', "f:2:15"],
    ['{\n"a": "${"}', "f:2:6"],
    ['{\n"a": "x${nope}"}', "f:2:6"],
  ])("places the error in %j at %s", (text, place) => {
    expect(formatLocation(errorOf(() => contentOf(parseJsonFile("f", text, schema))).range)).toBe(place);
  });
});

describe("any input", () => {
  const token = fc.constantFrom(
    ...'" ${ %{ } ~} { [ ] ( ) , . ... = : :: ? * <<E\n \nE\n # /* \\ $ for in if => 1e9 - \n \r \0 é'.split(" "),
    " ",
  );
  const edits = fc.array(fc.tuple(fc.nat(SAMPLE.length), fc.nat(4), token), { minLength: 1, maxLength: 4 });
  const damaged = (text: string) =>
    edits.map((list) => list.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text));
  const noise = fc.oneof(
    fc.array(token, { maxLength: 40 }).map((tokens) => `a = ${tokens.join("")}`),
    fc.uint8Array(),
  );

  test.each([
    ["native", SAMPLE, (content) => parseFile("f", content)],
    [
      "JSON",
      JSON.stringify({ x: { a: { b: [1.5, null] } }, y: 'a ${upper("b")} %{ if true }c%{ endif }' }, null, 1),
      (content) => parseJsonFile("f", content, { x: { labels: 1 } }),
    ],
  ])("gives a result or a placed diagnostic, never a crash: %s", async (_, sample, parse) => {
    const inputs = await fc.sample(fc.oneof(damaged(sample), noise), { seed: 1, numRuns: 10_000 });
    const errors = inputs
      .map((input) => attempt(() => contentOf(parse(input))))
      .filter((result) => result instanceof HclError);
    expect(errors.filter(({ message }) => !/^f:\d+:\d+: .+\n.+\n.+\^\n {2}\S/s.test(message))).toEqual([]);
    expect(errors.length).toBeGreaterThan(1000);
    expect(errors.length).toBeLessThan(inputs.length);
  });

  test("a value written as HCL reads back the same", async () => {
    const text = fc.string({ unit: fc.constantFrom(...'$%{}"\\\n\t\0 é😀a', "for") });
    const data = fc.oneof(fc.jsonValue(), fc.dictionary(text, fc.array(text)));
    for (const sample of await fc.sample(data, { seed: 2, numRuns: 1000 })) {
      const value = decodeJson(JSON.stringify(sample));
      expect(json(writeHcl(value))).toBe(encodeJson(value));
    }
  });
});
