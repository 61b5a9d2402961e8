import { createInterface } from "node:readline";
import { Interrupted } from "@tf-pr-ops/runner/process/run-child";

/** Asks on standard error, and reads one line. */
export async function confirm(question: string, signal: AbortSignal): Promise<boolean> {
  process.stderr.write(`${question} (y/n) `);
  const lines = createInterface({ input: process.stdin, signal });
  try {
    for await (const line of lines) return /^y(es)?$/i.test(line.trim());
  } finally {
    lines.close();
    if (!process.stdin.isTTY || signal.aborted) process.stderr.write("\n");
  }
  if (signal.aborted) throw new Interrupted();
  throw new Error("Nothing was run, because no answer came. Add --non-interactive to run without being asked.");
}
