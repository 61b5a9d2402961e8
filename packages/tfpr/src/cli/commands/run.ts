import { defineCommand } from "../command.ts";
import { RUN_FLAGS, runTool } from "../run-tool.ts";

export const command = defineCommand({
  usage: "[--all] [flags] -- COMMAND [the tool's own flags]",
  examples: [
    "tfpr run -- workspace list",
    "tfpr run --all --parallelism 4 -- plan -detailed-exitcode",
    "tfpr run --log-level debug --inputs-debug -- plan",
  ],
  flags: RUN_FLAGS,
  args: "positional",
  run(invocation) {
    if (invocation.args.length === 0) throw new Error("Name the command to run, as in: tfpr run -- plan");
    return runTool(invocation, invocation.args);
  },
});
