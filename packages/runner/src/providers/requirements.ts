import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { lockedProviders } from "./lock-file.ts";

// These only decide what is worth caching, so a glance at the root module's text is enough.

/** Whether the module in `dir` seems to need a provider that is not built in. */
export function namesProviders(dir: string): boolean {
  return /required_providers|^\s*(provider|resource|data)\s+"(?!terraform_)/m.test(moduleText(dir));
}

/** The hosts that the lock file or the module in `dir` names in a provider's address. */
export function registriesOf(dir: string): string[] {
  const blocks = moduleText(dir).match(/required_providers\s*\{([^{}]|\{[^{}]*\})*\}/g) ?? [];
  const written = blocks.flatMap((block) => block.match(/(?<=source\s*=\s*")[\w.:-]+\/[\w-]+\/[\w-]+(?=")/g) ?? []);
  const addresses = [...written, ...lockedProviders(dir).map(({ address }) => address)];
  return addresses.filter((address) => !address.includes("/builtin/")).map((address) => address.replace(/\/.*/, ""));
}

function moduleText(dir: string): string {
  return readdirSync(dir)
    .map((name) => join(dir, name))
    .filter((path) => /\.(tf|tofu)$/.test(path) && statSync(path, { throwIfNoEntry: false })?.isFile())
    .map((path) => readFileSync(path, "utf8").replace(/^\s*(#|\/\/).*/gm, ""))
    .join("\n");
}
