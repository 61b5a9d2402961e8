import { parseSize } from "@tf-pr-ops/core/text/size";
import type { Environment } from "../../process/run-child.ts";

/** Room for about five versions of the largest providers. */
const DEFAULT = "5GB";

/** The bytes that each cache may hold. */
export function cacheLimit(env: Environment): number {
  const text = env.TFPR_CACHE_MAX_SIZE?.trim() || DEFAULT;
  const limit = text.toLowerCase() === "unlimited" ? Number.POSITIVE_INFINITY : parseSize(text);
  if (limit !== undefined) return limit;
  throw new Error(
    `TFPR_CACHE_MAX_SIZE is "${text}", which is not a size. Give a number and a unit, such as 500MB or 1.5GiB, or "unlimited".`,
  );
}
