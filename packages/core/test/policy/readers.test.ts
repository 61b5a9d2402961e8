import { describe, expect, test } from "vitest";
import { readCheckov } from "../../src/policy/checkov.ts";
import { readConftest } from "../../src/policy/conftest.ts";
import { readInfracost } from "../../src/policy/infracost.ts";

const printed = (report, exitCode = 0) => ({ exitCode, stdout: JSON.stringify(report), stderr: "" });

describe.each([
  ["conftest", (output) => readConftest(output, new Set())],
  ["checkov", readCheckov],
  ["infracost", (output) => readInfracost(output, undefined)],
])("%s", (_, read) => {
  test.each(["", "{}", "[]", "null", '{"cut": "canary'])("the report %j is an error, and is not quoted", (stdout) => {
    const result = read({ exitCode: 0, stdout, stderr: "" });
    expect(result.kind).toBe("broken");
    expect(JSON.stringify(result)).not.toContain("canary");
  });

  test("a crash is an error that gives the tool's reason", () => {
    expect(read({ exitCode: 2, stdout: "", stderr: "out of memory\n" })).toEqual({
      kind: "broken",
      headline: "could not run (exit code 2)",
      detail: "out of memory",
    });
  });
});

test("a conftest finding is filed under the resource that it names, not one whose address begins the same", () => {
  const failures = [
    { msg: 'Tag module.m["a b"].x.logs_old.' },
    { msg: "x.logs: no owner" },
    { msg: "No owner", metadata: { resource: "x.other" } },
    { msg: "x.logs2 is unknown" },
  ];
  const addresses = new Set(["x.logs", 'module.m["a b"].x.logs', 'module.m["a b"].x.logs_old']);
  const { findings } = readConftest(printed([{ namespace: "main", successes: 0, failures }], 1), addresses);
  expect(findings.map(({ resource }) => resource)).toEqual([
    'module.m["a b"].x.logs_old',
    "x.logs",
    "x.other",
    undefined,
  ]);
});

test.each([
  ["could not parse the plan", { parsing_errors: 1 }, 0],
  ["counts failures that it does not list", { failed: 1 }, 0],
  ["fails without a finding", {}, 2],
])("checkov is not clean when it %s", (_, counts, exitCode) => {
  const summary = { passed: 0, failed: 0, skipped: 0, parsing_errors: 0, ...counts };
  expect(readCheckov(printed(summary, exitCode)).kind).toBe("broken");
});

describe("infracost's estimate", () => {
  const estimate = (total, difference, resources, metadata = {}) =>
    printed({
      version: "0.2",
      currency: "EUR",
      projects: [{ name: "plan.json", metadata, diff: { resources, totalMonthlyCost: difference } }],
      totalMonthlyCost: total,
      diffTotalMonthlyCost: difference,
    });
  const rise = estimate("742.6400000000000001", "100.5", [
    { name: "x.small", monthlyCost: "20.5" },
    { name: "x.by_usage", monthlyCost: null },
    { name: "x.deleted", monthlyCost: "-10" },
    { name: "x.large", monthlyCost: "90" },
  ]);

  test("gives the monthly total, and the resources that cost more, dearest first", () => {
    expect(readInfracost(rise, undefined)).toEqual({
      kind: "checked",
      headline: "742.64 EUR a month (+100.50 EUR)",
      fails: false,
      findings: [
        { resource: "x.large", message: "Costs 90.00 EUR more a month", severity: "warning" },
        { resource: "x.small", message: "Costs 20.50 EUR more a month", severity: "warning" },
      ],
    });
  });

  test("fails only above the limit", () => {
    expect([100.5, 100.49, 0].map((limit) => readInfracost(rise, limit).fails)).toEqual([false, true, true]);
  });

  test("has no findings for a saving, or for a plan with nothing to price", () => {
    expect(readInfracost(estimate("5", "-10", []), 0)).toMatchObject({
      headline: "5.00 EUR a month (-10.00 EUR)",
      findings: [],
    });
    expect(readInfracost(estimate(null, null, null), 0)).toMatchObject({
      headline: "0.00 EUR a month (no change)",
      findings: [],
    });
  });

  test("is an error, not a cost of zero, when a project could not be priced", () => {
    const failed = estimate("0", "0", [], { errors: [{ code: 101, message: "Invalid plan" }] });
    expect(readInfracost(failed, undefined)).toMatchObject({ kind: "broken", detail: "Invalid plan" });
  });
});
