import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { appliedCounts } from "../../src/plan/apply-log.ts";
import { summarizePlan } from "../../src/plan/summarize.ts";
import { block, moduleFor, resource, TOOLS } from "./module.ts";

const rows = (json) => summarizePlan(json, {}).changes.map(({ action, address }) => `${action} ${address}`);
const digests = (json, digestKey?) => summarizePlan(json, { digestKey }).changes.map(({ digest }) => digest);
const NONE = { import: 0, add: 0, change: 0, destroy: 0, forget: 0, move: 0, outputs: 0 };

describe.each(TOOLS)("plans made by %s", (tool) => {
  const a = resource("a", 'input = "one"');

  test("an applied module has no rows", () => {
    const module = moduleFor(tool);
    const config = a + block('output "o"', "value = 1");
    module.apply(config);
    const { exitCode, json } = module.plan(config);
    expect([exitCode, summarizePlan(json, {})]).toEqual([0, { changes: [], counts: NONE }]);
  });

  test("creates, updates, deletes and both kinds of replacement are counted as the tool counts them", () => {
    const module = moduleFor(tool);
    const replaced = (value) =>
      resource("d", `triggers_replace = ${value}`) +
      resource("e", `triggers_replace = ${value}`, "lifecycle { create_before_destroy = true }");
    module.apply(a + resource("b") + resource("f") + replaced(1));
    const config = resource("a", 'input = "two"') + resource("c") + resource("f") + replaced(2);
    const { json, text } = module.plan(config, "-replace=terraform_data.f");
    expect(rows(json).map((row) => row.replace("terraform_data.", ""))).toEqual([
      "update a",
      "delete b",
      "create c",
      "replace d",
      "replace e",
      "replace f",
    ]);
    expect(text).toContain("Plan: 4 to add, 1 to change, 4 to destroy.");
    expect(summarizePlan(json, {}).counts).toEqual({ ...NONE, add: 4, change: 1, destroy: 4 });
  });

  test("an import alone is a row, whose digest follows the id", () => {
    const module = moduleFor(tool);
    const importing = (id) => block("import", "to = terraform_data.a", `id = "${id}"`);
    const { exitCode, json } = module.plan(resource("a") + importing("first"));
    expect([exitCode, rows(json)]).toEqual([2, ["import terraform_data.a"]]);
    expect(summarizePlan(json, {}).counts).toEqual({ ...NONE, import: 1 });
    expect(digests(module.plan(resource("a") + importing("second")).json)).not.toEqual(digests(json));
    expect(rows(module.plan(a + importing("first")).json)).toEqual(["import,update terraform_data.a"]);
    expect(appliedCounts(module.apply(a + importing("first")))).toEqual({ import: 1, add: 0, change: 1, destroy: 0 });
  });

  test("a move alone is a row that names the former address", () => {
    const module = moduleFor(tool);
    module.apply(a);
    const moved = block("moved", "from = terraform_data.a", "to = terraform_data.b");
    const { exitCode, json } = module.plan(resource("b", 'input = "one"') + moved);
    expect(exitCode).toBe(2);
    expect(summarizePlan(json, {})).toMatchObject({
      changes: [{ address: "terraform_data.b", action: "move", movedFrom: "terraform_data.a" }],
      counts: { ...NONE, move: 1 },
    });
    expect(rows(module.plan(resource("b", 'input = "two"') + moved).json)).toEqual(["move,update terraform_data.b"]);
  });

  test("a change of outputs alone has rows, after those of resources", () => {
    const module = moduleFor(tool);
    const output = (name, value) => block(`output "${name}"`, `value = ${value}`);
    module.apply(a + output("gone", 1) + output("kept", 1) + output("changed", 1));
    const outputs = output("new", 1) + output("kept", 1) + output("changed", 2);
    const { exitCode, json } = module.plan(a + outputs);
    expect([exitCode, rows(json)]).toEqual([2, ["update output.changed", "delete output.gone", "create output.new"]]);
    expect(summarizePlan(json, {}).counts).toEqual({ ...NONE, outputs: 3 });
    expect(rows(module.plan(outputs).json)[0]).toBe("delete terraform_data.a");
  });

  test("a removed block forgets or deletes, as the tool will", () => {
    const module = moduleFor(tool);
    module.apply(a);
    const forget = block("removed", "from = terraform_data.a", "lifecycle { destroy = false }");
    expect(summarizePlan(module.plan(forget).json, {})).toMatchObject({
      changes: [{ action: "forget" }],
      counts: { ...NONE, forget: 1 },
    });
    const unsaid = module.plan(block("removed", "from = terraform_data.a")).json;
    expect(rows(unsaid)).toEqual([`${tool === "tofu" ? "forget" : "delete"} terraform_data.a`]);
    expect(appliedCounts(module.apply(forget))).toEqual({ import: 0, add: 0, change: 0, destroy: 0 });
  });

  test("a deposed object has a row of its own", () => {
    const module = moduleFor(tool);
    const version = (n, ...more) =>
      resource("a", `triggers_replace = ${n}`, "lifecycle { create_before_destroy = true }", ...more);
    module.apply(version(1));
    expect(() => module.apply(version(2, 'provisioner "local-exec" { command = "false" }'))).toThrow("provisioner");
    expect(rows(module.plan(version(2)).json)).toEqual([
      "replace terraform_data.a",
      expect.stringMatching(/^delete terraform_data\.a \(deposed object \w{8}\)$/),
    ]);
  });

  test("a data source that is read at apply has no row", () => {
    const read = block(
      'data "terraform_remote_state" "r"',
      'backend = "local"',
      "config = { path = terraform_data.a.id }",
    );
    const { json } = moduleFor(tool).plan(a + read);
    expect(json).toContain('"actions":["read"]');
    expect(rows(json)).toEqual(["create terraform_data.a"]);
  });

  test.each([
    ["ranges", '"10.1.0.0/16"', '"0.0.0.0/0"'],
    ["integers beyond 2^53", "9007199254740992", "9007199254740993"],
    ["long fractions", "0.12345678901234567891", "0.12345678901234567892"],
    ["orders of a list", '["allow", "deny"]', '["deny", "allow"]'],
    ["expiry dates", '"2031-01-01T00:00:07Z"', '"2032-01-01T00:00:08Z"'],
  ])("two updates to different %s have different digests", (_, first, second) => {
    const module = moduleFor(tool);
    module.apply(a);
    const [one, other] = [first, second].map((value) => module.plan(resource("a", `input = ${value}`)).json);
    expect(rows(one)).toEqual(rows(other));
    expect(digests(one)).not.toEqual(digests(other));
  });

  test("a later plan has the same summary, despite warnings and the plan's own time in attributes", async () => {
    const module = moduleFor(tool);
    const times = [
      "plantimestamp()",
      '"built ${plantimestamp()}"',
      'timeadd(plantimestamp(), "720h")',
      'formatdate("YYYYMMDDhhmmss", plantimestamp())',
      'formatdate("DD MMM YYYY hh:mm:ss ZZZ", plantimestamp())',
      "timestamp()",
    ];
    const warns = block(
      "assert",
      "condition = length(terraform_data.a.input) == 0",
      'error_message = "at ${plantimestamp()}"',
    );
    const config =
      resource("a", `input = [${times}]`) +
      resource("b", "input = terraform_data.a.id") +
      block('output "at"', "value = plantimestamp()") +
      block('check "first"', warns) +
      block('check "second"', warns);
    const first = module.plan(config);
    await sleep(1100);
    const second = module.plan(config);
    expect(first.text).toContain("Warning:");
    expect(second.text).not.toEqual(first.text);
    expect(summarizePlan(second.json, {})).toEqual(summarizePlan(first.json, {}));
  });

  test("a secret counts only under a key, in copies without the mark too", () => {
    const module = moduleFor(tool);
    const config = (secret, open = "x") =>
      block('variable "s"', "sensitive = true", `default = "${secret}"`) +
      resource("marked", "input = var.s") +
      resource("unmarked", `input = "${open}-\${nonsensitive(var.s)}"`) +
      resource("plain", 'input = "open"');
    const [one, other] = ["first-canary", "second-canary"].map((secret) => module.plan(config(secret)).json);
    const differing = (left, right) => left.map((digest, index) => digest !== right[index]);

    expect(digests(one)).toEqual(digests(other));
    expect(differing(digests(one, "key"), digests(other, "key"))).toEqual([true, false, true]);
    expect(differing(digests(one, "key"), digests(one, "another key"))).toEqual([true, false, true]);
    const besideSecret = module.plan(config("first-canary", "y")).json;
    expect(differing(digests(one), digests(besideSecret))).toEqual([false, false, true]);
  });

  test("a resource in a module keeps its whole address", () => {
    const module = moduleFor(tool);
    mkdirSync(join(module.dir, "m"));
    writeFileSync(join(module.dir, "m/main.tf"), resource("a", "count = 1"));
    const config = block('module "m"', 'source = "./m"', 'for_each = toset(["x y"])');
    module.write(config);
    module.run("get");
    expect(rows(module.plan(config).json)).toEqual(['create module.m["x y"].terraform_data.a[0]']);
  });

  test("the JSON of a state, or of a plan that failed, is refused", () => {
    const module = moduleFor(tool);
    module.apply(a);
    expect(() => summarizePlan(module.run("show", "-json").output, {})).toThrow("describes no plan");
    const refused = block(
      "lifecycle",
      block("precondition", "condition = terraform_data.a.input == 0", 'error_message = "No."'),
    );
    expect(() => module.plan(a + resource("b", refused))).toThrow("precondition");
    expect(() => summarizePlan(module.run("show", "-json", "saved").output, {})).toThrow("planning failed");
  });
});

describe("digests", () => {
  const planOf = (change) =>
    JSON.stringify({ format_version: "1.2", resource_changes: [{ address: "a.b", mode: "managed", change }] });
  const digest = (before, after, more = {}) => digests(planOf({ actions: ["update"], before, after, ...more }))[0];

  test("attributes that do not change, null ones and the order of keys do not count", () => {
    expect(digest({ n: 1, tags: { etag: "x", v: 1 } }, { n: 2, tags: { etag: "x", v: 2 } })).toBe(
      digest({ tags: { v: 1, etag: "y" }, n: 1 }, { added: null, tags: { v: 2, etag: "y" }, n: 2 }),
    );
  });

  test("the value before counts, unless it is a live object's time", () => {
    expect(digest({ n: 1 }, { n: 3 })).not.toBe(digest({ n: 2 }, { n: 3 }));
    const deleting = (time) => digest({ id: "db", last_backup: time }, null, { actions: ["delete"] });
    expect(deleting("2026-01-01T10:00:00Z")).toBe(deleting("2026-01-01T10:05:00Z"));
  });

  test("unknown, absent, empty and mistyped values are all told apart", () => {
    const all = [null, "", [], {}, [null], 0, "0", false, { "a.b": 1 }, { a: { b: 1 } }].map((v) =>
      digest({ v: 1 }, { v }),
    );
    all.push(digest({ v: 1 }, {}, { after_unknown: { v: true } }));
    expect(new Set(all).size).toBe(all.length);
  });

  test("without a key, a short secret and the keys of a sensitive map do not count, but that they change does", () => {
    const marked = { after_sensitive: { v: true } };
    expect(digest({ v: 1 }, { v: 2 }, marked)).toBe(digest({ v: 3 }, { v: { k: 4 } }, marked));
    expect(digest({ v: 1 }, { v: 2 }, marked)).not.toBe(digest({ v: 1 }, { v: 1 }, marked));
  });

  test("digits inside a string are left as they are", () => {
    const text = (n) => `\\",[1234567890123456789${n}]\\`;
    expect(digest(null, { v: text(1) })).not.toBe(digest(null, { v: text(2) }));
  });

  test("an action of a newer tool is a row under its own name", () => {
    expect(rows(planOf({ actions: ["archive"] }))).toEqual(["archive a.b"]);
  });

  test.each([
    ['{"variables": canary', "not valid JSON"],
    ["", "not valid JSON"],
    ['{"format_version":"2.0","planned_values":{}}', "not supported"],
    [
      '{"format_version":"1.2","resource_changes":[{"address":"canary","change":{}}]}',
      "resource_changes.0.change.actions",
    ],
  ])("%j is refused without being quoted", (json, problem) => {
    expect(() => summarizePlan(json, {})).toThrow(problem);
    expect(() => summarizePlan(json, {})).not.toThrow("canary");
  });
});
