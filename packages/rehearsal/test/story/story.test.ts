import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readStory } from "../../src/story/story.ts";
import { scratch } from "../github/fixture.ts";

function storyFile(text) {
  const file = join(scratch(), "story.yml");
  writeFileSync(file, text);
  return file;
}

test("a story has defaults, takes scalars as text, and finds its estate beside itself", () => {
  const file = storyFile(`estate: .
variables: { TFPR_DISABLE_LOCKS: true }
steps:
  - open: { pr: 1, write: { .github/a..b: "" }, delete: [live/b] }
  - dispatch: { command: unlock, pr_number: 1 }
  - drift: {}
  - drift:
`);
  expect(readStory(file)).toEqual({
    estate: dirname(file),
    applied: false,
    required_reviews: 1,
    variables: { TFPR_DISABLE_LOCKS: "true" },
    secrets: {},
    steps: [
      { kind: "open", value: { pr: 1, write: { ".github/a..b": "" }, delete: ["live/b"] } },
      { kind: "dispatch", value: { command: "unlock", pr_number: "1" } },
      { kind: "drift", value: {} },
      { kind: "drift", value: {} },
    ],
  });
});

test.each([
  ["aprove: 1", /:3:5: steps\[0\]: Unknown key aprove. Did you mean approve\?$/],
  ["{ approve: 1, merge: 1 }", /:3:5: .*exactly one of open, push/],
  ["approve: first", /:3:14: steps\[0\].approve: Expected a pull request's number/],
  ["comment: { body: hi }", /:3:14: steps\[0\].comment.pr: Expected/],
  ["open: { pr: 1, write: { ../up: x } }", /relative to the repository's root/],
  ["open: { pr: 1, delete: [a/.git] }", /relative to the repository's root/],
  ["open: { pr: 1", /story.yml:\d+:\d+: Flow map/],
])("the step `%s` is refused with its place", (step, message) => {
  expect(() => readStory(storyFile(`estate: .\nsteps:\n  - ${step}\n`))).toThrow(message);
});

test("a missing story or estate is named", () => {
  expect(() => readStory("absent.yml")).toThrow("There is no story file absent.yml.");
  expect(() => readStory(storyFile("estate: absent\nsteps: []"))).toThrow(/:1:9: There is no folder .*absent/);
});
