import { Progress } from "@tf-pr-ops/tfpr/cli/run-all/progress";
import { formatDuration } from "@tf-pr-ops/tfpr/cli/run-all/summary";
import { expect, onTestFinished, test, vi } from "vitest";

test("the status line shows what is running, makes way for other output, and leaves nothing behind", () => {
  let screen = "";
  const write = (text) => {
    screen = `${screen}${text}`.replace(/[^\n]*\r.\[K/g, "");
    return true;
  };
  vi.useFakeTimers();
  for (const stream of [process.stdout, process.stderr]) vi.spyOn(stream, "write").mockImplementation(write);
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());

  const progress = new Progress(4);
  progress.started("vpc");
  progress.started("dns");
  progress.ended("dns", false);
  vi.advanceTimersByTime(1500);
  expect(screen).toBe("[#####...............] 1/4, 1 failed  vpc 1.5s");
  process.stdout.write("a line\n");
  vi.advanceTimersByTime(100);
  expect(screen).toBe("a line\n[#####...............] 1/4, 1 failed  vpc 1.6s");
  progress.stop();
  vi.advanceTimersByTime(100);
  expect(screen).toBe("a line\n");
});

test("a time of a minute or more is shown in minutes", () => {
  expect([59_900, 59_990, 605_000].map(formatDuration)).toEqual(["59.9s", "1m00s", "10m05s"]);
});
