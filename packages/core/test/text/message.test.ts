import { messageOf } from "@tf-pr-ops/core/text/message";
import { expect, test } from "vitest";

test.each([
  ["an error", new Error("refused"), "refused"],
  ["a bare value", 404, "404"],
  ["several failures under one message", new AggregateError([new Error("a")], "all failed"), "all failed"],
  ["several failures with no message", new AggregateError([new Error("a"), new Error("b")]), "a; b"],
])("%s is told by its message", (_name, thrown, message) => {
  expect(messageOf(thrown)).toBe(message);
});
