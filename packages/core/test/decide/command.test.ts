import { parseComment, parseDispatch } from "@tf-pr-ops/core/decide/parse-command";
import { commandFor } from "@tf-pr-ops/core/report/markdown";
import { describeRefusal } from "@tf-pr-ops/core/report/refusals";
import { expect, test } from "vitest";

test.each([
  ["/plan", "plan", [], false],
  ["/APPLY --Force", "apply", [], true],
  ["\r\n  /apply   \r\n", "apply", [], false],
  ["/apply\n\n<!-- added by a sync tool -->", "apply", [], false],
  ["/apply <!-- added by a sync tool -->", "apply", [], false],
  ["/apply\nas agreed\n- first point", "apply", [], false],
  ["/apply\u00a0-p\u00a0live/a", "apply", ["live/a"], false],
  ["/apply -p ./live/A/ -p=live/b --force -p 'live/*'", "apply", ["live/A", "live/b", "live/*"], true],
  ["/plan -p `live/a`", "plan", ["live/a"], false],
  [commandFor("unlock", "live/my unit"), "unlock", ["live/my unit"], false],
  ["/destroy -p a", "destroy", ["a"], false],
  ["/help", "help", [], false],
])("%j is a command", (body, name, patterns, force) => {
  expect(parseComment(body)).toEqual({ kind: "command", command: { name, patterns, force } });
});

test.each([
  "",
  "please /apply",
  "> /apply",
  "`/apply`",
  "```\n/apply\n```",
  "    /apply",
  "\t/apply",
  "/applying",
  "/plan/b",
  "Thanks!\n/apply",
  "/constructor",
])("%j starts nothing", (body) => {
  expect(parseComment(body)).toEqual({ kind: "ignore" });
});

test.each([
  ["/apply --forse", "`--force`"],
  ["/apply —force", "`--force`"],
  ["/apply -d live/a", "`-p`"],
  ["/apply live/a", "`-p live/a`"],
  ["/apply -p live/a live/b", "`-p live/b`"],
  ["/apply -p", "Name the unit"],
  ["/apply -p ''", "Name the unit"],
  ["/apply -p --force", "Name the unit"],
  ["/apply\n-p live/a", "same line"],
  ["/plan --force", "does not take `--force`"],
  ["/apply -p live/***/a", "redacted"],
  ["/destroy", "Name the unit"],
  ["/help me", "takes no arguments"],
])("%j gets a hint, and never means all", (body, hint) => {
  expect(describeRefusal(parseComment(body).refusal).advice).toContain(hint);
});

test.each([
  [{}, { pr: undefined, command: { name: "plan", patterns: [] } }],
  [
    { command: "Apply", pr_number: " #12", units: "a b/" },
    { pr: 12, command: { name: "apply", patterns: ["a", "b"] } },
  ],
  [{ command: "apply" }, { kind: "invalid" }],
  [{ command: "unlock", pr_number: "" }, { kind: "invalid" }],
  [{ command: "plan", pr_number: "twelve" }, { kind: "invalid" }],
  [{ command: "destroy", pr_number: 1 }, { kind: "invalid" }],
])("the dispatch %j", (inputs, parsed) => {
  expect(parseDispatch(inputs)).toMatchObject(parsed);
});
