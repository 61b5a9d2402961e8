import { asString } from "../hcl/convert.ts";
import { isMapping, isNull, isNumber, isSequence, type Value } from "../hcl/values.ts";
import { BACKENDS } from "./backends.ts";

/** What an address depends on besides the backend's settings. */
export interface Surroundings {
  /** The tool's environment, from which some backends take what their settings leave out. */
  readonly env?: Readonly<Record<string, string | undefined>>;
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
  const get = (...names: string[]): string => {
    const value =
      names.map((name) => (name[0] === "$" ? env[name.slice(1)] : settingAt(config, name))).find(isSet) ?? "";
    if (typeof value === "string" || isNumber(value)) return asString(value);
    isComplete = false;
    return "";
  };
  const need = (...names: string[]): string => {
    const text = get(...names);
    isComplete &&= text !== "";
    return text;
  };
  const isBlank = (name: string): boolean => config.get(name) === "";
  const place = BACKENDS.get(backend)?.({ get, need, isBlank, workspace: workspace === "default" ? "" : workspace });
  if (place === undefined || !isComplete) return undefined;
  if (backend === "local" && checkout !== undefined && place.startsWith(`${checkout}/`)) {
    return `local .${place.slice(checkout.length)}`;
  }
  // Both reach the same workspaces.
  return `${backend === "cloud" ? "remote" : backend} ${place}`;
}

function settingAt(config: ReadonlyMap<string, Value>, name: string): Value | undefined {
  const [outer = name, inner] = name.split(".");
  const value = config.get(outer);
  if (inner === undefined) return value;
  const block = isSequence(value) ? value.items[0] : value;
  return isMapping(block) ? block.entries.get(inner) : block;
}

function isSet(value: Value | undefined): boolean {
  return value !== undefined && value !== "" && !isNull(value);
}
