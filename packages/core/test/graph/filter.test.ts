import { expect, test } from "vitest";
import { ancestors, descendants } from "../../src/graph/dag.ts";
import { applyFilters } from "../../src/graph/filter.ts";

const graph = new Map([
  ["/r (1)/shared", []],
  ["/r (1)/live/vpc", ["/r (1)/shared"]],
  ["/r (1)/live/prod/db", ["/r (1)/live/vpc"]],
  ["/r (1)/live/prod/app", ["/r (1)/live/prod/db"]],
  ["/r (1)/live/dev/app", []],
]);
const select = (queries: string[]) =>
  [
    ...applyFilters(queries, {
      cwd: "/r (1)/live",
      units: [...graph.keys()].slice(1),
      dependenciesOf: (units) => ancestors(graph, units),
      dependentsOf: (units) => descendants(graph, units),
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
])("the filters %j select: %s", (queries, expected) => {
  expect(select(queries)).toBe(expected);
});

test.each(["", "app |", "[main...HEAD]", "reading=a.hcl", "db...1", "external=maybe"])("%j is refused", (query) => {
  expect(() => select([query])).toThrow("is not supported");
});
