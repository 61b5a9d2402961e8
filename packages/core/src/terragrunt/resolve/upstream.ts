import { HclError } from "../../hcl/diagnostics.ts";
import { isUnknown } from "../../hcl/values.ts";
import { resolveFrom } from "../../text/paths.ts";
import type { Configuration } from "../eval/configuration.ts";
import { emptyPath, missingUnit, stackUnitsAt } from "../eval/edges.ts";
import { collecting } from "../eval/evaluation.ts";
import { itemsOf } from "../eval/section.ts";
import { configFileAt } from "../parse/config-files.ts";

/**
 * Refuses a unit whose dependencies are missing or malformed, or lead back to it: reading their outputs would never
 * end. `verified` holds the configuration files that earlier checks found sound.
 */
export function checkUpstream(
  unit: Configuration,
  verified: Set<string>,
  load: (configPath: string) => Configuration,
): void {
  const { tree } = unit.evaluation.shared;
  for (const block of unit.merged.blocks("dependencies")) {
    for (const written of itemsOf(block.value("paths"))) {
      const path = typeof written === "string" ? resolveFrom(unit.directory, written) : undefined;
      if (path !== undefined && tree.kind(path) === undefined) throw missingUnit(path, block.rangeOf("paths"));
    }
  }

  const visit = (configuration: Configuration, chain: readonly string[]): void => {
    for (const block of configuration.merged.blocks("dependency")) {
      const [enabled, skip, written] = ["enabled", "skip_outputs", "config_path"].map((name) =>
        collecting([], () => block.value(name)),
      );
      if ((enabled ?? true) !== true || isUnknown(written)) continue;
      const range = block.rangeOf("config_path");
      if (typeof written !== "string" || written === "") {
        if (configuration === unit) throw emptyPath(range);
        continue;
      }
      const named = resolveFrom(configuration.directory, written);
      for (const { directory: target } of stackUnitsAt(named, configuration.evaluation) ?? [{ directory: named }]) {
        const path = configFileAt(tree, target);
        if (chain.includes(path)) {
          const summary = `The dependencies form a cycle: ${[...chain.slice(chain.indexOf(path)), path].join(" → ")}`;
          throw new HclError({ range, summary, fix: "Remove one of these dependencies." });
        }
        if (tree.kind(path) !== "file") {
          if (configuration === unit && !skip) throw missingUnit(target, range);
        } else if (!verified.has(path)) {
          const upstream = load(path);
          const [malformed] = upstream.layers.flatMap(({ parsed }) => parsed.faults);
          if (malformed) throw malformed;
          visit(upstream, [...chain, path]);
          verified.add(path);
        }
      }
    }
  };
  visit(unit, [unit.path]);
}
