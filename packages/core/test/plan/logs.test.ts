import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { appliedCounts, filterApplyLog } from "../../src/plan/apply-log.ts";
import { errorsIn, planAsDiff } from "../../src/plan/plan-text.ts";
import { block, moduleFor, resource, TOOLS } from "./module.ts";

const coloured = (diff) =>
  diff
    .split("\n")
    .filter((line) => /^[-+!]/.test(line))
    .map((line) => line.replace(/ +/g, " "));
const provisioner = (command) => block('provisioner "local-exec"', `command = "${command}"`);

describe.each(TOOLS)("output of %s", (tool) => {
  const yaml = (item) => JSON.stringify(`list:\n- a\n- ${item}\n+ b\n~ c\nEOT\n\nnested:\n  - d\n`);

  test("of a YAML list in a heredoc, only the line that changes is coloured", () => {
    const module = moduleFor(tool);
    const config = (item) =>
      block('output "top"', `value = ${yaml(item)}`) + block('output "deep"', `value = [{ k = ${yaml(item)} }]`);
    module.apply(config("old"));
    expect(coloured(planAsDiff(module.plan(config("new")).text))).toEqual([
      "! deep = [",
      "! {",
      "! k = <<-EOT",
      "- - old",
      "+ - new",
      "! top = <<-EOT",
      "- - old",
      "+ - new",
    ]);
  });

  test("heredocs that are created, deleted or force a replacement have no coloured text, and what follows has", () => {
    const module = moduleFor(tool);
    module.apply(resource("gone", `input = [${yaml("x")}]`) + resource("again", `triggers_replace = ${yaml("old")}`));
    const { text } = module.plan(
      resource("new", `input = ${yaml("x")}`) + resource("again", `triggers_replace = ${yaml("new")}`),
    );
    const lines = coloured(planAsDiff(text));
    expect(lines.filter((line) => /^. [-+~] |^. [a-d]$/.test(line))).toEqual(["- - old", "+ - new"]);
    expect(lines).toContain('-/+ resource "terraform_data" "again" {');
    expect(lines).toContain("+ output = (known after apply)");
  });

  test("a diff has no refresh lines and no advice to apply by hand, and keeps its columns", () => {
    const module = moduleFor(tool);
    const keyed = (value) => resource("a", 'for_each = toset(["x: y"])', `input = ${value}`);
    module.apply(keyed(1));
    const { text } = module.plan(keyed(2));
    expect(text).toMatch(/Refreshing state.*Saved the plan to/s);
    const diff = planAsDiff(text);
    expect(diff).toMatch(/^\w+ used the selected providers.*\nPlan: 0 to add, 1 to change, 0 to destroy\.$/s);
    expect(diff).toMatch(/\n {8}id {5}= ".*"\n! {7}input {2}= 1 -> 2\n/);
    expect(planAsDiff(module.run("plan").output)).toBe(diff);
  });

  test("a list in a warning is not coloured", () => {
    const warning = block(
      "assert",
      "condition = terraform_data.a.input == 0",
      'error_message = "Mind:\\n  - one\\n- two"',
    );
    const diff = planAsDiff(moduleFor(tool).plan(resource("a", "input = 1") + block('check "c"', warning)).text);
    expect(diff).toContain("- two");
    expect(coloured(diff).join("\n")).not.toMatch(/one|two/);
  });

  test.each([[["-no-color"]], [[]]])(
    "errors are taken whole, without the plan or its warnings (flags: %j)",
    (flags) => {
      const module = moduleFor(tool);
      const refuses = (name) =>
        resource(
          name,
          block(
            "lifecycle",
            block("precondition", "condition = terraform_data.a.input == 0", `error_message = "No ${name}."`),
          ),
        );
      module.write(resource("a", "input = 1") + refuses("b") + refuses("c"));
      writeFileSync(join(module.dir, "terraform.tfvars"), "undeclared = 1");
      const { output } = module.run("plan", ...flags);
      expect(output).toMatch(/will be created.*Warning/s);
      const errors = errorsIn(output);
      expect(errors).toMatch(
        /^Error: Resource precondition failed\n\n {2}on main\.tf line .*No b\.\n\nError: .*No c\.$/s,
      );
      expect(errors).not.toMatch(/Warning|will be created/);
    },
  );

  test("an apply's log loses its refresh lines and nothing else", () => {
    const module = moduleFor(tool);
    module.apply(resource("a"));
    const output = module.apply(resource("a") + resource("b", provisioner("echo x.y: Still creating...")));
    expect(output).toContain("Refreshing state");
    const expected = output.split("\n").filter((line) => !line.includes("Refreshing state"));
    expect(filterApplyLog(output)).toBe(expected.join("\n").trim());
    expect(appliedCounts(output)).toEqual({ import: 0, add: 1, change: 0, destroy: 0 });
    expect(appliedCounts(module.run("destroy", "-auto-approve").output)).toEqual({
      import: 0,
      add: 0,
      change: 0,
      destroy: 2,
    });
  });

  test("a resource that failed, and one that was running when the tool was killed, each get a last line", () => {
    const module = moduleFor(tool);
    const applyWith = (command) => {
      module.write(resource("a") + resource("b", "input = terraform_data.a.id", provisioner(command)));
      return module.run("apply", "-no-color", "-auto-approve").output;
    };
    const failed = applyWith("false");
    expect(filterApplyLog(failed)).toMatch(
      /Error: local-exec provisioner error.*\n\nterraform_data\.b: Failed while creating$/s,
    );
    expect(appliedCounts(failed)).toBeUndefined();
    expect(filterApplyLog(applyWith("kill -9 $PPID"))).toMatch(
      /\n\nterraform_data\.b: Still creating when the apply ended$/,
    );
  });
});

test("Terragrunt's prefixes and retry chatter go, and its errors stay", () => {
  const module = moduleFor("terragrunt");
  const retry = block(
    'retry "flaky"',
    'retryable_errors = [".*provisioner error.*"]',
    "max_attempts = 2",
    "sleep_interval_sec = 1",
  );
  writeFileSync(join(module.dir, "terragrunt.hcl"), block("errors", retry));
  module.write(resource("a", provisioner("false")));
  const { output } = module.run("run", "--tf-path=tofu", "--no-color", "--", "apply", "-auto-approve");
  expect(output).toMatch(/STDOUT tofu: .*before retrying/s);
  const log = filterApplyLog(output);
  expect(log).not.toMatch(/^\d\d:\d\d|retrying|retryable/m);
  expect(log).toMatch(/^terraform_data\.a: Creating\.\.\.$/m);
  expect(log).toMatch(/^Error: local-exec provisioner error$/m);
  expect(errorsIn(output)).toMatch(/^Error: local-exec provisioner error\n( .*\n)+Error running command.*$/);
});

test("ten-second updates go, and the last one times an unfinished resource", () => {
  const log = [
    'module.db["a"].x.y: Modifying... [id=1]',
    "x.old (deposed object 1a2b3c4d): Destroying... [id=2]",
    'module.db["a"].x.y: Still modifying... [id=1, 10s elapsed]',
    "x.old: Still destroying... [id=2, 00m10s elapsed]",
    "x.old: Destruction complete after 12s",
    'module.db["a"].x.y: Still modifying... [id=1, 1m20s elapsed]',
  ];
  const ending = 'module.db["a"].x.y: Still modifying when the apply ended (after at least 1m20s)';
  expect(filterApplyLog(log.join("\r\n"))).toBe([log[0], log[1], log[4], "", ending].join("\n"));
});

test.each([
  ["plain", (name) => `Warning: Deprecated\n\n  with x.${name},\n\nUse another.\n\n`],
  [
    "Terragrunt",
    (name) => `10:00:00.000 STDOUT tofu: Warning: Deprecated\n10:00:00.001 STDOUT tofu:   with x.${name},\n`,
  ],
  ["boxed", (name) => `╷\n│ Warning: Deprecated\n│ \n│   with x.${name},\n╵\n`],
])("a run of identical %s blocks is shown once, and a block that differs is kept", (_, warning) => {
  const log = filterApplyLog(`x.a: Creation complete after 1s\n${warning("a").repeat(3)}${warning("b")}`);
  expect(log.match(/with x\.\w|repeated.*(?=\))/g)).toEqual(["with x.a", "repeated 2 more times", "with x.b"]);
});

test("without a diagnostic, the last lines stand for the error", () => {
  const lines = Array.from({ length: 100 }, (_, n) => `line ${n}`);
  expect(errorsIn(`${lines.join("\n")}\n\n`)).toBe(lines.slice(70).join("\n"));
});

test("a very long line does not stall a report", () => {
  const line = `${" ".repeat(300_000)}x`;
  const before = process.cpuUsage();
  expect(planAsDiff(line)).toBe(line);
  expect(process.cpuUsage(before).user).toBeLessThan(2_000_000);
});
