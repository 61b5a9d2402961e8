import type { ValueError } from "../../../hcl/diagnostics.ts";
import type { Call, HclFunction } from "../../../hcl/scope.ts";
import { type Unknown, unknown, type Value } from "../../../hcl/values.ts";
import { type Lookup, lookupKey } from "../host.ts";
import { Layer } from "../layer.ts";

/** The file in which a call stands. */
export function layerOf({ scope: { host }, name }: Call): Layer {
  if (host instanceof Layer) return host;
  throw new Error(`${name}() was called outside a Terragrunt configuration`);
}

export function notYetKnown({ name, range }: Call): Unknown {
  return unknown(`the value of ${name}()`, range);
}

/** Unknown in discovery, and in a run until the host has fetched it. */
export function lookUp(lookup: Lookup, call: Call, faultOf: (error: string) => ValueError): Value {
  const { evaluation } = layerOf(call);
  const { run } = evaluation.shared;
  const result = run?.host.lookUp(lookup);
  switch (result?.kind) {
    case undefined:
      run?.lookups.set(lookupKey(lookup), lookup);
      return notYetKnown(call);
    case "found":
      return result.text;
    case "failed":
      throw faultOf(result.error);
    case "unavailable":
      return evaluation.leaveToTerragrunt(`${call.name}() (${result.reason})`, call.range);
  }
}

/** Stands in for a function that only Terragrunt can evaluate. */
export const leaveToTerragrunt: HclFunction = (_, call) =>
  layerOf(call).evaluation.leaveToTerragrunt(`${call.name}()`, call.range);
