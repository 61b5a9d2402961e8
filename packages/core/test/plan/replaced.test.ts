import { describe, expect, test } from "vitest";
import { parsePartialPlan } from "../../src/plan/plan-json.ts";
import { Redactor } from "../../src/plan/redactor.ts";
import { secretsOf } from "../../src/plan/secrets.ts";
import { sopsSecrets } from "../../src/plan/sops.ts";
import { summarizePlan } from "../../src/plan/summarize.ts";
import { block, moduleFor, resource, TOOLS } from "./module.ts";

const replacedSecrets = (json, secrets) => secretsOf(parsePartialPlan(json), secrets).replaced;

const NEW = "made-up-new";
const OLD = "made-up-old";
const update = (before, after) => ({
  address: "a.b",
  change: { actions: ["update"], before: { v: before }, after: { v: after } },
});
const planOf = (before, after, more = {}) =>
  JSON.stringify({ format_version: "1.2", resource_changes: [update(before, after)], ...more });
const variable = (name, value) => ({ name, value });

test.each(TOOLS)("no old value of a secret is left in a plan by %s", (tool) => {
  const module = moduleFor(tool);
  const config = (word, tag) =>
    resource("whole", `input = "${word}-1"`) +
    resource("copy", "input = terraform_data.whole.output") +
    resource("nested", `input = { tag = "${tag}", deep = [{ pw = "${word}-2" }] }`) +
    resource("inside", `input = "Server=${tag};Password=${word}-3;"`) +
    resource("document", `input = jsonencode({ pw = "${word}-4", tag = "${tag}" })`) +
    resource("script", `input = "#!/bin/sh\\nlogin ${word}-5\\n"`) +
    resource("encoded", `input = base64encode("${word}-6")`) +
    block('output "o"', `value = "${word}-7"`);
  module.apply(config(OLD, "tag-one"));
  const { text, json } = module.plan(config(NEW, "tag-two"));
  const secrets = [1, 2, 3, 4, 5, 6, 7].map((n) => `${NEW}-${n}`);
  const redactor = new Redactor();
  redactor.learn([...secrets, ...replacedSecrets(json, secrets)]);
  const shown = redactor.redact(text);
  expect(text).toContain(OLD);
  expect(shown).not.toMatch(new RegExp(`made-up|${btoa(`${OLD}-6`)}`));
  expect(shown).toContain('"tag-one" -> "tag-two"');
  expect(shown).toContain("#!/bin/sh");
});

test.each([
  ["part of a text", `u:${OLD}@db`, `u:${NEW}@db`, [`u:${OLD}@db`, OLD]],
  ["a text whose secret stays", `${NEW} on one`, `${NEW} on two`, []],
  ["a text that begins like the new one", `${NEW}-tail`, NEW, [`${NEW}-tail`]],
  ["a list that only grows", ["first"], [NEW, "first"], []],
  [
    "a set in a new order",
    [variable("PW", OLD), variable("TAG", "one-tag")],
    [variable("TAG", "two-tag"), variable("PW", NEW)],
    [OLD],
  ],
  ["a renamed key", { pw: OLD, tag: "one-tag" }, { password: NEW, tag: "two-tag" }, [OLD]],
  ["another type", { pw: OLD }, NEW, [OLD]],
  ["a trivial value", [true, 1, "no"], NEW, []],
  ["a URL's password, which is hidden anyway", "https://u:one@a", "https://u:two@a", []],
])("what is learned from %s", (_, before, after, learned) => {
  expect(replacedSecrets(planOf(before, after), [NEW])).toEqual(learned);
});

test("a trivial secret makes nothing else secret", () => {
  expect(replacedSecrets(planOf("disabled", "true"), ["true"])).toEqual([]);
});

test("the value before a drift is learned too, and a failed plan is read", () => {
  const json = planOf(OLD, NEW, { errored: true, resource_drift: [update("made-up-older", OLD)] });
  expect(replacedSecrets(json, [NEW])).toEqual([OLD, "made-up-older"]);
});

test("a digest depends on a replaced secret only under a key", () => {
  const digest = (old, digestKey) =>
    summarizePlan(planOf(`pw=${old};`, `pw=${NEW};`), { secrets: [NEW], digestKey }).changes[0].digest;
  expect(digest("first-guess")).toBe(digest("second-guess"));
  expect(digest("first-guess", "key")).not.toBe(digest("second-guess", "key"));
});

describe("the secrets of a sops file", () => {
  const ENC = "ENC[AES256_GCM,data:x]";
  test.each([
    [
      "a.json",
      `{"pw": "${ENC}", "open": "north"}`,
      '{\n\t"pw": 12345678901234567890,\n\t"open": "north"\n}',
      ["12345678901234567890"],
    ],
    ["a.yml", `a: ${ENC}\n---\nb:\n  - ${ENC}\n`, "a: first\n---\nb:\n  - second\n", ["first", "second"]],
    ["a.env", `PW=${ENC}\nOPEN=north\n`, "PW=a=b\nOPEN=north\n", ["a=b"]],
    ["a.tfvars", `{"data": "${ENC}"}`, 'pw = "first"\n', ['pw = "first"\n', "first"]],
  ])("%s", (path, encrypted, decrypted, secrets) => {
    expect(sopsSecrets(path, encrypted, decrypted)).toEqual(secrets);
  });
});
