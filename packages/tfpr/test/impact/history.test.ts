import { asksForHistory } from "@tf-pr-ops/core/impact/history-reads";
import { expect, test } from "vitest";
import { findHistoryReader } from "../../src/adapters/git/history-readers.ts";
import { localParts } from "../../src/adapters/git/local-parts.ts";
import { Estate, resource, source } from "./estate.ts";

test.each([
  ['run_cmd("--terragrunt-quiet", "git", "describe", "--tags")', true],
  ['execute = [\r\n  "git",\r\n  "-C", get_repo_root(),\r\n  "log",\r\n]', true],
  ['v=$(/usr/bin/git --no-pager -C "$(dirname $0)" rev-list --count HEAD)', true],
  ["git rev-parse origin/main", true],
  ["git rev-parse HEAD~1", true],
  ['source = "git::file:///work/live//modules/app?ref=v1"', true],
  ['source = "metio/git"', true],
  ['run_cmd("git", "rev-parse", "--show-toplevel")', false],
  ["git rev-parse --short HEAD", false],
  ['source = "git::https://example.com/tag.git//log?ref=v1"', false],
  ["  # See git log for why.", false],
])("%j asks for history: %s", (text, expected) => {
  expect(asksForHistory(text)).toBe(expected);
});

test("only what a job's units and steps can reach makes it fetch the history", async () => {
  const hook = (command) =>
    `terraform {\n  before_hook "h" {\n    commands = ["plan"]\n    execute = [${command}]\n  }\n}\n`;
  const estate = new Estate({
    "scripts/release.sh": "git describe",
    "scripts/lib.sh": "git log -1",
    "scripts/stamp.sh": ". $(dirname $0)/lib.sh",
    Makefile: "version:\n\tgit describe",
    "plain/terragrunt.hcl": `# As release.sh does.\n${source("git::https://example.com/m.git")}`,
    "plain/main.tf": resource('input = "to make sure"'),
    "hooked/terragrunt.hcl": hook('"${get_repo_root()}/scripts/stamp.sh"'),
    "made/terragrunt.hcl": hook('"make", "-C", "..", "version"'),
    "own/terragrunt.hcl": `locals { at = get_repo_root() }\n${source("git::${local.at}//m?ref=v1")}`,
    "far/terragrunt.hcl": `locals { at = "https://example.com" }\n${source("git::${local.at}//m?ref=v1")}`,
  });
  const reader = (label, steps = []) =>
    findHistoryReader(estate.dir, localParts({}), { labels: [label], steps, env: {} });
  expect(await Promise.all(["plain", "far", "hooked", "made", "own"].map((label) => reader(label)))).toEqual([
    undefined,
    undefined,
    "scripts/lib.sh",
    "made/terragrunt.hcl",
    "the source of own",
  ]);
  expect(await reader("plain", [{ kind: "shell", name: "tag", run: "sh $TFPR_ROOT/scripts/release.sh" }])).toBe(
    "the step tag",
  );
});
