import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parsePlan } from "../../src/plan/plan-json.ts";
import { Redactor } from "../../src/plan/redactor.ts";
import { sensitiveValuesOf } from "../../src/plan/sensitive.ts";
import { block, moduleFor, resource, TOOLS } from "./module.ts";

function redact(text, ...secrets) {
  const redactor = new Redactor();
  redactor.learn(secrets);
  return redactor.redact(text);
}

describe.each(TOOLS)("plans made by %s", (tool) => {
  test("every marked value is found, and nothing else", () => {
    const module = moduleFor(tool);
    mkdirSync(join(module.dir, "m"));
    writeFileSync(join(module.dir, "m/main.tf"), block('variable "given"', "sensitive = true"));
    const call = block('module "m"', 'source = "./m"', 'given = "module-argument"');
    module.write(call);
    module.run("get");
    module.apply(
      resource("old", 'input = sensitive("deleted")') +
        block('output "old"', 'value = "old-output"', "sensitive = true"),
    );
    const config =
      call +
      block('variable "unused"', "sensitive = true", 'default = "the-default"') +
      block('variable "open"', 'default = "open"') +
      resource("a", 'input = { open = "open", deep = [1, sensitive({ pin = 12345678901234567890 })] }') +
      block('output "o"', 'value = ["in-output"]', "sensitive = true");
    expect(sensitiveValuesOf(parsePlan(module.plan(config, "-var=unused=given").json)).sort()).toEqual(
      ["12345678901234567890", "deleted", "given", "in-output", "module-argument", "old-output", "the-default"].sort(),
    );
  });

  test("secrets that the tool prints, because a provider dropped the mark, are hidden", () => {
    const module = moduleFor(tool);
    const values = [
      '"plain-canary"',
      '"canary \\"quoted\\" \\\\ $${x} <é>"',
      '"first canary line\\n  second canary line\\n"',
      'jsonencode({ user = "canary-user", keys = ["canary<key>"] })',
    ];
    const config = (suffix) =>
      values.map((value, n) => resource(`r${n}`, `input = [sensitive(${value})${suffix}]`)).join("");
    module.apply(config(""));
    const { text, json } = module.plan(config(", 1"));
    expect(text.match(/canary/g)?.length).toBeGreaterThanOrEqual(6);
    const redacted = redact(text, ...sensitiveValuesOf(parsePlan(json)));
    expect(redacted).not.toContain("canary");
    expect(redacted).toContain("Plan: 0 to add, 4 to change, 0 to destroy.");
    expect(redact(json, ...sensitiveValuesOf(parsePlan(json)))).not.toContain("canary");
  });

  test("a passphrase that an error wraps over two lines is hidden", () => {
    const module = moduleFor(tool);
    const phrase = "correct horse battery staple";
    const refusal = block("validation", 'condition = var.v == ""', `error_message = "${"word ".repeat(12)}${phrase}."`);
    module.write(block('variable "v"', 'default = "x"', refusal));
    const { output } = module.run("plan", "-no-color");
    expect(output).toMatch(/horse\nbattery/);
    expect(redact(output, phrase)).not.toMatch(/horse|staple/);
  });
});

describe("the redactor", () => {
  const secret = 'p@ss w/"rd"+<ü>${x}?!';
  const base64 = (text) => Buffer.from(text).toString("base64");

  test.each([
    ["as it is", secret],
    ["in JSON", 'p@ss w/\\"rd\\"+<ü>${x}?!'],
    ["in Go's JSON", 'p@ss w/\\"rd\\"+\\u003cü\\u003e${x}?!'],
    ["in Python's JSON", 'p@ss w/\\"rd\\"+<\\u00fc>${x}?!'],
    ["in HCL", 'p@ss w/\\"rd\\"+<ü>$${x}?!'],
    ["in a URL", encodeURIComponent(secret)],
    ["in a form", new URLSearchParams({ s: secret }).toString().slice(2)],
    ["in base64", base64(secret)],
    ["in base64url", Buffer.from(secret).toString("base64url")],
  ])("hides a secret %s", (_, form) => {
    expect(redact(`a ${form} b ${form}`, secret)).toBe("a *** b ***");
  });

  test.each(["u:", "us:", "usr:"])("hides a secret inside the base64 of %s and itself", (user) => {
    expect(redact(`Basic ${base64(`${user}${secret}\n`)}`, secret)).toMatch(/^Basic \S{2,6}\*\*\*\S{0,4}$/);
  });

  test("hides each line of a long secret, but not its punctuation elsewhere", () => {
    expect(redact("  + line-one\n  + line-two\n---\n}", "line-one\r\n  line-two\n---\n}")).toBe(
      "  + ***\n  + ***\n---\n}",
    );
  });

  test("leaves no end of overlapping or nested secrets", () => {
    expect(redact("<abcdefghijkl> <abcdefgh-more>", "abcdefgh", "efghijkl", "abcdefgh-more")).toBe("<***> <***>");
  });

  test("leaves trivial values, so that a report stays readable", () => {
    const text = "Plan: 1 to add, 443 to change; enabled = true";
    expect(redact(text, "", " ", "1", "to", "443", "true")).toBe(text);
  });

  test("hides a short value only where it stands alone", () => {
    expect(redact("abc-de", "abc", "abc-d")).toBe("***-de");
    expect(redact('abc "abc" x_abc x\\nabc abcd fabc 1234 512345', "abc", "1234")).toBe(
      '*** "***" x_*** x\\n*** abcd fabc *** 512345',
    );
  });

  test.each([
    ["git::https://x-access-token:ghs_1@git.example/o/r.git?ref=v1", "git::https://***@git.example/o/r.git?ref=v1"],
    ["'https://ghp_1@git.example/o/r'", "'https://***@git.example/o/r'"],
    ["postgres://admin:p@ss@db.example:5432/x", "postgres://***@db.example:5432/x"],
    ["amqp://admin:a/b+c=@mq.example", "amqp://***@mq.example"],
    ["https://s.example/c?sv=1&sig=a%2Fb&se=2", "https://s.example/c?sv=1&sig=***&se=2"],
    [
      "https://s.example/k?X-Amz-Signature=f0&access_token=t",
      "https://s.example/k?X-Amz-Signature=***&access_token=***",
    ],
  ])("hides the credentials of %s", (text, expected) => {
    expect(redact(text)).toBe(expected);
  });

  test.each([
    "ssh://git@git.example/o/r",
    "abfss://data@lake.example/x",
    "https://h.example:8443/@scope/p",
    "oci://h.example/i:1@sha256:ab",
  ])("leaves %s, which has none", (text) => expect(redact(text)).toBe(text));

  test("no learned value survives, whatever the values share", () => {
    const word = fc.string({ unit: fc.constantFrom("a", "b", "é"), minLength: 6, maxLength: 10 });
    fc.assert(
      fc.property(fc.array(word, { minLength: 1 }), word, (secrets, filler) => {
        const redacted = redact(secrets.join(filler), ...secrets);
        return secrets.every((one) => !redacted.includes(one));
      }),
    );
  });

  test("takes seconds at most for thousands of values in megabytes, long lines included", () => {
    const secrets = Array.from({ length: 5000 }, (_, n) => `/subscriptions/${n}/key/${base64(String(n * 7919))}`);
    const filler = '      + id = "/subscriptions/1/groups/network" # https://docs.example/a?b=c\n'.repeat(8);
    const text = secrets.map((one) => `${filler}${one}\n`).join("") + "://a:".repeat(100_000);
    const before = process.cpuUsage();
    const redacted = redact(text, ...secrets);
    expect(process.cpuUsage(before).user).toBeLessThan(5_000_000);
    expect(redacted.split("***")).toHaveLength(5001);
  });
});

test("a collection written in HCL is hidden value by value, and its keys are not", () => {
  const redactor = new Redactor();
  redactor.learn(['{ user = "dbadmin", "the-key" = ["p\\"w$${x}", 987654], port: 1 }']);
  const shown = ["dbadmin", 'p"w${x}', "987654", "the-key", "user"].filter((text) => redactor.redact(text) === text);
  expect(shown).toEqual(["the-key", "user"]);
});
