import { defaults } from "@actions/github/lib/utils";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { attempts } from "./retry.ts";
import { authorization } from "./scratch-repository.ts";

const TIMEOUT_MS = 30_000;

/** Whether the token may use one of git's services. It asks for the list of refs, as git does first, and reads none. */
export async function mayUse(
  service: "git-receive-pack" | "git-upload-pack",
  { url, token, second }: { readonly url: string; readonly token: string; readonly second: number },
): Promise<boolean> {
  // The toolkit's fetch goes through the runner's proxy.
  const request: typeof fetch = defaults.request?.fetch ?? fetch;
  const headers = { authorization: authorization(token), "git-protocol": "version=2", "user-agent": "git/tf-pr-ops" };
  let failure = "";
  for await (const _ of attempts(second)) {
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await request(`${url}/info/refs?service=${service}`, { headers, signal });
      await response.body?.cancel();
      if (response.ok) return true;
      // Only a plain refusal means no: to take an outage for one would turn the locks off.
      if ([403, 404].includes(response.status) && !response.headers.has("retry-after")) return false;
      failure = `The server answered with status ${response.status}.`;
    } catch (error) {
      failure = messageOf((error as Error).cause ?? error);
    }
  }
  throw new Error(failure);
}
