import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkovHome } from "../../src/steps/gate-rules.ts";
import { gate, repository, script, shell, verdicts } from "./repository.ts";

const rule = (name, condition = "true", pkg = "main") => `package ${pkg}
${name} contains sprintf("%s: needs an owner", [r.address]) if {
  some r in input.resource_changes
  ${condition}
}
`;
const DENIES = rule("deny");
const ALLOWS = rule("deny", "false");

describe("conftest", () => {
  test("a denial blocks, with its finding filed under the resource, alike when built in and as a script", async () => {
    const { run } = repository({ "base/policy/tags.rego": DENIES });
    const [builtIn, scripted, ...rest] = await run([gate("conftest"), shell(script("conftest"))]);
    expect(builtIn).toEqual({
      stage: "post_plan",
      name: "conftest",
      gate: "conftest",
      status: "failed",
      blocks: true,
      headline: "0 passed, 1 failed",
      findings: [
        { resource: "azurerm_storage_account.logs", rule: "main.deny", message: "needs an owner", severity: "failure" },
      ],
      output: "FAIL azurerm_storage_account.logs: needs an owner (main.deny)",
    });
    expect([scripted, rest]).toEqual([builtIn, []]);
  });

  test.each([
    ["passes", { "base/policy/a.rego": ALLOWS }, "clean: 1 passed, 0 failed"],
    ["warns without blocking", { "base/policy/a.rego": rule("warn") }, "findings: 0 passed, 0 failed, 1 warning"],
    [
      "blocks on a warning when the base branch says so",
      { "base/policy/a.rego": rule("warn"), "base/conftest.toml": "fail-on-warn = true" },
      "failed BLOCKS: 0 passed, 0 failed, 1 warning",
    ],
    [
      "ignores a pull request's looser policy and configuration",
      { "base/policy/a.rego": DENIES, "head/policy/a.rego": ALLOWS, "head/conftest.toml": "no-fail = true" },
      "failed BLOCKS: 0 passed, 1 failed",
    ],
    [
      "follows the base branch's configuration to other folders and packages",
      {
        "base/conftest.toml": 'policy = "rules"\nnamespace = "tags"',
        "base/rules/a.rego": rule("deny", "true", "tags"),
        "head/policy/a.rego": ALLOWS,
      },
      "failed BLOCKS: 0 passed, 1 failed",
    ],
    [
      "uses the first policy that a pull request brings",
      { "head/policy/a.rego": DENIES },
      "failed BLOCKS: 0 passed, 1 failed",
    ],
    ["is an error without policies", { "base/policy/a.rego.example": DENIES }, "error BLOCKS: no policies found"],
    [
      "is an error when no rule ran",
      { "base/policy/a.rego": rule("deny", "true", "tags") },
      "error BLOCKS: no rules ran",
    ],
    [
      "is an error when a policy is broken",
      { "base/policy/a.rego": "package" },
      "error BLOCKS: could not run (exit code 1)",
    ],
    [
      "is an error when the file is no plan",
      { "base/policy/a.rego": DENIES, "plan.json": "{}" },
      "error BLOCKS: could not run",
    ],
  ])("%s", async (_, files, expected) => {
    expect(verdicts(await repository(files).run([gate("conftest")]))).toEqual([`conftest ${expected}`]);
  });

  test("CONFTEST_NAMESPACE chooses the package", async () => {
    const { run } = repository({ "base/policy/a.rego": rule("deny", "true", "tags") });
    const results = await run([shell(`CONFTEST_NAMESPACE=tags ${script("conftest")}`)]);
    expect(verdicts(results)).toEqual(["conftest failed BLOCKS: 0 passed, 1 failed"]);
  });

  test("a missing tool, or a stage without a plan, is an error", async () => {
    const { run } = repository({ "base/policy/a.rego": ALLOWS });
    expect(await run([gate("conftest", { advisory: true })], { env: { PATH: "/nonexistent" } })).toMatchObject([
      { status: "error", blocks: false, output: expect.stringContaining("Install it") },
    ]);
    const early = await run([shell(script("conftest"))], { stage: "pre_plan", planJsonPath: undefined });
    expect(verdicts(early)).toEqual(["conftest error BLOCKS: has no plan to check"]);
  });
});

describe("a gate's script in a longer command", () => {
  const files = { "base/policy/a.rego": DENIES, "head/policy/a.rego": ALLOWS, "head/check.sh": script("conftest") };
  const [blocking, advising] = ["failed BLOCKS", "findings"].map((status) => `conftest ${status}: 0 passed, 1 failed`);

  test.each([
    [`${script("conftest")} || true`, {}, [advising]],
    [script("conftest"), { advisory: true }, [advising]],
    [`cd / && ${script("conftest")} | tee /dev/null`, {}, [blocking]],
    ['bash "$TFPR_ROOT/check.sh"', {}, [blocking]],
    [`echo hello; ${script("conftest")} || true`, {}, [advising, "step clean: passed"]],
    [
      `${script("infracost")}; exit 4`,
      {},
      ["infracost error: no API key", "step failed BLOCKS: failed with exit code 4"],
    ],
  ])("%s %j", async (command, options, expected) => {
    expect(verdicts(await repository(files).run([shell(command, options)]))).toEqual(expected);
  });

  test("checks a plan by hand, against the policies of the working directory", () => {
    const { top } = repository(files);
    const printed = execFileSync("bash", ["../engine/scripts/conftest-gate.sh", "../plan.json"], {
      cwd: join(top, "head"),
    });
    expect(String(printed)).toBe("conftest: 1 passed, 0 failed\n");
  });
});

describe("checkov", () => {
  const SKIPS_ALL = "skip-check: ['CKV*']\nsoft-fail: true";

  test("a failed check blocks and shows no value, though the pull request brings a configuration that skips it", async () => {
    const { run } = repository({ "head/.checkov.yaml": SKIPS_ALL, "head/live/a/.checkov.yaml": SKIPS_ALL });
    const [result] = await run([gate("checkov")]);
    expect(result).toMatchObject({
      status: "failed",
      blocks: true,
      headline: expect.stringMatching(/^\d+ passed, [1-9]\d* failed$/),
    });
    expect(result.findings).toContainEqual({
      resource: "azurerm_storage_account.logs",
      rule: "CKV_AZURE_44",
      message: expect.stringContaining("TLS"),
      severity: "failure",
    });
    expect(JSON.stringify(result)).not.toContain("canary");
  });

  test("the three script lines pass together before there is a policy or a key, and none counts as clean", async () => {
    const { run } = repository({
      "base/.checkov.yaml": "check: [CKV_AZURE_44]\nframework: [terraform]\noutput: [cli]",
    });
    const lines = [script("conftest"), `CHECKOV_SOFT_FAIL=1 ${script("checkov")}`, script("infracost")];
    expect(verdicts(await run(lines.map((line) => shell(line))))).toEqual([
      "conftest error: no policies found",
      "checkov findings: 0 passed, 1 failed",
      "infracost error: no API key",
    ]);
  });

  test.each([
    [{ CHECKOV_SOFT_FAIL: "1" }, "findings"],
    [{ CHECKOV_HARD_FAIL_ON: "CKV_AZURE_1" }, "findings"],
    [{ CHECKOV_SOFT_FAIL: "1", CHECKOV_HARD_FAIL_ON: "CKV_AZURE_44" }, "failed BLOCKS"],
  ])("with %j in the environment", async (env, expected) => {
    const { run } = repository({ "base/.checkov.yaml": "check: [CKV_AZURE_44]" });
    expect(verdicts(await run([shell(script("checkov"))], { env }))).toEqual([
      `checkov ${expected}: 0 passed, 1 failed`,
    ]);
  });

  test("the pull request that brings the first projects.yml may bring its configuration", async () => {
    const { top, run } = repository({ "head/.checkov.yaml": "check: [CKV_AZURE_43]" });
    rmSync(join(top, "base/projects.yml"));
    expect(verdicts(await run([gate("checkov")]))).toEqual(["checkov clean: 1 passed, 0 failed"]);
  });

  test("a projects.yaml on the base branch keeps a pull request's configuration out, as projects.yml does", () => {
    const { top } = repository({ "base/projects.yaml": "", "head/.checkov.yaml": SKIPS_ALL });
    rmSync(join(top, "base/projects.yml"));
    expect(checkovHome({ root: join(top, "head"), baseRoot: join(top, "base") })).toBe(join(top, "base"));
  });

  test("a real plan to which no check applies is clean, and says so", async () => {
    const { top, run } = repository({
      "head/live/a/main.tf": 'resource "terraform_data" "a" {}',
      "base/policy/a.rego": rule("warn"),
    });
    const plan = shell('tofu plan -out=saved && tofu show -json saved > "$HOME/plan.json"');
    const results = await run([plan, gate("checkov"), gate("conftest")], { planJsonPath: join(top, "plan.json") });
    expect(verdicts(results)[1]).toBe("checkov clean: 0 passed, 0 failed (no check applies to this plan)");
    expect(results[2].findings).toMatchObject([{ resource: "terraform_data.a" }]);
  });
});

// infracost needs its hosted prices, so a program that prints its documented format stands in.
describe("infracost", () => {
  const estimate = { currency: "USD", totalMonthlyCost: "80", diffTotalMonthlyCost: "30" };
  const projects = [{ diff: { resources: [{ name: "x.vm", monthlyCost: "30" }] } }];
  const pricing = `#!/bin/sh\n[ "$1 $2 $4 $5" = "breakdown --path --format json" ] && [ -f "$3" ] && echo '${JSON.stringify({ ...estimate, projects })}'`;
  const both = [gate("infracost"), shell(script("infracost"))];

  test.each([
    ["reports a rise", pricing, {}, ["findings", "findings"]],
    ["blocks above the limit", pricing, { TFPR_COST_LIMIT: "25" }, ["failed BLOCKS", "failed BLOCKS"]],
    ["refuses a limit that is no number", pricing, { TFPR_COST_LIMIT: "$25" }, ["error BLOCKS", "error BLOCKS"]],
    ["fails the plan in an outage only when built in", "#!/bin/sh\nexit 1", {}, ["error BLOCKS", "error"]],
    ["lets no outage lift a limit", "#!/bin/sh\nexit 1", { TFPR_COST_LIMIT: "25" }, ["error BLOCKS", "error BLOCKS"]],
  ])("%s", async (_, program, env, expected) => {
    const results = await repository({ "bin/infracost": program }).run(both, {
      env: { INFRACOST_API_KEY: "key", ...env },
    });
    expect(verdicts(results).map((line) => line.split(":")[0])).toEqual(
      expected.map((status) => `infracost ${status}`),
    );
  });
});
