import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Failure } from "./failure.mjs";

/** @type {(program: string) => boolean} */
export const isOnPath = (program) =>
  (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, program)));

/**
 * Runs an installer, whose output is shown only when it fails.
 * @param {string} program
 * @param {readonly string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv, advice?: string }} [options]
 * @returns {Promise<void>}
 */
export async function runQuietly(program, args, { advice = "", ...options } = {}) {
  const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  /** @type {Buffer[]} */
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => output.push(chunk));
  const [code] = await once(child, "close").catch((error) => {
    throw new Failure(`Setting up needs ${program}, which did not start (${error.code}). Install it and try again.`);
  });
  if (code !== 0)
    throw new Failure(`${[program, ...args].join(" ")} failed:\n${Buffer.concat(output)}\n${advice}`.trim());
}
