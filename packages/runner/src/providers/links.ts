// A unit's `.terraform/providers` links into the provider cache, from which entries are dropped.
import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { PROVIDERS, WORK } from "../downloads/limit/layouts.ts";
import { LimitedCache } from "../downloads/limit/limited-cache.ts";
import type { Environment } from "../process/run-child.ts";

/** Host, namespace, type, version, platform. */
const DEPTH = 5;

/** The providers below a folder that the tools lay out, by their path from it. No link is followed. */
export function providersIn(dir: string): { name: string; isLink: boolean }[] {
  const below = (name: string, depth: number): ReturnType<typeof providersIn> =>
    readdirSync(join(dir, name), { withFileTypes: true }).flatMap((entry) => {
      const path = join(name, entry.name);
      if (depth === DEPTH) return entry.isFile() ? [] : [{ name: path, isLink: entry.isSymbolicLink() }];
      return entry.isDirectory() && path !== PROVIDERS.own ? below(path, depth + 1) : [];
    });
  return existsSync(dir) ? below("", 1) : [];
}

export function linksIn(providersDir: string): { path: string; target: string }[] {
  const paths = providersIn(providersDir).flatMap(({ name, isLink }) => (isLink ? join(providersDir, name) : []));
  return paths.map((path) => ({ path, target: resolve(dirname(path), readlinkSync(path)) }));
}

/** Keeps what a unit links to for the rest of the run, and tells whether all of it is still there. */
export function holdLinked(providersDir: string, env: Environment): boolean {
  const links = linksIn(providersDir);
  for (const { target } of links) {
    // The link says which cache: an earlier run may have been given another than this one.
    const roots = [3, DEPTH].map((depth) => resolve(target, "../".repeat(depth)));
    const root = roots.find((each) => existsSync(join(each, PROVIDERS.own, WORK)));
    if (root) LimitedCache.at(root, PROVIDERS, env).hold(relative(root, target));
  }
  return links.every(({ target }) => existsSync(target));
}
