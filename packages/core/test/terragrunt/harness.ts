import { decodeJson } from "../../src/hcl/json.ts";
import { createDiscoverer } from "../../src/terragrunt/discover/discover.ts";
import type { RunHost } from "../../src/terragrunt/eval/host.ts";
import { createResolver } from "../../src/terragrunt/resolve/resolve.ts";
import { SYSTEM, treeOf } from "../hcl/harness.ts";

export const APP = "/repo/live/app/terragrunt.hcl";
export const INCLUDE = 'include "root" {\n path = "../root.hcl"\n expose = true\n}\n';

/** A repository with the units live/app, live/db and live/net. `files` are named from live/. */
export function repository(app: string, files: Record<string, string> = {}) {
  const all = { "db/terragrunt.hcl": "", "net/terragrunt.hcl": "", "app/terragrunt.hcl": app, ...files };
  const absolute = (name) => new URL(name, "file:///repo/live/").pathname;
  return treeOf(Object.fromEntries(Object.entries(all).map(([name, text]) => [absolute(name), text])));
}

export function short(paths: Iterable<string>) {
  return [...paths].map((path) => path.replace(/^\/repo\/(live\/)?/, "")).sort();
}

export function discover(app: string, files: Record<string, string> = {}, env = {}) {
  return createDiscoverer(repository(app, files), { env }).discover(APP);
}

/** `states` holds each unit's outputs; a unit that it lacks has not been fetched. */
export function hostOf(more: Partial<RunHost> = {}, states: Record<string, object> = { db: {}, net: {} }): RunHost {
  return {
    env: {},
    command: "plan",
    args: ["plan"],
    features: new Map(),
    platform: "linux",
    system: SYSTEM,
    mockMissingState: true,
    workingDirectory: (_, source) => `/cache/${source}`,
    runCommand: ({ argv }) => ({ ok: true, stdout: `${argv.join(" ")}\n` }),
    lookUp: () => undefined,
    outputs(configPath) {
      const state = states[configPath.split("/").at(-2)];
      return state && decodeJson(JSON.stringify(state)).entries;
    },
    ...more,
  };
}

export function resolve(app: string, files: Record<string, string> = {}, host = hostOf()) {
  return createResolver(repository(app, files)).resolve(APP, host);
}

export function dependency(name: string, settings = "") {
  return `dependency "${name}" {\n config_path = "../${name}"\n ${settings}\n}\n`;
}
