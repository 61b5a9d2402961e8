import { execInUnit } from "@tf-pr-ops/runner/execution/exec-in-unit";
import { defineCommand } from "../command.ts";
import { withRunContext } from "../run-context.ts";
import { EXECUTION_FLAGS } from "../shared-flags.ts";

export const command = defineCommand({
  usage: "[--in-download-dir] -- PROGRAM [its arguments]",
  examples: ["tfpr exec -- printenv TF_VAR_region", "tfpr exec --in-download-dir -- tflint"],
  flags: {
    "in-download-dir": { type: "boolean", env: "TG_IN_DOWNLOAD_DIR", help: "Run in the working copy, after init" },
    ...EXECUTION_FLAGS,
  },
  args: "positional",
  run(invocation) {
    const { flags, cwd, log } = invocation;
    const [program, ...args] = invocation.args;
    if (program === undefined) throw new Error("Name the program to run, as in: tfpr exec -- env");
    return withRunContext(invocation, (context) =>
      execInUnit(context, { dir: cwd, program, args, inWorkingCopy: flags["in-download-dir"], log }),
    );
  },
});
