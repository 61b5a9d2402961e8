import { defineCommand } from "../command.ts";
import { RUN_FLAGS, runTool } from "../run-tool.ts";

export const command = defineCommand({
  usage: "[flags] [the tool's own flags and arguments]",
  examples: [
    "tfpr COMMAND",
    "tfpr COMMAND --working-dir live/prod/app --tf-path terraform",
    "tfpr COMMAND --all",
    "tfpr COMMAND -help",
  ],
  flags: RUN_FLAGS,
  args: "forwarded",
  run: (invocation) => runTool(invocation, [invocation.name, ...invocation.args]),
});
