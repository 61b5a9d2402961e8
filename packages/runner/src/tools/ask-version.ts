import { realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { type Environment, runChild } from "../process/run-child.ts";

type Answer = Awaited<ReturnType<typeof runChild>>;

export interface Place {
  readonly cwd: string;
  readonly env: Environment;
}

const QUIET = {
  CHECKPOINT_DISABLE: "1",
  CKV_SKIP_PACKAGE_UPDATE_CHECK: "true",
  INFRACOST_SKIP_UPDATE_CHECK: "true",
  SOPS_DISABLE_VERSION_CHECK: "true",
};

/** The tools themselves are larger. A shim is a script, a small proxy, or a link to its version manager. */
const LARGER_THAN_A_SHIM = 50 << 20;

const answers = new Map<string, Answer>();

/**
 * Runs `--version`. A version manager's shim answers by the pins that it finds from `cwd`, so it is asked each time.
 * The tool itself is asked once, since starting it costs as much as a small plan.
 */
export async function askVersion(path: string, { cwd, env }: Place): Promise<Answer> {
  const file = realpathSync(path);
  const { size, ctimeMs } = statSync(file);
  const key = `${file} ${size} ${ctimeMs}`;
  const request = { command: path, args: ["--version"], cwd, env: { ...env, ...QUIET }, timeoutMs: 60_000 };
  const isShim = size < LARGER_THAN_A_SHIM || basename(file) !== basename(path);
  if (isShim) return runChild(request);
  const answer = answers.get(key) ?? (await runChild(request));
  if (answer.exitCode === 0) answers.set(key, answer);
  return answer;
}
