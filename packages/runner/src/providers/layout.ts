import { join, resolve } from "node:path";
import { cacheHome } from "../downloads/cache-home.ts";
import { DiskCache } from "../downloads/disk-cache.ts";
import { PROVIDERS } from "../downloads/limit/layouts.ts";
import { LimitedCache } from "../downloads/limit/limited-cache.ts";
import type { Environment } from "../process/run-child.ts";

const GO_NAMES: Readonly<Record<string, string>> = { win32: "windows", x64: "amd64", ia32: "386" };
/** Such as `linux_amd64`. */
export const PLATFORM = [process.platform, process.arch].map((name) => GO_NAMES[name] ?? name).join("_");

/** The folder that Terragrunt uses too. OpenTofu lays it out, apart from the server's disk cache. */
export function providerCacheDir(env: Environment): string {
  return env.TG_PROVIDER_CACHE_DIR
    ? resolve(env.TG_PROVIDER_CACHE_DIR)
    : join(cacheHome(env), "terragrunt", "providers");
}

export function diskCacheIn(cacheDir: string, env: Environment): DiskCache {
  return new DiskCache(join(cacheDir, PROVIDERS.own), undefined, LimitedCache.at(cacheDir, PROVIDERS, env));
}

/** Where the disk cache keeps a provider's archive. */
export function archiveName(sha256: string): string {
  return `archives/${sha256}.zip`;
}
