import { runGraph } from "@tf-pr-ops/core/graph/scheduler";
import { formatLocation } from "@tf-pr-ops/core/hcl/diagnostics";
import { excludes } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import { configFileIn } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import type { Component } from "@tf-pr-ops/core/terragrunt/stacks/component";
import {
  formatOutputs,
  narrowOutputs,
  nestOutputs,
  overlaps,
  type UnitOutputs,
} from "@tf-pr-ops/core/terragrunt/stacks/outputs";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { isAtOrBelow } from "@tf-pr-ops/core/tree/repository-paths";
import { readOutputs } from "@tf-pr-ops/runner/execution/dependency-outputs";
import { Interrupted } from "@tf-pr-ops/runner/process/run-child";
import { defineCommand } from "../command.ts";
import { DEFAULT_PARALLELISM } from "../run-all/flags.ts";
import { UnitIndex } from "../run-all/unit-index.ts";
import { withRunContext } from "../run-context.ts";
import { RUN_FLAGS } from "../run-tool.ts";
import { STACK_FLAGS } from "../stacks/flags.ts";
import { prepareStacks } from "../stacks/prepare.ts";

export const command = defineCommand({
  usage: "[--json | --raw] [KEY]",
  examples: ["tfpr stack output", "tfpr stack output --json network", "tfpr stack output --raw network.vpc.id"],
  flags: {
    format: { type: "string", env: "TG_FORMAT", choices: ["hcl", "json", "raw"], help: "How to print; hcl by default" },
    json: { type: "boolean", help: "The same as --format json" },
    raw: { type: "boolean", help: "The same as --format raw: one string, number or bool, bare" },
    ...STACK_FLAGS,
    ...RUN_FLAGS,
  },
  args: "positional",
  run: (invocation) =>
    withRunContext(invocation, async (context) => {
      const { flags, args, cwd, log, write } = invocation;
      const { signal } = context.options;
      if (args.length > 1) throw new Error("Name one key, as in: tfpr stack output network.vpc.id");
      if (flags.parallelism === 0) throw new Error("--parallelism must be 1 or more.");
      const asked = args[0] ? args[0].split(".") : [];
      const { stacks } = await prepareStacks(invocation, context, ["output"]);
      if (stacks.length === 0) {
        log.warn(`No stack in ${cwd} is selected.`);
        return 0;
      }

      const unitIndex = new UnitIndex(context, ["output"]);
      const units = new Map<string, Named>();
      for (const component of stacks.flatMap(({ components }) => components)) {
        const { kind, directory, stack } = component;
        const key = keyOf(component, cwd);
        if (kind !== "unit" || !isAtOrBelow(stack.file.directory, cwd) || !overlaps(key, asked)) continue;
        // A block that skips validation may only copy files.
        const configPath = flags["no-stack-generate"]
          ? context.configFile(directory)
          : configFileIn(context.tree, directory);
        if (configPath === undefined || excludes(unitIndex.queueEntry(directory).exclusion, "output")) continue;
        refuseClash({ component, key }, units.values(), cwd);
        units.set(configPath, { component, key });
      }

      const read: UnitOutputs[] = [];
      const graph = new Map([...units.keys()].map((configPath) => [configPath, []]));
      const parallelism = flags.parallelism ?? DEFAULT_PARALLELISM;
      await runGraph(graph, { parallelism, failFast: false, ignoreErrors: true, signal }, async (configPath) => {
        try {
          const { values } = await readOutputs(context, configPath);
          read.push({ key: units.get(configPath)?.key ?? [], values });
        } catch (error) {
          log.error(messageOf(error));
        }
        return true;
      });
      if (signal.aborted) throw new Interrupted();
      if (read.length < units.size) return 1;

      const outputs = narrowOutputs(nestOutputs(read), asked);
      if (outputs === undefined)
        log.warn(`There is no output ${args[0]}. A key reads STACK.UNIT.OUTPUT, by the blocks' names.`);
      else write(formatOutputs(outputs, flags.raw ? "raw" : flags.json ? "json" : (flags.format ?? "hcl")));
      return 0;
    }),
});

interface Named {
  readonly component: Component;
  readonly key: readonly string[];
}

/** As in Terragrunt, a dot in a name nests too. */
function keyOf(component: Component, cwd: string): string[] {
  return component
    .chain()
    .filter((each) => each === component || (each.kind === "stack" && isAtOrBelow(each.stack.file.directory, cwd)))
    .flatMap(({ name }) => name.split("."));
}

/** Terragrunt prints whichever of the two it happens to read last. */
function refuseClash(unit: Named, others: Iterable<Named>, cwd: string): void {
  const other = [...others].find(({ key }) => overlaps(key, unit.key));
  if (!other) return;
  const places = [other, unit].map(({ component }) => formatLocation(component.block, cwd)).join(" and ");
  throw new Error(
    `The units at ${places} would both be printed as ${unit.key.join(".")}. Choose one stack with --working-dir, or rename a block.`,
  );
}
