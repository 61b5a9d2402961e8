import { existsSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { holdLinked } from "../providers/links.ts";
import type { RunContext } from "./context.ts";
import { digest } from "./digest.ts";

/**
 * Holds the providers that Terragrunt may use for the unit in `directory`. It would not notice that one has been
 * dropped from the cache, but it does run `init` in a working copy that has none.
 */
export function holdProvidersOfTerragrunt({ options, settings, providers }: RunContext, directory: string): void {
  if (settings.providerCache !== "off") providers.holdPluginCache();
  const copies = join(settings.downloadDir ?? resolve(directory, ".terragrunt-cache"), digest(directory));
  for (const dataDir of existsSync(copies) ? dataDirsIn(copies) : []) {
    const providersDir = join(dataDir, "providers");
    if (!holdLinked(providersDir, options.env)) rmSync(providersDir, { recursive: true, force: true });
  }
}

function dataDirsIn(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== ".git")
    .flatMap(({ name }) => (name === ".terraform" ? join(dir, name) : dataDirsIn(join(dir, name))));
}
