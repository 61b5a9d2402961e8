import { rmSync } from "node:fs";
import { join } from "node:path";
import { childOf, tryParseJson } from "@tf-pr-ops/core/plan/json-tree";
import { readText } from "../read-file.ts";

/** A module that `init` fetched. */
export interface RemoteModule {
  /** The names of the calls that lead to it, such as `network.subnets`. */
  readonly key: string;
  /** It may hold credentials. */
  readonly source: string;
  /** Set for a module from a registry. */
  readonly version: string | undefined;
  /** The root of its package. */
  readonly directory: string;
}

export function remoteModulesIn(dataDir: string): RemoteModule[] {
  const records = childOf(tryParseJson(readText(join(dataDir, "modules/modules.json")) ?? ""), "Modules");
  return (Array.isArray(records) ? records : []).flatMap((record: unknown) => {
    const [key, source, version] = ["Key", "Source", "Version"].map((name) => String(childOf(record, name) ?? ""));
    if (!key || !source || /^\.\.?([/\\]|$)/.test(source)) return [];
    return [{ key, source, version: version || undefined, directory: join(dataDir, "modules", key) }];
  });
}

/** `init` keeps a module that it has, however far its branch, tag or range of versions has moved since. */
export function forgetRemoteModules(dataDir: string): void {
  if (remoteModulesIn(dataDir).length > 0) rmSync(join(dataDir, "modules"), { recursive: true, force: true });
}
