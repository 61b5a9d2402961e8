import { defineCommand } from "../command.ts";
import { FILTER_FLAGS, QUEUE_FILTER_FLAGS } from "../filters/flags.ts";
import { asDot } from "../listing/layouts.ts";
import { survey } from "../listing/survey.ts";
import { EXECUTION_FLAGS } from "../shared-flags.ts";

export const command = defineCommand({
  usage: "[--filter QUERY]",
  examples: ["tfpr dag graph | dot -Tsvg > units.svg", "tfpr dag graph --filter 'app...'"],
  flags: { ...FILTER_FLAGS, ...QUEUE_FILTER_FLAGS, feature: EXECUTION_FLAGS.feature },
  async run(invocation) {
    const { entries, graph, reportFaults } = await survey(invocation);
    invocation.print(asDot(entries, graph));
    return reportFaults();
  },
});
