import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { parse } from "yaml";

const ACTION = parse(
  readFileSync(join(import.meta.dirname, "../../../packages/rehearsal/actions/checkout/action.yml"), "utf8"),
);
const [STEP] = ACTION.runs.steps;

/** Runs the stand-in for actions/checkout, as act would. */
export class Checkouts {
  /** Whether a commit is fetched once, and copied for each later job. */
  remembers = true;
  #made = new Map();

  /** Gives the job's workspace. With `shared`, that is the one folder of all jobs at this commit. */
  async make(given, env, { scratch, shared }) {
    const input = (name) => String(given[name] ?? ACTION.inputs[name].default ?? "");
    const inputs = Object.entries(STEP.env).map(([name, value]) => [name, input(/inputs\.([\w-]+)/.exec(value)[1])]);
    const fetchInto = async (cwd) => {
      await promisify(execFile)("bash", ["-ec", STEP.run], { cwd, env: { ...env, ...Object.fromEntries(inputs) } });
      return cwd;
    };
    // The branches move, and a token is its job's own.
    if (!this.remembers || input("fetch-depth") === "0" || input("persist-credentials") === "true")
      return fetchInto(env.GITHUB_WORKSPACE);
    const key = JSON.stringify({ ...given, token: undefined });
    if (!this.#made.has(key)) this.#made.set(key, fetchInto(mkdtempSync(join(scratch, "checkout-"))));
    const made = await this.#made.get(key);
    if (shared) return made;
    cpSync(made, env.GITHUB_WORKSPACE, { recursive: true, verbatimSymlinks: true });
    return env.GITHUB_WORKSPACE;
  }
}
