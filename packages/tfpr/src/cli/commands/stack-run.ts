import { defineCommand } from "../command.ts";
import { RUN_FLAGS, runTool } from "../run-tool.ts";
import { STACK_FLAGS } from "../stacks/flags.ts";

export const command = defineCommand({
  usage: "[flags] -- COMMAND [the tool's own flags]",
  examples: ["tfpr stack run plan", "tfpr stack run --non-interactive -- apply -lock-timeout=5m"],
  flags: { ...STACK_FLAGS, ...RUN_FLAGS },
  args: "positional",
  run(invocation) {
    if (invocation.args.length === 0) throw new Error("Name the command to run, as in: tfpr stack run -- plan");
    return runTool({ ...invocation, flags: { ...invocation.flags, all: true } }, invocation.args);
  },
});
