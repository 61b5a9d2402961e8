import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ENGINE_ROOT } from "./act/staging.ts";
import { runCommand, writePage } from "./command.ts";
import { RehearsalError } from "./errors.ts";
import { narrator } from "./story/narrator.ts";
import { playStory } from "./story/play.ts";
import { readStory } from "./story/story.ts";

await runCommand(async (signal) => {
  console.log("One pull request on examples/landing-zone, through the real workflows, with OpenTofu, on this machine.");
  const story = readStory(join(ENGINE_ROOT, "examples/stories/demo.yml"));
  const result = await playStory(story, { listener: narrator(process.stdout, { logs: false }), signal });
  const page = await writePage(join(ENGINE_ROOT, ".out/demo.html"), result);
  console.log(`\nThe whole conversation, with its checks: ${pathToFileURL(page)}`);
  if (result.steps.at(-1)?.observation.gates[1]?.conclusion !== "success") {
    throw new RehearsalError(
      "The gate should have ended green. To see why not: npm run rehearse -- examples/stories/demo.yml --logs",
    );
  }
});
