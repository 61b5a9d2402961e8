import { dirname, join, resolve } from "node:path";
import { getInput, setOutput, summary } from "@actions/core";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import { idTokens } from "../adapters/github/id-token.ts";
import { runAction } from "./run-action.ts";
import { Worker } from "./worker.ts";

const AS_WORKER = "--worker";

const [, entry = "", role] = process.argv;
const worker = new Worker(join(process.env.RUNNER_TEMP ?? "", "tfpr-apply"));
const show = (text: string): boolean => process.stdout.write(text);

function runHere(): Promise<boolean> {
  const cancellation = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => cancellation.abort());
  return runAction({
    // An error in TFPR_ENV is told by its line number, so leading blank lines must stay.
    input: (name) => getInput(name, { trimWhitespace: name !== "env" }),
    env: process.env,
    engineDir: resolve(dirname(entry), "..", ".."),
    signal: cancellation.signal,
    second: 1_000,
    print: (line) => show(`${line}\n`),
    setOutput,
    async summarize(markdown) {
      await summary.addRaw(markdown, true).write();
    },
    idToken: idTokens(process.env as Environment),
  });
}

/** The runner sends SIGINT, then SIGTERM. At the second this step gives way to `await-apply`. */
function runInWorker(): Promise<boolean> {
  const cancel = worker.start([...process.execArgv, entry, AS_WORKER]);
  process.on("SIGINT", cancel).on("SIGTERM", () => {
    cancel();
    process.exit(1);
  });
  return worker.follow(show);
}

function run(): Promise<boolean> {
  const step = getInput("step");
  if (role === AS_WORKER) worker.recordExit();
  else if (step === "apply" && process.env.RUNNER_TEMP) return runInWorker();
  else if (step === "await-apply") return worker.follow(show);
  return runHere();
}

process.exitCode = (await run()) ? 0 : 1;
