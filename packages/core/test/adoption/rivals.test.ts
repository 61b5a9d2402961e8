import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withEngine } from "../../src/adoption/callers.ts";
import { checkCallers } from "../../src/adoption/check-callers.ts";

const folder = new URL("../../../../workflows/", import.meta.url);
const shipped = readdirSync(folder).map((name) => ({ name, text: readFileSync(new URL(name, folder), "utf8") }));
const ours = shipped.map((file) => withEngine(file, { repository: "acme/tf-pr-ops", ref: "v1" }));
const called = {
  name: "inner.yml",
  text: "on: workflow_call\njobs:\n  a:\n    if: github.event.comment.body == '/apply'\n",
};

function faults(job, on = "issue_comment") {
  const old = { name: "old.yml", text: `on: ${on}\njobs:\n  a:\n    ${job}\n` };
  return checkCallers(shipped, [...ours, called, old])
    .findings.filter(({ level }) => level !== "ok")
    .map(({ level, summary }) => `${level}: ${summary}`);
}

test.each([
  "if: startsWith(github.event.comment.body, '/apply')",
  "if: contains(github.event.comment.body, 'apply')",
  "steps: [{ run: 'grep -E \"^/(plan|apply)\" body' }]",
  "steps: [{ with: { script: 'if (/^\\/apply\\b/.test(body)) go()' } }]",
  'steps: [{ uses: someone/slash-command-dispatch@v4, with: { commands: "plan, apply" } }]',
  "uses: other/engine/.github/workflows/ops.yml@v3",
  "uses: ./.github/workflows/inner.yml",
])("a workflow with %s would also answer /apply", (job) => {
  expect(faults(job)).toEqual([expect.stringContaining("problem: old.yml would also answer /apply")]);
});

test("a second caller of the same engine is a problem too", () => {
  expect(faults("uses: acme/tf-pr-ops/.github/workflows/ops.yml@v1")).toContain(
    "problem: tf-pr-ops.yml and old.yml each call ops.yml, so each would answer /apply.",
  );
});

test("a Terraform workflow that cannot be read from here is a warning", () => {
  expect(faults("uses: acme/shared/.github/workflows/terraform.yml@v1")).toEqual([
    expect.stringMatching(/^warning: old.yml .* may also answer \/apply/),
  ]);
});

test.each([
  ["steps: [{ run: ./apply.sh && ci/apply && /apply-labels }] # not /apply"],
  ["if: startsWith(github.event.comment.body, 'atlantis apply')"],
  ["uses: acme/shared/.github/workflows/greet.yml@v1"],
  ["steps: [{ run: echo comment /apply }]", "[pull_request]"],
])("%s is no rival", (job, on) => {
  expect(faults(job, on)).toEqual([]);
});
