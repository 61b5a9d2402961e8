import { devNull } from "node:os";
import type { Route } from "@tf-pr-ops/core/tree/git-urls";
import { type Environment, runChild } from "@tf-pr-ops/runner/process/run-child";

const TIMEOUT_MS = 600_000;
const MOST_LINES = 6;
/** They would point git at another repository, or have it write a token to a log. */
const DROPPED = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|TRACE.*|CURL_VERBOSE)$/;
const HELPER = '!f() { echo username=x-access-token; echo "password=$TFPR_ROUTE_TOKEN"; }; f';
const REJECTED = "The server refused the credential.";
const REJECTION_REPORTER = `!f() { if [ "$1" = erase ]; then echo "${REJECTED}" >&2; fi; }; f`;
/** git-lfs asks again for as long as a helper answers, so a wrong token would never fail. */
const MOST_REJECTIONS = 3;

export type GitSetting = readonly [key: string, value: string];

export interface RemoteAccess {
  /** The repository's own GitHub, such as `https://github.com`. */
  readonly server: string;
  /** For `server`, in the order in which to try them. */
  readonly tokens: readonly string[];
  /** The job's, with any `GIT_CONFIG_*` variables that sign in to other hosts. */
  readonly env: Environment;
  readonly signal?: AbortSignal | undefined;
}

/** Runs a git command that talks to a server, in the bare repository `dir`. Gives what went wrong, if anything did. */
export async function remoteGit(
  { server, env, signal }: RemoteAccess,
  { token }: Route,
  { dir, args, settings = [] }: { dir: string; args: readonly string[]; settings?: readonly GitSetting[] },
): Promise<string | undefined> {
  // Unlike a header, a helper is chosen anew for each host, so no redirect or LFS answer takes the token elsewhere.
  // The empty value drops the machine's own helpers, which might store it.
  const signIn = token === undefined ? [] : ["", HELPER].map((helper) => [`credential.${server}.helper`, helper]);
  const config = [
    ["core.hooksPath", devNull],
    ["maintenance.auto", "false"],
    ["gc.auto", "0"],
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", "60"],
    ...settings,
    ...signIn,
    ["credential.helper", REJECTION_REPORTER],
  ];
  const rejected = new AbortController();
  let rejections = 0;
  const { exitCode, stderr, timedOut } = await runChild({
    command: "git",
    args: [...config.flatMap(([key, value]) => ["-c", `${key}=${value}`]), ...args],
    cwd: dir,
    env: {
      ...Object.fromEntries(Object.entries(env).filter(([name]) => !DROPPED.test(name))),
      ...(token !== undefined && { TFPR_ROUTE_TOKEN: token }),
      GIT_DIR: dir,
      // As for `git submodule`: a URL from a commit may not name a local path or a command.
      GIT_PROTOCOL_FROM_USER: "0",
      GIT_TERMINAL_PROMPT: "0",
      LC_ALL: "C",
    },
    signal: signal ? AbortSignal.any([signal, rejected.signal]) : rejected.signal,
    timeoutMs: TIMEOUT_MS,
    onOutput(text) {
      rejections += text.split(REJECTED).length - 1;
      if (rejections >= MOST_REJECTIONS) rejected.abort();
    },
  });
  if (rejected.signal.aborted) return REJECTED;
  if (exitCode === 0) return undefined;
  if (timedOut) return "git timed out.";
  return stderr.trim().split("\n").slice(0, MOST_LINES).join("\n") || `git exited with ${exitCode}.`;
}
