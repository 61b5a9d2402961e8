import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import { attempts } from "../ledger/retry.ts";
import { authorization } from "../ledger/scratch-repository.ts";
import { GitError } from "./git.ts";
import { type GitSetting, remoteGit } from "./remote-git.ts";

const REMOTE = "tfpr";
const FLAGS = ["--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head"];
const GONE = /not our ref|unadvertised object|couldn't find remote ref/;
const DENIED = /Authentication failed|could not read Username|repository .*not found|error: 40[14]/i;

/** Where a job's own repository is served. */
export interface OwnServer {
  readonly url: string;
  /** The workflow's. */
  readonly token: string;
  /** The runner's, for its proxy and certificates. */
  readonly env: Environment;
  /** How long a second of waiting lasts, in milliseconds. */
  readonly second: number;
}

export interface Fetch {
  /** For an error, such as `The branch main`. */
  readonly what: string;
  readonly refspecs: readonly string[];
  readonly flags?: readonly string[];
  /** What to leave out. A server without filters sends it all the same. */
  readonly filter?: string | undefined;
  /** Tells the server of no commit that is here already, so that it leaves out nothing for their sake. */
  readonly fromScratch?: boolean;
}

/** One fetch into the repository `gitDir`. The remote and the token exist only in that git process. */
export async function fetchOwn(server: OwnServer, gitDir: string, fetch: Fetch): Promise<void> {
  const { url, second } = server;
  const { what, refspecs, flags = [] } = fetch;
  let { filter, fromScratch = false } = fetch;
  let failure: string | undefined;
  for await (const _ of attempts(second)) {
    const settings: GitSetting[] = [
      [`remote.${REMOTE}.url`, url],
      // The longest match wins, so a rule that sends modules through SSH does not apply.
      [`url.${url}.insteadOf`, url],
      ["protocol.version", "2"],
      ["credential.helper", ""],
      // A borrowed clone's branches may lack their files, so the server is not to count on them.
      ["core.alternateRefsCommand", "true"],
      ["fetch.negotiationAlgorithm", fromScratch ? "noop" : "default"],
      // Given here, git does not write them down, and so no later command fetches by itself.
      ...(fetch.filter ? promisor(fetch.filter) : []),
    ];
    const args = ["fetch", ...FLAGS, ...flags, filter ? `--filter=${filter}` : "--no-filter", REMOTE, ...refspecs];
    const access = { server: url, tokens: [], env: signedIn(server) };
    failure = await remoteGit(access, { url }, { dir: gitDir, args, settings });
    if (failure === undefined) return;
    if (GONE.test(failure) || DENIED.test(failure)) break;
    // A server may ban one kind of filter, and a pack may build on a large file that was left out.
    if (/filter/.test(failure)) filter = undefined;
    fromScratch = true;
  }
  const fix = GONE.test(failure ?? "")
    ? "It was deleted, or never pushed."
    : "The job needs `contents: read`. If it has that, run it again.";
  throw new GitError(`${what} cannot be fetched. ${fix}\n${failure}`);
}

function promisor(filter: string): GitSetting[] {
  return [
    [`remote.${REMOTE}.promisor`, "true"],
    [`remote.${REMOTE}.partialCloneFilter`, filter],
  ];
}

/** In the environment, since anyone on the machine can read arguments. The empty value drops a checkout's own header. */
function signedIn({ url, token, env }: OwnServer): Environment {
  const first = Number(env.GIT_CONFIG_COUNT ?? 0);
  const headers = ["", `Authorization: ${authorization(token)}`].flatMap((value, index) => [
    [`GIT_CONFIG_KEY_${first + index}`, `http.${url}.extraHeader`],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ]);
  return { ...env, ...Object.fromEntries(headers), GIT_CONFIG_COUNT: String(first + 2), GIT_NO_LAZY_FETCH: "1" };
}
