import { formatLocation, type HclError } from "@tf-pr-ops/core/hcl/diagnostics";
import type { UnitOutline } from "@tf-pr-ops/core/terragrunt/discover/discover";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { count } from "@tf-pr-ops/core/text/plural";
import { checkInputs } from "@tf-pr-ops/runner/execution/check-inputs";
import type { RunContext } from "@tf-pr-ops/runner/execution/context";
import { validateUnit, validateWithTerragrunt } from "@tf-pr-ops/runner/execution/validate-unit";
import type { Logger } from "@tf-pr-ops/runner/log";
import { defineCommand } from "../command.ts";
import { FILTER_FLAGS, QUEUE_FILTER_FLAGS } from "../filters/flags.ts";
import { diagnosticOf } from "../hcl/diagnostics.ts";
import { survey } from "../listing/survey.ts";
import { withRunContext } from "../run-context.ts";
import { EXECUTION_FLAGS } from "../shared-flags.ts";
import { prepareStacks } from "../stacks/prepare.ts";

export const command = defineCommand({
  usage: "[--json] [--show-config-path] | --inputs [--strict]",
  examples: ["tfpr hcl validate", "tfpr hcl validate --json --filter-affected", "tfpr hcl validate --inputs --strict"],
  flags: {
    json: { type: "boolean", env: "TG_JSON", help: "Print the faults as JSON" },
    "show-config-path": { type: "boolean", env: "TG_SHOW_CONFIG_PATH", help: "Print only the files that have faults" },
    inputs: { type: "boolean", env: "TG_INPUTS", help: "Check that each required variable is given a value" },
    strict: { type: "boolean", env: "TG_STRICT", help: "With --inputs, also fail for an input that is no variable" },
    ...FILTER_FLAGS,
    ...QUEUE_FILTER_FLAGS,
    ...EXECUTION_FLAGS,
  },
  async run(invocation) {
    const { flags, cwd, log, print } = invocation;
    if (flags.strict && !flags.inputs) throw new Error("--strict needs --inputs.");
    if (flags.inputs && (flags.json || flags["show-config-path"]))
      throw new Error("--inputs goes with neither --json nor --show-config-path.");
    const found = await survey(invocation);
    const parents = await found.parents();
    const units = found.entries.flatMap(({ unit }) => (unit && !parents.has(unit.configPath) ? [unit] : []));
    return withRunContext(invocation, async (context) => {
      const logOf = (unit: UnitOutline): Logger => log.forUnit(found.shown(unit.directory));
      if (flags.inputs) {
        await prepareStacks(invocation, context, ["validate"]);
        let failed = 0;
        for (const unit of units) if (!(await inputsFit(context, unit, flags.strict, logOf(unit)))) failed++;
        if (failed > 0) throw new Error(`The inputs of ${count(failed, "unit")} did not pass.`);
        log.info(`Checked the inputs of ${count(units.length, "unit")}.`);
        return 0;
      }
      const byPlace = new Map<string, HclError>(found.stackFaults.map((fault) => [formatLocation(fault.range), fault]));
      for (const unit of units) {
        const isGenerated = found.isGenerated(unit.configPath);
        for (const fault of isGenerated
          ? unit.errors
          : await validateUnit(context, unit, found.discoverer, logOf(unit)))
          byPlace.set(formatLocation(fault.range), fault);
      }
      if (byPlace.size === 0) {
        log.info(`Checked ${count(units.length, "unit")}.`);
        return 0;
      }
      const faults = [...byPlace.values()].sort(({ range: a }, { range: b }) =>
        a.file.path === b.file.path ? a.start - b.start : a.file.path < b.file.path ? -1 : 1,
      );
      const paths = [...new Set(faults.map(({ range }) => range.file.path))];
      if (flags["show-config-path"]) print(flags.json ? JSON.stringify(paths) : paths.join("\n"));
      else if (flags.json) print(JSON.stringify(faults.map(diagnosticOf)));
      else print(faults.map((fault) => fault.render(cwd)).join("\n\n"));
      throw new Error(`Found ${count(faults.length, "error")} in ${count(paths.length, "file")}.`);
    });
  },
});

async function inputsFit(
  context: RunContext,
  { configPath }: UnitOutline,
  strict: boolean,
  log: Logger,
): Promise<boolean> {
  try {
    const check = await checkInputs(context, configPath, log);
    if (check.kind === "fallback") {
      await validateWithTerragrunt(context, configPath, check, ["--inputs", `--strict=${strict}`], log);
      return true;
    }
    const { missing, unused } = check;
    if (unused.length > 0) log[strict ? "error" : "warn"](`These inputs are unused: ${unused.join(", ")}`);
    if (missing.length > 0) log.error(`These required inputs are missing: ${missing.join(", ")}`);
    return missing.length === 0 && !(strict && unused.length > 0);
  } catch (error) {
    if (context.options.signal.aborted) throw error;
    log.error(messageOf(error));
    return false;
  }
}
