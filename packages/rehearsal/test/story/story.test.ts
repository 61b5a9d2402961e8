import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { Repository } from "../../src/github/repository.ts";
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
  - approve: 1
  - approve: { pr: 1, as: admin }
`);
  expect(readStory(file)).toEqual({
    estate: dirname(file),
    applied: false,
    azure: true,
    required_reviews: 1,
    variables: { TFPR_DISABLE_LOCKS: "true" },
    secrets: {},
    environments: {},
    steps: [
      { kind: "open", value: { pr: 1, write: { ".github/a..b": "" }, delete: ["live/b"] } },
      { kind: "dispatch", value: { command: "unlock", pr_number: "1" } },
      { kind: "drift", value: {} },
      { kind: "drift", value: {} },
      { kind: "approve", value: { pr: 1 } },
      { kind: "approve", value: { pr: 1, as: "admin" } },
    ],
  });
});

test("text stays as it is written, and a number is still a number", () => {
  const file = storyFile(`estate: .
applied: True
variables: { VERSION: 1.10, FLAG: True }
environments: { 01: { secrets: { ACCOUNT: 012345678901 } } }
steps:
  - open: { pr: 01, write: { .opentofu-version: 1.10, 007: 12e4567 } }
  - comment: { pr: 1, body: 0x10 }
`);
  expect(readStory(file)).toMatchObject({
    applied: true,
    variables: { VERSION: "1.10", FLAG: "True" },
    environments: { "01": { secrets: { ACCOUNT: "012345678901" } } },
    steps: [
      { value: { pr: 1, write: { ".opentofu-version": "1.10", "007": "12e4567" } } },
      { value: { pr: 1, body: "0x10" } },
    ],
  });
});

test.each([
  ["aprove: 1", /:3:5: steps\[0\]: Unknown key aprove. Did you mean approve\?$/],
  ["{ approve: 1, merge: 1 }", /:3:5: .*exactly one of open, push/],
  ["approve: first", /:3:14: steps\[0\].approve: Expected a pull request's number/],
  ["approve: { pr: 1, as: boss }", /:3:27: steps\[0\].approve.as: .*"writer"\|"admin"/],
  ["approve: { pr: 1, ass: admin }", /Unknown key ass. Did you mean as\?$/],
  ["comment: { body: hi }", /:3:14: steps\[0\].comment.pr: Expected/],
  ["open: { pr: 1, write: { ../up: x } }", /relative to the repository's root/],
  ["open: { pr: 1, delete: [a/.git] }", /relative to the repository's root/],
  ["upgrade: {}", /:3:5: steps\[0\]: There is nothing to upgrade from. Add `engine: COMMIT`/],
  ["upgrade: { to: v2 }", /:3:14: steps\[0\].upgrade: An upgrade takes nothing.* Write `upgrade: {}`/],
  ["upgrade: v2", /:3:14: steps\[0\].upgrade: An upgrade takes nothing/],
  ["open: { pr: 1", /story.yml:\d+:\d+: Flow map/],
])("the step `%s` is refused with its place", (step, message) => {
  expect(() => readStory(storyFile(`estate: .\nsteps:\n  - ${step}\n`))).toThrow(message);
});

test("a missing story or estate is named", () => {
  expect(() => readStory("absent.yml")).toThrow("There is no story file absent.yml.");
  expect(() => readStory(storyFile("estate: absent\nsteps: []"))).toThrow(/:1:9: There is no folder .*absent/);
});

const startingOn = (engine, steps = "[]") => storyFile(`estate: .\nengine: ${engine}\nsteps: ${steps}\n`);

test("an engine comes back as its commit, and can be upgraded once", () => {
  expect(readStory(startingOn("adaff82", "[{ upgrade: }]"))).toMatchObject({
    engine: { sha: expect.stringMatching(/^adaff82[\da-f]{33}$/) },
    steps: [{ kind: "upgrade" }],
  });
  expect(() => readStory(startingOn("adaff82", "\n  - upgrade: {}\n  - drift: {}\n  - upgrade: {}"))).toThrow(
    ":6:5: steps[2]: The story has upgraded already, at steps[0]. Remove one of the two.",
  );
});

test.each([
  ["1234567", 'YAML reads 1234567 as a number. Put the commit in quotes: "1234567".'],
  ["0012345", 'YAML reads 0012345 as a number. Put the commit in quotes: "0012345".'],
  ["12e4567", 'YAML reads 12e4567 as a number. Put the commit in quotes: "12e4567".'],
  ['"12e4567"', "There is no commit 12e4567 in "],
  ["--all", "There is no commit --all in "],
  ['""', "Expected a commit or tag"],
  ["null", "Expected a commit or tag"],
])("the engine %s is refused with its place", (engine, message) => {
  expect(() => readStory(startingOn(engine))).toThrow(`story.yml:2:9: engine: ${message}`);
});

test("a commit that cannot be used is refused with the fix that fits the clone", () => {
  const dir = scratch();
  const full = new Repository(dir, undefined, { write: { "README.md": "" } });
  execFileSync("git", ["clone", "--quiet", "--depth=1", `file://${full.path}`, join(dir, "shallow")]);
  const read = (engine, repository) => () => readStory(startingOn(`"${engine}"`), repository);

  expect(read("v9", full.path)).toThrow(/no commit v9 .* Name a commit or tag/);
  expect(read(full.resolve("main~"), join(dir, "shallow"))).toThrow("is shallow. Run `git fetch --unshallow`");
  expect(read("main", scratch())).toThrow("Run the story from a clone of tf-pr-ops.");
  expect(read("main", full.path)).toThrow("main has no .github/workflows, so it cannot run. Name a later commit.");
});
