import { expect, test } from "vitest";
import { ancestors, descendants } from "../../src/graph/dag.ts";
import { applyFilters } from "../../src/graph/filter.ts";
import { parseQuery } from "../../src/graph/filter-query.ts";

const graph = new Map([
  ["/r (1)/shared", []],
  ["/r (1)/live/vpc", ["/r (1)/shared"]],
  ["/r (1)/live/prod/db", ["/r (1)/live/vpc"]],
  ["/r (1)/live/prod/app", ["/r (1)/live/prod/db"]],
  ["/r (1)/live/dev/app", []],
]);
const SOURCES = { db: "git::git@github.com:acme/db.git//rds?ref=v1", vpc: "../../modules/vpc" };
const select = (queries: string[]) =>
  [
    ...applyFilters(queries.map(parseQuery), {
      cwd: "/r (1)/live",
      root: "/r (1)",
      units: [...graph.keys()].slice(1),
      absent: ["/r (1)/live/prod/old"],
      dependenciesOf: (units, steps) => ancestors(graph, units, steps),
      dependentsOf: (units, steps) => descendants(graph, units, steps),
      isStack: (unit) => unit.endsWith("dev/app"),
      sourceOf: (unit) => SOURCES[unit.split("/").at(-1)],
      filesReadBy: (unit) => (unit.includes("prod") ? ["/r (1)/root.hcl", "/r (1)/live/prod/env.hcl"] : []),
      isChanged: (unit, { from, to }) => from === "main" && to === "HEAD" && /(db|old)$/.test(unit),
    }),
  ]
    .map((unit) => unit.replace(/^.*?\)\/(live\/)?/, ""))
    .sort()
    .join(" ");

test.each([
  [[], "dev/app prod/app prod/db vpc"],
  [["app"], "dev/app prod/app"],
  [["name=v*"], "vpc"],
  [["./prod/**"], "prod/app prod/db"],
  [["./prod"], ""],
  [["./*"], "vpc"],
  [["./vpc/**"], ""],
  [["prod/db/", "{vpc}"], "prod/db vpc"],
  [["/r (1)/live/vpc"], "vpc"],
  [["./{dev,prod}/app"], "dev/app prod/app"],
  [["!app"], "prod/db vpc"],
  [["!db", "./prod/**"], "prod/app"],
  [["./prod/** | !db"], "prod/app"],
  [["db..."], "prod/db shared vpc"],
  [["...db"], "prod/app prod/db"],
  [["...^{./vpc}"], "prod/app prod/db"],
  [["..../vpc"], "prod/app prod/db vpc"],
  [["!...db"], "dev/app vpc"],
  [["db... | external=true"], "shared"],
  [["db...1"], "prod/db vpc"],
  [["1...^vpc"], "prod/db"],
  [["type=stack"], "dev/app"],
  [["app | !type=stack"], "prod/app"],
  [["reading=prod/env.hcl"], "prod/app prod/db"],
  [["reading=./**/*.{hcl,yml} | db"], "prod/db"],
  [["reading=../root.hcl | app", "reading=/r (1)/root.hcl | db"], "prod/app prod/db"],
  [["reading=env.hcl", "reading=*.hcl"], ""],
  [["source=git::*"], ""],
  [["source=**github.com:acme/**"], "prod/db"],
  [["source=**?ref=v1", "source=../../modules/*"], "prod/db vpc"],
  [["source=**vpc"], "vpc"],
  [["[main...HEAD]"], "prod/db prod/old"],
  [["...^[main]"], "prod/app"],
  [["![main]"], "dev/app prod/app vpc"],
  [["old", "./prod/old", "[v1...v2]"], ""],
  [["[main] | ./live/prod/db"], "prod/db"],
  [["[main]", "!./live/prod/old"], "prod/db"],
])("the filters %j select: %s", (queries, expected) => {
  expect(select(queries)).toBe(expected);
});

test.each([
  "",
  "app |",
  "[main..HEAD]",
  "[...HEAD]",
  "[]",
  "reading=",
  "colour=red",
  "type=module",
  "...",
  "external=maybe",
])("%j is refused", (query) => {
  expect(() => select([query])).toThrow("is not supported");
});
