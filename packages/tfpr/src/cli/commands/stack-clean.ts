import { relative } from "node:path";
import { removeStackDirectory, stackDirectoriesIn } from "@tf-pr-ops/runner/stacks/clean";
import { defineCommand } from "../command.ts";

export const command = defineCommand({
  usage: "",
  examples: ["tfpr stack clean", "tfpr stack clean --working-dir live/prod"],
  flags: {},
  run({ cwd, log }) {
    for (const directory of stackDirectoriesIn(cwd)) {
      const shelter = removeStackDirectory(directory);
      log.info(`Deleted ${relative(cwd, directory)}.`);
      if (shelter) log.warn(`It held local state, which is now in ${relative(cwd, shelter)}.`);
    }
    return 0;
  },
});
