import { defineCommand } from "../command.ts";
import { withRunContext } from "../run-context.ts";
import { RUN_FLAGS } from "../run-tool.ts";
import { STACK_FLAGS } from "../stacks/flags.ts";
import { prepareStacks } from "../stacks/prepare.ts";

export const command = defineCommand({
  usage: "[--source-update] [--filter 'PATH | type=stack']",
  examples: ["tfpr stack generate", "tfpr stack generate --filter './prod/** | type=stack'"],
  flags: { ...STACK_FLAGS, ...RUN_FLAGS },
  run: (invocation) =>
    withRunContext(invocation, async (context) => {
      const { flags, cwd, log } = invocation;
      if (flags["no-stack-generate"]) {
        log.warn("Nothing was generated, because --no-stack-generate or TG_NO_STACK_GENERATE is set.");
        return 0;
      }
      const { stacks } = await prepareStacks(invocation, context, [], { templatesToo: true });
      if (stacks.length === 0) log.warn(`No stack in ${cwd} is selected, so nothing was generated.`);
      return 0;
    }),
});
