import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { pathBetween } from "@tf-pr-ops/core/text/paths";
import { isAtOrBelow } from "@tf-pr-ops/core/tree/repository-paths";
import { renderUnit } from "@tf-pr-ops/runner/execution/render-unit";
import type { Logger } from "@tf-pr-ops/runner/log";
import { defineCommand } from "../command.ts";
import { FILTER_FLAGS, QUEUE_FILTER_FLAGS } from "../filters/flags.ts";
import { RUN_ALL_FLAGS } from "../run-all/flags.ts";
import { withRunContext } from "../run-context.ts";
import { EXECUTION_FLAGS } from "../shared-flags.ts";

export const command = defineCommand({
  usage: "--format json [--write] [--all]",
  examples: [
    "tfpr render --format json",
    "tfpr render --json --write --working-dir live/prod/app",
    "tfpr render --all --json",
  ],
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
    all: { type: "boolean", env: "TG_RENDER_ALL", alias: "-a", help: "Render every unit below the working directory" },
    "fail-fast": RUN_ALL_FLAGS["fail-fast"],
    parallelism: { ...RUN_ALL_FLAGS.parallelism, help: "" },
    "no-stack-generate": RUN_ALL_FLAGS["no-stack-generate"],
    ...FILTER_FLAGS,
    ...QUEUE_FILTER_FLAGS,
    ...EXECUTION_FLAGS,
  },
  run: (invocation) =>
    withRunContext(invocation, async (context) => {
      const { flags, cwd, print } = invocation;
      const out = flags.out ?? "terragrunt.rendered.json";
      const render = async (directory: string, log: Logger): Promise<void> => {
        const document = await renderUnit(context, context.configFile(directory), log);
        if (!flags.write) return print(document);
        const path = resolve(directory, out);
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, `${document}\n`, { mode: 0o600 });
        log.info(`Wrote ${path}. It holds every input, secrets included.`);
      };
      if (!flags.all && flags.filter.length === 0) {
        await render(cwd, invocation.log);
        return 0;
      }

      if (flags.write && (out.startsWith("/") || !isAtOrBelow(resolve(cwd, out), cwd)))
        throw new Error(
          "With --all, --out is a file in each unit's folder. Otherwise one unit would overwrite another's.",
        );
      const { chooseUnits } = await import("../run-all/selection.ts");
      const { UnitIndex } = await import("../run-all/unit-index.ts");
      const { present } = await chooseUnits(invocation, context, new UnitIndex(context, ["render"]));
      let exitCode = 0;
      for (const directory of present.toSorted()) {
        const log = invocation.log.forUnit(pathBetween(cwd, directory));
        try {
          await render(directory, log);
        } catch (error) {
          if (flags["fail-fast"] || context.options.signal.aborted) throw error;
          log.error(messageOf(error));
          exitCode = 1;
        }
      }
      return exitCode;
    }),
});
