import { createHash } from "node:crypto";

/** The short name that Terragrunt gives to a text, as in `.terragrunt-cache/<digest>/<digest>`. */
export function digest(text: string): string {
  return createHash("sha1").update(text).digest("base64url");
}
