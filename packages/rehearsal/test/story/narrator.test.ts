import { PassThrough } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { ACTIONS_BOT } from "../../src/github/records.ts";
import { addComment } from "../../src/github/threads.ts";
import { narrator } from "../../src/story/narrator.ts";
import { playSteps } from "../../src/story/play.ts";
import { World } from "../../src/world/world.ts";

test("a comment is told once, also when its run has deleted an earlier one", async () => {
  const bodies = ["Revert requested", "1 unit reverted"];
  const runner = async (_event, { github: { records } }) => {
    records.comments.length = 0;
    addComment(records, 1, ACTIONS_BOT, bodies.shift());
    return { jobs: 1, log: "" };
  };
  const world = await World.create({ runner, azure: {}, withAzure: false, files: { "README.md": "" } });
  onTestFinished(() => world.dispose());
  const lines = [];
  const stream = Object.assign(new PassThrough(), { write: (line) => lines.push(line) });
  const steps = [
    { kind: "open", value: { pr: 1 } },
    { kind: "push", value: { pr: 1 } },
    { kind: "shell", value: "true" },
  ];
  await playSteps(world, steps, runner, narrator(stream, { logs: false }));
  expect(lines.flatMap((line) => /comment +(.*)/.exec(line)?.[1] ?? [])).toEqual([
    "Revert requested",
    "1 unit reverted",
  ]);
});
