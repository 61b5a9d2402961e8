import { tryParseJson } from "@tf-pr-ops/core/plan/json-tree";
import type { Environment } from "../process/run-child.ts";
import { isSettings, type Section, type Setting, type Settings, settingsFor } from "./cli-config.ts";
import type { Http } from "./http.ts";

/** The Authorization header that the tools send to `host`, short of running a credentials helper. */
export function registryAuthorization(host: string, config: Section, env: Environment): string | undefined {
  const hostOf = (variable: string): string => variable.slice(9).replaceAll("__", "-").replaceAll("_", ".");
  const variable = Object.keys(env).find((name) => name.startsWith("TF_TOKEN_") && hostOf(name).toLowerCase() === host);
  const token = variable ? env[variable] : settingsFor(config, "credentials", host)?.token;
  return token ? `Bearer ${token}` : undefined;
}

/** The services of a registry, such as `modules.v1`, with absolute URLs. A `host` block stands in for asking it. */
export async function discoverServices(
  host: string,
  config: Section,
  http: Http,
  authorization: string | undefined,
): Promise<Settings> {
  const wellKnown = new URL(`https://${host}/.well-known/terraform.json`);
  const configured = settingsFor(config, "host", host)?.services;
  if (isSettings(configured)) return absolute(configured, wellKnown);
  const { url, text } = await http.read(wellKnown, authorization);
  const services = jsonObject(text);
  if (!services) throw new Error(`${wellKnown.href} does not describe a registry`);
  return absolute(services, url);
}

/** A service's base URL, to which a relative path can be added. */
export function serviceUrl(services: Settings, name: string): URL | undefined {
  const url = services[name];
  return typeof url === "string" ? new URL(url.endsWith("/") ? url : `${url}/`) : undefined;
}

export function jsonObject(text: string): Settings | undefined {
  const value = tryParseJson(text);
  return isSettings(value) ? value : undefined;
}

function absolute(services: Settings, base: URL): Settings {
  const resolve = (value: Setting): Setting => (typeof value === "string" ? new URL(value, base).href : value);
  return Object.fromEntries(Object.entries(services).map(([name, value]) => [name, resolve(value)]));
}
