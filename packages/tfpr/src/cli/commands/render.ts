import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { renderUnit } from "@tf-pr-ops/runner/execution/render-unit";
import { defineCommand } from "../command.ts";
import { withRunContext } from "../run-context.ts";
import { EXECUTION_FLAGS } from "../shared-flags.ts";

export const command = defineCommand({
  usage: "--format json [--write]",
  examples: ["tfpr render --format json", "tfpr render --json --write --working-dir live/prod/app"],
  flags: {
    format: { type: "string", env: "TG_RENDER_FORMAT", choices: ["json"], help: "The format to print" },
    json: { type: "boolean", env: "TG_RENDER_JSON", help: "The same as --format json" },
    write: {
      type: "boolean",
      env: "TG_RENDER_WRITE",
      alias: "-w",
      help: "Write terragrunt.rendered.json instead of printing",
    },
    out: { type: "string", env: "TG_RENDER_OUT", help: "With --write, the file to write" },
    ...EXECUTION_FLAGS,
  },
  run: (invocation) =>
    withRunContext(invocation, async (context) => {
      const { flags, cwd, log, print } = invocation;
      const document = await renderUnit(context, context.configFile(cwd), log);
      if (!flags.write) print(document);
      else {
        const path = resolve(cwd, flags.out ?? "terragrunt.rendered.json");
        writeFileSync(path, `${document}\n`, { mode: 0o600 });
        log.info(`Wrote ${path}. It holds every input, secrets included.`);
      }
      return 0;
    }),
});
