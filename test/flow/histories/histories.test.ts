import { expect, test } from "vitest";
import { playHistory } from "./history.ts";

const HISTORIES = Number(process.env.HISTORIES ?? 2);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);
const SEEDS = Array.from({ length: HISTORIES }, (_, index) => FIRST_SEED + index);
const diaries = [];

test.each(SEEDS)("history %i leaves nothing live that main lacks and nobody was told of", async (seed) => {
  const { findings, diary } = await playHistory(seed);
  diaries.push(diary);
  expect(findings, diary.acts.join("\n")).toEqual([]);
});

// To look at one seed again, add `-t "history SEED"`: alone it need not be a busy one.
test("the histories apply, merge green, and meet on states and on edges", () => {
  const count = (holds) => diaries.filter(holds).length;
  const counts = {
    applies: diaries.reduce((sum, { applies }) => sum + applies, 0),
    greenMerges: count(({ pulls }) => [...pulls.values()].some((p) => p.end === "merged green" && p.applied.size > 0)),
    stateMeetings: count(({ meetings }) => meetings.has("state")),
    edgeMeetings: count(({ meetings }) => meetings.has("edge")),
  };
  console.info(`${diaries.length} histories:`, counts);
  expect(counts.applies).toBeGreaterThanOrEqual(HISTORIES);
  expect(counts.greenMerges).toBeGreaterThan(HISTORIES / 4);
  expect(counts.stateMeetings).toBeGreaterThan(HISTORIES / 6);
  expect(counts.edgeMeetings).toBeGreaterThan(HISTORIES / 6);
});
