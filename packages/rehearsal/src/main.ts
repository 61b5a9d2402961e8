import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { runCommand, writePage } from "./command.ts";
import { RehearsalError } from "./errors.ts";
import { narrator } from "./story/narrator.ts";
import { playStory } from "./story/play.ts";
import { readStory } from "./story/story.ts";

const USAGE = `Usage: npm run --silent rehearse -- STORY.yml [--json] [--logs] [--page FILE]

  --json       Print the world after each step as JSON. The narration moves to standard error.
  --logs       Show what the jobs printed.
  --page FILE  Write the pull requests as one HTML page.`;

const FLAGS = {
  json: { type: "boolean" },
  logs: { type: "boolean", default: false },
  page: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

await runCommand(async (signal) => {
  const { values, positionals } = parseArgs({ options: FLAGS, allowPositionals: true });
  if (values.help) return console.log(USAGE);
  const [file] = positionals;
  if (file === undefined || positionals.length > 1) throw new RehearsalError(USAGE);

  const result = await playStory(readStory(file), {
    stateDir: process.env.STATE_DIR ? resolve(process.env.STATE_DIR) : undefined,
    listener: narrator(values.json ? process.stderr : process.stdout, values),
    signal,
  });
  if (values.page) await writePage(values.page, result);
  if (values.json) console.log(JSON.stringify({ steps: result.steps.map(({ observation }) => observation) }));
});
