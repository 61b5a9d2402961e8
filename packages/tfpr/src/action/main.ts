import { dirname, resolve } from "node:path";
import { getIDToken, getInput, setOutput, summary } from "@actions/core";
import { runAction } from "./run-action.ts";

// The children get the signal and time to release their state locks. The step then reports what it has.
const cancellation = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => cancellation.abort());

const succeeded = await runAction({
  input: (name) => getInput(name),
  env: process.env,
  engineDir: resolve(dirname(process.argv[1] ?? ""), "..", ".."),
  signal: cancellation.signal,
  second: 1_000,
  print: (line) => process.stdout.write(`${line}\n`),
  setOutput,
  async summarize(markdown) {
    await summary.addRaw(markdown, true).write();
  },
  idToken: getIDToken,
});
process.exitCode = succeeded ? 0 : 1;
