import { locate } from "../../hcl/diagnostics.ts";
import { encodeJson } from "../../hcl/json.ts";
import { force } from "../../hcl/scope.ts";
import { isMapping, isSequence, isUnknown, object, tuple, type Value } from "../../hcl/values.ts";
import type { Configuration } from "../eval/configuration.ts";
import { documentOf } from "../eval/document.ts";
import { entriesOf } from "../eval/section.ts";

/** The merged configuration as JSON. Throws if any part but an input or a local is not known. */
export function renderJson(configuration: Configuration): string {
  const { merged, own } = configuration;
  const document = new Map(entriesOf(force(documentOf(merged, own), own.parsed.body)));
  for (const key of ["inputs", "locals"]) {
    const values = document.get(key);
    if (isMapping(values)) document.set(key, blanked(values));
  }
  return locate(own.parsed.body, () => encodeJson(object(document)));
}

function blanked(value: Value): Value {
  if (isSequence(value)) return tuple(value.items.map(blanked));
  if (isMapping(value)) return object(Array.from(value.entries, ([key, item]) => [key, blanked(item)] as const));
  return isUnknown(value) ? "" : value;
}
