import { execFile } from "node:child_process";
import { mkdir, mkdtemp } from "node:fs/promises";
import { devNull } from "node:os";
import { join } from "node:path";

const TIMEOUT_MS = 60_000;
/** Git's variables that say how this machine reaches a server. Others, such as GIT_DIR or GIT_TRACE, are dropped. */
const MACHINE_VARIABLES = /^GIT_(SSL_|PROXY_|HTTP_|EXEC_PATH$|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$)/;

export interface GitResult {
  readonly ok: boolean;
  readonly stdout: Buffer;
  /** What git said, in English. */
  readonly stderr: string;
}

export type RunGit = (args: readonly string[], input?: Buffer) => Promise<GitResult>;

export function authorization(token: string): string {
  return `Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
}

/** Makes an empty bare repository under `scratch`, and gives a way to run git in it, signed in to `url`. */
export async function scratchRepository(scratch: string, url: string, token: string): Promise<RunGit> {
  await mkdir(scratch, { recursive: true });
  const cwd = await mkdtemp(join(scratch, "ledger-"));
  const env = environment(cwd, url, token);
  const run: RunGit = (args, input) =>
    new Promise((resolve, reject) => {
      const options = { cwd, env, encoding: "buffer", maxBuffer: Infinity, timeout: TIMEOUT_MS } as const;
      const child = execFile("git", args, options, (error, stdout, stderr) => {
        if (error?.code === "ENOENT") reject(new Error("Cannot run git. Install it, and put it on PATH."));
        else resolve({ ok: !error, stdout, stderr: error?.killed ? "git timed out." : stderr.toString().trim() });
      });
      // A git that exits without reading its input says why by itself.
      child.stdin?.on("error", () => {}).end(input);
    });
  const { ok, stderr } = await run(["init", "--quiet", "--bare", "--template=", "--object-format=sha1"]);
  if (!ok) throw new Error(stderr);
  return run;
}

/** The machine's configuration stays, for its proxy and certificates. What could change a write is overridden. */
function environment(dir: string, url: string, token: string): NodeJS.ProcessEnv {
  const config = [
    ["core.hooksPath", devNull],
    ["push.gpgSign", "false"],
    ["maintenance.auto", "false"],
    ["gc.auto", "0"],
    // The longest match wins, so a rule that sends modules through SSH does not take the ledger along.
    [`url.${url}.insteadOf`, url],
    [`url.${url}.pushInsteadOf`, url],
    // An empty value clears the list.
    ["credential.helper", ""],
    [`http.${url}.extraHeader`, ""],
    [`http.${url}.extraHeader`, `Authorization: ${authorization(token)}`],
  ];
  const inherited = Object.entries(process.env).filter(
    ([name]) => !name.startsWith("GIT_") || MACHINE_VARIABLES.test(name),
  );
  const configured = config.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  return {
    ...Object.fromEntries([...inherited, ...configured]),
    GIT_CONFIG_COUNT: String(config.length),
    GIT_DIR: dir,
    GIT_TERMINAL_PROMPT: "0",
    GIT_ASKPASS: "",
    LC_ALL: "C",
  };
}
