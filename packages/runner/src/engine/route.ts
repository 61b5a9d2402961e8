import { dirname, relative } from "node:path";
import { meetsConstraint } from "@tf-pr-ops/core/handoff/version-constraint";
import type { HandOver } from "@tf-pr-ops/core/terragrunt/config";
import { createDiscoverer } from "@tf-pr-ops/core/terragrunt/discover";
import type { RunContext } from "./context.ts";
import { type Layout, layoutOf } from "./layout.ts";
import type { RunConfig } from "./prepared-unit.ts";
import { readText } from "./read-text.ts";

/** The release of Terragrunt whose behaviour the native engine has. */
export const TERRAGRUNT_LEVEL = "1.0.6";

export interface HandedOver {
  readonly kind: "handed-over";
  /** Such as `live/root.hcl:4 uses iam_role`. */
  readonly reason: string;
}

/** Why every unit of this run goes to Terragrunt, if they do. */
export function handOverForRun({ options, settings }: RunContext): HandedOver | undefined {
  if (options.engine === "terragrunt") return { kind: "handed-over", reason: "the engine is set to terragrunt" };
  return settings.credentialsFrom ? { kind: "handed-over", reason: `${settings.credentialsFrom} is set` } : undefined;
}

export function handOverFor(context: RunContext, reasons: readonly HandOver[]): HandedOver {
  const places = reasons.map(
    ({ file, line, feature }) => `${relative(context.tree.root, file)}:${line} uses ${feature}`,
  );
  return { kind: "handed-over", reason: places.join("; ") };
}

/** Where a unit that could be evaluated will run: in a working copy of ours, or under Terragrunt. */
export function routeOf(
  context: RunContext,
  configPath: string,
  config: RunConfig,
  named: boolean,
): Layout | HandedOver {
  const because = (feature: string, marker: RegExp): HandedOver =>
    handOverFor(context, [{ feature, ...placeIn(context, configPath, marker) }]);
  const { remoteState, terraform, terragruntVersionConstraint: constraint } = config;
  if (constraint && !meetsConstraint(TERRAGRUNT_LEVEL, constraint)) {
    return because(
      `a terragrunt_version_constraint that rules out ${TERRAGRUNT_LEVEL}`,
      /terragrunt_version_constraint/,
    );
  }
  if (
    context.settings.backendBootstrap &&
    remoteState &&
    !remoteState.disableInit &&
    /^(s3|gcs)$/.test(remoteState.backend)
  ) {
    return because(`backend bootstrap for ${remoteState.backend}`, /remote_state/);
  }
  if (
    [...terraform.beforeHooks, ...terraform.afterHooks].some((hook) => hook.enabled && hook.execute[0] === "tflint")
  ) {
    return because("Terragrunt's built-in tflint hook", /\[\s*"tflint"|^\s*"tflint",/);
  }
  const layout = layoutOf(
    { directory: dirname(configPath), source: terraform.source, downloadDir: config.downloadDir, named },
    context.settings,
  );
  return "reason" in layout ? because(layout.reason, /\bsource"?\s*[=:]/) : layout;
}

function placeIn(context: RunContext, configPath: string, marker: RegExp): Omit<HandOver, "feature"> {
  const { includes } = createDiscoverer(context.tree, { env: context.options.env }).discover(configPath);
  const places = [configPath, ...includes].map((file) => {
    const lines = (readText(file) ?? "").split("\n");
    return { file, line: lines.findIndex((line) => marker.test(line.replace(/^\s*(#|\/\/).*/, ""))) + 1 };
  });
  return places.find(({ line }) => line > 0) ?? { file: configPath, line: 1 };
}
