import { defineCommand } from "../command.ts";
import { FILTER_FLAGS } from "../filters/flags.ts";
import { asColumns, asDependencyTree, asDot, asFolderTree, asTable } from "../listing/layouts.ts";
import { survey } from "../listing/survey.ts";
import { EXECUTION_FLAGS } from "../shared-flags.ts";

const SCREEN_WIDTH = 80;

export const command = defineCommand({
  usage: "[--long | --tree | --format dot] [--dependencies] [--dag]",
  examples: ["tfpr list --long --dependencies", "tfpr list --tree --dag", "tfpr list --filter-affected"],
  flags: {
    format: {
      type: "string",
      env: "TG_LIST_FORMAT",
      choices: ["text", "long", "tree", "dot"],
      help: "How to print; text by default",
    },
    long: { type: "boolean", env: "TG_LIST_LONG", alias: "-l", help: "The same as --format long" },
    tree: { type: "boolean", env: "TG_LIST_TREE", alias: "-T", help: "The same as --format tree" },
    dependencies: { type: "boolean", env: "TG_LIST_DEPENDENCIES", help: "In long and dot, add the dependencies" },
    dag: { type: "boolean", env: "TG_LIST_DAG", help: "Put dependencies first" },
    "queue-construct-as": {
      type: "string",
      env: "TG_LIST_QUEUE_CONSTRUCT_AS",
      alias: "--as",
      help: "List what this command would run, in its order",
    },
    "no-hidden": {
      type: "boolean",
      env: "TG_LIST_NO_HIDDEN",
      help: "Do not search folders whose names start with a dot",
    },
    ...FILTER_FLAGS,
    feature: { ...EXECUTION_FLAGS.feature, env: "TG_LIST_FEATURE" },
  },
  async run(invocation) {
    const { flags, print } = invocation;
    const { entries, graph, reportFaults } = await survey(invocation);
    const listed = entries.filter(({ excluded }) => !excluded);
    const isOrdered = flags.dag || Boolean(flags["queue-construct-as"]);
    const layouts = {
      text: () => asColumns(listed, process.stdout.columns || SCREEN_WIDTH),
      long: () => asTable(listed, flags.dependencies ? graph : undefined),
      tree: () => (isOrdered ? asDependencyTree(listed, graph) : asFolderTree(listed)),
      dot: () => asDot(entries, flags.dependencies || isOrdered ? graph : new Map()),
    };
    print(layouts[flags.long ? "long" : flags.tree ? "tree" : (flags.format ?? "text")]());
    return reportFaults();
  },
});
