import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { childOf, tryParseJson } from "@tf-pr-ops/core/plan/json-tree";
import { type ModuleFile, namesRead, parseModuleFile } from "@tf-pr-ops/core/terraform/module-files";
import type { Modules } from "@tf-pr-ops/core/terraform/reach";
import { readText } from "../read-file.ts";
import { dataDirOf, type ToolRun } from "./tool-run.ts";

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

function recordsIn(dataDir: string): unknown[] {
  const records = childOf(tryParseJson(readText(join(dataDir, "modules/modules.json")) ?? ""), "Modules");
  return Array.isArray(records) ? records : [];
}

/** The code of a root that calls a module, and of each module that `init` installed for it. */
export function modulesOf(run: ToolRun): Modules {
  const filesIn = (directory: string): ModuleFile[] =>
    namesRead(readdirSync(directory), run.binary.name).map((name) =>
      parseModuleFile(directory, name, readFileSync(join(directory, name))),
    );
  return new Map(
    recordsIn(dataDirOf(run)).map((record) => [
      String(childOf(record, "Key")),
      filesIn(resolve(run.cwd, String(childOf(record, "Dir")))),
    ]),
  );
}

export function remoteModulesIn(dataDir: string): RemoteModule[] {
  return recordsIn(dataDir).flatMap((record) => {
    const [key, source, version] = ["Key", "Source", "Version"].map((name) => String(childOf(record, name) ?? ""));
    if (!key || !source || /^\.\.?([/\\]|$)/.test(source)) return [];
    return [{ key, source, version: version || undefined, directory: join(dataDir, "modules", key) }];
  });
}

/** `init` keeps a module that it has, however far its branch, tag or range of versions has moved since. */
export function forgetRemoteModules(dataDir: string): void {
  if (remoteModulesIn(dataDir).length > 0) rmSync(join(dataDir, "modules"), { recursive: true, force: true });
}
