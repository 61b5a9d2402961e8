import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { filterApplyLog } from "../../src/plan/apply-log.ts";
import { planExcerpt } from "../../src/plan/excerpt.ts";
import { logLines } from "../../src/plan/log-lines.ts";
import { includesText, LongList, parseOutline } from "../../src/plan/long-json.ts";
import { parsePlan } from "../../src/plan/plan-json.ts";
import { planAsDiff } from "../../src/plan/plan-text.ts";
import { Redactor } from "../../src/plan/redactor.ts";
import { secretsOf } from "../../src/plan/secrets.ts";
import { summarizePlan } from "../../src/plan/summarize.ts";
import { openPathsOf } from "../../src/plan/waiting.ts";
import { cutMiddle } from "../../src/report/fit.ts";
import { plannedOutputs } from "../../src/terraform/planned-outputs.ts";
import { inPieces, PIECE_LENGTH } from "../../src/text/pieces.ts";

const MIB = 1 << 20;
const range = (length: number) => Array.from({ length }, (_, index) => index);
const planOf = (parts) => JSON.stringify({ format_version: "1.2", ...parts });
const whole = (value) =>
  JSON.parse(JSON.stringify(value, (_, each) => (each instanceof LongList ? [...each] : each)) ?? "null");

function knowing(...secrets: string[]) {
  const redactor = new Redactor();
  redactor.learn(secrets);
  return redactor;
}

describe("a plan's JSON", () => {
  test("is read in small parts, wherever its resources are, and none of them is kept", () => {
    const values = (at, version) => ({ script: "x".repeat(6_000), password: `made-up-${at}-${version}` });
    const mask = { password: true };
    const changes = range(200).map((at) => ({
      address: `a.b[${at}]`,
      change: { actions: ["update"], before: values(at, 1), after: values(at, 2), after_sensitive: mask },
    }));
    const resources = range(200).map((at) => ({ values: values(at, 3), sensitive_values: mask }));
    const root_module = { resources, child_modules: [{ child_modules: [{ resources }] }] };
    const json = Buffer.from(
      planOf({
        resource_changes: changes,
        resource_drift: changes,
        planned_values: { root_module },
        prior_state: { values: { root_module } },
        configuration: { root_module: { resources, module_calls: { resources: { module: { resources } } } } },
      }),
    );
    const reads: number[] = [];
    const copy = (target, at, start, end) => {
      reads.push(end - start);
      json.copy(target, at, start, end);
    };
    const plan = parsePlan({ length: json.length, copy });
    expect(json.length).toBeGreaterThan(10 * MIB);
    expect(Math.max(...reads.splice(0))).toBeLessThanOrEqual(MIB);
    expect(JSON.stringify(plan).length).toBeLessThan(1_000);
    expect(secretsOf(plan, []).marked).toHaveLength(600);
    expect(Math.max(...reads)).toBeLessThan(100_000);
  });

  test("reads as JSON.parse reads it", () => {
    const text = fc.string({ unit: fc.constantFrom(...'[]{},:"\\é😀a') });
    const value = fc.oneof(text, fc.jsonValue({ maxDepth: 2 }), fc.array(fc.dictionary(text, text)));
    const document = fc.record({ a: value, b: fc.array(fc.record({ c: value, constructor: value })), d: value });
    fc.assert(
      fc.property(document, fc.nat(2), (given, indent) => {
        const json = JSON.stringify(given, undefined, indent);
        const read = parseOutline(Buffer.from(json), { a: "list", b: { "*": { c: "list" } } }, JSON.parse);
        expect(whole(read)).toEqual(JSON.parse(json));
      }),
      { seed: 1 },
    );
  });

  test("may have a key, an escape or a character across two reads", () => {
    const tail = '\\\\\\"é","list":["]\\"",1]}';
    for (const shift of range(tail.length + 1)) {
      const json = Buffer.from(`{"a":"${"x".repeat(MIB - 6 - shift)}${tail}`);
      const { a, list } = parseOutline(json, { list: "list" }, JSON.parse);
      expect([a.slice(-3), list instanceof LongList, [...list]]).toEqual(['\\"é', true, [']"', 1]]);
      expect(includesText(json, '"list"')).toBe(true);
    }
  });

  test.each([
    '"resource_changes":[{"address":"a.b"',
    '"resource_changes":[canary]}',
    '"resource_changes":[}}',
    '"planned_values":{},"configuration":{"root_module":{"resources":[canary]}}}',
  ])("is refused when a list is damaged: %s", (rest) => {
    expect(() => parsePlan(`{"format_version":"1.2",${rest}`)).toThrow(/: it is not valid JSON\. [^"]*$/);
  });
});

describe("a plan's text", () => {
  test("is redacted in pieces as it is whole, wherever a piece ends", () => {
    const redactor = knowing("correct horse staple", "ab\n--\ncd", "ends-a-line\n", "pin1");
    const risky = "correct\nhorse staple\nab\n--\ncd\nhttps://a:ends-a-line\nb@c\npin1\npin1x\n";
    for (const shift of range(160)) {
      const text = `${"x".repeat(PIECE_LENGTH - shift)}\n${risky.repeat(4)}`;
      const pieces = [...redactor.redactPieces(text.split(/(?<=\n)/))];
      expect([pieces.length > 1, pieces.join("").slice(PIECE_LENGTH - shift)]).toEqual([
        true,
        `\n${"***\n***\nhttps://***@c\n***\npin1x\n".repeat(4)}`,
      ]);
    }
  });

  test("has the same lines wherever a piece ends", () => {
    for (const shift of range(12)) {
      const long = "x".repeat(PIECE_LENGTH - shift);
      expect(logLines(`${long}\r\n\na\r\u001b[0m\nb\rc\n`)).toEqual([long, "", "a", "b", "c", ""]);
    }
  });

  test("is kept only as far as a report shows it, and the report is the same", () => {
    const resource = (at) =>
      `  # a.b[${at}] will be created\n  + resource "a" "b" {\n      + key = "hunter2"\n    }\n\n`;
    const refreshes = range(20_000).map((at) => `a.b[${at}]: Refreshing state... [id=${at}]\n`);
    const text = `${refreshes.join("")}${range(20_000).map(resource).join("")}Plan: 20000 to add.\n`;
    const redactor = knowing("hunter2");
    const excerpt = planExcerpt(text, redactor);
    expect([...inPieces(text)].join("") === text).toBe(true);
    expect([excerpt.length < 1_400_000, excerpt.includes("hunter2")]).toEqual([true, false]);
    expect(cutMiddle(planAsDiff(excerpt), 62_000)).toBe(cutMiddle(planAsDiff(redactor.redact(text)), 62_000));
  });
});

test("a redactor that learns from another hides what both knew, and they stay apart afterwards", () => {
  const word = fc.string({ unit: fc.constantFrom(..."ab"), minLength: 3, maxLength: 9 });
  const words = fc.array(word, { maxLength: 8 });
  fc.assert(
    fc.property(words, words, words, words, (own, others, ownLater, othersLater) => {
      const [job, plan] = [knowing(...own), knowing(...others)];
      job.learnFrom(plan);
      job.learn(ownLater);
      plan.learn(othersLater);
      const all = [...own, ...others, ...ownLater, ...othersLater];
      const hiddenBy = (redactor) => all.filter((each) => redactor.find(each)[0]?.join() === `0,${each.length}`);
      expect(hiddenBy(job)).toEqual(expect.arrayContaining([...own, ...others, ...ownLater]));
      expect(job.find(all.join(" "))).toEqual(knowing(...ownLater, ...others, ...own).find(all.join(" ")));
      expect(plan.find(all.join(" "))).toEqual(knowing(...othersLater, ...others).find(all.join(" ")));
    }),
    { seed: 1 },
  );
});

test("a secret that was learned from another redactor is hidden across pieces", () => {
  const redactor = knowing();
  redactor.learnFrom(knowing("correct horse staple"));
  const pieces = [`${"x".repeat(PIECE_LENGTH)}\ncorrect\n`, "horse staple\n"];
  expect([...redactor.redactPieces(pieces)].join("").slice(PIECE_LENGTH)).toBe("\n***\n");
});

// Where time grows with the square, these run into their timeout.
describe("20,000 values in one place", { timeout: 20_000 }, () => {
  const many = range(20_000);
  const withOutput = (change) => planOf({ output_changes: { all: { actions: ["update"], ...change } } });

  test.each([
    ["texts", (password) => password],
    ["objects", (password, at) => ({ name: `user${at}`, kind: "login", password })],
  ])("rotated secrets in a list of %s", (_, item) => {
    const [before, after] = ["old", "new"].map((age) => many.map((at) => item(`${age}${at}`, at)));
    const given = many.map((at) => `new${at}`);
    const { replaced } = secretsOf(parsePlan(withOutput({ before, after })), given);
    expect(replaced).toEqual(many.map((at) => `old${at}`));
  });

  test("unknown values in an output", () => {
    const json = withOutput({ after: {}, after_unknown: Object.fromEntries(many.map((at) => [`key${at}`, true])) });
    expect(plannedOutputs(json).unknown.get("all").entries.size).toBe(20_000);
    const awaited = { reached: new Map([["output.all", { written: [], waiting: [] }]]), standIns: [] };
    const { changes } = summarizePlan(json, { openIn: (address, change) => openPathsOf(address, change, awaited) });
    expect(changes[0].waiting.open).toHaveLength(20_000);
  });

  test("failed creates", () => {
    const log = [
      ...many.map((at) => `a.b[${at}]: Creating...\n`),
      ...many.map((at) => `Error: denied\n\n  with a.b[${at}],\n`),
    ];
    expect(filterApplyLog(log.join("")).match(/: Failed while creating$/gm)).toHaveLength(20_000);
  });
});
