import { catalogCode, onlyCatalogs, reviewedCatalogs } from "@tf-pr-ops/core/decide/catalog-pins";
import { fingerprintOf, guard } from "@tf-pr-ops/core/decide/guard";
import { expect, test } from "vitest";

const NAME = "https://example.com/catalog.git?ref=main";
const codeAt = (commit) => ({ tool: "tofu", ...catalogCode({ kind: "terragrunt", catalogs: { [NAME]: commit } }) });
const plan = (at, commit) => ({ kind: "planned", at, code: onlyCatalogs(codeAt(commit)) });

test.each([
  ["apply", [], { [NAME]: "later" }],
  ["plan", ["app"], { [NAME]: "later" }],
  ["plan", [], {}],
])("/%s %j takes the pins %j", (command, patterns, pins) => {
  const request = { command, patterns, pr: 1, trigger: { kind: "comment" } };
  expect(reviewedCatalogs(request, [plan(2, "later"), plan(1, "earlier")])).toEqual(pins);
});

test("the guard refuses the same rows from another commit of the catalog", () => {
  const changes = [{ address: "a.b", action: "create", digest: "d" }];
  const fingerprint = fingerprintOf(changes, "");
  const status = { kind: "planned", plan: { fingerprint, changes, size: 1, since: 0, code: codeAt("reviewed") } };
  const judge = (commit) =>
    guard({ status, mode: "values", fresh: { fingerprint, summary: { changes }, code: codeAt(commit) } });
  expect(judge("reviewed").kind).toBe("pass");
  expect(judge("moved").objection).toEqual({
    kind: "other-code",
    differences: [{ name: `catalog ${NAME}`, reviewed: "reviewed", fresh: "moved" }],
  });
});
