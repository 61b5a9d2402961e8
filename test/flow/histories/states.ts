import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const statePath = (stateDir, key) => join(stateDir, key, "terraform.tfstate");

/** The text of every state file, by its key. */
export function readStates(stateDir) {
  const keys = readdirSync(stateDir).filter((key) => existsSync(statePath(stateDir, key)));
  return Object.fromEntries(keys.map((key) => [key, readFileSync(statePath(stateDir, key), "utf8")]));
}

export const hasResources = (text) => Boolean(text) && JSON.parse(text).resources.length > 0;

/** The ids of the objects that applies have made, wherever their state went. */
export function madeObjects(stateDir) {
  const path = join(stateDir, "made");
  return existsSync(path) ? readFileSync(path, "utf8").split("\n").filter(Boolean) : [];
}
