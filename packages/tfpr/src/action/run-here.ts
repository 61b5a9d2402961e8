import { getInput, setOutput, summary } from "@actions/core";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import { idTokens } from "../adapters/github/id-token.ts";
import { runAction } from "./run-action.ts";

/** Runs the step in this process, on what the runner gives it. */
export function runHere(engineDir: string, signal: AbortSignal): Promise<boolean> {
  return runAction({
    // An error in TFPR_ENV is told by its line number, so leading blank lines must stay.
    input: (name) => getInput(name, { trimWhitespace: name !== "env" }),
    env: process.env,
    engineDir,
    signal,
    second: 1_000,
    print: (line) => process.stdout.write(`${line}\n`),
    setOutput,
    async summarize(markdown) {
      await summary.addRaw(markdown, true).write();
    },
    idToken: idTokens(process.env as Environment),
  });
}
