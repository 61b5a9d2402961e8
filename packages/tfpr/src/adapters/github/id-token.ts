import { idTokenService, idTokenUrl } from "@tf-pr-ops/core/decide/sign-in";
import { childOf, tryParseJson } from "@tf-pr-ops/core/plan/json-tree";
import { once } from "@tf-pr-ops/core/text/memoize";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";

export const NO_ID_TOKEN = 'This job may not ask GitHub for an ID token. Grant it "id-token: write" in the workflow.';

/**
 * Asks GitHub for ID tokens, and prints nothing. `getIDToken` of @actions/core prints each in an `add-mask` command,
 * which the runner shows as it is wherever commands are stopped.
 */
export function idTokens(env: Environment): (audience: string) => Promise<string> {
  const http = once(async () => new (await import("@tf-pr-ops/runner/downloads/http")).Http(env));
  return async (audience) => {
    const service = idTokenService(env);
    if (!service) throw new Error(NO_ID_TOKEN);
    const { text } = await (await http()).read(new URL(idTokenUrl(service, audience)), `Bearer ${service.token}`);
    const token = childOf(tryParseJson(text), "value");
    if (typeof token !== "string" || token === "") throw new Error("GitHub's answer holds no ID token.");
    return token;
  };
}
