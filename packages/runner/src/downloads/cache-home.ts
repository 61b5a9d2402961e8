import { accessSync, constants, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import type { Environment } from "../process/run-child.ts";

export function homeOf(env: Environment): string {
  return env.HOME || env.USERPROFILE || homedir();
}

/** Where the platform keeps a user's caches. */
export function cacheHome(env: Environment): string {
  if (process.platform === "win32" && env.LOCALAPPDATA) return env.LOCALAPPDATA;
  if (process.platform === "darwin") return join(homeOf(env), "Library", "Caches");
  return env.XDG_CACHE_HOME && isAbsolute(env.XDG_CACHE_HOME) ? env.XDG_CACHE_HOME : join(homeOf(env), ".cache");
}

/** `dir`, created if need be. Where it cannot be written, a temporary folder that lasts as long as the process. */
export function writableOrTemporary(dir: string): string {
  try {
    mkdirSync(dir, { recursive: true });
    accessSync(dir, constants.W_OK);
    return dir;
  } catch {
    const temporary = mkdtempSync(join(tmpdir(), "tfpr-cache-"));
    process.once("exit", () => rmSync(temporary, { recursive: true, force: true }));
    return temporary;
  }
}
