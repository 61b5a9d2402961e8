import type { Call, HclFunction } from "../../../hcl/scope.ts";
import { Layer } from "../layer.ts";

/** The file in which a call stands. */
export function layerOf({ scope: { host }, name }: Call): Layer {
  if (host instanceof Layer) return host;
  throw new Error(`${name}() was called outside a Terragrunt configuration`);
}

/** Stands in for a function that only Terragrunt can evaluate. */
export const leaveToTerragrunt: HclFunction = (_, call) =>
  layerOf(call).evaluation.leaveToTerragrunt(`${call.name}()`, call.range);
