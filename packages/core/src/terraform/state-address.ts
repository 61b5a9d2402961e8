import { asString } from "../hcl/convert.ts";
import { UNKNOWN_PLACEHOLDER } from "../hcl/unknowns.ts";
import { isMapping, isNull, isNumber, isSequence, object, type Value } from "../hcl/values.ts";
import { BACKENDS } from "./backends.ts";

/** What an address depends on besides the backend's settings. */
export interface Surroundings {
  /** The tool's environment, from which some backends take what their settings leave out. */
  readonly env?: Readonly<Record<string, Value | undefined>>;
  /** The repository's root. A local state below it is spelled from there, as `local ./live/app/terraform.tfstate`. */
  readonly checkout?: string;
}

/**
 * Where a state lives, such as `s3 acme-state/prod/db`: one text for every spelling, and no credentials. Undefined when
 * that cannot be told. A nested block may be an object or a list of one, and a setting that is not set may be null.
 */
export function stateAddressOf(
  backend: string,
  config: ReadonlyMap<string, Value>,
  workspace: string,
  { env = {}, checkout }: Surroundings = {},
): string | undefined {
  let isComplete = true;
  const get = (name: string, ...variables: string[]): string => {
    const value = [settingAt(config, name), ...variables.map((variable) => env[variable])].find(isSet) ?? "";
    if (typeof value === "string" || isNumber(value)) return asString(value);
    isComplete = false;
    return "";
  };
  const need = (name: string, ...variables: string[]): string => {
    const text = get(name, ...variables);
    isComplete &&= text !== "";
    return text;
  };
  const place = BACKENDS.get(backend)?.({ get, need, workspace: workspace === "default" ? "" : workspace });
  if (place === undefined || !isComplete || place.includes(UNKNOWN_PLACEHOLDER)) return undefined;
  if (backend === "local" && checkout !== undefined && place.startsWith(`${checkout}/`)) {
    return `local .${place.slice(checkout.length)}`;
  }
  // Both reach the same workspaces.
  return `${backend === "cloud" ? "remote" : backend} ${place}`;
}

function settingAt(config: ReadonlyMap<string, Value>, name: string): Value | undefined {
  return name.split(".").reduce<Value | undefined>((outer, step) => {
    const block = isSequence(outer) ? outer.items[0] : outer;
    return isMapping(block) ? block.entries.get(step) : block;
  }, object(config));
}

function isSet(value: Value | undefined): boolean {
  return value !== undefined && value !== "" && !isNull(value);
}
