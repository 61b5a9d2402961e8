import { expect, test } from "vitest";
import { RecordingTree } from "../../src/tree/recording-tree.ts";
import { json, lazy, run, scopeOf, treeOf } from "./harness.ts";

const FILES = {
  "/repo/unit/a": "A",
  "/repo/unit/b": "B",
  "/repo/unit/tpl": '${x}${file("b")}',
  "/repo/data/c.yml": "",
};

function recording(assumptions?) {
  const tree = new RecordingTree(treeOf(FILES));
  const reads = () =>
    [...tree.files, ...[...tree.folders].map((folder) => `${folder}/**`)]
      .map((path) => path.replace(/^\/repo\/(unit\/)?/, ""))
      .sort();
  return { tree, reads, host: { tree, assumptions, readBelow: (folder) => tree.noteFolder(folder) } };
}

test.each([
  ['later ? file("a") : file("missing")', ["a", "missing"]],
  ['file(later ? "a" : "b")', ["a", "b"]],
  ['file("../${later ? "x" : "y"}/${later ? 1 : 2}")', ["x/1", "x/2", "y/1", "y/2"]],
  ['file({ x = "a", y = "b" }[later])', ["a", "b"]],
  ['file(lookup({ x = "a" }, later, "b"))', ["a", "b"]],
  ['file(lookup(later, "k", "../x"))', ["**", "x"]],
  ['file(element(["a", "b"], later))', ["a", "b"]],
  ['file(coalesce(later, "../x"))', ["**", "x"]],
  ['file(merge({ f = "../x" }, later).f)', ["**", "x"]],
  ['file("/repo/data/${later}.yml")', ["data/**"]],
  ['file("../data/env-${later}/x.yml")', ["data/**"]],
  ['file(format("%s/%s.yml", "../data", later))', ["data/**"]],
  ['file(join("/", ["..", "data", later]))', ["data/**"]],
  ['file("${dirname(abspath("../data/${later}"))}/x")', ["data/**"]],
  ['file(trimspace(replace(lower(" ../DA-TA/${later}"), "-", "")))', ["data/**"]],
  ['fileset("../data/${later}", "*")', ["data/**"]],
  ['fileset("..", "data/${later}")', ["data/**"]],
  ['[for x in later : file("../data/${x}")]', ["data/**"]],
  ['[for f in [for x in later : "../data/${x}"] : file(f)]', ["**", "data/**"]],
  ['[for x in ["a", "b"] : file(x) if later]', ["a", "b"]],
  ['[for f in [for x in ["a", "b"] : x if later] : file(f)]', ["**", "a", "b"]],
  ['[for f in concat(later, ["../x"]) : file(f)]', ["**", "x"]],
  ['[for f in compact([later, "../x"]) : file(f)]', ["**", "x"]],
  ['[for f in (later ? [{ f = "a" }] : [{ f = "b" }])[*].f : file(f)]', ["a", "b"]],
  ['{ (later) = file("a") }', ["a"]],
  ['try(later.x, file("a"), file("b"))', ["a", "b"]],
  ['templatefile("tpl", later)', ["b", "tpl"]],
  ['templatefile("tpl", { x = later })', ["b", "tpl"]],
  ['file("/etc/elsewhere")', []],
  ['fileexists("~/x")', []],
  ['fileset(".", "../../*")', []],
  ["can(later.x)", []],
  ["[][0] || later", []],
  ["coalesce(1, later)", []],
  ["length(toset([later, 1]))", []],
  ["contains([later], 1)", []],
  ["[later] == [1]", []],
])("%s is unknown, and reads %j", (source, expected) => {
  const { host, reads } = recording();
  expect(run(source, scopeOf(host))).toMatchObject({ kind: "unknown" });
  expect(reads()).toEqual(expected);
});

test.each([
  ["{ a = 1, b = later }.a", "1"],
  ["merge({ a = later }, { b = 2 }).b", "2"],
  ["length([later, later])", "2"],
  ["keys({ a = later })", '["a"]'],
  ["true ? 1 : later", "1"],
  ["later && false", "false"],
  ['coalesce("a", later)', '"a"'],
])("%s does not depend on the unknown", (source, expected) => {
  expect(json(source)).toBe(expected);
});

test("an unknown remembers why and where it arose", () => {
  expect(() => json('upper("a${\nlater}")')).toThrow("depends on a later value (test.hcl:2:1)");
});

test("fileset records its pattern, not the folders that it lists", () => {
  const { tree, host } = recording();
  expect(json('fileset("..", "**/*.yml")', scopeOf(host))).toBe('["data/c.yml"]');
  expect([tree.globs, tree.listings.size]).toEqual([[{ directory: "/repo", pattern: "**/*.yml" }], 0]);
});

test.each([
  [false, "A", ["a"]],
  [true, expect.objectContaining({ kind: "unknown" }), ["a", "b"]],
])("a condition on an assumed value, with bothBranches %s", (bothBranches, value, expected) => {
  const assumptions = { uses: 0, decided: false, bothBranches };
  const { host, reads } = recording(assumptions);
  const env = () => {
    assumptions.uses++;
    return "dev";
  };
  const scope = scopeOf(host, { local: lazy({ env }) });
  expect([run('"${local.env}-${true ? 1 : 2}"', scope), assumptions.decided]).toEqual(["dev-1", false]);
  expect(run('file(local.env == "dev" ? "a" : "b")', scope)).toEqual(value);
  expect([reads(), assumptions.decided]).toEqual([expected, true]);
});
