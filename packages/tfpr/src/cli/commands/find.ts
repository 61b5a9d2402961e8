import { restrict } from "@tf-pr-ops/core/graph/dag";
import { mermaid } from "@tf-pr-ops/core/graph/mermaid";
import { listingOf } from "@tf-pr-ops/core/terragrunt/discover/listing";
import { defineCommand } from "../command.ts";
import { FILTER_FLAGS } from "../filters/flags.ts";
import { survey } from "../listing/survey.ts";
import { EXECUTION_FLAGS } from "../shared-flags.ts";

export const command = defineCommand({
  usage: "[--json] [--dependencies] [--reading] [--dag] [--format mermaid]",
  examples: ["tfpr find --dag", "tfpr find --json --dependencies --reading", "tfpr find --format mermaid"],
  flags: {
    format: {
      type: "string",
      env: "TG_FORMAT",
      choices: ["text", "json", "mermaid"],
      help: "How to print; text by default",
    },
    json: { type: "boolean", env: "TG_JSON", alias: "-j", help: "The same as --format json" },
    dependencies: { type: "boolean", env: "TG_DEPENDENCIES", help: "In JSON, add each unit's dependencies" },
    reading: { type: "boolean", env: "TG_READING", help: "In JSON, add the files that each configuration reads" },
    include: { type: "boolean", env: "TG_INCLUDE", help: "In JSON, add each unit's includes" },
    exclude: { type: "boolean", env: "TG_EXCLUDE", help: "In JSON, add each unit's exclude block" },
    dag: { type: "boolean", env: "TG_DAG", help: "Put dependencies first" },
    "queue-construct-as": {
      type: "string",
      env: "TG_QUEUE_CONSTRUCT_AS",
      alias: "--as",
      help: "List what this command would run, in its order",
    },
    "no-hidden": { type: "boolean", env: "TG_NO_HIDDEN", help: "Do not search folders whose names start with a dot" },
    ...FILTER_FLAGS,
    feature: EXECUTION_FLAGS.feature,
  },
  async run(invocation) {
    const { flags, print } = invocation;
    const { entries, graph, discoverer, shown, reportFaults } = await survey(invocation);
    const listed = entries.filter(({ excluded }) => !excluded);
    const paths = listed.map(({ path }) => path);
    if (flags.json || flags.format === "json") {
      const listings = listed.map(({ type, path, unit }) =>
        unit ? listingOf(unit, discoverer, flags, shown) : { type, path },
      );
      print(JSON.stringify(listings, undefined, 2));
    } else if (flags.format === "mermaid") print(mermaid(restrict(graph, new Set(paths))));
    else if (paths.length > 0) print(paths.join("\n"));
    return reportFaults();
  },
});
