import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeEstate } from "../../bench/make-estate.ts";
import { scratch } from "../../packages/rehearsal/test/github/fixture.ts";
import { commentsWith, rehearse, SLOW } from "./rehearse.ts";

test("ten new units are planned, held back until approval, applied in order and released", SLOW, async () => {
  const dir = scratch();
  makeEstate(join(dir, "estate"), 10);
  const root = readFileSync(join(dir, "estate/live/root.hcl"), "utf8");
  const [opened, blocked, states, chat, , applied, merged] = await rehearse(dir, {
    estate: "estate",
    steps: [
      { open: { pr: 1, write: { "live/root.hcl": `# A comment.\n${root}` } } },
      { comment: { pr: 1, body: "/apply" } },
      { shell: 'find "$STATE_DIR" -name "*.tfstate"' },
      { comment: { pr: 1, body: "Looks fine" } },
      { approve: 1 },
      { comment: { pr: 1, body: "/apply" } },
      { merge: 1 },
    ],
  });

  expect(Object.keys(opened)).toEqual([
    "gates",
    "checks",
    "comments",
    "locks",
    "issues",
    "jobs",
    "requests",
    "writes",
    "log",
  ]);
  expect(commentsWith(opened, "Plan succeeded"), opened.log).toHaveLength(10);
  expect(opened).toMatchObject({ gates: { 1: { conclusion: "failure" } }, jobs: 6 });
  expect(Object.values(opened.locks)).toEqual(Array(10).fill(1));

  expect(commentsWith(blocked, "Apply blocked")).toHaveLength(1);
  expect(blocked).toMatchObject({ gates: opened.gates, jobs: 1 });
  expect(states.log).toBe("");
  expect(chat).toMatchObject({ jobs: 0, requests: 0, writes: 0, log: "" });

  expect(applied.gates[1].conclusion, applied.log).toBe("success");
  const files = globSync(join(dir, "state/**/terraform.tfstate")).map((file) => readFileSync(file, "utf8"));
  expect(files).toHaveLength(10);
  expect(files.filter((state) => state.includes("mock-") || !state.includes("terraform_data"))).toEqual([]);
  expect(merged.locks).toEqual({});
});
