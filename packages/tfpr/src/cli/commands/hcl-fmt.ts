import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { HclError } from "@tf-pr-ops/core/hcl/diagnostics";
import { formatHcl } from "@tf-pr-ops/core/hcl/format";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { pathBetween } from "@tf-pr-ops/core/text/paths";
import { defineCommand } from "../command.ts";
import { FILTER_FLAGS, QUEUE_FILTER_FLAGS } from "../filters/flags.ts";
import { filtersOf } from "../filters/queries.ts";
import { formattingDiff } from "../hcl/diff.ts";
import { filterFiles, hclFilesBelow, replaceFile } from "../hcl/files.ts";

export const command = defineCommand({
  usage: "[--check] [--diff] [--file FILE | --stdin]",
  examples: ["tfpr hcl fmt", "tfpr hcl fmt --check --diff", "tfpr hcl fmt --stdin < root.hcl"],
  flags: {
    check: { type: "boolean", env: "TG_CHECK", help: "Change nothing, and exit 1 if a file is not formatted" },
    diff: { type: "boolean", env: "TG_DIFF", help: "Print what changes" },
    file: { type: "string", env: "TG_FILE", help: "Format this file alone" },
    stdin: { type: "boolean", env: "TG_STDIN", help: "Format standard input, and print it" },
    "exclude-dir": { type: "list", env: "TG_EXCLUDE_DIR", help: "Skip the folders with this name or path" },
    ...FILTER_FLAGS,
    ...QUEUE_FILTER_FLAGS,
  },
  async run({ flags, cwd, log, write }) {
    if (flags.stdin) {
      if (flags.file) throw new Error("Give either --stdin or --file, not both.");
      const content = await buffer(process.stdin);
      const formatted = formatHcl("stdin", content);
      write(formatted);
      return flags.check && formatted !== content.toString() ? 1 : 0;
    }
    const paths = flags.file
      ? [resolve(cwd, flags.file)]
      : await filterFiles(hclFilesBelow(cwd, flags["exclude-dir"]), await filtersOf(flags, cwd), cwd);
    let exitCode = 0;
    for (const path of paths) {
      const name = pathBetween(cwd, path);
      try {
        const content = readFileSync(path);
        const formatted = formatHcl(path, content);
        if (formatted === content.toString()) continue;
        if (flags.diff) write(formattingDiff(path, content.toString(), formatted));
        if (flags.check) throw new Error("It needs formatting. Run: tfpr hcl fmt");
        replaceFile(path, formatted);
        log.info(`${name} was updated`);
      } catch (error) {
        log.error(error instanceof HclError ? error.render(cwd) : `${name}: ${messageOf(error)}`);
        exitCode = 1;
      }
    }
    return exitCode;
  },
});
