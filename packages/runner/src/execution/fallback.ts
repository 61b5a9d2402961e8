import { dirname, relative } from "node:path";
import type { FallbackReason, UnitConfig } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import type { RunContext } from "./context.ts";
import { type Layout, layoutOf } from "./layout.ts";
import type { RunConfig } from "./prepared-unit.ts";

export interface Fallback {
  readonly kind: "fallback";
  /** Such as `live/root.hcl:4 uses the engine block`. */
  readonly reason: string;
}

/** Why every unit of this run goes to Terragrunt, if they do. */
export function fallbackForRun({ options, settings }: RunContext): Fallback | undefined {
  if (options.engine === "terragrunt") return { kind: "fallback", reason: "the engine is set to terragrunt" };
  return settings.credentialsFrom ? { kind: "fallback", reason: `${settings.credentialsFrom} is set` } : undefined;
}

export function fallbackFor(context: RunContext, reasons: readonly FallbackReason[]): Fallback {
  const places = reasons.map(
    ({ file, line, feature }) => `${relative(context.tree.root, file)}:${line} uses ${feature}`,
  );
  return { kind: "fallback", reason: places.join("; ") };
}

/** Where a unit that could be evaluated will run: in a working copy of ours, or under Terragrunt. */
export function layoutOrFallback(
  context: RunContext,
  configPath: string,
  config: RunConfig & Pick<UnitConfig, "settingLocation">,
  named: boolean,
): Layout | Fallback {
  const { remoteState, terraform, downloadDir } = config;
  if (
    context.settings.backendBootstrap &&
    remoteState &&
    !remoteState.disableInit &&
    /^(s3|gcs)$/.test(remoteState.backend)
  ) {
    return fallbackFor(context, [
      { feature: `backend bootstrap for ${remoteState.backend}`, ...config.settingLocation("backend") },
    ]);
  }
  const layout = layoutOf(
    { directory: dirname(configPath), source: terraform.source, downloadDir, named },
    context.settings,
  );
  return "reason" in layout
    ? fallbackFor(context, [{ feature: layout.reason, ...config.settingLocation("source") }])
    : layout;
}
