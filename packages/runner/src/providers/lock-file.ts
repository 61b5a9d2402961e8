import { join } from "node:path";
import { readText } from "../read-file.ts";

export const LOCK_FILE = ".terraform.lock.hcl";

export interface LockedProvider {
  /** Such as `registry.terraform.io/hashicorp/null`. */
  readonly address: string;
  readonly version: string;
  /** The `h1:` hashes, in hexadecimal: one for each platform's unpacked files. */
  readonly contentHashes: readonly string[];
  /** The `zh:` hashes: the SHA-256 of each platform's archive. */
  readonly archiveHashes: readonly string[];
}

/**
 * The providers in the lock file of `dir`. The tools write this file in one fixed layout. What is missed here is only
 * not shared, and the tool checks again whatever is.
 */
export function lockedProviders(dir: string): LockedProvider[] {
  const text = readText(join(dir, LOCK_FILE)) ?? "";
  return [...text.matchAll(/^provider\s+"(\w[\w.:-]*\/[\w-]+\/[\w-]+)"\s*\{([^}]*)\}/gm)].flatMap(
    ([, address, body = ""]) => {
      const version = /^\s*version\s*=\s*"(\d[\w.+-]*)"/m.exec(body)?.[1];
      const contentHashes = [...body.matchAll(/"h1:([\w+/]{43}=)"/g)].map(([, base64 = ""]) =>
        Buffer.from(base64, "base64").toString("hex"),
      );
      const archiveHashes = body.match(/(?<="zh:)[\da-f]{64}(?=")/g) ?? [];
      return address && version ? [{ address, version, contentHashes, archiveHashes }] : [];
    },
  );
}
