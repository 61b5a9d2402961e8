import { spawnSync } from "node:child_process";
import type { Engine } from "@tf-pr-ops/core/adoption/callers";
import { type EngineRef, engineRefIn, isCommit, refNames } from "@tf-pr-ops/core/adoption/engine-ref";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";

const TIMEOUT_MS = 15_000;
/** The shell reads the token, which so stays off the command line. */
const TOKEN_HELPER = '!f() { echo username=x-access-token; echo "password=$TFPR_ENGINE_TOKEN"; }; f';

/** Asks the engine's repository, with the token if there is one and else with git's own credentials. Never prompts. */
export function lookUpEngine({ repository, ref }: Engine, env: Environment): EngineRef {
  if (isCommit(ref)) return { kind: "commit" };
  const server = env.GITHUB_SERVER_URL || "https://github.com";
  const token = env.GH_TOKEN || env.GITHUB_TOKEN;
  const helper = token ? ["-c", "credential.helper=", "-c", `credential.${server}.helper=${TOKEN_HELPER}`] : [];
  const { error, status, stdout, stderr } = spawnSync(
    "git",
    [...helper, "ls-remote", "--", `${server}/${repository}`, ...refNames(ref)],
    {
      encoding: "utf8",
      timeout: TIMEOUT_MS,
      env: {
        ...process.env,
        GIT_TERMINAL_PROMPT: "0",
        GIT_ASKPASS: "",
        GCM_INTERACTIVE: "0",
        TFPR_ENGINE_TOKEN: token,
      },
    },
  );
  if (status === 0) return engineRefIn(stdout, ref);
  return { kind: "unknown", reason: error?.message ?? stderr.replace(/^fatal: /, "").replace(/\n.*/s, "") };
}
